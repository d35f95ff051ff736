import os

import pyarrow as pa
import pytest

from screening.export.csv_lines import csv_lines
from screening.export.output import write_outputs


@pytest.mark.parametrize("numbers", [[3, 0, 1], [4, 0, 1], [-1, 0, 1], [None, 2, 2]])
def test_whole_numbers_are_written_alike_whether_or_not_they_could_be_ranks(numbers):
    batch = pa.record_batch({"first": pa.array(numbers, pa.int64()), "last": pa.array(numbers, pa.int8())})
    cells = ["" if number is None else number for number in numbers]
    assert b"".join(csv_lines(batch)).decode() == "".join(f"{cell},{cell}\n" for cell in cells)


def test_a_large_file_is_whole_where_the_system_takes_no_advice(tmp_path, monkeypatch):
    asked = []

    def refuse(*arguments):
        asked.append(arguments)
        raise OSError("not supported")

    monkeypatch.setattr(os, "posix_fadvise", refuse, raising=False)
    monkeypatch.setattr(os, "POSIX_FADV_DONTNEED", 4, raising=False)
    parts = [bytes([number]) * 2**20 for number in range(10)]
    write_outputs({tmp_path / "large.csv": lambda stream: stream.writelines(parts)})
    assert asked
    assert (tmp_path / "large.csv").read_bytes() == b"".join(parts)
