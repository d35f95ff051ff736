"""The words and colours that the page and the workbook share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from screening.cases.kinds import cases_in_words
from screening.definitions.definition import Definition
from screening.errors import listed, plural, some
from screening.export.filter_words import filters_by_flag
from screening.read.account import in_reports
from screening.results.tables.provenance import of_inputs
from screening.signal_detection.defaults import signal_defaults
from screening.signal_detection.excerpt import Excerpt
from screening.signal_detection.exhibits import Histogram, Periods
from screening.signal_detection.request import PICKING
from screening.signal_detection.rule import rule_in_words
from screening.signal_detection.search import Search


class Measure(NamedTuple):
    """A line of the forest plot, with its columns."""

    label: str
    value: str
    low: str
    high: str
    limits: str = "95%"


class Shade(NamedTuple):
    below: float | None  # of the IC
    label: str
    fill: str
    ink: str = "#1B2430"


SHADES = (
    Shade(-1, "below −1", "#92BFE0"),
    Shade(-0.5, "−1 to −0.5", "#D3E5F2"),
    Shade(0.5, "−0.5 to 0.5", "#EFEFEC"),
    Shade(1, "0.5 to 1", "#FDDFB5"),
    Shade(2, "1 to 2", "#F5A95B"),
    Shade(None, "2 or more", "#A8440A", "#FFFFFF"),
)
CHANCE = "The limits do not allow for the number of pairs, so some signals may be chance."
HOLDS_TEXT = "This file holds report ids and text. Share it as you would the reports."
NARROWER = "To make room, run again with --vaccine, or with fewer definitions or reports."
MAP_KEY = (
    "Each cell gives the IC: 0 is as many reports as expected, and 1 is twice as many. "
    "A signal is boxed and marked ●. An empty cell has no report."
)
FOREST_KEY = "Log scale; 1 is no excess. The EBGM's limits are 90%, and the others 95%."


def measures(search: Search) -> list[Measure]:
    pooled = ", stratified" if search.request.strata else ""
    return [
        *([Measure("ROR, crude", "crude_ror", "crude_ror_low", "crude_ror_high")] if pooled else []),
        Measure(f"PRR{pooled}", "prr", "prr_low", "prr_high"),
        Measure(f"ROR{pooled}", "ror", "ror_low", "ror_high"),
        Measure("ROR, adjusted", "adjusted_ror", "adjusted_low", "adjusted_high"),
        Measure("2^IC", "ic_ratio", "ic_ratio_low", "ic_ratio_high"),
        Measure("EBGM", "ebgm", "eb05", "eb95", "90%"),
    ]


def comparator(search: Search) -> str:
    if search.request.by == "lot":
        return "Other lots of its vaccine"
    return listed(search.request.compare_with) if search.request.compare_with else "All other reports"


def headline(search: Search) -> str:
    signals, pairs = int(search.pairs.signal.sum()), len(search.pairs)
    if not pairs:
        return "No pair has a report, so nothing was tested"
    return f"{plural(signals, 'signal') if signals else 'No signal'} among {plural(pairs, 'pair')} tested"


def scope(search: Search) -> str:
    files = some([Path(file.name).name for file in search.batch.sources], 2)
    strata = f", within strata of {listed(search.request.strata)}" if search.request.strata else ""
    picks = search.request.picks.chosen(PICKING)
    only = f" Only {listed(name for names in picks.values() for name in names)} is shown." if picks else ""
    filters = filters_by_flag(search.settings)
    events = f"the cases of each definition ({cases_in_words(search.settings)})"
    if search.request.is_coded:
        events = "each coded term" + (" in the risk window" if search.settings.in_window else "")
    return (
        f"{plural(len(search.study.places), 'report')} from {files}{f' (filters: {filters})' if filters else ''}. "
        f"Each {search.request.unit} against {events}{strata}. "
        f"Comparator: {comparator(search)}. The rule for a signal: {rule_in_words(search.rule)}.{only}"
    )


def cells_note(search: Search) -> str:
    if not search.request.strata:
        return "The ROR is ad/bc. The PRR is a/(a+b) over c/(c+d). Expected is (a+b)(a+c)/(a+b+c+d)."
    return (
        "These are totals over the strata, and give the crude ROR, ad/bc. Expected, the PRR and the "
        "stratified ROR are worked out within each stratum and then pooled, so this table alone does not give them. "
        "To check them by hand, run with --strata none."
    )


def pair_notes(pair: Any) -> list[str]:
    notes = [f"The adjusted ROR allows for {pair.adjusted_for}."] if pair.adjusted_for else []
    if pair.corrected == "yes":
        notes.append("A cell was empty, so 0.5 was added to each for the PRR and ROR. Trust their size little.")
    return notes


def time_note(search: Search, periods: Periods, pair: Any, dated: int) -> str:
    """`dated` is how many of the pair's reports have a date of receipt."""
    if not dated:
        return "No report of this pair gives the date on which it was received."
    notes = []
    if search.request.over:
        notes.append(
            f"First signal: {pair.first_signal}. It was a signal at {plural(pair.periods_flagged, 'look')} in all."
            if pair.first_signal
            else "Not a signal at any look."
        )
        notes.append(f"Figures are as they stood at each {periods.unit}'s end. Each look may raise a false alarm.")
    else:
        notes.append("Add --over month to see the figures as they stood, and the date of the first signal.")
    if periods.after_gaps:
        notes.append(f"A {periods.unit} in which no report at all was received is left out.")
    if dated < pair.observed:
        notes.append(f"Not shown: {plural(pair.observed - dated, 'report')} with no date of receipt.")
    return " ".join(notes)


