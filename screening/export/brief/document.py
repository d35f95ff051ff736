"""The brief for a committee. It holds no narrative and no id."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Any

import pandas as pd

from screening.case_series.characteristic import Characteristic
from screening.case_series.hiding import pooled, with_hidden
from screening.case_series.series import Investigation
from screening.case_series.table_one import ALL, MEDIAN, table_one
from screening.export.brief import prose
from screening.export.brief.count_grids import flow_grid, group_grid, table_grid
from screening.export.brief.figures import HIDDEN
from screening.export.brief.plots import bars
from screening.export.brief.rate_grids import expected_grid, rate_grid, share_grid, shown_rows
from screening.export.documents.blocks import Block, Bullets, Document, Heading, Paragraph
from screening.export.filter_words import filters_in_prose

MOST_GROUPS = 9  # columns of Table 1. More get a row each, in a table of their own


def brief(series: Investigation, least: int) -> Document:
    """Counts under `least` are hidden."""
    scope = filters_in_prose(series.run.settings)
    subtitle = f"Case series of {date.today():%Y-%m-%d}" + (f". Reports: {scope}" if scope else "")
    title = re.sub(r"\((\d{4})\)$", r"(definition of \1)", series.definition.title)  # it is no year of the data
    return Document(title, subtitle, list(_Brief(series, least).blocks()), prose.CAUTION)


class _Brief:
    def __init__(self, series: Investigation, least: int) -> None:
        self._series, self._least, self._size = series, least, len(series.line_list)
        self._tables = count(2 if self._size >= least else 1)  # Table 1 keeps its customary number
        self._rate_rows = shown_rows(series.rates, least) if series.rates else []

    def blocks(self) -> Iterator[Block]:
        series, groups = self._series, self._series.groups and pooled(self._series.groups, self._least)
        is_described = self._size >= self._least
        table = self._counted(series.shown_characteristics(self._least), groups)
        yield Heading("In short")
        if is_described:
            yield Bullets(list(filter(None, prose.findings(series, table, self._rate_rows))))
        elif self._size:
            yield Paragraph(f"Fewer than {self._least:,} cases were counted, so they are not described.")
        else:
            yield Paragraph("No case was counted. That does not show that none occurred.")
        yield Paragraph(self._caution(), "caution")
        yield Heading("From rows read to cases counted")
        yield flow_grid(series, self._least)
        if self._least > 1:
            words = f"a count under {self._least:,}, or a figure from which one could be worked out"
            yield Paragraph(f"{HIDDEN} Hidden throughout: {words}.", "note")
        if is_described:
            yield from self._description(table, groups)
            yield from self._figures()
        if series.rates:
            yield from self._rates(self._rate_rows)
        yield from (Heading("Method"), Paragraph(prose.method(series)))
        yield from (Heading("What passive reports cannot show"), Bullets(prose.CANNOT_SHOW))

    def _caution(self) -> str:
        settings, decided = self._series.run.settings, self._series.chosen.decisions == "case"
        if not self._size or decided.all():
            return prose.CAUTION
        reviewed = "Not all of these cases were" if settings.store else "None of these cases was"
        return f"{reviewed} confirmed by a reviewer in aefi. {prose.CAUTION}"

    def _counted(self, characteristics: list[Characteristic], groups: Characteristic | None = None) -> pd.DataFrame:
        return with_hidden(table_one(characteristics, groups), self._least)

    def _description(self, table: pd.DataFrame, groups: Characteristic | None) -> Iterator[Block]:
        yield Heading("The cases")
        notes = ["A share is of all the cases of its group, the unknown among them. A median is of those with a value."]
        if several := [each.label.lower() for each in self._series.characteristics if not each.is_exclusive]:
            notes.append(f"A case can count in several rows of: {'; '.join(several)}.")
        if groups and not groups.is_exclusive:
            notes.append("A case with several vaccines counts in the group of each.")
        if self._series.groups and not groups:
            notes.append("The groups are too small to be shown apart.")
        yield Paragraph(" ".join(notes), "note")
        if groups and len(groups.choices) > MOST_GROUPS:
            yield table_grid(table[table.group == ALL], self._least, "Table 1. The cases")
            caption = f"Table {next(self._tables)}. The cases by {groups.label}"
            yield group_grid(self._series, table, groups.label, self._least, caption)
        else:
            yield table_grid(table, self._least, "Table 1. The cases" + (f", by {groups.label}" if groups else ""))

    def _figures(self) -> Iterator[Block]:
        series = self._series
        yield Heading("Time to onset")
        yield bars(
            self._bars(series.onset), "Figure 1. Cases by time from vaccination to onset. The bands differ in width."
        )
        yield Paragraph("A vague time, such as “shortly after” or “that evening”, is in its likeliest band.", "note")
        yield Heading("Cases over time")
        yield bars(self._bars(series.course), f"Figure 2. Cases by {series.course.label.lower()}.")
        yield Paragraph("Counts follow the doses given, and recent ones lag.", "note")
        yield Heading("Age and sex")
        sexes = pooled(series.sex, self._least)
        yield bars(self._bars(series.age, sexes), f"Figure 3. Cases by age{' and sex' if sexes else ''}.")

    def _bars(self, characteristic: Characteristic, groups: Characteristic | None = None) -> dict[str, pd.DataFrame]:
        table = self._counted([characteristic], groups)
        table = table[(table.value != MEDIAN) & ((table.group != ALL) if groups else True)]
        return {str(name): rows for name, rows in table.groupby("group", sort=False)}

    def _rates(self, rows: list[Any]) -> Iterator[Block]:
        series, has_expected = self._series, self._series.request.background is not None
        assert series.rates
        yield Heading("Rates")
        yield rate_grid(rows, f"Table {next(self._tables)}. Reporting rates")
        if has_expected:
            window = series.definition.window_in_words
            yield expected_grid(rows, f"Table {next(self._tables)}. Observed against expected, on {window}")
        yield share_grid(rows, series.request.share_reported, has_expected, f"Table {next(self._tables)}.")
        cautions = [
            f"Of the cases, {f'{number:,}' if number >= self._least else HIDDEN} {label}."
            for label, number in series.rates.cautions
            if number
        ]
        if notes := [*cautions, *series.remarks]:
            yield Paragraph(" ".join(notes), "note")
