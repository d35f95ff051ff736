"""The signals in the terminal."""

from typing import Any

from screening.export.brief.figures import estimate, with_interval
from screening.export.documents.blocks import Grid
from screening.export.terminal import console, show_grid
from screening.signal_detection.search import CAUTION, Search

MOST = 30


def show_signals(search: Search) -> None:
    out, table = console(), search.table()
    signals = table[table.signal == "yes"]
    dated = ["First signal"] if "first_signal" in table else []
    header = ["Vaccine", "Event", "Observed", "Expected", "IC025", "EBGM (90%)", "Adjusted ROR (95%)", *dated]
    if len(signals):
        rows = [_row(pair)[: len(header)] for pair in signals.head(MOST).itertuples()]
        show_grid(out, Grid(header, rows, "Signals", text_columns=2))
    if len(signals) > MOST:
        out.print(f"And {len(signals) - MOST:,} more signals.")
    if len(others := table[table.signal == "no"].head(5)):
        rows = [[str(pair.vaccine), str(pair.event), str(pair.why)] for pair in others.itertuples()]
        show_grid(out, Grid(["Vaccine", "Event", "Why"], rows, "The highest of the other pairs", text_columns=3))
    out.print(f"-o signals.html opens every pair and its reports. {CAUTION}", style="dim")


def _row(pair: Any) -> list[str]:
    return [
        *(pair.vaccine, pair.event, f"{pair.observed:,}", estimate(pair.expected), f"{pair.ic025:.2f}"),
        with_interval(pair.ebgm, pair.eb05, pair.eb95),
        with_interval(pair.adjusted_ror, pair.adjusted_low, pair.adjusted_high),
        getattr(pair, "first_signal", ""),
    ]
