import itertools
import re
from pathlib import Path

import numpy as np
import pytest

from screening import InputError
from screening.classify.evaluate import Evaluation
from screening.classify.missing import fewest_missing
from screening.definitions.language import load_language
from screening.definitions.loading import load
from screening.definitions.logic import Rule, walk
from screening.three_valued import NO, UNKNOWN, YES

LOGIC = """
terms: nausea, stridor, sneezing, grunting
levels:
  1:
    all of:
      - any of: nausea, stridor
      - any of: sneezing, stridor
      - at least: 2
        of: [grunting, stridor, none of: nausea]
"""


def lines(result, answer):
    table = result.criteria[result.criteria.answer == answer]
    return dict(zip(table.criterion, table.detail, strict=True))


def test_the_branch_that_was_met_comes_first_and_then_what_barred_a_higher_level(screen_texts):
    result = screen_texts(
        ["Ten minutes after the shot she had welts on the chest, hoarseness and nausea. Denies wheezing."]
    )
    assert list(result.criteria.answer[:4]) == ["level", "met", "met", "met"]
    assert lines(result, "level") == {
        "level 2": "sudden onset and rapid progression + major skin criterion + minor respiratory criterion"
    }
    assert (
        lines(result, "met")["major skin criterion"]
        == "“…minutes after the shot she had [welts on the chest], hoarseness and nausea” (10 min)"
    )
    assert lines(result, "barred") == {"level 1": "aefi did not find: major cardiovascular criterion"}
    assert list(lines(result, "found")) == ["minor gastrointestinal criterion"]
    assert lines(result, "denied")["wheeze or bronchospasm"].startswith("“wheezing” (Denies")
    assert lines(result, "ask")["to reach level 1"].count("?") == 1


def test_an_assumption_is_shown_only_where_a_level_needed_it(screen_texts):
    rapid = "sudden onset and rapid progression"
    assert lines(screen_texts(["Hives and wheezing."]), "assumed")[rapid].startswith("aefi found no times")
    assert rapid not in lines(screen_texts(["Hives and wheezing 5 minutes after the shot."]), "assumed")
    with_code = screen_texts(["Hives and wheezing 5 minutes after the shot."], columns={"coded_terms": ["Nausea"]})
    assert rapid not in lines(with_code, "assumed")
    assert not lines(screen_texts(["Hives."]), "assumed")


def test_an_exception_is_quoted_only_where_it_outweighs_something(screen_texts):
    gate = "no better explanation"
    assert gate in lines(screen_texts(["Hives and wheezing. Epinephrine given."]), "assumed")
    detail = lines(screen_texts(["Hives, wheezing. Sinusitis. Epinephrine given."]), "met")[gate]
    assert detail == "“[Sinusitis]”, outweighed by “[Epinephrine] given”; “[Hives], wheezing”"


def test_a_swollen_lip_is_quoted_under_one_criterion(screen_texts):
    met = lines(screen_texts(["Swollen lips. Stridor."]), "met")
    assert met == {"major skin criterion": "“[Swollen lips]”", "major respiratory criterion": "“[Stridor]”"}


def test_one_finding_for_two_criteria_leads_to_a_question_about_another(screen_texts):
    assert "blood pressure" in lines(screen_texts(["Swollen lips."]), "ask")["to reach level 1"]


def test_signs_on_different_days_are_shown_with_their_days_and_nothing_is_asked(screen_texts):
    result = screen_texts(["Hives 2 hours after the shot. She was wheezing on day 4."])
    assert lines(result, "barred") == {
        "signs at different times": "a level needs signs within 4 h: “Hives” (2 h); “wheezing” (day 4). "
        "As aefi reads the times, “wheezing” came at least 3 days after “Hives”"
    }
    assert not lines(result, "ask")


@pytest.mark.parametrize("name", ["myocarditis", "pericarditis", "encephalitis", "intussusception"])
def test_no_autopsy_is_asked_for_a_living_patient(screen_texts, name):
    questions = lines(screen_texts([f"{name}, with fever and chest pain."], name), "ask")
    assert questions
    assert "autopsy" not in " ".join(questions.values()).lower()


