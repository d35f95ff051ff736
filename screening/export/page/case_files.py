"""The files that draw and print a case. The report and the review page both load all of them, in this order."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
CASE_STYLES = ("case.css", "case-print.css")
CASE_SCRIPTS = (
    *("case-parts.js", "case-texts.js", "case-facts.js", "case-history.js", "case-timeline.js", "case-grounds.js"),
    *("case-selection.js", "case.js", "print.js"),
)
