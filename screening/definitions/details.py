"""The details that a definition names for its line list, and the shared ones in casedefs/details/."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from screening.definitions.clues import Clue, ClueNames, parse_surroundings
from screening.definitions.datafile import CASEDEFS, Value, read_yaml
from screening.definitions.measures import Unit
from screening.definitions.vocabulary import OwnParts, Site, Term, Wording, parse_terms, vocabulary

SHARED = "details"  # the origin of the shared details' own terms
LINE_LIST = (
    *("report_id", "definition", "level", "age", "sex", "vaccine", "vaccine_type", "manufacturer", "lot", "dose"),
    *("vaccination_date", "onset_days", "received_date", "died", "hospitalised", "from_text", "conflicts", "state"),
    *("decision", "proposed_level", "in_window", "duplicates", "onset"),
)
_OF_READINGS = ("unit", "as written", "also after", "leave out", "bare decimals in")
# Each kind of detail, and the keys that go with it.
_KINDS = {
    "first of": (),
    "each of": (),
    "whether": ("unless", "no beside"),
    "highest": _OF_READINGS,
    "lowest": _OF_READINGS,
    "minutes told in": ("numbers", "not after", "as written"),
    "take": (),
}
_READING_WORDS = ("between readings", "readings resume at")
TAKEN = ("days in hospital", "terms found")


@dataclass(frozen=True)
class Choices:
    """The first value whose clue holds; or with `several`, all of them."""

    clues: list[tuple[str, Clue]]
    several: bool = False

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for value, _ in self.clues))


@dataclass(frozen=True)
class Extreme:
    """The highest or lowest reading of a measure."""

    sites: list[str]
    also_after: list[Term]  # whose words may stand for the first measure's name, as in "fever 39.5"
    highest: bool
    unit: Unit
    left_out: list[Unit]  # which do not convert exactly
    decimals_in: Unit | None  # of a bare number with decimals that might be in several
    own_parts: OwnParts | None


@dataclass(frozen=True)
class Minutes:
    """From vaccination to the event, where the text counts them in one of these units or by the clock."""

    units: list[str]
    numbers: list[str]  # that are not written in figures
    not_after: list[str]  # words before a count that make it a mere bound


@dataclass(frozen=True)
class Detail:
    name: str
    label: str
    kind: Choices | Extreme | Minutes | str  # or one of TAKEN
    as_written: str = ""  # the name of a further column, for a number in the report's own words

    @property
    def columns(self) -> list[str]:
        return [name + end for name in (self.name, self.as_written) if name for end in ("", "_quote")]


@dataclass(frozen=True)
class SharedDetails:
    details: dict[str, Detail]
    names: ClueNames
    lists: dict[str, list[Detail]]  # of each built-in definition
    usual: list[Detail]  # for a user's definition that names none
    reading_words: dict[str, list[str]]  # by the keys of _READING_WORDS


@cache
def shared_details() -> SharedDetails:
    """All files of the folder, read as one."""
    sections: dict[str, dict[str, Value]] = {"terms": {}, "surroundings": {}, "details": {}, "lists": {}}
    usual = []
    words: dict[str, list[str]] = {key: [] for key in _READING_WORDS}
    for path in sorted(CASEDEFS.glob("details/*.yaml")):
        keys = read_yaml(path).entries((*sections, "usual", *words))
        usual += [keys["usual"]] if "usual" in keys else []
        for key in words.keys() & keys.keys():
            words[key] += keys[key].phrases()
        for section, described in sections.items():
            for name, value in (keys[section].entries() if section in keys else {}).items():
                if described.setdefault(name, value) is not value:
                    value.fail(f"'{name}' is already described in {described[name].file}.")
    known = vocabulary()
    terms = _named_sites(known.sites, SHARED) | known.terms | parse_terms(sections["terms"], known, SHARED)
    surroundings = {name: parse_surroundings(value, SHARED) for name, value in sections["surroundings"].items()}
    names = ClueNames(terms, surroundings, SHARED)
    details = {name: _detail(name, value, names, None) for name, value in sections["details"].items()}

    def listed(value: Value) -> list[Detail]:
        return [details[name] for name in value.choices(details, "detail")]

    lists = {name: listed(value) for name, value in sections["lists"].items()}
    return SharedDetails(details, names, lists, [detail for value in usual for detail in listed(value)], words)


def parse_details(value: Value, own: Mapping[str, Term], own_parts: OwnParts | None, origin: str) -> list[Detail]:
    """A definition's list, in which an item names shared details or built-in definitions, or describes its own."""
    shared = shared_details()
    terms = {**shared.names.terms, **_named_sites(own_parts.sites if own_parts else {}, origin), **own}
    names = replace(shared.names, terms=terms, origin=origin)
    named = {name: [detail] for name, detail in shared.details.items()} | shared.lists
    details: list[Detail] = []
    taken = {name + end for name in LINE_LIST for end in ("", "_quote")}
    for item in value.items():
        if item.is_mapping:
            listed = [_detail(name, described, names, own_parts) for name, described in item.entries().items()]
        else:
            listed = [detail for name in item.choices(named, "detail") for detail in named[name]]
        for detail in listed:
            if any(detail is each for each in details):  # two definitions' lists may share it
                continue
            for column in detail.columns:
                if column in taken:
                    item.fail(f"the line list already has a column '{column}'. Choose another name.")
                taken.add(column)
            details.append(detail)
    if not details:
        value.fail("the list of details is empty. Leave it out to get the usual ones.")
    return details


