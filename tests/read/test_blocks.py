"""A file is read a block at a time, and where the blocks end must never show."""

import gzip
import io
import json
import sys
import zipfile
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screening import InputError
from screening.pipeline import read_batch
from screening.read import limits
from screening.read.files import json_records
from screening.read.files.choice import read_tables
from screening.read.files.csv_rows import parse_rows
from screening.read.files.sources import Source
from screening.read.files.table import from_rows
from screening.reports import columnar, shelf, spool
from screening.reports.columnar import Reports
from screening.reports.report import Report
from screening.settings import Settings

SAMPLES = sorted((Path(__file__).parents[2] / "sample_reports/formats").iterdir())


def read(*inputs, block=None, jobs=1):
    """All that a user can see of the reading."""
    with pytest.MonkeyPatch.context() as patch:
        if block:
            patch.setattr(limits, "BLOCK", block)
            patch.setattr(limits, "BLOCK_ROWS", 1)
            patch.setattr(columnar, "CHUNK", 2)
            patch.setattr(json_records, "MARGIN", 600)
            patch.setattr(spool, "IN_MEMORY", 1)
            patch.setattr(shelf, "IN_MEMORY", 0)
            patch.setattr(limits, "STRETCH", 1)
        try:
            batch = read_batch(inputs, Settings(jobs=jobs))
        except InputError as error:
            return str(error)
        return list(batch.reports), batch.account


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("jobs", [1, 2])
def test_every_format_reads_the_same_in_small_blocks(path, jobs):
    whole = read(path)
    assert len(whole[0]) == 2
    assert read(path, block=50, jobs=jobs) == whole


def test_any_row_shows_how_a_table_writes_ids_and_dates_and_faults_are_counted_once(write):
    rows = ["1.0,Hives.,03/04/2021,old", "2.0,Rash.,05/06/2021,9", "3.5,Cough.,25/12/2021,young"]
    path = write("r.csv", "\n".join(["id,text,vaccination_date,age", *rows]))
    reports, account = read(path, block=10)
    assert (reports[0].id, reports[0].vaccination_date) == ("1.0", date(2021, 4, 3))
    assert [notice.partition(": ")[2] for notice in account.notices] == [
        "2 cells of column 'age' could not be read, such as 'old' on line 2. Taken as unknown."
    ]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(["1", "é", ",", '"', '""', ',"', '"\n', "\n", "\r\n", "\r"])), st.integers(1, 12))
def test_any_text_gives_the_rows_that_reading_it_whole_and_row_by_row_gives(pieces, block):
    body = "".join(pieces) + "\n"
    parsed = parse_rows(body, ",", False, before=1)
    expected = from_rows("r", ["id", "text"], parsed.rows)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "BLOCK", block)
        source = Source("r", lambda: io.BytesIO(f"id,text\n{body}".encode()))
        table = read_tables(source, lambda cells: list(cells) == ["id", "text"])[0]

    def filled(table):
        return [
            row for row in zip(table.lines, *(each.to_pylist() for each in table.columns), strict=True) if any(row[1:])
        ]

    assert filled(table) == filled(expected)
    assert sorted(table.broken) == sorted(expected.broken + parsed.broken)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("block", [1, 3, 7])
def test_a_character_may_lie_across_two_blocks(write, encoding, block):
    path = write("r.csv", "id,text\r\n1,Barré’s\r\n2,Ünal\r\n".encode(encoding))
    assert [report.narrative for report in read(path, block=block)[0]] == ["Barré’s", "Ünal"]


@pytest.mark.parametrize("listed", [False, True])
@given(broken=st.integers(1, 29), cut=st.integers(1, 30), block=st.integers(1, 900))
def test_a_broken_json_record_is_set_aside_in_any_block(tmp_path_factory, listed, broken, cut, block):
    records = [json.dumps({"id": number, "text": "Hives 😀 " * (number % 7) ** 3, "n": 1.5}) for number in range(30)]
    records[broken] = records[broken][:cut].removesuffix("}")
    path = tmp_path_factory.getbasetemp() / "r.json"
    path.write_text("[\n{}\n]".format(",\n".join(records)) if listed else "\n".join(records))
    kept, account = read(path, block=block)
    assert [report.id for report in kept] == [str(number) for number in range(30) if number != broken]
    assert [row.line for row in account.set_aside] == [broken + 1 + listed]


