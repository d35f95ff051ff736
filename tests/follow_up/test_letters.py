import io
import re
import time

import docx
import lxml.html
import pandas as pd
import pytest

from screening.decisions.entries import Entry
from screening.decisions.store import Store
from screening.definitions.choice import load_all
from screening.definitions.datafile import CASEDEFS
from screening.errors import InputError
from screening.follow_up.questions import questionnaire

WHOLE = {"age": "30", "sex": "F", "vaccine": "Examplevax", "dose": "1", "lot": "AB123", "outcome": "recovered"}
WHOLE |= {"vaccination_date": "2024-03-01", "onset_date": "2024-03-01"}
LEVEL_1 = "Hives all over and wheezing."
LEVEL_2 = "Hives all over and a hoarse voice."
NAMED = "Anaphylaxis with hives all over."


@pytest.fixture
def reports(write):
    """Each is a narrative, or a narrative and the facts in which it differs from a whole report."""

    def reports(**cases):
        pairs = {name: (case, {}) if isinstance(case, str) else case for name, case in cases.items()}
        rows = [[name, text, *(WHOLE | facts).values()] for name, (text, facts) in pairs.items()]
        return write("in.csv", [["report_id", "narrative", *WHOLE], *rows])

    return reports


@pytest.fixture
def table(aefi, reports):
    def table(*flags, **cases):
        done = aefi("follow-up", reports(**cases), "--jobs", "1", *flags)
        assert done.status == 0, done.err
        return pd.read_csv(io.StringIO(done.out), dtype=str).fillna("").set_index("report_id")

    return table


@pytest.fixture
def asked(table):
    def asked(text, *definitions, **facts):
        rows = table(*(flag for name in definitions for flag in ("-d", name)), A=(text, facts))
        return [cell for cell in rows.filter(like="question_").to_numpy().ravel() if cell]

    return asked


def test_reports_stand_by_what_an_answer_could_change(table):
    rows = table(
        *("-d", "anaphylaxis"),
        A=(LEVEL_1, {"lot": ""}),
        B=(LEVEL_1, {"onset_date": ""}),
        C=LEVEL_2,
        D="Anaphylaxis.",
        E=NAMED,
        F=LEVEL_1,
        G="A sore arm.",
    )
    assert list(rows.why.items()) == [
        ("E", "Level 4 for anaphylaxis, and one answer could make it level 1."),
        ("D", "Level 4 for anaphylaxis, and 2 answers could make it level 1."),
        ("C", "Level 2 for anaphylaxis, and one answer could make it level 1."),
        ("B", "It lacks onset. No question here could raise a level."),
        ("A", "It lacks lot. No question here could raise a level."),
    ]
    assert rows.could_reach.tolist() == ["1", "1", "1", "", ""]


def test_the_promised_answer_gives_the_promised_level(asked, screen_texts):
    told = "Guillain-Barre syndrome with weakness of both legs."
    assert "reflexes" in asked(told, "gbs")[0]
    ranking = screen_texts([told, f"{told} Reflexes were absent."], "gbs").ranking
    assert ranking.sort_values("report_id").level.tolist() == ["4", "3"]


