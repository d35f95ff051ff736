"""The Summary sheet, on which the workbook opens."""

from collections.abc import Sequence
from typing import Any

from screening.errors import plural
from screening.export.cells import NAVY, RULE, Formula
from screening.export.filter_words import filters_by_flag
from screening.export.sheets import HEADER, LINE, LINK, Book, lines, link, ranges
from screening.export.workbook.texts import TEXTS
from screening.export.workbook.to_review import TO_REVIEW
from screening.read.account import in_reports
from screening.results.marks import Marked, Stretch
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables import listed, summary, to_review
from screening.results.tables.registry import Tables
from screening.results.tables.sheet_texts import are_cut
from screening.results.tables.worth import head_size

SHOWN = 10  # causes and notices
_FIRST, _NUMBER, _NUMBERS, _LAST = 36, 10, 9, 43  # the first column's width, the numbers' width and count, the last's
_HEADINGS = [
    "Cases: level 1–3",
    *(name.replace("_", " ").capitalize() for name in summary.LEVELS),
    "Serious cases",
]
_KEY = [
    Stretch("Findings in the text are "),
    Stretch("counted", "present"),
    Stretch(", "),
    Stretch("negated", "negated"),
    Stretch(", or "),
    Stretch("history and others that do not count", "history"),
    Stretch("."),
]


class _Page:
    """Writes down a sheet, a line at a time."""

    def __init__(self, book: Book) -> None:
        self._pen, self._sheet, self._row = book.pen, book.add_sheet("Summary"), 0
        self._sheet.hide_gridlines(2)
        self._sheet.set_column(0, 0, _FIRST)
        self._sheet.set_column(1, _NUMBERS, _NUMBER)
        self._sheet.set_column(_NUMBERS + 1, _NUMBERS + 1, _LAST)

    def line(self, cell: Any, **look: Any) -> None:
        self._pen.write(self._sheet, self._row, 0, cell, self._pen.style(**look))
        self._row += 1

    def paragraph(self, words: str) -> None:
        """Wrapped across the width of the tables."""
        self._sheet.set_row(self._row, LINE * lines(words, _FIRST + _NUMBER * _NUMBERS + _LAST) + 2)
        self._sheet.merge_range(self._row, 0, self._row, _NUMBERS + 1, "", self._pen.style(text_wrap=True))
        self.line(words, text_wrap=True)

    def title(self, words: str, size: int = 12) -> None:
        self._sheet.set_row(self._row, 26)
        self.line(words, bold=True, font_size=size, font_color=NAVY, valign="bottom")

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        body = {**RULE, "num_format": '#,##0;-#,##0;"–"'}
        for cells, look in [(headings, HEADER), *((row, body) for row in rows)]:
            tall = max(lines(cells[0], _FIRST), lines(str(cells[-1]), _LAST), 2 if look is HEADER else 1)
            self._sheet.set_row(self._row, LINE * tall + 2)
            for place, cell in enumerate(cells):
                align = "right" if 0 < place <= _NUMBERS else "left"
                style = self._pen.style(**look, text_wrap=True, align=align, indent=1 if place > _NUMBERS else 0)
                self._sheet.write_blank(self._row, place, None, style)
                self._pen.write(self._sheet, self._row, place, cell, style)
            self._row += 1

    @property
    def first_cell_of_next_table(self) -> int:
        return self._row + 2


def add_summary(book: Book, run: ScreenedBatch, tables: Tables, review_columns: list[str]) -> None:
    page = _Page(book)
    page.title(f"Screening of {plural(len(run.batch.reports), 'report')}", 16)
    page.line(CAUTION, bold=True)
    page.line(_headline(tables), bold=True, font_color=NAVY)
    page.line(in_reports(run.batch.account.summary))
    if filters := filters_by_flag(run.settings):
        page.line(f"Filters: {filters}.")
    page.line(link(TO_REVIEW, 0, _workload(tables)), **LINK)
    page.line(link("Serious or no text", 0, _to_read(run, tables)), **LINK)

    page.title("Cases by definition and proposed level")
    rows, size = [], len(tables["to_review"])
    for number, row in enumerate(tables["by_level"].to_dict("records"), page.first_cell_of_next_table):
        counts = [row[column] for column in (*summary.COUNTS, "terms_only", "to_review")]
        decided = Formula(_decided(review_columns, size, number), row["decided_cases"])
        rows.append([row["definition"], *counts, decided, row["level_logic"]])
    page.table(["Definition", *_HEADINGS, "Terms but no level", "To review", "Decided a case", "Level logic"], rows)
    page.line("Level 1 is the most certain. Level 4 is reported as the event, without the evidence for a higher level.")

    if notices := run.batch.account.notices:
        page.title("Notices")
        for notice in notices[:SHOWN]:
            page.paragraph(in_reports(notice))
        if len(notices) > SHOWN:
            page.line(link("Run", 0, f"All {len(notices):,} notices are at the end of Run"), **LINK)

    page.title("Set aside")
    if len(causes := tables["set_aside_causes"]):
        page.table(["Cause", "Rows"], causes.head(SHOWN).to_numpy().tolist())
        page.line(link("Set aside", 0, "Every row that was set aside"), **LINK)
    else:
        page.line("No rows were set aside.")

    for name, about in (("vaccine", "Cases by definition"), ("lot", "Vaccine, and cases by definition")):
        page.title(f"Cases by {name}")
        page.line(f"Counts of reports, not rates. A report counts once under each {name} it names, at its best level.")
        leaders = [[*row[:-1], "", "", row[-1]] for row in tables[f"leading_{name}s"].to_numpy().tolist()]
        page.table([name.capitalize(), *_HEADINGS, "All reports", "", "", about], leaders)
        page.line(link(f"By {name}", 0, f"Every {name} with a proposed level, by definition"), **LINK)

    page.title("Using this workbook")
    page.line(Marked(_KEY))
    for note in _notes(run, tables):
        page.line(note)
    if cuts := _cuts(tables):
        page.paragraph(cuts)


