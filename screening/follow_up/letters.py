"""One report's letter: which questions it gets, in what words, and why it stands where it does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from screening.errors import listed
from screening.export.documents.blocks import Question
from screening.follow_up.known import Known
from screening.follow_up.prospects import Band, Prospect
from screening.follow_up.questions import Questionnaire, Topic
from screening.follow_up.routes import Route


@dataclass(frozen=True)
class Letter:
    known: Known
    prospects: list[Prospect]  # for each definition of which it is a case; those that could change come first
    questions: list[Question]
    why: str
    standing: tuple[int, ...]


def letter_for(known: Known, prospects: Sequence[Prospect], asking: Questionnaire) -> Letter | None:
    """None when there is nothing to ask."""
    ordered = sorted(prospects, key=lambda each: each.standing)
    changing = [each for each in ordered if each.routes or each.by_hand]
    lacking = [topic for topic in asking.completing if known.open_parts(topic)]
    topics = _chosen(changing, lacking, asking)
    if not topics:
        return None
    subjects = {subject for each in changing for subject in each.subjects}
    subjects |= {subject for topic in lacking for subject in topic.subjects}
    questions = [_worded(number, topic, known, subjects, asking) for number, topic in enumerate(topics, 1)]

    facts = [topic.parts[words][0].replace("_", " ") for topic in lacking for words in known.open_parts(topic)]
    if changing:
        band, needed, gain = changing[0].standing
        reasons = [changing[0].reason()]
    else:
        band, needed, gain = Band.COMPLETE, asking.completing.index(lacking[0]), -len(facts)
        reasons = [f"It lacks {listed(facts)}. No question here could raise a level."]
    is_serious = bool(known.died or known.report.serious or known.report.is_serious)
    if is_serious:
        reasons.append("The patient died." if known.died else "It is serious.")
    if asking.no_reply.search(known.text):
        reasons.append("Its text says that follow-up may not be possible.")
    return Letter(known, ordered, questions, " ".join(reasons), (band, needed, not is_serious, gain))


def _chosen(changing: list[Prospect], lacking: list[Topic], asking: Questionnaire) -> list[Topic]:
    """The route that gives the letter its place, then the missing facts, then further routes while they fit whole."""
    order = {topic: place for place, topic in enumerate((*asking.clinical, *asking.completing))}
    routes = _best_first(changing, order)
    by_hand = [(topic,) for each in changing for topic in each.by_hand]
    topics: list[Topic] = []
    for route in [*routes[:1], *((topic,) for topic in lacking), *routes[1:], *by_hand]:
        joined = list(dict.fromkeys([*topics, *route]))
        names = {topic.name for topic in joined}
        joined = [topic for topic in joined if topic.replaced_by not in names]
        if len(joined) <= asking.most:
            topics = joined
    return sorted(topics, key=lambda topic: order.get(topic, -1))  # a user's own come first


def _best_first(changing: list[Prospect], order: dict[Topic, int]) -> list[Route]:
    """One route to each level of each definition comes before a second route to any."""

    def places(route: Route) -> list[int]:
        return sorted((order.get(topic, -1) for topic in route), reverse=True)

    ranked = []
    for rank, prospect in enumerate(changing):
        band = prospect.standing[0]
        for level, routes in prospect.routes.items():
            for number, route in enumerate(sorted(routes, key=places)):
                is_alternative = number > 0
                ranked.append(((is_alternative, band, len(route), rank, level, places(route)), route))
    return [route for _, route in sorted(ranked, key=lambda pair: pair[0])]


def _worded(number: int, topic: Topic, known: Known, subjects: Collection[str], asking: Questionnaire) -> Question:
    if not topic.parts:  # a user's own, which stands as it was written
        return Question(number, topic.ask, lines=2)
    parts = [words for words in known.open_parts(topic) if any(each in subjects for each in topic.parts[words])]
    if topic.if_one and len(parts) == 1:
        text = topic.if_one.replace("{}", parts[0][:1].lower() + parts[0][1:])
        return Question(number, text, asking.letter["yes or no"].split(", "))
    if topic.if_one:
        return Question(number, topic.ask, [*parts, *asking.letter["last boxes"].split(", ")])
    is_named = topic.named_by is not None and topic.named_by.search(known.text)
    text = (topic.if_named if is_named else topic.ask).replace("{}", listed(parts))
    return Question(number, text, list(topic.choices), lines=0 if topic.choices else 2)
