"""The rule that makes a pair a signal: conditions on its figures, all of which must hold."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from screening.errors import InputError, did_you_mean

FIGURES = (
    *("observed", "expected", "prr", "prr_low", "prr_high", "ror", "ror_low", "ror_high", "ic", "ic025", "ic975"),
    *("ebgm", "eb05", "eb95", "adjusted_ror", "adjusted_low", "adjusted_high", "chi_square"),
)
_CONDITION = re.compile(r"(\w+)\s*(>=|>)\s*(-?(?:\d{1,12}(?:\.\d*)?|\.\d+))")


class Threshold(NamedTuple):
    figure: str
    is_strict: bool
    limit: float

    def holds(self, values: Any) -> Any:
        return values > self.limit if self.is_strict else values >= self.limit

    def __str__(self) -> str:
        return f"{self.figure} {'>' if self.is_strict else '>='} {self.limit:g}"


def parse_rule(text: str) -> tuple[Threshold, ...]:
    conditions = []
    for part in re.split(r",|\band\b", text.lower().replace("≥", ">=")):
        if not (match := _CONDITION.fullmatch(part.strip())):
            raise InputError(
                f"--rule takes lower limits joined by commas, such as 'observed>=3, eb05>2', not '{part.strip()}'. "
                "Put it in quotes, or the shell takes > for a file."
            )
        figure, sign, limit = match.groups()
        if figure not in FIGURES:
            hint = did_you_mean(figure, FIGURES) or f" There are: {', '.join(FIGURES)}."
            raise InputError(f"--rule: '{figure}' is no figure of a pair.{hint}")
        conditions.append(Threshold(figure, sign == ">", float(limit)))
    return tuple(conditions)


def rule_in_words(rule: Iterable[Threshold]) -> str:
    return ", ".join(map(str, rule))
