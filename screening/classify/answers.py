"""Yes, no and unknown, for many episodes at once."""

import numpy as np
from numpy.typing import NDArray

Answers = NDArray[np.int8]


def answers_from(yes: np.ndarray, no: np.ndarray) -> Answers:
    """What was denied at one time and seen at another, was seen."""
    return yes.astype(np.int8) - (no & ~yes)
