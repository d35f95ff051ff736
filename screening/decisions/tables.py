"""The store as tables to export."""

from collections.abc import Sequence

import pandas as pd

from screening.decisions.entries import Entry
from screening.decisions.verdicts import Verdict, by_report, on_last_text, settlement, sides, standing, verdict

_OF_LAST_ANSWER = ["score", "proposed_level", "definition_version", "text_sha256", "respaced_sha256", "origin"]
_COLUMNS = ["report_id", "definition", *Verdict._fields, "reviewers", "decided_at", *_OF_LAST_ANSWER]
_COLUMNS += ["answers", "settled_by", "settled_at"]


def history_table(entries: Sequence[Entry]) -> pd.DataFrame:
    table = pd.DataFrame(entries, columns=list(Entry._fields)).astype({"score": float, "undoes": "Int64"})
    others = [name for name in Entry._fields if name not in ("id", "at")]
    table = table[["id", "at", *others]].rename(columns={"id": "entry"})
    return _finished(table, "undoes")


def decisions_table(history: Sequence[Entry]) -> pd.DataFrame:
    """One row for each report and definition, on the text last decided, so that `aefi train` can read it."""
    rows = []
    for definition in sorted({entry.definition for entry in history}):
        for report_id, on_any_text in sorted(by_report(standing(history, definition)).items()):
            answers = on_last_text(on_any_text)
            last, settled = answers[-1], settlement(answers)
            who = "; ".join(entry.reviewer for entry in answers if entry.action == "decide")
            shown = (getattr(last, name) for name in _OF_LAST_ANSWER)
            settling = (settled.reviewer, settled.at) if settled else ("", "")
            rows.append((report_id, definition, *verdict(answers), who, last.at, *shown, sides(answers), *settling))
    return _finished(pd.DataFrame(rows, columns=_COLUMNS).astype({"score": float}), "definition_version")


def _finished(table: pd.DataFrame, last_of_format_1: str) -> pd.DataFrame:
    """The exporter fills in level_logic and caution. They are put here so that they keep their released place."""
    place = list(table.columns).index(last_of_format_1) + 1
    table.insert(place, "level_logic", "")
    table.insert(place + 1, "caution", "")
    return table.assign(time_zone="UTC")
