"""A saved screen gives what its files would give."""

import hashlib
import json
import pickle
import shutil
import zipfile
from itertools import chain
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import pytest

import screening
from screening import InputError
from screening.saved import screen as saved_screen

ROOT = Path(__file__).parents[2]
FEW = ["myocarditis", "anaphylaxis_2023", "anaphylaxis"]


def test_saved_added_to_week_by_week_and_fresh_are_identical(weeks, assert_same, folder):
    files = list(chain(*weeks))
    fresh = screening.screen(files)
    screening.screen(files, save="once.aefi")
    for number, week in enumerate(weeks):
        added = screening.screen(["weekly.aefi"] * bool(number) + week, save="weekly.aefi")
    for result in (screening.screen("once.aefi"), screening.screen("weekly.aefi"), added):
        assert_same(result, fresh)
        assert result.notices[: len(fresh.notices)] == fresh.notices
    for table in (folder / "once.aefi").glob("*.parquet"):
        pd.testing.assert_frame_equal(pd.read_parquet(table), pd.read_parquet(folder / "weekly.aefi" / table.name))

    levels = fresh.ranking.query("definition == 'anaphylaxis'").set_index("report_id").level
    assert (levels["01"], levels["03"], "XX-MADEUP-R2-1" in levels) == ("1", "4", False)


def test_a_nullified_case_stays_out_when_its_first_version_comes_again(weeks, write):
    screening.screen(weeks[2], "gbs", save="s.aefi")
    assert "XX-MADEUP-R2-1" not in set(screening.screen(["s.aefi", weeks[0][1]], "gbs").ranking.report_id)


@pytest.mark.parametrize(
    "settings",
    [
        {"top": 3, "rank": "triage"},
        {"evidence": "narrative"},
        {"evidence": "coded"},
        {"risk_window": (2, 3)},
        {"serious": True, "weights": "batch"},
        {"vaccine": "flu4", "dose": 1},
        {"duplicates": True, "min_score": 0.2},
    ],
    ids=str,
)
def test_flags_shape_the_outputs_alone(weeks, assert_same, examined, settings):
    files = list(chain(*weeks))
    fresh, whole = screening.screen(files, FEW, **settings), screening.screen(files, "gbs")
    assert_same(screening.screen(files, FEW, save="s.aefi", **settings), fresh)
    examined.clear()
    assert_same(screening.screen("s.aefi", FEW, **settings), fresh)
    assert_same(screening.screen("s.aefi", FEW, save="s.aefi", **settings), fresh)
    assert_same(screening.screen("s.aefi", "gbs"), whole)
    assert examined == []


def test_only_new_and_changed_reports_are_read_again(weeks, examined, write):
    screening.screen(weeks[0], "gbs", save="s.aefi")
    only_history = write("h.csv", "VAERS_ID,ORDER,HISTORY,SYMPTOM_TEXT\n2,2,Asthma,Fever.\n")
    for files, ids in [(weeks[1], ["01", "02", "T", "T"]), ([only_history], [])]:
        examined.clear()
        screening.screen(["s.aefi", *files], "gbs", save="s.aefi")
        assert examined == ids


def test_a_file_given_again_counts_once_and_a_new_file_of_the_same_name_is_added(aefi, write):
    aefi("screen", write("week.csv", "id,text\n1,Hives.\n"), "--save", "s.aefi")
    done = aefi("screen", "s.aefi", "week.csv", "--save", "s.aefi")
    assert done.err.startswith("1 row read = 1 case + 0 merged + 0 set aside.\nThe saved screen already held week.csv")
    aefi("screen", "s.aefi", write("week.csv", "id,text\n2,Cough.\n"), "--save", "s.aefi")
    assert aefi("reports", "s.aefi").err.splitlines()[:2] == ["2 rows read = 2 cases + 0 merged + 0 set aside.", ""]


def test_a_file_given_again_with_other_flags_replaces_its_first_reading(write):
    file = write("r.csv", "id,text,onset_date\n1,Hives.,03/04/2021\n")
    screening.screen(file, "gbs", save="s.aefi")
    screening.screen(["s.aefi", file], "gbs", dates="day-first", save="s.aefi")
    assert "that reading is kept" in screening.screen(["s.aefi", file], "gbs", save="s.aefi").notices[0]
    result = screening.screen("s.aefi", "gbs", dates="month-first")
    assert list(result.ranking.onset_date) == ["2021-04-03"]
    assert result.notices == ["A saved screen holds its reports as they were read, so --dates did nothing."]


