"""Where the parts of a saved screen end must never show."""

import json
import pickle
import shutil
from pathlib import Path

import pandas as pd
import pytest

import screening
from screening import pipeline
from screening.example.files import write_example
from screening.read import limits
from screening.review import serving

SAMPLES = Path(__file__).parents[2] / "sample_reports"
TABLES = ("ranking", "breakdown", "criteria", "findings", "set_aside", "columns_used")
DATA = "VAERS_ID,ORDER,AGE_YRS,SEX,VAX_DATE,SYMPTOM_TEXT\n"
SYMPTOMS = "VAERS_ID,SYMPTOM1,SYMPTOM2,SYMPTOM3,SYMPTOM4,SYMPTOM5\n"
SENDERS = "id,worldwide_id,sex,text\n"


def assert_same(one, other):
    for table in TABLES:
        pd.testing.assert_frame_equal(getattr(one, table), getattr(other, table), check_exact=True, obj=table)
    assert [each for each in one.notices if "Saved" not in each] == [
        each for each in other.notices if "Saved" not in each
    ]


def manifest_of(name):
    return json.loads(Path(name, "manifest.json").read_text())


@pytest.fixture
def tangled(write):
    """Made-up rows that belong together, as far apart as they can be, with something for every notice of merging."""
    e2b = (SAMPLES / "formats/e2b_r2.xml").read_text()
    nullified = e2b.replace(
        "1</safetyreportversion>", "2</safetyreportversion><casenullification>1</casenullification>"
    )
    return [
        write("first/e2b.xml", e2b),
        write("first/DATA.csv", DATA + "01,1,30,F,03/01/2021,Hives all over.\n02,1,9,M,soon,Fever.\n,1,,,,No id.\n"),
        write("first/senders.csv", SENDERS + "S1,GB-ACME-17,F,Wheezing.\nS2,pending,F,Rash.\nT,,,Chest pain.\n"),
        SAMPLES / "formats/faers",
        SAMPLES / "heart.csv",
        write(
            "last/SYMPTOMS.csv", SYMPTOMS + "1,Urticaria,10002198,,,\n77,Syncope,,,,\n78,Syncope,,,,\n3,10047924,,,,\n"
        ),
        write("last/DATA.csv", DATA + "1,2,70,M,,Then stridor.\n02,2,40,M,,Better.\n03,1,,,,\n"),
        write("last/senders.csv", SENDERS + "S3,gb-acme-17,F,Hives.\nS4,pending,F,Cough.\nT,,,Sore arm.\n"),
        write("last/e2b.xml", nullified),
    ]


@pytest.fixture
def read(monkeypatch):
    """How many reports had their text read for findings in this process, call by call."""
    sizes, examine = [], pipeline.examine
    monkeypatch.setattr(pipeline, "examine", lambda own, *rest: sizes.append(len(own)) or examine(own, *rest))
    return sizes


def test_rows_that_belong_together_are_merged_across_the_whole_input(tangled, in_parts, monkeypatch):
    whole = screening.screen(tangled, ["anaphylaxis", "myocarditis"], save="whole.aefi")
    monkeypatch.setattr(limits, "BLOCK", 50)
    with in_parts(2):
        parted = screening.screen(tangled, ["anaphylaxis", "myocarditis"], save="parts.aefi", jobs=1)
        assert_same(parted, whole)
        assert_same(screening.screen("parts.aefi", ["anaphylaxis", "myocarditis"]), whole)
    said = " ".join(whole.notices)
    for words in ("No report matches 2 ids", "In 2 cases, merged rows disagree", "S1 = S3", "share an id", "2 MedDRA"):
        assert words in said
    assert (manifest_of("whole.aefi")["format"], manifest_of("parts.aefi")["format"]) == (1, 2)
    assert 0 in [part["cases"] for part in manifest_of("parts.aefi")["parts"]]  # that of the nullified case


def test_other_programs_read_its_tables_as_they_read_a_whole_ones(tangled, in_parts, write):
    own = write("own.txt", "hives\nchest pain\nfever\n")
    screening.screen(tangled, own, save="whole.aefi")
    with in_parts(6):
        screening.screen(tangled, own, save="parts.aefi", jobs=1)
    assert len(manifest_of("parts.aefi")["parts"]) > 3
    for name in ("reports", "doses", "reactions", "findings", "levels", "onsets", "times"):
        whole, parted = (pd.read_parquet(f"{each}.aefi/{name}.parquet") for each in ("whole", "parts"))
        if name == "levels":
            whole, parted = (each.sort_values(["definition", "report"], ignore_index=True) for each in (whole, parted))
        pd.testing.assert_frame_equal(parted, whole, check_exact=True, obj=name)
    for key in ("inputs", "account", "definitions", "terms"):
        assert manifest_of("parts.aefi")[key] == manifest_of("whole.aefi")[key]


def test_it_is_added_to_without_reading_its_text_again(tangled, in_parts, read):
    whole = screening.screen(tangled, "anaphylaxis")
    screening.screen(tangled[:3], "gbs", save="s.aefi")
    with in_parts(6):
        screening.screen(["s.aefi", *tangled[3:5]], "gbs", save="s.aefi", jobs=1)
        assert_same(screening.screen(["s.aefi", *tangled[5:]], "anaphylaxis"), whole)
        read.clear()
        assert_same(screening.screen(["s.aefi", *tangled[5:]], "anaphylaxis", save="s.aefi", jobs=1), whole)
    assert sum(read) == 6  # 01, 02, S1, 03, S4 and the second T
    assert_same(screening.screen("s.aefi", "anaphylaxis", save="s.aefi"), whole)
    assert manifest_of("s.aefi")["format"] == 1 and Path("s.aefi/reports.parquet").is_file()


