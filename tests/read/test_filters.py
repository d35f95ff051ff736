import pytest

from screening import InputError
from screening.pipeline import read_batch
from screening.settings import Settings

TABLE = """id,text,vaccine,lot,age,received_date,died
a,x,COVID19 (MODERNA); Influenza,AB-12; ,17.9,2021-03-01,
b,x,Influenza,AB123,18,2021-03-31,Y
c,x,MMR,Z9,0.6,2021-04-01,
d,x,,,,,
"""


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"vaccine": "covid-19"}, "a"),
        ({"vaccine": ["moderna", "MMR"]}, "ac"),
        ({"lot": "ab 12"}, "a"),
        ({"min_age": 1, "max_age": 17}, "a"),
        ({"max_age": 0}, "c"),
        ({"min_age": 18, "keep_unknown": True}, "bd"),
        ({"received_from": "2021-03-02", "received_to": "2021-03-31"}, "b"),
        ({"serious": True, "vaccine": "influenza"}, "b"),
    ],
)
def test_filters_keep_the_right_cases(write, filters, kept):
    assert "".join(report.id for report in read_batch([write("r.csv", TABLE)], Settings(**filters)).reports) == kept


def test_what_was_filtered_out_is_accounted_for(aefi, write):
    done = aefi("reports", write("r.csv", TABLE), "--vaccine", "MMR", "--vaccine", "Influensa")
    assert done.err.split("\n\n")[0].splitlines() == [
        "4 rows read = 1 case + 0 merged + 0 set aside + 3 filtered out.",
        "No case has the vaccine 'Influensa'. Did you mean 'Influenza'?",
        "1 case with no vaccine: filtered out. --keep-unknown keeps them. --facts-from-text looks in their narratives.",
    ]


@pytest.mark.parametrize(
    ("filters", "message"),
    [({"max_age": 0.5}, "No case passes the filters, of 4"), ({"received_to": "03/04/2021"}, "year-month-day")],
)
def test_a_filter_that_cannot_work_is_refused(write, filters, message):
    with pytest.raises(InputError, match=message):
        read_batch([write("r.csv", TABLE)], Settings(**filters))


DOSES = """id,text,sex,vaccine,vaccine_type,manufacturer,lot,dose
a,x,F,POLIO (IPOL); MEASLES,IPV; MMR,ACME; BETA,L1; L2,1; 2
b,x,M,DTAP + IPV (COMBO),DTAPIPV,ACME,L3,2
c,x,,POLIO (IPOL),IPV,,,
d,x,F,POLIO; MEASLES,,,L1,
"""


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"vaccine": "ipv"}, "ac"),
        ({"vaccine": "IPV", "keep_unknown": True}, "acd"),
        ({"vaccine": ["IPV", "combo"]}, "abc"),
        ({"vaccine": "polio"}, "acd"),
        ({"vaccine_name": "IPV"}, "b"),
        ({"manufacturer": "acme"}, "ab"),
        ({"dose": 2}, "ab"),
        ({"dose": ["first", "3"]}, "a"),
        ({"vaccine": "MMR", "dose": 2, "manufacturer": "beta", "lot": "l2"}, "a"),
        ({"manufacturer": "acme", "dose": 2}, "b"),
        ({"vaccine": "IPV", "dose": 2, "keep_unknown": True}, "cd"),
        ({"vaccine": "measles", "lot": "L1"}, "d"),
        ({"sex": "female"}, "ad"),
        ({"sex": "M", "keep_unknown": True}, "bc"),
    ],
)
def test_one_dose_must_pass_all_filters_on_doses(write, filters, kept):
    assert "".join(read_batch([write("r.csv", DOSES)], Settings(**filters)).reports.values("id")) == kept


def test_a_notice_counts_what_a_type_code_or_another_dose_leaves_out(aefi, write):
    said = aefi("reports", write("r.csv", DOSES), "--vaccine", "IPV").err
    assert "That leaves out 1 case with it only in a vaccine's name: DTAP + IPV (COMBO)." in said
    said = aefi("reports", "r.csv", "--manufacturer", "acme", "--dose", 2).err
    assert "1 case with the manufacturer and the dose number on different doses: filtered out." in said


@pytest.mark.parametrize(("filters", "message"), [({"sex": "both"}, "takes F or M"), ({"dose": "late"}, "such as 2")])
def test_a_value_that_is_none_is_refused(write, filters, message):
    with pytest.raises(InputError, match=message):
        read_batch([write("r.csv", DOSES)], Settings(**filters))


@pytest.mark.parametrize(
    ("table", "kept"),
    [
        ("id,text\n1,a\n2,b\n3,c\n", ["1", "2", "3"]),
        ("id,text,serious\n1,a,yes\n2,b,no\n3,c,\n", ["1", "3"]),
        ("id,text,DIED,HOSPITAL\n1,a,,Y\n2,b,,\n3,c,Y,\n", ["1", "3"]),
    ],
)
def test_unknown_seriousness_can_be_kept_also_after_a_round_trip(aefi, write, table, kept):
    aefi("reports", write("r.csv", table), "-o", "listing.csv")
    for path in ("r.csv", "listing.csv"):
        assert read_batch([path], Settings(serious=True, keep_unknown=True)).reports.values("id") == kept


@pytest.mark.parametrize(("keep_unknown", "kept"), [(False, ["1", "5"]), (True, ["1", "3", "5"])])
def test_an_age_group_passes_a_filter_only_where_all_its_ages_would(write, keep_unknown, kept):
    rows = "id,text,age,age_group\n1,a,,12-17 Years\n2,b,,elderly\n3,c,,10-19\n"
    rows += "4,d,40,adolescent\n5,e,,2 Months - 2 Years\n"
    batch = read_batch([write("r.csv", rows)], Settings(max_age=17, keep_unknown=keep_unknown))
    assert batch.reports.values("id") == kept
