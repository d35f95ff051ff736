"""The look of the sheet on which an analyst reads the likely cases and decides. `aefi decisions` reads it back."""

from screening.decisions.entries import DECISIONS
from screening.export.sheets import Column
from screening.results.screened import ScreenedBatch

TO_REVIEW = "To review"
DATE = Column(15, "yyyy-mm-dd")
# As far as `note`, they fit a laptop's screen.
COLUMNS = {
    "report_id": Column(10),
    "definition": Column(),
    "level": Column(11, '"proposed "0'),
    "score": Column(7, bar=True),
    "reason": Column(25),
    "onset": Column(10),
    "serious": Column(13),
    "vaccines": Column(14),
    "narrative": Column(56),
    "review_state": Column(12),
    "decision": Column(10, entry=True, choices=DECISIONS),
    "final_level": Column(11, "0", entry=True, choices=("1", "2", "3", "4", "5")),
    "note": Column(15, entry=True),
    "breakdown": Column(12, link=True),
    "level_logic": Column(last_printed=True),
    "laboratory": Column(80),
    "coded_terms": Column(90),
    "age": Column(6),
    "sex": Column(5),
    "lots": Column(16),
    "vaccination_date": DATE,
    "onset_date": DATE,
    "received_date": DATE,
    "in_risk_window": Column(),
    "triage_points": Column(number="0.0"),
    "model_score": Column(),
    "duplicate_group": Column(),
    "onset_days": Column(10, "General"),
    "level_name": Column(12),
    "barred_by": Column(25),
    "not_english": Column(12),
    "background": Column(90),
    "corrected_score": Column(15, bar=True),
    "corrected_level": Column(15, '"proposed "0'),
    "corrected": Column(11),
    "text_sha256": Column(66),  # by which `aefi decisions` ties a decision to the text that was read
    # Only where a text is cut
    "respaced_sha256": Column(66),
    "whole_text": Column(12, link=True),
}


def names_for(run: ScreenedBatch) -> list[str]:
    """Where corrections are in force, a corrected level stands beside aefi's own, which would mislead alone."""
    names = list(COLUMNS)
    if any(rating.uncorrected for rating in run.ratings):
        for name in ("level", "score"):
            names.remove(f"corrected_{name}")
            names.insert(names.index(name) + 1, f"corrected_{name}")
    return names
