"""The characteristics that every series has. Each can also group Table 1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from screening.case_series import bands
from screening.case_series.case import SeriesCase
from screening.case_series.characteristic import UNKNOWN, Characteristic, one_of, some_of
from screening.definitions.definition import Definition
from screening.reports.report import Dose

LEVEL, NO_LEVEL = "Level", "No level"
_SEXES = {"F": "Female", "M": "Male"}


def groupings(cases: Sequence[SeriesCase], definition: Definition, ages: Sequence[int]) -> dict[str, Characteristic]:
    """By the names that --by takes."""
    doses = [case.doses for case in cases]
    numbers = [[_dose(dose.number) for dose in own if dose.number] for own in doses]
    levels = [_level(case.level, definition) for case in cases]
    return {
        "vaccine": _named("Vaccine", ([dose.name for dose in own] for own in doses)),
        "type": _named("Vaccine type", ([dose.vaccine_type for dose in own] for own in doses)),
        "maker": _named("Maker", ([dose.manufacturer for dose in own] for own in doses)),
        "dose": some_of("Dose", numbers, sorted({each for own in numbers for each in own}, key=_dose_order)),
        "sex": one_of("Sex", (_SEXES.get(case.report.sex, "") for case in cases), _SEXES.values()),
        "age": bands.by_age(cases, ages),
        "month": bands.by_month(cases),
        "season": bands.by_season(cases),
        "state": _named("State", ([case.report.state] for case in cases)),
        "level": one_of(LEVEL, levels, sorted(set(levels))),
    }


def _level(level: str, definition: Definition) -> str:
    if not level:
        return NO_LEVEL
    name = definition.level_names.get(int(level))
    return f"Level {level} ({name})" if name else f"Level {level}"


def _dose(number: str) -> str:
    return f"Dose {number}" if number[0].isdecimal() else number.capitalize()


def _dose_order(label: str) -> tuple[bool, int, str]:
    return not label.startswith("Dose"), len(label.rstrip("+")), label


def _named(label: str, names: Iterable[list[str]]) -> Characteristic:
    """Names that differ only in case are one, under the commonest spelling."""
    listed = list(names)
    counts = Counter(name for own in listed for name in own)
    spelling = {name.casefold(): name for name in sorted(counts, key=lambda name: (counts[name], name))}
    return some_of(label, ([spelling[name.casefold()] for name in own] for own in listed))


def crossed(
    cases: Sequence[SeriesCase], definition: Definition, ages: Sequence[int], by: Sequence[str]
) -> Characteristic:
    """A group for each combination that has a case. A vaccine is paired only with its own maker and dose number."""
    owners, singles = [], []  # each case once for each of its doses
    for number, case in enumerate(cases):
        for dose in case.doses or [Dose()]:
            owners.append(number)
            singles.append(case._replace(doses=(dose,)))
    all_parts = groupings(singles, definition, ages)
    parts = [all_parts[name] for name in by]
    values: list[list[tuple[str, ...]]] = [[] for _ in cases]
    for single, owner in enumerate(owners):
        values[owner] += product(*(part.values[single] for part in parts))
    values = [_without_needless_unknown(own) for own in values]

    def words(combination: tuple[str, ...]) -> str:
        named = zip(by, combination, strict=True)
        joined = ", ".join(f"{name} unknown" if value == UNKNOWN else value for name, value in named)
        return joined[0].upper() + joined[1:]

    used = sorted(
        {each for own in values for each in own},
        key=lambda combination: [part.choices.index(value) for part, value in zip(parts, combination, strict=True)],
    )
    label = " and ".join(part.label.lower() for part in parts)
    return Characteristic(label, [tuple(map(words, own)) for own in values], list(map(words, used)))


def _without_needless_unknown(combinations: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """A case with one dose that is known and one that is not is no case of an unknown dose."""
    fewest = min(each.count(UNKNOWN) for each in combinations)
    return [each for each in dict.fromkeys(combinations) if each.count(UNKNOWN) == fewest]
