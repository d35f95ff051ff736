"""Cut many quotes out of texts at once, as they were written."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa

from screening.extract.text.tokens import Ints


class Quoter:
    """Takes the offsets of tokens, which count characters, to those of the texts in UTF-8."""

    def __init__(self, texts: Sequence[str], origins: Ints) -> None:
        self._utf8 = b" " * origins[0] + b" ".join([text.encode("utf-8", "replace") for text in texts])
        self._origins, self._ends = origins, origins + np.fromiter(map(len, texts), np.intp)
        further = np.flatnonzero(np.frombuffer(self._utf8, np.int8) < -0x40)  # 0x80 to 0xBF begin no character
        self._shifts = further - np.arange(len(further))  # from each of these characters on, one byte more

    def quotes(self, text: Ints, start: Ints, end: Ints) -> pd.api.extensions.ExtensionArray:
        """The words between each start and end, as far as they are in the text of this number."""
        end = np.where(start < self._origins[text], start, np.maximum(start, np.minimum(end, self._ends[text])))
        start, end = (offsets + self._shifts.searchsorted(offsets, "right") for offsets in (start, end))
        edges = np.r_[0, np.cumsum(end - start)]
        places = np.arange(edges[-1]) + np.repeat(start - edges[:-1], end - start)
        letters = np.frombuffer(self._utf8, np.uint8)[places]
        return pd.array(pa.LargeStringArray.from_buffers(len(start), pa.py_buffer(edges), pa.py_buffer(letters)), str)
