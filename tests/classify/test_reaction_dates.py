"""Each event has the onset of its own reaction, where a report dates them apart."""

import pandas as pd
import pytest

import screening

PAIN, GBS = "Injection site pain", "Guillain-Barre syndrome"


def table(text="", **cells):
    return pd.DataFrame([{"id": "1", "text": text, "vaccination_date": "2021-03-01", **cells}])


def first(source, definition, **settings):
    return screening.screen(source, definition, jobs=1, **settings).ranking.iloc[0]


def message(text, *reactions):
    stated = "".join(
        f"<reaction><primarysourcereaction>{words}</primarysourcereaction><reactionmeddrapt>{coded}</reactionmeddrapt>"
        f"<reactionstartdate>202103{day:02}</reactionstartdate></reaction>"
        for words, coded, day in reactions
    )
    return (
        f"<ichicsr><safetyreport><safetyreportid>A</safetyreportid><patient>{stated}<drug><drugcharacterization>1"
        "</drugcharacterization><medicinalproduct>Vax</medicinalproduct><drugstartdate>20210301</drugstartdate></drug>"
        f"<summary><narrativeincludeclinical>{text}</narrativeincludeclinical></summary></patient></safetyreport>"
        "</ichicsr>"
    )


@pytest.mark.parametrize(
    "text",
    ["", "Sore arm and GBS.", "Sore arm the same day. She has GBS.", "GBS was diagnosed 50 days after the shot."],
)
def test_each_event_has_the_day_of_its_own_reaction(text):
    source = table(
        text, coded=f"{PAIN}; {GBS}; Anaphylactic reaction", reaction_date="2021-03-01;2021-03-15;2021-03-02"
    )
    assert first(source, "gbs")[["onset_days", "in_risk_window"]].tolist() == [14, "yes"]
    assert first(source, "anaphylaxis").onset_days == 1


@pytest.mark.parametrize(("words", "coded"), [("", GBS), (GBS, ""), ("GBS", GBS)])
def test_in_a_message_by_its_coded_term_or_verbatim_words(write, words, coded):
    path = write("r.xml", message("Sore arm the same day.", ("", PAIN, 1), (words, coded, 15)))
    result = screening.screen(path, "gbs", jobs=1)
    assert (result.ranking.onset_days[0], set(result.findings.day)) == (14, {14})


def test_with_codes_that_meddra_names(write):
    write("meddra/pt.asc", f"19999901${PAIN}$\n19999902${GBS}$\n"), write("meddra/llt.asc", "")
    path = write("r.xml", message("", ("", "19999901", 1), ("", "19999902", 15)))
    assert first(path, "gbs", meddra="meddra").onset_days == 14


def test_a_reaction_counts_from_the_last_dose_before_it():
    doses = {"vaccine": "A", "dose_date": "2021-03-01; 2021-04-01; 2021-09-01"}
    source = table(coded="Rash; Myocarditis", reaction_date="2021-03-11; 2021-04-04", **doses)
    assert first(source, "myocarditis").onset_days == 3


def test_an_interval_serves_where_there_is_no_date():
    source = table(coded=f"{PAIN}; {GBS}", reaction_name=f"{PAIN}; {GBS}", reaction_days="1; 14")
    assert first(source, "gbs").onset_days == 14


def test_the_text_still_gives_the_minutes():
    source = table("Anaphylaxis 30 minutes after the shot.", coded="Anaphylactic reaction", reaction_date="2021-03-01")
    assert first(source, "anaphylaxis").onset_days == pytest.approx(30 / 1440, abs=1e-4)


@pytest.mark.parametrize("text", ["", "Hives and wheezing."])
@pytest.mark.parametrize(("day", "is_case"), [("01", True), ("15", False)])
def test_signs_that_are_dated_weeks_apart_are_no_episode(text, day, is_case):
    source = table(text, coded="Urticaria; Wheezing", reaction_date=f"2021-03-01; 2021-03-{day}")
    assert (first(source, "anaphylaxis").level in ("1", "2", "3")) == is_case


def test_signs_after_a_second_dose_stay_with_those_that_the_text_times():
    doses = {"vaccine": "A", "dose_date": "2021-03-01; 2021-04-01"}
    cells = {"coded": f"{PAIN}; Wheezing", "reaction_date": "2021-03-01; 2021-04-01", **doses}
    assert first(table("Hives 10 minutes after the shot.", **cells), "anaphylaxis").level == "1"


def test_a_saved_report_is_read_again_when_a_reactions_date_changes(write):
    rows = "id,version,vaccination_date,coded,reaction_date\n1,{},2021-03-01,Rash; " + GBS + ",2021-03-01; {}\n"
    first(write("1.csv", rows.format(1, "2021-03-15")), "gbs", save="s.aefi")
    assert first("s.aefi", "gbs").onset_days == first("s.aefi", "gbs", risk_window=(1, 5)).onset_days == 14
    assert first(["s.aefi", write("2.csv", rows.format(2, "2021-03-21"))], "gbs").onset_days == 20


@pytest.mark.parametrize("text", ["She had anaphylaxis.", "No anaphylaxis at first."])
def test_verbatim_words_count_once_whatever_the_narrative_says(write, text):
    path = write("r.xml", message(text, ("Anaphylaxis", "Anaphylactic reaction", 1)))
    assert screening.screen(path, "anaphylaxis", jobs=1).findings.counted.sum() == 1


def test_an_interval_of_no_days_is_an_interval():
    names = f"{PAIN}; Anaphylactic reaction"
    assert first(table(coded=names, reaction_name=names, reaction_days="3; 0"), "anaphylaxis").onset_days == 0


def test_explain_says_that_the_day_is_from_the_dates(aefi, write):
    source = table(coded=f"{PAIN}; {GBS}", reaction_date="2021-03-01; 2021-03-15").to_csv(index=False)
    said = aefi("explain", write("r.csv", source), "--id", "1", "-d", "gbs").out
    assert "Onset of this event: day 14, from the dates" in said