@pytest.mark.parametrize(
    ("definition", "text", "facts", "wanted", "unwanted"),
    [
        ("anaphylaxis", f"{NAMED} No wheezing.", {}, "harsh noise", "Wheezing|Hives|skin"),
        ("anaphylaxis", f"{NAMED} She was breathing normally.", {}, "blood pressure", "breathing"),
        ("anaphylaxis", "Swollen lips and a tight throat.", {}, "Hives", "Swollen lips"),
        ("anaphylaxis", "Anaphylaxis.", {"age": "0.5"}, "Grunting", "Nausea|tight throat"),
        ("anaphylaxis", "Anaphylaxis.", {}, "Wheezing", "Grunting"),
        ("myocarditis", "Myocarditis, chest pain, raised troponin. Normal echo.", {}, "MRI", "echo|troponin|autopsy"),
        ("myocarditis", "Myocarditis. Troponin was drawn.", {}, "copy .* troponin", "have a blood test for trop"),
        ("myocarditis", "Myocarditis. He died that night.", {"outcome": ""}, "autopsy", "patient now"),
        ("gbs", "GBS, both legs weak, areflexia. CSF protein was raised.", {}, "nerve conduction", "protein|reflexes"),
        ("thrombocytopenia", "ITP, platelets 12,000.", {}, "Bruises", "stool|lowest"),
        ("thrombosis", "He had a heart attack.", {}, "angiogram", "arm or a leg"),
        ("gbs", "GBS, both legs weak. No tests were done.", {}, "reflexes", "nerve conduction"),
        ("intussusception", "Intussusception, repaired.", {}, "copy .* operation", "have an enema"),
        ("pericarditis", "Pericarditis.", {}, "ECG", "lumbar"),
        ("myocarditis", "Myocarditis.", dict.fromkeys(WHOLE, ""), "in the chest", "cough"),
        ("seizure", "A seizure. She was alert throughout.", {"lot": ""}, "lot", "worst point"),
        ("kawasaki", "Kawasaki disease with a rash and fever for 6 days.", {}, "Red eyes.*glands.*echo", "rash|fever"),
    ],
)  # fmt: skip
def test_only_what_is_open_and_fitting_is_asked(asked, definition, text, facts, wanted, unwanted):
    questions = " ".join(asked(text, definition, **facts))
    assert re.search(wanted, questions)
    assert not re.search(unwanted, questions)


def test_a_single_sign_is_a_question_of_its_own(asked):
    questions = asked("A seizure with jerking of all four limbs.", "seizure")
    assert questions[0].startswith("At the worst point, did any of these describe the patient?")
    questions = asked("Anaphylaxis with hives all over.", "anaphylaxis_2023")
    assert any(each.startswith("At the worst point, was the patient unconscious?") for each in questions)


def test_no_question_is_repeated_across_definitions_and_there_are_few(asked):
    nothing = dict.fromkeys(WHOLE, "")
    questions = asked(
        "Myopericarditis.", "myocarditis", "myocarditis_cdc", "pericarditis", "pericarditis_cdc", **nothing
    )
    assert len(questions) == 6
    assert [sum(word in each for each in questions) for word in ("troponin", "echocardiogram", "lot (batch)")] == [
        1,
        1,
        1,
    ]


def test_facts_that_the_narrative_gives_are_not_asked_for(asked):
    nothing = dict.fromkeys(WHOLE, "")
    told = (
        "A 34-year-old woman received her second dose of Moderna COVID-19 vaccine on 03/01/2024 (lot number: 012L20A)."
    )
    assert asked(f"{told} Ten minutes later: {LEVEL_1} She has fully recovered.", "anaphylaxis", **nothing) == []
    bare = " ".join(asked(f"{LEVEL_1} Lot number unknown.", "anaphylaxis", **nothing))
    assert all(word in bare for word in ("begin", "now", "age", "sex", "name", "date of vacc", "dose number", "lot"))


def test_a_users_definition_asks_in_its_own_words(asked, write):
    own = """
format: 1
title: Hearing
terms: deaf, audiogram
diagnosis: deaf
levels:
  1: {all of: [deaf, audiogram, fever]}
vocabulary:
  deaf: {phrases: deafness}
  audiogram: {phrases: abnormal audiogram, ask: "Was hearing tested?"}
"""
    questions = asked("Deafness.", write("hearing.yaml", own))
    assert [each.partition("?")[0] for each in questions] == ["Was hearing tested", "Was there a fever"]


def test_a_list_of_terms_asks_those_with_one_term_about_the_others(table, write):
    ears = write("ears.txt", "tinnitus\nhearing loss\near pain\nvomiting\n")
    rows = table(
        "-d", ears, "--cases", "all", A=("A sore arm.", {"sex": ""}), B="Tinnitus, no ear pain.", C="No tinnitus."
    )
    assert rows.filter(regex="question_[123]").T.to_dict("list") == {
        "B": ["Did the patient have hearing loss?", "Did the patient have vomiting? [Yes / No / Not known]", ""],
        "A": ["Please give the patient's sex.", "", ""],
    }
    assert rows.why.iloc[0].startswith("Answers would help to grade it by hand for ears")


