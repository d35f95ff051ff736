"""The products of an E2B(R3) case: their doses, and the intervals from those to each reaction."""

from screening.read.formats.e2b.case import NOT_GIVEN, OTHER_MEDICINE, Case, StatedReaction
from screening.read.formats.e2b.times import interval
from screening.read.formats.e2b.tree import Node

_KIND = "consumable/instanceOfKind/kindOfProduct"
_HOLDER = f"{_KIND}/asManufacturedProduct/subjectOf/approval/holder/role/playingOrganization/name"
_IN_SERIES = "outboundRelationship2/sequenceNumber/@value"
_INDICATION = "inboundRelationship/observation[19]/value"
_NAME_OF_CODE = ("originalText", "@displayName", "@code")
_FROM_LAST_DOSE = {"SAS": False, "SAE": True}  # the reaction starts after the product's start; after its end


def id_of(name: Node) -> str:
    """What links a product to its role and reactions. Messages converted from R2 have it in the extension."""
    return f"{name.peek('@root')} {name.peek('@extension')}".lower()


def start_of(element: Node, part: str) -> str:
    return element.take(part, "effectiveTime/low/@value", "effectiveTime/comp/low/@value", "effectiveTime/@value")


def add_product(case: Case, product: Node, role: str, reactions: list[tuple[str, StatedReaction]]) -> None:
    """`reactions` come with their ids."""
    if role == NOT_GIVEN:
        return
    is_suspect = role not in OTHER_MEDICINE
    names = (f"{_KIND}/name", f"{_KIND}/ingredient/ingredientSubstance/name")
    name = product.take("vaccine" if is_suspect else "medicines", *names)
    remarks = "outboundRelationship2/observation[2]/value"
    case.add_remarks(name, is_suspect, product, remarks, _INDICATION, f"{_INDICATION}/@code")
    if not is_suspect:
        case.medicines.append(name)
        return
    dates = _add_doses(case, product, name)
    for reaction_id, reaction in reactions:
        stated = [
            each
            for kind, from_last in _FROM_LAST_DOSE.items()
            for link in product.all(f"outboundRelationship1[{kind}]")
            if id_of(link.first("actReference/id")) == reaction_id or len(reactions) == 1
            for pause in link.all("pauseQuantity")
            for each in interval(pause.take("reaction_days", "@value"), pause.take("reaction_days", "@unit"), from_last)
        ]
        reaction.intervals += [(stated, dates)] if stated else []


def _add_doses(case: Case, product: Node, name: str) -> list[str]:
    """Gives their dates."""
    # An administration with no content only marks the planned series.
    doses = [dose for dose in product.all("outboundRelationship2/substanceAdministration") if dose.children]
    # The product's number in its series does not say which of several doses it is.
    number = product.take("dose", _IN_SERIES) if len(doses) < 2 else ""
    named = {"vaccine": name, "manufacturer": product.take("manufacturer", _HOLDER), "number": number}
    case.doses.append(named)
    dates = []
    for dose in doses:
        given = {
            "lot": dose.take("lot", "consumable/instanceOfKind/productInstanceInstance/lotNumberText"),
            "number": dose.take("dose", _IN_SERIES) or number,
            "route": dose.take("route", *(f"routeCode/{path}" for path in _NAME_OF_CODE)),
            "site": dose.take("site", *(f"approachSiteCode/{path}" for path in _NAME_OF_CODE)),
        }
        first = start_of(dose, "dose_date")
        last = dose.take("dose_date", "effectiveTime/high/@value", "effectiveTime/comp/high/@value")
        case.add_doses(named | given, first, last)
        dates += [first, last]
    return dates
