"""Screen vaccine adverse-event reports against case definitions.

The names in `__all__` are the whole public interface. The modules below this one may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from screening.errors import InputError
from screening.version import __version__

if TYPE_CHECKING:
    from screening.api import screen, series, signals
    from screening.case_series.result import CaseSeries
    from screening.results.result import Result
    from screening.signal_detection.result import Signals

__all__ = ["CaseSeries", "InputError", "Result", "Signals", "__version__", "screen", "series", "signals"]

# These load pandas, so they are imported on first use and `aefi --help` stays quick.
_LAZY = {
    "Result": "screening.results.result",
    "CaseSeries": "screening.case_series.result",
    "screen": "screening.api",
    "series": "screening.api",
    "signals": "screening.api",
    "Signals": "screening.signal_detection.result",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'screening' has no attribute '{name}'")
    return getattr(import_module(_LAZY[name]), name)
