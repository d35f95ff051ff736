import re
import zipfile

import docx
import lxml.html
import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from screening.case_series.hiding import hidden_in_block

ALL = ["-o", "brief.docx", "-o", "brief.html", "-o", "series.xlsx", "-o", "list.csv"]
RATES = ["--doses", "doses.csv", "--background", "background.csv"]


@pytest.fixture(autouse=True)
def _denominators(write):
    write("doses.csv", "sex,doses\nF,1000000\nM,1000000\n")
    write("background.csv", "definition,per_100000_years\nanaphylaxis,10\n")


def word_text(path="brief.docx"):
    return " ".join(docx.Document(path).element.xpath("//w:t/text()"))


def page(folder):
    return lxml.html.fromstring((folder / "brief.html").read_text("utf-8"))


def rows_of(folder):
    return [[cell.text_content() for cell in row] for row in page(folder).iter("tr")]


def test_the_brief_has_its_parts_and_no_id_or_narrative(command, folder):
    told = {"narrative": "At the zeppelin museum she had hives all over and wheezing, and got epinephrine."}
    assert command([told, {}, {"sex": "M"}, {"narrative": "Sore arm."}], *ALL, *RATES, "--by", "sex").status == 0
    parts = ["From rows read to cases counted", "Table 1", "Time to onset", "Cases over time", "Age and sex", "Rates"]
    for text in (word_text(), page(folder).text_content()):
        assert all(part in text for part in [*parts, "Method", "What passive reports cannot show"])
        assert "1.5 (0.31–4.4) per million doses" in text
    assert len(docx.Document("brief.docx").inline_shapes) == 3
    with zipfile.ZipFile("brief.docx") as file:
        xml = b"".join(file.read(name) for name in file.namelist() if name.endswith(".xml")).decode()
    for content in (xml, re.sub(r"base64,[^\"]*", "", (folder / "brief.html").read_text("utf-8"))):
        assert not re.search(r"ID000|zeppelin|in\.csv", content)
    book = openpyxl.load_workbook("series.xlsx")
    assert {"Line list", "Table 1", "Flow", "Onset", "Over time", "Age and sex", "Rates", "Run"} <= set(book.sheetnames)
    assert [row[0].value for row in book["Line list"]] == ["report_id", "ID0000", "ID0001", "ID0002"]


@pytest.mark.parametrize(
    ("rows", "words"), [([{"narrative": "Sore arm."}], "No case was counted"), ([{"age": ""}], "1 case counted")]
)
def test_no_case_or_one(command, folder, rows, words):
    assert command(rows, *ALL, *RATES, "--by", "dose").status == 0
    assert words in word_text()
    texts = [
        word_text(),
        page(folder).body.text_content(),
        (folder / "list.csv").read_text(),
        command(rows, *RATES).out,
    ]
    assert not re.search(r"\b(nan|NaN|inf|NaT)\b|<NA>", " ".join(texts))


def test_users_text_stays_text(command, folder):
    name = "=1+1 <b>x</b> {{7*7}} $\\frac$"
    assert command([{"vaccine": name}], *ALL, "--by", "vaccine").status == 0
    assert name in word_text()
    assert name in page(folder).text_content()
    book = openpyxl.load_workbook("series.xlsx")
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)


def test_small_counts_are_hidden_and_cannot_be_had_by_subtraction(command, folder):
    done = command([{}] * 9 + [{"sex": "M"}] * 6 + [{"sex": ""}], *ALL, *RATES, "--min-cell", "5")
    rows = rows_of(folder)
    assert rows[rows.index(["Sex"]) + 1 :][:3] == [["Female", "9 (56%)"], ["Male", "*"], ["Unknown", "*"]]
    assert "Nothing is hidden in series.xlsx and list.csv" in done.err


def test_too_few_cases_are_not_described(command):
    command([{}] * 2, "-o", "brief.docx", "--min-cell", "5")
    assert "Fewer than 5 cases" in word_text()
    assert "Table 1" not in word_text()


def test_many_groups_get_a_row_each(command, folder):
    days = [{"vaccination_date": f"20{year}-10-01", "onset_date": f"20{year}-10-01"} for year in range(10, 22)]
    command(days, "-o", "brief.html", "--by", "season")
    assert ["2015–16", "1", "30", "1 (100%)"] in [row[:4] for row in rows_of(folder)]


@given(st.lists(st.lists(st.integers(0, 12), min_size=3, max_size=3), min_size=2, max_size=5), st.integers(2, 6))
def test_no_hidden_count_stands_alone_under_a_shown_sum(cells, least):
    groups = np.array(cells)
    counts = np.c_[groups.sum(axis=1), groups]
    hidden = hidden_in_block(counts, least)
    assert hidden[(counts > 0) & (counts < least)].all()
    assert (hidden.sum(axis=0) != 1).all()
    assert (hidden[~hidden[:, 0]].sum(axis=1) != 1).all()


def test_a_wide_table_turns_its_page(command):
    command([{"state": state} for state in ("AK", "AL", "CA", "CO", "NY", "OH", "TX")], "-o", "b.docx", "--by", "state")
    sections = docx.Document("b.docx").sections
    assert [each.page_width > each.page_height for each in sections] == [False, True, False]
    assert all("does not show" in each.footer.paragraphs[0].text for each in sections)


def test_the_summary_gives_no_rate_that_leaves_many_cases_out(command):
    command([{}, {"sex": ""}], "-o", "brief.docx", *RATES)
    assert "Too many cases fit no row" in word_text()
    assert "Reporting rate:" not in word_text()


def test_blocks_that_would_give_a_hidden_count_back_are_left_out(command, folder):
    command([{}] * 6 + [{"dose": "2"}] * 6, "-o", "brief.html", "--by", "dose", "--min-cell", "5")
    blocks = [row[0] for row in rows_of(folder) if len(row) == 1]
    assert "Sex" in blocks
    assert not [label for label in blocks if label == "Dose" or "risk window" in label]
