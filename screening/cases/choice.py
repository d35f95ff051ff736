"""The cases of one definition, and the way from the rows read to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from screening.cases.kinds import cases_in_words, meets
from screening.cases.reviewed import Reviewed, reviewed
from screening.classify.onset import within
from screening.errors import InputError, plural, some
from screening.reports.report import Names
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch


class Tally(NamedTuple):
    """A count with its label. Neither names a report, so a brief may show it."""

    label: str
    reports: int


@dataclass(frozen=True)
class Cases:
    """Each array has an item for each case. They are in the order of their ids."""

    places: np.ndarray
    levels: np.ndarray  # "1" to "4", or empty. The reviewers' where they gave one
    decisions: np.ndarray  # empty where there is none
    onset_days: np.ndarray
    steps: list[Tally]  # what was left out, in order, from the rows read
    notices: list[str]


def chosen_cases(run: ScreenedBatch, rating: Rating) -> Cases:
    settings, definition = run.settings, rating.definition
    review, days = reviewed(run, rating), run.onset_days(rating)
    is_case, why_not = meets(run, rating, review)
    steps = [*_steps_of_reading(run), *(Tally(label, int(left_out.sum())) for label, left_out in why_not.items())]
    notices = review.notices(definition.name, is_case)

    if settings.in_window:
        if definition.risk_window is None:
            raise InputError(f"{definition.name} has no risk window. Give one with --risk-window FIRST LAST.")
        is_inside, unknown = within(days, definition.risk_window), int((is_case & np.isnan(days)).sum())
        outside = int((is_case & ~is_inside).sum()) - unknown
        steps += [Tally(f"Onset outside {definition.window_in_words}", outside), Tally("Onset unknown", unknown)]
        is_case = is_case & is_inside
        if outside or unknown:
            notices.append(
                f"--in-window left out {plural(outside, 'report')} of {definition.name} with an onset outside "
                f"{definition.window_in_words}, and {unknown:,} of unknown onset."
            )

    places = run.by_id[is_case[run.by_id]]
    if settings.duplicates:
        groups = run.duplicate_groups
        reasons = run.batch.reports.only(["serious"])[places].values("serious")
        is_repeat = _repeats(groups[places], review, places, days, reasons)
        steps.append(Tally("Likely duplicates of a counted case", int(is_repeat.sum())))
        notices += _notices_of_repeats(run, definition.name, review, places, is_repeat, reasons)
        places = places[~is_repeat]

    return Cases(places, review.levels[places], review.decisions[places], days[places], steps, notices)


def what_was_chosen(run: ScreenedBatch, chosen: Sequence[Cases]) -> list[str]:
    """A line of counts, and then the notices. There are cases for each of the run's definitions."""
    sizes = {rating.definition.name: len(cases.places) for rating, cases in zip(run.ratings, chosen, strict=True)}
    among = f"among {plural(len(run.ids), 'report')}: {cases_in_words(run.settings)}"
    if len(sizes) == 1:
        ((name, size),) = sizes.items()
        counted = f"Counted {plural(size, 'case') if size else 'no case'} of {name} {among}."
    else:
        counts = [f"{name} {size:,}" for name, size in sizes.items() if size]
        if len(counts) < len(sizes):
            counts.append("the rest 0" if counts else "all 0")
        counted = f"Counted cases {among}. By definition: {', '.join(counts)}."
    return [counted, *(notice for cases in chosen for notice in cases.notices)]


def _steps_of_reading(run: ScreenedBatch) -> list[Tally]:
    account = run.batch.account
    return [
        Tally("Follow-ups and repeats, merged into their report", account.merged),
        Tally("Rows set aside", len(account.set_aside)),
        Tally("Reports outside the filters", account.filtered),
    ]


def _repeats(
    groups: np.ndarray, review: Reviewed, places: np.ndarray, days: np.ndarray, reasons: list[Names]
) -> np.ndarray:
    """A group is counted by its decided case, else by a death, the best level, a known onset or the first id."""
    levels = np.where(review.levels[places] == "", "9", review.levels[places])
    lived = np.array(["died" not in own for own in reasons], np.bool_)
    best_first = np.lexsort((np.isnan(days[places]), levels, lived, review.decisions[places] != "case"))
    _, firsts = np.unique(groups[best_first], return_index=True)
    is_repeat = groups > 0
    is_repeat[best_first[firsts]] = False
    return is_repeat


def _notices_of_repeats(
    run: ScreenedBatch, name: str, review: Reviewed, places: np.ndarray, is_repeat: np.ndarray, reasons: list[Names]
) -> Iterator[str]:
    groups, ids = run.duplicate_groups[places], run.ids.to_numpy()[places]
    if is_repeat.any():
        yield f"--duplicates left out {plural(is_repeat.sum(), 'likely duplicate')} of {name}."
    counted = {groups[case]: set(reasons[case]) for case in np.flatnonzero(~is_repeat)}
    if graver := [ids[case] for case in np.flatnonzero(is_repeat) if set(reasons[case]) - counted[groups[case]]]:
        yield f"These duplicates tell of a death, stay or the like that their counted report does not: {some(graver)}."
    refused = run.duplicate_groups[review.decisions == "not a case"]
    is_doubtful = ~is_repeat & (groups > 0) & np.isin(groups, refused) & (review.decisions[places] != "case")
    if is_doubtful.any():
        yield f"Counted, although a likely duplicate was decided not to be a case of {name}: {some(ids[is_doubtful])}."
