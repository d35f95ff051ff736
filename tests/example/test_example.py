"""`aefi example` makes up reports in which what was planted can be found."""

import pandas as pd
import pytest

import screening
from screening.example.files import example_files, write_example


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    write_example(folder := tmp_path_factory.mktemp("demo"))
    return folder


@pytest.fixture(scope="module")
def reports(demo):
    return pd.read_csv(demo / "reports.csv")


@pytest.fixture(scope="module")
def screened(demo):
    return screening.screen(demo / "reports.csv", ["myocarditis", "anaphylaxis", "seizure"], duplicates=True, jobs=1)


@pytest.fixture(scope="module")
def pairs(screened):
    return screening.signals(screened, over="month").pairs.set_index(["vaccine", "event"])


def test_the_planted_signal_is_the_only_one_and_is_dated_after_it_began(pairs):
    assert list(pairs.index[pairs.signal == "yes"]) == [("Alderix", "myocarditis")]
    assert "2024-03-01" < str(pairs.first_signal["Alderix", "myocarditis"]) < "2024-06"


def test_the_bystander_is_raised_and_explained(pairs):
    bystander = pairs.loc["Birchavax", "myocarditis"]
    assert bystander.ic025 > 0
    assert "explained by Alderix" in bystander.why


def test_cases_get_the_reviewers_level_and_near_misses_none_from_1_to_3(demo, screened):
    typed = pd.read_csv(demo / "decisions.csv", dtype=str).merge(screened.ranking, on=["report_id", "definition"])
    cases, near_misses = (typed[typed.decision == answer] for answer in ("case", "not a case"))
    assert list(cases.level) == list(cases.final_level)
    assert set(near_misses.level.fillna("")) == {"", "4"}


def test_the_planted_duplicates_are_flagged(reports, screened):
    copies = reports.report_id[reports.narrative.str.startswith("Forwarded")]
    assert len(copies) == 4
    assert set(copies) <= set(screened.ranking.dropna(subset="duplicate_group").report_id)


def test_narratives_differ_and_hold_no_piece_of_a_pattern(reports):
    assert reports.narrative.is_unique
    assert not (reports.narrative + reports.laboratory.fillna("")).str.contains("[{}|]").any()


def test_every_row_says_that_it_is_made_up(demo):
    assert [pd.read_csv(path).source.str.startswith("made up").all() for path in demo.iterdir()] == [True] * 5


def test_a_second_run_gives_the_same_files_and_restores_a_missing_one(aefi, folder):
    assert "made up" in aefi("example", "new/demo").err
    (folder / "new/demo/doses.csv").unlink()
    assert aefi("example", "new/demo").status == 0
    assert {path.name: path.read_bytes() for path in (folder / "new/demo").iterdir()} == example_files()


@pytest.mark.parametrize(
    ("mine", "target", "cause"),
    [
        ("doses.csv", ".", "doses.csv: this exists already"),
        ("demo", "demo", "demo: this is not a folder"),
        ("demo", "demo/below", "demo/below: cannot be written"),
    ],
)
def test_a_users_file_is_never_replaced(aefi, folder, write, mine, target, cause):
    path = write(mine, "mine")
    done = aefi("example", target)
    assert done.status == 2
    assert cause in done.err
    assert list(folder.iterdir()) == [path]
    assert path.read_text() == "mine"