def test_a_stale_one_is_read_again(tangled, in_parts, read):
    whole = screening.screen(tangled, "anaphylaxis")
    with in_parts(10):
        screening.screen(tangled, "gbs", save="s.aefi", jobs=1)
        Path("s.aefi/manifest.json").write_text(json.dumps(manifest_of("s.aefi") | {"fingerprint": "another"}))
        for save in (None, "s.aefi"):
            read.clear()
            again = screening.screen("s.aefi", "anaphylaxis", save=save, jobs=1)
            assert sum(read) == len(whole.ranking)
            assert sum("its stored text was read again" in notice for notice in again.notices) == 1
            pd.testing.assert_frame_equal(again.findings, whole.findings)


def test_a_result_outlives_it(samples, folder, in_parts):
    with in_parts(30):
        fresh = screening.screen(samples, "anaphylaxis", save="s.aefi", jobs=1)
        result = screening.screen("s.aefi", "anaphylaxis")
        shutil.rmtree(folder / "s.aefi")
        assert_same(pickle.loads(pickle.dumps(result)), fresh)


def test_so_does_an_open_review(samples, folder, in_parts, aefi, monkeypatch):
    served = []
    monkeypatch.setattr(serving, "serve", lambda run, *rest, **named: served.append(run))
    with in_parts(30):
        fresh = screening.screen(samples, "anaphylaxis", save="s.aefi", jobs=1)
        assert aefi("review", "s.aefi", "-d", "anaphylaxis", "--store", "d.db", "--reviewer", "me").status == 0
        shutil.rmtree(folder / "s.aefi")
        assert list(served[0].batch.reports) == list(fresh._screened.batch.reports)


def test_coded_terms_give_the_same_signals(folder, in_parts):
    vaccines, terms = ["A", "B", "A", "C", "B"] * 8, ["Syncope", "Rash; Syncope", "", "Fever"] * 10
    frame = pd.DataFrame({"id": range(40), "text": "Unwell.", "vaccine": vaccines, "coded_terms": terms})
    with in_parts(15):
        screening.screen(frame, "gbs", save="s.aefi", jobs=1)
        parted, whole = (screening.signals(each, events="coded") for each in ("s.aefi", frame))
        pd.testing.assert_frame_equal(parted.reports("A", "Syncope"), whole.reports("A", "Syncope"))
    pd.testing.assert_frame_equal(parted.pairs, whole.pairs, check_exact=True)


@pytest.fixture(scope="module")
def investigation(tmp_path_factory, in_parts):
    """The made-up reports of `aefi example`, saved whole and in parts."""
    folder = tmp_path_factory.mktemp("investigation") / "demo"
    write_example(folder)
    screening.screen(folder / "reports.csv", "gbs", save=folder / "whole_all.aefi")
    with in_parts(700):
        screening.screen(folder / "reports.csv", "gbs", save=folder / "parts_all.aefi", jobs=2)
    return folder


@pytest.mark.parametrize(
    "command",
    [
        "screen --top 5",
        "screen -d myocarditis -d gbs --rank triage --top 20 -o out.csv --breakdown two.csv --criteria three.csv",
        "screen -d myocarditis --vaccine Alderix --sex M --weights batch -o out.csv",
        "screen -d anaphylaxis --evidence narrative --risk-window 0 2 --min-age 18 -o out.csv",
        "screen -d myocarditis --store {0}/decisions.db --duplicates --min-score 0.2 -o out.csv",
        "series -d myocarditis --vaccine Alderix --doses {0}/doses.csv --rates two.csv -o out.csv",
        "series -d myocarditis --cases coded --store {0}/decisions.db",
        "signals --store {0}/decisions.db -o out.csv",
        "signals -d myocarditis --by lot --in-window --min-age 12 -o out.csv",
        "signals -d gbs --by manufacturer --strata none --facts-from-text -o out.csv",
        "follow-up -d myocarditis --top 3",
        "explain -d myocarditis --id EX2618",
        "extract -d gbs",
        "reports",
    ],
)
def test_a_command_gives_the_same_from_parts(investigation, in_parts, aefi, folder, command):
    if not (investigation / "decisions.db").exists():
        store, added = investigation / "decisions.db", investigation / "decisions.csv"
        assert aefi("decisions", store, "--add", added, "--reviewer", "me").status == 0
    name, *flags = command.format(investigation).split()
    given = []
    for saved in ("whole_all.aefi", "parts_all.aefi"):
        with in_parts(1000):
            done = aefi(name, investigation / saved, *flags)
        given.append((done, {path.name: path.read_bytes() for path in folder.iterdir()}))
        assert done.status == 0 and (done.out or given[-1][1])
    assert given[1] == given[0]


def test_two_are_compared_whatever_their_parts(investigation, aefi):
    screening.screen([investigation / "parts_all.aefi", investigation / "next_week.csv"], "gbs", save="next.aefi")
    whole, parted = (aefi("compare", investigation / f"{each}_all.aefi", "next.aefi") for each in ("whole", "parts"))
    assert "new report" in whole.out and parted == whole
