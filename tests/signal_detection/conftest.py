"""Made-up reports with known odds."""

import numpy as np
import pandas as pd
import pytest

import screening


@pytest.fixture(scope="session")
def made_up():
    """Each group is a number of reports, their vaccines, their coded terms, and perhaps other facts."""

    def made_up(*groups):
        rows = [
            {"vaccine": vaccines, "coded_terms": terms, "narrative": "Made up.", **(facts[0] if facts else {})}
            for size, vaccines, terms, *facts in groups
            for _ in range(size)
        ]
        return pd.DataFrame(rows).assign(report_id=[f"R{number:05}" for number in range(len(rows))])

    return made_up


@pytest.fixture(scope="session")
def coded():
    """The pairs, by vaccine and event."""

    def coded(frame, **settings):
        return screening.signals(frame, events="coded", **settings).pairs.set_index(["vaccine", "event"])

    return coded


@pytest.fixture(scope="session")
def world():
    """ROTA multiplies the odds of Colic by 8, and is mostly given with POLIO. LIVE triples those of Rash.

    Palsy goes with old age alone, and so does FLU. The forty other terms go with nothing.
    """
    random, size = np.random.default_rng(1), 12_000
    is_old = random.random(size) < 0.4
    of_infants = random.choice(
        ["ROTA; POLIO", "ROTA", "POLIO", "LIVE", "HEP", "FLU"], size, p=[0.2, 0.05, 0.15, 0.2, 0.3, 0.1]
    )
    vaccines = pd.Series(np.where(is_old, random.choice(["FLU", "HEP", "LIVE"], size, p=[0.7, 0.2, 0.1]), of_infants))
    odds = {
        "Colic": np.where(vaccines.str.contains("ROTA"), 0.16, 0.02),
        "Rash": np.where(vaccines == "LIVE", 0.03, 0.01),
        "Palsy": np.where(is_old, 0.1, 0.01),
        **{f"Other {number}": np.full(size, 0.002 * (1 + number % 8)) for number in range(40)},
    }
    has = pd.DataFrame({term: random.random(size) < own / (1 + own) for term, own in odds.items()}).assign(Pain=True)
    return pd.DataFrame(
        {
            "report_id": [f"R{number:05}" for number in range(size)],
            "narrative": "Made up.",
            "vaccine": vaccines,
            "coded_terms": ["; ".join(has.columns[row]) for row in has.to_numpy()],
            "age": np.where(is_old, 70, 0.3),
            "sex": random.choice(["F", "M"], size),
        }
    )
