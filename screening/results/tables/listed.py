"""The rows of a ranking that are listed, and the workbook's tables of them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.classify.onset import days_in_words
from screening.reports.wording import facts_table
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.tables.explanations import breakdown_of, criteria_of, effects_of
from screening.results.tables.parts import by_definition, in_parts
from screening.results.tables.ranking import ranking_of
from screening.results.tables.sheet_texts import TEXTS, Cut, with_cuts
from screening.results.tables.worth import why_also_listed, worth_reading

LEARNED = 1_000  # a model's first reports are listed, with their effects, even if they have no term
EXPLAINED = 100  # the head of the triage order has its criteria shown, as have those to review and barred ones
IN_FULL = 50_000  # rows with their text and link, shared among the definitions
ENTRIES = ["decision", "final_level", "note"]
DATES = ["vaccination_date", "onset_date", "received_date"]
_FACTS = ["age", "sex", "serious", "narrative", "laboratory", "coded_terms", "vaccines"]


def listed(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    """The ranking's rows that have a term or a decision, or are worth reading."""
    for rating in run.ratings:
        rows = ranking_of(run, rating)
        is_listed = (rating.matched | worth_reading(run, rating))[rows.index] | _has_entry(rows)
        yield rows[is_listed | (rows["rank"] <= LEARNED)] if run.learned else rows[is_listed]


def sheet_rows(run: ScreenedBatch, listed: pd.DataFrame) -> pd.DataFrame:
    """With each row's terms, whether it is one to review or has its text, and where its products lie."""
    parts = []
    for rating, rows in by_definition(run, listed):
        reviewed = (worth_reading(run, rating) | run.found.not_english)[rows.index] | _has_entry(rows)
        own = {
            "terms": _terms(rating, rows.index.to_numpy()),
            "products": np.diff(rating.scores.counts.indptr)[rows.index],
            "onset": _onsets_in_words(run.onset_days(rating)[rows.index]),
            "has_level": rating.level[rows.index] > 0,
            "reviewed": reviewed,
            "in_full": reviewed | (np.arange(len(rows)) < full_size(run)),
        }
        parts.append(rows.assign(**own))
    table = pd.concat(parts)
    return table.assign(start=table.products.cumsum() - table.products)


def sheet_facts(run: ScreenedBatch) -> pd.DataFrame:
    """Of every report. Dates are dates here, which a spreadsheet can filter."""
    reports = run.batch.reports
    table = facts_table(reports, ["age", "sex", "serious", "narrative", "laboratory", "coded", "vaccines", "lots"])
    table = table.rename(columns={"coded": "coded_terms"}).assign(serious=table.serious.str.replace(";", ","))
    table = table.astype({name: object for name in table.columns if name != "age"})
    return table.assign(**{name: pd.Series(reports.values(name), dtype=object) for name in DATES})


def sheet_ranking(run: ScreenedBatch, rows: pd.DataFrame, facts: pd.DataFrame) -> pd.DataFrame:
    # Decisions are on one sheet only: a copy here would contradict an edit there when the labels are read.
    table = beside(rows.drop(columns=["has_level", "reviewed", *ENTRIES], errors="ignore"), facts[[*_FACTS, *DATES]])
    in_full, texts = rows.in_full.to_numpy(), {}
    for name, kept in with_cuts(run, table.filter(TEXTS)[in_full]).items():
        cells = np.where(table[name] == "", "", np.array("" if run.settings.full_text else Cut(), object))
        cells[in_full] = kept
        texts[str(name)] = pd.Series(cells, table.index, object)
    last = {name: table.pop(name) for name in ("level_name", "barred_by", "onset", "not_english")}
    return table.assign(**texts, **last, products=np.where(in_full, rows.products, 0))


def sheet_breakdown(run: ScreenedBatch, listed: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """With each report's total on its first row."""
    for rating, rows in by_definition(run, listed):
        table = breakdown_of(run, rating, rows.index.to_numpy())
        totals = table.groupby(level=0)["product"].transform("sum")
        yield table.assign(total=np.where(table.index.duplicated(), np.nan, totals))


def sheet_criteria(run: ScreenedBatch, listed: pd.DataFrame) -> Iterator[pd.DataFrame]:
    for rating, rows in by_definition(run, listed):
        is_explained = worth_reading(run, rating)[rows.index] | (rows.barred_by != "") | (rows.triage_rank <= EXPLAINED)
        yield from (criteria_of(run, rating, part) for part in in_parts(run, rows.index[is_explained].to_numpy()))


def sheet_effects(run: ScreenedBatch, listed: pd.DataFrame) -> pd.DataFrame:
    return effects_of(run, listed.index[:LEARNED].to_numpy())


def no_reassurance(run: ScreenedBatch, listed: pd.DataFrame, facts: pd.DataFrame) -> pd.DataFrame:
    """Reports outside the ranking for which a low score says little, and all that are not in English."""
    reasons = why_also_listed(run, listed.index.to_numpy())
    table = facts.loc[list(reasons), _FACTS]
    table.insert(0, "report_id", run.ids.take(table.index.to_numpy()))
    table.insert(1, "listed_because", pd.Series(reasons, dtype=str))
    return with_cuts(run, table.sort_values("report_id"))


def full_size(run: ScreenedBatch) -> int:
    return IN_FULL // len(run.ratings)


def _has_entry(rows: pd.DataFrame) -> np.ndarray:
    """Which rows carry something from a store of decisions."""
    entries = rows.filter(ENTRIES).astype(object)
    return (entries.notna() & (entries != "")).any(axis=1).to_numpy(bool)


def _terms(rating: Rating, places: np.ndarray) -> pd.api.extensions.ExtensionArray:
    counts, names = rating.scores.counts[places], pa.array([term.id for term in rating.definition.scored], pa.string())
    return pd.array(pc.binary_join(pa.LargeListArray.from_arrays(counts.indptr, names.take(counts.indices)), ", "), str)


def _onsets_in_words(days: np.ndarray) -> pd.api.extensions.ExtensionArray:
    distinct, picks = np.unique(days, return_inverse=True)
    return pd.array(["" if np.isnan(each) else days_in_words(each) for each in distinct], str).take(picks)


def beside(rows: pd.DataFrame, facts: pd.DataFrame) -> pd.DataFrame:
    """As objects, so that a text is not copied for each definition that lists it."""
    columns = {name: facts[name].to_numpy()[rows.index] for name in facts.columns}
    return rows.assign(**{name: pd.Series(cells, rows.index, cells.dtype) for name, cells in columns.items()})
