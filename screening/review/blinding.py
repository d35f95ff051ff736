"""Others' answers leave the server only for reports that the reviewer has decided, or has asked to see.

Either way a reveal is stored first, so that an answer given afterwards does not count as blind.
"""

from collections.abc import Iterable

from screening.decisions.entries import Entry, linked
from screening.decisions.verdicts import in_force
from screening.review.ledger import Ledger
from screening.version import __version__


def reveal_all(ledger: Ledger, definition: str = "") -> None:
    """Under one definition, or under all."""
    ledger.add(Entry(ledger.reviewer, "reveal", definition=definition, aefi_version=__version__))


def record_showing(ledger: Ledger, shown: Iterable[Entry]) -> None:
    """One reveal for each report on which another's answer is shown for the first time."""
    revealed = _last_reveals(ledger)
    reveals = {}
    for entry in shown:
        scopes = [(entry.definition, entry.report_id), (entry.definition, ""), ("", "")]
        is_new = all(revealed.get(scope, 0) < (entry.id or 0) for scope in scopes)
        if is_new and entry.decision and entry.reviewer != ledger.reviewer:
            about = (entry.report_id, entry.text_sha256, entry.definition)
            reveals[scopes[0]] = Entry(ledger.reviewer, "reveal", *about, aefi_version=__version__)
    if reveals:
        ledger.store.add_all(lambda history: list(reveals.values()))
        ledger.catch_up()


def exportable(ledger: Ledger, everyone: bool = False) -> list[Entry]:
    """The history without others' entries on reports that this reviewer has not decided.

    With `everyone` those are kept too, as far as the reviewer's last reveal of the whole store.
    """
    history = linked(ledger.history)
    own = (entry for entry in in_force(history) if entry.reviewer == ledger.reviewer)
    decided = {(entry.definition, entry.text_key) for entry in own if entry.decision}
    revealed = _last_reveals(ledger).get(("", ""), 0) if everyone else 0
    return [
        entry
        for entry in history
        if entry.reviewer == ledger.reviewer
        or (entry.definition, entry.text_key) in decided
        or (entry.id or 0) < revealed
    ]


def withheld(ledger: Ledger) -> int:
    """How many of others' answers a blind export leaves out."""
    kept = {entry.id for entry in exportable(ledger)}
    return sum(1 for entry in in_force(ledger.history) if entry.decision and entry.id not in kept)


def _last_reveals(ledger: Ledger) -> dict[tuple[str, str], int]:
    return {
        (entry.definition, entry.report_id): entry.id or 0
        for entry in ledger.history
        if entry.action == "reveal" and entry.reviewer == ledger.reviewer
    }