def _cuts(tables: Tables) -> str:
    sheets = {TO_REVIEW: "to_review", "Ranking": "sheet_ranking", "Serious or no text": "no_reassurance"}
    places = {title: tables[name].index[are_cut(tables[name]).any(axis=1)] for title, name in sheets.items()}
    counts = [f"{plural(len(own), 'row')} of {title}" for title, own in places.items() if len(own)]
    if not counts:
        return ""
    words = f"To keep the file small, text is cut in {', '.join(counts)}. Each cut cell says so. "
    if whole := len(tables["whole_texts"]):
        words += f"{TEXTS} has the whole text of {plural(whole, 'report')}. Do not sort it: links point at its rows. "
    if others := len(set().union(*places.values())) - whole:
        words += f"For the other {plural(others, 'report')}, use aefi explain. "
    return f"{words}--full-text keeps the texts in their rows."


def _headline(tables: Tables) -> str:
    (counts,) = tables["headline"].to_dict("records")
    details = [f"{counts[name]:,} {name}" for name in ("serious", "undecided") if name in counts]
    return (
        f"{plural(counts['cases'], 'case')} (a proposed level of 1 to 3): {', '.join(details)}. "
        f"{plural(counts['only_named'], 'other report')} with level 4."
    )


def _workload(tables: Tables) -> str:
    states = ", ".join(f"{count:,} {state}" for state, count in tables["review_states"].to_numpy().tolist())
    words = f"{plural(len(tables['to_review']), 'row')} to review"
    return f"{words}: {states}" if states else words


def _to_read(run: ScreenedBatch, tables: Tables) -> str:
    not_english = int(run.found.not_english.sum())
    others = len(tables["no_reassurance"]) - not_english
    words = f"{plural(others, 'report')} outside the ranking, but serious or with no text"
    return f"{words}; {plural(not_english, 'report')} with text that is not English" if not_english else words


def _decided(columns: list[str], size: int, number: int) -> str:
    """A formula that follows the decisions as they are typed. The definition is in column A of row `number`."""
    names, decisions = (ranges(TO_REVIEW, columns.index(name), 0, size) for name in ("definition", "decision"))
    counts = [f'COUNTIFS({name},$A{number},{decision},"case")' for name, decision in zip(names, decisions, strict=True)]
    return "=" + ("+".join(counts) or "0")


def _notes(run: ScreenedBatch, tables: Tables) -> list[str]:
    rest = "the head of the model's order" if run.learned else "the head of the triage order while it has real evidence"
    notes = [
        f"To review has the reports with a proposed level or a decision, and {rest}: at most "
        f"{head_size(run):,} more for each definition. Ranking has the others too.",
        "Fill in the shaded columns of To review and save. Then: aefi decisions STORE --add THIS_FILE --reviewer NAME",
        "A very long text does not fit its row: read the rest in the formula bar.",
        "On Breakdown, the products and totals of the reports to review are live formulas. "
        "Filter that sheet but do not sort it: links and totals point at its rows.",
    ]
    if any(each.uncorrected for each in run.ratings):
        notes.append(
            "Counts, order, colours, Breakdown and Criteria follow the reviewers' corrections, as do corrected_score "
            "and corrected_level. The columns score and level are aefi's own."
        )
    if len(tables["to_review"]) > to_review.COLOURED:
        notes.append(f"Only the first {to_review.COLOURED:,} rows of To review have their findings in colour.")
    if not tables["sheet_rows"].in_full.all():
        notes.append(
            "To keep the file small, Ranking has text and weights only for the rows to review and each "
            f"definition's first {listed.full_size(run):,}. aefi explain shows any other."
        )
    return notes
