"""What a ranking needs of a saved screen: counts and grades. They are gathered a part at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csc_array, csr_array, vstack

from screening.classify.grades import Grades
from screening.classify.onset import differ
from screening.classify.triage import Line, Role, Ticks
from screening.reports.on_disk import Holding, holdings, is_rising
from screening.reports.shelf import Shelf
from screening.reports.spool import Spool, bytes_of
from screening.saved.findings import saved_levels
from screening.saved.manifest import SavedDefinition
from screening.saved.screen import SavedScreen, whole_column


def saved_counts(saved: SavedScreen, numbers: np.ndarray, terms: int, places: np.ndarray) -> csc_array:
    """`numbers` has each saved term's number among these terms, or -1."""
    pieces, matrices = saved.pieces, []
    for own in holdings(saved.starts, places):
        table = pieces[own.part].table("findings", ["report", "term_number", "counted"])
        term = numbers[table["term_number"].to_numpy()]
        kept = table["counted"].to_numpy() & (term >= 0)
        cells = table["report"].to_numpy()[kept].astype(np.int32), term[kept].astype(np.int32)
        shape = pieces[own.part].manifest.account.cases, terms
        matrices.append(csr_array((np.ones(kept.sum(), np.int32), cells), shape)[own.there])
    counts = vstack(matrices, "csr")
    matrices.clear()
    return (counts if is_rising(places) else counts[places.argsort().argsort()]).tocsc()


def saved_grades(
    saved: SavedScreen, definitions: Sequence[SavedDefinition], places: np.ndarray, days: np.ndarray
) -> list[Grades]:
    """`days` are those to each report's own first symptom."""
    pieces, shelf = saved.pieces, Shelf(Spool())
    gathered = [_Gathered(each, days, shelf) for each in definitions]
    for own in holdings(saved.starts, places):
        levels = saved_levels(pieces[own.part], ["level", "triage", "onset_days"])
        here = _places_of(own, pieces[own.part].manifest.account.cases)
        for each in gathered:
            each.add(levels[each.definition.key], here)
    return [each.grades(ticks_wait=len(pieces) > 1) for each in gathered]


def _places_of(own: Holding, cases: int) -> np.ndarray:
    """Of each case of a part, among those that are asked for; or -1."""
    here = np.full(cases, -1, np.int32)
    here[own.there] = own.here
    return here


Ticked = Callable[[], tuple[np.ndarray, np.ndarray]]  # gives the places and the bits of one part's rows


class _Gathered:
    """One definition's grades, as they are gathered."""

    def __init__(self, definition: SavedDefinition, days: np.ndarray, shelf: Shelf) -> None:
        self.definition, self._days, self._shelf = definition, days, shelf
        self._width = math.ceil(len(definition.triage_lines) / 8)
        self._level = np.zeros(len(days), np.int8)
        self._ticked: list[Ticked] = []
        self._onsets: list[pd.Series[float]] = []

    def add(self, levels: pa.Table, here: np.ndarray) -> None:
        places = here[levels["report"].to_numpy()]
        kept = places >= 0
        places, onset = places[kept], levels["onset_days"].to_numpy()[kept]
        self._level[places] = levels["level"].fill_null(0).to_numpy()[kept]
        bits = np.frombuffer(bytes_of(whole_column(levels, "triage")), np.uint8).reshape(-1, self._width)
        self._ticked.append(self._shelf.put((places, bits[kept]), len(places)))
        is_apart = differ(onset, self._days[places])
        self._onsets.append(pd.Series(onset[is_apart], places[is_apart].astype(np.intp)))

    def grades(self, ticks_wait: bool) -> Grades:
        """The ticks of all definitions would take more room than all else, and only one's are needed at a time."""
        lines = [Line(words, points, Role[role.upper()]) for words, points, role in self.definition.triage_lines]
        bits = partial(_bits, self._ticked, (len(self._level), self._width))
        ticks = Ticks(lines, bits if ticks_wait else bits())
        return Grades(self._level, np.zeros(len(self._level), np.bool_), ticks, pd.concat(self._onsets))


def _bits(ticked: Sequence[Ticked], shape: tuple[int, int]) -> np.ndarray:
    bits = np.zeros(shape, np.uint8)
    for get in ticked:
        places, own = get()
        bits[places] = own
    return bits
