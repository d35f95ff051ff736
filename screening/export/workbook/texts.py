"""Cells whose text was cut, and their links to the Texts sheet, where it stands whole."""

from typing import Any

import numpy as np
import pandas as pd

from screening.export.sheets import Column, link, locate
from screening.results.marks import Marked, Stretch
from screening.results.tables.sheet_texts import Cut, are_cut

TEXTS = "Texts"
COLUMNS = {"narrative": Column(150), "laboratory": Column(80), "coded_terms": Column(60), "background": Column(60)}
NOT_HERE = "[cut: aefi explain shows the text]"


class TextLinks:
    """To the rows of the Texts sheet."""

    def __init__(self, texts: pd.DataFrame) -> None:
        self._places = texts.index
        self._notes = [*(_note(row) for row in range(len(texts))), NOT_HERE]  # a report that is not there has row -1
        self._links = np.array([*(link(TEXTS, row, _note(row)) for row in range(len(texts))), NOT_HERE], object)

    def in_cells(self, table: pd.DataFrame) -> pd.DataFrame:
        """Each cut cell becomes a link, or its passages and a note."""
        rows, columns = self._places.get_indexer(table.index), {}
        for name, is_cut in are_cut(table).items():
            cells = table[name].to_numpy(object, copy=True)
            cells[is_cut] = list(map(self._cell, cells[is_cut], rows[is_cut].tolist()))
            columns[str(name)] = pd.Series(cells, table.index, object)
        return table.assign(**columns)

    def beside(self, table: pd.DataFrame) -> pd.DataFrame:
        """A cell with marked passages cannot be a link too. So a table with cut cells gets a last column of links."""
        is_cut = are_cut(table).any(axis=1).to_numpy()
        if not is_cut.any():
            return table
        rows = np.where(is_cut, self._places.get_indexer(table.index), -1).tolist()
        return table.assign(whole_text=np.array([link(TEXTS, row, "text") if row >= 0 else None for row in rows]))

    def _cell(self, cut: Cut, row: int) -> Any:
        return Marked([Stretch(f"{self._notes[row]}\n"), *cut.passages]) if cut.passages else self._links[row]


def _note(row: int) -> str:
    return "[cut: the whole text is on {}, row {}]".format(*locate(TEXTS, row))
