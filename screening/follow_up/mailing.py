"""The letters of a screened batch, in the order of what an answer could change."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from screening.cases.choice import Cases, chosen_cases, what_was_chosen
from screening.errors import plural
from screening.extract.evidence import Evidence
from screening.facts.completion import completed_from_text
from screening.follow_up.known import known_of
from screening.follow_up.letters import Letter, letter_for
from screening.follow_up.prospects import Prospect, prospects
from screening.follow_up.questions import questionnaire
from screening.results.screened import ScreenedBatch

# Fields without which a letter asks for what the analyst may well hold elsewhere.
_COLUMNS = {"doses": "vaccine, dose or lot", "vaccination_date": "vaccination date", "recovery": "outcome"}
MANY = 20  # reports; among fewer, a fact may be missing from all by chance


@dataclass(frozen=True)
class Mailing:
    letters: list[Letter]
    notices: list[str]


def mailing(run: ScreenedBatch) -> Mailing:
    asking = questionnaire()
    chosen = [(rating, chosen_cases(run, rating)) for rating in run.ratings]
    notices = what_was_chosen(run, [cases for _, cases in chosen])
    places = np.unique(np.concatenate([cases.places for _, cases in chosen]))
    run = run.with_details_of(places)
    screened = [(rating, cases, run.evidence_of(rating, cases.places)) for rating, cases in chosen if len(cases.places)]
    if not screened:
        advice = "" if run.settings.cases == "all" else " --cases all takes every report."
        return Mailing([], [*notices, f"There are no cases, and so no letters.{advice}"])

    told: dict[int, set[str]] = defaultdict(set)
    for _, cases, evidence in screened:
        _note_what_is_told(told, cases, evidence)
    reports = zip(places.tolist(), completed_from_text(run.batch.reports[places]), strict=True)
    known = {place: known_of(report, told[place], asking) for place, report in reports}

    found: dict[int, list[Prospect]] = defaultdict(list)
    for rating, cases, evidence in screened:
        own = cases.places.tolist()
        for place, each in zip(own, prospects(rating, cases, evidence, [known[p] for p in own], asking), strict=True):
            found[place].append(each)
    drafts = (letter_for(known[place], found[place], asking) for place in run.by_id.tolist() if place in found)
    letters = sorted(filter(None, drafts), key=lambda letter: letter.standing)
    kept = letters[: run.settings.top]
    return Mailing(kept, [*notices, *_absent_columns(run), _account(len(places), len(letters), len(kept))])


def _note_what_is_told(told: dict[int, set[str]], cases: Cases, evidence: Evidence) -> None:
    """Each report's onset, and the shared terms that it states or denies, whichever definition looked for them."""
    found = evidence.arrays
    for place, term in zip(cases.places[found["report"]].tolist(), found["term"].tolist(), strict=True):
        if not evidence.terms[term].origin:
            told[place].add(evidence.terms[term].id)
    for place in cases.places[~np.isnan(cases.onset_days)].tolist():
        told[place].add("onset")


def _absent_columns(run: ScreenedBatch) -> list[str]:
    reports = run.batch.reports
    absent = [words for name, words in _COLUMNS.items() if len(reports) >= MANY and not any(reports.values(name))]
    if not absent:
        return []
    return [
        f"No report has a field for: {'; '.join(absent)}. Letters ask for these unless the narrative gives them. "
        "If you hold them elsewhere, add them to the input first."
    ]


def _account(cases: int, letters: int, kept: int) -> str:
    if not letters:
        return f"There is nothing to ask about the {plural(cases, 'report')} counted, and so there are no letters."
    shortened = f" --top kept the first {kept:,}." if kept < letters else ""
    parts = f"{letters:,} with a letter + {cases - letters:,} with nothing to ask"
    return f"{plural(cases, 'report')} counted = {parts}.{shortened}"
