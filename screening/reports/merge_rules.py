"""How the versions of a case become one value. A rule gets those that state the field: at least one, oldest first."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from screening.reports.parsers import RECOVERY, SERIOUS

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
    by_name: dict[str, tuple[Any, ...]] = {}
    for _, rows in groupby(stated, attrgetter("version")):
        records = distinct_records(all_items(list(rows)))
        for name in dict.fromkeys(record.name for record in records):
            own, earlier = tuple(record for record in records if record.name == name), by_name.get(name, ())
            if len(own) == len(earlier) == 1:
                own = (own[0]._make(new or old for new, old in zip(own[0], earlier[0], strict=True)),)
            by_name[name] = own
    return distinct_records(record for records in by_name.values() for record in records)


def all_text(stated: Sequence[Stated]) -> str:
    return joined_text(each.value for each in stated)


def _of_last_version(stated: Sequence[Stated]) -> list[Any]:
    return [each.value for each in stated if each.version == stated[-1].version]


def distinct_records(records: Iterable[Record]) -> tuple[Record, ...]:
    """Without those that only repeat part of another, as a dose does that a follow-up gives again with its lot."""
    distinct = [record for record in dict.fromkeys(records) if any(record)]

    def is_part_of(record: Record, other: Record) -> bool:
        return record != other and all(not own or own == its for own, its in zip(record, other, strict=True))

    return tuple(record for record in distinct if not any(is_part_of(record, other) for other in distinct))


def joined_text(texts: Iterable[str], gap: str = "\n\n") -> str:
    """Texts as sentences apart. One that another repeats is left out, so that its findings are not counted twice."""
    kept: dict[str, str] = {}
    for text in filter(None, map(str.strip, texts)):
        words = f" {' '.join(text.lower().split()).rstrip('.')}"
        if not any(words in other for other in kept):
            kept = {other: whole for other, whole in kept.items() if not words.startswith(other)} | {words: text}
    *earlier, last = [*kept.values()] or [""]
    return gap.join([*(text if text[-1] in ".!?" else f"{text}." for text in earlier), last])
