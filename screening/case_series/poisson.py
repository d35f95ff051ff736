"""The arithmetic of rates."""

from scipy.special import gammaincinv

from screening.ranges import first_beyond
from screening.reports.ages import DAYS_IN_YEAR

TAIL = 0.025  # on each side of a 95% interval


def exact_limits(count: int) -> tuple[float, float]:
    """Of the mean of a Poisson count (Garwood, Biometrika 1936;28:437)."""
    return float(gammaincinv(count, TAIL)) if count else 0.0, float(gammaincinv(count + 1, 1 - TAIL))


def with_limits(count: int, denominator: float) -> tuple[float, float, float]:
    """The ratio, and its lower and upper limits. The denominator is taken as exact."""
    low, high = exact_limits(count)
    return count / denominator, low / denominator, high / denominator


def window_days(window: tuple[float, float]) -> float:
    """Its first and last days are both in it: days 1 to 42 are 42 days, and days 0 to 7 are 8."""
    return round(first_beyond(window[1]) - window[0], 6)


def expected_cases(doses: float, per_100000_years: float, window: tuple[float, float]) -> float:
    """If the vaccine played no part, and each dose were followed for the whole window."""
    person_years = doses * window_days(window) / DAYS_IN_YEAR
    return person_years * per_100000_years / 100_000
