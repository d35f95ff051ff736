"""The choices that the command line and the Python interface share. Their names are part of both."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any

from screening.errors import InputError, did_you_mean
from screening.extras import require
from screening.setting_types import as_meant

SAVED = ".aefi"  # the suffix of a saved screen
RANKS = ("cosine", "triage")
CASES = ("1-4", "1-3", "1-2", "1", "decided", "coded", "all")
OF_COUNTING = ("cases", "in_window")  # a ranking does not use them
OF_FILES = ("id_column", "text_column", "columns", "mapping", "dates", "strict")  # how files are to be read
FILTERS_ON_DOSES = ("vaccine", "vaccine_name", "manufacturer", "lot", "dose")
FILTERS = (
    *FILTERS_ON_DOSES,
    "sex",
    *("min_age", "max_age", "received_from", "received_to", "serious", "keep_unknown", "facts_from_text"),
)
FILTERS_ON_TEXT = ("vaccine", "vaccine_name", "manufacturer", "dose", "sex", "min_age", "max_age", "serious")


class Fields(StrEnum):
    NARRATIVE = "narrative"  # with the laboratory field
    CODED = "coded"
    BOTH = "both"


@dataclass(frozen=True, kw_only=True)
class Settings:
    # Reading
    id_column: str | None = None
    text_column: str | None = None
    columns: Mapping[str, str | list[str]] | None = None  # the names of columns, by part of a report
    mapping: str | None = None  # a file of the same
    dates: str | None = None
    meddra: str | None = None
    strict: bool = False
    # Filters
    vaccine: str | list[str] | None = None
    vaccine_name: str | list[str] | None = None
    manufacturer: str | list[str] | None = None
    lot: str | list[str] | None = None
    dose: int | str | list[int | str] | None = None
    sex: str | None = None
    min_age: float | None = None
    max_age: float | None = None
    received_from: str | None = None
    received_to: str | None = None
    serious: bool = False
    keep_unknown: bool = False
    facts_from_text: bool = False
    # Screening
    evidence: str = Fields.BOTH
    weights: str = "reference"  # or "batch", or a path
    risk_window: tuple[float, float] | None = None  # instead of each definition's own
    jobs: int | None = None  # all cores, where the batch is large enough to gain
    scheduler: str | None = None  # the address of a Dask cluster
    # The ranking
    rank: str = "cosine"  # or "triage", or the path of a model
    top: int | None = None
    min_score: float | None = None
    duplicates: bool = False
    store: str | None = None  # of decisions, to carry into the ranking
    full_text: bool = False  # a workbook or a page has every text whole, however often and however long
    # Counting cases
    cases: str = CASES[0]
    in_window: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, as_meant(field.name, getattr(self, field.name), field.default))
        if self.evidence not in list(Fields):
            hint = did_you_mean(str(self.evidence), Fields)
            raise InputError(f"evidence must be one of {', '.join(Fields)}, not '{self.evidence}'.{hint}")
        if self.model and not Path(self.model).is_file():
            hint = did_you_mean(self.rank, RANKS)
            raise InputError(f"{self.rank}: the rank is cosine, triage or a model, and there is no such file.{hint}")
        if self.cases not in CASES:
            hint = did_you_mean(self.cases, CASES[4:])
            raise InputError(f"cases must be one of {', '.join(CASES)}, not '{self.cases}'.{hint}")
        if self.cases == "decided" and not self.store:
            raise InputError("--cases decided needs the reviewers' decisions. Name their store with --store.")
        for name, count in (("top", self.top), ("jobs", self.jobs)):
            if count is not None and count < 1:
                raise InputError(f"{name} must be 1 or more, not {count}.")
        if self.min_score is not None and not 0 <= self.min_score <= 1:
            raise InputError(f"min-score must lie between 0 and 1, not {self.min_score}.")
        if self.risk_window and not 0 <= self.risk_window[0] <= self.risk_window[1]:
            raise InputError("the risk window must run from its first day to its last, such as 0 7.")
        if self.scheduler:
            require("cluster")

    def chosen(self, names: Iterable[str]) -> dict[str, Any]:
        """Those of these settings that were given a value."""
        values = {name: getattr(self, name) for name in names}
        return {name: value for name, value in values.items() if value not in (getattr(Settings, name), [])}

    @property
    def model(self) -> str | None:
        return None if self.rank in RANKS else self.rank

    @property
    def all_columns(self) -> dict[str, str | list[str]]:
        named = {"id": self.id_column, "text": self.text_column}
        return {**(self.columns or {}), **{part: name for part, name in named.items() if name}}


def flag_of(name: str) -> str:
    """How a setting is spelt on the command line."""
    return "--column" if name == "columns" else f"--{name.replace('_', '-')}"
