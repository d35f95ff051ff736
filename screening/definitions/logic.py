"""Level logic as data: a tree of rules over terms and facts. Nothing in it is ever executed."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from screening.definitions.datafile import Value
from screening.definitions.vocabulary import Term

GROUPS = ("all of", "any of", "none of", "without", "at least")
FACTS = ("age under", "age from", "sex", "onset days", "onset from day", "signs together")
TELLINGS = ("firmly", "in the text", "in one sentence")
_KINDS = (*GROUPS, *FACTS, *TELLINGS)
_SPAN = re.compile(r"(\d+(?:\.\d+)?) (hour|day)s?")
_NOTES = ("label", "ask", "assume")
DEEPEST = 30


@dataclass(frozen=True)
class Fact:
    """A test of something other than a term."""

    kind: str  # one of FACTS
    low: float = 0
    high: float = 0  # for "signs together", the span in days; 0 stands for one calendar day
    sex: str = ""

    @property
    def label(self) -> str:
        if self.kind == "signs together":
            span = f"{self.high * 24:g} h" if self.high < 2 else f"{self.high:g} days"
            return f"signs within {span}" if self.high else "signs together"
        if self.kind == "onset from day":
            return f"onset on day {self.low:g} or later"
        words = {"sex": self.sex, "onset days": f"{self.low:g} to {self.high:g}"}
        return f"{self.kind} {words.get(self.kind, f'{self.low:g}')}"


@dataclass(frozen=True)
class Telling:
    """A test of how terms are told. It needs one term of each group."""

    kind: str  # one of TELLINGS
    groups: tuple[tuple[Term, ...], ...]

    @property
    def members(self) -> list[Term]:
        return [term for group in self.groups for term in group]

    @property
    def label(self) -> str:
        return f"{' with '.join(' or '.join(term.label for term in group) for group in self.groups)}, {self.kind}"


@dataclass(frozen=True, eq=False)
class Rule:
    """Met when at least `needed` of its members are; with `negated`, when none is."""

    members: list["Node"]
    needed: int
    negated: bool = False
    label: str = ""  # a rule with a label is a criterion that explanations list
    ask: str = ""  # one follow-up question for the whole rule
    assume: str = ""  # if given, unknown is taken as met, and this says so
    by_silence: bool = False  # unknown is met, by the rule's own meaning: "without"
    separate: bool = False  # no finding may serve two members
    name: str = ""  # under `criteria`

    @property
    def is_exclusion(self) -> bool:
        """Its members are better explanations, which bar a level that the findings would otherwise meet."""
        return self.negated and bool(self.assume) and not self.by_silence


Leaf = Term | Fact | Telling
Node = Leaf | Rule


def walk(*nodes: Node, skipping: Collection[Node] = ()) -> Iterator[Node]:
    """Each node under these, once, in the order of the file."""
    seen, waiting = set(skipping), list(reversed(nodes))
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            yield node
            waiting += reversed(node.members) if isinstance(node, Rule | Telling) else []


@dataclass
class Logic:
    """Builds rules from a definition's `criteria`. A name is a criterion if there is one, and else a term."""

    criteria: Mapping[str, Value]
    terms: Mapping[str, Term]
    _built: dict[str, Node] = field(default_factory=dict)
    _depths: dict[Node, int] = field(default_factory=dict)  # a criterion is built once, however deep it is used

    def named(self, name: str, place: Value, inside: tuple[str, ...] = ()) -> Node:
        if name not in self.criteria or (inside[-1:] == (name,) and name in self.terms):
            if name not in self.terms:
                place.known(name, {*self.criteria} - {*inside[-1:]} | {*self.terms}, "term or criterion")
            return self.terms[name]
        if name in inside:
            place.fail(f"the criterion '{name}' depends on itself.")
        if name not in self._built:
            built = self.rule(self.criteria[name], (*inside, name))
            self._built[name] = replace(built, name=name) if isinstance(built, Rule) and not built.name else built
            if self._depth(built) > DEEPEST:
                self.criteria[name].fail(f"criteria are nested more than {DEEPEST} deep.")
        return self._built[name]

    def _depth(self, node: Node) -> int:
        if isinstance(node, Rule) and node not in self._depths:
            self._depths[node] = 1 + max(map(self._depth, node.members))
        return self._depths.get(node, 0)

    def members(self, value: Value, inside: tuple[str, ...] = ()) -> list[Node]:
        members: list[Node] = []
        for item in value.items():
            members += (
                [self.rule(item, inside)]
                if item.is_mapping
                else [self.named(name, item, inside) for name in item.names()]
            )
        return members

    def rule(self, value: Value, inside: tuple[str, ...] = ()) -> Node:
        if len(inside) > DEEPEST:
            value.fail(f"criteria are nested more than {DEEPEST} deep.")
        if not value.is_mapping:
            return self.named(value.text(), value, inside)
        keys = value.entries((*_KINDS, "of", *_NOTES, "separate findings"))
        kinds = [key for key in keys if key in _KINDS]
        if len(kinds) != 1 or ("of" in keys) != (kinds == ["at least"]):
            value.fail(f"a rule needs exactly one of: {', '.join(_KINDS)}. 'at least' goes with 'of'.")
        kind, label, ask, assume = kinds[0], *(keys[note].text() if note in keys else "" for note in _NOTES)
        separate = "separate findings" in keys and keys["separate findings"].flag()
        if separate and kind not in ("all of", "at least"):
            value.fail("'separate findings' goes with 'all of' or 'at least'.")
        if kind in FACTS:
            return Rule([_fact(kind, keys[kind])], 1, False, label, ask, assume)
        members = self.members(keys.get("of", keys[kind]), (*inside, *inside[-1:]) if inside else ("",))
        if kind in TELLINGS:
            return Rule([_telling(kind, members, keys[kind])], 1, False, label, ask, assume)
        needed = keys[kind].number() if kind == "at least" else len(members) if kind == "all of" else 1
        if needed not in range(1, len(members) + 1):
            keys[kind].fail(f"'{kind}' cannot be met by a list of {len(members)}.")
        negated, by_silence = kind in ("none of", "without"), kind == "without"
        return Rule(members, int(needed), negated, label, ask, assume, by_silence, separate)


def _telling(kind: str, members: list[Node], place: Value) -> Telling:
    def terms(node: Node) -> list[Term]:
        if isinstance(node, Term):
            return [node]
        if not isinstance(node, Rule) or node.negated or node.needed > 1 or node.assume:
            place.fail(f"'{kind}' takes terms, or 'any of' some terms.")
        return [term for member in node.members for term in terms(member)]

    if len(members) < 1 + (kind == "in one sentence"):
        place.fail(f"'{kind}' cannot be met by a list of {len(members)}.")
    groups = [tuple(terms(member)) for member in members]
    return Telling(kind, tuple(groups) if kind == "in one sentence" else (sum(groups, ()),))


def _fact(kind: str, value: Value) -> Fact:
    if kind == "sex":
        return Fact(kind, sex=value.choice(("F", "M"), "sex"))
    if kind == "onset days":
        return Fact(kind, *value.span())
    if kind == "signs together":
        if value.text() == "yes":
            return Fact(kind)
        if not (span := _SPAN.fullmatch(value.text())) or not float(span[1]):
            value.fail(f"expected 'yes' or a span such as '4 hours' or '28 days', not '{value.text()}'.")
        return Fact(kind, high=float(span[1]) / (24 if span[2] == "hour" else 1))
    return Fact(kind, value.number())
