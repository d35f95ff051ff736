"""What a text might have said for each term. A missed term counts as those words would have.

The words come from the vocabulary, and the extractor itself says which terms they give.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from screening.definitions.definition import Definition
from screening.definitions.language import Status, load_language
from screening.definitions.measures import Limit
from screening.definitions.vocabulary import NOWHERE, Site, Term, Vocabulary, vocabulary
from screening.extract.extractor import Extractor
from screening.reports.report import Report

PHRASES_TRIED = 8  # of each term, which may have thousands
ADULT = 40  # years; limits that turn on age are tried with an adult's
PAST_A_LIMIT = (1.05, 0.9, 0.05)  # readings that are tried, as shares of the limit


class Saying(NamedTuple):
    words: str
    site: Sequence[str] = ()  # the names of the part of the body that it speaks of
    is_reading: bool = False
    gives: Sequence[Term] = ()
    denies: Sequence[Term] = ()  # "a normal ECG" denies an abnormal one


def saying_for(definition: Definition, term: Term, selected: str) -> Saying:
    """The one that names a part of the body that the selected words name, and else the plainest."""
    known = sayings(definition)[term]
    if not known:  # a term that only codes give
        return Saying("", gives=[wider for wider in definition.terms if term in wider.family()])
    words = _spaced(selected)
    return next((each for each in known if any(_spaced(name) in words for name in each.site)), known[0])


@lru_cache(maxsize=32)
def sayings(definition: Definition) -> dict[Term, list[Saying]]:
    """For each term, those that give it. First its label, which is what the reviewer chose.

    Then its own words come before a narrower term's, and those that claim least before others.
    """
    tried = {kind: list(_tried(kind)) for term in definition.terms for kind in term.family()}
    texts = list(dict.fromkeys(each.words for term, own in tried.items() for each in [*_label(term), *own]))
    reports = [Report("", text, age=ADULT) for text in texts or [""]]
    findings, _ = Extractor(definition.terms, load_language()).extract(reports)
    given: dict[tuple[str, int], dict[Term, None]] = defaultdict(dict)
    for number, term, status in findings[["report", "term", "status"]].to_numpy().tolist():
        given[texts[number], status][definition.terms[term]] = None

    def read(saying: Saying) -> Saying:
        # The figure of a reading is made up, so it must rule out nothing.
        denies = [] if saying.is_reading else list(given[saying.words, Status.NEGATED])
        return saying._replace(gives=list(given[saying.words, Status.PRESENT]), denies=denies)

    def plainest_first(term: Term) -> list[Saying]:
        own = [read(each) for each in tried[term]]
        narrower = [read(each) for kind in term.family() if kind is not term for each in tried[kind]]
        ranked = [*map(read, _label(term)), *sorted(own, key=_claims), *sorted(narrower, key=_claims)]
        return [saying for saying in ranked if term in saying.gives]

    return {term: plainest_first(term) for term in definition.terms}


def _tried(term: Term) -> Iterator[Saying]:
    known = vocabulary().with_parts(term.own_parts) if term.own_parts else vocabulary()
    yield from map(Saying, term.stated.phrases[:PHRASES_TRIED])
    for sign, site in term.stated.parts:
        yield from _sign_at_site(known, sign, site)
    for limit in term.limits:
        yield from _readings(known.sites[limit.site], limit)


def _label(term: Term) -> list[Saying]:
    """One that lists several things, or names one twice, would claim them all."""
    return [] if term.limits or re.search(r"[,;(]| or ", term.label) else [Saying(term.label)]


def _claims(saying: Saying) -> int:
    return len(saying.gives)


def _sign_at_site(known: Vocabulary, sign: str, site: str) -> Iterator[Saying]:
    names = [*known.signs[sign].nouns[:1], *known.signs[sign].adjectives[:1]]
    if site == NOWHERE:
        return map(Saying, names)
    described = known.sites[site]
    part_of_body = described.phrases if described.kind == "body" else []
    return (Saying(f"{_named(known, described)} {name}", part_of_body) for name in names)


def _readings(site: Site, limit: Limit) -> Iterator[Saying]:
    unit, adults = site.units[0], [value for age, value in limit.by_age if age <= ADULT] or [limit.by_age[0][1]]
    for share in PAST_A_LIMIT:
        figure = adults[-1] * share / unit.times + unit.zero
        written = f"{figure:.0f}/{figure / 2:.0f}" if unit.pair else f"{round(figure, 2):g}"
        yield Saying(" ".join([_named(vocabulary(), site), written, *unit.names[:1]]), is_reading=True)


def _named(known: Vocabulary, site: Site) -> str:
    within = known.sites.get(site.within or "")
    return f"{within.phrases[0]} {site.phrases[0]}" if within else site.phrases[0]


def _spaced(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z]+', text.lower()))} "
