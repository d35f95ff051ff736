"""What the readers of files need to know of headings: which column has the ids, and where another table begins."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.read.columns import simple
from screening.read.files.table import IsHeader
from screening.reports.field import Field
from screening.reports.report import COLUMNS, FIELDS

_NUMBERED = r"\d\d|^\s*\d\s*$"  # as most ids are, and few headings
_EDGE = r"[,;\t|$]"


@lru_cache(maxsize=4096)
def field_of(heading: str) -> Field | None:
    return next((field for field in COLUMNS if simple(heading) in map(simple, field.headings)), None)


def needed_places(header: Sequence[str], is_header: IsHeader) -> list[int]:
    """Of the headings without which it would be no header. These include those that the user named."""
    return [
        place
        for place, heading in enumerate(header)
        if heading and not is_header(["?" if other == heading else other for other in header])
    ]


def id_place(header: Sequence[str], is_header: IsHeader, rows: Sequence[Sequence[str]] = ()) -> int:
    """Where the user named both columns, the ids are in the one with the shorter cells."""
    needed = needed_places(header, is_header)
    known = [place for place, heading in enumerate(header) if field_of(heading) is FIELDS["id"]]
    unknown = [place for place in needed if field_of(header[place]) is None]
    choices = [place for place in needed if place in known] or known + unknown or [0]
    return min(choices, key=lambda place: sum(len(row[place]) for row in rows if place < len(row)))


class HeaderSearch:
    """Picks out the few rows of a table that may be another's header, at little cost for all the others."""

    def __init__(self, header: Sequence[str], is_header: IsHeader) -> None:
        self._place, self._headings = id_place(header, is_header), pa.array(filter(None, header), pa.large_string())
        names = {simple(name) for name in (*FIELDS["id"].headings, header[self._place])}
        spelt = "|".join(r"[\W_]*".join(name) for name in sorted(names))
        self._id_heading = rf"(?i)(^|{_EDGE})[^\pL\pN]*({spelt})[^\pL\pN]*($|{_EDGE})"

    def in_columns(self, columns: Sequence[pa.Array]) -> list[int]:
        places = self._without_id(columns[self._place])
        cells = [column.take(places) for column in columns]
        return self._with_id_heading(places, pc.binary_join_element_wise(*cells, pa.scalar("|", pa.large_string())))

    def in_rows(self, rows: Sequence[Sequence[str]]) -> list[int]:
        ids = [row[self._place] if self._place < len(row) else "" for row in rows]
        places = self._without_id(pa.array(ids, pa.large_string()))
        return self._with_id_heading(places, pa.array(["|".join(rows[place]) for place in places], pa.large_string()))

    def _without_id(self, ids: pa.Array) -> np.ndarray:
        numbered = np.asarray(pc.match_substring_regex(ids, _NUMBERED))
        return np.flatnonzero(~numbered | np.asarray(pc.is_in(ids, self._headings)))

    def _with_id_heading(self, places: np.ndarray, rows: pa.Array) -> list[int]:
        return places[np.asarray(pc.match_substring_regex(rows, self._id_heading))].tolist()
