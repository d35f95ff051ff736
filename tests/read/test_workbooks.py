"""Workbooks as people lay them out, in each format."""

import io
import struct
import sys
import zipfile
from datetime import date, datetime, time
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from screening import InputError
from screening.pipeline import read_batch
from screening.read import limits
from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"


def read(path, **settings):
    batch = read_batch([path], Settings(jobs=1, **settings))
    return list(batch.reports), batch.account


def texts(path, **settings):
    return {report.id: report.narrative for report in read(path, **settings)[0]}


def told(path):
    return " ".join(read(path)[1].notices)


@pytest.fixture
def book(folder):
    def book(rows, *merged):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        for cells in merged:
            workbook.active.merge_cells(cells)
        workbook.save(folder / "r.xlsx")
        return folder / "r.xlsx"

    return book


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def changed(path, part, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


@pytest.mark.parametrize("name", ["clinic.xls", "clinic.ods"])
@pytest.mark.parametrize("way", ["named", "misnamed", "folder", "zip", "standard input"])
def test_old_and_open_workbooks_are_read_by_their_content(name, way, write, monkeypatch):
    data = (FORMATS / name).read_bytes()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    paths = {"named": FORMATS / name, "misnamed": write("r.csv", data), "folder": write(f"in/{name}", data).parent}
    (first, second), account = read((paths | {"zip": write("r.zip", zipped({name: data}))}).get(way, "-"))
    assert (first.id, first.age, first.received_date, second.id) == ("0007", 34, date(2021, 3, 16), "0008")
    assert first.narrative == "Hives all over ten minutes after the injection.\nShe was wheezing.\nEpinephrine given."
    assert first.vaccines == second.vaccines == ("Examplevax",)
    assert "sheet 'Reports': #REF! in 1 cell, taken as empty: G7." in " ".join(account.notices)
    assert "comments are not screened, and there are some on C7." in " ".join(account.notices)


def test_a_binary_workbook_is_read(write):
    def record(kind, body=b""):
        return bytes([kind] if kind < 128 else [kind % 128 + 128, kind // 128]) + bytes([len(body)]) + body

    def string(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    def cell(column, value):
        if isinstance(value, str):
            return record(6, struct.pack("<II", column, 0) + string(value))
        if isinstance(value, bytes):  # an error
            return record(3, struct.pack("<II", column, 0) + value)
        return record(5, struct.pack("<IId", column, 1, value))

    rows = [["id", "text"], [7, "Hives."], ["", "Wheeze."], [8, b"\x17"]]
    cells = b"".join(
        record(0, struct.pack("<I21x", row)) + b"".join(map(cell, (0, 1), values)) for row, values in enumerate(rows)
    )
    sheet = record(129) + record(148, struct.pack("<4I", 0, 3, 0, 1)) + record(145) + cells + record(146)
    styles = record(615, b"\1\0\0\0") + record(44, struct.pack("<H", 164) + string("000")) + record(617, b"\2\0\0\0")
    parts = {
        "xl/workbook.bin": record(156, bytes(8) + string("r") + string("Cases")) + record(144) + record(157, bytes(26)),
        "xl/_rels/workbook.bin.rels": '<Relationships><Relationship Id="r" Target="worksheets/1.bin"/></Relationships>',
        "xl/worksheets/1.bin": sheet + record(176, struct.pack("<4I", 1, 2, 0, 0)) + record(130),
        "xl/styles.bin": styles + record(47, bytes(16)) + record(47, struct.pack("<2xH12x", 164)),
        "_rels/.rels": '<Relationships><Relationship Id="r1" Target="xl/workbook.bin" Type="http://schemas.'
        'openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
    }
    path = write("in/r.xlsb", zipped(parts)).parent
    assert texts(path) == {"007": "Hives.\nWheeze.", "008": ""}
    assert "sheet 'Cases': #REF! in 1 cell, taken as empty: B4." in told(path)


def test_the_rows_beside_a_merged_id_are_one_report(book):
    rows = [
        ["id", "text", "age", "vaccine", "lot", "coded_terms"],
        ["A", "Hives.", 30, "Onevax", None, "Urticaria"],
        [None, "Wheeze.", 30, "Twovax", "L2", None],
        [None, "Adrenaline.", None, None, None, "Wheezing"],
        ["B", "Sore arm."],
        [None, "Whose?"],
    ]
    (first, second), account = read(book(rows, "A2:A4"))
    assert (first.narrative, first.age, first.coded) == ("Hives.\nWheeze.\nAdrenaline.", 30, ("Urticaria", "Wheezing"))
    assert [(dose.vaccine, dose.lot) for dose in first.doses] == [("Onevax", ""), ("Twovax", "L2")]
    assert (second.narrative, [row.line for row in account.set_aside]) == ("Sore arm.", [6])


def test_a_merged_id_is_found_under_a_heading_that_the_user_names(book):
    path = book([["Story", "Ref"], ["Hives all over.", "A"], ["Then wheeze.", None]], "B2:B3")
    assert texts(path, id_column="Ref", text_column="Story") == {"A": "Hives all over.\nThen wheeze."}


def test_a_merged_narrative_or_vaccine_holds_for_each_report_beside_it(book):
    rows = [["text", "id", "vaccine"], ["Both fainted.", "A", "Onevax"], [None, "B"], ["Rash.", "C"], ["Well.", "D"]]
    reports, _ = read(book(rows, "A2:A3", "C2:C4"))
    assert [report.narrative for report in reports] == ["Both fainted.", "Both fainted.", "Rash.", "Well."]
    assert [report.vaccines for report in reports] == [("Onevax",)] * 3 + [()]


@pytest.mark.parametrize(
    ("rows", "merged", "header"),
    [
        ([["id", "text"]], ["B1:C1"], ["id", "text", "text"]),
        ([["id", "text"], [None, "Day 1", "Day 2"]], ["A1:A2", "B1:C1"], ["id", "text", "text"]),
        ([[None, "text"], ["id", "Day 1", "Day 2"]], ["B1:C1"], ["id", "text", "text"]),
        ([["Cases of 2030"], ["id", "text", "sex"]], ["A1:C1"], ["id", "text", "sex"]),
        ([["Case", None, "Patient"], ["id", "text", "sex"]], ["A1:B1"], ["id", "text", "sex"]),
        ([["id", "Event"], [None, "text", "sex"]], ["A1:A2", "B1:C1"], ["id", "text", "sex"]),
    ],
)
def test_a_merged_heading_names_each_of_its_columns(book, rows, merged, header):
    path = book([*rows, ["A", "one", "two"]], *merged)
    (table,) = read_tables(file_source(path), lambda cells: {"id", "text"} <= set(cells))
    assert (table.header, list(table.lines)) == (header, [len(rows) + 1])
    assert [column.to_pylist() for column in table.columns] == [["A"], ["one"], ["two"]]


@pytest.mark.parametrize("down", [[], ["A1:A2", "F1:F2"]])
def test_headings_under_a_group_heading_are_read(book, down):
    rows = [
        ["ID", "Patient", None, "Vaccine", None, "Narrative"],
        [None, "Age", "Sex", "Name", "Lot"],
        ["A", 30, "F", "Onevax", "L1", "Hives."],
    ]
    (report,), account = read(book(rows, "B1:C1", "D1:E1", *down))
    assert (report.age, report.sex, report.vaccines, report.lots) == (30, "F", ("Onevax",), ("L1",))
    assert (report.narrative, account.set_aside) == ("Hives.", [])


def test_cells_merged_only_to_look_wide_are_one_column(book):
    assert texts(book([["id", None, "text"], ["A", None, "Died"]], "A1:B1", "A2:B2", "C1:D1", "C2:D2")) == {"A": "Died"}


def test_a_second_table_is_read_by_its_own_headings(book):
    rows = [["id", "text"], ["A", "Hives."], [], ["February"], ["Age", "Narrative", "Case ID"], [30, "Rash.", "B"], [4]]
    reports, account = read(book(rows, "A4:C4"))
    assert [(each.id, each.narrative, each.age) for each in reports] == [("A", "Hives.", None), ("B", "Rash.", 30)]
    assert [row.line for row in account.set_aside] == [4, 7]


@pytest.mark.parametrize(
    "rows",
    [
        [["id", "text", None, "text", "id"], ["A", "Hives.", None, "Rash.", "B"]],
        [["id", "text", "id", "text"], ["A", "Hives.", "B", "Rash."]],
        [["id", "text"], ["A", "Hives.", None, "id", "text"], [None, None, None, "B", "Rash."]],
        [
            [],
            [],
            [],
            [],
            [None, None, "id", None, "text"],
            [None, None, "A", None, "Hives."],
            [None, None, "B", None, "Rash."],
        ],
    ],
)
def test_tables_are_found_side_by_side_and_away_from_the_corner(book, rows):
    assert texts(book(rows)) == {"A": "Hives.", "B": "Rash."}


def test_a_table_with_unknown_headings_above_the_one_read_is_announced(book):
    assert "lines 1 to 2 lie above" in told(book([["Ref", "Story"], ["A", "Hives."], ["id", "text"], ["B", "Rash."]]))


def test_errors_and_formulas_with_no_value_are_named_and_never_text(book):
    path = book([["id", "text"], ["A", "#REF!"], ["B", "=Z1&Z2"], ["#N/A", "Hives."]])
    assert texts(path) == {"A": "", "B": ""}
    assert "sheet 'Sheet': #REF! in 1 cell, taken as empty: B2." in told(path)
    assert "a formula with no stored value in 1 cell, taken as empty: B3." in told(path)
    assert "line 4: the id in A4 is #N/A." in told(path)
    with pytest.raises(InputError, match="no stored value in 2 cells"):
        read(book([["=Z1", "=Z2"]]))


def test_cells_of_each_kind_are_read_as_they_are_shown(folder):
    with xlsxwriter.Workbook("r.xlsx", {"date_1904": True}) as workbook:
        sheet, look = workbook.add_worksheet(), lambda shown: workbook.add_format({"num_format": shown})
        sheet.write_row("A1", ["id", "text", "received_date", "died"])
        sheet.write("A2", 7, look("00000"))
        sheet.write_column("A3", [123456789012345, 1.23456789012345e20, "D", "E", "F"])
        sheet.write_rich_string("B2", "Had ", workbook.add_format({"bold": True}), "hives", ".")
        sheet.write_column("B3", ["One\r\ntwo", "One_x000D_\ntwo"])
        sheet.write_formula("B5", "=Z1", None, "Stored.")
        sheet.write_formula("B6", "=Z1")  # stores a 0
        sheet.write_datetime("B7", time(9, 30), look("hh:mm"))
        sheet.write_datetime("C2", datetime(2021, 3, 16, 23, 59), look("d/m/yy hh:mm"))
        sheet.write("D2", True)
        sheet.write_comment("B6", "The story.")
        sheet.set_row(2, options={"hidden": True})
        hidden = workbook.add_worksheet("Old")
        hidden.write_row("A1", ["id", "text"]), hidden.write_row("A2", ["G", "Rash."]), hidden.hide()
    assert texts("r.xlsx") == {
        **{"00007": "Had hives.", "123456789012345": "One\ntwo", "123456789012345000000": "One\ntwo"},
        **{"D": "Stored.", "E": "", "F": "09:30:00", "G": "Rash."},
    }
    reports, account = read("r.xlsx")
    assert (reports[0].received_date, reports[0].serious) == (date(2021, 3, 16), ("died",))
    for words in ("ids may be wrong in A4.", "some on B6.", "taken as empty: B6.", "'Old' is hidden, and was read"):
        assert words in " ".join(account.notices)


def test_labels_are_read_alike_and_an_error_is_no_blank_label(book, write, read_labels):
    reports = write("reports.csv", "id,text\nA,Hives.\nB,Rash.\nC,Fever.")
    path = book([["report_id", "label"], ["A", 1], ["B"], ["C", False]], "B2:B3")
    assert read_labels(path, "gbs", reports) == {"A": True, "B": True, "C": False}
    with pytest.raises(InputError, match=r"line 2: .* not '#REF!'"):
        read_labels(book([["report_id", "label"], ["A", "#REF!"]]), "gbs", reports)


def test_text_under_the_name_of_a_workbook_is_read(write):
    assert texts(write("r.xls", "id\ttext\nA\tHives.\n")) == {"A": "Hives."}


def unreadable():
    old, opened = (FORMATS / "clinic.xls").read_bytes(), FORMATS / "clinic.ods"
    row, first_record = b"<table:table-cell office:value-type", b"\xe1\0\2\0\xb0\4"
    yield "a web page", b"<html><body><table><tr><td>id</td></tr></table></body></html>"
    yield "a web page", b'<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>'
    yield (
        "has a password",
        old.replace("Workbook\0\0\0\0\0\0\0\0".encode("utf-16-le"), "EncryptedPackage".encode("utf-16-le")),
    )
    yield "has a password", old.replace(first_record, b"\x2f" + first_record[1:])
    yield "has a password", changed(opened, "META-INF/manifest.xml", b"/>", b"><manifest:encryption-data/>")
    yield "damaged", old[:3000]
    yield "damaged", changed(opened, "content.xml", b"</table:table>", b"")
    yield "damaged", changed(FORMATS / "vigiflow.xlsx", "xl/worksheets/sheet1.xml", b"</sheetData>", b"")
    yield (
        "too many cells",
        changed(opened, "content.xml", row, row.replace(b" ", b' table:number-columns-repeated="2000000000" ')),
    )
    stray = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    yield "too many cells", changed(FORMATS / "vigiflow.xlsx", "xl/worksheets/sheet1.xml", b"</sheetData>", stray)


@pytest.mark.parametrize(
    ("cause", "content"), list(unreadable()), ids=lambda given: given if isinstance(given, str) else ""
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(write, cause, content):
    with pytest.raises(InputError, match=rf"r\.xls: .*{cause}"):
        read(write("r.xls", content))


def test_a_workbook_whose_reading_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    with pytest.raises(InputError, match="was not read in 0 seconds"):
        read(FORMATS / "clinic.xls")
