"""ICH E2B(R3) cases.

Every path is spelt out from its parent. A search of all descendants would also find reactions to past drugs, and the
age and sex of the patient's parent.
"""

from lxml import etree

from screening.read.formats.e2b.case import AGE_GROUPS, REPORTERS, SEXES, Case, StatedReaction
from screening.read.formats.e2b.r3_products import add_product, id_of, start_of
from screening.read.formats.e2b.tree import ICH, Node, r3_tree
from screening.read.formats.e2b.words import amount, condition_in_words, headed, past_reaction_in_words, result_in_words

ROOT, RECORD = "MCCI_IN200100UV01", "PORR_IN049016UV"
INSIDE = "controlActProcess|investigationEvent"  # elements that only a case has
_SERIOUS = {34: "died", 21: "life-threatening", 33: "hospitalised", 35: "disabled", 12: "birth defect", 26: "serious"}
_HIGHLIGHTED = {"1": False, "2": False, "3": True, "4": True}  # E.i.3.1 also says whether a reaction is serious
_VERDICTS = {"1": "positive", "2": "negative", "3": "borderline", "4": "inconclusive"}
_ABOUT = "outboundRelationship2/observation"
_SENDER = "1"


def from_element(element: etree._Element) -> Case:
    message = r3_tree(element)
    events = message.all("controlActProcess/subject/investigationEvent")
    event = events[0] if events else message
    assessment = event.first("component/adverseEventAssessment")
    ids = {
        part: name.take(part, "@extension")
        for name in event.all("id")
        for part, root in (("id", f"{ICH}.3.1"), ("worldwide_id", f"{ICH}.3.2"))
        if name.peek("@root") == root and events
    }
    case = Case(
        message,
        ids.get("id") or ids.get("worldwide_id", ""),
        latest=event.take("version", "availabilityTime/@value"),
        sent=message.take("version", "controlActProcess/effectiveTime/@value", "creationTime/@value"),
        nullified=event.take("version", "subjectOf2/investigationCharacteristic[3]/value/@code") == "1",
        facts={
            "received_date": event.take("received_date", "effectiveTime/low/@value"),
            "worldwide_id": ids.get("worldwide_id", ""),
        },
        texts=event.take_all("text", "text", "component/observationEvent[36]/value"),
    )
    if len(events) > 1 or len(assessment.all("subject1/primaryRole")) > 1:
        case.fault = "the message has more than one case or patient."
    for comment in assessment.all("component1/observationEvent[10]"):
        if comment.peek("author/assignedEntity/code/@code") != _SENDER:  # whose comment is opinion, not evidence
            case.texts += comment.take_all("text", "value")
    case.texts += headed("Diagnosis", _conditions(assessment, "component1/observationEvent[15]"))
    patient = assessment.first("subject1/primaryRole")
    _add_patient(case, patient)
    _add_reporter(case, event)
    _add_history(case, patient)
    reactions = [(id_of(each.first("id")), _reaction(case, each)) for each in patient.all("subjectOf2/observation[29]")]
    case.reactions = [stated for _, stated in reactions]
    roles = {
        id_of(cause.first("subject2/productUseReference/id")): cause.take("vaccine", "value/@code")
        for cause in assessment.all("component/causalityAssessment[20]")
    }
    for product in patient.all("subjectOf2/organizer[4]/component/substanceAdministration"):
        add_product(case, product, roles.get(id_of(product.first("id")), ""), reactions)
    case.tests = list(map(_test, patient.all("subjectOf2/organizer[3]/component/observation")))
    return case


def _conditions(element: Node, path: str) -> list[str]:
    """Both the words and the code, since the words may be in another language and MedDRA may not be at hand."""
    return element.take_all("text", f"{path}/value", f"{path}/value/@code")


def _add_reporter(case: Case, event: Node) -> None:
    """The primary source, which has priority 1, or else the first."""
    sources = [
        each for each in event.all("outboundRelationship") if each.peek("relatedInvestigation/code/@code") == "2"
    ]
    if not sources:
        return
    source = min(sources, key=lambda source: source.peek("priorityNumber/@value") != "1")
    author = source.first("relatedInvestigation/subjectOf2/controlActEvent/author/assignedEntity")
    kind = author.take("reporter_kind", "assignedPerson/asQualifiedEntity/code/@code")
    case.facts |= {"reporter_kind": REPORTERS.get(kind, ""), "state": author.take("state", "addr/state")}
    if not case.facts["country"]:  # where the reaction occurred comes before where the reporter is
        case.facts["country"] = author.take("country", "assignedPerson/asLocatedEntity/location/code/@code")


