"""The measures of disproportionality: a function for each formula. Each array is pairs × strata."""

from typing import NamedTuple

import numpy as np
from scipy.special import gammaincinv

Z = 1.959964  # for 95% limits


class TwoByTwo(NamedTuple):
    """The 2×2 tables."""

    a: np.ndarray  # with the vaccine and the event
    b: np.ndarray  # the vaccine, without the event
    c: np.ndarray  # the event, without the vaccine
    d: np.ndarray  # neither

    @property
    def n(self) -> np.ndarray:
        """An empty stratum adds 0 to every sum, and is not divided by."""
        return np.maximum(self.a + self.b + self.c + self.d, 1)


class Estimate(NamedTuple):
    value: np.ndarray
    low: np.ndarray
    high: np.ndarray


def from_log(log_value: np.ndarray, variance: np.ndarray) -> Estimate:
    margin = Z * np.sqrt(variance)
    return Estimate(np.exp(log_value), np.exp(log_value - margin), np.exp(log_value + margin))


def expected(cells: TwoByTwo) -> np.ndarray:
    """If vaccine and event were independent in each stratum (DuMouchel, Am Stat 1999;53:177)."""
    a, b, c, _ = cells
    return ((a + b) * (a + c) / cells.n).sum(axis=1)


def with_no_empty_cell(cells: TwoByTwo) -> tuple[TwoByTwo, np.ndarray]:
    """Where an odds ratio would be 0 or infinite, add 0.5 to the cells of the strata in which the pair has a report.

    With one stratum this is Haldane's correction (Ann Hum Genet 1956;20:309). Also gives the pairs that were corrected.
    """
    a, b, c, d = cells
    is_empty = ~(a * d).any(axis=1) | ~(b * c).any(axis=1)
    added = np.where(is_empty[:, None] & (a > 0), 0.5, 0)
    return TwoByTwo(a + added, b + added, c + added, d + added), is_empty


def prr(cells: TwoByTwo) -> Estimate:
    """The proportional reporting ratio (Evans et al., Pharmacoepidemiol Drug Saf 2001;10:483).

    Strata are pooled by Mantel and Haenszel's weights. The variance: Greenland and Robins, Biometrics 1985;41:55.
    """
    (a, b, c, d), n = cells, cells.n
    above, below = (a * (c + d) / n).sum(axis=1), (c * (a + b) / n).sum(axis=1)
    spread = (((a + b) * (c + d) * (a + c) - a * c * n) / n**2).sum(axis=1)
    return from_log(np.log(above / below), spread / (above * below))


def ror(cells: TwoByTwo) -> Estimate:
    """The reporting odds ratio (van Puijenbroek et al., Pharmacoepidemiol Drug Saf 2002;11:3).

    Pooled likewise, with the variance of Robins, Breslow and Greenland (Biometrics 1986;42:311).
    """
    (a, b, c, d), n = cells, cells.n
    r, s, p, q = a * d / n, b * c / n, (a + d) / n, (b + c) / n
    above, below = r.sum(axis=1), s.sum(axis=1)
    variance = (
        (p * r).sum(axis=1) / (2 * above**2)
        + (p * s + q * r).sum(axis=1) / (2 * above * below)
        + (q * s).sum(axis=1) / (2 * below**2)
    )
    return from_log(np.log(above / below), variance)


def chi_square(cells: TwoByTwo) -> np.ndarray:
    """With a continuity correction (Mantel and Haenszel, J Natl Cancer Inst 1959;22:719). 0 with no comparator."""
    (a, b, c, d), n = cells, cells.n
    variance = ((a + b) * (c + d) * (a + c) * (b + d) / (n**2 * np.maximum(n - 1, 1))).sum(axis=1)
    excess = np.maximum(abs(a.sum(axis=1) - expected(cells)) - 0.5, 0)
    return np.divide(excess**2, variance, out=np.zeros_like(variance), where=variance > 0)


def information_component(observed: np.ndarray, expected: np.ndarray) -> Estimate:
    """With the exact 95% limits of its gamma posterior (Norén et al., Stat Methods Med Res 2013;22:57)."""
    shape, rate = observed + 0.5, expected + 0.5
    low, high = gammaincinv(shape, 0.025), gammaincinv(shape, 0.975)
    return Estimate(np.log2(shape / rate), np.log2(low / rate), np.log2(high / rate))
