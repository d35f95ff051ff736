"""The files of the example, and their way into a folder."""

import csv
import io
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO

from screening.decisions.entries import text_hash
from screening.errors import InputError
from screening.example.patients import MadeUpReport, made_up_reports
from screening.example.plan import load_plan
from screening.export.output import unwritable, write_outputs
from screening.reports.report import Report


def example_files() -> dict[str, bytes]:
    plan = load_plan()
    reports = made_up_reports(plan)
    so_far = [report for report in reports if report.received <= plan.last_day]
    return {
        "reports.csv": _csv([_row(report) for report in so_far]),
        "next_week.csv": _csv([_row(report) for report in reports if report.received > plan.last_day]),
        "decisions.csv": _csv([_decision(report, plan.reviewed_for) for report in so_far if report.story.decision]),
        "doses.csv": plan.doses.encode(),
        "background.csv": plan.background.encode(),
    }


def write_example(folder: Path) -> list[str]:
    """Gives the files' names. One that is there already is left alone, and is an error unless it is the same."""
    files = {folder / name: content for name, content in example_files().items()}
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(f"{folder}: this is not a folder. Give the name of a new folder.")
    try:
        missing = {path: content for path, content in files.items() if not os.path.lexists(path)}
        for path, content in files.items():
            if path not in missing and not (path.is_file() and path.read_bytes() == content):
                raise InputError(f"{path}: this exists already, so nothing was written. Give the name of a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from None
    write_outputs({path: partial(_write, content) for path, content in missing.items()})
    return [path.name for path in files]


def _write(content: bytes, stream: BinaryIO) -> None:
    stream.write(content)


def _row(report: MadeUpReport) -> dict[str, object]:
    patient = report.patient
    return {
        "report_id": report.id,
        "version": report.version,
        "source": "made up",
        "received_date": report.received,
        "age": patient.age,
        "sex": patient.sex,
        "vaccine": "; ".join(vaccine.name for vaccine in patient.vaccines),
        "manufacturer": "; ".join(vaccine.maker for vaccine in patient.vaccines),
        "lot": "; ".join(patient.lots),
        "dose": "; ".join(map(str, patient.doses)),
        "vaccination_date": patient.vaccinated,
        "onset_days": patient.onset_days,
        "died": "no",
        "hospitalised": report.story.hospitalised,
        "recovery": report.story.recovery,
        "narrative": report.narrative,
        "laboratory": report.laboratory,
    }


def _decision(report: MadeUpReport, definition: str) -> dict[str, object]:
    return {
        "report_id": report.id,
        "definition": definition,
        "decision": report.story.decision,
        "final_level": report.story.level,
        "note": report.story.note,
        "text_sha256": text_hash(Report(report.id, narrative=report.narrative, laboratory=report.laboratory)),
        "source": "made up",
    }


def _csv(rows: Sequence[dict[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()
