"""Labels, from a reviewer's table or from coded terms."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from screening.decisions.entries import is_text_of, unpadded
from screening.decisions.typed import hashes_of
from screening.definitions.definition import Definition
from screening.definitions.language import Language
from screening.definitions.meddra import normal_form
from screening.errors import InputError, Notify, plural, some
from screening.read.batch import Batch
from screening.read.columns import NAMES, place_of
from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source
from screening.reports.columnar import Reports

FEWEST = 5  # of each class; fewer cannot be spread over folds
_LABEL_COLUMNS = ("label", "decision")
_ANSWERS: dict[str, bool | None] = {"unsure": None}
_ANSWERS |= dict.fromkeys(("1", "1.0", "y", "yes", "true", "case"), True)
_ANSWERS |= dict.fromkeys(("0", "0.0", "n", "no", "false", "not a case"), False)


class _Label(NamedTuple):
    where: str
    report_id: str
    answer: bool
    hashes: tuple[str, str]  # of the text that was labelled; empty where the table does not say
    changed: bool  # marked as decided on another text


def is_coded(labels: str) -> bool:
    """Whether the labels come from coded terms, and not from a file."""
    return labels.partition(":")[0] == "coded"


def labelled(batch: Batch, definition: Definition, labels: str, notify: Notify) -> tuple[Reports, np.ndarray]:
    """The labelled reports and their answers, in the order of their ids so that the input's order plays no part."""
    reports = batch.reports[batch.reports.order()]
    if is_coded(labels):
        reports, answers = _from_codes(reports, definition, labels, notify)
    else:
        reports, answers = _from_table(reports, Path(labels), definition.name, batch.language, notify)
    cases = sum(answers)
    if min(cases, len(answers) - cases) < FEWEST:
        raise InputError(
            f"{labels}: {plural(cases, 'case')} and {plural(len(answers) - cases, 'other report')}. "
            f"Learning needs both, and at least {FEWEST} of each."
        )
    return reports, np.array(answers)


def _from_codes(reports: Reports, definition: Definition, labels: str, notify: Notify) -> tuple[Reports, list[bool]]:
    """The terms that give the labels are taken out of the reports, so that no feature can see them."""
    own = [name for term in definition.diagnosis for member in term.family() for name in member.coded]
    wanted = set(map(normal_form, labels.partition(":")[2].split(";") if ":" in labels else own))
    kept = reports[reports.has_items("coded")]
    if len(kept) < len(reports):
        notify(f"{plural(len(reports) - len(kept), 'report')} with no coded terms cannot be labelled: left out.")
    coded = kept.values("coded")
    hidden = {name for name in set(chain.from_iterable(coded)) if normal_form(name) in wanted}
    shown = (tuple(name for name in names if name not in hidden) for names in coded)
    return kept.with_values(coded=shown), [not hidden.isdisjoint(names) for names in coded]


def _from_table(
    reports: Reports, path: Path, definition: str, language: Language, notify: Notify
) -> tuple[Reports, list[bool]]:
    ids = set(reports.values("id"))
    by_short_id = {unpadded(name): name for name in sorted(ids)}  # a spreadsheet drops leading zeros
    labels = [
        each
        if each.report_id in ids
        else each._replace(report_id=by_short_id.get(unpadded(each.report_id), each.report_id))
        for each in _labels(path, definition, language)
    ]
    named = list(dict.fromkeys(label.report_id for label in labels))
    strays = [name for name in named if name not in ids]
    if strays and len(strays) == len(named):
        raise InputError(f"{path}: none of its ids ({some(strays)}) matches a report ({some(sorted(ids))}).")
    if strays:
        notify(f"{path}: no report matches {plural(len(strays), 'labelled id')}: {some(strays)}.")
    current, outdated = _by_whether_current([label for label in labels if label.report_id in ids], reports)
    if outdated:
        notice = (
            f"{path}: passed over {plural(len(outdated), 'label')} whose report's text has changed: {some(outdated)}."
        )
        answers = list(_by_id(current).values())
        if min(answers.count(True), answers.count(False)) < FEWEST:  # an error would hide the notice
            raise InputError(f"{notice} Learning needs at least {FEWEST} cases and {FEWEST} other reports.")
        notify(notice)
    by_id = _by_id(current)
    kept = reports[reports.with_ids(by_id)]
    return kept, [by_id[name] for name in kept.values("id")]


def _by_whether_current(labels: Sequence[_Label], reports: Reports) -> tuple[list[_Label], list[str]]:
    """The labels that are about their report's present text, and the ids of the others."""
    hashed = reports[reports.with_ids({label.report_id for label in labels if any(label.hashes)})]
    texts = {report.id: report for report in hashed}
    current, outdated = [], []
    for label in labels:
        if label.changed or (any(label.hashes) and not is_text_of(texts[label.report_id], *label.hashes)):
            outdated.append(label.report_id)
        else:
            current.append(label)
    return current, outdated


def _by_id(labels: Sequence[_Label]) -> dict[str, bool]:
    answers: dict[str, bool] = {}
    for label in labels:
        if answers.setdefault(label.report_id, label.answer) != label.answer:
            raise InputError(f"{label.where}: '{label.report_id}' already has the opposite label.")
    return answers


def _labels(path: Path, definition: str, language: Language) -> Iterator[_Label]:
    """Rows that are blank, unsure or for another definition are passed over."""

    def places(header: Sequence[str]) -> tuple[int | None, int | None]:
        return place_of(header, *NAMES["id"]), place_of(header, *_LABEL_COLUMNS)

    for table in read_tables(file_source(path), lambda header: None not in places(header)):
        id_place, label_place = places(table.header)
        if id_place is None or label_place is None:
            raise InputError(f"{path}: a table of labels needs the columns report_id and label.")
        table = table.identified(id_place)
        if table.broken:
            raise InputError("{}, line {}: {}".format(table.name, *table.broken[0]))
        if (place := place_of(table.header, "definition")) is not None:
            table = table.where(table.equals(place, definition))
        state = place_of(table.header, "review_state")
        changed = np.zeros(len(table.lines), np.bool_) if state is None else table.equals(state, "changed")
        names, texts = (table.columns[at].to_pylist() for at in (id_place, label_place))
        for line, name, text, hashes, marked in zip(table.lines, names, texts, hashes_of(table), changed, strict=True):
            if not language.cells.is_blank(text) and text.strip().lower() not in _ANSWERS:
                raise InputError(f"{table.name}, line {line}: a label is 1 or 0, yes or no, not '{text}'.")
            if (answer := _ANSWERS.get(text.strip().lower())) is not None:
                yield _Label(f"{table.name}, line {line}", name.strip(), answer, hashes, bool(marked))
