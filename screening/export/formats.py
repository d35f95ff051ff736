"""Write one long table, given in parts, in the format that a file's name asks for."""

import base64
import itertools
import json
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import pandas as pd
import pyarrow as pa

from screening.export.csv_lines import TEXT, csv_lines
from screening.parallel.threads import prefetched, threaded

ROWS, JSON_ROWS = 100_000, 50_000  # turned into text at a time
Parts = Iterable[pd.DataFrame]


def write_csv(parts: Parts, stream: BinaryIO, threads: int = 0) -> None:
    schema, tables = _tables(parts, threads)
    stream.write(",".join(schema.names).encode() + b"\n")
    for lines in threaded(csv_lines, _batches(tables, ROWS), threads):
        stream.writelines(lines)


def write_parquet(parts: Parts, stream: BinaryIO, threads: int = 0) -> None:
    """Categories are written as they are, which is quick, and declared as plain text."""
    from pyarrow import parquet

    first, tables = _tables(parts, threads)
    worded = [field.name for field in first if pa.types.is_dictionary(field.type) or pa.types.is_null(field.type)]
    written, declared = (
        pa.schema([field.with_type(kind) if field.name in worded else field for field in first])
        for kind in (pa.dictionary(pa.int32(), TEXT), TEXT)
    )
    with parquet.ParquetWriter(stream, written, store_schema=False) as writer:
        writer.add_key_value_metadata({"ARROW:schema": base64.b64encode(declared.serialize())})
        for table in tables:
            writer.write_table(table.cast(written))


def write_json_lines(parts: Parts, stream: BinaryIO, threads: int = 0) -> None:
    for batch in _batches(_tables(parts, threads)[1], JSON_ROWS):
        stream.writelines(json.dumps(row).encode() + b"\n" for row in batch.to_pylist())


def write_sheet(parts: Parts, stream: BinaryIO, threads: int = 0) -> None:
    from screening.export.sheets import Book

    with Book(stream) as book:
        book.add_table("Table", pd.concat(parts))


def _tables(parts: Parts, threads: int) -> tuple[pa.Schema, Iterator[pa.Table]]:
    """The next part is worked out while this one is written."""
    tables = prefetched((pa.Table.from_pandas(part, preserve_index=False, nthreads=1) for part in parts), threads)
    first = next(tables)
    return first.schema, itertools.chain([first], tables)


def _batches(tables: Iterable[pa.Table], rows: int) -> Iterator[pa.RecordBatch]:
    return (batch for table in tables for batch in table.to_batches(rows) if len(batch))


WRITERS: dict[str, Callable[..., None]] = {
    ".csv": write_csv,
    ".xlsx": write_sheet,
    ".parquet": write_parquet,
    ".jsonl": write_json_lines,
}
