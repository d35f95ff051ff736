"""How a table writes its ids and dates. Any row may show that of the others, so the whole table is asked."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.dates import date_order, is_ambiguous
from screening.read.context import ReadContext
from screening.read.formats.kept import Stretch
from screening.reports.field import DATE
from screening.reports.parsers import Parser
from screening.reports.report import COLUMNS

_MAIN_DATES = ("vaccination_date", "onset_date", "received_date")
_DATES = [field.part for field in COLUMNS if field.kind.type == DATE.type]


class Habits(NamedTuple):
    date_order: str | None
    has_decimal_ids: bool  # 123.0 for 123, as a spreadsheet leaves them


def habits_of(name: str, stretches: Sequence[Stretch], context: ReadContext, usual_dates: str | None) -> Habits:
    dates: dict[str, pa.Array] = {}  # the distinct cells of each part
    has_decimal_ids = True
    for stretch in stretches:
        blocks = stretch()
        has_decimal_ids = has_decimal_ids and not any(pc.ends_with(each.ids, ".0").false_count for each in blocks)
        for part in (part for part in _DATES if part in blocks[0].facts):
            earlier = [dates[part]] if part in dates else []
            dates[part] = pa.concat_arrays([*earlier, *(each.facts[part].dictionary for each in blocks)]).unique()
    return Habits(context.layout.dates or _date_order(name, dates, context, usual_dates), has_decimal_ids)


def _date_order(name: str, dates: Mapping[str, pa.Array], context: ReadContext, usual: str | None) -> str | None:
    """The report's main dates are asked first, so that a slip in a lesser column cannot put them in doubt."""
    parser = Parser(context.language)

    def items(parts: Iterable[str]) -> list[str]:
        cells = dict.fromkeys(cell for part in parts if part in dates for cell in dates[part].to_pylist())
        return [item for cell in cells for item in parser.items(cell)]

    if order := date_order(items(_MAIN_DATES)) or usual:
        return order
    texts = items(_DATES)
    if (order := date_order(texts)) is None and (example := next(filter(is_ambiguous, texts), None)):
        context.account.notices.append(
            f"{name}: day and month are ambiguous in dates such as {example}, so those are "
            "taken as unknown. Give --dates day-first or --dates month-first."
        )
    return order
