"""From the cells of a table to ids and facts."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.dates import date_order, is_ambiguous
from screening.errors import plural, some
from screening.read.context import ReadContext
from screening.read.files.table import Blocks
from screening.read.formats.kept import KeptBlock, Places
from screening.read.formats.records import paired
from screening.reports.arrays import blanks, combinations, sizes, to_arrow
from screening.reports.field import ANSWER, DATE, NUMBER, Field, Kind
from screening.reports.parsers import DEATH_AND_STAY, OLDEST, SERIOUS, Parser
from screening.reports.report import COLUMNS, FIELDS
from screening.reports.seriousness import with_reasons

_MAIN_DATES = ("vaccination_date", "onset_date", "received_date")
_FLAGS = {reason: reason.replace("-", "_").replace(" ", "_") for reason in SERIOUS}  # the part that flags each reason
_DATES = [field.part for field in COLUMNS if field.kind.type == DATE.type]


class Cells:
    """The columns of the whole table, since any row may show how the others write their ids and dates."""

    def __init__(
        self, table: Blocks, places: Places, blocks: list[KeptBlock], context: ReadContext, dates: str | None
    ) -> None:
        """`dates` is the order that is usual in this format."""
        self._name, self._notify = table.name, context.account.notices.append
        self._headings = {part: table.header[own[0]] for part, own in places.items()}
        self._ids = pa.concat_arrays([block.ids for block in blocks])
        self._facts = {part: pa.concat_arrays([block.facts[part] for block in blocks]) for part in blocks[0].facts}
        self.lines = np.concatenate([block.lines for block in blocks])
        self._parser = Parser(context.language)
        self._parser = Parser(context.language, context.layout.dates or self._date_order(dates))

    def ids(self) -> pa.Array:
        """Without the marks that spreadsheets leave: 123.0 for 123, and ="007" for 007."""
        ids = self._ids
        if pc.all(pc.ends_with(ids, ".0")).as_py():
            ids = pc.replace_substring_regex(ids, r"^(\d+)\.0$", r"\1")
        if pc.any(pc.starts_with(ids, '="')).as_py():
            ids = pc.replace_substring_regex(ids, r'^="(\d+)"$', r"\1")
        if pc.any(pc.match_substring_regex(ids, r"^\d[.,]\d+E\+\d+$")).as_py():
            self._notify(f"{self._name}: a spreadsheet has rounded some ids (1.2E+07). Export them again as text.")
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
            self._notify(
                f"{self._name}: {plural(len(bad), 'cell')} of column '{self._headings[part]}' could not be read, "
                f"such as {cells[rows[bad[0]]][:40]!r} on line {self.lines[bad[0]]}. Taken as unknown."
            )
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
            self._notify(
                f"{self._name}: in {plural(is_odd.sum(), 'row')}, first on line {self.lines[is_odd][0]}, the items "
                f"under {some(repr(self._headings[part.part]) for part in present.values())} do not pair off. "
                "The odd ones are kept, and tied to no name."
            )
        return to_arrow(records, kind).take(number)

    def _items(self, kind: Kind, cell: str) -> list[Any]:
        return [kind.parse(self._parser, item) if item else kind.blank for item in self._parser.items(cell)]

    def _date_order(self, usual: str | None) -> str | None:
        """The report's main dates are asked first, so that a slip in a lesser column cannot put them in doubt."""

        def items(parts: Iterable[str]) -> list[str]:
            cells = (cell for part in parts if part in self._facts for cell in self._facts[part].dictionary.to_pylist())
            return [item for cell in cells for item in self._parser.items(cell)]

        texts = items(_DATES)
        order = date_order(items(_MAIN_DATES)) or usual or date_order(texts)
        if order is None and (example := next(filter(is_ambiguous, texts), None)):
            self._notify(
                f"{self._name}: day and month are ambiguous in dates such as {example}, so those are "
                "taken as unknown. Give --dates day-first or --dates month-first."
            )
        return order
