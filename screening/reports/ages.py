"""Ages as they are shown. They are never rounded up, so that they agree with bands in completed years."""

import math

from screening.reports.parsers import OLDEST

DAYS_IN_YEAR = 365.25
SLACK = 0.005  # years. Forms give ages to two decimals, so 7 months arrive as 0.58, a little short


def cut_age(years: float) -> float:
    """To two decimals."""
    return round(years * 100, 6) // 1 / 100


def age_in_words(years: float) -> str:
    """Completed years; under two, completed months; under a month, days."""
    if years >= 2:
        return f"{math.floor(years)} y"
    last_month = math.floor(years) * 12 + 11
    if months := min(math.floor((years + SLACK) * 12), last_month):
        return f"{months} mo"
    return f"{round(years * DAYS_IN_YEAR)} d" if years else "under 1 y"  # a bare 0 may be completed years


def ages_of_group(group: str) -> tuple[int, int] | None:
    """The youngest and oldest completed years of an age group, such as "18-64" or "65+"."""
    if not group:
        return None
    first, _, last = group.rstrip("+").partition("-")
    return int(first), int(last or OLDEST)
