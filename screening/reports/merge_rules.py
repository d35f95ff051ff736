"""How the versions of a case become one value. A rule gets those that state the field: at least one, oldest first."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from screening.reports.parsers import RECOVERY, SERIOUS
from screening.reports.sentences import joined_text as joined_text  # the readers join a case's texts by it too

Record = TypeVar("Record", bound=tuple[Any, ...])


class Stated(NamedTuple):
    version: float
    value: Any


MergeRule = Callable[[Sequence[Stated]], Any]


def first(stated: Sequence[Stated]) -> Any:
    return stated[0].value


def latest(stated: Sequence[Stated]) -> Any:
    """Among rows of one version the least value, so that their order plays no part."""
    return min(_of_last_version(stated))


def earliest(stated: Sequence[Stated]) -> Any:
    return min(each.value for each in stated)


def any_yes(stated: Sequence[Stated]) -> bool:
    return any(each.value for each in stated)


def worst_of_latest(stated: Sequence[Stated]) -> str:
    return max(_of_last_version(stated), key=RECOVERY.index)


def all_items(stated: Sequence[Stated]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(item for each in stated for item in each.value))


def all_reasons(stated: Sequence[Stated]) -> tuple[str, ...]:
    return tuple(sorted(all_items(stated), key=SERIOUS.index))


def latest_records(stated: Sequence[Stated]) -> tuple[Any, ...]:
    """For each vaccine or reaction, the latest version that names it stands. A lone record keeps earlier details."""
    by_name: dict[str, list[Any]] = {}
    for _, rows in groupby(stated, attrgetter("version")):
        named = defaultdict(list)
        for record in distinct_records(all_items(list(rows))):
            named[record.name].append(record)
        for name, own in named.items():
            if len(own) == len(earlier := by_name.get(name, [])) == 1:
                parts = zip(own[0], earlier[0], strict=True)
                own[0] = own[0]._make(new if is_stated(new) else old for new, old in parts)
            by_name[name] = own
    return distinct_records(record for records in by_name.values() for record in records)


def all_text(stated: Sequence[Stated]) -> str:
    return joined_text(each.value for each in stated)


def _of_last_version(stated: Sequence[Stated]) -> list[Any]:
    return [each.value for each in stated if each.version == stated[-1].version]


def is_stated(part: Any) -> bool:
    """Of a part of a record. Day 0 is stated."""
    return part is not None and part != ""


def distinct_records(records: Iterable[Record]) -> tuple[Record, ...]:
    """Without those that only repeat part of another, as a dose does that a follow-up gives again with its lot."""
    stated = {record: frozenset(at for at, part in enumerate(record) if is_stated(part)) for record in records}

    def cut_to(places: frozenset[int], record: Record) -> tuple[Any, ...]:
        return tuple(part if at in places else None for at, part in enumerate(record))

    # Records are stated in few patterns, so this is quicker than comparing each with each.
    patterns = set(stated.values())
    parts = {cut_to(fewer, record) for record, places in stated.items() for fewer in patterns if fewer < places}
    return tuple(record for record, places in stated.items() if places and cut_to(places, record) not in parts)
