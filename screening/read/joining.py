"""Give reports what their side tables hold. Rows are grouped first, so no report is multiplied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import plural, some
from screening.parallel.threads import threaded
from screening.read.context import Rows, SideRows
from screening.read.formats import vaers
from screening.reports.arrays import any_item, equal, joined_arrays, lists_of, owners, sizes
from screening.reports.columnar import Reports
from screening.reports.merge_rules import Stated
from screening.reports.report import FIELDS
from screening.reports.seriousness import with_reasons
from screening.reports.wording import dose_names

Strays = defaultdict[str, set[str]]  # by registry, the ids in its side tables that no report has


def join(files: list[Rows], sides: Sequence[SideRows], threads: int, strays: Strays) -> list[Rows]:
    """A side table belongs to the reports of its registry. The user's own have none, and may belong to any."""
    for registry in sorted({side.registry for side in sides}, reverse=True):
        places = [at for at, rows in enumerate(files) if registry in ("", rows.registry)]
        own = [side for side in sides if side.registry == registry]
        joined = dict(zip(places, _joined([files[at] for at in places], own, threads, strays[registry]), strict=True))
        files = [joined.get(at, rows) for at, rows in enumerate(files)]
    return files


def notices_of_strays(strays: Strays) -> Iterator[str]:
    for registry, ids in strays.items():
        if ids:
            yield (
                f"No report matches {plural(len(ids), 'id')} of the side tables of {registry or 'the mapping'}, "
                f"so their rows were not screened: {some(sorted(ids))}."
            )


def _joined(files: list[Rows], sides: Sequence[SideRows], threads: int, strays: set[str]) -> list[Rows]:
    registry = sides[0].registry
    is_padded = registry == vaers.REGISTRY or any(rows.registry == vaers.REGISTRY for rows in files)
    keys = [rows.join_keys for rows in files]
    if is_padded:
        keys, sides = list(map(vaers.keys, keys)), [replace(side, ids=vaers.keys(side.ids)) for side in sides]
    known = joined_arrays(keys, pa.string()).dictionary_encode()
    fields = sorted({side.field for side in sides})
    grouped = dict(zip(fields, threaded(partial(_grouped, sides, known.dictionary), fields, threads), strict=True))
    strays.update(stray for _, own in grouped.values() for stray in own)
    joined, done = [], 0
    for rows in files:
        at, reports = known.indices[done : done + len(rows.reports)], rows.reports
        for field, (items, _) in grouped.items():
            reports = _with_items(reports, field, items.take(at))
        joined.append(replace(rows, reports=reports))
        done += len(reports)
    return joined


def _grouped(sides: Sequence[SideRows], known: pa.Array, field: str) -> tuple[pa.ListArray, list[str]]:
    """For each known id its items, and the ids that are not known. Texts keep their order, and the rest is sorted."""
    own = [side for side in sides if side.field == field]
    ids, items = pa.concat_arrays([side.ids for side in own]), pa.concat_arrays([side.items for side in own])
    owner = pc.index_in(ids, known)
    strays = ids.filter(owner.is_null()).unique().to_pylist()
    if any(side.numbers is not None for side in own):
        numbers = [pa.repeat("", len(side.ids)) if side.numbers is None else side.numbers for side in own]
        ids, items = _completed(ids, pa.concat_arrays(numbers), items)
        owner = pc.index_in(ids, known)
    by = [] if FIELDS[field].is_prose else items.flatten() if FIELDS[field].kind.parts else [items]
    table = pa.record_batch([owner, *by], [str(place) for place in range(1 + len(by))])
    order = pc.sort_indices(table, [(name, "ascending") for name in table.column_names])  # strays come last
    order = order[: len(order) - owner.null_count]
    sorted_owner, items = owner.take(order).to_numpy(), items.take(order)
    is_new = np.ones(len(items), np.bool_)
    is_new[1:] = (sorted_owner[1:] != sorted_owner[:-1]) | ~equal(items[1:], items[:-1])
    return lists_of(items.take(np.flatnonzero(is_new)), sorted_owner[is_new], len(known)), strays


def _completed(ids: pa.Array, numbers: pa.Array, records: pa.StructArray) -> tuple[pa.Array, pa.StructArray]:
    """A numbered record with no name gives details, such as a date, to the one that has its number."""
    rows = pa.table({"id": ids, "number": numbers, "row": np.arange(len(ids))})
    is_detail = pc.and_(pc.equal(records.field(0), ""), pc.not_equal(numbers, ""))
    details = rows.filter(is_detail).rename_columns({"row": "detail"})
    pairs = rows.filter(pc.invert(is_detail)).join(details, ["id", "number"], use_threads=False)
    row, detail = (pairs[name].combine_chunks() for name in ("row", "detail"))
    parts = []
    for part in records.flatten():
        own = part.take(row)
        is_blank = pc.equal(own, "") if pa.types.is_string(own.type) else own.is_null()
        parts.append(pc.if_else(is_blank, pc.coalesce(part.take(detail), own), own))
    return ids.take(row), pa.StructArray.from_arrays(parts, fields=list(records.type))


def _with_items(reports: Reports, field: str, items: pa.ListArray) -> Reports:
    kind = FIELDS[field].kind
    if not pa.types.is_list(kind.type):  # one value from all, by the rule that merges a case's rows
        rows = zip(reports.values(field), items.to_pylist(), strict=True)
        stated = ([Stated(1, value) for value in (own, *more) if value != kind.blank] for own, more in rows)
        return reports.with_values(**{field: [kind.merge(each) if each else kind.blank for each in stated]})
    has_own = reports.has_items(field).any()
    together = _one_after_another(reports.column(field), items) if has_own else items
    if field == "doses" and has_own:  # a table of doses names them all
        is_named = any_item(items, np.asarray(pc.not_equal(dose_names(items.flatten()), "")))
        together = pc.if_else(is_named, items, together)
    if field == "serious":  # a report with no row in a table of such reasons is not serious
        answers = pc.if_else(sizes(together) > 0, True, reports.column("is_serious").fill_null(False))
        return reports.with_columns(serious=with_reasons(together, {}), is_serious=answers)
    return reports.with_columns(**{field: together})


def _one_after_another(first: pa.ListArray, second: pa.ListArray) -> pa.ListArray:
    owner = np.r_[owners(first), owners(second)]
    order = owner.argsort(kind="stable")
    return lists_of(pa.concat_arrays([first.flatten(), second.flatten()]).take(order), owner[order], len(first))
