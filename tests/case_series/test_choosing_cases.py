import pytest

import screening
from screening import InputError
from screening.decisions.entries import Entry
from screening.decisions.store import Store

LEVEL_1, LEVEL_2 = {}, {"narrative": "Hives all over and a hoarse voice."}
LEVEL_4, NONE = {"narrative": "Anaphylaxis."}, {"narrative": "Sore arm."}
CODED = {"narrative": "Sore arm.", "coded_terms": "Anaphylactic reaction"}


def numbers(series):
    return [int(name[2:]) for name in series.line_list.report_id]


@pytest.mark.parametrize(
    ("cases", "counted"),
    [("1-4", [0, 1, 2, 4]), ("1-3", [0, 1]), ("1-2", [0, 1]), ("1", [0]), ("coded", [4]), ("all", [0, 1, 2, 3, 4])],
)
def test_what_counts(series, cases, counted):
    found = series([LEVEL_1, LEVEL_2, LEVEL_4, NONE, CODED], cases=cases)
    assert numbers(found) == counted
    first, *left_out, last = found.flow.reports
    assert (first, first - sum(left_out), last) == (5, len(counted), len(counted))
    assert any(notice.startswith(f"Counted {len(counted)} case") for notice in found.notices)


@pytest.mark.parametrize(("cases", "counted"), [("1-4", [1, 2, 3]), ("1", [1, 2]), ("decided", [1, 3])])
def test_a_decision_replaces_the_proposal(series, folder, cases, counted):
    decided = [("ID0000", "not a case", ""), ("ID0001", "case", "1"), ("ID0002", "unsure", ""), ("ID0003", "case", "")]
    store = Store(folder / "store.db", writable=True)
    for name, decision, level in decided:
        store.add(Entry("R", "decide", name, definition="anaphylaxis", decision=decision, final_level=level))
    found = series([LEVEL_1, LEVEL_2, LEVEL_1, NONE], store="store.db", cases=cases)
    assert numbers(found) == counted
    assert found.line_list.loc[0, ["level", "proposed_level", "decision"]].tolist() == ["1", "2", "case"]


def test_the_window_leaves_out_late_and_unknown_onsets_and_says_so(series):
    found = series([{}, {"onset_date": "2024-03-20"}, {"onset_date": ""}], cases="all", in_window=True)
    assert numbers(found) == [0]
    assert any(
        "1 report of anaphylaxis with an onset outside days 0 to 2, and 1 of unknown" in n for n in found.notices
    )


def test_likely_duplicates_count_once(series):
    twin = {"narrative": "Ten minutes after the shot she had hives all over, wheezing and felt faint in the car park."}
    twin |= {"lot": "AB123", "state": "OH"}
    other = {"age": 61, "sex": "M", "vaccination_date": "2023-01-05", "onset_date": "2023-01-05"}
    assert numbers(series([twin, twin, other])) == [0, 1, 2]
    assert numbers(series([twin, twin, other], duplicates=True)) == [0, 2]


def test_a_result_gives_the_series_of_its_reports(reports):
    frame = reports(LEVEL_1, LEVEL_2, NONE)
    result = screening.screen(frame, ["anaphylaxis", "gbs"])
    expected = screening.series(frame, "anaphylaxis", cases="1").line_list
    assert screening.series(result, "anaphylaxis", cases="1").line_list.equals(expected)
    with pytest.raises(InputError, match="sex cannot change a result"):
        screening.series(result, "anaphylaxis", sex="F")
    with pytest.raises(InputError, match="one definition"):
        screening.series(result)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--cases", "codd"], "Did you mean 'coded'"),
        (["--cases", "decided"], "--store"),
        (["--by", "sexx"], "Did you mean 'sex'"),
        (["--age-bands", "18,12"], "rising whole years"),
        (["--rates", "r.csv"], "Add --doses"),
        (["--background", "b.csv"], "Add --doses"),
        (["-d", "gbs"], "one definition"),
        (["-o", "brief.pdf"], ".docx"),
    ],
)
def test_bad_usage(command, flags, words):
    done = command([{}], *flags)
    assert done.status == 2
    assert words in done.err


def test_a_duplicate_loses_no_death_and_a_refused_one_is_named(series, folder):
    twin = {"narrative": "Ten minutes after the shot she had hives all over, wheezing and felt faint in the car park."}
    twin |= {"lot": "AB123", "state": "OH", "died": "", "hospitalised": ""}
    found = series([twin | {"hospitalised": "Y"}, twin | {"died": "Y"}], duplicates=True)
    assert found.line_list.died.tolist() == ["yes"]
    assert any(notice.endswith("their counted report does not: ID0000.") for notice in found.notices)
    store = Store(folder / "store.db", writable=True)
    store.add(Entry("R", "decide", "ID0000", definition="anaphylaxis", decision="not a case"))
    found = series([twin, twin], duplicates=True, store="store.db")
    assert any(notice.endswith("not to be a case of anaphylaxis: ID0001.") for notice in found.notices)
