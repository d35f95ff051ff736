"""DuMouchel's gamma-Poisson shrinker (Am Stat 1999;53:177), fitted as in openEBGM (R J 2017;9:499)."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import elementwise, minimize
from scipy.special import digamma, expit, gammainc, gammaincinv, gammaln, log_expit, logit

from screening.signal_detection.measures import Estimate

FEWEST_PAIRS = 100  # to fit five parameters to
LEAST_SHAPE = 1e-4  # a fit that ends here was running to 0
HELD_SHAPE = 0.02
NARROW_SHAPE = 100  # such a part keeps the ratio within a fifth of its mean
BAND = 0.02  # pairs with one count, whose expected counts differ by less than this share, are fitted as one


class Prior(NamedTuple):
    """Of the ratio of observed to expected: two gamma distributions, of which the first has the weight `p`."""

    alpha1: float
    beta1: float
    alpha2: float
    beta2: float
    p: float


STANDARD = Prior(0.2, 0.1, 2, 4, 1 / 3)  # DuMouchel's starting values
_STARTS = (STANDARD, Prior(0.1, 0.2, 5, 5, 0.1), Prior(1, 0.5, 20, 20, 0.3))


def fitted_prior(observed: np.ndarray, expected: np.ndarray) -> tuple[Prior, str]:
    """By zero-truncated maximum likelihood, since pairs with no report are not counted; and how it came about."""
    if len(observed) < FEWEST_PAIRS:
        return STANDARD, f"DuMouchel's standard values, since under {FEWEST_PAIRS} pairs are too few to fit one"
    pairs = pd.DataFrame({"observed": observed, "expected": expected, "band": np.log(expected) // BAND})
    bands = pairs.groupby(["observed", "band"]).expected.agg(["mean", "size"]).reset_index()
    data = tuple(bands[name].to_numpy(float) for name in ("observed", "mean", "size"))
    prior, source = _best_fit(data, LEAST_SHAPE), f"fitted to {len(observed):,} pairs"
    if min(prior.alpha1, prior.alpha2) < 10 * LEAST_SHAPE:  # that would give its part no weight in any posterior
        return _best_fit(data, HELD_SHAPE), f"{source}, with a shape that ran to 0 held at {HELD_SHAPE}"
    if min(prior.alpha1, prior.alpha2) > NARROW_SHAPE:
        source += ", which differ little more than by chance, so every EBGM is much the same"
    return prior, source


def _best_fit(data: tuple[np.ndarray, ...], least_shape: float) -> Prior:
    """The search is over the logarithms of the shapes and rates, and the log odds of `p`."""
    bounds = [*np.log([(least_shape, 1e3), (1e-4, 1e3)] * 2), (-7, 7)]
    starts = (np.r_[np.log(start[:4]), logit(start.p)] for start in _STARTS)
    fits = (
        minimize(_loss, start, data, "L-BFGS-B", jac=True, bounds=bounds, options={"ftol": 1e-13}) for start in starts
    )
    best = min(fits, key=lambda fit: round(fit.fun, 4)).x
    return Prior._make(np.r_[np.exp(best[:4]), expit(best[4])].tolist())


def _loss(x: np.ndarray, observed: np.ndarray, expected: np.ndarray, size: np.ndarray) -> tuple[float, np.ndarray]:
    """The negative log likelihood, and its gradient."""
    first, first_slopes = _log_truncated(observed, expected, *np.exp(x[:2]))
    second, second_slopes = _log_truncated(observed, expected, *np.exp(x[2:4]))
    first, second = first + log_expit(x[4]), second + log_expit(-x[4])
    share = expit(first - second)
    slopes = np.vstack([share * first_slopes, (1 - share) * second_slopes, share - expit(x[4])])
    return -float(size @ np.logaddexp(first, second)), -slopes @ size


def _log_chance(observed: np.ndarray, expected: np.ndarray, alpha: float, beta: float) -> np.ndarray:
    """Of a count under one gamma distribution, which is negative binomial."""
    ways = gammaln(alpha + observed) - gammaln(alpha) - gammaln(observed + 1)
    return ways - observed * np.log1p(beta / expected) - alpha * np.log1p(expected / beta)


def _log_truncated(
    observed: np.ndarray, expected: np.ndarray, alpha: float, beta: float
) -> tuple[np.ndarray, np.ndarray]:
    """The same, given that the count is not 0; and its slopes in log alpha and log beta."""
    log_zero = -alpha * np.log1p(expected / beta)
    not_zero = -np.expm1(log_zero)
    by_alpha = alpha * (digamma(alpha + observed) - digamma(alpha)) + log_zero / not_zero
    by_beta = (alpha * expected / not_zero - observed * beta) / (beta + expected)
    return _log_chance(observed, expected, alpha, beta) - np.log(not_zero), np.array([by_alpha, by_beta])


def ebgm(observed: np.ndarray, expected: np.ndarray, prior: Prior) -> Estimate:
    """The geometric mean of the posterior, with its 5th and 95th percentiles."""
    odds = _log_chance(observed, expected, *prior[:2]) - _log_chance(observed, expected, *prior[2:4])
    weight = expit(odds + logit(prior.p))
    shapes = np.array([prior.alpha1 + observed, prior.alpha2 + observed])
    rates = np.array([prior.beta1 + expected, prior.beta2 + expected])
    first, second = digamma(shapes) - np.log(rates)
    low, high = (_percentile(share, weight, shapes, rates) for share in (0.05, 0.95))
    return Estimate(np.exp(weight * first + (1 - weight) * second), low, high)


def _percentile(share: float, weight: np.ndarray, shapes: np.ndarray, rates: np.ndarray) -> np.ndarray:
    """That of a mixture lies between those of its parts."""

    def beyond(ratio: np.ndarray, weight: np.ndarray, *parts: np.ndarray) -> np.ndarray:
        shape1, shape2, rate1, rate2 = parts
        return weight * gammainc(shape1, rate1 * ratio) + (1 - weight) * gammainc(shape2, rate2 * ratio) - share

    ends = gammaincinv(shapes, share) / rates
    bracket = (ends.min(axis=0) * 0.999, ends.max(axis=0) * 1.001)
    return elementwise.find_root(beyond, bracket, args=(weight, *shapes, *rates), tolerances={"xrtol": 1e-8}).x
