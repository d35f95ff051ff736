"""Every table by name, with its builder. Files, `Result`, the workbook, the page and the terminal all ask here."""

from collections.abc import Callable, Iterable
from typing import Any

import pandas as pd

from screening.results.screened import ScreenedBatch
from screening.results.tables import (
    explanations,
    listed,
    listings,
    page_rows,
    provenance,
    ranking,
    sheet_texts,
    summary,
    to_review,
)

Build = Callable[..., pd.DataFrame | Iterable[pd.DataFrame]]

# A builder, and what it is given: the batch, what was found in it, the definitions, the whole run, or other tables.
# It gives a table, or the parts of a long one.
TABLES: dict[str, tuple[Build, list[str]]] = {
    "reports": (listings.reports, ["batch"]),
    "set_aside": (listings.set_aside, ["batch"]),
    "columns_used": (listings.columns_used, ["batch"]),
    "duplicates": (listings.duplicates, ["batch"]),
    "findings": (listings.findings, ["found"]),
    "weights": (listings.weights, ["found", "definitions"]),
    "ranking": (ranking.ranking, ["run"]),
    "breakdown": (explanations.breakdown, ["run"]),
    "criteria": (explanations.criteria, ["run"]),
    "effects": (explanations.effects, ["run"]),
    "query_vector": (explanations.query_vector, ["run"]),
    # For the workbook and the page
    "listed": (listed.listed, ["run"]),
    "provenance": (provenance.provenance, ["run", "listed"]),
    "page_listed": (page_rows.page_listed, ["run", "listed"]),
    "page_cut": (page_rows.page_cut, ["run", "page_listed"]),
    "page_rows": (page_rows.page_rows, ["run", "page_listed", "page_cut"]),
    "sheet_rows": (listed.sheet_rows, ["run", "listed"]),
    "sheet_facts": (listed.sheet_facts, ["run"]),
    "sheet_ranking": (listed.sheet_ranking, ["run", "sheet_rows", "sheet_facts"]),
    "sheet_breakdown": (listed.sheet_breakdown, ["run", "listed"]),
    "sheet_criteria": (listed.sheet_criteria, ["run", "listed"]),
    "sheet_effects": (listed.sheet_effects, ["run", "listed"]),
    "no_reassurance": (listed.no_reassurance, ["run", "listed", "sheet_facts"]),
    "to_review": (to_review.to_review, ["run", "sheet_rows", "sheet_facts"]),
    "whole_texts": (sheet_texts.whole_texts, ["run", "sheet_facts", "to_review", "no_reassurance", "sheet_ranking"]),
    "review_states": (summary.review_states, ["to_review"]),
    "headline": (summary.headline, ["run", "to_review"]),
    "by_level": (summary.by_level, ["run", "to_review"]),
    "by_vaccine": (summary.by_vaccine, ["run"]),
    "by_lot": (summary.by_lot, ["run"]),
    "leading_vaccines": (summary.leading, ["by_vaccine"]),
    "leading_lots": (summary.leading, ["by_lot"]),
    "set_aside_causes": (summary.set_aside_causes, ["set_aside"]),
}


class Tables:
    """The tables that can be built from what a command has. A whole table is built once."""

    def __init__(self, **sources: object) -> None:
        self._made: dict[str, Any] = sources

    @staticmethod
    def of(run: ScreenedBatch) -> "Tables":
        return Tables(batch=run.batch, found=run.found, run=run)

    def parts(self, name: str) -> Iterable[pd.DataFrame]:
        """To be written one after another, so that memory never holds them all."""
        build, needs = TABLES[name]
        built = build(*(self[need] for need in needs))
        return [built] if isinstance(built, pd.DataFrame) else built

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self._made:
            self._made[name] = pd.concat(self.parts(name))
        return self._made[name]