def test_two_saved_screens_that_overlap(weeks, assert_same, examined):
    screening.screen(weeks[0], "gbs", save="a.aefi")
    screening.screen([weeks[0][0], *weeks[1]], "gbs", save="b.aefi")
    examined.clear()
    both = screening.screen(["a.aefi", "b.aefi"], FEW)
    assert examined == ["01"]
    assert_same(both, screening.screen(weeks[0] + weeks[1], FEW))


def test_a_stale_finding_is_never_used(weeks, assert_same, examined, monkeypatch):
    fresh = screening.screen(weeks[0], FEW, save="s.aefi")
    monkeypatch.setattr(saved_screen, "fingerprint", lambda: "another")
    examined.clear()
    renewed = screening.screen("s.aefi", FEW)
    assert sorted(examined) == sorted(set(fresh.ranking.report_id))
    assert_same(renewed, fresh)
    assert "s.aefi was made with another version of the vocabulary" in " ".join(renewed.notices)


def test_format_1_opens_without_the_columns_of_time(weeks, assert_same, folder):
    fresh = screening.screen(weeks[0], FEW, save="s.aefi")
    saved = folder / "s.aefi"
    manifest = json.loads((saved / "manifest.json").read_text())
    lacking = {"findings.parquet": ["sentence", "day", "earliest", "latest"], "levels.parquet": ["onset_days"]}
    for name, columns in lacking.items():
        pq.write_table(pq.read_table(saved / name).drop_columns(columns), saved / name)
        manifest["files"][name] = hashlib.sha256((saved / name).read_bytes()).hexdigest()
    (saved / "manifest.json").write_text(json.dumps(manifest | {"fingerprint": "an earlier release's"}))
    assert_same(screening.screen("s.aefi", FEW), fresh)


def test_a_definitions_own_terms_are_read_when_lacking_and_kept_once_saved(weeks, write, assert_same, examined):
    own, other = write("own.txt", "hives\nweezing\nstridor\n"), write("other.txt", "wheezing\nhives\n")
    screening.screen(weeks[0], "gbs", save="s.aefi")
    lacking = screening.screen("s.aefi", [own, other], save="s.aefi")
    assert "s.aefi lacks terms of other, own, so its stored text was read again." in lacking.notices
    screening.screen(["s.aefi", *weeks[1]], "gbs", save="s.aefi")
    for definitions in ([own], [other, "anaphylaxis"], [own, other]):
        fresh = screening.screen(weeks[0] + weeks[1], definitions)
        examined.clear()
        assert_same(screening.screen("s.aefi", definitions), fresh)
        assert examined == []
    write("own.txt", "hives\nsore arm\n")
    assert_same(screening.screen("s.aefi", own), screening.screen(weeks[0] + weeks[1], own))


def test_other_level_logic_on_built_in_terms_needs_no_reading(weeks, write, assert_same, examined):
    own = write("anaphylaxis.yaml", "terms: wheezing, stridor, sneezing\nlevels:\n  1: stridor\n")
    fresh = screening.screen(weeks[0], own)
    screening.screen(weeks[0], "gbs", save="s.aefi")
    examined.clear()
    assert_same(screening.screen("s.aefi", own), fresh)
    assert examined == []


def test_names_from_meddra_are_remembered(write):
    write("meddra/pt.asc", "19999901$Anaphylactic shock$\n"), write("meddra/llt.asc", "")
    screening.screen(write("r.csv", "id,coded\n1,19999901\n"), "gbs", save="s.aefi")
    assert screening.screen("s.aefi", "anaphylaxis").ranking.level[0] == ""
    screening.screen("s.aefi", "gbs", meddra="meddra", save="s.aefi")
    added = screening.screen(["s.aefi", write("more.csv", "id,coded\n2,Cough\n")], "anaphylaxis")
    assert added.ranking.set_index("report_id").level["1"] == "4"


LABELS = ["--labels", ROOT / "docs/sample_labels.csv", "-d", "anaphylaxis"]


