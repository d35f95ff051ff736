"""What the vaccines of a search, and the pairs that just fail its rule, may hide from an analyst."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from screening.errors import plural, some
from screening.signal_detection.adjustment import always_together
from screening.signal_detection.reasons import fills_its_strata, is_unattributed
from screening.signal_detection.study import Study

FEWEST = 3  # reports, for a caution to be worth giving


def cautions(study: Study, pairs: pd.DataFrame) -> Iterator[str]:
    vaccines = study.vaccines
    is_twin = np.triu(always_together(vaccines, vaccines)) & (vaccines.matrix.sum(axis=0) >= FEWEST)
    if twins := [f"{vaccines.names[one]} with {vaccines.names[other]}" for one, other in np.argwhere(is_twin)]:
        yield f"Nearly always given together, so a signal of one is a signal of both: {some(twins)}."
    known = set(vaccines.names)
    lists = [name for name in vaccines.names if name not in (parts := _parts(name)) and known.issuperset(parts)]
    if lists:
        yield f"Each of these is taken as one vaccine: {some(map(repr, lists), 3)}. Join several with ; in a cell."

    others = pairs[~pairs.signal & (pairs.observed >= FEWEST)]
    near_misses = {
        "raised, though the excess cannot be laid to one vaccine of the visit": is_unattributed(others),
        "with a raised ROR, whose vaccine fills most of its strata and can hardly pass ic025": fills_its_strata(others),
    }
    for words, is_such in near_misses.items():
        if names := [
            f"{study.tested.names[each.column]} and {study.events.names[each.event]}"
            for each in others[is_such].to_records()
        ]:
            yield f"Look also at {plural(len(names), 'pair')} {words}: {some(names, 3)}."


def _parts(name: str) -> list[str]:
    return re.split(r"\s*(?:[,+/&]|\band\b)\s*", name)
