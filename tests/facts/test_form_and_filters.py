"""The narrative beside the form, in the line list and in the filters. The reports are made up."""

import shutil

import pandas as pd
import pytest

import screening
from screening.definitions import fingerprint
from screening.definitions.datafile import CASEDEFS

STORY = "A 16 year old boy had chest pain after the second dose of Pfizer. He was admitted."
ROWS = [
    ["id", "age", "sex", "vaccine", "dose", "hospitalised", "text"],
    ["silent", "", "", "", "", "", STORY],
    ["contrary", "40", "F", "MMR", "1", "no", STORY.replace("Pfizer", "Comirnaty")],
    ["agreed", "17", "M", "Comirnaty", "2", "yes", STORY],
    ["bare", "", "", "", "", "", "Chest pain."],
]


@pytest.fixture
def listed(aefi, write):
    def listed(rows, *flags):
        done = aefi("series", write("r.csv", rows), "-d", "myocarditis", "--cases", "all", *flags, "-o", "out.csv")
        return pd.read_csv("out.csv", dtype=str, keep_default_na=False, index_col="report_id"), done.err

    return listed


def test_the_narrative_fills_silence_the_form_wins_and_a_conflict_is_flagged(listed):
    table, notices = listed(ROWS)
    shown = ["age", "sex", "dose", "hospitalised"]
    silent, contrary = table.loc["silent"], table.loc["contrary"]
    assert [*silent[shown], silent.manufacturer] == ["16", "M", "2", "yes", "PFIZER\\BIONTECH"]
    assert set(silent.from_text.split("; ")) == {*shown, "vaccine", "vaccine_type", "manufacturer"}
    assert all(silent[f"{name}_quote"] and silent[f"{name}_quote"] in STORY for name in [*shown, "vaccine"])
    assert [*contrary[shown], contrary.vaccine, contrary.from_text] == ["40", "F", "1", "no", "MMR", ""]
    assert {each.partition(":")[0] for each in contrary.conflicts.split(" | ")} == {*shown, "vaccine"}
    assert 'age: form: 40; text: "16 year old"' in contrary.conflicts
    assert table.conflicts[["silent", "agreed", "bare"]].tolist() == ["", "", ""]
    assert "1 case whose narrative contradicts the form" in notices


def test_an_unticked_box_is_no_unless_the_narrative_says_yes_and_no_box_is_unknown(listed):
    table, _ = listed([["id", "died", "text"], ["a", "", "Rash."], ["b", "", "She died."], ["c", "N", "She died."]])
    assert table.died.to_dict() == {"a": "no", "b": "yes", "c": "no"}
    assert set(table.hospitalised) == {""}


def test_the_laboratory_field_is_read_too(listed):
    table, _ = listed([["id", "text", "lab"], ["a", "Chest pain.", "Troponin high after 2nd dose of Moderna."]])
    assert table.loc["a", ["dose", "manufacturer"]].tolist() == ["2", "MODERNA"]


def test_filters_leave_the_narrative_alone_unless_asked(listed):
    table, notices = listed(ROWS, "--sex", "M")
    assert list(table.index) == ["agreed"]
    assert "--facts-from-text looks in their narratives." in notices


@pytest.mark.parametrize(
    "flags", ["--sex M", "--max-age 17", "--dose 2", "--serious", "--manufacturer pfizer", "--vaccine COVID19"]
)
def test_filters_use_the_narrative_when_asked(listed, flags):
    table, notices = listed(ROWS, *flags.split(), "--facts-from-text")
    assert set(table.index) == {"agreed", "silent"}
    assert "passed the filters thanks to facts from the narrative." in notices
    assert "age" in table.from_text["silent"]


def test_other_commands_and_python_filter_alike_and_leave_the_form_as_it_was(aefi, write):
    path = write("r.csv", ROWS)
    done = aefi("reports", path, "--sex", "M", "--facts-from-text", "-o", "out.csv")
    assert "1 case passed the filters thanks to facts from the narrative." in done.err
    assert pd.read_csv("out.csv", index_col="report_id").sex.fillna("").to_dict() == {"silent": "", "agreed": "M"}
    run = screening.screen(path, "myocarditis", sex="M", facts_from_text=True)
    assert set(run.ranking.report_id) == {"silent", "agreed"}


def test_a_saved_screen_gives_the_same_facts(aefi, listed):
    direct, _ = listed(ROWS, "--sex", "M", "--facts-from-text")
    aefi("screen", "r.csv", "-d", "myocarditis", "--save", "saved.aefi")
    flags = ["-d", "myocarditis", "--cases", "all", "--sex", "M", "--facts-from-text"]
    aefi("series", "saved.aefi", *flags, "-o", "again.csv")
    assert pd.read_csv("again.csv", dtype=str, keep_default_na=False, index_col="report_id").equals(direct)


def test_a_change_to_these_rules_leaves_saved_findings_good(tmp_path, monkeypatch):
    before = fingerprint.fingerprint()
    copy = shutil.copytree(CASEDEFS, tmp_path / "casedefs")
    monkeypatch.setattr(fingerprint, "CASEDEFS", copy)
    (copy / "facts" / "age.yaml").write_text("changed")
    assert fingerprint.fingerprint.__wrapped__() == before
    (copy / "gbs.yaml").write_text("changed")
    assert fingerprint.fingerprint.__wrapped__() != before
