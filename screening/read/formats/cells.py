"""From the cells of a table to ids and facts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import plural, some
from screening.read.context import ReadContext
from screening.read.files.table import Blocks
from screening.read.formats.habits import Habits, habits_of
from screening.read.formats.kept import KeptBlock, Places, Stretch
from screening.read.formats.records import paired
from screening.reports.arrays import blanks, combinations, sizes, to_arrow
from screening.reports.field import ANSWER, NUMBER, Field, Kind
from screening.reports.parsers import DEATH_AND_STAY, OLDEST, SERIOUS, Parser
from screening.reports.report import FIELDS
from screening.reports.seriousness import with_reasons

_FLAGS = {reason: reason.replace("-", "_").replace(" ", "_") for reason in SERIOUS}  # the part that flags each reason


class _Fault(NamedTuple):
    """Of some rows of a table. The notice is worded once those of all its stretches have been counted."""

    rows: int
    notice: Callable[[int], str]


def cells_of(
    table: Blocks, places: Places, stretches: Sequence[Stretch], context: ReadContext, dates: str | None
) -> Iterator["Cells"]:
    """A stretch at a time. `dates` is the order that is usual in this format. Notices are given after the last."""
    habits = habits_of(table.name, stretches, context, dates)
    headings = {part: table.header[own[0]] for part, own in places.items()}
    counts, notices = Counter[str](), dict[str, Callable[[int], str]]()
    for stretch in stretches:
        cells = Cells(stretch(), headings, habits, Parser(context.language, habits.date_order))
        yield cells
        for kind, fault in cells.faults.items():
            counts[kind] += fault.rows
            notices.setdefault(kind, fault.notice)
    context.account.notices += [f"{table.name}: {notice(counts[kind])}" for kind, notice in notices.items()]


class Cells:
    """The columns of one stretch of a table."""

    def __init__(self, blocks: list[KeptBlock], headings: dict[str, str], habits: Habits, parser: Parser) -> None:
        self._headings, self._habits, self._parser = headings, habits, parser
        self._ids = pa.concat_arrays([block.ids for block in blocks])
        self._facts = {part: pa.concat_arrays([block.facts[part] for block in blocks]) for part in blocks[0].facts}
        self.spans = {name: np.concatenate([block.spans[name] for block in blocks]) for name in blocks[0].spans}
        self.lines = np.concatenate([block.lines for block in blocks])
        self.faults: dict[str, _Fault] = {}

    def ids(self) -> pa.Array:
        """Without the marks that spreadsheets leave: 123.0 for 123, and ="007" for 007."""
        ids = self._ids
        if self._habits.has_decimal_ids:
            ids = pc.replace_substring_regex(ids, r"^(\d+)\.0$", r"\1")
        if pc.any(pc.starts_with(ids, '="')).as_py():
            ids = pc.replace_substring_regex(ids, r'^="(\d+)"$', r"\1")
        if pc.match_substring_regex(ids.filter(pc.invert(pc.ascii_is_alnum(ids))), r"^\d[.,]\d+E\+\d+$").true_count:
            notice = "a spreadsheet has rounded some ids (1.2E+07). Export them again as text."
            self.faults["rounded ids"] = _Fault(1, lambda rows: notice)
        return ids.cast(FIELDS["id"].kind.type)

    def has(self, field: Field) -> bool:
        return any(each.part in self._facts for each in [field, *field.kind.parts.values()])

    def column(self, field: Field) -> pa.Array:
        return self._records(field.kind) if field.kind.parts else self.parsed(field.part, field.kind)

    def parsed(self, part: str, kind: Kind) -> pa.Array:
        if part not in self._facts:
            return blanks(kind, len(self.lines))
        values = self._distinct(part, partial(kind.parse, self._parser), kind.blank)
        return to_arrow(values, kind).take(self._facts[part].indices)

    def seriousness(self) -> dict[str, pa.Array]:
        """The reasons that are spelt out or flagged, and whether the table says of each report if it is serious."""
        spelt = self.column(FIELDS["serious"])
        answers = {reason: self.parsed(part, ANSWER) for reason, part in _FLAGS.items()}
        flags = {reason: np.asarray(answer.fill_null(False)) for reason, answer in answers.items()}
        flags["serious"] = flags["serious"] & (sizes(spelt) == 0)  # beside reasons, it only sums them up
        for reason, part in (("died", "death_date"), ("hospitalised", "hospital_days")):
            flags[reason] = flags[reason] | self._has_figure(part)  # also where it cannot be read, as "3/2021"
        reasons, otherwise = with_reasons(spelt, flags), answers["serious"]
        # Flags are tick boxes, so with none ticked a report is not serious. A blank under "serious" says nothing.
        if self.has_seriousness and "serious" not in self._facts:
            otherwise = otherwise.fill_null(False)
        is_serious = pc.if_else(sizes(reasons) > 0, True, otherwise)
        return {"serious": reasons, "is_serious": is_serious, **self._boxes(answers, is_serious)}

    def _boxes(self, answers: dict[str, pa.Array], is_serious: pa.Array) -> dict[str, pa.Array]:
        """What tells a plain no, an unticked box and no box apart. A column of reasons is a box for each."""
        is_no = {reason: ~np.asarray(answer.fill_null(True)) for reason, answer in answers.items()}
        has_reasons = "serious_because" in self._facts
        denied = {each: is_no[each] | (is_no["serious"] & (not has_reasons)) for each in DEATH_AND_STAY}
        unasked = [each for each in DEATH_AND_STAY if each not in self._facts and not has_reasons]
        return {
            "answered_no": with_reasons(self.column(FIELDS["answered_no"]), denied),
            "not_asked": with_reasons(
                self.column(FIELDS["not_asked"]), dict.fromkeys(unasked, np.asarray(is_serious.is_valid()))
            ),
        }

    def _has_figure(self, part: str) -> np.ndarray:
        if part not in self._facts:
            return np.zeros(len(self.lines), np.bool_)
        cells = self._facts[part]
        return np.asarray(pc.match_substring_regex(cells.dictionary, "^[^-1-9]*[1-9]").take(cells.indices))

    @property
    def has_seriousness(self) -> bool:
        return not self._facts.keys().isdisjoint(["serious_because", *_FLAGS.values()])

    def ages(self) -> pa.Array:
        """VAERS also computes an age: CAGE_MO is a fraction of a year, and a wrong date makes CAGE_YR negative."""
        stated = self.column(FIELDS["age"])
        years, fraction = (np.asarray(self.parsed(part, NUMBER)) for part in ("computed_years", "computed_fraction"))
        computed = np.where((years >= 0) & (years <= OLDEST), years + np.nan_to_num(fraction), np.nan)
        return pc.coalesce(stated, pa.array(computed, from_pandas=True))

    def _distinct(self, part: str, parse: Callable[[str], Any], blank: Any) -> list[Any]:
        """Each distinct cell is parsed once. One that cannot be read is taken as unknown, and the user is told."""
        cells, rows = self._facts[part].dictionary.to_pylist(), self._facts[part].indices.to_numpy()
        values, unread = [blank] * len(cells), np.zeros(len(cells), np.bool_)
        for number, cell in enumerate(cells):
            try:
                if not self._parser.is_blank(cell):
                    values[number] = parse(cell)
            except ValueError:
                unread[number] = True
        if len(bad := np.flatnonzero(unread[rows])):
            rest = (
                f"of column '{self._headings[part]}' could not be read, "
                f"such as {cells[rows[bad[0]]][:40]!r} on line {self.lines[bad[0]]}. Taken as unknown."
            )
            self.faults[f"unread {part}"] = _Fault(len(bad), lambda count: f"{plural(count, 'cell')} {rest}")
        return values

    def _records(self, kind: Kind) -> pa.Array:
        """From a column for each part, whose cells hold an item for each record."""
        present = {name: part for name, part in kind.parts.items() if part.part in self._facts}
        rows = {name: self._facts[part.part].indices.to_numpy() for name, part in present.items()}
        items = {name: self._distinct(part.part, partial(self._items, part.kind), []) for name, part in present.items()}
        example, number = combinations(rows.values())
        records = [paired(kind.record, {name: items[name][rows[name][row]] for name in present}) for row in example]
        is_odd = np.array([len({bool(record.name) for record in own}) > 1 for own in records], np.bool_)[number]
        if is_odd.any():
            headings = some(repr(self._headings[part.part]) for part in present.values())
            rest = (
                f"first on line {self.lines[is_odd][0]}, the items under {headings} do not pair off. "
                "The odd ones are kept, and tied to no name."
            )
            self.faults[f"odd {headings}"] = _Fault(is_odd.sum(), lambda count: f"in {plural(count, 'row')}, {rest}")
        return to_arrow(records, kind).take(number)

    def _items(self, kind: Kind, cell: str) -> list[Any]:
        return [kind.parse(self._parser, item) if item else kind.blank for item in self._parser.items(cell)]
