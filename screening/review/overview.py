"""Agreement over the whole store, and lists of decisions, newest first."""

from screening.decisions.agreement import agreements
from screening.decisions.entries import Entry
from screening.decisions.verdicts import answer_in_words, by_text, settlement, standing, verdict
from screening.review.blinding import record_showing, reveal_all
from screening.review.desk import Json
from screening.review.ledger import Ledger


def overview(ledger: Ledger, definition: str, reveal: bool) -> Json:
    """Without `reveal`, a report that the reviewer has not decided is listed by its id alone."""

    def row(group: list[Entry]) -> Json:
        return {
            "key": {"report_id": group[0].report_id, "text_sha256": group[0].text_sha256},
            "in_batch": bool(ledger.places_of(group[0])),
            "sides": [_side(entry) for entry in group],
        }

    if reveal:
        reveal_all(ledger, definition)
    answers = standing(ledger.history, definition)
    groups = by_text(answers)
    own = [entry for entry in reversed(answers) if entry.reviewer == ledger.reviewer]
    answered = {entry.text_key for entry in own}
    in_view = [group for key, group in reversed(groups.items()) if reveal or key in answered]
    unread = [group for key, group in reversed(groups.items()) if key not in answered and ledger.places_of(group[0])]
    disputed = [group for group in in_view if verdict(group).review_state == "disputed"]
    settled = [group for group in in_view if settlement(group)]
    record_showing(ledger, (entry for group in disputed + settled for entry in group))
    return {
        "agreements": [each._asdict() for each in agreements(ledger.history, definition)],
        "disputed": [row(group) for group in disputed],
        "settled": [row(group) for group in settled],
        "unread": [row(group) if reveal else row(group) | {"sides": []} for group in unread],
        "own": [row([entry]) for entry in own if entry.action == "decide"],
    }


def _side(entry: Entry) -> Json:
    return {"reviewer": entry.reviewer, "answer": answer_in_words(entry), "note": entry.note, "action": entry.action}
