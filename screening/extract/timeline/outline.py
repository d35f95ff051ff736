"""The sentences around the times: what each time is the time of, and which words it dates."""

from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from screening.definitions.time_rules import RoleRule, TimeKind
from screening.extract.grammar.matching import LetterRow
from screening.extract.text.tokens import Bools, Ints, running_count, spread
from screening.extract.timeline.reader import TimeMentions
from screening.extract.timeline.wording import TimePieces, of_classes

_Value = TypeVar("_Value", bound=np.generic)

NO_RULE = -1
FARTHEST = 150  # pieces that a rule for roles can see on each side
SUMS_UP = ("ENDED", "SUMMING_UP")
_STRONG = ("STOP", "SEMICOLON", "TURN", "THEN")
_WEAK = (*_STRONG, "COMMA", "AND")
_EVENT = ("SIGN", "BEGAN", "HAD", "WAS", "GIVEN", "VACCINATION")
_SMALL = ("ON", "IN", "AT", "BY", "OF", "FROM", "HEDGE", "COLON", "DASH", "BRACKET", "UNTIL")


class _Places:
    """Of some pieces. They are counted once, which is several times quicker than searching them for each time."""

    def __init__(self, chosen: Bools) -> None:
        self._chosen = chosen

    @cached_property
    def all(self) -> Ints:
        return np.flatnonzero(self._chosen)

    @cached_property
    def _counts(self) -> NDArray[np.int32]:
        return np.cumsum(np.r_[False, self._chosen], dtype=np.int32)

    def count_before(self, at: Ints) -> NDArray[np.int32]:
        return self._counts.take(at)