def test_several_definitions_share_a_line_and_top_cuts_only_letters(aefi, reports):
    done = aefi("follow-up", reports(A=NAMED, B=LEVEL_2), "-d", "anaphylaxis", "-d", "gbs", "--top", "1")
    assert done.err.splitlines()[-2:] == [
        "Counted cases among 2 reports: proposed levels 1 to 4. By definition: anaphylaxis 2, the rest 0.",
        "2 reports counted = 2 with a letter + 0 with nothing to ask. --top kept the first 1.",
    ]
    assert "--min-score" not in done.err


def test_a_reviewers_decision_comes_first(table, folder):
    store = Store(folder / "store.db", writable=True)
    store.add(Entry("ann", "decide", "A", "0", "anaphylaxis", decision="not a case"))
    store.add(Entry("ann", "decide", "B", "0", "anaphylaxis", decision="case"))
    rows = table("-d", "anaphylaxis", "--store", "store.db", A=NAMED, B=(NAMED, {"lot": ""}), C=NAMED)
    assert rows.could_reach.to_dict() == {"C": "1", "B": ""}


def test_a_report_with_no_level_is_only_asked_for_missing_facts(table):
    cases = {"A": "Fever and headache.", "B": ("Hives all over.", {"sex": ""}), "C": ("A rash.", {"sex": ""})}
    rows = table("-d", "aseptic_meningitis", "--cases", "all", "--top", "1", **cases)
    assert rows[["level", "question_1", "question_2"]].T.to_dict("list") == {
        "B": ["", "Please give the patient's sex.", ""]
    }


@pytest.mark.parametrize(
    ("fact", "text", "is_given"),
    [
        ("vaccination_date", "On 03-Mar-2024 she received the vaccine.", True),
        ("vaccination_date", "A 34-year-old woman received her first dose.", False),
        ("outcome", "The outcome of the events was resolving.", True),
        ("outcome", "The pain resolved, and then she fainted. The outcome was unknown.", False),
        ("lot", "Batch no. XY1234.", True),
        ("lot", "She yawned a lot. Lot number not reported.", False),
        ("dose", "It came on after second covid vaccine.", True),
        ("dose", "Should he get a second dose?", False),
        ("outcome", "He was back to his baseline by noon.", True),
        ("onset", "Chest pain. Two days earlier, he had received a vaccine.", True),
        ("onset", "Two days earlier, he had a cold.", False),
        ("onset", "He fainted during the 15 minute wait.", True),
        ("onset", "A fit 4 days post vax.", True),
    ],
)
def test_a_fact_is_found_in_the_text_only_where_it_is_given(fact, text, is_given):
    assert bool(questionnaire().facts_in_text[fact].search(text.lower())) == is_given


def test_a_vaccine_or_lot_that_is_filled_in_as_unknown_is_asked_for(asked):
    [question] = asked(LEVEL_1, "anaphylaxis", vaccine="FLU (NO BRAND NAME)", lot="No batch number")
    assert "maker of the vaccine and the lot" in question


@pytest.mark.parametrize("name", ["letters.docx", "letters.html"])
def test_a_reporters_page_has_the_facts_and_none_of_the_analysts_reasons(aefi, reports, name):
    done = aefi("follow-up", reports(**{"<b>A": NAMED, "B": LEVEL_2}), "-d", "anaphylaxis", "-o", name)
    assert "Counted 2 cases of anaphylaxis" in done.err
    assert "holds report ids and facts" in done.err
    root = docx.Document(name).element.body if name.endswith("docx") else lxml.html.parse(name).find(".//main")
    cover, first, second = " ".join(root.xpath(".//text()")).split("Questions about report ")
    assert "Level 4 for anaphylaxis" in cover
    assert first.startswith("<b>A")
    assert all(
        fact in first for fact in ("30 years, female", "Examplevax, dose 1, lot AB123", "1 March 2024", "Wheezing")
    )
    assert not re.search("anaphyla|level|score", first + second, re.IGNORECASE)


