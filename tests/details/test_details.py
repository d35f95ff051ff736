import csv
import re
import time
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import screening
from screening.definitions.details import LINE_LIST
from screening.definitions.loading import built_in_names, load
from screening.details import columns
from screening.errors import InputError
from screening.facts.completion import completed_from_text
from screening.pipeline import read_batch, screen_batch
from screening.settings import Settings

with Path(__file__).with_name("sentences.csv").open(encoding="utf-8") as file:
    SENTENCES = list(csv.DictReader(file))


def details(definition, narratives, places=None, settings=None, **fields):
    ids = [f"R{number:03}" for number in range(len(narratives))]
    settings = Settings(jobs=1, **settings or {})
    batch = read_batch([pd.DataFrame({"report_id": ids, "narrative": narratives, **fields})], settings)
    run = screen_batch(batch, [load(definition)], settings)
    places = np.arange(len(ids)) if places is None else np.array(places, np.intp)
    facts = completed_from_text(run.batch.reports[places])
    return {column.name: column for column in columns.details_of(run, run.ratings[0], places, facts)}


@cache
def of_sentences(definition):
    narratives = [row["narrative"] for row in SENTENCES if row["definition"] == definition]
    return narratives, details(definition, narratives)


def shown(value):
    if isinstance(value, float):
        return f"{value:g}"
    return "; ".join(value) if isinstance(value, tuple) else value or ""


@pytest.mark.parametrize("row", SENTENCES, ids=lambda row: f"{row['column']}: {row['narrative']}")
def test_a_sentence_gives_its_value_with_its_own_words(row):
    narratives, found = of_sentences(row["definition"])
    column, place = found[row["column"]], narratives.index(row["narrative"])
    assert shown(column.values[place]) == row["value"]
    assert bool(column.quotes[place]) == bool(row["value"])
    assert all(quote in row["narrative"] for quote in column.quotes[place].split(" | "))


@pytest.mark.parametrize("name", built_in_names())
def test_every_built_in_definition_names_details_and_silence_leaves_them_unknown(name):
    assert len(load(name).details) >= 5
    for column in details(name, ["A report."]).values():
        assert (column.values[0] in (None, "", ()), column.quotes) == (True, [""])


def test_the_allergies_field_says_yes_only_when_it_names_something():
    cells = ["Penicillin", "NKDA, peanuts", "NKDA", "None known", "No known drug allergies", "Unknown", "Not sure"]
    found = details("anaphylaxis", ["Hives."] * len(cells), allergies=cells)["earlier_allergy"]
    assert found.values == ["yes", "yes", "no", "no", "no", "", ""]
    assert found.quotes[0] == "Penicillin"


@pytest.mark.parametrize(
    ("field", "cells"),
    [
        ("allergies", {"Environmental allergies": "yes", "No drug, food or environmental allergies": "no"}),
        ("history", {"Asthma, sulfa": "yes", "On penicillin": "", "No hx of allergy to eggs": "", "NKDA": "no"}),
        ("current_illness", {"Seasonal allergies": "yes", "Allergic reaction": ""}),
    ],
)
def test_earlier_allergy_is_read_from_each_of_the_forms_fields(field, cells):
    found = details("anaphylaxis", ["Hives."] * len(cells), **{field: list(cells)})["earlier_allergy"]
    assert found.values == list(cells.values())


def test_earlier_anaphylaxis_is_read_from_each_of_the_forms_fields():
    found = details(
        "anaphylaxis",
        ["Hives."] * 4,
        history=["Anaphylaxis, asthma", "", "", "Mother had anaphylaxis"],
        allergies=["", "Walnuts (anaphylaxis)", "", ""],
        earlier_reactions=["", "", "Flu vaccine: anaphylaxis", ""],
    )
    assert found["earlier_anaphylaxis"].values == ["yes", "yes", "yes", ""]


def test_the_form_comes_first_and_needs_no_quote():
    found = details("anaphylaxis", ["Symptoms resolved."], recovered=["N"], emergency_visit=["Y"], onset_days=[0])
    assert [(found[name].values, found[name].quotes) for name in ("recovery", "disposition", "minutes_to_onset")] == [
        (["not recovered"], [""]),
        (["emergency department"], [""]),
        ([None], [""]),
    ]


def test_values_follow_the_places_given_in_any_order_and_in_parts(monkeypatch):
    monkeypatch.setattr(columns, "AT_ONCE", 2)
    texts = [
        f"Hives {minutes} minutes after the shot. {epi}" for minutes, epi in ((5, "No epi."), (6, ""), (7, "Gave epi."))
    ]
    found = details("anaphylaxis", texts, places=[2, 0, 1])
    assert (found["minutes_to_onset"].values, found["epinephrine"].values) == ([7, 5, 6], ["yes", "no", ""])