def _add_patient(case: Case, patient: Node) -> None:
    age, place = patient.first("subjectOf2/observation[3]/value"), "location/locatedEntity/locatedPlace/code/@code"
    unit = age.take("age_unit", "@unit")
    case.facts |= {
        "age": f"{age.take('age', '@value')} {'decades' if unit in ('10.a', '{decade}') else unit}",
        "age_group": AGE_GROUPS.get(patient.take("age_group", "subjectOf2/observation[4]/value/@code"), ""),
        "sex": SEXES.get(patient.take("sex", "player1/administrativeGenderCode/@code"), ""),
        "country": patient.take("country", f"subjectOf2/observation[29]/{place}").upper(),
    }
    case.born = patient.take("age", "player1/birthTime/@value")
    case.add_death(
        patient.take("death_date", "player1/deceasedTime/@value"),
        _conditions(patient, "subjectOf2/observation[32]"),
        _conditions(patient, f"subjectOf2/observation[5]/{_ABOUT}[8]"),
    )


def _reaction(case: Case, reaction: Node) -> StatedReaction:
    wordings = [f"{_ABOUT}[30]/value", "value"]  # the translation, then the reporter's own words
    if reaction.peek("value/originalText/@language").lower() in ("en", "eng"):
        wordings.reverse()
    case.texts.append(reaction.take("text", *wordings))
    for code, reason in _SERIOUS.items():
        for value in reaction.all(f"{_ABOUT}[{code}]/value"):
            if (answer := value.take("serious_because", "@value").lower()) in ("true", "1"):
                case.serious.add(reason)
            elif answer or value.peek("@nullFlavor") == "NI":  # R3's only way to say no
                case.is_serious = bool(case.is_serious)
    if (said := _HIGHLIGHTED.get(reaction.take("serious", f"{_ABOUT}[37]/value/@code"))) is not None:
        case.is_serious = case.is_serious or said
    return StatedReaction(
        reaction.take_all("coded", "value/@code"),
        case.texts[-1],
        start_of(reaction, "reaction_date"),
        reaction.take("recovery", f"{_ABOUT}[27]/value/@code"),
    )


def _add_history(case: Case, patient: Node) -> None:
    entries = "subjectOf2/organizer[1]/component/observation"
    for entry in patient.all(entries):
        name = entry.take("history", "code/originalText", "code/@code")
        words = condition_in_words(name, entry.take("history", f"{_ABOUT}[10]/value"))
        of_family = entry.take("history", f"{_ABOUT}[38]/value/@value") == "true"
        case.history.append(f"Family history: {words}" if of_family else words)
        if (
            not of_family
            and entry.take("current_illness", "inboundRelationship/observation[13]/value/@value") == "true"
        ):
            case.current_illness.append(words)
    case.history[:0] = patient.take_all("history", f"{entries}[18]/value")
    for past in patient.all("subjectOf2/organizer[2]/component/substanceAdministration"):
        values = past.all(f"{_ABOUT}[29]/value")
        if any(reactions := [value.take("earlier_reactions", "@code", "originalText") for value in values]):
            name = past.take("earlier_reactions", "consumable/instanceOfKind/kindOfProduct/name")
            case.earlier_reactions.append(past_reaction_in_words(name, reactions))


def _test(test: Node) -> str:
    def bound(name: str, sign: str) -> str:
        inclusive = test.take("laboratory", f"value/{name}/@inclusive") != "false"  # as it is unless stated
        return f"{sign}{'=' if inclusive else ''}"

    low, high = (test.take("laboratory", f"value/{name}/@value") for name in ("low", "high"))
    number = test.take("laboratory", "value/center/@value", "value/@value")
    if not number and low and high:
        number = low if low == high else f"{low}-{high}"
    elif not number and (low or high):
        number = bound("low", ">") + low if low else bound("high", "<") + high
    unit = test.take("laboratory", *(f"value/{name}@unit" for name in ("center/", "", "high/", "low/")))
    texts = [" ".join(text.split()) for text in test.take_all("laboratory", "value")]
    result = amount(number, unit) if number else amount(texts.pop(0) if texts else "")
    limits = {
        limit.take("laboratory", "interpretationCode/@code"): amount(
            limit.take("laboratory", "value/@value"), limit.take("laboratory", "value/@unit")
        )
        for limit in test.all("referenceRange/observationRange")
    }
    return result_in_words(
        test.take("laboratory", "code/originalText", "code/@code", "code/@displayName"),
        result,
        limits.get("L", amount("")),
        limits.get("H", amount("")),
        _VERDICTS.get(test.take("laboratory", "interpretationCode/@code"), ""),
        ". ".join([*texts, *test.take_all("laboratory", f"{_ABOUT}[10]/value")]),
    )
