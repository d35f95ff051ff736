"""A definition with no level logic is graded by hand, so its letters ask about its terms."""

from collections.abc import Iterator

from screening.classify.missing import question
from screening.definitions.definition import Definition
from screening.extract.evidence import Evidence
from screening.follow_up.known import Known
from screening.follow_up.questions import Questionnaire, Topic, own_topic


def open_terms(
    definition: Definition, levels: list[int], evidence: Evidence, known: list[Known], asking: Questionnaire
) -> Iterator[dict[str, Topic]]:
    """For each case, the terms that it neither states nor denies, each with its question, in the definition's order."""
    found, columns = evidence.arrays, evidence.columns(definition.scored)
    told = set(zip(found["report"].tolist(), found["term"].tolist(), strict=True))
    has_a_term = evidence.counts[:, columns].sum(axis=1) > 0
    for row, level in enumerate(levels):
        is_candidate = level > 0 if definition.diagnosis else has_a_term[row]
        topics: dict[str, Topic] = {}
        for term, column in zip(definition.scored, columns, strict=True):
            if not is_candidate or term in definition.diagnosis or (row, column) in told:
                continue
            if not term.origin and (shared := asking.topic_of.get(term.id)):
                if known[row].can_ask(shared, term.id):
                    topics[term.id] = shared
            elif not definition.built_in and term.ask_only_with is None:
                topics[term.id] = own_topic(question(term))
        yield topics
