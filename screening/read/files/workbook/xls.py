"""The errors, leading zeros and comments of an .xls file. The layout is that of [MS-CFB] and [MS-XLS]."""

from collections.abc import Iterator, Sequence
from struct import iter_unpack, unpack_from

from screening.read.files.workbook.sheet import ERRORS, PASSWORD, RawSheet, Refusal, digits_of

_BEGIN, _END, _PASSWORD, _SHEET, _FORMAT, _STYLE = 0x809, 0x0A, 0x2F, 0x85, 0x41E, 0xE0
_FORMULA, _BOOLEAN_OR_ERROR, _NUMBER, _SHORT_NUMBER, _SHORT_NUMBERS, _COMMENT = 0x06, 0x205, 0x203, 0x27E, 0xBD, 0x1C
_NO_SECTOR = 0xFFFFFFFA  # and above
_SMALL_STREAM, _SMALL_SECTOR = 4096, 64


def details(data: bytes) -> list[RawSheet]:
    stream = _workbook_stream(data)
    starts, formats, styles = list[int](), {}, list[int]()
    for kind, body in _records(stream, 0):
        if kind == _PASSWORD:
            raise Refusal(PASSWORD)
        if kind == _SHEET:
            starts += unpack_from("<I", body)
        elif kind == _FORMAT:
            formats[unpack_from("<H", body)[0]] = body[5:].replace(b"\0", b"").decode("latin-1")
        elif kind == _STYLE:
            styles += unpack_from("<2xH", body)
    digits = {style: digits_of(formats.get(number, "")) for style, number in enumerate(styles)}
    return [_sheet(stream, start, digits) for start in starts]


def _sheet(stream: bytes, start: int, digits: dict[int, int]) -> RawSheet:
    sheet = RawSheet()
    for kind, body in _records(stream, start):
        if kind == _COMMENT:
            sheet.comments.append(unpack_from("<HH", body))
        elif kind == _BOOLEAN_OR_ERROR and body[7]:
            sheet.faults[unpack_from("<HH", body)] = ERRORS.get(body[6], "an error")
        elif kind == _FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":  # its result is an error
            sheet.faults[unpack_from("<HH", body)] = ERRORS.get(body[8], "an error")
        elif kind in (_NUMBER, _SHORT_NUMBER, _SHORT_NUMBERS, _FORMULA):
            row, first = unpack_from("<HH", body)
            numbers = body[4:-2] if kind == _SHORT_NUMBERS else body[4:10]
            for column, (style,) in enumerate(iter_unpack("<H4x", numbers), first):
                if digits.get(style):
                    sheet.digits[row, column] = digits[style]
    return sheet


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Of the part that begins here, less those of the charts inside it."""
    depth = 0
    while True:
        kind, size = unpack_from("<HH", stream, at)
        depth += {_BEGIN: 1, _END: -1}.get(kind, 0)
        if depth < 1:
            return
        if depth == 1:
            yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _workbook_stream(data: bytes) -> bytes:
    """The file is a small disk: a table says which sector follows which, and a directory where each stream starts."""
    power, directory, small_table, more = unpack_from("<H16xI8xI4xI", data, 30)
    sectors = _cut(data, 2**power)[1:]
    places = _numbers(data[76:512])
    while more < _NO_SECTOR and len(places) < len(sectors):
        *further, more = _numbers(sectors[more])
        places += further
    table = _numbers(b"".join(sectors[place] for place in places if place < _NO_SECTOR))
    entries = _cut(_chain(sectors, table, directory), 128)
    for entry in entries:
        name = entry[:64].decode("utf-16-le", "replace").partition("\0")[0].lower()
        start, size = unpack_from("<II", entry, 116)
        if name == "encryptedpackage":
            raise Refusal(PASSWORD)
        if name in ("workbook", "book"):
            if size < _SMALL_STREAM:  # kept in smaller sectors, inside the first entry's stream
                table, small = (
                    _numbers(_chain(sectors, table, small_table)),
                    _chain(sectors, table, *unpack_from("<I", entries[0], 116)),
                )
                sectors = _cut(small, _SMALL_SECTOR)
            return _chain(sectors, table, start)[:size]
    raise Refusal("an Office file that holds no workbook, or a damaged one.")


def _chain(sectors: Sequence[bytes], table: Sequence[int], place: int) -> bytes:
    parts: list[bytes] = []
    while place < _NO_SECTOR:
        if len(parts) > len(sectors) or place >= len(sectors):
            raise ValueError("a part of it is missing")
        parts.append(sectors[place])
        place = table[place]
    return b"".join(parts)


def _cut(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def _numbers(data: bytes) -> list[int]:
    return [number for (number,) in iter_unpack("<I", data)]
