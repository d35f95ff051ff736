"""Reports in, findings out."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from screening.definitions.language import Language, Status
from screening.definitions.time_rules import name_in_words
from screening.definitions.vocabulary import Term
from screening.extract import deciding
from screening.extract.counting import counted
from screening.extract.echoes import echoes
from screening.extract.fields import CODED, NARRATIVE, TIME_COLUMNS
from screening.extract.finders.coded import CodedFinder
from screening.extract.finders.mention import Mentions, joined
from screening.extract.finders.own_parts import OwnPartsFinder, made_of
from screening.extract.finders.phrases import PhraseFinder
from screening.extract.finders.readings import ReadingFinder, youngest_if_grown
from screening.extract.finders.signs import SignFinder
from screening.extract.grammar.lexicon import compiled
from screening.extract.grammar.passage import Passage, read_passage
from screening.extract.grammar.sites import Sites
from screening.extract.text.matcher import read_tokens
from screening.extract.text.quoting import Quoter
from screening.extract.text.tokens import Bools
from screening.extract.timeline.dating import Datings, DayRule, dated
from screening.extract.timeline.reactions import with_reaction_days
from screening.extract.timeline.times import PassageTimes
from screening.extract.timeline.trace import listed_times
from screening.extract.timeline.wording import Floats
from screening.reports.loaded import values_of
from screening.reports.report import TEXT_FIELDS, Report
from screening.settings import Fields


class Extracted(NamedTuple):
    findings: pd.DataFrame
    times: pd.DataFrame
    ages: Floats | None  # of each patient, from the field or else the narrative; None if no text is evidence
    not_english: Bools  # for each report, whether any of its text could not be read for that cause


class Extractor:
    """Finds the given terms. A finding is one row of a table, with these columns:

    report, term, field     places in the reports, in the terms and in FIELDS
    start, end, text        the words, and their offsets in the field's original text
    status, cue             a Status, and the words that decided it
    read_as                 corrected spellings, such as "weezing = wheezing"
    sentence                the number of its sentence in the field, from 0
    day                     days after vaccination on which it began, or NaN
    earliest, latest        the interval in which it began, in days on the report's own clock, or NaN
    counted                 whether it adds to the term's count
    """

    def __init__(self, terms: Sequence[Term], language: Language, evidence: Fields = Fields.BOTH) -> None:
        families = [list(term.family()) for term in terms]
        origins = dict.fromkeys(["", *(term.origin for family in families for term in family)])
        self._evidence, self._language, self._lexicon = evidence, language, compiled(language)
        self._phrases = [PhraseFinder(families, origin, self._lexicon) for origin in origins]
        built_in = made_of(None, families)
        self._signs, self._readings = SignFinder(built_in, self._lexicon), ReadingFinder(built_in, self._lexicon)
        own_parts = dict.fromkeys(term.own_parts for family in families for term in family)
        self._own_parts = [OwnPartsFinder(families, own, language) for own in own_parts if own]
        self._terms, self._coded = terms, CodedFinder(families)

    def extract(self, reports: Sequence[Report]) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The findings, and the counted times that the narratives state."""
        return self.extract_with_ages(reports)[:2]

    def extract_with_ages(self, reports: Sequence[Report]) -> Extracted:
        """Also what the texts tell of each report as a whole."""
        passage = read_passage(read_tokens(self._texts(reports), self._language), self._lexicon)
        times = PassageTimes(passage)
        ages = times.ages(reports)
        found, dating = self._mentions(reports, passage, times, ages)
        findings = self._with_codes(reports, self._table(passage, found, dating))

        stated = times.counted()
        report, field = np.divmod(stated.pop("text"), len(TEXT_FIELDS))
        stated = stated.assign(report=report)[field == NARRATIVE]
        known_ages = ages if self._evidence != Fields.CODED else None
        return Extracted(findings, stated, known_ages, self._not_english(reports, passage))

    def trace(self, reports: Sequence[Report]) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The findings with the names of the rules behind them, and all times in the texts with theirs.

        The added columns are `status_rule`, `site_rule`, `day_rule` and `day_words`. They are empty for coded terms.
        """
        texts, names = self._texts(reports), self._language.grammar.names
        passage = read_passage(read_tokens(texts, self._language), self._lexicon)
        times = PassageTimes(passage)
        found, dating = self._mentions(reports, passage, times, times.ages(reports))
        quoter = Quoter(passage.tokens)
        rules: dict[str, Any] = {
            **{column: [names[rule] for rule in found[column]] for column in ("status_rule", "site_rule")},
            "day_rule": [name_in_words(DayRule(rule)) for rule in dating["rule"]],
            "day_words": quoter.quotes(passage.text[found["piece"]], dating["start"], dating["end"]),
        }
        table = self._table(passage, found, dating).assign(**rules).astype(dict.fromkeys(rules, str))
        every_time = deciding.decided(times.without_cues_in_dates(), times.as_mentions(np.arange(len(times.found))))
        findings = self._with_codes(reports, table).fillna(dict.fromkeys(rules, ""))
        return findings, listed_times(times, every_time, texts, self._language)

    def _texts(self, reports: Sequence[Report]) -> list[str]:
        return _texts_of(reports if self._evidence != Fields.CODED else [])

    def _not_english(self, reports: Sequence[Report], passage: Passage) -> Bools:
        """The mark is a fact about the report, so it is given even where its text is no evidence."""
        tokens = passage.tokens if self._evidence != Fields.CODED else read_tokens(_texts_of(reports), self._language)
        return np.isin(np.arange(len(reports)), np.flatnonzero(tokens.not_english()) // len(TEXT_FIELDS))

    def _mentions(
        self, reports: Sequence[Report], passage: Passage, times: PassageTimes, ages: Floats
    ) -> tuple[Mentions, Datings]:
        """The findings in the texts, and when each began."""
        sites, undated = Sites(passage), times.without_dates()
        age_groups = values_of(reports, "age_group")

        def age(text: int) -> float | None:
            place = text // len(TEXT_FIELDS)
            return youngest_if_grown(age_groups[place]) if np.isnan(ages[place]) else ages[place]

        parts = [finder.find(passage) for finder in self._phrases]
        parts += [self._signs.find(passage, sites), self._readings.find(undated, sites, age)]
        parts += [finder.find(self._texts(reports), undated, age) for finder in self._own_parts]
        found = joined(parts)
        places = times.in_texts(passage.text[found["piece"]])
        decided = deciding.decided(times.without_cues_in_dates(), joined([found, times.as_mentions(places)]))
        runs = times.placed(reports, places, decided["status"][len(found) :])
        found = deciding.merged(decided[: len(found)])
        return found, dated(found, passage.text[found["piece"]], times, runs)

    def _table(self, passage: Passage, found: Mentions, dating: Datings) -> pd.DataFrame:
        text = passage.text[found["piece"]]
        origin, quoter = passage.tokens.origins[text], Quoter(passage.tokens)
        first_sentences = passage.sentence[np.flatnonzero(np.r_[True, passage.text[1:] != passage.text[:-1]])]
        columns = {
            "report": text // len(TEXT_FIELDS),
            "term": found["term"],
            "field": text % len(TEXT_FIELDS),
            "start": found["start"] - origin,
            "end": found["end"] - origin,
            "text": quoter.quotes(text, found["start"], found["end"]),
            "status": found["status"],
            "cue": quoter.quotes(text, found["cue_start"], found["cue_end"]),
            "read_as": self._corrections(passage, found),
            "sentence": passage.sentence[found["piece"]] - first_sentences[text],
            **{name: dating[name] for name in TIME_COLUMNS},
        }
        return pd.DataFrame(columns, copy=False)

    def _with_codes(self, reports: Sequence[Report], from_text: pd.DataFrame) -> pd.DataFrame:
        from_codes = self._coded.find(reports)
        lengths = from_codes.text.str.len()
        from_codes = from_codes.assign(field=CODED, start=0, end=lengths, status=Status.PRESENT, cue="", read_as="")
        from_codes = from_codes.assign(sentence=0, **dict.fromkeys(TIME_COLUMNS, np.nan))
        findings = pd.concat([from_text, from_codes.astype(from_text.dtypes[from_codes.columns])], ignore_index=True)
        findings = findings.sort_values("report", kind="stable", ignore_index=True)
        findings = with_reaction_days(findings, reports)
        if self._evidence == Fields.NARRATIVE:  # only now, since a coded reaction's date holds for the text too
            findings = findings[findings.field != CODED].reset_index(drop=True)
        findings = findings.assign(counted=counted(findings, self._terms))
        return findings.assign(counted=findings.counted & ~echoes(findings, reports))

    def _corrections(self, passage: Passage, found: Mentions) -> pd.api.extensions.ExtensionArray:
        tokens, shown, place = passage.tokens, [""], np.zeros(len(found), np.intp)
        # Each matcher, and the findings that may rest on the words that it corrected.
        readers = [(self._lexicon.matcher, np.arange(len(found)))]
        finders: list[PhraseFinder | OwnPartsFinder] = [*self._phrases, *self._own_parts]
        for finder in finders:
            if finder.matcher:
                readers.append((finder.matcher, np.flatnonzero(np.isin(found["term"], finder.terms))))
        doubtful = np.flatnonzero(np.isin(np.arange(len(tokens.words)), tokens.doubtful).take(tokens.word))
        words = [tokens.words[word] for word in tokens.word[doubtful].tolist()]
        low, high = (np.searchsorted(tokens.start[doubtful], found[edge]) for edge in ("start", "end"))
        for matcher, own in readers:
            rows = own[high[own] > low[own]]
            for row, first, stop in zip(rows.tolist(), low[rows].tolist(), high[rows].tolist(), strict=True):
                if changes := [
                    f"{word} = {matcher.read(word)}" for word in words[first:stop] if matcher.corrects(word)
                ]:
                    place[row] = len(shown)
                    shown.append("; ".join(changes))
        return pd.array(shown, str).take(place)


def _texts_of(reports: Sequence[Report]) -> list[str]:
    return list(chain.from_iterable(zip(*(values_of(reports, name) for name in TEXT_FIELDS), strict=True))) or [""]
