"""Write a leaf as a query. A stem is spelt out as the words that have it, so that a database needs no stemmer."""

from collections.abc import Sequence

from screening.learn.features import stem
from screening.learn.query.search import QuerySearch
from screening.learn.query.syntax import quoted
from screening.learn.query.tree import Conditions, Leaf
from screening.reports.report import TEXT_FIELDS

SHORTEST_PREFIX = 4  # a shorter one would take in unrelated words in another batch


def query_text(conditions: Conditions, search: QuerySearch) -> str:
    """What a report must have comes first, then what it must lack."""
    ordered = sorted(conditions, key=lambda condition: not condition[1])
    return " AND ".join(("" if wanted else "NOT ") + _feature_text(name, search) for name, wanted in ordered)


def any_text(leaves: Sequence[Leaf], search: QuerySearch) -> str:
    """One query for the reports of all these leaves."""
    paths = shortened([leaf.conditions for leaf in leaves])
    if len(paths) == 1:
        return query_text(paths[0], search)
    texts = ((query_text(path, search), len(path)) for path in paths)
    return " OR ".join(f"({text})" if conditions > 1 else text for text, conditions in texts)


def shortened(paths: Sequence[Conditions]) -> list[Conditions]:
    """The same union in fewer words: "a OR (b AND NOT a)" is "a OR b"."""
    kept: list[Conditions] = []
    for path in paths:
        if not _covered(path, kept):
            for condition in path:
                shorter = tuple(other for other in path if other != condition)
                path = shorter if shorter and _covered(shorter, paths) else path
            kept = [*(other for other in kept if not set(path) <= set(other)), path]
    return kept


def _covered(known: Conditions, paths: Sequence[Conditions]) -> bool:
    """Whether every report that meets these conditions must match one of the paths."""
    possible = [path for path in paths if not any((name, not wanted) in known for name, wanted in path)]
    unknown = [[name for name, wanted in path if (name, wanted) not in known] for path in possible]
    if not unknown or [] in unknown:
        return bool(unknown)
    return all(_covered((*known, (unknown[0][0], wanted)), possible) for wanted in (False, True))


def _feature_text(name: str, search: QuerySearch) -> str:
    field, _, value = name.partition(":")
    if field not in TEXT_FIELDS:
        return f"{field}:{quoted(value)}"
    terms = spell_stem(value, search.index(field).entries)
    return f"{field}:({' OR '.join(terms)})" if len(terms) > 1 else f"{field}:{terms[0]}"


def spell_stem(stemmed: str, words: Sequence[str]) -> list[str]:
    """Few words and prefixes that cover the batch's words with this stem, and no other word of the batch."""
    left = sorted(word for word in words if stem(word) == stemmed)
    others, terms = set(words) - set(left), []
    while left:
        for count in range(len(left), 1, -1):
            prefix = _shared_start(left[0], left[count - 1])
            if len(prefix) >= SHORTEST_PREFIX and prefix.isascii() and not any(w.startswith(prefix) for w in others):
                terms.append(f"{prefix}*")
                break
        else:
            count = 1
            terms.append(quoted(left[0]))
        left = left[count:]
    return terms


def _shared_start(first: str, second: str) -> str:
    return next(first[:length] for length in range(len(first), -1, -1) if second.startswith(first[:length]))