def _named_sites(sites: Mapping[str, Site], origin: str) -> dict[str, Term]:
    """A clue can name a site as it names a term: an ECG that was done has no term of its own."""
    return {name: Term(f"site {name}", name, Wording(site.phrases), origin=origin) for name, site in sites.items()}


def _detail(name: str, value: Value, names: ClueNames, own_parts: OwnParts | None) -> Detail:
    every_key = {"label", *_KINDS, *(key for keys in _KINDS.values() for key in keys)}
    kinds = [key for key in value.entries(every_key) if key in _KINDS]
    if len(kinds) != 1:
        value.fail(f"a detail needs exactly one of: {', '.join(_KINDS)}.")
    keys = value.entries(("label", kinds[0], *_KINDS[kinds[0]]))
    label = keys["label"].text() if "label" in keys else name.replace("_", " ").capitalize()
    as_written = keys["as written"].text() if "as written" in keys else ""
    detail = Detail(name, label, _kind(kinds[0], keys, names, own_parts), as_written)
    for column in detail.columns:
        if not re.fullmatch(r"[^\W\d_]\w*", column) or column != column.lower():
            value.fail(f"'{column}' cannot name a column. Use small letters, digits and _, and begin with a letter.")
    return detail


def _kind(
    kind: str, keys: Mapping[str, Value], names: ClueNames, own_parts: OwnParts | None
) -> Choices | Extreme | Minutes | str:
    value = keys[kind]
    if kind == "take":
        return value.choice(TAKEN, "thing to take")
    if kind == "minutes told in":
        if not value.phrases():
            value.fail("the list of units is empty.")
        return Minutes(*(keys[key].phrases() if key in keys else [] for key in (kind, "numbers", "not after")))
    if kind in ("highest", "lowest"):
        return _extreme(kind, keys, own_parts)
    if kind == "whether":
        terms = names.terms_in(value)
        unless, against = (names.surroundings_in(keys.get(key)) for key in ("unless", "no beside"))
        clues = [("yes", Clue("found", terms, unless=unless + against)), ("no", Clue("denied", terms, unless=unless))]
        if against:
            clues.append(("no", Clue("named", terms, beside=against)))
        return Choices(clues)
    listed = [(choice, clues) for item in value.items() for choice, clues in item.entries().items()]
    if not listed or not all(choice and names.clues_in(clues) for choice, clues in listed):
        value.fail(f"'{kind}' needs values, each with a name and a clue.")
    return Choices([(choice, clue) for choice, clues in listed for clue in names.clues_in(clues)], kind == "each of")


def _extreme(kind: str, keys: Mapping[str, Value], own_parts: OwnParts | None) -> Extreme:
    known = vocabulary().with_parts(own_parts) if own_parts else vocabulary()
    sites = keys[kind].choices([name for name, site in known.sites.items() if site.units], "measure")
    units = {name.lower(): unit for site in sites for unit in known.sites[site].units for name in unit.names}
    left_out = [units[name] for name in keys["leave out"].choices(units, "unit")] if "leave out" in keys else []
    unit, decimals_in = (
        units[keys[key].known(keys[key].text().lower(), units, "unit")] if key in keys else None
        for key in ("unit", "bare decimals in")
    )
    if not sites or not unit:
        keys[kind].fail(f"'{kind}' needs a measure, and the 'unit' in which to give it.")
    is_own = own_parts and not own_parts.sites.keys().isdisjoint(sites)
    terms = vocabulary().terms
    also_after = [terms[name] for name in keys["also after"].choices(terms, "term")] if "also after" in keys else []
    return Extreme(sites, also_after, kind == "highest", unit, left_out, decimals_in, own_parts if is_own else None)
