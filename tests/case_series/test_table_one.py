import pandas as pd
import pytest

import screening

PEOPLE = [
    {"age": 20},
    {"age": 40, "dose": "2"},
    {"age": 70, "sex": "M", "dose": "2"},
    {"age": "", "sex": "", "dose": ""},
]


def block(series, characteristic, group="All cases"):
    table = series.table_1
    return table[(table.group == group) & (table.characteristic == characteristic)].set_index("value")


def sizes(series):
    return series.table_1.groupby("group", sort=False)["of"].first().drop("All cases").to_dict()


def test_counts_shares_and_medians_with_the_unknown(series):
    found = series(PEOPLE)
    assert block(found, "Sex").share.to_dict() == {"Female": 0.5, "Male": 0.25, "Unknown": 0.25}
    ages = block(found, "Age in years")
    assert ages.loc["Median", ["cases", "minimum", "median", "maximum"]].tolist() == [3, 20, 40, 70]
    assert ages.cases.drop("Median").to_dict() == {"18–29": 1, "30–49": 1, "50–64": 0, "65 and over": 1, "Unknown": 1}
    assert all("Unknown" in list(rows.value) for _, rows in found.table_1.groupby("characteristic"))


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("dose,sex", {"Dose 1, Female": 1, "Dose 2, Female": 1, "Dose 2, Male": 1, "Dose unknown, sex unknown": 1}),
        ("vaccine", {"Examplevax": 4}),
        ("month", {"2024-03": 4}),
        ("level", {"Level 1": 4}),
        ("state", {"State unknown": 4}),
    ],
)
def test_groups(series, by, expected):
    assert sizes(series(PEOPLE, by=by)) == expected


def test_a_season_begins_in_july(series):
    days = [{"vaccination_date": day, "onset_date": day} for day in ("2023-06-30", "2023-07-01", "2024-02-01")]
    assert sizes(series(days, by="season")) == {"2022–23": 1, "2023–24": 2}


def test_age_bands_follow_the_cases_or_the_user(series):
    teenagers = [{"age": 12}, {"age": 13.9}, {"age": 16}]
    assert sizes(series(teenagers, by="age")) == {"12": 1, "13": 1, "16": 1}
    assert sizes(series(teenagers, by="age", age_bands=[12, 16, 18])) == {"12–15": 2, "16–17": 1}


def test_a_time_that_only_dates_give_is_not_zero_minutes(series):
    timed = {"narrative": "Hives all over and wheezing 20 minutes after vaccination."}
    onsets = block(series([{}, timed]), "Time to onset").cases
    assert onsets[onsets > 0].to_dict() == {"Over 15 min to 30 min": 1, "Same day, time not stated": 1}


def test_rare_vaccines_share_a_row(series):
    vaccines = block(series([{"vaccine": f"Vax {letter}"} for letter in "AABCDEFGHIJK"]), "Vaccine").cases
    assert (vaccines["Vax A"], vaccines["Other"], vaccines.sum(), len(vaccines)) == (2, 3, 12, 10)


def test_the_line_list_says_what_came_from_the_narrative(series):
    told = {"narrative": "A 52-year-old man had hives all over and wheezing.", "age": ""}
    row = series([told]).line_list.iloc[0]
    assert (row.age, row.sex, row.from_text) == (52, "F", "age")
    assert "52-year-old" in row.age_quote
    assert row.conflicts.startswith("sex")


def test_a_users_own_detail_of_minutes_marks_a_vague_time_too(write):
    own = "terms: anaphylaxis\ndiagnosis: anaphylaxis\ndetails:\n  - delay:\n      minutes told in: minutes\n"
    texts = pd.Series([f"{time} after vaccination she had anaphylaxis." for time in ("Shortly", "20 minutes")])
    found = screening.series(texts, write("own.yaml", own), cases="all")
    assert found.line_list.onset.tolist() == ["about 10 min", "20 min"]


def test_a_vague_time_is_marked_and_enters_no_median(series):
    times = ("Shortly after vaccination", "20 minutes after vaccination")
    found = series([{"narrative": f"{time} she had hives all over and wheezing."} for time in times])
    assert found.line_list.onset.tolist() == ["about 10 min", "20 min"]
    assert block(found, "Minutes to onset").loc["Median", ["cases", "median"]].tolist() == [1, 20]


def test_an_onset_later_than_the_forms_is_flagged(series):
    late = {"narrative": "Sore arm that day. Hives all over and wheezing 2 days after vaccination."}
    assert series([late]).line_list.conflicts[0] == "onset: the form's first symptom: same day; used: day 2"


def test_an_impossible_year_is_in_no_season(series):
    found = series([{}, {"vaccination_date": "2999-03-01", "onset_date": "2999-03-01"}], by="season")
    assert sizes(found) == {"2023–24": 1, "Season unknown": 1}
    assert any("impossible year" in notice for notice in found.notices)
