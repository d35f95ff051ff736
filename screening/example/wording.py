"""Turn a pattern of casedefs/example/stories.yaml into sentences."""

import re
from collections.abc import Mapping
from random import Random

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")  # the innermost first
_NUMBER = re.compile(r"\{([\d.]+) to ([\d.]+)\}")
_SENTENCE_START = re.compile(r"(?:^|\. )[a-z]")


def worded(pattern: str, words: Mapping[str, str], chance: Random) -> str:
    """`words` are what each {name} stands for."""
    while _CHOICE.search(pattern):
        pattern = _CHOICE.sub(lambda found: chance.choice(found[1].split("|")), pattern)
    text = _NUMBER.sub(lambda found: _number(found[1], found[2], chance), pattern).format_map(words)
    return _SENTENCE_START.sub(lambda found: found[0].upper(), " ".join(text.split()))


def _number(low: str, high: str, chance: Random) -> str:
    if "." in low:
        return f"{chance.uniform(float(low), float(high)):.1f}"
    return str(chance.randint(int(low), int(high)))
