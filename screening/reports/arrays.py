"""Between Python's values and Arrow's columns, and small jobs on columns of lists."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.encoding import whole_characters
from screening.reports.field import Kind


def to_arrow(values: Iterable[Any], kind: Kind) -> pa.Array:
    values = list(values)
    try:
        return pa.array(values, kind.type)
    except UnicodeEncodeError:
        return pa.array(map(_mended, values), kind.type)


def _mended(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_mended, value))
    return whole_characters(value) if isinstance(value, str) else value


def to_python(column: pa.Array, kind: Kind) -> list[Any]:
    if not pa.types.is_list(column.type):
        return _flat(column)
    items = column.flatten()
    values = tuple(map(kind.record, *map(_flat, items.flatten())) if kind.record else _flat(items))
    return [values[start:stop] for start, stop in pairwise([0, *sizes(column).cumsum().tolist()])]


def _flat(column: pa.Array) -> list[Any]:
    """Through numpy, which is quicker, except where it would turn a missing number into NaN."""
    return column.to_pylist() if pa.types.is_floating(column.type) else np.asarray(column).tolist()


def blanks(kind: Kind, size: int) -> pa.Array:
    return pa.array([kind.blank], kind.type).take(np.zeros(size, np.int8))


def joined_arrays(arrays: Sequence[pa.Array], kind: pa.DataType) -> pa.Array:
    """Of any number of them. A lone one is not copied."""
    return arrays[0] if len(arrays) == 1 else pa.chunked_array(arrays, kind).combine_chunks()


def sizes(lists: pa.ListArray) -> np.ndarray:
    return pc.list_value_length(lists).to_numpy()


def owners(lists: pa.ListArray) -> np.ndarray:
    """For each item, the place of its list."""
    return np.repeat(np.arange(len(lists)), sizes(lists))


def lists_of(items: pa.Array, owner: np.ndarray, size: int) -> pa.ListArray:
    """The inverse of `owners`: the items must be in the order of their owners."""
    return pa.ListArray.from_arrays(pa.array(owner.searchsorted(np.arange(size + 1)), pa.int32()), items)


def any_item(lists: pa.ListArray, chosen: np.ndarray) -> np.ndarray:
    """Which lists have a chosen item."""
    return np.bincount(owners(lists)[chosen], minlength=len(lists)) > 0


def equal(one: pa.Array, other: pa.Array) -> np.ndarray:
    """Row by row, for any kind of column. Unknown equals unknown."""
    if pa.types.is_struct(one.type):
        return np.all(list(map(equal, one.flatten(), other.flatten())), axis=0)
    if pa.types.is_list(one.type):
        same = sizes(one) == sizes(other)
        one, other = one.filter(same), other.filter(same)
        same[same] = ~any_item(one, ~equal(one.flatten(), other.flatten()))
        return same
    return np.asarray(pc.coalesce(pc.equal(one, other), pc.and_(one.is_null(), other.is_null())))


def combinations(columns: Iterable[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Of columns of small whole numbers: one row for each distinct combination, and every row's number among those."""
    number, bound = np.zeros(1, np.int64), 1
    for column in columns:
        size = int(column.max(initial=0)) + 1
        if bound * size >= 2**63:
            number, bound = pd.factorize(number)[0], len(number)
        number, bound = number * size + column, bound * size
    number = pd.factorize(number)[0]
    example = np.empty(number.max(initial=-1) + 1, np.intp)
    example[number] = np.arange(len(number))
    return example, number


def categorical(words: Sequence[str], places: np.ndarray) -> pd.Categorical:
    """The word at each of these places. Several times as fast as a Categorical's own `take`."""
    distinct: list[Any] = sorted(set(words))
    numbers = {word: number for number, word in enumerate(distinct)}
    codes = np.array([numbers[word] for word in words], np.min_scalar_type(-len(words) - 1))
    return pd.Categorical.from_codes(codes.take(places), pd.Index(distinct), validate=False)


def give_back_memory() -> None:
    """After a step that made large columns for a moment. Arrow would keep their room, beside what the next needs."""
    pa.default_memory_pool().release_unused()
