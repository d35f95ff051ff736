"""The background rate that holds for a row of the doses file."""

from collections.abc import Sequence

from screening.case_series.denominators import FileRow
from screening.errors import InputError, Notify


def background_of(doses: FileRow, background: Sequence[FileRow], notify: Notify) -> float | None:
    """That of the narrowest row that covers all its people. Rates of several rows are never averaged."""
    covering = [row for row in background if row.population.covers_people_of(doses.population)]
    if not covering:
        notify(
            f"No one row of the background file covers the sex and ages of line {doses.line} of the doses file, so it "
            "has no expected count. Split the doses as the background is split, or add a rate for the whole group."
        )
        return None
    narrowest = [
        row for row in covering if all(other.population.covers_people_of(row.population) for other in covering)
    ]
    if len({row.amount for row in narrowest or covering}) > 1:
        lines = " and ".join(str(row.line) for row in narrowest or covering)
        raise InputError(
            f"Lines {lines} of the background file overlap, and give different rates for line {doses.line} of the "
            "doses file. Keep one."
        )
    return (narrowest or covering)[0].amount
