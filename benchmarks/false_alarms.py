"""How often `aefi signals` flags a pair by chance, and how often it finds a planted excess.

    python benchmarks/false_alarms.py SAVED_SCREEN_OR_ZIPS...

Each report's vaccines are given, as a set, to another report of its stratum. That leaves no true signal.
"""

import argparse
from dataclasses import replace

import numpy as np
import pandas as pd

import screening
from screening.results.examination import quiet
from screening.signal_detection.course import course_of
from screening.signal_detection.incidence import ones_at
from screening.signal_detection.look import look_at
from screening.signal_detection.search import Search
from screening.signal_detection.study import Study

EXPECTED = [(1, 3), (3, 10), (10, 30), (30, 1000)]


def shuffled(study: Study, random: np.random.Generator) -> Study:
    rows = np.empty(len(study.stratum), np.intp)
    rows[study.stratum.argsort(kind="stable")] = np.lexsort((random.random(len(rows)), study.stratum))
    return replace(study, tested=study.tested.take(rows), vaccines=study.vaccines.take(rows))


def tripled(study: Study, pairs: pd.DataFrame, random: np.random.Generator) -> Study:
    """Each report of a pair's vaccine gets two more times its stratum's chance of the event."""
    rows, events = map(list, study.events.matrix.nonzero())
    for pair in pairs.itertuples():
        is_case = study.events.matrix[:, [pair.event]].toarray()[:, 0]
        chance = pd.Series(is_case).groupby(study.stratum).transform("mean").to_numpy()
        given = study.tested.having(np.array([pair.column]))
        added = given[random.random(len(given)) < 2 * chance[given]]
        rows, events = [*rows, *added], [*events, *[pair.event] * len(added)]
    matrix = ones_at(np.array(rows), np.array(events), study.events.matrix.shape)
    return replace(study, events=replace(study.events, matrix=matrix))


def one_look(search: Search, rounds: int, random: np.random.Generator) -> None:
    looks = [look_at(shuffled(search.study, random), search.rule).pairs for _ in range(rounds)]
    pairs, shares = pd.concat(looks), [look.signal.mean() for look in looks]
    print(
        f"{search.request.events}, {rounds} shuffles of {len(pairs) // rounds:,} pairs: "
        f"{pairs.signal.mean():.2%} flagged (at most {max(shares):.2%}); "
        f"{pairs.signal[pairs.observed >= 3].mean():.2%} of those with 3 reports or more"
    )


def planted(search: Search, rounds: int, random: np.random.Generator) -> None:
    """In each round, one vaccine at random for each event."""
    tried = []
    for _ in range(rounds):
        study = shuffled(search.study, random)
        before = look_at(study, search.rule).pairs.query("expected >= 1")
        chosen = before.sample(frac=1, random_state=random).drop_duplicates("event")[["column", "event", "expected"]]
        after = look_at(tripled(study, chosen, random), search.rule).pairs
        tried.append(chosen.merge(after[["column", "event", "signal"]]))
    pairs = pd.concat(tried)
    for least, limit in EXPECTED:
        own = pairs.signal[pairs.expected.between(least, limit, "left")]
        print(f"A threefold excess over {least} to {limit} expected reports: {own.sum()} of {len(own)} found")


def many_looks(search: Search, over: str, rounds: int, random: np.random.Generator) -> None:
    ever, last, pairs = 0, 0, 0
    for _ in range(rounds):
        course = course_of(shuffled(search.study, random), search.rule, over, lambda notice: None, quiet)
        flags = course.groupby(["column", "event"]).signal
        ever, last, pairs = ever + flags.any().sum(), last + flags.last().sum(), pairs + flags.ngroups
    print(
        f"Every {over} ({course.period_end.nunique()} looks), {rounds} shuffles: {ever} of {pairs:,} pairs flagged at "
        f"some look ({ever / pairs:.2%}), and {last} at the last ({last / pairs:.2%})"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", nargs="+")
    inputs, generator = parser.parse_args().inputs, np.random.default_rng(0)
    of_definitions = screening.signals(inputs)._search
    one_look(of_definitions, 40, generator)
    one_look(screening.signals(inputs, events="coded")._search, 3, generator)
    planted(of_definitions, 20, generator)
    for period in ("quarter", "month"):
        many_looks(of_definitions, period, 5, generator)
