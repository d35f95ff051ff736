"""Cut many quotes out of texts at once, as they were written."""

import numpy as np
import pandas as pd
import pyarrow as pa

from screening.extract.text.tokens import END, Ints, Tokens, spread


class Quoter:
    """Takes the offsets of tokens, which count characters, to those of the texts in UTF-8."""

    def __init__(self, tokens: Tokens) -> None:
        self._utf8, self._origins = tokens.written.encode("utf-8", "replace"), tokens.origins
        self._ends = np.r_[tokens.origins[1:] - len(END), tokens.start[-1]]
        further = np.flatnonzero(np.frombuffer(self._utf8, np.int8) < -0x40)  # 0x80 to 0xBF begin no character
        self._shifts = further - np.arange(len(further))  # from each of these characters on, one byte more

    def quotes(self, text: Ints, start: Ints, end: Ints) -> pd.api.extensions.ExtensionArray:
        """The words between each start and end, as far as they are in the text of this number."""
        end = np.where(start < self._origins[text], start, np.maximum(start, np.minimum(end, self._ends[text])))
        start, end = (offsets + self._shifts.searchsorted(offsets, "right") for offsets in (start, end))
        edges = np.r_[0, np.cumsum(end - start)]
        letters = np.frombuffer(self._utf8, np.uint8).take(spread(start, end))
        return pd.array(pa.LargeStringArray.from_buffers(len(start), pa.py_buffer(edges), pa.py_buffer(letters)), str)
