"""The records of a JSON or JSON Lines file, each parsed alone, so that a broken one does not lose the rest."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from screening.read import limits
from screening.read.account import Account
from screening.read.files.sources import Source

COMMENTS = r"(?:\s*(?://|#|```)[^\n]*(?:\n|\Z))*"  # no part of JSON, but people add them
MARGIN = 2**16  # characters kept in view on either side of the place reached
_LIST = re.compile(r'\s*\[|\s*\{(?:\s*"meta"\s*:.*?)?\s*"results"\s*:\s*\[', re.DOTALL)
_THEN_META = re.compile(r'\]\s*,\s*"meta"')
_NO_RECORD = re.compile(r'[^{"]*')
_GAP = re.compile(rf"[\s,]*{COMMENTS}\s*")


def json_records(source: Source, account: Account) -> Iterator[tuple[int, dict[str, Any]]]:
    """Objects one after another, in a list, or in the `results` of openFDA; each with its line."""
    name, window = source.name, _Window(source.texts())
    window.skip(_GAP)
    listed = window.skip(_LIST)
    ends = ("", "]") if listed else ("",)
    while window.skip(_GAP) and window.rest(1) not in ends:
        line = window.line
        try:
            record = window.decode()
        except (ValueError, RecursionError):
            found = window.skip_record()
            account.reject(name, line, "not valid JSON" + ("." if found else ", and nothing after it could be read."))
            if not found:
                return
        else:
            if not isinstance(record, dict):
                account.reject(name, line, "not a JSON object.")
            elif fault := window.fault:
                account.reject(name, line, fault)
            elif isinstance(record.get("results"), list) and "meta" in record:
                yield from ((line, item if isinstance(item, dict) else {}) for item in record["results"])
            else:
                yield line, record
    line = window.line
    if listed and not window.rest(1):
        account.reject(name, line, "the file ends early, so any further records are missing.")
    elif listed and not window.skip(_THEN_META) and window.skip(_NO_RECORD) and window.rest(1):
        account.reject(name, line, "text follows the end of the list, and was not read.")


def _is_too_deep(record: Any) -> bool:
    level = [record]
    for _ in range(limits.XML_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [item for items in inside for item in items]):
            return False
    return True


class _Window:
    """A place in a long text, of which only the part nearby is held."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces, self._text, self._at = pieces, "", 0
        self._decoder = json.JSONDecoder(strict=False, parse_float=str, object_pairs_hook=self._object)
        self.line = 1
        self.fault = ""  # why the record last decoded cannot be used, though it is valid JSON

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        """A key that comes again would silently replace the first value."""
        record = dict(pairs)
        if len(record) < len(pairs) and any(record[key] != value for key, value in pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            self.fault = f"the record has the key {key[:40]!a} more than once."
        return record

    def rest(self, size: int) -> str:
        return self._text[self._at : self._at + size]

    def skip(self, pattern: re.Pattern[str]) -> bool:
        while True:
            found = pattern.match(self._text, self._at)
            end = found.end() if found else self._at
            if end + MARGIN < len(self._text) or not self._widen():
                self._move(end)
                return bool(found)

    def decode(self) -> Any:
        while True:
            self.fault = ""
            try:
                record, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or error.pos + len("\\ud83d\\ude00") > len(self._text)
                if not (cut_short and self._widen()):
                    raise
            else:
                brackets = self._text.count("[", self._at, end) + self._text.count("{", self._at, end)
                if brackets > limits.XML_DEPTH and _is_too_deep(record):
                    self.fault = f"the record is nested deeper than the limit of {limits.XML_DEPTH}."
                self._move(end)
                return record

    def skip_record(self) -> bool:
        """The next record is the next object that opens a line with the same indentation."""
        indent = self._text[self._text.rfind("\n", 0, self._at) + 1 : self._at]
        while not indent.strip():
            if (at := self._text.find(f"\n{indent}{{", self._at)) >= 0:
                self._move(at)
                return True
            if not self._widen():
                break
        return False

    def _move(self, at: int) -> None:
        self.line, self._at = self.line + self._text.count("\n", self._at, at), at

    def _widen(self) -> bool:
        """Double what lies ahead, so that a long record is not parsed over and over. False at the end."""
        pieces, wanted = [], len(self._text) - self._at
        while wanted >= 0 and (piece := next(self._pieces, None)) is not None:
            pieces.append(piece)
            wanted -= len(piece)
        if pieces:
            done = max(self._at - MARGIN, 0)
            self._text, self._at = "".join([self._text[done:], *pieces]), self._at - done
        return bool(pieces)
