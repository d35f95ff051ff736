"""What each report's patient was given: by type, name, maker or lot."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import InputError, Notify
from screening.read.account import in_reports
from screening.read.dose_filters import fitting_doses
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser, lot_key
from screening.reports.wording import dose_names
from screening.settings import Settings
from screening.signal_detection.defaults import signal_defaults
from screening.signal_detection.incidence import Incidence, numbered, ones_at
from screening.signal_detection.request import SignalRequest


@dataclass(frozen=True)
class Given:
    """Each array has an item for each dose of the batch."""

    names: np.ndarray
    column: np.ndarray  # among the names; -1 where it is not known
    owner: np.ndarray

    def incidence(self, size: int, among: np.ndarray | bool = True) -> Incidence:
        known = (self.column >= 0) & among
        return Incidence(self.names, ones_at(self.owner[known], self.column[known], (size, len(self.names))))

    def columns_of(self, doses: np.ndarray) -> np.ndarray:
        return np.unique(self.column[doses & (self.column >= 0)])


@dataclass(frozen=True)
class Exposures:
    tested: Given
    vaccines: Given  # to adjust for. They are the tested, unless those are lots
    products: Given | None  # whose lots are tested
    shown: np.ndarray  # columns of the tested
    comparator: np.ndarray | None  # which doses are of the vaccines to compare with


def exposures_of(reports: Reports, request: SignalRequest, parser: Parser, notify: Notify) -> Exposures:
    owner = reports.owners_of_items("doses")
    words = {"name": dose_names, "manufacturer": _makers}.get(request.by, _types)
    column, labels = numbered(reports.words_of_items("doses", words), _plain)
    tested = vaccines = Given(labels, column, owner)
    products = None
    if request.by == "lot":
        tested, products = _lots(reports, owner)
    if not len(tested.names):
        fact = "vaccine with its lot" if request.by == "lot" else request.unit
        hint = "" if request.by == "lot" else ", or let --facts-from-text look in the narratives"
        raise InputError(
            f"No report gives its {fact}, so nothing can be compared. Name the column with --column{hint}."
        )

    def fitting(settings: Settings, flags: str) -> np.ndarray:
        said: list[str] = []
        fits = fitting_doses(reports, settings, parser, said.append)
        if not len(tested.columns_of(fits)):
            raise InputError(" ".join([f"No report has a vaccine that fits {flags}.", *map(in_reports, said)]))
        for notice in said:
            notify(notice)
        return fits

    shown = tested.columns_of(fitting(request.picks, "the filters"))
    wanted = Settings(vaccine=list(request.compare_with))
    comparator = fitting(wanted, "--compare-with") if request.compare_with else None
    return Exposures(tested, vaccines, products, shown, comparator)


def _makers(doses: pa.StructArray) -> pa.Array:
    return doses.field("manufacturer")


def _types(doses: pa.StructArray) -> pa.Array:
    """The name stands in where there is no code."""
    codes, names = doses.field("vaccine_type"), dose_names(doses)
    usual = signal_defaults().type_of
    by_name = pa.array(usual.values(), pa.string()).take(pc.index_in(names, pa.array(usual, pa.string())))
    return pc.if_else(pc.equal(codes, ""), pc.coalesce(by_name, names), codes)


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())


def _products(doses: pa.StructArray) -> pa.Array:
    names, makers = dose_names(doses), _makers(doses)
    is_whole = pc.and_(pc.not_equal(names, ""), pc.not_equal(makers, ""))
    return pc.if_else(is_whole, pc.binary_join_element_wise(names, makers, ", "), names)


def _lots(reports: Reports, owner: np.ndarray) -> tuple[Given, Given]:
    """Two vaccines, or two makers, may use one lot number."""
    product, product_names = numbered(reports.words_of_items("doses", _products), _plain)
    lot, lot_names = numbered(reports.words_of_items("doses", lambda doses: doses.field("lot")), lot_key)
    known = (product >= 0) & (lot >= 0)
    column = np.full(len(owner), -1)
    column[known], distinct = pd.MultiIndex.from_arrays([product[known], lot[known]]).factorize(sort=True)
    whole = np.array([f"{product_names[own]}, lot {lot_names[number]}" for own, number in distinct], object)
    return Given(whole, column, owner), Given(product_names, np.where(known, product, -1), owner)
