"""Which reports each vaccine or lot is compared with."""

from typing import NamedTuple

import numpy as np

from screening.errors import InputError, Notify, plural, some
from screening.signal_detection.exposures import Exposures, Given


class Comparison(NamedTuple):
    """Each of the tested is compared with all the other reports of `rows`."""

    rows: np.ndarray  # rising
    tested: np.ndarray  # columns of the exposures
    companions: np.ndarray  # columns of the vaccines, which may be adjusted for


def comparisons_of(exposures: Exposures, places: np.ndarray, size: int, notify: Notify) -> list[Comparison]:
    """`places` are those of the study's rows, in a batch of this size."""
    if exposures.products:
        return _of_lots(exposures, exposures.products, places, size, notify)
    if exposures.comparator is not None:
        return _with_comparator(exposures, exposures.comparator, places, size)
    given = exposures.tested.incidence(size).take(places)
    counts = given.matrix.sum(axis=0)
    if not ((counts > 0) & (counts < len(places))).any():
        raise InputError(
            f"Every report has {some(given.names[counts > 0])}, so there is nothing to compare it with. Add reports "
            "of other vaccines, compare --by manufacturer or --by lot, or set the cases against doses with aefi series."
        )
    if len(everywhere := given.names[counts == len(places)]):
        notify(f"Every report has {some(everywhere)}, which cannot stand out for want of a comparator.")
    every = np.arange(len(given.names))
    return [Comparison(np.arange(len(places)), every, every)]


def _with_comparator(exposures: Exposures, doses: np.ndarray, places: np.ndarray, size: int) -> list[Comparison]:
    """A report that has both counts for the tested vaccine."""
    given, comparators = exposures.tested.incidence(size).take(places), exposures.tested.columns_of(doses)
    others = exposures.tested.incidence(size, doses).take(places).having(comparators)
    if not len(np.setdiff1d(exposures.shown, comparators)):
        raise InputError("--compare-with names every vaccine that was to be tested. Leave one to compare.")
    rest = np.setdiff1d(np.arange(len(given.names)), comparators)
    return [Comparison(np.union1d(given.having(column), others), column, rest) for column in rest.reshape(-1, 1)]


def _of_lots(exposures: Exposures, products: Given, places: np.ndarray, size: int, notify: Notify) -> list[Comparison]:
    by_product = products.incidence(size).take(places).matrix.tocsc()
    comparisons, lone = [], []
    for product in products.columns_of(np.ones(len(products.column), np.bool_)):
        is_own = products.column == product
        lots, rows = exposures.tested.columns_of(is_own), by_product[:, [product]].nonzero()[0]
        others = np.setdiff1d(np.arange(len(exposures.vaccines.names)), exposures.vaccines.columns_of(is_own))
        if len(lots) > 1:
            comparisons.append(Comparison(rows, lots, others))
        else:
            lone.append(products.names[product])
    if not comparisons:
        raise InputError("No vaccine has reports of more than one lot, so there is nothing to compare a lot with.")
    if lone:
        notify(f"{plural(len(lone), 'vaccine')} with one lot alone, and so not tested: {some(lone, 2)}.")
    return comparisons