class Outline:
    """The pieces again, with each time as one. Methods take and give places in `found`, or offsets."""

    def __init__(self, pieces: TimePieces, found: TimeMentions) -> None:
        self._alphabet = alphabet = pieces.alphabet
        letters = pieces.letters.copy()
        is_told, is_after = found["kind"] == TimeKind.VACCINATION, pieces.of("AFTER", "FOLLOWING", at=found["first"])
        classes = {
            "WORD": found["kind"] > TimeKind.VACCINATION,
            "TIME": found["kind"] < TimeKind.VACCINATION,
            "VACCINATION": is_told & ~is_after,
            "AFTER_VACCINATION": is_told & is_after,
        }
        for name, chosen in classes.items():
            letters[found["first"][chosen]] = ord(alphabet[name])
        is_kept = np.ones(len(letters), np.bool_)
        is_kept[spread(found["first"] + 1, found["stop"])] = False
        # Of a sentence with no time, it only matters whether it sums up.
        sentence = running_count(is_kept & (letters == ord(alphabet["STOP"])))
        has_time = np.bincount(sentence[found["first"]], minlength=sentence[-1] + 1) > 0
        is_kept &= has_time.take(sentence) | pieces.of("STOP", *SUMS_UP)
        kept = np.flatnonzero(is_kept)
        self._letters, self._start = letters[kept], pieces.start[kept]
        self._at = running_count(is_kept)[found["first"]] - 1
        self._of_classes: dict[frozenset[str], _Places] = {}
        self._sentences, self._stops = sentence[kept], self._start[self._where(("STOP",)).all]

    def _where(self, classes: tuple[str, ...]) -> _Places:
        if (key := frozenset(classes)) not in self._of_classes:
            self._of_classes[key] = _Places(of_classes(self._letters, self._alphabet, classes))
        return self._of_classes[key]

    def _last(self, classes: tuple[str, ...], at: Ints) -> Ints:
        places = self._where((*classes, "STOP"))
        return places.all.take(places.count_before(at) - 1)

    def _next(self, classes: tuple[str, ...], at: Ints) -> Ints:
        places = self._where((*classes, "STOP"))
        return places.all.take(places.count_before(at + 1))

    def _only(self, classes: tuple[str, ...], after: Ints, before: Ints) -> Bools:
        """Whether only these classes lie between."""
        places = self._where(classes)
        return places.count_before(before) - places.count_before(after + 1) == before - after - 1

    def sentence(self, times: Ints) -> Ints:
        return self._sentences[self._at[times]]

    def sentence_at(self, offsets: Ints) -> Ints:
        return np.searchsorted(self._stops, offsets, "right")

    def sentences_with(self, *classes: str) -> Bools:
        sentences = np.zeros(len(self._stops) + 1, np.bool_)
        sentences[self._sentences[self._where(classes).all]] = True
        return sentences

    def ends_sentence(self, times: Ints) -> Bools:
        return self._letters[self._at[times] + 1] == ord(self._alphabet["STOP"])

    def new_event_after(self, times: Ints) -> tuple[Bools, Ints]:
        """Whether a verb such as "began" follows each time before the next time or sentence, and the offset of that."""
        verb = self._next(("BEGAN", "TIME", "SEMICOLON"), self._at[times])
        return self._letters[verb] == ord(self._alphabet["BEGAN"]), self._start[verb]

    def roles(self, times: Ints, rules: list[RoleRule]) -> Ints:
        """The number of the first rule that fits each time, or NO_RULE."""
        forward, backward = LetterRow(self._letters), LetterRow(self._letters[::-1].copy())
        at, fitting = self._at[times], np.full(len(times), NO_RULE)
        sentence = self._sentences[at]
        for number, rule in enumerate(rules):
            left = np.flatnonzero((fitting == NO_RULE) & self.sentences_with(*rule.needs)[sentence])
            left = left[backward.matches(rule.before, len(self._letters) - at[left], FARTHEST)[0]]
            fitting[left[forward.matches(rule.after, at[left] + 1, FARTHEST)[0]]] = number
        return fitting

    def goes_on(self, times: Ints, kind: Ints) -> Bools:
        """Whether each time tells of the same moment as the one before it."""
        at = self._at[times]
        previous, previous_kind = _before(at, 0), _before(kind, -1)
        last_event = self._last((*_STRONG, *_EVENT), at)
        no_event_between = last_event < previous
        # The place of the latest date that leads its clause: "on 3 May hives", not "hives on 3 May".
        leads = self._leads(at, at)
        leading_date = np.maximum.accumulate(np.where((kind == TimeKind.DATE) & leads, at, 0))

        # "On 3 May at about 10:00": only small words part them.
        is_beside = self._only((*_SMALL, "COMMA"), previous, at)
        # "On 3 May, hives within an hour": a comma straight after the time before ends no clause.
        in_same_clause = (self._last(_WEAK, at) <= previous + 1) | no_event_between
        narrows_date = _may_narrow_date(at, kind, is_beside, leads, leading_date) & in_same_clause
        # "On 3 May, at home, an unknown time after the shot".
        adds_nothing = (kind == TimeKind.UNKNOWN) & no_event_between
        # "On 3 May, 5 May" are two moments, however close they stand.
        is_other_kind = kind != previous_kind
        # "On 3 May, in the clinic, an hour after the shot, hives": the date has had no event yet.
        awaits_event = (last_event < leading_date) & (kind != TimeKind.DATE) & (kind != TimeKind.CLOCK)

        in_same_sentence = self._last((), at) < previous
        return in_same_sentence & (awaits_event | (is_other_kind & (is_beside | narrows_date | adds_nothing)))

    def holds_from(self, first: Ints, last: Ints, is_dose: Bools) -> Ints:
        """The offset from which each run of times, from its `first` to its `last`, dates the words.

        The first case that fits is taken. In the examples, | marks where the last time begins to hold.
        """
        at, end = self._at[first], self._at[last]
        previous, leads = _before(end, 0), self._leads(at, end)
        clause_mark, nearest_mark = self._last(_STRONG, at), self._last(_WEAK, at)
        cases = [
            # It leads its clause: "Fever and | on 3 May hives".
            (leads, nearest_mark + 1),
            # It is the first time in its clause: "Fever, then | hives and a cough on 3 May".
            (previous <= clause_mark, clause_mark + 1),
            # It follows the vaccination: "Vaccinated on 1 May |, hives and a cough on 3 May".
            (_before(is_dose, False), previous + 1),
            # The time before leads, and keeps all it can: "On 1 May fever, a cough and | hives on 3 May".
            (_before(leads, False), np.maximum(nearest_mark, previous) + 1),
        ]
        # Both follow their events: "Fever on 1 May |, a cough and hives on 3 May".
        otherwise = np.minimum(self._next((*_WEAK, "SUBJECT", "BEGAN"), previous), at)
        return self._start[np.select([fits for fits, _ in cases], [place for _, place in cases], otherwise)]

    def _leads(self, at: Ints, end: Ints) -> Bools:
        """Whether a time comes before its event: "and on 3 May hives", but not "hives, on 3 May."."""
        opens = self._only((*_SMALL, "SUBJECT", "BEGAN"), self._last((*_WEAK, "WHO"), at), at)
        closes = self._only(_SMALL, end, self._next(("SEMICOLON",), end))
        return opens & ~closes

    def narrow_reach(self, first: Ints, last: Ints) -> tuple[Ints, Ints]:
        """The offsets between which a time surely dates the words: all that a time in the past may make history."""
        at, end = self._at[first], self._at[last]
        verb = self._last((*_STRONG, "BEGAN", "HAD", "WHO", "TIME", "VACCINATION", "COMMA"), at)
        # In "a cough that began 3 days earlier" the sign comes before its verb.
        is_bare = (verb == self._last(("BEGAN",), at)) & (verb > self._last((), at)) & self._only(_SMALL, verb, at)
        verb[is_bare] = self._last((*_WEAK, "BEGAN", "HAD", "TIME", "VACCINATION"), verb[is_bare])
        until = self._next((*_STRONG, "TIME", "VACCINATION", "VACCINE"), end)
        leads = self._leads(at, end)
        return self._start[np.where(leads, at, verb)], self._start[np.where(leads, until, at)]


def _before(values: NDArray[_Value], for_the_first: int) -> NDArray[_Value]:
    """For each time, the value of the one before it."""
    return np.insert(values, 0, for_the_first)[:-1]


def _may_narrow_date(at: Ints, kind: Ints, is_beside: Bools, leads: Bools, leading_date: Ints) -> Bools:
    """Whether each time comes next after a leading date and the times beside that, and can lie within it."""
    first_of_row = np.maximum.accumulate(np.where(is_beside, 0, np.arange(len(at))))
    # "On Monday, 3 May, at 10:00 hives", but not "vaccinated Monday, 3 May, hives on Friday".
    row_leads = (leads & (kind != TimeKind.VACCINATION))[first_of_row]
    follows_date = _before(row_leads & (leading_date >= at[first_of_row]), False)
    moves_on = kind == TimeKind.LATER  # "on 3 May hives, worse two days later"
    # "On 3 May at 04:00 woke in the night", "3 May 09:00 told that on 1 May": the date is exact already.
    comes_too_late = (_before(kind, -1) != TimeKind.DATE) & np.isin(kind, (TimeKind.DATE, TimeKind.PART_OF_DAY))
    return follows_date & ~moves_on & ~comes_too_late
