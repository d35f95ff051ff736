"""From mentions to findings: the status of each, and one finding for words that overlap."""

import numpy as np

from screening.definitions.language import Status
from screening.extract.finders.mention import Mentions
from screening.extract.grammar.passage import Passage
from screening.extract.grammar.status import Scopes


def decided(passage: Passage, found: Mentions) -> Mentions:
    """Give each mention the strongest status among its own and those of the cues that reach it."""
    scopes = Scopes(passage, found["piece"])
    for name in ("piece", "partner"):
        rows = np.flatnonzero(scopes.status[found[name]] > found["status"])
        own, at = found.take(rows), found[name][rows]
        cue = scopes.cue[at]
        # A user's phrase may hold a cue word ("reflexes absent"), which then is no cue for it.
        inside = (passage.start[cue] >= own["start"]) & (passage.end[cue] <= own["end"])
        is_the_sign = cue == own["piece"]  # "reflexes at the knees were absent"
        wins = ~np.where(own["piece"] == own["partner"], inside, is_the_sign)
        rows, at, cue = rows[wins], at[wins], cue[wins]
        found["status"][rows], found["status_rule"][rows] = scopes.status[at], scopes.rule[at]
        found["cue_start"][rows], found["cue_end"][rows] = passage.start[cue], passage.end[cue]
    return found


def merged(found: Mentions) -> Mentions:
    """Overlapping mentions of one term and status are one finding: "eyes red and itchy". In reading order."""
    if not len(found):
        return found
    apart = (found["term"] * len(Status) + found["status"]) * (found["end"].max() + 1)
    order = np.argsort(found["start"] + apart, kind="stable")
    start, end, apart = found["start"][order], found["end"][order], apart[order]
    first = np.flatnonzero(np.r_[True, (start + apart)[1:] >= np.maximum.accumulate(end + apart)[:-1]])
    as_read = np.argsort(start[first], kind="stable")
    joined = found.take(order[first[as_read]])
    joined["end"] = np.maximum.reduceat(end, first)[as_read]
    return joined
