"""A term's place in a passage, before its status is decided. The finders return arrays of these."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from screening.definitions.grammar import Basis
from screening.definitions.language import Status
from screening.extract.text.tokens import Bools, Ints

Mentions = NDArray[np.void]

# `piece` and `partner` are the pieces whose cues apply, such as a sign and its site. `status` is what the
# mention's own words say ("troponin normal"), and the cue offsets point at those words. The two rules are places
# in Grammar.names.
_COLUMNS = ("term", "piece", "partner", "start", "end", "status", "cue_start", "cue_end", "status_rule", "site_rule")
MENTION = np.dtype([(name, np.intp) for name in _COLUMNS])


def mentions(**columns: Any) -> Mentions:
    found = np.zeros(len(columns["term"]), MENTION)
    for name, values in columns.items():
        found[name] = values
    return found


def joined(parts: Sequence[Mentions]) -> Mentions:
    """As plain numbers, which numpy copies many times faster than records."""
    return np.concatenate([part.view(np.intp) for part in parts]).view(MENTION)


def with_own_denials(found: Mentions, denied: Bools, cue_start: Ints, cue_end: Ints) -> Mentions:
    """Mark those whose own words deny the term, as "afebrile" denies fever."""
    found["status"][denied], found["status_rule"][denied] = Status.NEGATED, Basis.THE_TERMS_OWN_DENIAL
    found["cue_start"][denied], found["cue_end"][denied] = cue_start[denied], cue_end[denied]
    return found
