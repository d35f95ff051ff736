import random
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import screening
from screening.pipeline import read_batch
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"


def read(*inputs):
    return read_batch(inputs, Settings())


def test_a_death_in_the_follow_up_shows_in_the_case():
    batch = read(FORMATS / "vaers")
    case = batch.reports[1]
    assert (case.serious, case.coded) == (("died", "hospitalised"), ("Asthenia", "Death"))
    assert (
        case.narrative
        == "Weak and confused two days after vaccination.\n\nAdmitted with a stroke and died on 30 March."
    )
    assert batch.account.summary == "3 rows read = 2 cases + 1 merged + 0 set aside."


def test_a_case_is_scored_once_on_all_its_evidence(write):
    rows = "id,version,text\n1,2,Hives. Then denies\n1,1,Hives.\n1,3,wheezing\n"
    result = screening.screen(write("r.csv", rows), "anaphylaxis")
    assert (list(result.ranking.level), list(result.breakdown["count"])) == (["1"], [1, 1])


def test_the_same_report_in_two_files_counts_once(write):
    first, second = (
        write("a.csv", "VAERS_ID,SYMPTOM_TEXT\n007,Hives\n"),
        write("b.csv", "VAERS_ID,SYMPTOM_TEXT\n7,Hives\n"),
    )
    assert read(first, second).account.summary == "2 rows read = 1 case + 1 merged + 0 set aside."


def test_different_reports_that_share_an_id_in_a_plain_table_stay_apart(write):
    batch = read(
        write("a.csv", "id,text,sex\n1,Hives,F\n1,Fever,F\n2,Pain,F\n"), write("b.csv", "id,text,sex\n2,Pain,M\n")
    )
    assert len(batch.reports) == 4
    assert batch.account.notices == ["Different reports share an id, and are screened apart: 1, 2."]


def test_a_nullified_case_is_set_aside_with_its_earlier_versions(write):
    text = (FORMATS / "e2b_r2.xml").read_text()
    later = text.replace("1</safetyreportversion>", "2</safetyreportversion><casenullification>1</casenullification>")
    batch = read(write("later.xml", later), FORMATS / "e2b_r2.xml")
    assert batch.account.summary == "4 rows read = 1 case + 1 merged + 2 set aside."


@given(
    st.lists(
        st.tuples(st.sampled_from(["1", "2", ""]), st.integers(1, 2), st.sampled_from(["Hives", "Cough"])), max_size=8
    )
)
def test_every_row_is_accounted_for_whatever_the_order(rows):
    rows = [("9", 1, "Fine"), *rows]
    orders = (rows, random.Random(0).sample(rows, len(rows)))
    first, second = (read(pd.DataFrame(order, columns=["id", "version", "text"])) for order in orders)
    assert len(first.reports) + first.account.merged + len(first.account.set_aside) == len(rows)
    assert sorted(first.reports) == sorted(second.reports)


def test_likely_duplicates_are_listed_and_grouped_but_never_removed(aefi, samples, write):
    table = pd.read_csv(samples, dtype=str).assign(vaccination_date="2021-03-14")
    copy = table.iloc[[0]].assign(report_id="Z99", narrative=table.narrative[0].replace("Ten minutes", "10 min"))
    path = write("r.csv", pd.concat([table, copy]).to_csv(index=False))
    assert aefi("duplicates", path).out.splitlines()[1].startswith("1,A01,Z99,")
    aefi("screen", path, "-d", "anaphylaxis", "--duplicates", "-o", "o.csv")
    groups = pd.read_csv("o.csv", dtype=str).set_index("report_id").duplicate_group
    assert (len(groups), groups.dropna().to_dict()) == (61, {"A01": "1", "Z99": "1"})


def test_a_nullification_takes_no_other_case_on_its_line(write):
    text = (
        (FORMATS / "e2b_r2.xml").read_text().replace("<serious>2", "<casenullification>1</casenullification><serious>2")
    )
    assert read(write("line.xml", text.replace("\n", ""))).reports.values("id") == ["XX-MADEUP-R2-1"]


@pytest.mark.parametrize(
    ("cells", "reasons", "is_serious"),
    [
        ({"hospital_days": "2", "hospitalised": ""}, ("hospitalised",), True),
        ({"hospital_days": "0"}, (), None),
        ({"date_of_death": "2021-03-14", "serious": "no"}, ("died",), True),
        ({"outcome": "fatal", "hospital_days": "1", "disabled": "Y"}, ("died", "hospitalised", "disabled"), True),
    ],
)
def test_days_in_hospital_and_a_death_are_serious_with_no_box_ticked(cells, reasons, is_serious):
    case, other = read(pd.DataFrame([{"id": "1", "text": "x", **cells}, {"id": "2", "text": "x"}])).reports
    assert (case.serious, case.is_serious, other.serious) == (reasons, is_serious, ())
