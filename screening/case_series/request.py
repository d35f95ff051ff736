"""What is asked of a case series, beyond the choice of its cases."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from screening.errors import InputError, did_you_mean
from screening.setting_types import items_of

GROUPINGS = ("vaccine", "type", "maker", "dose", "sex", "age", "month", "season", "state", "level")
_ALSO_CALLED = {"name": "vaccine", "manufacturer": "maker", "age_band": "age", "influenza_season": "season"}


@dataclass(frozen=True)
class SeriesRequest:
    by: tuple[str, ...] = ()
    age_bands: tuple[int, ...] = ()  # the first age of each; none for the usual ones
    doses: Path | None = None
    background: Path | None = None
    share_reported: float | None = None

    @staticmethod
    def of(by: Any, age_bands: Any, doses: Any, background: Any, share_reported: Any) -> "SeriesRequest":
        """From values as the command line or a program gives them."""
        for name, path in (("doses", doses), ("background", background)):
            if not isinstance(path, str | os.PathLike | None):
                raise InputError(f"{name} must be the path of a table, not {type(path).__name__}.")
        if doses is None and (background is not None or share_reported is not None):
            raise InputError("--background and --share-reported need the number of doses given. Add --doses FILE.")
        if share_reported is not None and not (isinstance(share_reported, int | float) and 0 < share_reported <= 1):
            raise InputError(f"--share-reported takes a share above 0, up to 1, such as 0.5, not {share_reported}.")
        paths = [None if path is None else Path(path) for path in (doses, background)]
        groupings = tuple(dict.fromkeys(map(_grouping, items_of(by))))
        return SeriesRequest(groupings, _ages(items_of(age_bands)), paths[0], paths[1], share_reported)


def _grouping(name: str) -> str:
    key = name.lower().replace("-", "_").replace(" ", "_").removeprefix("vaccine_")
    if (key := _ALSO_CALLED.get(key, key)) not in GROUPINGS:
        raise InputError(f"--by takes {', '.join(GROUPINGS)}, not '{name}'.{did_you_mean(name, GROUPINGS)}")
    return key


def _ages(items: list[str]) -> tuple[int, ...]:
    ages = [int(item) for item in items if item.isdecimal() and len(item) <= 3]
    if len(ages) < len(items) or ages != sorted(set(ages)):
        raise InputError(f"--age-bands takes rising whole years, such as 12,16,18, not '{','.join(items)}'.")
    return tuple(sorted({0, *ages})) if ages else ()
