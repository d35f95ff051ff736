"""What a history comes to: the decisions that stand, and the columns that carry them into a ranking."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from screening.decisions.entries import Entry, TextKey, is_about, is_text_of, linked, name_key, unpadded
from screening.reports.columnar import Reports
from screening.reports.report import Report


class Verdict(NamedTuple):
    """Of all the reviewers of one report. Its fields are columns of the ranking."""

    decision: str = ""
    final_level: str = ""
    note: str = ""
    review_state: str = "new"


def in_force(history: Sequence[Entry]) -> list[Entry]:
    """The decisions, settlements and corrections that were not undone. What was revealed cannot be taken back."""
    undone = {entry.undoes for entry in history if entry.action == "undo"}
    return [entry for entry in history if entry.action not in ("undo", "reveal") and entry.id not in undone]


def by_text(entries: Iterable[Entry]) -> dict[TextKey, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.text_key].append(entry)
    return dict(groups)


def by_report(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.report_id].append(entry)
    return dict(groups)


def standing(history: Sequence[Entry], definition: str) -> list[Entry]:
    """On each text of each report, each reviewer's last decision and any settlement that holds. Oldest first."""
    groups = by_text(_answers(history, definition)).values()
    return sorted((entry for group in groups for entry in _standing(group)), key=lambda entry: entry.id or 0)


def standing_on(history: Sequence[Entry], definition: str, report: Report) -> list[Entry]:
    """The same, on this report's present text."""
    own = [entry for entry in history if entry.report_id == report.id]
    return _standing([entry for entry in _answers(own, definition) if is_about(entry, report)])


def _answers(history: Sequence[Entry], definition: str) -> list[Entry]:
    return [entry for entry in in_force(linked(history)) if entry.decision and entry.definition == definition]


def _standing(answers: Sequence[Entry]) -> list[Entry]:
    last: dict[str, Entry] = {}
    settled = None
    for entry in answers:
        if entry.action == "settle":
            settled = entry
            continue
        if settled and _reopens(entry, last.get(entry.reviewer), settled):
            settled = None
        last[entry.reviewer] = entry
    return sorted([*last.values(), settled] if settled else last.values(), key=lambda entry: entry.id or 0)


def _reopens(new: Entry, earlier: Entry | None, settled: Entry) -> bool:
    """A settlement holds until one of the reviewers answers again, or a further reviewer disagrees with it."""
    if earlier is None:
        return _meaning(new) != _meaning(settled)
    is_late_copy = new.origin == "workbook" and _meaning(new) == _meaning(earlier)
    return not is_late_copy


def settlement(answers: Sequence[Entry]) -> Entry | None:
    return next((entry for entry in answers if entry.action == "settle"), None)


def replaced_by(new: Entry, history: Sequence[Entry]) -> Entry | None:
    """What its maker must have seen: for a decision their own standing one, for a settlement anyone's newest answer."""
    *earlier, new = linked([*(entry for entry in history if entry.report_id == new.report_id), new])
    answers = _standing([entry for entry in _answers(earlier, new.definition) if entry.text_key == new.text_key])
    if new.action == "decide":
        answers = [e for e in answers if e.action == "decide" and name_key(e.reviewer) == name_key(new.reviewer)]
    return answers[-1] if answers else None


def answer_in_words(answer: Entry | Verdict) -> str:
    return f"{answer.decision}, level {answer.final_level}" if answer.final_level else answer.decision


def _meaning(entry: Entry) -> tuple[str, str]:
    """Level 5 is Brighton's name for "not a case", and adds nothing to it. Any other level differs from none."""
    return entry.decision, "" if entry.final_level == "5" else entry.final_level


def sides(answers: Sequence[Entry]) -> str:
    """Each reviewer's own answer and note."""
    return "; ".join(
        f"{each.reviewer}: {answer_in_words(each)}" + (f" ({each.note})" if each.note else "")
        for each in answers
        if each.action == "decide"
    )


def verdict(answers: Sequence[Entry]) -> Verdict:
    """Of the standing answers on one text. What is disputed is left blank, and the note gives each side."""
    if settled := settlement(answers):
        note = f"Settled by {settled.reviewer}" + (f": {settled.note}" if settled.note else "")
        return Verdict(settled.decision, settled.final_level, note, "decided")
    decisions = {entry.decision for entry in answers}
    decision = decisions.pop() if len(decisions) == 1 else ""
    if len(set(map(_meaning, answers))) != 1:
        return Verdict(decision, "", sides(answers), "disputed")
    notes = (f"{each.reviewer}: {each.note}" if len(answers) > 1 else each.note for each in answers if each.note)
    return Verdict(decision, max(entry.final_level for entry in answers), "; ".join(notes), "decided")


def on_last_text(answers: Sequence[Entry]) -> list[Entry]:
    """Of one report's standing answers, those on the text that was last answered."""
    return by_text(answers)[answers[-1].text_key]


def with_leading_zeros(entries: Sequence[Entry], reports: Reports) -> list[Entry]:
    """An id from a spreadsheet may have lost them. It is the report whose id has them, if that has the same text."""
    typed = {entry.report_id for entry in entries if entry.origin == "workbook"}
    if not typed:
        return list(entries)
    strays = typed - set(reports.only(["id"])[reports.with_ids(typed)].values("id"))
    with_zeros = reports.ids.filter(pc.starts_with(reports.ids, "0")).to_pylist()
    padded = reports[reports.with_ids([name for name in with_zeros if unpadded(name) in strays])]
    meant = {unpadded(report.id): report for report in padded}

    def restored(entry: Entry) -> Entry:
        report = meant.get(entry.report_id)
        if report and is_text_of(report, entry.text_sha256, entry.respaced_sha256):
            return entry._replace(report_id=report.id)
        return entry

    return list(map(restored, entries))


def verdicts(history: Sequence[Entry], definition: str, reports: Reports) -> dict[int, Verdict]:
    """By place, for the reports that are not new. A changed one keeps the verdict on the text last decided."""
    answers = by_report(with_leading_zeros(_answers(history, definition), reports))
    found = {}
    places = reports.with_ids(answers)
    for place, report in zip(places.tolist(), reports[places], strict=True):
        if same := standing_on(answers[report.id], definition, report):
            found[place] = verdict(same)
        else:
            found[place] = verdict(_standing(on_last_text(answers[report.id])))._replace(review_state="changed")
    return found


def review_columns(
    history: Sequence[Entry], definition: str, reports: Reports, order: np.ndarray
) -> dict[str, pd.api.extensions.ExtensionArray]:
    found = verdicts(history, definition, reports)
    stock = [Verdict(), *found.values()]  # all new reports share the first
    picks = np.zeros(len(reports), np.intp)
    picks[list(found)] = np.arange(1, len(stock))
    return {
        name: pd.Categorical([getattr(each, name) for each in stock]).take(picks[order]) for name in Verdict._fields
    }


def review_notices(history: Sequence[Entry], definitions: Sequence[str], reports: Reports) -> list[str]:
    notices = []
    for name in definitions:
        if found := verdicts(history, name, reports):
            states = Counter(each.review_state for each in found.values())
            notices.append(
                f"Review of {name}: {states['decided']:,} decided, {states['disputed']:,} disputed, "
                f"{states['changed']:,} changed since the decision, {len(reports) - len(found):,} new."
            )
    return notices or ["The store has no decision on these reports and definitions, so all are new."]
