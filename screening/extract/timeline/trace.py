"""The times in some reports, in words, for a reader who asks why a finding has its day."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.definitions.language import Language, Status
from screening.definitions.time_rules import TimeKind, TimeRole, name_in_words
from screening.extract.fields import FIELDS
from screening.extract.finders.mention import Mentions
from screening.extract.timeline.times import PassageTimes
from screening.reports.report import TEXT_FIELDS


def listed_times(times: PassageTimes, decided: Mentions, texts: Sequence[str], language: Language) -> pd.DataFrame:
    """`decided` has the status of every time."""
    found, rules = times.found, language.times
    role, role_rule = times.roles(np.arange(len(found)))
    origin = times.origins[found["text"]]
    start, end = found["start"] - origin, found["end"] - origin
    is_dating = found["kind"] <= TimeKind.VACCINATION
    columns = {
        "report": found["text"] // len(TEXT_FIELDS),
        "field": [FIELDS[text % len(TEXT_FIELDS)] for text in found["text"]],
        "start": start,
        "end": end,
        "text": [texts[text][low:high] for text, low, high in zip(found["text"], start, end, strict=True)],
        "kind": [name_in_words(TimeKind(kind)) for kind in found["kind"]],
        "rule": [rules.rules[rule].name for rule in found["rule"]],
        "status": [Status(status).name.lower() for status in decided["status"]],
        "time_of": np.where(is_dating, np.array([name_in_words(each) for each in TimeRole])[role], ""),
        "time_of_rule": [rules.roles[rule].name if rule >= 0 else "" for rule in role_rule],
    }
    return pd.DataFrame(columns)
