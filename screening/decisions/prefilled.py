"""Tell what a reviewer typed from what `screen --store` filled in, by all that the store has said of the report."""

from collections.abc import Sequence

from screening.decisions.entries import Entry, name_key
from screening.decisions.typed import TypedRow, visible
from screening.decisions.verdicts import Verdict, by_text, standing, verdict

AS_FILLED = "as the store filled them in"
# Reasons for which the reviewer may have meant something that is not stored.
AS_EARLIER = "they give an earlier answer from the store, and may have been filled in with it"
NOTE_ONLY = "only the note beside another's answer was changed"
CLEARED = "an empty decision takes no answer back"
OTHER_STORE = "they were filled in from another store"


def own_part(row: TypedRow, history: Sequence[Entry], reviewer: str) -> TypedRow | str:
    """The row without what was filled in, or why it holds no answer. `history` is of its report and definition."""
    if row.review_state in ("new", ""):
        return row
    fillings = _fillings(history, row.review_state)
    if not fillings:
        return OTHER_STORE
    latest, makers = fillings[-1]
    for filled, _ in reversed(fillings):
        if (row.decision, row.final_level, visible(row.note)) == (
            filled.decision,
            filled.final_level,
            visible(filled.note),
        ):
            return AS_FILLED if filled == latest else AS_EARLIER
    level, note = row.final_level, row.note
    if row.decision != latest.decision and level == latest.final_level:
        level = ""
    was_own = makers == {name_key(reviewer)}
    if any(visible(note) == visible(filled.note) for filled, _ in fillings):
        note = note if was_own and row.decision == latest.decision else ""
    if not (row.decision or level or note):
        return CLEARED if latest.decision else AS_FILLED
    is_same_answer = (row.decision, row.final_level) == (latest.decision, latest.final_level)
    if row.decision and is_same_answer and not was_own:
        return NOTE_ONLY
    return row._replace(final_level=level, note=note)


def _fillings(history: Sequence[Entry], state: str) -> list[tuple[Verdict, set[str]]]:
    """Every verdict that a workbook could have shown in this state, oldest first, and whose answers it rested on."""
    found = []
    for size in range(1, len(history) + 1):
        groups = by_text(standing(history[:size], history[0].definition)).values()
        for answers in sorted(groups, key=lambda answers: answers[-1].id or 0):
            makers = {name_key(entry.reviewer) if entry.action == "decide" else "" for entry in answers}
            for each in (_of_first_release(answers), verdict(answers)):
                if state in (each.review_state, "changed"):
                    found.append((each, makers))
    return found


def _of_first_release(answers: Sequence[Entry]) -> Verdict:
    """Its workbooks took a level against none for agreement."""
    levels = {entry.final_level for entry in answers} - {""}
    if len(levels) == 1 and len({entry.decision for entry in answers}) == 1:
        return verdict([entry._replace(final_level=min(levels)) for entry in answers])
    return verdict(answers)
