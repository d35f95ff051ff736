"""What holds for the episodes of every definition, from casedefs/rules/episodes.yaml."""

import re
from dataclasses import dataclass
from functools import cache

from screening.definitions.datafile import CASEDEFS, Value, read_yaml

_KEYS = ("lead-in days", "common reactions begin by day", "ruled out by", "of another time")


@dataclass(frozen=True)
class EpisodeRules:
    lead_in: float  # days
    reaction_days: float
    ruling_out: re.Pattern[str]  # found in the cue of a denial, as is the next
    other_time: re.Pattern[str]


@cache
def episode_rules() -> EpisodeRules:
    keys = read_yaml(CASEDEFS / "rules/episodes.yaml").entries(_KEYS, required=_KEYS)
    days = keys["lead-in days"].number(), keys["common reactions begin by day"].number()
    return EpisodeRules(*days, _any_of(keys["ruled out by"]), _any_of(keys["of another time"]))


def _any_of(phrases: Value) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases.phrases()))})\b", re.IGNORECASE)
