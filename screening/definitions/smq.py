"""A Standardised MedDRA Query as a definition. It retrieves candidates, and gives no level."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from screening.definitions.definition import Definition
from screening.definitions.logic import Node, Rule
from screening.definitions.meddra import Meddra, normal_form, records, table_path
from screening.definitions.vocabulary import Term, Wording
from screening.errors import InputError, did_you_mean

PREFIX = "smq:"
_CHILD, _NARROW = "0", "2"


def load_smq(wanted: str, meddra: Meddra | None) -> Definition:
    """`wanted` is smq: and the query's name or code."""
    if meddra is None:
        raise InputError(f"{wanted}: an SMQ needs your MedDRA licence's files. Give --meddra FOLDER.")
    queries = {row[0]: row for row in records(meddra.folder, "smq_list.asc", 9)}
    codes = {_bare(row[1]): code for code, row in queries.items()} | {code: code for code in queries}
    name = _bare(wanted[len(PREFIX) :])
    if name not in codes:
        raise InputError(f"{wanted}: no such SMQ in {meddra.folder}.{did_you_mean(name, codes)}")
    code, title, *_, version, _, algorithm = queries[codes[name]]

    contents = defaultdict(list)
    for row in records(meddra.folder, "smq_content.asc", 7):
        if row[6] == "A":  # active
            contents[row[0]].append(row)
    wordings: dict[str, list[str]] = defaultdict(list)
    groups: dict[str, set[str]] = defaultdict(set)  # preferred terms, by category and for the narrow scope
    for _, term, _, scope, category, *_ in _rows(code, contents, set()):
        if names := meddra.names(term):
            wordings[names[-1]] += names
            groups[category.lower()].add(names[-1])
            if scope == _NARROW:
                groups["narrow"].add(names[-1])
    if not wordings:
        raise InputError(f"{wanted}: this SMQ has no active terms.")
    terms = {
        name: Term(name, name, Wording(names), coded=names, origin=PREFIX + code)
        for name, names in sorted(wordings.items())
    }
    rules = {group: Rule([terms[name] for name in sorted(names)], 1) for group, names in groups.items()}

    match = _algorithm(algorithm, rules) if algorithm.strip() != "N" else None
    notes = f"Matches by the algorithm {algorithm}." if match else "Matches by any narrow term."
    path = table_path(meddra.folder, "smq_content.asc")
    if algorithm.strip() != "N" and not match:
        notes += " Its algorithm is not of the and/or kind that aefi applies."
    return Definition(
        name=f"{PREFIX}{_bare(title)}",
        path=path,
        sha256=hashlib.sha256(path.read_bytes()).hexdigest(),
        title=title,
        scored=list(terms.values()),
        version=f"MedDRA {version}",
        notes=notes,
        match=match or rules.get("narrow") or Rule(list(terms.values()), 1),
    )


def _bare(name: str) -> str:
    return normal_form(name).removesuffix("(smq)").strip()


def _rows(code: str, contents: Mapping[str, list[list[str]]], seen: set[str]) -> Iterator[list[str]]:
    seen.add(code)
    for row in contents.get(code, []):
        if row[2] != _CHILD:
            yield row
        elif row[1] not in seen:
            yield from _rows(row[1], contents, seen)


def _algorithm(text: str, categories: Mapping[str, Node]) -> Node | None:
    """Parse "A or (B and C)", where "and" binds tighter. None for anything else."""
    tokens = re.findall(r"\w+|\S", text.lower())[::-1]

    def joined(word: str) -> Node:
        members = [joined("and") if word == "or" else operand()]
        while tokens[-1:] == [word]:
            tokens.pop()
            members.append(joined("and") if word == "or" else operand())
        return Rule(members, 1 if word == "or" else len(members))

    def operand() -> Node:
        if (token := tokens.pop()) != "(":
            return categories[token]
        inner = joined("or")
        if tokens.pop() != ")":
            raise LookupError(text)
        return inner

    try:
        rule = joined("or")
    except LookupError:
        return None
    return None if tokens else rule
