"""One report in the terminal: its marked text, weights and products, and criteria."""

from typing import Any

import numpy as np
import pandas as pd
from rich.console import Console
from rich.text import Text

from screening.classify.onset import days_in_words, with_source
from screening.export.terminal import console, draw, safe, show
from screening.reports.report import OF_THE_FORM, TEXT_FIELDS
from screening.reports.wording import labelled_facts
from screening.results.marks import stretches
from screening.results.rating import Rating
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.explanations import breakdown_of, criteria_of, effects_of
from screening.results.tables.listings import findings_table
from screening.results.tables.ranking import ranking_of
from screening.results.tables.trace import trace


def show_explanation(run: ScreenedBatch, place: int, traced: bool = False) -> None:
    out, report, findings = console(), run.batch.reports[place], findings_table(run.found, _findings(run, place))
    out.print(safe(f"Report {report.id}", "bold"))
    for label, words in labelled_facts(
        run.batch.reports, place, but=["id", *TEXT_FIELDS, "coded", "onset_days", *OF_THE_FORM]
    ):
        out.print(safe(f"{label}: {words}"))
    if run.found.not_english[place]:
        out.print("Not English: some or all of the text gave no built-in finding. Read it yourself.", style="bold")
    for field in TEXT_FIELDS:
        if text := getattr(report, field):
            out.print(f"\n{field.capitalize()}:", _marked(text, findings[findings.field == field]))
    if report.coded:
        out.print("\nCoded terms:", safe("; ".join(report.coded)))
    out.print("\nOnset:", _onset(run.found.onsets.iloc[place]))
    if len(findings):
        out.print("\n[Square brackets] mark findings that count, {braces} those that do not.\n", style="dim")
        shown = findings.assign(counted=findings.counted.map({True: "yes", False: "no"}))
        shown["day"] = ["" if np.isnan(day) else days_in_words(day) for day in findings.day]
        columns = ["term", "text", "status", "cue", "day", "counted", "field"]
        if any(findings.read_as):
            columns.append("read_as")
        show(out, draw(shown[columns], wrapped=["text", "cue", "read_as"]))
    if traced:
        _show_trace(out, run, place)

    matched = [
        each
        for each in run.ratings
        if each.scores.cosine[place]
        or each.level[place]
        or each.triage.barred_by[place]
        or each.is_corrected(np.array([place]))[0]
        or len(run.ratings) == 1
    ]
    for rating in sorted(matched, key=lambda rating: -rating.triage.points[place]):
        _show_rating(out, run, rating, place)
    if run.learned:
        out.print(safe(f"\nModel score {run.learned.scores[place]:.3f}", "bold"))
        show(out, draw(effects_of(run, np.array([place]))[["feature", "value", "effect"]], wrapped=["feature"]))
    if others := [each.definition.name for each in run.ratings if not any(each is shown for shown in matched)]:
        out.print(safe(f"\nScore 0 and no proposed level for: {', '.join(others)}."))
    out.print(f"\n{CAUTION}", style="dim")


def _findings(run: ScreenedBatch, place: int) -> pd.DataFrame:
    """A term that was corrected for one definition is shown so, though the others count it as aefi found it."""
    found, places = run.found.among([place]), np.array([place])
    corrected = [rating for rating in run.ratings if rating.is_corrected(places)[0]]
    if not corrected:
        return found
    terms = run.found.columns([term for rating in corrected for term in rating.definition.terms])
    parts = [found[~found.term.isin(terms)], *(run.findings_of(rating, places) for rating in corrected)]
    return pd.concat(parts).drop_duplicates().sort_values(["field", "start"], kind="stable", ignore_index=True)


def _show_trace(out: Console, run: ScreenedBatch, place: int) -> None:
    titles = ("The rules behind each finding in the text", "The times in the text")
    for title, table in zip(titles, trace(run, place), strict=True):
        out.print(safe(f"\n{title}{'' if len(table) else ': none'}", "bold"))
        if len(table):
            show(out, draw(table, wrapped=list(table.columns)))


def _show_rating(out: Console, run: ScreenedBatch, rating: Rating, place: int) -> None:
    definition, scores, level = rating.definition, rating.scores, rating.level[place]
    proposed = f"proposed level {level}" if level else "no proposed level"
    if name := definition.level_names.get(int(level)):
        proposed += f" ({name})"
    out.print(safe(f"\n{definition.title}: score {scores.cosine[place]:.3f}, {proposed}", "bold"))
    frequencies, row = scores.frequencies, ranking_of(run, rating).loc[place]
    out.print(
        safe(f"Weights: {frequencies.source}, N = {frequencies.total_reports:,}. Level logic: {definition.checked}.")
    )
    lines = {
        **_review_lines(run, rating, place),
        "Triage": row.reason and f"{row.triage_points:.1f} points ({row.reason})",
        "Possible mimics": row.mimics,
        "Onset of this event": _onset(run.onsets(rating, np.array([place])).iloc[0]),
        "Onset in risk window": row.in_risk_window and f"{row.in_risk_window} ({definition.window_in_words})",
    }
    for name, line in lines.items():
        if line:
            out.print(safe(f"{name}: {line}"))
    if len(products := breakdown_of(run, rating, np.array([place])).drop(columns=["report_id", "definition"])):
        table = draw(products)
        table.add_row("score", "", "", "", "", f"{scores.cosine[place]:.3f}", style="bold")
        out.print()
        show(out, table)
    if len(criteria := criteria_of(run, rating, np.array([place]))):
        out.print()
        show(out, draw(criteria[["answer", "criterion", "detail"]], wrapped=["criterion", "detail"]))


def _review_lines(run: ScreenedBatch, rating: Rating, place: int) -> dict[str, str]:
    if run.history is None:
        return {}
    (verdict,), own = run.verdicts_of(rating, np.array([place])), rating.uncorrected
    answer = (verdict.review_state, verdict.decision, verdict.final_level and f"level {verdict.final_level}")
    lines = {"Review": ", ".join(filter(None, answer)), "Note": verdict.note}
    if own and rating.is_corrected(np.array([place]))[0]:
        lines["Before reviewers' corrections"] = (
            f"score {own.scores.cosine[place]:.3f}, level {own.level[place] or 'none'}"
        )
    return lines


def _onset(onset: "pd.Series[Any]") -> str:
    return "not known" if pd.isna(onset.days) else with_source(onset.days, onset.from_text)


def _marked(text: str, findings: pd.DataFrame) -> Text:
    marked = Text()
    for stretch in stretches(text, findings.itertuples()):
        if stretch.counts:
            marked += safe(f"[{stretch.text}]", "bold red")
        elif stretch.status:
            marked += safe(f"{{{stretch.text}}}", "cyan")
        else:
            marked += safe(stretch.text)
    return marked
