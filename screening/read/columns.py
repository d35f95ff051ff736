"""Which column of a table holds which part of a report."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from screening.errors import InputError, did_you_mean, some
from screening.reports.report import COLUMNS

# Columns that are no field of their own, but help to make one. Each flag gives the reason in SERIOUS of its name.
_HELPERS = {
    "version": ("version", "ORDER"),
    "age_unit": ("age_unit",),
    "computed_years": ("CAGE_YR",),
    "computed_fraction": ("CAGE_MO",),
    "died": ("DIED",),
    "life_threatening": ("L_THREAT", "life_threatening"),
    "hospitalised": ("HOSPITAL", "hospitalised", "hospitalized"),
    "longer_stay": ("X_STAY",),
    "disabled": ("DISABLE", "disabled"),
    "birth_defect": ("BIRTH_DEFECT",),
}
# The headings of each part. Case, spaces and punctuation play no part, but a heading must be whole: "Age at onset of
# reaction" is not the reaction.
NAMES = {field.part: field.headings for field in COLUMNS} | _HELPERS


@lru_cache(maxsize=4096)
def simple(name: str) -> str:
    return re.sub(r"[\W_]+", "", name[:200].casefold())


def place_of(header: Sequence[str], *names: str) -> int | None:
    """Of the first of these columns that is there."""
    present = [simple(cell[:200]) for cell in header]
    return next((present.index(simple(name)) for name in names if simple(name) in present), None)


def find_columns(header: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """The place of each part that is there. `chosen` holds the names that the user or the format gives."""
    present = {simple(cell[:200]): place for place, cell in reversed(list(enumerate(header)))}
    places = {part: present.get(simple(name)) for part, name in chosen.items()}
    taken = set(places.values())
    for part, known in NAMES.items():
        place = next((present[name] for name in map(simple, known) if name in present), None)
        if places.get(part) is None and place not in taken:
            places[part] = place
    return {part: place for part, place in places.items() if place is not None}


def require_columns(table: str, header: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    places = find_columns(header, chosen)
    absent = [part for part, name in chosen.items() if place_of(header, name) is None and part not in places]
    for part in [*absent, "id", *["text"] * ("coded" not in places)]:
        if part not in places:
            wanted, found = (
                chosen.get(part, NAMES[part][0]),
                some((repr(cell[:30]) for cell in header if cell), limit=8),
            )
            flag = f"--{part}-column" if part in ("id", "text") else f"--column {part}=NAME"
            raise InputError(
                f"{table}: no {part} column called '{wanted}' among {found}.{did_you_mean(wanted, header)} "
                f"Name the {part} column with {flag}."
            )
    for name in (header[places[part]] for part in ("id", "text", "laboratory", "coded") if part in places):
        if [simple(cell) for cell in header].count(simple(name)) > 1:
            raise InputError(f"{table}: two columns are called '{name}'. Rename one.")
    return places
