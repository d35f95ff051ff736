"""The times of a passage that bear on its findings, each with its role, its status and its place on the clock."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, compress
from operator import attrgetter

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from screening.definitions.language import Status
from screening.definitions.time_rules import COUNTED, TimeKind, TimeRole
from screening.extract.fields import NARRATIVE, TIME_COLUMNS
from screening.extract.finders.mention import Mentions, mentions
from screening.extract.finders.values import DATE_MARK
from screening.extract.grammar.passage import Passage
from screening.extract.text.tokens import Ints, spread
from screening.extract.timeline.ages import ages_told, with_age_fields
from screening.extract.timeline.calendar import any_in_text
from screening.extract.timeline.outline import Outline
from screening.extract.timeline.reader import time_reader
from screening.extract.timeline.story import VAGUEST, moments
from screening.extract.timeline.told import told_times
from screening.extract.timeline.wording import Floats
from screening.reports.report import TEXT_FIELDS, Report

# Times that stand together are one run: from the `first` to the `last` of those found, with the kind of the widest.
Runs = NDArray[np.void]
_PLACES = ("first", "last", "text", "start", "end", "sentence", "kind", "role")
RUN = np.dtype(
    [*((name, np.intp) for name in _PLACES), *((name, np.float64) for name in TIME_COLUMNS), ("is_past", np.bool_)]
)

_ON_THE_CALENDAR = (TimeKind.DATE, TimeKind.WEEKDAY, TimeKind.CLOCK)
_OF_EVENTS = (*COUNTED, TimeKind.SOME_TIME_LATER, TimeKind.BEFORE_VACCINATION, TimeKind.EARLIER)


class PassageTimes:
    def __init__(self, passage: Passage) -> None:
        self._passage, language = passage, passage.lexicon.language
        self._rules = language.times.roles
        self._pieces, self.found = time_reader(language).read(passage.tokens, passage.signs)
        self.outline = Outline(self._pieces, self.found)
        self._dates = self.found.compress(self.found["kind"] == TimeKind.DATE)
        self.origins = passage.tokens.origins

    def ages(self, reports: Sequence[Report]) -> Floats:
        told = ages_told(self._pieces, self.found, len(reports) * len(TEXT_FIELDS))
        return with_age_fields(reports, told[NARRATIVE :: len(TEXT_FIELDS)])

    def without_dates(self) -> Passage:
        """The passage with each date blotted out, so that the reader of values takes none for a result."""
        dates, pieces = self._dates, self._pieces
        doubtful = np.flatnonzero(pieces.of("SHORT_DATE", "SCORE", "FRACTION"))
        start, end = np.r_[dates["start"], pieces.start[doubtful]], np.r_[dates["end"], pieces.end[doubtful]]
        folded = np.frombuffer(self._passage.tokens.folded, np.uint8).copy()
        folded[spread(start, end)] = ord(DATE_MARK)
        return replace(self._passage, tokens=replace(self._passage.tokens, folded=folded.tobytes()))

    def without_cues_in_dates(self) -> Passage:
        """The passage in which the "no" of "16NO95" and the "may" of "3 May" are plain words."""
        dates, entry = self._dates, self._passage.entry.copy()
        entry[spread(*np.searchsorted(self._passage.start, [dates["start"], dates["end"]]))] = 0
        return replace(self._passage, entry=entry)

    def counted(self) -> pd.DataFrame:
        """The times that count from the vaccination or from another time, with offsets in their own text."""
        found = self.found.compress(np.isin(self.found["kind"], COUNTED))
        found = found.compress((found["least"] == 0) | (found["most"] - found["least"] <= VAGUEST))  # not "years later"
        origin = self.origins[found["text"]]
        columns = {"text": found["text"], "start": found["start"] - origin, "end": found["end"] - origin}
        return pd.DataFrame({**columns, "days": found["days"]})

    def in_texts(self, texts: Ints) -> Ints:
        """The places of the times that may date something in these texts."""
        wanted = np.zeros(len(self.origins), np.bool_)
        wanted[texts] = True
        return np.flatnonzero(wanted[self.found["text"]] & (self.found["kind"] <= TimeKind.VACCINATION))

    def as_mentions(self, places: Ints) -> Mentions:
        """So that the grammar gives them a status, as it does any other."""
        start, end = self.found["start"][places], self.found["end"][places]
        piece = np.searchsorted(self._passage.end, start, "right")
        return mentions(term=np.zeros_like(piece), piece=piece, partner=piece, start=start, end=end)

    def roles(self, places: Ints) -> tuple[Ints, Ints]:
        """The role of each time, and the number of the rule that gave it."""
        kind, rule = self.found["kind"][places], np.full(len(places), -1)
        is_time = kind != TimeKind.VACCINATION
        rule[is_time] = self.outline.roles(places[is_time], self._rules)
        role = np.array([*(each.role for each in self._rules), TimeRole.EVENT])[rule]
        # A counted time beside the vaccination is the event's: "was vaccinated, 10 minutes later fainted".
        is_event = ~np.isin(role, (TimeRole.OUTCOME, TimeRole.ONSET)) & np.isin(kind, _OF_EVENTS)
        role[is_event], rule[is_event] = TimeRole.EVENT, -1
        text = self.found["text"][places]
        follows_event = np.maximum.accumulate(np.where(is_time & (role == TimeRole.EVENT), text, -1)) == text
        is_given = role == TimeRole.SOMETHING_GIVEN
        role[is_given] = np.where(follows_event[is_given], TimeRole.EVENT, TimeRole.VACCINATION)
        role[~is_time] = TimeRole.VACCINATION
        return role, rule

    def placed(self, reports: Sequence[Report], places: Ints, status: Ints) -> Runs:
        places, role = self._dating(places, status)
        found = self.found.take(places)
        is_dose = role == TimeRole.VACCINATION
        goes_on = self.outline.goes_on(places, found["kind"]) & (is_dose == np.roll(is_dose, 1))
        first = np.flatnonzero(~goes_on)
        run = np.cumsum(~goes_on) - 1
        role = role[first][run]
        found["kind"][role == TimeRole.REPORT] = TimeKind.UNKNOWN
        last = np.r_[first, len(places)][1:] - 1
        sentence = self.outline.sentence(places)
        ordered = found.take(np.argsort(run * len(TimeKind) + found["kind"], kind="stable"))
        told, is_past = told_times(ordered, sentence, role, goes_on, self.outline, reports)
        placed = compress(moments(told), np.r_[~goes_on[1:], True].tolist())  # the last of each run
        numbers = np.fromiter(chain.from_iterable(map(attrgetter(*TIME_COLUMNS), placed)), np.float64)

        runs = np.zeros(len(first), RUN)
        runs["day"], runs["earliest"], runs["latest"] = numbers.reshape(-1, len(TIME_COLUMNS)).T
        runs["first"], runs["last"], runs["role"] = places[first], places[last], role[first]
        runs["text"], runs["start"], runs["end"] = found["text"][first], found["start"][first], found["end"][last]
        runs["kind"], runs["sentence"] = ordered["kind"][first], sentence[first]
        runs["is_past"] = is_past[first]
        return runs

    def _dating(self, places: Ints, status: Ints) -> tuple[Ints, Ints]:
        """Those of the times that move a story on, and their roles."""
        role, kind = self.roles(places)[0], self.found["kind"][places]
        is_told = kind == TimeKind.VACCINATION
        # "No fever on 3 May" dates nothing, but the story has reached that day.
        is_denied = (status == Status.NEGATED) & (role == TimeRole.EVENT) & np.isin(kind, _ON_THE_CALENDAR)
        role[is_denied], status = TimeRole.OUTCOME, np.where(is_denied, Status.PRESENT, status)
        # Cues for history often run on over the vaccination: "a man with asthma who on 3 May was vaccinated".
        weakest = np.where(role == TimeRole.VACCINATION, Status.HISTORY, Status.POSSIBLE)
        kept = (role != TimeRole.ASIDE) & (status <= weakest)
        # "On day 5 a rash where she was vaccinated" does not go back to the vaccination.
        sentence = self.outline.sentence(places)
        is_event = kept & (role == TimeRole.EVENT) & (kind <= TimeKind.PERIOD)
        kept &= ~is_told | (np.maximum.accumulate(np.where(is_event, sentence, 0)) != sentence)
        kept &= any_in_text(self.found["text"][places], kept & (role != TimeRole.VACCINATION))
        return places[kept], role[kept]
