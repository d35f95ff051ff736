"""What joining a case's texts must know of language, from casedefs/rules/follow_ups.yaml."""

import re
from functools import cache

from screening.definitions.datafile import CASEDEFS, read_yaml

_KEYS = ("time words", "time words with a number")
_IN_FIGURES = r"\d{1,4}[/.-]\w{1,3}[/.-]\d{1,4}|\d{1,2}[/:]\d{1,2}|\d{1,2}[a-z]{3}\d{4}"


@cache
def time_phrase() -> re.Pattern[str]:
    """For text in lower case. It takes in the word before, which tells "next day" from "same day"."""
    keys = read_yaml(CASEDEFS / "rules/follow_ups.yaml").entries(_KEYS, required=_KEYS)
    alone, numbered = ("|".join(map(re.escape, keys[key].phrases())) for key in _KEYS)
    in_words = rf"(?:\w{{1,12}} |\d{{1,4}})?(?:{alone})(?: \d{{1,4}})?"
    with_number = rf"\d{{1,4}} ?(?:{numbered})|(?:{numbered}) \d{{1,4}}"
    return re.compile(rf"\b(?:{in_words}|{with_number}|{_IN_FIGURES})\b")
