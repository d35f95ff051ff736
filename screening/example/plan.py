"""What to make up, from casedefs/example/."""

from dataclasses import dataclass
from datetime import date

from screening.definitions.datafile import CASEDEFS, Value, read_yaml


@dataclass(frozen=True)
class Vaccine:
    name: str
    maker: str
    doses: int


@dataclass(frozen=True)
class Visit:
    vaccines: list[Vaccine]
    ages: range
    weight: float


@dataclass(frozen=True)
class Storyline:
    name: str
    ages: range
    onset_days: range
    is_framed: bool
    text: str
    laboratory: str
    hospitalised: str
    recovery: str
    decision: str
    level: str
    note: str


@dataclass(frozen=True)
class Draw:
    story: Storyline
    reports: int
    visits: list[Visit]
    first_day: date
    share_male: float


@dataclass(frozen=True)
class StockPhrases:
    by_sex: dict[str, dict[str, str]]
    when: dict[str, str]
    opening: str
    closing: str


@dataclass(frozen=True)
class ExamplePlan:
    seed: int
    last_day: date
    draws: list[Draw]
    words: StockPhrases
    duplicated: list[Storyline]
    duplicate_opening: str
    followed_up: Storyline
    follow_up: Storyline
    reviewed_for: str
    doses: str
    background: str


def load_plan() -> ExamplePlan:
    plan = read_yaml(CASEDEFS / "example" / "plan.yaml").entries()
    wording = read_yaml(CASEDEFS / "example" / "stories.yaml").entries()
    stories = {name: _story(name, value) for name, value in wording["stories"].entries().items()}
    vaccines = {name: _vaccine(name, value) for name, value in plan["vaccines"].entries().items()}
    visits = [_visit(value, vaccines) for value in plan["visits"].items()]
    duplicates, follow_up = plan["duplicates"].entries(), _texts(plan["follow-up"])
    return ExamplePlan(
        seed=int(plan["seed"].number()),
        last_day=date.fromisoformat(plan["last day"].text()),
        draws=[_draw(value, stories, visits, plan["first day"].text()) for value in plan["draws"].items()],
        words=_words(wording["words"]),
        duplicated=[stories[name] for name in duplicates["stories"].choices(stories, "story")],
        duplicate_opening=duplicates["opening"].text(),
        followed_up=stories[follow_up["of"]],
        follow_up=stories[follow_up["story"]],
        reviewed_for=plan["reviewed for"].text(),
        doses=plan["doses"].node.value,
        background=plan["background"].node.value,
    )


def _texts(value: Value) -> dict[str, str]:
    return {key: each.text() for key, each in value.entries().items()}


def _range(value: Value) -> range:
    first, last = value.span()
    return range(int(first), int(last) + 1)


def _words(value: Value) -> StockPhrases:
    keys = value.entries()
    by_sex = {sex: _texts(keys[sex]) for sex in "FM"}
    return StockPhrases(by_sex, _texts(keys["when"]), keys["opening"].text(), keys["closing"].text())


def _vaccine(name: str, value: Value) -> Vaccine:
    keys = value.entries()
    return Vaccine(name, keys["maker"].text(), int(keys["doses"].number()))


def _visit(value: Value, vaccines: dict[str, Vaccine]) -> Visit:
    keys = value.entries()
    given = [vaccines[name] for name in keys["vaccines"].choices(vaccines, "vaccine")]
    return Visit(given, _range(keys["ages"]), keys["weight"].number())


def _story(name: str, value: Value) -> Storyline:
    keys, texts = value.entries(), _texts(value)
    return Storyline(
        name=name,
        ages=_range(keys["ages"]),
        onset_days=_range(keys["onset days"]),
        is_framed=texts.get("framed") != "no",
        text=texts["text"],
        laboratory=texts.get("laboratory", ""),
        hospitalised=texts.get("hospitalised", "no"),
        recovery=texts.get("recovery", "recovered"),
        decision=texts.get("decision", ""),
        level=texts.get("level", ""),
        note=texts.get("note", ""),
    )


def _draw(value: Value, stories: dict[str, Storyline], visits: list[Visit], first_day: str) -> Draw:
    keys = _texts(value)
    story = stories[keys["story"]]
    if "after" in keys:
        visits = [visit for visit in visits if keys["after"] in (vaccine.name for vaccine in visit.vaccines)]
    return Draw(
        story=story,
        reports=int(keys["reports"]),
        visits=[Visit(each.vaccines, ages, each.weight) for each in visits if (ages := _shared(each.ages, story.ages))],
        first_day=date.fromisoformat(keys.get("from", first_day)),
        share_male=float(keys.get("share male", 0.45)),
    )


def _shared(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))
