"""The time from vaccination to onset: of a report's first symptom, and of one definition's event."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.classify.episodes import Episodes, days_together
from screening.classify.reactions import have_own_reaction, reaction_onsets
from screening.definitions.episodes import episode_rules
from screening.extract.evidence import Evidence
from screening.extract.fields import NARRATIVE
from screening.extract.text.tokens import Bools
from screening.ranges import first_beyond
from screening.reports.loaded import numbers_of
from screening.reports.report import Report


def onsets(reports: Sequence[Report], times: pd.DataFrame) -> pd.DataFrame:
    """`days`, and whether they are `from_text`: the dates, else the first time that the narrative states.

    Dates cannot tell minutes from hours, so the narrative also refines an onset on the day of vaccination.
    """
    dated = numbers_of(reports, "onset_days")
    told = np.full(len(reports), np.nan)
    places, first = np.unique(times.report.to_numpy(), return_index=True)
    told[places] = times.days.to_numpy()[first]
    from_text = ~np.isnan(told) & (np.isnan(dated) | ((dated == 0) & (told < 1)))
    return pd.DataFrame({"days": np.where(from_text, told, dated), "from_text": from_text})


def event_onsets(episodes: Episodes, evidence: Evidence, has_level: Bools) -> np.ndarray:
    """For each episode, the day on which the event began: by the text, or else the report's own onset.

    The form's date is that of the first symptom of any kind, so the text overrules it only with a later day.
    The day of a diagnosis alone is often that of an admission, and overrules only what may be a common reaction.
    A sign's date as a reaction takes the place of the form's. The diagnosis's own date is never overruled.
    """
    told, earliest, latest, by_a_sign = _told_onsets(episodes, has_level)
    own, dated = evidence.onset_days[episodes.report], evidence.dated_onsets[episodes.report]
    named, by_signs = reaction_onsets(episodes, evidence)
    of_reaction, is_named = np.where(np.isnan(named), by_signs, named), ~np.isnan(named)
    keeps_own = np.isnan(of_reaction) | (of_reaction == dated)  # which the text may have refined
    own, dated = np.where(keeps_own, own, of_reaction), np.where(keeps_own, dated, of_reaction)
    is_undated = np.isnan(of_reaction) & have_own_reaction(episodes, evidence)  # the form's day is another reaction's
    own, dated = np.where(is_undated, np.nan, own), np.where(is_undated, np.nan, dated)
    is_later = (told >= dated + 1) & (earliest > dated) & ~is_named  # "within a week" may be the form's day
    may_be_reaction, is_next_day = dated <= episode_rules().reaction_days, told < dated + 2  # a fever, then a fit
    is_later &= (np.floor(by_a_sign) == np.floor(told)) | may_be_reaction | is_next_day
    is_finer = (told > np.floor(told)) & (abs(told - dated) < 1)  # hours or minutes, which dates cannot tell
    is_finer &= ~(of_reaction > np.floor(of_reaction))
    adds_nothing = (told == 0) & (own < 1)
    by_text = ~np.isnan(told) & (np.isnan(dated) | is_later | is_finer) & ~adds_nothing
    # "Later" gives no day, but shows that the event's is not that of the first symptom.
    is_unknown = (
        np.isnan(told) & (earliest > 0) & (earliest >= np.floor(own)) & (latest > own + episode_rules().lead_in)
    )
    return np.where(by_text, told, np.where(is_unknown & np.isnan(of_reaction), np.nan, own))


def _told_onsets(episodes: Episodes, has_level: Bools) -> np.ndarray:
    """The day of the first finding, the earliest and latest that its words allow, and the day of a main sign."""
    definition = episodes.definition
    is_narrated = episodes.found["counted"] & (episodes.found["field"] == NARRATIVE)
    episodes = episodes.keeping(is_narrated & episodes.is_of([*definition.diagnosis, *definition.event_signs]))
    found, episode = episodes.found, episodes.episode
    span = days_together(definition) if definition.together else np.inf
    day = found["day"]
    is_diagnosis, is_sign = episodes.is_of(definition.diagnosis), episodes.is_of(definition.event_signs)
    is_main = is_sign & episodes.is_of(definition.system_signs)

    # With no level there is no one episode, and signs long before the diagnosis belong to something else.
    diagnosed = np.where(has_level, np.nan, episodes.least(day, is_diagnosis))
    is_stale = day < np.floor(diagnosed - span)[episode]
    began = episodes.least(day, (is_diagnosis | is_main) & ~is_stale)
    is_stale |= day < (began - min(span, episode_rules().lead_in))[episode]
    counts = (is_diagnosis | is_sign) & ~is_stale
    began = episodes.least(day, counts)

    # "Same day" beside "10 minutes" is the same moment told less exactly.
    finest = episodes.least(day, counts & (day > np.floor(day)))
    began = np.where(np.floor(finest) == began, finest, began)
    # A main sign that is told before any time may have come first, and so the text does not show a later start.
    first_timed = episodes.least(found["start"], counts & ~np.isnan(day))
    may_be_earlier = episodes.having(is_main & np.isnan(day) & (found["start"] < first_timed[episode])) & (began >= 1)
    is_telling = is_main if definition.system_signs else is_sign  # the others include treatments
    bounds = (episodes.least(found[bound], counts) for bound in ("earliest", "latest"))
    return np.where(may_be_earlier, np.nan, [began, *bounds, episodes.least(day, is_telling & ~is_stale)])


def differ(days: np.ndarray, others: np.ndarray) -> Bools:
    """Two unknown days are the same."""
    return (days != others) & ~(np.isnan(days) & np.isnan(others))


def within(days: np.ndarray, window: tuple[float, float]) -> np.ndarray:
    """Day 0 is the day of vaccination, and the window's last day is in it."""
    return (days >= window[0]) & (days < first_beyond(window[1]))


def with_source(days: float, from_text: bool) -> str:
    return f"{days_in_words(days)}, from the {'text' if from_text else 'dates'}"


def days_in_words(days: float) -> str:
    for unit, per_day, below in (("min", 1440, 119.5 / 1440), ("h", 24, 1)):
        if 0 < days < below:
            return f"{max(days * per_day, 1):.0f} {unit}"
    return f"day {days // 1:.0f}" if days else "same day"