@pytest.mark.parametrize(
    "command",
    [
        ["screen"],
        ["extract", "-d", "gbs", "-d", "anaphylaxis"],
        ["weights"],
        ["reports"],
        ["duplicates"],
        ["explain", "--id", "A06"],
        ["query", "--run", "hives AND level:1", "-d", "anaphylaxis"],
        ["evaluate", *LABELS, "--ranker", "triage", "--ranker", "svm", "--folds", 2],
    ],
    ids=lambda command: command[0],
)
def test_every_command_takes_it(aefi, samples, command):
    aefi("screen", samples, "--save", "s.aefi")
    fresh, saved = (aefi(command[0], source, *command[1:]) for source in (samples, "s.aefi"))
    assert (saved.status, bool(saved.out), saved) == (0, True, fresh)


def test_the_same_model_is_trained_and_the_same_workbook_written(aefi, samples, folder):
    aefi("screen", samples, "--save", "s.aefi")
    for name, source in (("fresh", samples), ("saved", "s.aefi")):
        aefi("train", source, *LABELS, "-o", f"{name}.model")
        aefi("screen", source, "-o", f"{name}.xlsx")
    assert (folder / "saved.model").read_bytes() == (folder / "fresh.model").read_bytes()
    fresh, saved = (pd.read_excel(f"{name}.xlsx", None) for name in ("fresh", "saved"))
    for sheet in fresh.keys() - {"Run"}:
        pd.testing.assert_frame_equal(saved[sheet], fresh[sheet])


def test_a_result_outlives_its_saved_screen(samples, folder):
    fresh = screening.screen(samples, "anaphylaxis", save="s.aefi")
    result = screening.screen("s.aefi", "anaphylaxis")
    shutil.rmtree(folder / "s.aefi")
    pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(result)).criteria, fresh.criteria)


def test_other_programs_can_read_it(weeks, folder):
    screening.screen(weeks[0], "gbs", save="s.aefi")
    reports, doses, levels = (pd.read_parquet(f"s.aefi/{name}.parquet") for name in ("reports", "doses", "levels"))
    assert reports.set_index("report_id").history["01"] == "Asthma"
    assert doses.set_index("report_id").manufacturer["01"] == "ACME"
    assert levels.set_index(["report_id", "definition"]).level["A01", "anaphylaxis"] == 1
    assert "full text" in json.loads((folder / "s.aefi/manifest.json").read_text())["warning"]


def test_its_tables_are_never_taken_for_line_lists(aefi, write, folder):
    aefi("screen", write("data/r.csv", "id,text\n1,Hives.\n").parent, "--save", "data/s.aefi")
    assert aefi("reports", "data").err.startswith(
        "1 row read = 1 case + 0 merged + 0 set aside.\ndata: passed over s.aefi"
    )
    with zipfile.ZipFile("s.zip", "w") as archive:
        archive.write("data/s.aefi/reports.parquet")
    assert "holds only s.aefi" in aefi("reports", "s.zip").err
    (folder / "data/s.aefi").rename("renamed")
    assert aefi("reports", "renamed").err.startswith("1 row read = 1 case")


def edited(**changes):
    return lambda data: json.dumps(json.loads(data) | changes).encode()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("manifest.json", edited(format=3, inputs=None), "format 3 is not known to this aefi, .* Upgrade aefi"),
        ("manifest.json", edited(terms=[1]), "damaged: manifest.json cannot be understood"),
        ("manifest.json", edited(files={}), "damaged: manifest.json does not list reports.parquet"),
        ("manifest.json", edited(definitions=[], inputs=[]), "damaged: manifest.json counts other rows"),
        ("manifest.json", lambda data: data[:100], "damaged: manifest.json cannot be understood"),
        ("manifest.json", None, "not a saved screen"),
        ("findings.parquet", None, "damaged: findings.parquet is missing"),
        ("reports.parquet", lambda data: data[:-9], "damaged: reports.parquet is not as it was written"),
        ("levels.parquet", lambda data: data[:50] + b"?" + data[51:], "damaged: levels.parquet"),
    ],
)
def test_a_damaged_or_later_one_is_refused(write, folder, name, change, message):
    screening.screen(write("r.csv", "id,text\n1,Hives and wheezing.\n"), "gbs", save="s.aefi")
    file = folder / "s.aefi" / name
    file.write_bytes(change(file.read_bytes())) if change else file.unlink()
    with pytest.raises(InputError, match=f"^s.aefi: .*{message}"):
        screening.screen("s.aefi", "gbs", save="again.aefi")
