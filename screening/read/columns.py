"""Which column of a table holds which part of a report."""

import re
import string
from collections import defaultdict
from collections.abc import Sequence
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
KEY, ITEM = "joined by", "item number"  # what ties a row of a side table to its report, and to one of its doses
EVIDENCE = ("text", "laboratory", "coded")


class Derived(str):
    """The heading of a column that a reader or a mapping has added to a table, for one part of a report.

    It reads as the heading of the column that it was made from, which is the one that the user knows.
    """

    part: str
    source: int | None  # the place of that column
    by_user: bool
    tested: Sequence[int] = ()  # the places of columns that chose its rows

    def __new__(cls, part: str, header: Sequence[str], source: int | None, by_user: bool = False) -> "Derived":
        heading = super().__new__(cls, "" if source is None else header[source])
        heading.part, heading.source, heading.by_user = part, source, by_user
        return heading


@lru_cache(maxsize=4096)
def simple(name: str) -> str:
    return re.sub(r"[\W_]+", "", name[:200].casefold())


def place_of(header: Sequence[str], *names: str) -> int | None:
    """Of the first of these columns that is there."""
    present = [simple(cell[:200]) for cell in header]
    return next((present.index(simple(name)) for name in names if simple(name) in present), None)


def source_of(header: Sequence[str], place: int) -> int | None:
    heading = header[place]
    return heading.source if isinstance(heading, Derived) else place


def find_columns(header: Sequence[str]) -> dict[str, list[int]]:
    """The places of each part that is there, the preferred first.

    What the user names stands alone. What a format names comes before the headings that are known in any table.
    """
    derived = {place: heading for place, heading in enumerate(header) if isinstance(heading, Derived)}
    users = {place: heading for place, heading in derived.items() if heading.by_user}
    formats = {place: heading for place, heading in derived.items() if not heading.by_user}
    users_parts, users_sources = {each.part for each in users.values()}, {each.source for each in users.values()}
    places = defaultdict(list)
    for place, heading in users.items():
        # A format that reads this column for this part knows how its cells are written.
        same = (at for at, other in formats.items() if (other.part, other.source) == (heading.part, heading.source))
        places[heading.part].append(next(same, place))
    for place, heading in formats.items():
        if heading.part not in users_parts and heading.source not in users_sources:
            places[heading.part].append(place)
    taken = {*derived, *(heading.source for heading in derived.values())}
    known = [(_known(heading[:200]), place) for place, heading in enumerate(header) if place not in taken]
    for (_, part), place in sorted((found, place) for found, place in known if found):
        if part not in users_parts:
            places[part].append(place)
    return dict(places)


@lru_cache(maxsize=4096)
def _known(heading: str) -> tuple[int, str] | None:
    """How preferred the heading is, and its part. Evidence may run over numbered columns, such as PT1 and PT2."""
    name = simple(heading)
    for part, headings in NAMES.items():
        own = name.rstrip(string.digits) if part in EVIDENCE else name
        if own in (known := list(map(simple, headings))):
            return known.index(own), part
    return None


def no_such_column(table: str, header: Sequence[str], part: str, wanted: str) -> InputError:
    own = [heading for heading in header if heading and not isinstance(heading, Derived)]
    found = some((repr(heading[:30]) for heading in own), limit=8)
    advice = f" Name the {part} column with {flag_for(part)}." if part in NAMES else ""
    return InputError(f"{table}: no {part} column called '{wanted}' among {found}.{did_you_mean(wanted, own)}{advice}")


def flag_for(part: str) -> str:
    return f"--{part}-column" if part in ("id", "text") else f"--column {part}=NAME"
