"""What in a report speaks for one value of a detail. docs/details.md says what each key means."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from screening.definitions.datafile import Value
from screening.definitions.vocabulary import Term, Wording

TELLS = ("found", "denied", "earlier", "never", "stated", "named", "anything but")
FORM_TEXTS = ("history", "allergies", "earlier_reactions", "current_illness")
FORM_FACTS = (
    *("died", "hospitalised", "emergency visit", "emergency or doctor's visit"),
    *("recovered", "recovering", "with sequelae", "not recovered"),
)
_SIDES = ("led by", "followed by", "ended by")
USUAL_GAP = 3  # words


@dataclass(frozen=True)
class Surroundings:
    """Words near a finding, in its sentence, that change what it means: "refused" before "epinephrine"."""

    led_by: Term | None
    followed_by: Term | None
    ended_by: Term | None  # between those words and the finding, these part them
    words_between: int

    @property
    def sides(self) -> tuple[Term | None, Term | None, Term | None]:
        return self.led_by, self.followed_by, self.ended_by


@dataclass(frozen=True)
class Clue:
    """Holds when all its parts do."""

    tell: str = ""  # one of TELLS
    terms: list[Term] = field(default_factory=list)
    texts: tuple[str, ...] = ()  # of FORM_TEXTS; with none, the report's evidence
    fact: str = ""  # one of FORM_FACTS
    only_with: list[Term] = field(default_factory=list)  # one of which the report must name too
    not_with: list[Term] = field(default_factory=list)  # none of which may count in the report
    after_onset: bool = False  # in the narrative, not before the event is first told
    beside: list[Surroundings] = field(default_factory=list)
    unless: list[Surroundings] = field(default_factory=list)

    @property
    def all_terms(self) -> list[Term]:
        return [
            *self.terms,
            *self.only_with,
            *self.not_with,
            *(term for each in [*self.beside, *self.unless] for term in each.sides if term),
        ]


@dataclass(frozen=True)
class ClueNames:
    """What the clues of one file can name."""

    terms: Mapping[str, Term]
    surroundings: Mapping[str, Surroundings]
    origin: str

    def terms_in(self, value: Value) -> list[Term]:
        if not (names := value.choices(self.terms, "term")):
            value.fail("the list of terms is empty.")
        return [self.terms[name] for name in names]

    def surroundings_in(self, value: Value | None) -> list[Surroundings]:
        found = []
        for item in value.items() if value else []:
            if item.is_mapping:
                found.append(parse_surroundings(item, self.origin))
            else:
                found += [self.surroundings[name] for name in item.choices(self.surroundings, "surroundings")]
        return found

    def clues_in(self, value: Value) -> list[Clue]:
        return [self._clue(item) for item in value.items()]

    def _clue(self, value: Value) -> Clue:
        if not value.is_mapping:
            return Clue("found", self.terms_in(value))
        keys = value.entries((*TELLS, "in", "form", "only with", "not with", "after the onset", "beside", "unless"))
        tells = [key for key in keys if key in TELLS]
        if len(tells) != 1 and keys.keys() != {"form"}:
            value.fail(f"a clue needs exactly one of: {', '.join(TELLS)}; or 'form' alone.")
        if tells == ["anything but"] and keys.keys() != {"anything but", "in"}:
            value.fail("'anything but' goes with 'in', and with no other key.")
        return Clue(
            tell=tells[0] if tells else "",
            terms=self.terms_in(keys[tells[0]]) if tells else [],
            texts=tuple(keys["in"].choices(FORM_TEXTS, "field of the form")) if "in" in keys else (),
            fact=keys["form"].choice(FORM_FACTS, "fact of the form") if "form" in keys else "",
            only_with=self.terms_in(keys["only with"]) if "only with" in keys else [],
            not_with=self.terms_in(keys["not with"]) if "not with" in keys else [],
            after_onset="after the onset" in keys and keys["after the onset"].flag(),
            beside=self.surroundings_in(keys.get("beside")),
            unless=self.surroundings_in(keys.get("unless")),
        )


def phrase_term(value: Value, origin: str) -> Term:
    """A list of phrases as a term, so that the extractor finds them."""
    phrases = value.phrases()
    return Term(", ".join(phrases), "", Wording(phrases), origin=origin)


def parse_surroundings(value: Value, origin: str) -> Surroundings:
    keys = value.entries((*_SIDES, "words between"))
    if keys.keys().isdisjoint(_SIDES[:2]):
        value.fail("surroundings need 'led by' or 'followed by'.")
    led_by, followed_by, ended_by = (phrase_term(keys[side], origin) if side in keys else None for side in _SIDES)
    gap = keys["words between"].number() if "words between" in keys else USUAL_GAP
    if gap not in range(101):
        keys["words between"].fail("expected a whole number from 0 to 100.")
    return Surroundings(led_by, followed_by, ended_by, int(gap))
