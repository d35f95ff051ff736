"""Put reviewers' corrections into the findings of some reports."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from screening.decisions.store import Entry
from screening.definitions.definition import Definition
from screening.definitions.language import Status
from screening.extract.counting import counted
from screening.extract.echoes import echoes
from screening.extract.evidence import Evidence
from screening.extract.fields import TIME_COLUMNS
from screening.results.findings import BatchFindings
from screening.results.selections import Selection, located

MISREAD = "misread"  # the words do not mean the term at all
STATUSES = (*(status.name.lower() for status in Status), MISREAD)  # in the order of Status, so places are its values
CUE = "corrected"


class Amended(NamedTuple):
    evidence: Evidence
    findings: pd.DataFrame
    unused: list[Entry]


def amended(found: BatchFindings, definition: Definition, made: Mapping[int, Sequence[Entry]], fields: str) -> Amended:
    evidence = found.evidence_of(np.array(list(made), np.intp))
    own = evidence.findings[evidence.findings.term.isin(found.columns(definition.terms))]
    rows: dict[int, list[dict[Any, Any]]] = defaultdict(list)
    for row in own.to_dict("records"):
        rows[row["report"]].append(row)
    for number, entries in enumerate(made.values()):
        for entry in entries:
            if at := located(evidence.reports[number], entry):
                change = {"status": STATUSES.index(entry.status), "cue": CUE}
                here = [row for row in rows[number] if at == Selection(*(row[name] for name in Selection._fields))]
                wider = found.columns([t for t in definition.terms if entry.term in {m.id for m in t.family()}])
                for row in here:
                    if not entry.term or row["term"] in wider:
                        row.update(change)
                new = {**at._asdict(), **change, "report": number, "read_as": "", "sentence": 0, "counted": False}
                new |= dict.fromkeys(TIME_COLUMNS, np.nan)
                rows[number] += [{**new, "term": t} for t in wider if all(row["term"] != t for row in here)]
    table = pd.DataFrame([row for each in rows.values() for row in each], columns=own.columns).astype(own.dtypes)
    table = table.sort_values(["report", "field", "start"], kind="stable", ignore_index=True)
    meant = table[table.status != STATUSES.index(MISREAD)].reset_index(drop=True)
    meant = meant.assign(counted=counted(meant, found.terms))
    meant = meant.assign(counted=meant.counted & ~echoes(meant, evidence.reports))
    return Amended(replace(evidence, findings=meant), table, [])
