"""The findings, times and levels in a saved screen, to tables and back."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.language import Status
from screening.definitions.rule_words import rules_in_words
from screening.extract.fields import CODED, FIELDS, TIME_COLUMNS
from screening.results.findings import BatchFindings
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.saved.manifest import SavedDefinition, damaged
from screening.saved.reports import of_reports
from screening.saved.screen import SavedScreen

_STATUSES = [status.name.lower() for status in Status]


def result_tables(run: ScreenedBatch) -> tuple[dict[str, pa.Table], list[SavedDefinition]]:
    found = run.found
    levels = [_levels(run, rating) for rating in run.ratings]
    onsets = {"days": found.onsets.days, "from_text": found.onsets.from_text, "has_text": found.has_text}
    onsets["not_english"] = found.not_english
    times = {name: found.times[name] for name in ("report", "start", "end", "days")}
    tables = {
        "findings": _findings(found),
        "levels": pa.concat_tables(levels),
        "onsets": pa.table({"report": np.arange(len(run.ids)), **onsets}),
        "times": pa.table(times),
    }
    return tables, [_described(found, rating, len(own)) for rating, own in zip(run.ratings, levels, strict=True)]


def _findings(found: BatchFindings) -> pa.Table:
    """As `aefi extract` lists them. `term_number` is a place in the manifest's terms, since ids can repeat."""
    findings = found.findings
    columns = {
        **of_reports(found.reports, findings.report.to_numpy()),
        "term": _words([term.id for term in found.terms], findings.term),
        "field": _words(FIELDS, findings.field),
        **{name: findings[name] for name in ("start", "end", "text")},
        "status": _words(_STATUSES, findings.status),
        **{name: findings[name] for name in ("cue", "counted", "read_as", "sentence")},
        "term_number": findings.term,
        **{name: findings[name] for name in TIME_COLUMNS},
    }
    return pa.table(columns)


def _levels(run: ScreenedBatch, rating: Rating) -> pa.Table:
    """Only for reports of which the definition has something to say. `triage` has a bit for each line that applies."""
    grades, cosine = rating.grades, rating.scores.cosine
    has_word = (grades.level > 0) | (cosine > 0) | np.any(list(grades.ticks.bits.T), axis=0)
    has_word[grades.onset.index] = True
    rows = np.flatnonzero(has_word)
    bits, level = grades.ticks.bits.take(rows, axis=0), grades.level[rows]
    triage = pa.FixedSizeBinaryArray.from_buffers(pa.binary(bits.shape[1]), len(rows), [None, pa.py_buffer(bits)])
    columns = {
        **of_reports(run.found.reports, rows),
        "definition": _words([rating.definition.name], np.zeros_like(rows)),
        "level": pa.array(level, mask=level == 0),
        "score": cosine[rows],
        "triage": triage.cast(pa.large_binary()),
        "onset_days": pa.array(run.onset_days(rating)[rows], from_pandas=True),
    }
    return pa.table(columns)


def _described(found: BatchFindings, rating: Rating, rows: int) -> SavedDefinition:
    definition, query = rating.definition, rating.scores.query.tolist()
    return SavedDefinition(
        name=definition.name,
        title=definition.title,
        version=definition.version,
        sha256=definition.sha256,
        file="" if definition.built_in else definition.path.name,
        text="" if definition.built_in else definition.text,
        risk_window=definition.risk_window,
        terms=found.columns(definition.terms),
        weights_from=rating.frequencies.source,
        query_weights=dict(zip((term.id for term in definition.scored), query, strict=True)),
        rules=list(rules_in_words(definition)),
        triage_lines=[(line.words, line.points, line.role.name.lower()) for line in rating.grades.ticks.lines],
        rows=rows,
    )


def _words(words: Sequence[str], codes: "pd.Series[int] | np.ndarray") -> pa.Array:
    return pa.array(words, pa.string()).take(np.asarray(codes))


def saved_findings(saved: SavedScreen, numbers: np.ndarray) -> pd.DataFrame:
    """As the extractor would have given them. `numbers` has each saved term's new number, or -1 if it is not wanted."""
    names = ["report", "term_number", "field", "start", "end", "text", "status", "cue", "read_as", "sentence"]
    names += [*TIME_COLUMNS, "counted"]
    table = saved.table("findings", names)
    table = table.set_column(table.column_names.index("field"), "field", _codes(table["field"], FIELDS))
    table = table.set_column(table.column_names.index("status"), "status", _codes(table["status"], _STATUSES))
    findings = table.select(names).rename_columns({"term_number": "term"}).to_pandas()

    term = numbers[findings.term.to_numpy()]
    rows = np.flatnonzero(term >= 0)
    if (np.diff(numbers[numbers >= 0]) < 0).any():
        # Findings that begin at the same place stand in the order of their terms, which is now another.
        rows = rows[np.lexsort((term[rows], _beginnings(findings)[rows]))]
    return findings.assign(term=term).take(rows).reset_index(drop=True)


def _beginnings(findings: pd.DataFrame) -> np.ndarray:
    """A rising number for each place at which findings begin. Each of a report's coded terms is such a place."""
    place = findings[["report", "field", "start"]]
    other_code = (findings.text != findings.text.shift()) | (findings.term <= findings.term.shift())
    return ((place != place.shift()).any(axis=1) | ((findings.field == CODED) & other_code)).to_numpy().cumsum()


def _codes(column: pa.ChunkedArray, words: Sequence[str]) -> pa.ChunkedArray:
    return pc.index_in(column, pa.array(words)).cast(pa.int64())


def saved_times(saved: SavedScreen) -> pd.DataFrame:
    return saved.table("times", ["report", "start", "end", "days"]).to_pandas()[["start", "end", "days", "report"]]


def saved_levels(saved: SavedScreen, columns: Sequence[str]) -> dict[str, pa.Table]:
    """By the key of each definition."""
    table, done, definitions = saved.table("levels", ["report", *columns]), 0, saved.manifest.definitions
    slices: list[list[pa.Table]] = [[] for _ in definitions]
    for piece in saved.pieces:
        for own, definition in zip(slices, piece.manifest.definitions, strict=True):
            own.append(table[done : done + definition.rows])
            done += definition.rows
    if done != len(table):
        raise damaged(saved.name, "manifest.json counts other rows than levels.parquet has")
    return {each.key: pa.concat_tables(own) for each, own in zip(definitions, slices, strict=True)}