def onset_note(search: Search, pair: Any, histogram: Histogram) -> str:
    shown, days = int(histogram.cases.sum()), f"days 0 to {len(histogram.cases) - 1}"
    if not shown:
        return f"No report of this pair has a known onset in {days}."
    if not search.request.scans_onsets:
        cluster = "Add --clusters to scan for a cluster."
    elif pair.cluster:
        cluster = f"Cluster. {pair.cluster}."
    elif pair.cluster_p >= 0:  # not NaN
        cluster = f"No cluster beyond chance (p = {pair.cluster_p:.2f})."
    else:
        cluster = "No cluster: the onsets are too few to scan, or nowhere in excess."
    baseline = "There are too few other reports for a baseline."
    if histogram.expected is not None:
        baseline = f"The baseline is {histogram.baseline} ({histogram.controls:,}), pooled with these as in the scan."
    return f"{cluster} {shown:,} of {plural(pair.observed, 'report')} began in {days}. {baseline}"


def left_out(search: Search, excerpt: Excerpt, shown: int, charted: int) -> list[str]:
    """What a file of `shown` pairs has no room for."""
    pairs, notes = len(search.pairs), []
    if shown < pairs:
        notes.append(f"This file has the first {shown:,} of {pairs:,} pairs. -o FILE.csv has them all.")
    if charted < shown:
        notes.append(f"{charted:,} of {shown:,} pairs are charted, signals first.")
    listed_of = excerpt.lines.pair.value_counts().reindex(search.pairs.index[:shown], fill_value=0)
    if len(short := search.pairs.head(shown)[listed_of < search.pairs.observed.head(shown)]):
        notes.append(
            f"Not every report is listed for {plural(len(short), 'pair')} ({plural(short.signal.sum(), 'signal')}). "
            "The serious are listed first."
        )
    if excerpt.without_text:
        notes.append(f"The text of {plural(excerpt.without_text, 'listed report')} is left out.")
    return [*notes, NARROWER] if notes else []


def method(search: Search) -> list[tuple[str, str]]:
    unit, defaults = search.request.unit, signal_defaults()
    strata = f"Reports are compared within {listed(search.request.strata)}." if search.request.strata else "None."
    if "age" in search.request.strata:
        strata += f" The age bands begin at {listed(map(str, defaults.ages))} years."
    return [
        ("Pair", f"One {unit} and one event, with at least one report. A report counts once for each pair it has."),
        ("Signal", f"A pair for which all of these hold: {rule_in_words(search.rule)}. --rule changes them."),
        ("Strata", strata),
        ("Observed", "The reports with both. They are not rates: the doses given are not known."),
        ("Expected", f"The reports that would have both if the {unit} and the event were unrelated in each stratum."),
        ("PRR", f"The proportional reporting ratio: the event's share of the {unit}'s reports, over its share of the "
         "comparator's. Strata are pooled by Mantel and Haenszel's weights."),
        ("ROR", "The reporting odds ratio, pooled likewise. The crude ROR ignores the strata."),
        ("Adjusted ROR", "Allows for the strata, and for vaccines of the same visit that are themselves raised for the "
         "event. Its lower limit is adjusted_low. A bystander's falls towards 1."),
        ("IC", "The information component: log2 of (observed + 0.5) ÷ (expected + 0.5). Its limits are ic025 and "
         "ic975. 2^IC is the same figure as a ratio."),
        ("EBGM", "DuMouchel's empirical Bayes geometric mean: observed ÷ expected, shrunk towards what all pairs show. "
         "Its limits, eb05 and eb95, are 90%. All other limits are 95%."),
        ("Cluster", f"The run of up to {defaults.longest_cluster} days, in days 0 to {defaults.last_day}, in which a "
         "pair's onsets most exceed a baseline of other reports (Kulldorff's scan). It plays no part in the rule."),
    ]  # fmt: skip


def notices(search: Search) -> list[str]:
    return [*search.notices, *map(in_reports, search.batch.account.notices)]


def provenance(search: Search, definitions: Sequence[Definition]) -> list[tuple[str, str | int]]:
    request, settings = search.request, search.settings
    read = of_inputs(search.batch, settings, {"store": Path(settings.store) if settings.store else None})
    rows = [(item, in_reports(str(value)) if item == "account" else value) for item, value in read]
    asked = {"events": request.events, "by": request.by, "strata": request.strata or "none", "over": request.over}
    asked |= {
        "compare_with": request.compare_with,
        "rule": rule_in_words(search.rule),
        "clusters": str(request.scans_onsets),
    }
    for name, value in (asked | request.picks.chosen(PICKING) | settings.chosen(["cases", "in_window"])).items():
        if value:
            rows.append((f"setting: {name}", ", ".join(value) if isinstance(value, list | tuple) else str(value)))
    for each in definitions:
        words = f"{each.title}, version {each.version or 'not stated'}. Level logic: {each.checked}."
        rows.append((f"{each.name}: definition", f"{words}\nSHA-256 {each.sha256}"))
    return rows
