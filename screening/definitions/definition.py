"""A case definition, and the terms and rules that it is made of."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from screening.definitions.datafile import CASEDEFS
from screening.definitions.details import Detail, shared_details
from screening.definitions.examples import Example
from screening.definitions.logic import Fact, Node, Rule, Telling, walk
from screening.definitions.vocabulary import Term


@dataclass(frozen=True, eq=False)
class Definition:
    """docs/definitions.md says what each part means."""

    name: str
    path: Path
    sha256: str  # of its file, as it was when loaded
    title: str
    scored: list[Term]
    text: str = ""  # of its file, so that a saved screen can keep it. An SMQ is licensed, and has none
    version: str = ""
    citation: str = ""
    source: str = ""
    notes: str = ""
    checked: str = "no logic"
    risk_window: tuple[float, float] | None = None
    typical_onset: tuple[float, float] | None = None
    diagnosis: list[Term] = field(default_factory=list)
    diagnosis_unless: list[Node] = field(default_factory=list)
    levels: dict[int, Node] = field(default_factory=dict)
    level_names: dict[int, str] = field(default_factory=dict)
    match: Node | None = None  # an SMQ's search, which finds candidates and gives no level
    related: list[Node] = field(default_factory=list)
    systems: list[Node] = field(default_factory=list)
    treatment: list[Node] = field(default_factory=list)
    other_treatment: list[Node] = field(default_factory=list)
    serious: list[Node] = field(default_factory=list)
    mimics: list[Node] = field(default_factory=list)
    other_signs: list[Node] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    named_details: list[Detail] = field(default_factory=list)  # in a user's file

    @property
    def built_in(self) -> bool:
        return self.path.parent == CASEDEFS

    @property
    def details(self) -> list[Detail]:
        """Of its line list. Their terms are none of its `terms`."""
        shared = shared_details()
        return self.named_details or (shared.lists[self.name] if self.built_in else shared.usual)

    @cached_property
    def _nodes(self) -> list[Node]:
        others = [
            *self.related,
            *self.systems,
            *self.treatment,
            *self.other_treatment,
            *self.serious,
            *self.mimics,
            *self.other_signs,
            *self.diagnosis_unless,
            *filter(None, [self.match]),
        ]
        return list(walk(*self.scored, *self.diagnosis, *self.levels.values(), *others))

    @cached_property
    def terms(self) -> list[Term]:
        """The scored terms, then the supporting ones, which serve only levels and triage."""
        named = [node for node in self._nodes if isinstance(node, Term)]
        return list(dict.fromkeys([*named, *(needed for term in named for needed in term.with_needs())]))

    @cached_property
    def places(self) -> dict[Term, int]:
        return {term: place for place, term in enumerate(self.terms)}

    @cached_property
    def facts(self) -> list[Fact]:
        return [node for node in self._nodes if isinstance(node, Fact)]

    @cached_property
    def tellings(self) -> list[Telling]:
        return [node for node in self._nodes if isinstance(node, Telling)]

    @cached_property
    def exclusions(self) -> list[Rule]:
        return [node for node in walk(*self.levels.values()) if isinstance(node, Rule) and node.is_exclusion]

    @cached_property
    def criteria(self) -> list[Rule]:
        """The labelled rules that speak for a level."""
        nodes = walk(*self.levels.values(), skipping=self.exclusions)
        return [node for node in nodes if isinstance(node, Rule) and node.label]

    @cached_property
    def terms_of_levels(self) -> list[Term]:
        """With those of the diagnosis."""
        return [node for node in walk(*self.levels.values(), *self.diagnosis) if isinstance(node, Term)]

    @cached_property
    def levels_of_separate_findings(self) -> list[int]:
        """Those with a rule in which no finding may serve twice."""
        return [
            level
            for level, rule in self.levels.items()
            if any(isinstance(node, Rule) and node.separate for node in walk(rule))
        ]

    @cached_property
    def together(self) -> Fact | None:
        """The span of an episode. With none, a whole report is one."""
        return next((fact for fact in self.facts if fact.kind == "signs together"), None)

    @cached_property
    def system_signs(self) -> list[Term]:
        return self._signs_in(self.systems)

    @cached_property
    def event_signs(self) -> list[Term]:
        return self._signs_in([*self.scored, *self.systems])

    @cached_property
    def kinds_of_event_signs(self) -> set[Term]:
        return {kind for sign in self.event_signs for kind in sign.family()}

    @cached_property
    def signs(self) -> list[Term]:
        """The terms that belong to one episode and not to another."""
        return self._signs_in([*self.event_signs, *self.other_signs])

    def _signs_in(self, nodes: list[Node]) -> list[Term]:
        against = [node for node in walk(*nodes) if isinstance(node, Rule) and node.negated]
        terms = (node for node in walk(*nodes, skipping=against) if isinstance(node, Term))
        return [term for term in terms if term not in self.diagnosis]

    @property
    def window_in_words(self) -> str:
        return "days {:g} to {:g}".format(*self.risk_window) if self.risk_window else "none given"
