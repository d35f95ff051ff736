"""Why reports are serious, for many at once."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.reports.arrays import any_item, combinations, to_arrow
from screening.reports.parsers import SERIOUS
from screening.reports.report import FIELDS


def with_reasons(stated: pa.ListArray, flags: Mapping[str, np.ndarray]) -> pa.ListArray:
    """The stated reasons and the flagged ones, each once and in their usual order."""
    has = {reason: any_item(stated, np.asarray(pc.equal(stated.flatten(), reason))) for reason in SERIOUS}
    has |= {reason: has[reason] | rows for reason, rows in flags.items()}
    example, number = combinations(has.values())
    distinct = (tuple(reason for reason in SERIOUS if has[reason][row]) for row in example)
    return to_arrow(distinct, FIELDS["serious"].kind).take(number)
