"""Divide the rows of the inputs into parts, each of which has all that its cases are made from.

Rows that might be one case are a family: they share an id, a worldwide id, or the key that side tables are joined by.
A family may hold more than it must, since merging decides again in each part. So names are compared by their hashes.
Families go into the parts in the order of their first rows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import coo_array

from screening.definitions.language import Language
from screening.read.context import Rows
from screening.read.inputs import InputFile
from screening.read.piles import Pile, Piled
from screening.read.senders import is_filler
from screening.reports.shelf import Shelf

LARGE = 250_000  # rows. More are saved in parts
PART = 50_000  # rows
TEXT_OF_A_ROW = 1_000  # bytes. A row with more text counts as several


@dataclass(frozen=True)
class Plan:
    keys: "pd.Index[int]"  # the hash of each key that rows are joined by
    parts: np.ndarray  # of each of those
    size: int

    def parts_of(self, keys: pa.Array) -> np.ndarray:
        """Rows of side tables that match no report are spread over all the parts."""
        hashes = _hashes(keys)
        places = self.keys.get_indexer(pd.Index(hashes))
        return np.where(places >= 0, self.parts[places], (hashes % self.size).astype(np.int32))


def plan_of(files: Sequence[InputFile], language: Language) -> Plan:
    by_piece = [_about(piece, language) for file in files for pile in file.rows for piece in pile]
    ids, keys, worldwide, has_worldwide, weights = map(np.concatenate, zip(*by_piece, strict=True))
    by_piece.clear()
    rows = np.arange(len(ids), dtype=np.int32)
    links = [_links(np.r_[rows, rows[has_worldwide]], np.r_[ids, worldwide]), _links(rows, keys)]
    family = _families(np.hstack(links), len(rows))
    weight = np.bincount(family, weights)
    before = weight.cumsum() - weight
    part = pd.factorize(before // PART)[0].astype(np.int32)  # numbered anew, since one family may fill several
    is_first = ~pd.Index(keys).duplicated()
    return Plan(pd.Index(keys[is_first]), part[family[is_first]], int(part[-1]) + 1)


def _about(piece: Rows, language: Language) -> tuple[np.ndarray, ...]:
    """The hashes of its ids, keys and worldwide ids; which rows have one of the last; and how much each row weighs."""
    ids, worldwide = _hashes(piece.reports.ids), piece.reports.column("worldwide_id")
    telling = [name for name in worldwide.unique().to_pylist() if not is_filler(name.strip().upper(), language)]
    has_worldwide = np.asarray(pc.is_in(worldwide, pa.array(telling, pa.string())))
    keys = ids if piece.keys is None else _hashes(piece.join_keys)
    weights = np.maximum(piece.reports.text_bytes / TEXT_OF_A_ROW, 1).astype(np.float32)
    return ids, keys, _hashes(worldwide.filter(has_worldwide)), has_worldwide, weights


def _hashes(names: pa.Array) -> np.ndarray:
    """Alike for names that differ in case, in spaces at their ends, or in leading zeros."""
    plain = pc.utf8_ltrim(pc.utf8_upper(pc.utf8_trim_whitespace(names)), "0")
    return pd.util.hash_array(np.asarray(plain, object), categorize=False)


def _links(rows: np.ndarray, names: np.ndarray) -> np.ndarray:
    """Pairs of rows, which between them tie together all that have one name."""
    order = names.argsort()
    repeats = np.flatnonzero(np.diff(names[order]) == 0)
    return np.vstack([rows[order[repeats]], rows[order[repeats + 1]]])


def _families(links: np.ndarray, rows: int) -> np.ndarray:
    """Each row's, numbered in the order of their first rows."""
    from scipy.sparse.csgraph import connected_components  # slow to import, and only a large batch needs it

    graph = coo_array((np.ones(links.shape[1]), tuple(links)), (rows, rows))
    return connected_components(graph, directed=False)[1]


def divided(files: Sequence[InputFile], plan: Plan, shelf: Shelf) -> Iterator[list[InputFile]]:
    """For each part, all the files with its own rows alone."""
    rows = [[_split(pile, plan, shelf) for pile in file.rows] for file in files]
    sides = [[_split(pile, plan, shelf) for pile in file.sides] for file in files]
    return (
        [
            replace(file, rows=[own[part] for own in its_rows], sides=[own[part] for own in its_sides])
            for file, its_rows, its_sides in zip(files, rows, sides, strict=True)
        ]
        for part in range(plan.size)
    )


def _split(pile: Pile[Piled], plan: Plan, shelf: Shelf) -> list[Pile[Piled]]:
    piles = [Pile(pile.head) for _ in range(plan.size)]
    for piece in pile:
        parts = plan.parts_of(piece.join_keys)
        for part in pd.unique(parts):
            piles[part].add(piece.take(np.flatnonzero(parts == part)), shelf)
    return piles