def test_a_users_text_stays_text(aefi, reports, write, folder):
    own = write(
        "own.yaml",
        "terms: deaf, scan\ndiagnosis: deaf\nlevels: {1: {all of: [deaf, scan]}}\n"
        "vocabulary: {deaf: {phrases: deaf}, scan: {phrases: scan, ask: '=Was {} <i>done?'}}",
    )
    path = reports(**{"=A1": ("Deaf.", {"vaccine": "<script>\x0b{{7*7}}"})})
    for name in ("out.csv", "out.html", "out.docx"):
        assert aefi("follow-up", path, "-d", own, "-o", name).status == 0
    row = pd.read_csv("out.csv").iloc[0]
    assert (row.report_id, row.question_1) == ("'=A1", "'=Was {} <i>done?")
    word = " ".join(each.text for each in docx.Document("out.docx").paragraphs)
    for text in (word, lxml.html.parse("out.html").find(".//main").text_content()):
        assert "<script> {{7*7}}" in text
        assert "=Was {} <i>done?" in text


def test_a_saved_screen_gives_the_same_letters_and_the_window_is_heeded(aefi, reports):
    path = reports(A=NAMED, B=(NAMED, {"onset_date": "2024-03-20"}))
    assert aefi("screen", path, "-d", "anaphylaxis", "--save", "all.aefi").status == 0
    read, saved = (aefi("follow-up", each, "-d", "anaphylaxis", "--in-window") for each in (path, "all.aefi"))
    assert read.out == saved.out
    assert pd.read_csv(io.StringIO(saved.out)).report_id.tolist() == ["A"]


@pytest.mark.parametrize(
    ("text", "message", "suffix"),
    [
        ("A sore arm.", "There are no cases", "docx"),
        ("A sore arm.", "There are no cases", "parquet"),
        (LEVEL_1, "nothing to ask", "xlsx"),
    ],
)
def test_having_no_letters_is_said_plainly(aefi, reports, folder, text, message, suffix):
    done = aefi("follow-up", reports(A=text), "-d", "anaphylaxis", "-o", f"out.{suffix}")
    assert (done.status, message in done.err, (folder / f"out.{suffix}").exists()) == (0, True, True)


def test_no_question_names_a_diagnosis():
    asking = questionnaire()
    words = " ".join(text for each in asking.clinical for text in (each.ask, each.if_named, *each.parts)).lower()
    diagnoses = {term.label.lower() for definition in load_all([]) for term in definition.diagnosis}
    assert [label for label in diagnoses if label in words] == []


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("about: raised_tryptase", "about: raised_triptase", r"line \d+: unknown term .* 'raised_tryptase'"),
        ("about: raised_tryptase", "about: wheezing", "'wheezing' is asked about by 'breathing' too"),
        ("named by: tryptase", "namd by: tryptase", "unknown key 'namd by'"),
        ("    about: raised_tryptase\n", "", "'tryptase' needs one of"),
    ],
)
def test_a_mistake_in_the_questions_is_pointed_at(write, right, wrong, message):
    path = write("questions.yaml", (CASEDEFS / "rules/questions.yaml").read_text("utf-8").replace(right, wrong))
    with pytest.raises(InputError, match=message):
        questionnaire(path)


@pytest.mark.parametrize("unit", ["1/1/21 received ", "dose ", "lot ", "1", "all - "])
def test_a_long_repetitive_text_is_searched_quickly(unit):
    text, start = unit * (30_000 // len(unit)), time.process_time()
    for pattern in questionnaire().facts_in_text.values():
        pattern.search(text)
    assert time.process_time() - start < 2


def test_every_output_is_written(aefi, reports, folder):
    assert aefi("follow-up", reports(A=LEVEL_2), "-o", "a.docx", "-o", "a.csv").status == 0
    assert sorted(path.name for path in folder.glob("a.*")) == ["a.csv", "a.docx"]
