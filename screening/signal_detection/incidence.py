"""Which reports have which vaccines, or which events."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array


@dataclass(frozen=True)
class Incidence:
    names: np.ndarray
    matrix: csr_array  # reports × names, of 0 and 1

    def take(self, rows: np.ndarray) -> "Incidence":
        return Incidence(self.names, self.matrix[rows])

    def having(self, columns: np.ndarray) -> np.ndarray:
        """The rows with any of these."""
        return np.flatnonzero(self.matrix[:, columns].sum(axis=1))


def ones_at(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> csr_array:
    """A vaccine or a term that a report has twice counts once."""
    cells = rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False)  # half the room of numpy's default
    return csr_array((np.ones(len(rows), np.bool_), cells), shape=shape).astype(np.int32)


def numbered(texts: pa.Array, key: Callable[[str], str]) -> tuple[np.ndarray, np.ndarray]:
    """A number for each text, or -1 where its key is blank; and their names, in the order of the keys.

    Texts with one key are one, under the commonest spelling.
    """
    encoded = texts.dictionary_encode()
    codes = encoded.indices.to_numpy()
    spellings = pd.DataFrame({"name": encoded.dictionary.to_pylist(), "uses": np.bincount(codes)})
    spellings["key"] = [key(name) or None for name in spellings.name]
    spellings["number"] = pd.factorize(spellings.key, sort=True)[0]
    commonest = spellings.dropna().sort_values(["number", "uses", "name"], ascending=[True, False, True])
    return spellings.number.to_numpy(np.int32)[codes], commonest.drop_duplicates("number").name.to_numpy(object)


def together(left: csr_array, right: csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Every row, column of `left` and column of `right` such that the row has both."""
    rows, lefts = left.nonzero()
    entries, rights = right[rows].nonzero()
    return rows[entries], lefts[entries], rights


def summed(matrix: csr_array, groups: np.ndarray, size: int) -> np.ndarray:
    """For each column and group of rows, how many of those rows have it."""
    rows, columns = matrix.nonzero()
    cells = np.bincount(columns.astype(np.int64) * size + groups[rows], minlength=matrix.shape[1] * size)
    return cells.reshape(matrix.shape[1], size)
