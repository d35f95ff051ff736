import csv
import io
from datetime import date
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from screening import InputError
from screening.pipeline import read_batch
from screening.read.files.choice import read_tables
from screening.read.files.sources import Source
from screening.settings import Settings


def read(*inputs, **settings):
    batch = read_batch(inputs, Settings(**settings))
    return list(batch.reports), batch.account.notices


def test_a_workbook_reads_like_its_csv(samples, folder):
    book = openpyxl.Workbook()
    book.active["A1"] = "Cover sheet"
    sheet = book.create_sheet("Reports")
    for row in csv.reader(samples.open(encoding="utf-8")):
        sheet.append(row)
    book.save(folder / "reports.xlsx")
    assert read(folder / "reports.xlsx") == read(samples)


def test_a_sheet_that_cannot_be_read_is_announced(folder):
    with pd.ExcelWriter(folder / "r.xlsx") as book:
        for sheet, column in (("Jan", "narrative"), ("Feb", "Story")):
            pd.DataFrame({"report_id": [sheet], column: ["x"]}).to_excel(book, sheet_name=sheet, index=False)
    assert "sheet 'Feb' was not read" in read(folder / "r.xlsx")[1][0]


def test_a_data_frame_reads_like_its_csv(samples):
    assert read(pd.read_csv(samples)) == read(samples)


def test_ids_and_fillers_stay_text(write):
    reports, _ = read(write("r.csv", "Report ID,Narrative\n007,NA\n1e5,None\n"))
    assert [(report.id, report.narrative) for report in reports] == [("007", "NA"), ("1e5", "None")]


def test_other_columns_can_be_named(write):
    reports, _ = read(write("r.csv", "Case,Story,narrative\n1,Hives,x\n"), id_column="case", text_column="Story")
    assert reports[0].narrative == "Hives"


def test_an_age_that_cannot_be_read_is_announced(write):
    reports, notices = read(write("r.csv", "id,text,age\n1,x,6 months\n2,x,elderly\n"))
    assert [report.age for report in reports] == [0.5, None]
    assert "'elderly' on line 3" in notices[0]


@given(st.lists(st.tuples(st.text("ab", min_size=1), st.text('a ,"\n;é')), max_size=6), st.sampled_from(["\n", "\r\n"]))
def test_any_well_formed_csv_gives_its_cells_and_lines(rows, ending):
    text = io.StringIO()
    csv.writer(text, lineterminator=ending).writerows([("id", "text"), *rows])
    table = read_tables(
        Source("r.csv", lambda: io.BytesIO(text.getvalue().encode())), lambda cells: list(cells) == ["id", "text"]
    )[0]
    assert list(zip(*(column.to_pylist() for column in table.columns), strict=True)) == rows
    assert list(table.lines) == [2 + n + sum(row[1].count("\n") for row in rows[:n]) for n in range(len(rows))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("id,text\n", "there are no reports"),
        ("report_id,narative\n1,x\n", "no text column called 'narrative' .* Did you mean 'narative'.*--text-column"),
        ("narrative\nx\n", "no id column"),
        ("id,text,ID\n1,a,2\n", "two columns are called"),
        (b"\x89PNG\0\0\0\1", "not text"),
        (b"\xd0\xcf\x11\xe0....", "the workbook is damaged"),
    ],
)
def test_an_unusable_file_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        read(write("r.csv", content))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('2,"open', "a quotation mark is not closed"),
        ("2,hives, wheeze", "3 cells under 2 headings"),
        ("Total,", "a row of totals"),
        (",hives", "the row has no id"),
        ("and then hives", "the row ends before its text cell"),
        pytest.param("2," + "x" * 1_000_001, "longer than the limit", id="long"),
        pytest.param("2," + "x" * 2_000_001 + "\n4,,", "longer than the limit", id="longer"),
    ],
)
def test_a_broken_row_is_set_aside_and_the_rest_are_read(write, row, cause):
    path = write("r.csv", f'id,text\n1,a\n{row}\n3,"b, c"\n')
    batch = read_batch([path], Settings())
    assert {"a", "b, c"} <= {report.narrative for report in batch.reports}
    assert [(each.file, each.line, cause in each.cause) for each in batch.account.set_aside] == [(str(path), 3, True)]
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        read(path, strict=True)


CLEAN = "id,text,age,onset_date\n7,Très mal,0.5,2021-03-14\n8,Fine,30,2021-03-02\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        "\ufeff\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("0.5", "5.0E-01"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("0.5", "0,5"),
        "Weekly list, March\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN.replace("id,text,age,onset_date", " ID ,Text, AGE,Onset Date"),
        CLEAN.replace("7,", "7.0,").replace("8,", "8.0,"),
        CLEAN.replace("7,", '="7",'),
        CLEAN.replace("8,", "id,text,age,onset_date\n8,"),
        *(
            CLEAN.replace("2021-03-14", first).replace("2021-03-02", second)
            for first, second in [
                ("14/03/2021", "02/03/2021"),
                ("3/14/21", "3/2/21 0:00"),
                ("14.3.2021", "2.3.2021"),
                ("14-Mar-21", "02MAR2021"),
                ('"March 14, 2021"', "Tuesday 2nd March 2021"),
                ("44269", "44257.5"),
                ("20210314", "2021/03/02T10:00:00Z"),
            ]
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, saved):
    assert read(write("saved.csv", saved)) == read(write("clean.csv", CLEAN))


def test_quotes_inside_unquoted_text_are_kept(write):
    assert read(write("r.tsv", 'id\ttext\n1\t"Stuffy" nose\n2\t4" lump\n'))[0][0].narrative == '"Stuffy" nose'


def test_ambiguous_dates_are_not_guessed(write):
    path = write("r.csv", "id,text,onset_date\n1,x,03/04/2021\n")
    (report,), (notice,) = read(path)
    assert report.onset_date is None
    assert "day and month are ambiguous" in notice
    assert read(path, dates="day-first")[0][0].onset_date == date(2021, 4, 3)


def test_columns_can_be_mapped_by_a_saved_file_or_by_flag(aefi):
    clinic, mapping = (Path(__file__).with_name(name) for name in ("clinic.csv", "clinic_mapping.yaml"))
    (first, second), notices = read(clinic, mapping=mapping)
    assert (first.id, first.sex, first.vaccines, first.onset_date) == (
        "CLINIC-1",
        "F",
        ("Examplevax",),
        date(2021, 4, 3),
    )
    assert (second.age, second.onset_days, notices) == (0.5, 1, [])
    done = aefi("reports", clinic, "--column", "id=Ref", "--column", "text=What happened", "--column", "age=Years")
    assert "CLINIC-2,Sore arm for a day.,,,0.5" in done.out


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"age": "Yeras"}, "no age column called 'Yeras'.*Did you mean 'Years'"),
        ({"agee": "Years"}, "Did you mean 'age'"),
    ],
)
def test_a_mistake_in_a_mapping_is_pointed_at(write, columns, message):
    with pytest.raises(InputError, match=message):
        read(write("r.csv", "id,text,Years\n1,x,3\n"), columns=columns)
