"""The one error that users see, and help in wording errors and notices."""

from collections.abc import Callable, Iterable

Notify = Callable[[str], None]


class InputError(ValueError):
    """Input or a setting cannot be used. The message is one line that names the file, the place and the cause."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A closing sentence that suggests the nearest choice, or nothing when none is near."""
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(word, sorted(choices), scorer=fuzz.ratio, processor=str.lower, score_cutoff=65)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: Iterable[str], limit: int = 5) -> str:
    """The first few names, and how many more there are."""
    every = list(names)
    more = f" and {len(every) - limit:,} more" if len(every) > limit else ""
    return ", ".join(every[:limit]) + more


def listed(names: Iterable[str]) -> str:
    """As in "a, b and c"."""
    every = list(names)
    return f"{', '.join(every[:-1])} and {every[-1]}" if len(every) > 1 else "".join(every)


def short_figure(value: float) -> str:
    """Three significant digits, or all those before the point."""
    if abs(value) >= 100 or value == round(value):
        return f"{value:,.0f}"
    return f"{value:.3g}" if abs(value) >= 0.001 else f"{value:.6f}"
