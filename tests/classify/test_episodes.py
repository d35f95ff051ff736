"""A level is met by one episode, and onset is that of each definition's own event. All reports are made up."""

import pandas as pd
import pytest

import screening
from screening.classify.onset import days_in_words

PAIR = """
terms: nausea, stridor, dizziness
diagnosis: anaphylaxis
systems: [{label: throat, any of: stridor}]
other signs: fever
criteria:
  together: {label: together, signs together: %s, assume: No times.}
  calm: {label: calm, none of: [{label: feverish, any of: fever}], assume: No fever.}
levels:
  1: {all of: [together, calm, nausea, stridor]}
  2: {all of: [together, calm, dizziness, stridor]}
"""


def row(definition, narrative, **fields):
    frame = pd.DataFrame([{"report_id": "1", "narrative": narrative, **fields}])
    return screening.screen(frame, definition, weights="batch").ranking.iloc[0]


@pytest.mark.parametrize(
    ("span", "narrative", "level"),
    [
        ("4 hours", "Nausea 1 hour after the shot. Stridor 3 hours after the shot.", "1"),
        ("4 hours", "Nausea 1 hour after the shot. Stridor 9 hours after the shot.", ""),
        ("yes", "Nausea 1 hour after the shot. Stridor 9 hours after the shot.", "1"),
        ("yes", "Nausea 1 hour after the shot. Stridor 2 days after the shot.", ""),
        ("3 days", "Nausea 1 hour after the shot. Stridor 2 days after the shot.", "1"),
        ("4 hours", "On 3/14/2021 nausea. On 3/15/2021 stridor.", ""),
        ("4 hours", "On 3/14/2021 nausea. On 3/15/2021 stridor and dizziness.", "2"),
        ("4 hours", "Nausea and stridor.", "1"),
        ("4 hours", "Nausea and stridor 5 minutes after the shot. Fever 3 days after the shot.", "1"),
        ("4 hours", "Nausea, stridor and fever 5 minutes after the shot.", ""),
    ],
)
def test_signs_count_together_only_within_the_span(write, span, narrative, level):
    assert row(write("d.yaml", PAIR % span), narrative).level == level


@pytest.mark.parametrize(
    ("narrative", "form", "onset"),
    [
        ("Nausea and stridor 6 hours after the shot.", "0", 0.25),
        ("Dizziness on day 1. On day 9 nausea and stridor.", "1", 9),
        ("Nausea and stridor 2 days after the shot.", "3", 3),
        ("Nausea and stridor.", "3", 3),
        ("Nausea and stridor within 7 days of the shot.", "3", 3),
        ("Sore arm 1 hour after the shot. Anaphylaxis 5 days after the shot.", "0", 5),
        ("Stridor began. Anaphylaxis was diagnosed 5 days after the shot.", "4", 4),
        ("Admitted 9 days after the shot with anaphylaxis.", "6", 6),
        ("Anaphylaxis 9 days after the shot.", "8", 9),
        ("Nausea and stridor 9 days after the shot.", "6", 9),
    ],
)
def test_the_forms_onset_serves_unless_the_text_shows_a_later_one(write, narrative, form, onset):
    assert row(write("d.yaml", PAIR % "4 hours"), narrative, onset_days=form).onset_days == onset


def test_each_definition_has_its_own_onset_and_window(screen_texts):
    text = "Hives and wheezing 30 minutes after the shot. Guillain-Barre syndrome began 60 days after the shot."
    ranking = screen_texts([text], ["anaphylaxis", "gbs"]).ranking
    assert list(map(days_in_words, ranking.onset_days)) == ["30 min", "day 60"]
    assert list(ranking.in_risk_window) == ["yes", "no"]


def test_the_same_day_is_not_zero_minutes():
    assert [days_in_words(days) for days in (0, 0.0001, 0.25, 1.5, 14)] == [
        "same day",
        "1 min",
        "6 h",
        "day 1",
        "day 14",
    ]


def test_a_report_that_a_better_explanation_bars_says_so_and_keeps_its_score_and_points():
    texts = ["Hives, cough.", "Hives, cough. Pneumonia.", "Hives. Pneumonia.", "Hives on day 1. Cough on day 6."]
    frame = pd.DataFrame({"report_id": list("abcd"), "narrative": texts})
    met, barred, short, spread = screening.screen(frame, "anaphylaxis").ranking.sort_values("report_id").itertuples()
    assert (met.level, barred.level, spread.level) == ("2", "", "")
    assert (met.barred_by, barred.barred_by, short.barred_by) == ("", "an infection or another illness", "")
    assert spread.barred_by == "signs at different times"
    assert barred.score == met.score
    assert met.triage_points > barred.triage_points > short.triage_points + 0.5


@pytest.mark.parametrize(
    ("narrative", "level"),
    [
        ("Admitted with anaphylaxis. Anaphylaxis was ruled out.", ""),
        ("Possible anaphylaxis. The allergist found no anaphylaxis.", ""),
        ("Anaphylaxis in the clinic. No anaphylaxis overnight.", "4"),
        ("Possible anaphylaxis. No history of anaphylaxis.", "4"),
        ("At first anaphylaxis was ruled out. The final diagnosis was anaphylaxis.", "4"),
    ],
)
def test_a_diagnosis_that_is_ruled_out_gives_no_level_and_keeps_its_score(narrative, level):
    ranked = row("anaphylaxis", narrative)
    assert (ranked.level, ranked.barred_by) == (level, "" if level else "the diagnosis was ruled out")
    assert ranked.triage_points > 4


def test_one_kind_of_a_diagnosis_that_is_ruled_out_leaves_another_standing():
    assert row("thrombosis", "Pulmonary embolism. Deep vein thrombosis was ruled out.").level == "4"


@pytest.mark.parametrize("words", ["Months later,", "She subsequently developed"])
def test_an_event_that_came_some_time_after_the_first_symptom_has_no_onset(words):
    ranked = row("gbs", f"Rash 2 days after the shot. {words} Guillain-Barre syndrome.", onset_days="2")
    assert (pd.isna(ranked.onset_days), ranked.in_risk_window) == (True, "")


def test_a_diagnosis_does_not_serve_signs_that_began_long_after_it():
    text = "A blood clot was diagnosed 5 days after the shot. Calf pain began {} days after the shot."
    assert [row("thrombosis", text.format(days)).level for days in (7, 200)] == ["3", "4"]


def test_the_day_of_treatment_does_not_replace_the_forms_onset():
    narrative = "Hospitalized with Guillain-Barre syndrome 20 days after the shot, and given IVIG."
    assert row("gbs", narrative, onset_days="6").onset_days == 6
