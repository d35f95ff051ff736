"""Where a workbook or a page came from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd

from screening.definitions.triage import triage_points
from screening.errors import some
from screening.parallel.threads import cores
from screening.read.batch import Batch
from screening.read.files.sources import file_source
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.parts import by_definition
from screening.score.weights import REFERENCE
from screening.settings import OF_COUNTING, Settings
from screening.version import __version__

SHOWN = 40  # columns on a line, and kinds of file. The table `columns_used` has them all


def provenance(run: ScreenedBatch, listed: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(_items(run, listed), columns=["item", "value"])


def columns_in_words(batch: Batch) -> Iterator[tuple[str, list[str]]]:
    """Files that were read alike, with a line for each field and one for the columns that hold something unused."""
    by_file: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for use in sorted(batch.account.columns, key=lambda use: not use.field):
        if use.field or use.filled:
            by_file[use.file].setdefault(use.field or "not used", []).append(use.column)
    alike = defaultdict(list)
    for file, fields in by_file.items():
        alike[tuple(f"{field}: {some(columns, SHOWN)}" for field, columns in fields.items())].append(file)
    return ((some(files), list(lines)) for lines, files in list(alike.items())[:SHOWN])


def of_inputs(
    batch: Batch, settings: Settings, other_files: Mapping[str, Path | None]
) -> Iterator[tuple[str, str | int]]:
    """What was read, and with which settings."""
    yield "aefi version", __version__
    yield "run at", f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
    yield "reports screened", len(batch.reports)
    yield "account", batch.account.summary
    for file in batch.sources:
        yield "input", f"{file.name}\nSHA-256 {file.sha256}"
    for name, content in batch.account.contents:
        yield "read as", f"{name}: {content}"
    for files, lines in columns_in_words(batch):
        yield "columns", f"{files}\n{'; '.join(lines)}"
    for name, path in other_files.items():
        if path:
            yield name, f"{path}\nSHA-256 {file_source(path).sha256()}"
    for name, value in (asdict(settings) | {"jobs": settings.jobs or cores()}).items():
        if value is not None and name not in OF_COUNTING:
            yield f"setting: {name}", str(value)


def _items(run: ScreenedBatch, listed: pd.DataFrame) -> Iterator[tuple[str, str | int]]:
    yield "caution", CAUTION
    yield from of_inputs(run.batch, run.settings, {"model": Path(run.settings.model) if run.settings.model else None})
    yield "triage points", "\n".join(f"{item}: {points:g}" for item, points in triage_points().items())
    for rating, ranking in by_definition(run, listed):
        definition, scores, source = rating.definition, rating.scores, rating.scores.frequencies.source
        name, zero = definition.name, int((scores.cosine == 0).sum() - (scores.cosine[ranking.index] == 0).sum())
        yield f"{name}: definition", f"{definition.title}, version {definition.version or 'not stated'}"
        yield f"{name}: citation", definition.citation or "none given"
        yield f"{name}: level logic", f"{definition.checked}. {definition.source} {definition.notes}".strip()
        yield f"{name}: risk window", definition.window_in_words
        yield f"{name}: file", f"{'built in' if definition.built_in else definition.path}\nSHA-256 {definition.sha256}"
        if source != "batch":
            source += f"\nSHA-256 {file_source(REFERENCE if source == 'reference' else Path(source)).sha256()}"
        yield f"{name}: weights", source
        yield f"{name}: N", scores.frequencies.total_reports
        if rating.corrected:
            yield f"{name}: reports corrected by reviewers", len(rating.corrected.places)
        yield f"{name}: reports ranked", len(ranking)
        yield f"{name}: left out, score 0", zero
        if cut := len(run.ids) - len(ranking) - zero:
            yield f"{name}: left out by top or min_score", cut
    for notice in run.batch.account.notices:
        yield "notice", notice
