"""Weigh the evidence that two reports are one, and put it in words."""

from collections.abc import Mapping
from math import log2

from screening.duplicates.fields import Agreement, other_person, received_together
from screening.duplicates.rules import DuplicateRules
from screening.duplicates.series import SeriesReader
from screening.errors import listed
from screening.reports.report import Report


def field_points(one: Report, other: Report, fields: Mapping[str, Agreement], rules: DuplicateRules) -> float:
    points = sum(rules.fields[field][agreement] for field, agreement in fields.items())
    if fields.get("age") == "same" and (one.age or 0) < rules.limits["infant years"]:
        points += rules.points["scheduled age"]
    if one.age is None and other.age is None and "vaccination date" in fields:
        points += rules.points["no patient"]
    if received_together(one, other, rules):
        same_day = one.received_date == other.received_date
        points += rules.points["received the same day" if same_day else "received the same week"]
        if other_person(fields):
            points += rules.points["next patient"]
    return points


def session_points(size: int, rules: DuplicateRules) -> float:
    """`size` reports name this lot and day, or 0 when that is unknown. The fewer, the more it means to agree."""
    if 0 < size <= rules.limits["small session"]:
        return rules.points["small session"]
    return rules.points["mass clinic"] if size > rules.limits["mass clinic"] else 0


def text_points(similarity: float, rare_phrases: float, of_longer: float, rules: DuplicateRules) -> float:
    points = rules.points["all the text"] * (similarity - rules.limits["usual share"])
    points += min(rules.points["rare phrases"] * log2(1 + rare_phrases), rules.points["rare phrases at most"])
    if of_longer < rules.limits["scrap share"] and not rare_phrases:
        points += rules.points["scrap"]
    return points


def anchored(fields: Mapping[str, Agreement], rare_phrases: float, rules: DuplicateRules) -> bool:
    """Age, sex and a common complaint fit many patients. A date, a lot or a story of its own must tie the two."""
    ties = (fields.get(field) in ("same", "close") for field in ("vaccination date", "onset date", "lot"))
    return rare_phrases >= rules.limits["own story"] or any(ties)


def doubts(one: Report, other: Report, series: SeriesReader, rules: DuplicateRules) -> float:
    """Points lost for what the narratives themselves say."""
    places, others = series.places(one.narrative), series.places(other.narrative)
    several = series.tells_of_several(one.narrative) or series.tells_of_several(other.narrative)
    if (places - others and others - places) or (several and received_together(one, other, rules)):
        return float("-inf")
    points = rules.points["swapped detail"] * series.swapped_details(one.narrative, other.narrative)
    if places != others:
        points += rules.points["one numbered"]
    if several:
        points += rules.points["several patients"]
    return points


def reason(fields: Mapping[str, Agreement], similarity: float) -> str:
    parts = [
        f"{wording} {listed(names)}"
        for agreement, wording in (("same", "same"), ("close", "nearly the same"), ("different", "different"))
        if (names := [field for field in fields if fields[field] == agreement])
    ]
    text = f"{similarity:.0%} of the shorter narrative is in the other"
    return "; ".join([text, *(parts or ["no fields to compare"])]) + "."