@pytest.mark.parametrize(
    ("rule", "answers"),
    [
        ("all of: nausea, stridor", [YES, UNKNOWN, NO, UNKNOWN, NO, NO]),
        ("any of: nausea, stridor", [YES, YES, YES, UNKNOWN, UNKNOWN, NO]),
        ("none of: nausea, stridor", [NO, NO, NO, UNKNOWN, UNKNOWN, YES]),
        ("without: nausea, stridor", [NO, NO, NO, YES, YES, YES]),
        ("all of: nausea, stridor\n    assume: so", [YES, YES, NO, YES, NO, NO]),
    ],
)
def test_rules_follow_three_valued_logic(write, rule, answers):
    definition = load(write("d.yaml", f"terms: nausea, stridor\nlevels:\n  1:\n    {rule}"))
    pairs = np.array(list(itertools.combinations_with_replacement([YES, UNKNOWN, NO], 2)), np.int8)
    assert list(Evaluation(dict(zip(definition.scored, pairs.T, strict=True)))[definition.levels[1]]) == answers


def test_the_missing_facts_are_as_few_as_a_search_of_all_answers_finds(write):
    definition = load(write("d.yaml", LOGIC))
    reports = np.array(list(itertools.product([NO, UNKNOWN, YES], repeat=4)), np.int8)
    evaluation = Evaluation(dict(zip(definition.scored, reports.T, strict=True)))
    met = reports[evaluation[definition.levels[1]] == YES]
    for number, report in enumerate(reports):
        completions = met[((met == report) | (report == UNKNOWN)).all(axis=1)]
        way = fewest_missing(definition.levels[1], lambda node, number=number: evaluation[node][number])
        assert (None if way is None else len(way)) == min((completions != report).sum(axis=1), default=None)


def test_age_sex_and_onset_can_be_criteria(screen_texts, write):
    text = "terms: nausea\nlevels:\n  1: {all of: [nausea, age under: 2, sex: M, onset days: 1 to 7]}"
    columns = {"age": [1, 2, 1, 1, None], "sex": list("MMFMM"), "onset_days": [7, 7, 7, 8, 7]}
    result = screen_texts(["Nausea."] * 5, write("d.yaml", text), columns)
    assert list(result.ranking.level) == ["1", "", "", "", ""]
    assert lines(result, "ask") == {"to reach level 1": "How old was the patient?"}


def test_the_manuals_example_definition_works(screen_texts, write):
    manual = (Path(__file__).parents[2] / "docs/definitions.md").read_text(encoding="utf-8")
    path = write("hearing_loss.yaml", manual.split("```yaml\n")[1].split("```")[0])
    texts = ["Lost my hearing. Audiogram was abnormal.", "Deaf, dizzy, ringing in both ears.", "Hearing loss."]
    assert list(screen_texts(texts, path).ranking.sort_values("report_id").level) == ["1", "2", "4"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("levels:\n  1: {al of: nausea}", "line 3: unknown key 'al of'. Did you mean 'all of'"),
        ("levels:\n  5: nausea", "unknown key '5'"),
        ("levels:\n  1: {at least: 3, of: [nausea, stridor]}", "cannot be met by a list of 2"),
        ("levels:\n  1: {all of: nausea, any of: stridor}", "exactly one of"),
        ("criteria:\n  a: {any of: b}\n  b: {any of: a}", "depends on itself"),
        ("criteria:\n  unused: {any of: nausae}", "Did you mean 'nausea'"),
        ("levels:\n  1: __import__('os').getcwd()", "unknown term or criterion"),
        ("levels:\n  1: &a {any of: [*a]}", "nested more than"),
    ],
)
def test_a_mistake_in_the_logic_is_pointed_at(write, text, message):
    with pytest.raises(InputError, match=message):
        load(write("d.yaml", f"terms: nausea\n{text}"))


