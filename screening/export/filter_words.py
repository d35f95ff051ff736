"""The filters of a run: by their flags for the analyst who gave them, and in prose for a committee."""

from typing import Any

from screening.settings import FILTERS, Settings

_PROSE = {
    "vaccine": "vaccine {}",
    "vaccine_name": "vaccine {}",
    "manufacturer": "maker {}",
    "lot": "lot {}",
    "dose": "dose {}",
    "sex": "sex {}",
    "min_age": "age {} or older",
    "max_age": "age {} or younger",
    "received_from": "received from {}",
    "received_to": "received up to {}",
    "serious": "serious",
    "keep_unknown": "or not stated",
    "facts_from_text": "by the form or else the narrative",
}


def filters_by_flag(settings: Settings) -> str:
    words = []
    for name, value in settings.chosen(FILTERS).items():
        flag = name.replace("_", " ")
        shown = ", ".join(map(str, value)) if isinstance(value, list) else value
        words.append(flag if value is True else f"{flag} {shown}")
    return "; ".join(words)


def filters_in_prose(settings: Settings) -> str:
    return ", ".join(_PROSE[name].format(_spelt(value)) for name, value in settings.chosen(FILTERS).items())


def _spelt(value: Any) -> str:
    if isinstance(value, list):
        return " or ".join(map(_spelt, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
