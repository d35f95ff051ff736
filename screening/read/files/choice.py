"""Choose a file's table reader by its content."""

from collections.abc import Iterator

import pandas as pd
import pyarrow as pa

from screening.errors import InputError, Notify, some
from screening.read import limits
from screening.read.files.delimited import read_delimited
from screening.read.files.sources import OLD_OFFICE, ZIP, Source, refuse_markup_as_workbook
from screening.read.files.table import Blocks, IsHeader, Table, from_frames
from screening.read.files.workbook.loading import load_sheets
from screening.read.files.workbook.tables import faults_of, tables_of


def open_tables(source: Source, is_header: IsHeader, notify: Notify, threads: int = 0) -> Iterator[Blocks]:
    """The tables whose header fits. With none, the likeliest one, so that the caller can say what it lacks.

    Read each before drawing the next, or delimited text is gone through twice.
    """
    if _is_workbook(source):
        yield from _of_workbook(source, is_header, notify)
    elif source.read(4) == b"PAR1":
        yield _filled(source, from_frames(source.name, _parquet_frames(source)))
    else:
        yield from (_filled(source, blocks) for blocks in read_delimited(source, is_header, notify, threads))


def read_tables(source: Source, is_header: IsHeader) -> list[Table]:
    """Whole, for small files such as labels and weights. These get no notices, so a cell's error stays in it."""
    if _is_workbook(source):
        return [blocks.whole() for blocks in _of_workbook(source, is_header, lambda notice: None, keep_faults=True)]
    return [blocks.whole() for blocks in open_tables(source, is_header, lambda notice: None)]


def _is_workbook(source: Source) -> bool:
    refuse_markup_as_workbook(source)
    return source.read(4) in (*ZIP, OLD_OFFICE)


def _of_workbook(source: Source, is_header: IsHeader, notify: Notify, keep_faults: bool = False) -> list[Blocks]:
    tables, faults = list[Blocks](), list[str]()
    for sheet in load_sheets(source.name, source.read()):
        name = f"{source.name}, sheet '{sheet.name}'"
        for spot, fault in sheet.faults.items():
            sheet.put(*spot, fault if keep_faults else "")
        tables += map(Blocks.of, tables_of(name, sheet, is_header, notify))
        if is_header(tables[-1].header) or not any(tables[-1].header):  # the others are not read in any case
            faults += [f"{name}: {fault}" for fault in faults_of(sheet)]
    if not (fitting := [table for table in tables if is_header(table.header)]):
        if faults:
            raise InputError(faults[0])
        nothing = Blocks(source.name, [], [])
        return [_filled(source, max(tables, key=lambda table: sum(map(bool, table.header)), default=nothing))]
    for table in tables:
        if not is_header(table.header) and sum(map(bool, table.header)) > 1:  # a cover sheet has no row of headings
            notify(
                f"{table.name} was not read: it has no id and text columns among {some(filter(None, table.header))}."
            )
    for fault in faults:
        notify(fault)
    return fitting


def _filled(source: Source, table: Blocks) -> Blocks:
    if not any(table.header):
        raise InputError(f"{source.name}: the file is empty.")
    return table


def _parquet_frames(source: Source) -> Iterator[pd.DataFrame]:
    from pyarrow import parquet

    with source.open() as stream:
        try:
            file = parquet.ParquetFile(stream, buffer_size=limits.BLOCK, pre_buffer=False)
            yield file.schema_arrow.empty_table().to_pandas(ignore_metadata=True)
            for batch in file.iter_batches(limits.BLOCK_ROWS, use_threads=False):
                batch.validate(full=True)
                yield batch.to_pandas(integer_object_nulls=True, ignore_metadata=True)
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            raise InputError(f"{source.name}: the Parquet file is damaged or incomplete ({error}).") from None