def test_no_cases_give_empty_columns():
    found = details("myocarditis", ["Chest pain."], places=[])
    assert (found["ecg"].values, found["ecg"].choices) == ([], ("abnormal", "normal", "done, no result"))


def test_with_coded_evidence_the_narrative_gives_no_test_result():
    text, coded = ["Troponin 2 ng/mL. Echo normal."], ["Electrocardiogram abnormal"]
    found = details("myocarditis", text, settings={"evidence": "coded"}, coded_terms=coded)
    assert [found[name].values for name in ("peak_troponin_ng_l", "echo", "ecg")] == [[None], [""], ["abnormal"]]
    assert found["ecg"].quotes == ["Electrocardiogram abnormal (coded)"]


def test_details_add_nothing_to_the_terms_that_are_screened():
    assert [term.id for name in built_in_names() for term in load(name).terms if term.origin == "details"] == []


@pytest.mark.parametrize("words", ["no epi ", "refused epi, ", "troponin 1.5 ", "echo normal ", "5 min later hives "])
def test_a_very_long_sentence_is_read_quickly(words):
    began = time.process_time()
    details("myocarditis" if words[0] in "te" else "anaphylaxis", [words * (30_000 // len(words))])
    assert time.process_time() - began < 5


def test_a_definition_that_names_no_details_gets_the_usual_ones(write):
    found = details(
        write("ears.txt", "tinnitus\nvertigo\n"), ["Vertigo, no tinnitus. Seen in the ER. Fully recovered."]
    )
    assert {name: column.values for name, column in found.items()} == {
        "terms_found": [("vertigo",)],
        "disposition": ["emergency department"],
        "days_in_hospital": [None],
        "recovery": ["recovered"],
    }


def test_the_manuals_own_details_give_the_values_and_quotes_that_it_shows(write):
    page = (Path(__file__).parents[2] / "docs/details.md").read_text(encoding="utf-8")
    definition, narrative = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], re.search(r"\n> (.*)", page)[1]
    found = details(write("deafness.yaml", definition), [narrative])
    rows = [f"| `{name}` | {shown(column.values[0])} | {column.quotes[0]} |" for name, column in found.items()]
    assert "\n".join(["|---|---|---|", *rows, "", ""]) in page
    assert found["aid"].label == "Hearing aid fitted"


def test_a_users_definition_borrows_lists_of_built_in_ones_and_gets_each_detail_once(write):
    own = load(write("own.yaml", "terms: fever\ndetails: hhe, facial_palsy, fever\n"))
    assert [detail.name for detail in own.details] == [
        *("minutes_to_onset", "collapse_signs", "fever", "disposition", "recovery"),
        *("side_of_face", "mri", "steroids", "antiviral"),
    ]


def test_no_detail_can_take_a_column_of_the_line_list():
    reports = pd.DataFrame({"report_id": ["1"], "narrative": ["Anaphylaxis."]})
    own = {column for detail in load("anaphylaxis").details for column in detail.columns}
    fixed = set(screening.series(reports, "anaphylaxis").line_list) - own
    assert {name.removesuffix("_quote") for name in fixed} <= set(LINE_LIST)


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("epinefrine", "unknown detail 'epinefrine'. Did you mean 'epinephrine'"),
        ("[]", "the list of details is empty"),
        ("[age_quote: {whether: fever}]", "already has a column 'age_quote'"),
        ("[age: {whether: fever}]", "already has a column 'age'"),
        ("[fever, fever_quote: {whether: fever}]", "already has a column 'fever_quote'"),
        ("[=Hot: {whether: fever}]", "cannot name a column"),
        ("[hot: {label: Hot}]", "needs exactly one of"),
        ("[hot: {whether: fevre}]", "unknown term 'fevre'"),
        ("[hot: {whether: fever, unit: c}]", "unknown key 'unit'"),
        ("[hot: {highest: temperature}]", "the 'unit' in which"),
        ("[hot: {highest: temperature, unit: kelvin}]", "unknown unit 'kelvin'"),
        ("[hot: {first of: {a: {beside: refused}}}]", "a clue needs exactly one of"),
        ("[soon: {minutes told in: []}]", "the list of units is empty"),
        ("[hot: {whether: fever, unless: refusd}]", "Did you mean 'refused'"),
        ("[hot: {first of: []}]", "needs values"),
    ],
)
def test_a_mistake_in_a_detail_names_its_file_and_line(write, listed, message):
    with pytest.raises(InputError, match=r"own\.yaml, line 2: ") as error:
        load(write("own.yaml", f"terms: fever\ndetails: {listed}\n"))
    assert message in str(error.value)