def test_the_last_row_settles_the_first_ones_dates_and_is_merged_with_it(write):
    rows = ["1,Hives.,03/04/2021,1", *(f"{n},Fine,,1" for n in range(2, 40)), "40,x,31/01/2021,1", "1,Wheeze.,,2"]
    kept, account = read(write("r.csv", "\n".join(["id,text,onset_date,version", *rows])), block=20)
    assert (kept[0].narrative, kept[0].onset_date) == ("Hives.\n\nWheeze.", date(2021, 4, 3))
    assert account.summary == "41 rows read = 40 cases + 1 merged + 0 set aside."


def test_records_far_behind_the_end_of_a_json_list_are_announced(write):
    path = write("r.json", '[{"id": 1, "text": "a"}\n]' + "\n" * 70_000 + '{"id": 2, "text": "b"}')
    assert [row[1::2] for row in read(path)[1].set_aside] == [
        (2, "text follows the end of the list, and was not read.")
    ]


def test_a_key_in_the_last_json_record_is_a_column(write):
    path = write("r.jsonl", '{"id": 1, "text": "a"}\n{"id": 2, "text": "b", "age": 4}')
    assert [report.age for report in read(path, block=5)[0]] == [None, 4]


def test_parquet_and_frames_number_their_rows_across_blocks(folder):
    frame = pd.DataFrame({"id": ["1", "2", "", "4"], "text": list("abcd")})
    frame.to_parquet("r.parquet", row_group_size=3)
    for given_as in (frame, "r.parquet"):
        kept, account = read(given_as, block=1)
        assert ("".join(report.narrative for report in kept), account.set_aside[0].line) == ("abd", 3)


def test_an_archive_within_an_archive_can_come_through_a_pipe(samples, monkeypatch):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("r.csv.gz", gzip.compress(samples.read_bytes()))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(packed.getvalue())))
    assert read("-", block=1000)[0] == read(samples)[0]


@given(st.lists(st.tuples(st.text(max_size=4), st.text(max_size=2)), min_size=1), st.data())
def test_stored_reports_come_back_whole_in_any_order(texts, data):
    plain = [Report(str(number), *pair, coded=("Rash",)) for number, pair in enumerate(texts)]
    stored, places = Reports.of(plain, spool.Spool()), data.draw(st.lists(st.integers(0, len(texts) - 1)))
    assert list(stored[np.array(places, int)]) == [stored[at] for at in places] == [plain[at] for at in places]


def test_half_a_character_in_an_id_or_a_text_is_replaced():
    stored = Reports.of([Report("caf\udce9", "Hives \ud83d")], spool.Spool())
    assert (stored.ids.to_pylist(), stored[0].narrative) == (["caf?"], "Hives ?")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_unicode_reaches_the_workbook(aefi, write):
    write("notes/caf\udce9.txt", "Hives.")
    aefi("screen", "notes", "-d", "anaphylaxis", "-o", "o.xlsx")
    assert list(pd.read_excel("o.xlsx", "Ranking").report_id) == ["caf\\xe9"]


def test_a_stray_nul_past_the_start_does_not_make_a_file_binary(write):
    assert len(read(write("r.csv", f"id,text\n1,{'é' * 100}\n2,a\0b\n"))[0]) == 2


def test_long_narratives_make_smaller_chunks(monkeypatch):
    monkeypatch.setattr(columnar, "CHUNK_BYTES", 10)
    stored = Reports.of([Report("1", "x" * size) for size in (50, 4, 4, 4, 0, 0)], spool.Spool())
    assert list(map(len, stored.chunks())) == [1, 3, 2]
