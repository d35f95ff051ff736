"""The questions for reporters, from casedefs/rules/questions.yaml."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from screening.definitions.datafile import CASEDEFS, Value, read_yaml
from screening.definitions.vocabulary import vocabulary

FACTS = ("onset", "vaccine", "vaccination_date", "dose", "lot", "age", "sex", "outcome")
_KEYS = ("most questions", "letter", "facts in the text", "not a name", "no tests", "no reply expected", "babies")
_SECTIONS = ("completing", "questions")
_LETTER = (
    *("opening", "instructions", "closing", "closing after a death"),
    *("one box", "yes or no", "last boxes", "test", "named test"),
)
_BABIES = ("under years", "never asked", "alone asked")
_SUBJECTS = ("about", "parts", "boxes")
_TOPIC = (
    *(*_SUBJECTS, "ask", "test", "choices", "may also show", "named by", "if named", "if one"),
    *("told by", "answered by", "only if", "replaced by"),
)
_STAND_INS = {
    "DATE": r"(?:\d{1,4}[/-](?:\d{1,2}|[a-z]{3})[/-]\d{1,4}|"
    r"\d{1,2} ?[a-z]{3,9} ?\d{4}|[a-z]{3,9} \d{1,2}\w{0,2},? \d{4})",
    "CODE": r"[a-z]{0,5}-?\d\w{2,20}",
    "...": r"(?:[^\s.]{1,30} ){0,12}?",
}


@dataclass(frozen=True, eq=False)
class Topic:
    """One question. Its subjects are ids of terms, or names from FACTS."""

    name: str
    ask: str  # where it has {}, the parts that are still open go there
    parts: Mapping[str, list[str]] = field(default_factory=dict)  # words, and the subjects of which any answers them
    if_one: str = ""  # only where its parts are boxes to tick: how to ask about a single one
    choices: Collection[str] = ()
    may_also_show: Collection[str] = ()
    told_by: Collection[str] = ()
    answered_by: re.Pattern[str] | None = None
    named_by: re.Pattern[str] | None = None
    if_named: str = ""
    only_if: str = ""
    replaced_by: str = ""

    @property
    def subjects(self) -> list[str]:
        return [*(subject for part in self.parts.values() for subject in part), *self.may_also_show]


@dataclass(frozen=True)
class Questionnaire:
    most: int
    letter: dict[str, str]
    facts_in_text: dict[str, re.Pattern[str]]
    not_a_name: re.Pattern[str]
    no_reply: re.Pattern[str]
    baby_years: float
    not_of_babies: list[str]
    only_of_babies: list[str]
    completing: list[Topic]
    clinical: list[Topic]

    @cached_property
    def topic_of(self) -> dict[str, Topic]:
        return {subject: topic for topic in (*self.completing, *self.clinical) for subject in topic.subjects}


@cache
def own_topic(ask: str) -> Topic:
    """A question in the words of a user's definition. The same words are the same question, whichever has them."""
    return Topic(ask, ask)


@cache
def questionnaire(path: Path = CASEDEFS / "rules/questions.yaml") -> Questionnaire:
    keys, terms = read_yaml(path).entries(_KEYS + _SECTIONS, required=_KEYS + _SECTIONS), vocabulary().terms
    letter = {key: value.text() for key, value in keys["letter"].entries(_LETTER, required=_LETTER).items()}
    babies = keys["babies"].entries(_BABIES, required=_BABIES)
    if keys["most questions"].number() < 1:
        keys["most questions"].fail("a letter needs room for at least one question.")
    return Questionnaire(
        most=int(keys["most questions"].number()),
        letter=letter,
        facts_in_text={fact: _pattern(value) for fact, value in keys["facts in the text"].entries(FACTS).items()},
        not_a_name=_pattern(keys["not a name"]),
        no_reply=_pattern(keys["no reply expected"]),
        baby_years=babies["under years"].number(),
        not_of_babies=babies["never asked"].choices(terms, "term"),
        only_of_babies=babies["alone asked"].choices(terms, "term"),
        completing=_topics(keys["completing"], FACTS, "fact", letter, keys["no tests"]),
        clinical=_topics(keys["questions"], terms, "term", letter, keys["no tests"]),
    )


def _topics(
    section: Value, subjects: Collection[str], kind: str, letter: dict[str, str], no_tests: Value
) -> list[Topic]:
    topics: list[Topic] = []
    for name, value in section.entries().items():
        keys = value.entries(_TOPIC)
        if sum(key in keys for key in _SUBJECTS) != 1 or ("ask" in keys) == ("test" in keys):
            value.fail(f"'{name}' needs one of ask and test, and one of about, parts and boxes.")
        if "test" in keys:
            keys.setdefault("answered by", no_tests)
        elif "named by" in keys and "if named" not in keys:
            value.fail(f"'{name}' has 'named by', so it needs 'if named'.")
        if "replaced by" in keys:
            keys["replaced by"].choice(section.entries(), "question")
        topic = _topic(name, keys, subjects, kind, letter)
        for other in topics:
            if shared := sorted({*topic.subjects} & {*other.subjects}):
                value.fail(f"'{shared[0]}' is asked about by '{other.name}' too. A {kind} belongs to one question.")
        topics.append(topic)
    return topics


def _topic(name: str, keys: dict[str, Value], subjects: Collection[str], kind: str, letter: dict[str, str]) -> Topic:
    listed = keys.get("boxes") or keys.get("parts")
    parts = listed.entries() if listed else {"": keys["about"]}
    texts: dict[str, str] = {key: keys[key].text() for key in ("ask", "if named", "if one") if key in keys}
    if test := keys.get("test"):
        texts = {"ask": letter["test"], "if named": letter["named test"]} | texts
        texts = {key: text.replace("{}", test.text()) for key, text in texts.items()}
    return Topic(
        name=name,
        ask=texts["ask"],
        parts={words: part.choices(subjects, kind) for words, part in parts.items()},
        if_one=texts.get("if one", letter["one box"]) if "boxes" in keys else "",
        choices=keys["choices"].names() if "choices" in keys else (),
        may_also_show=keys["may also show"].choices(subjects, kind) if "may also show" in keys else (),
        told_by=keys["told by"].choices(subjects, kind) if "told by" in keys else (),
        answered_by=_pattern(keys["answered by"]) if "answered by" in keys else None,
        named_by=_pattern(keys["named by"]) if "named by" in keys else None,
        if_named=texts.get("if named", ""),
        only_if=keys["only if"].choice(("alive", "died"), "state") if "only if" in keys else "",
        replaced_by=keys["replaced by"].text() if "replaced by" in keys else "",
    )


def _pattern(value: Value) -> re.Pattern[str]:
    """For text in lower case. Every gap is bounded, so a search takes linear time."""
    phrases = (
        r"\W{0,4}".join(_STAND_INS.get(word) or rf"{re.escape(word.lower())}\b" for word in phrase.split())
        for phrase in value.phrases()
    )
    return re.compile(rf"\b(?:{'|'.join(phrases)})")
