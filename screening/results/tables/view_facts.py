"""What a case view tells of the report itself, whatever the definition. It follows the declarations in report.py."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from screening.classify.onset import days_in_words, with_source
from screening.reports.ages import age_in_words, cut_age
from screening.reports.field import Field
from screening.reports.report import FIELDS, OF_THE_FORM, TEXT_FIELDS, Report
from screening.results.screened import ScreenedBatch
from screening.results.tables import sheet_texts

View = dict[str, Any]
# What was so before the vaccination. It is shown and marked, but is no evidence.
BACKGROUND = (*sheet_texts.BACKGROUND, "medicines")
_STATED = [name for name in FIELDS if name not in ("id", "coded", *TEXT_FIELDS, *BACKGROUND, *OF_THE_FORM)]
_TIMES = {"onset_days": "Onset by the dates", "days": "onset"}  # fields in days, and their labels once in words
LINKED = 20  # duplicates of one report; a larger group would grow the page by its square


def with_facts(run: ScreenedBatch, places: np.ndarray) -> Iterator[tuple[int, Report, View]]:
    onsets = run.found.onsets.iloc[places].to_numpy().tolist()
    groups = _duplicates(run, places) if run.settings.duplicates else {}
    for place, report, (days, from_text) in zip(places.tolist(), run.batch.reports[places], onsets, strict=True):
        others = groups.get(place, [])
        facts = {
            "age": None if report.age is None else cut_age(report.age),
            "age_words": "" if report.age is None else age_in_words(report.age),
            "sex": report.sex,
            "vaccines": list(report.vaccines),
            "lots": list(report.lots),
            "serious": list(report.serious),
            **onset(days, from_text),
            "vaccinated": _words(report.vaccination_date),
            "received": _words(report.received_date),
            "not_english": bool(run.found.not_english[place]),
            "stated": list(_stated(report)),
            "background": [
                {"field": name, "label": FIELDS[name].label, "text": text}
                for name in BACKGROUND
                if (text := _words(getattr(report, name)))
            ],
            "duplicates": others[:LINKED],
            "more_duplicates": len(others[LINKED:]),
        }
        yield place, report, facts


def onset(days: float, from_text: bool) -> View:
    if math.isnan(days):
        return {"onset": "", "onset_days": None}
    return {"onset": with_source(days, from_text), "onset_days": round(days, 6)}


def _stated(report: Report) -> Iterator[View]:
    """Each short field that the report fills in. Each dose or reaction has a line of its own."""
    for name in _STATED:
        field, value = FIELDS[name], getattr(report, name)
        for each in value if field.kind.parts else [value]:
            label, words = _record(field, each) if field.kind.parts else _labelled(name, field, each)
            if words:
                yield {"field": name, "label": label, "words": words}


def _record(field: Field, record: Any) -> tuple[str, str]:
    parts = [_labelled(name, part, getattr(record, name)) for name, part in field.kind.parts.items()]
    (label, first), others = parts[0], parts[1:]
    return label, ", ".join(filter(None, [first, *(f"{name.lower()} {words}" for name, words in others if words)]))


def _labelled(name: str, field: Field, value: Any) -> tuple[str, str]:
    if value is not None and name in _TIMES:
        return _TIMES[name], days_in_words(value)
    if value is not None and name == "age":
        return "Age", age_in_words(value)
    return field.label, _words(value)


def _words(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case tuple():
            return "; ".join(value)
    return str(value)


def _duplicates(run: ScreenedBatch, places: np.ndarray) -> dict[int, list[View]]:
    """For each of these reports that is in a group, the others: first those that it is itself paired with."""
    why: dict[int, dict[int, str]] = defaultdict(dict)
    for first, second, reason in run.duplicate_pairs[["first", "second", "reason"]].to_numpy().tolist():
        why[first][second] = why[second][first] = reason
    groups, members = run.duplicate_groups, defaultdict(list)
    for place in sorted(why):
        members[groups[place]].append(place)
    return {
        place: [
            {"report_id": run.ids[other], "why": why[place].get(other, "like another report of this group")}
            for other in dict.fromkeys([*why[place], *members[groups[place]]])
            if other != place
        ]
        for place in why.keys() & places.tolist()
    }
