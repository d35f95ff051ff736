"""A worker's share of a saved screen: it screens one part, and writes the results if it can reach the folder."""

import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import pyarrow as pa
from pyarrow import parquet

from screening import pipeline
from screening.definitions.definition import Definition
from screening.definitions.language import Language
from screening.errors import InputError
from screening.read.account import Account
from screening.read.batch import Batch
from screening.reports.arrays import give_back_memory
from screening.reports.columnar import Columns, Reports
from screening.reports.spool import Spool
from screening.results.screened import ScreenedBatch
from screening.saved.draft import PartOfDraft
from screening.saved.making import results_of
from screening.saved.manifest import Manifest
from screening.saved.screen import whole_column
from screening.saved.table_files import TableFile, Whereabouts
from screening.score.weights import Frequencies
from screening.settings import Settings


@dataclass(frozen=True)
class PartInHand:
    """One whose reports have been written, and whose results have not."""

    place: PartOfDraft
    reports_file: tuple[str, str]  # its name and SHA-256


@dataclass(frozen=True)
class PartResults:
    part: PartInHand
    manifest: Manifest
    frequencies: list[Frequencies]  # of each definition
    tables: dict[str, pa.Table]  # until they are written
    files: dict[str, str]  # from then on, each one's SHA-256


Job = tuple[PartInHand, Columns]  # with only the fields for workers


def worker_for(definitions: Sequence[Definition], language: Language) -> Callable[[Job], PartResults]:
    return partial(_screen_part, pickle.dumps((definitions, language)))


@lru_cache(maxsize=1)
def _unpickled(task: bytes) -> tuple[Sequence[Definition], Language]:
    return pickle.loads(task)


def _screen_part(task: bytes, job: Job) -> PartResults:
    """Where it cannot reach the folder, the tables go back to the client."""
    (definitions, language), (part, columns) = _unpickled(task), job
    no_ids = pa.repeat("", len(columns["narrative"]))
    batch = Batch(Reports({}, {}, Spool()).with_columns(id=no_ids, **columns), [], Account(), language)
    results = results_of_part(part, pipeline.screen_to_save(batch, definitions, Settings(jobs=1)))
    with suppress(InputError):
        results = written(results)
    give_back_memory()
    return results


def results_of_part(part: PartInHand, run: ScreenedBatch) -> PartResults:
    results = results_of(run, "")
    tables = {name: results.table(name) for name in results.tables}
    return PartResults(part, results.manifest, [rating.frequencies for rating in run.ratings], tables, {})


def written(results: PartResults) -> PartResults:
    """No id is sent to a worker, so the ids are taken from the folder."""
    place = results.part.place
    with TableFile(Whereabouts(str(place.path), [place.folder]), *results.part.reports_file).opened() as stream:
        ids = whole_column(parquet.ParquetFile(stream).read(["report_id"]), "report_id")
    files = place.write({name: _with_ids(table, ids) for name, table in results.tables.items()})
    return replace(results, tables={}, files=files)


def _with_ids(table: pa.Table, ids: pa.Array) -> pa.Table:
    if "report_id" not in table.column_names:
        return table
    return table.set_column(table.column_names.index("report_id"), "report_id", ids.take(table["report"]))
