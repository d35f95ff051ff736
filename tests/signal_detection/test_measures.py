import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats
from scipy.special import expit, log_expit

from screening.signal_detection import measures, shrinkage
from screening.signal_detection.logistic import PRIOR_DEVIATION, fitted
from screening.signal_detection.measures import TwoByTwo
from screening.signal_detection.scan import likeliest_cluster


def cells(*strata):
    return TwoByTwo(*np.array(strata, float).T[:, None, :])


def flat(estimate):
    return np.concatenate(estimate).tolist()


def test_one_table_by_hand():
    """20 of 100 against 100 of 1,000.

    ROR: 20 × 900 / (80 × 100) = 2.25, and its log has the variance 1/20 + 1/80 + 1/100 + 1/900.
    PRR: 0.2 / 0.1 = 2, with 1/20 - 1/100 + 1/100 - 1/1000. Expected: 100 × 120 / 1,100.
    """
    table = cells((20, 80, 100, 900))
    assert flat(measures.ror(table)) == pytest.approx([2.25, 1.3220, 3.8293], rel=1e-4)
    assert flat(measures.prr(table)) == pytest.approx([2, 1.2960, 3.0864], rel=1e-4)
    assert measures.expected(table) == pytest.approx(10.90909)
    yates = stats.chi2_contingency([[20, 80], [100, 900]]).statistic
    assert measures.chi_square(table) == pytest.approx(yates * 1099 / 1100)


def test_strata_are_pooled_and_an_empty_one_adds_nothing():
    """ROR: (10 × 35 / 100 + 30 × 40 / 200) / (40 × 15 / 100 + 20 × 110 / 200) = 9.5 / 17. PRR: 27.5 / 35."""
    table = cells((10, 40, 15, 35), (30, 20, 110, 40), (0, 0, 0, 0))
    assert measures.ror(table).value == pytest.approx(9.5 / 17)
    assert measures.prr(table).value == pytest.approx(27.5 / 35)
    assert measures.expected(table) == pytest.approx(12.5 + 35)


def test_the_information_component_has_the_limits_of_its_gamma():
    found = measures.information_component(np.array([4.0]), np.array([0.5]))
    assert flat(found) == pytest.approx(np.log2([4.5, *stats.gamma(4.5).ppf([0.025, 0.975])]))


def test_an_empty_cell_gets_haldanes_correction():
    corrected, was = measures.with_no_empty_cell(cells((3, 7, 0, 90)))
    assert was.all()
    assert measures.ror(corrected).value == pytest.approx(3.5 * 90.5 / (7.5 * 0.5))


@given(
    st.lists(st.tuples(*[st.integers(0, 4)] * 4), max_size=3), st.tuples(st.integers(1, 3), *[st.integers(0, 2)] * 3)
)
def test_every_table_with_a_report_has_finite_figures(others, own):
    corrected = measures.with_no_empty_cell(cells(own, *others))[0]
    for low, value, high in (
        (each.low, each.value, each.high) for each in (measures.ror(corrected), measures.prr(corrected))
    ):
        assert 0 < low < value < high < np.inf


def test_the_ebgm_is_that_of_the_posterior_by_numerical_integration():
    ratios, prior = np.linspace(1e-6, 60, 600_000), shrinkage.STANDARD
    before = prior.p * stats.gamma.pdf(ratios, 0.2, scale=10) + (1 - prior.p) * stats.gamma.pdf(ratios, 2, scale=0.25)
    after = before * stats.poisson.pmf(5, ratios * 1.2)
    after /= after.sum()
    expected = [np.exp(after @ np.log(ratios)), *ratios[after.cumsum().searchsorted([0.05, 0.95])]]
    assert flat(shrinkage.ebgm(np.array([5]), np.array([1.2]), prior)) == pytest.approx(expected, rel=1e-3)


def test_a_planted_prior_is_recovered():
    random, size = np.random.default_rng(0), 40_000
    expected = np.exp(random.uniform(2, 5, size))
    ratios = np.where(random.random(size) < 0.2, random.gamma(2, 2, size), random.gamma(20, 1 / 20, size))
    observed = random.poisson(ratios * expected)
    prior, source = shrinkage.fitted_prior(observed[observed > 0], expected[observed > 0])
    assert prior == pytest.approx((2, 0.5, 20, 20, 0.2), rel=0.1)
    assert source.startswith("fitted")


def test_a_shape_that_runs_to_zero_is_held():
    """Counts of 1, and a few very large ones, are likeliest under a shape of 0."""
    observed = np.r_[np.ones(400), np.random.default_rng(0).logseries(0.99, 200)]
    prior, source = shrinkage.fitted_prior(observed, np.full(600, 0.05))
    assert "ran to 0" in source
    assert min(prior.alpha1, prior.alpha2) == pytest.approx(shrinkage.HELD_SHAPE)


def test_the_logistic_fit_is_that_of_a_general_optimiser():
    design, stratum = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]] * 2), np.repeat([0, 1], 4)
    reports, cases = np.array([500, 80, 40, 90, 300, 20, 0, 60]), np.array([5, 0, 9, 25, 30, 1, 0, 41])
    whole = np.c_[design, np.eye(2)[stratum]]

    def loss(x):
        likelihood = cases @ log_expit(whole @ x) + (reports - cases) @ log_expit(-whole @ x)
        return x[:2] @ x[:2] / (2 * PRIOR_DEVIATION**2) - likelihood

    best = optimize.minimize(loss, np.zeros(4), method="BFGS", options={"gtol": 1e-7}).x
    weights = reports * expit(whole @ best) * expit(-whole @ best)
    curvature = whole.T * weights @ whole + np.diag([PRIOR_DEVIATION**-2] * 2 + [0, 0])
    fits = fitted(design, stratum, reports[None], cases[None], np.ones((1, 2), bool))
    assert fits.log_odds_ratios[0] == pytest.approx(best[:2], abs=1e-4)
    assert fits.variances[0] == pytest.approx(np.diag(np.linalg.inv(curvature))[:2], rel=1e-3)


def test_the_scan_finds_a_planted_cluster_and_seldom_one_by_chance():
    random, usual = np.random.default_rng(0), 0.85 ** np.arange(30)

    def drawn(size):
        return random.multinomial(size, usual / usual.sum())

    cases = drawn(40)
    cases[7:11] += 8
    cluster = likeliest_cluster(cases, drawn(400), 10)
    assert (cluster.first_day, cluster.last_day, cluster.p) == (7, 10, 0.001)
    by_chance = [likeliest_cluster(drawn(40), drawn(400), 10).p for _ in range(100)]
    assert sum(p < 0.05 for p in by_chance) <= 10
