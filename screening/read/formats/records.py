"""Pair the items of several cells into records: "MMR; IPV" and "A1; B2" are two doses, each with its lot."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Any

from screening.reports.merge_rules import Record, is_stated


def paired(record: Callable[..., Record], cells: Mapping[str, list[Any]]) -> tuple[Record, ...]:
    """Items pair by their places. Where their numbers differ nothing is guessed: the odd ones stay apart, with no name.

    One vaccine with two lots is two doses of that vaccine, and a lone item holds for both.
    """
    cells = {name: items for name, items in cells.items() if any(map(is_stated, items))}
    if not cells:
        return ()
    lead = next(iter(cells.values()))
    if len(lead) == 1:
        size = max(map(len, cells.values()))
        cells = {name: items * size if len(items) == 1 else items for name, items in cells.items()}
        fitting = {size}
    else:
        last = max(place for place, item in enumerate(lead) if is_stated(item))
        fitting = {len(lead), last + 1}  # "MMR; IPV;" may be two
    together = {name: items for name, items in cells.items() if len(items) in fitting}
    odd = {name: items for name, items in cells.items() if name not in together}
    rows = [dict(zip(part, items, strict=True)) for part in (together, odd) for items in zip_longest(*part.values())]
    records = (record(**{name: item for name, item in row.items() if is_stated(item)}) for row in rows)
    return tuple(dict.fromkeys(each for each in records if any(map(is_stated, each))))
