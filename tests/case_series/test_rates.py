import pandas as pd
import pytest

from screening import InputError

ONE_ROW = "doses\n1000\n"


def said(series, words):
    return any(words in notice for notice in series.notices)


def test_cdcs_rate_of_anaphylaxis(command, write):
    """21 cases after 1,893,360 first doses (MMWR 2021;70:46)."""
    write("doses.csv", 'dose,doses\n1,"1,893,360"\n')
    assert command([{}] * 21 + [{"dose": "2"}], "--doses", "doses.csv", "--rates", "rates.csv").status == 0
    row = pd.read_csv("rates.csv").iloc[0]
    assert row.cases == 21
    assert [round(row[name], 1) for name in ("per_million", "per_million_low", "per_million_high")] == [11.1, 6.9, 17.0]


def test_observed_against_expected_by_hand(series):
    """Days 1 to 10 are 10 days, so 365,250 doses are 10,000 person-years.

    Women: 20 per 100,000 gives 2 expected. Of 8 cases, 6 are in the window: exact limits 2.2019 and 13.0595.
    Men: twice the doses at 25 gives 5 expected, and none is seen. The upper limit of 0 is 3.6889.
    """
    women = [{"onset_date": day} for day in ["2024-03-02"] * 5 + ["2024-03-11", "2024-03-12", ""]]
    found = series(
        women,
        cases="all",
        risk_window=(1, 10),
        doses="sex,doses\nF,365250\nM,730500\n",
        background="definition,sex,per_100000_years\nanaphylaxis,F,20\nanaphylaxis,M,25\ngbs,,1\n",
        share_reported=0.5,
    )
    rates = found.rates
    assert rates[["cases", "cases_in_window", "unknown_onset"]].to_numpy().tolist() == [[8, 6, 1], [0, 0, 0]]
    by_hand = {
        "expected": [2, 5],
        "observed_to_expected": [3, 0],
        "observed_to_expected_low": [2.2019 / 2, 0],
        "observed_to_expected_high": [13.0595 / 2, 3.6889 / 5],
        "adjusted_observed_to_expected": [6, 0],
    }
    for name, expected in by_hand.items():
        assert rates[name].tolist() == pytest.approx(expected, rel=1e-4), name
    assert said(found, "1 have an unknown onset")


def test_the_ends_of_a_row_are_in_it(series):
    people = [{"age": 11.9}, {"age": 12}, {"age": 17.9}, {"age": 18}, {"age": 15, "vaccination_date": "2024-02-29"}]
    found = series(people, doses="age_from,age_to,from,to,doses\n12,17,2024-03-01,2024-03-01,1000\n")
    assert found.rates.cases.tolist() == [2]
    assert said(found, "3 fit no row of the doses file, by their own facts")


def test_cases_that_fit_no_row_or_several_are_counted(series):
    found = series([{}, {"sex": "", "dose": ""}], doses="sex,dose,doses\nF,,1000\n,1,1000\n")
    assert found.rates.cases.tolist() == [1, 1]
    for words in ("1 fit several rows", "1 fit no row of the doses file, for want of a fact", "lines 2 and 3"):
        assert said(found, words)


def test_a_row_of_no_doses_has_no_rate(command, write):
    write("doses.csv", "sex,doses\nF,0\nM,10\n")
    done = command([{}], "--doses", "doses.csv", "--rates", "rates.csv")
    assert "Line 2 of the doses file has 0 doses" in done.err
    assert pd.read_csv("rates.csv", dtype=str, keep_default_na=False).per_million[0] == ""
    assert not {"nan", "inf", "<NA>"} & set(done.out.split())


def test_a_misspelt_vaccine_does_not_pass_for_one_with_no_case(series):
    assert said(series([{}], doses="vaccine,doses\nExamplvax,1000\n"), "Did you mean 'Examplevax'")


def test_the_narrowest_background_row_is_used_and_none_is_averaged(series):
    background = "definition,sex,age_from,age_to,per_100000_years\nanaphylaxis,F,,,1\nanaphylaxis,F,18,49,7\n"
    found = series([{}], doses="sex,age_from,age_to,doses\nF,20,39,10\nF,50,,10\nM,,,10\n", background=background)
    assert found.rates.background_per_100000_years.fillna(-1).tolist() == [7, 1, -1]
    assert said(found, "No one row of the background file covers the sex and ages of line 4")


@pytest.mark.parametrize(
    ("doses", "words"),
    [
        ("sex,dosess\nF,10\n", "Did you mean 'doses'"),
        ("sx,doses\nF,10\n", "the column 'sx' is not known"),
        ("doses\n1O00\n", "line 2: doses must be a whole number"),
        ("doses\n1.893\n", "line 2: doses must be a whole number"),
        ("doses\n-5\n", "line 2: doses must be a whole number"),
        ("sex,doses\nF,10\nfemal e,10\n", "line 3: sex must be"),
        ("age_from,age_to,doses\n17,12,10\n", "line 2: age_to must be no less"),
        ("from,doses\n03/04/2021,10\n", "line 2: from must be written as year-month-day"),
        ("doses\n0\n", "it counts no doses"),
    ],
)
def test_a_slip_in_the_doses_file_is_named(series, doses, words):
    with pytest.raises(InputError, match=r"doses\.csv") as raised:
        series([{}], doses=doses)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("background", "words"),
    [
        ("definition,per_100000_years\ngbs,1\n", "no row has the definition 'anaphylaxis'"),
        ("definition,per_100000_years\nanaphylaxis,one\n", "line 2: per_100000_years must be a number"),
        ("definition,per_100000_years\nanaphylaxis,1\nanaphylaxis,2\n", "Lines 2 and 3 of the background file overlap"),
    ],
)
def test_a_slip_in_the_background_file_is_named(series, background, words):
    with pytest.raises(InputError, match=words):
        series([{}], doses=ONE_ROW, background=background)


@pytest.mark.parametrize(
    "saved",
    ["\ufeffSex,Doses\r\nfemale,1893360\r\n,\r\n", "sex;doses\nF;1.893.360\n", "sex\tdoses\nF\t1 893 360\n"],
)
def test_a_doses_file_as_people_save_it(series, saved):
    assert series([{}], doses=saved).rates[["doses", "cases"]].to_numpy().tolist() == [[1893360, 1]]


def test_a_vaccine_is_matched_by_whole_words(series):
    given = [{"vaccine": name} for name in ("MMR II", "MMRV", "Tdap", "COVID19 (Acme Ltd)")]
    found = series(given, doses="vaccine,doses\nMMR,10\nTd,10\nCovid-19,10\nMMRV,10\n")
    assert found.rates.cases.tolist() == [1, 0, 1, 1]
    assert not said(found, "overlapping")


def test_a_row_that_the_filters_leave_out_has_no_rate_of_zero(series):
    found = series([{}, {"sex": "M"}], sex="F", doses="sex,doses\nF,1000\nM,1000\n")
    assert found.rates.per_million.isna().tolist() == [False, True]
    assert said(found, "The filters leave out the people of line 3")


def test_a_window_of_hours_is_no_day_longer(series):
    times = [{"narrative": f"Hives all over and wheezing {hours} hours after vaccination."} for hours in (6, 7)]
    rates = series(times, cases="all", risk_window=(0, 0.25), doses=ONE_ROW).rates
    assert rates.loc[0, ["cases_in_window", "window_days"]].tolist() == [1, 0.25]
