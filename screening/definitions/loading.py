"""Load a definition: a built-in one by its name, or a user's own by its path."""

import hashlib
import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from screening.definitions.datafile import CASEDEFS, Value, parse_yaml, read_bytes, read_yaml
from screening.definitions.definition import Definition
from screening.definitions.details import parse_details
from screening.definitions.examples import parse_example
from screening.definitions.logic import DEEPEST, Fact, Logic, walk
from screening.definitions.term_list import from_term_list
from screening.definitions.vocabulary import parse_own_parts, parse_terms, vocabulary
from screening.encoding import decode
from screening.errors import InputError, did_you_mean

FORMAT = 1
LEVELS = ("1", "2", "3")
CHECKS = ("checked", "partly checked", "unchecked")
_TEXTS = ("title", "version", "citation", "source", "notes")
_LISTS = ("related", "systems", "treatment", "other treatment", "serious", "mimics", "other signs", "diagnosis unless")
_SPANS = ("risk window", "typical onset hours")
_KEYS = (
    "format",
    *_TEXTS,
    "logic",
    *_SPANS,
    "terms",
    "diagnosis",
    *_LISTS,
    "criteria",
    "criteria from",
    "lends criteria",
    "levels",
    "level names",
    "vocabulary",
    "signs",
    "sites",
    "examples",
    "details",
)


def built_in_names() -> list[str]:
    return sorted(path.stem for path in CASEDEFS.glob("*.yaml"))


def load(wanted: str | os.PathLike[str]) -> Definition:
    names, path = built_in_names(), Path(wanted)
    if isinstance(wanted, str) and wanted.lower() in names:
        path = CASEDEFS / f"{wanted.lower()}.yaml"
    elif not path.is_file():
        hint = did_you_mean(str(wanted), names) or " `aefi definitions` lists the built-in ones."
        raise InputError(f"{wanted}: no built-in definition or file has this name.{hint}")
    content = read_bytes(path)
    return parse(path, decode(content), hashlib.sha256(content).hexdigest())


def parse(path: Path, text: str, sha256: str) -> Definition:
    """The definition in the text of this file."""
    reader = _from_yaml if path.suffix.lower() in (".yaml", ".yml") else from_term_list
    return reader(path, text, sha256)


def _from_yaml(path: Path, content: str, sha256: str) -> Definition:
    if path.parent != CASEDEFS:
        _check_nesting(path, content)
    file = parse_yaml(content, path)
    file.require_format(FORMAT)
    keys = file.entries(_KEYS, required=["terms"])
    own_parts = parse_own_parts(keys, sha256)
    own = parse_terms(keys["vocabulary"].entries(), vocabulary(), sha256, own_parts) if "vocabulary" in keys else {}
    known = vocabulary().terms | own
    scored = keys["terms"].choices(known, "term")
    if not scored:
        keys["terms"].fail("the list of terms is empty.")
    if twice := [name for name, count in Counter(scored).items() if count > 1]:
        keys["terms"].fail(f"the term '{twice[0]}' is listed twice.")

    criteria = keys["criteria"].entries() if "criteria" in keys else {}
    logic = Logic((_borrowed(keys["criteria from"]) if "criteria from" in keys else {}) | criteria, known)
    for name, value in criteria.items():
        logic.named(name, value)  # a mistake is pointed at even in a criterion that nothing uses yet
    levels = {
        int(level): logic.rule(rule)
        for level, rule in (keys["levels"].entries(LEVELS) if "levels" in keys else {}).items()
    }
    names = keys["level names"].entries((*LEVELS, "4")) if "level names" in keys else {}
    diagnosis = keys["diagnosis"].choices(known, "term") if "diagnosis" in keys else []
    checked = keys["logic"].choice(CHECKS, "state of the logic") if "logic" in keys else "unchecked"
    lists = {key: logic.members(keys[key]) if key in keys else [] for key in _LISTS}
    for key, nodes in lists.items():
        if not all(node.label for node in nodes):
            keys[key].fail(f"each criterion under '{key}' needs a label.")
    spans = {node for node in walk(*levels.values()) if isinstance(node, Fact) and node.kind == "signs together"}
    if len(spans) > 1:
        keys["levels"].fail("'signs together' is given with different spans. A definition has one.")
    text = {key: keys[key].text() if key in keys else "" for key in _TEXTS}
    risk_window, typical_onset = (keys[key].span() if key in keys else None for key in _SPANS)
    definition = Definition(
        name=path.stem,
        path=path,
        sha256=sha256,
        text=content,
        title=text["title"] or path.stem,
        scored=[known[name] for name in scored],
        version=text["version"],
        citation=text["citation"],
        source=text["source"],
        notes=text["notes"],
        checked=checked if levels else "level 4 only" if diagnosis else "no logic",
        risk_window=risk_window,
        typical_onset=typical_onset,
        diagnosis=[known[name] for name in diagnosis],
        levels=levels,
        level_names={int(level): name.text() for level, name in names.items()},
        match=None,
        examples=[],
        named_details=parse_details(keys["details"], own, own_parts, sha256) if "details" in keys else [],
        **{key.replace(" ", "_"): nodes for key, nodes in lists.items()},
    )
    examples = keys["examples"].items() if "examples" in keys else []
    searched = [term.id for term in definition.terms]
    return replace(definition, examples=[parse_example(example, searched) for example in examples])


def _check_nesting(path: Path, content: str) -> None:
    """PyYAML crashes on building a very deep tree, but can list its parts."""
    depth = 0
    with suppress(yaml.YAMLError):  # parse_yaml words these
        for event in yaml.parse(content, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > 4 * DEEPEST and event.start_mark:
                raise InputError(f"{path}, line {event.start_mark.line + 1}: nested more than {DEEPEST} deep.")


def _borrowed(name: Value) -> dict[str, Value]:
    """The criteria of a built-in definition."""
    keys = read_yaml(CASEDEFS / f"{name.choice(built_in_names(), 'definition')}.yaml").entries()
    if "lends criteria" not in keys:  # a borrower relies on their names, which must then stay
        name.fail(f"{name.text()} does not lend its criteria. Copy those that you need.")
    return keys["criteria"].entries()
