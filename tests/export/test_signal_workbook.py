"""The workbook of a search for signals. Reports are made up."""

import re
import zipfile

import openpyxl
import pandas as pd
import pytest

from screening.export.signals import workbook
from screening.signal_detection.search import CAUTION

CODED = ("--events", "coded")


@pytest.fixture
def written(aefi, write, signal_reports):
    def written(*flags, rows=signal_reports):
        done = aefi("signals", write("reports.csv", rows), "-o", "signals.xlsx", "-o", "signals.csv", *flags)
        assert done.status == 0, done.err
        return openpyxl.load_workbook("signals.xlsx")

    return written


def rows_of(sheet):
    return [[cell for cell in row if cell is not None] for row in sheet.values]


def words_of(sheet):
    return " ".join(str(cell) for row in rows_of(sheet) for cell in row)


def follow(book, link):
    title, row = re.match(r"=HYPERLINK\(\"#'(.+)'!A(\d+)", link).groups()
    return rows_of(book[title])[int(row) - 1 :]


def charted(book, number):
    """The values that each range of a chart holds."""
    with zipfile.ZipFile("signals.xlsx") as parts:
        ranges = re.findall(r"<c:f>'?(.+?)'?!(.+?)</c:f>", parts.read(f"xl/charts/chart{number}.xml").decode())
    return [[cell.value for (cell,) in book[title][cells]] for title, cells in ranges]


def test_signals_come_first_and_each_pair_links_to_its_block_and_reports(written):
    book = written(*CODED)
    table = pd.read_csv("signals.csv")
    linked = [row for row in rows_of(book.worksheets[0]) if len(row) > 4 and row[2].startswith("=")]
    assert [row[:2] for row in linked] == table[["vaccine", "event"]].to_numpy().tolist()
    for (vaccine, event, block, reports, *_), pair in zip(linked, table.itertuples(), strict=True):
        rows = follow(book, block)
        assert rows[0] == [f"{vaccine} and {event}"]
        assert [rows[4][1:3], rows[5][1:3]] == [[pair.observed, pair.vaccine_only], [pair.event_only, pair.neither]]
        names = [row[1:3] for row in follow(book, reports)]
        assert names[: pair.observed] == [[vaccine, event]] * pair.observed
        assert names.count([vaccine, event]) == pair.observed
    assert "Made-up rash number 0." in follow(book, linked[0][3])[0]
    pd.testing.assert_frame_equal(
        pd.read_excel("signals.xlsx", "Pairs", header=1)[table.columns], table, check_dtype=False, atol=1e-4
    )


def test_the_charts_read_their_own_pairs_figures(written):
    book = written(*CODED, "--clusters", "--over", "month")
    first, second = pd.read_csv("signals.csv").head(2).itertuples()
    for number, pair in ((1, first), (5, second)):
        above, below, values, _ = charted(book, number)
        wanted = [pair.crude_ror, pair.prr, pair.ror, pair.adjusted_ror, 2**pair.ic, pair.ebgm]
        assert values == pytest.approx(wanted, abs=1e-3)
        assert [values[-1] - below[-1], values[-1] + above[-1]] == pytest.approx([pair.eb05, pair.eb95], abs=1e-3)
    days, reports, _, in_cluster, _, expected = charted(book, 2)
    assert (days[5:10], reports[5:10], in_cluster[5:10]) == (
        [5, 6, 7, 8, 9],
        [0, 11, 10, 9, 0],
        [None, 11, 10, 9, None],
    )
    assert sum(expected[6:9]) == pytest.approx(first.cluster_expected, abs=1e-3)
    months, ic, *_, marked = charted(book, 3)
    assert ic[-1] == pytest.approx(first.ic, abs=1e-3)
    assert [month for month, mark in zip(months, marked, strict=True) if mark] == [first.first_signal[:7]]
    assert charted(book, 4)[:2] == [["2024-03", "2024-04", "2024-05", "2024-06"], [8, 16, 23, 30]]


def test_every_sheet_gives_the_caution_and_the_map_marks_signals_without_colour(written):
    book = written(*CODED)
    for sheet in book:
        assert CAUTION in str(rows_of(sheet)[:3])
        assert CAUTION in sheet.oddFooter.left.text
    marked = [cell.value for row in book["Map"] for cell in row if "●" in cell.number_format]
    assert marked == pytest.approx([pd.read_csv("signals.csv").ic[0]], abs=1e-3)
    assert re.search(r"reports.csv\nSHA-256 \w{64}.*setting: events coded", words_of(book["Method and run"]), re.DOTALL)


def test_what_has_no_room_is_said_and_the_serious_are_kept(written, signal_reports, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_CHARTED", 1)
    monkeypatch.setattr(workbook, "MOST_LINES", 3)
    rows = [[*row, {"report_id": "died", "R017": "Y"}.get(row[0], "")] for row in signal_reports]
    book = written(*CODED, rows=rows)
    front = words_of(book["Signals"])
    assert "1 of 7 pairs are charted" in front
    assert "Not every report is listed for 7 pairs (1 signal)" in front
    assert '"3 of 30"' in front
    assert [row[0] for row in rows_of(book["Reports"])[2:]] == ["R017", "R001", "R002"]


def test_users_text_is_never_a_formula(written, signal_reports):
    book = written(*CODED, rows=[["=1+1" if cell == "Alfa" else cell for cell in row] for row in signal_reports])
    cells = [cell for sheet in book for row in sheet for cell in row if "1+1" in str(cell.value)]
    assert {cell.parent.title for cell in cells} >= {"Signals", "Map", "Charts", "Reports", "Pairs"}
    assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (CODED, "No report of this pair has a known onset"),
        ((*CODED, "--by", "lot", "--strata", "none"), "Other lots of its vaccine"),
        (("-d", "anaphylaxis"), "No pair has a report"),
    ],
)
def test_bare_reports_get_plain_words(written, signal_reports, flags, said):
    book = written(*flags, rows=[[*row[:3], *row[-2:]] for row in signal_reports])
    assert said in words_of(book["Charts"])
    assert not re.search(r"\b(nan|inf|None|NaT)\b|<NA>|#NUM", " ".join(map(words_of, book)).replace("None.", ""))


def test_a_course_with_no_pair_is_written(written):
    assert "No pair has a report" in words_of(written("-d", "anaphylaxis", "--over", "month")["Signals"])


@pytest.mark.parametrize("flags", [(), ("--over", "month")])
def test_an_impossible_year_is_in_no_period_of_a_chart(written, signal_reports, flags):
    signal_reports[1][5], signal_reports[2][5] = "2204-03-10", "1024-03-10"
    book = written(*CODED, *flags)
    periods = pd.read_excel("signals.xlsx", "Over time", header=1).period
    assert {period[:4] for period in periods} == {"2024"}
    assert "Not shown: 2 reports with no date of receipt." in words_of(book["Charts"])
