"""A term that a reviewer adds counts as if the text had said it. All texts are made up."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import screening
from screening.decisions.entries import entry_on
from screening.definitions.choice import load_all
from screening.results import corrections
from screening.results.corrected import with_corrections
from screening.results.wordings import saying_for

ODD = "something odd"
DEFINITIONS = load_all([], None)


def screened(texts, name):
    table = pd.DataFrame({"id": range(len(texts)), "narrative": texts, "age": 40})
    return screening.screen(table, [name])._screened


def with_terms(run, terms, words=ODD):
    definition, history = run.ratings[0].definition, []
    for number, (report, term) in enumerate(zip(run.batch.reports, terms, strict=True)):
        at = ("narrative", report.narrative.index(words), words) if words else ()
        details = corrections.missed_term(report, definition, term, "present", *at)
        history.append(entry_on(report, definition, "Ana", "correct", **details, id=number + 1))
    return with_corrections(replace(run, history=history))


def results(run):
    (rating,), places = run.ratings, np.arange(len(run.ids))
    found = run.findings_of(rating, places)
    terms = found[found.counted].groupby("report").term.agg(lambda own: sorted({run.found.terms[n].id for n in own}))
    days = np.nan_to_num(run.onset_days(rating), nan=-1)
    columns = (rating.level, rating.scores.cosine.round(9), rating.triage.points.round(9), days, terms.reindex(places))
    return list(zip(*(column.tolist() for column in columns), strict=True))


@pytest.mark.parametrize("definition", DEFINITIONS, ids=lambda definition: definition.name)
def test_every_term_that_is_offered_counts_as_its_words_would(definition):
    offered = {term_id for _, term_id in corrections.addable(definition)}
    assert {term.id for term in definition.scored} <= offered
    stories = ["{}.", "Vaccinated. Two days later: {}."]
    stories += [example.text + " Also: {}." for example in definition.examples[:2]]
    cases = [(story, term) for story in stories for term in definition.terms if term.id in offered]
    said = [story.replace("{}", saying_for(definition, term, ODD).words) for story, term in cases]
    missed = screened([story.replace("{}", ODD) for story, _ in cases], definition.name)
    added = results(with_terms(missed, [term.id for _, term in cases]))
    assert dict(zip(said, added, strict=True)) == dict(zip(said, results(screened(said, definition.name)), strict=True))


@pytest.mark.parametrize(
    ("name", "story", "term", "words", "said", "level"),
    [
        ("anaphylaxis", "Hives and {}.", "upper_airway_swelling", ODD, "a thick tongue", 1),
        ("anaphylaxis", "Wheezing and {}.", "angioedema", ODD, "angioedema", 1),
        ("anaphylaxis", "Wheezing and {}.", "upper_airway_swelling", "lips like a duck", "swollen lips", 1),
        ("anaphylaxis", "Wheezing and {}.", "upper_airway_swelling", "tongue like a shoe", "swollen tongue", 0),
        ("anaphylaxis", "Hives after 10 minutes. Five days later, {}.", "wheezing", ODD, "wheezing", 0),
        ("anaphylaxis", "Hives after 10 minutes. After 20 minutes, {}.", "wheezing", ODD, "wheezing", 1),
        ("thrombocytopenia", "Petechiae and {}.", "thrombocytopenia", ODD, "low platelets", 1),
        ("thrombocytopenia", "Petechiae and {}.", "very_low_platelet_count", ODD, "platelets 12,000", 1),
        ("gbs", "Told it was {}.", "guillain_barre_syndrome", ODD, "Guillain-Barre syndrome", 4),
    ],
)
def test_an_added_term_moves_the_level(name, story, term, words, said, level):
    added = results(with_terms(screened([story.format(words)], name), [term], words))
    assert added == results(screened([story.format(said)], name))
    assert added[0][0] == level


def test_a_term_with_no_words_joins_the_event_whenever_that_was():
    run = screened(["Hives after 10 minutes.", "Vaccinated. Hives five hours later."], "anaphylaxis")
    assert with_terms(run, ["wheezing"] * 2, words="").ratings[0].level.tolist() == [1, 1]


def test_a_term_added_beside_a_time_before_the_vaccination_still_counts_in_the_event():
    run = screened([f"Two days before the shot {ODD}. Hives 10 minutes after the shot."], "anaphylaxis")
    assert results(with_terms(run, ["wheezing"]))[0][0] == 1