def test_a_trace_names_the_rule_behind_each_status_site_and_day(aefi, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    path = write("r.csv", "report_id,narrative\n1,Swelling of the lips 5 minutes after the shot. No wheeze.\n2,Well.")
    shown = aefi("explain", path, "--id", "1", "-d", "anaphylaxis", "--trace").out
    lips, wheeze = (re.search(rf"^{words} .*", shown, re.MULTILINE)[0] for words in ("Swelling of the lips", "wheeze"))
    names = set(load_language().grammar.names[1:])
    assert any(name in lips for name in names)
    assert "5 min, by “5 minutes" in lips
    assert any(f"negated, by “No”: {name}" in wheeze for name in names)
    assert "The rules behind" not in aefi("explain", path, "--id", "1").out
    assert "The times in the text: none" in aefi("explain", path, "--id", "2", "--trace").out


def test_an_age_is_given_as_the_report_has_it(screen_texts):
    older = screen_texts(["Hypotonic-hyporesponsive episode. Pale."], "hhe", columns={"age": [5]})
    assert lines(older, "barred")["level 3"] == "against it: age 5"
    assert not lines(screen_texts(["Chest pain."], "myocarditis", columns={"age": [16]}), "denied")


def test_a_report_with_no_level_and_no_question_says_why(screen_texts):
    result = screen_texts(["Hives. Pneumonia."])
    assert lines(result, "denied")["no better explanation"] == "an infection or another illness: “[Pneumonia]”"


def test_a_faint_that_a_diagnosis_outweighs_is_not_said_to_be_absent(screen_texts):
    result = screen_texts(["Seizure with loss of consciousness and jerking of the arms. Vasovagal."], "seizure")
    assert "outweighed by “[Seizure] with" in lines(result, "met")["nothing else explains the episode"]


def test_no_question_is_asked_that_the_report_has_answered(screen_texts):
    asked = " ".join(
        lines(screen_texts(["Myocarditis with chest pain. Troponin normal."], "myocarditis"), "ask").values()
    )
    assert asked
    assert "troponin" not in asked.lower()


def test_signs_hours_apart_on_one_later_day_say_how_far_apart(screen_texts):
    text = "On 3/9/21 at 2:00am she woke with hives all over. At 1:30pm she was wheezing."
    result = screen_texts([text], columns={"vaccination_date": ["2021-03-02"]})
    assert "“wheezing” came at least 11 h after “hives" in lines(result, "barred")["signs at different times"]


def test_a_criterion_that_seems_to_give_a_higher_level_says_why_it_does_not(screen_texts):
    found = lines(screen_texts(["Swollen lips and nausea."]), "found")
    assert found["major skin criterion"].endswith("cannot serve two")
    assert "cannot serve" not in " ".join(lines(screen_texts(["Hives, wheezing and nausea."]), "found").values())


def test_a_criterion_met_without_a_level_is_quoted_in_context(screen_texts):
    met = lines(screen_texts(["She was told that it might be shock."]), "met")
    assert "might be [shock]" in met["major cardiovascular criterion"]


def test_every_assumption_says_what_aefi_did_not_find():
    paths = (Path(__file__).parents[2] / "casedefs").glob("*.yaml")
    nodes = [node for path in paths for node in walk(*load(path).levels.values())]
    assumptions = [node.assume for node in nodes if isinstance(node, Rule) and node.assume]
    assert len(assumptions) > 40
    assert [words for words in assumptions if not words.startswith("aefi found no")] == []


def test_an_age_just_short_of_a_limit_is_not_quoted_as_the_limit(screen_texts, write):
    path = write("d.yaml", "terms: nausea\nlevels:\n  1: {all of: [nausea, age under: 18]}")
    assert "age 17.99" in " ".join(screen_texts(["Nausea."], path, {"age": [17.999]}).criteria.detail)


def test_no_finding_outweighs_itself(screen_texts):
    result = screen_texts(["Generalized rash. She was puffed up round the eyes, and wheezing."])
    assert result.ranking.level.item() and "outweighed" not in " ".join(result.criteria.detail)
