"""Add what a narrative says of vaccines to the doses of its form."""

from screening.facts.notes import Notes
from screening.facts.rules import FactRules, Product
from screening.facts.told import Statement, ToldFacts
from screening.facts.vaccines import Named, product_on_form
from screening.reports.report import Dose, Report

NEAR = 30  # characters between a dose's number and its vaccine, where there are several vaccines


def completed_doses(report: Report, told: ToldFacts, rules: FactRules, notes: Notes) -> tuple[Dose, ...]:
    """A form that names any vaccine has named them all, so none is added to it."""
    doses = list(report.doses)
    if any(dose.name.upper() not in rules.unstated for dose in doses):
        doses = _with_details(doses, told.vaccines, rules, notes) if told.vaccines else doses
    elif told.vaccines:
        doses = _with_vaccines(doses or [Dose()], told.vaccines, report, rules, notes)
    if number := told.facts.get("dose"):
        doses = _with_number(doses or [Dose(date=report.vaccination_date)], number, told.vaccines, rules, notes)
    return tuple(doses)


def _with_vaccines(doses: list[Dose], named: list[Named], report: Report, rules: FactRules, notes: Notes) -> list[Dose]:
    """The form has at most a maker, a lot or a number. They are tied to a vaccine only if there is one of each."""
    if len(doses) == len(named) == 1:
        dose, on_form = doses[0], product_on_form(doses[0], rules)
        if on_form and _are_rivals(on_form, named[0]):
            notes.conflict("manufacturer", dose.manufacturer, named[0].phrase.quote)
            return doses
        return [_filled(dose._replace(date=dose.date or report.vaccination_date), named[0], rules, notes)]
    new = [_filled(Dose(date=report.vaccination_date), each, rules, notes) for each in named]
    return new + [dose for dose in doses if dose != Dose()]


def _with_details(doses: list[Dose], named: list[Named], rules: FactRules, notes: Notes) -> list[Dose]:
    products, filled, agrees = [product_on_form(dose, rules) for dose in doses], [], False
    for dose, product in zip(doses, products, strict=True):
        same = next((each for each in named if product and product.is_like(each.product)), None)
        agrees = agrees or same is not None
        if product and same and same.product not in products and _are_rivals(product, same):
            notes.conflict("vaccine", dose.name, same.phrase.quote)
        elif product and same and product.against == same.product.against:
            dose = _filled(dose, same, rules, notes)
        filled.append(dose)
    outright = [each for each in named if not each.by_maker_alone]
    if outright and all(products) and not agrees:
        notes.conflict("vaccine", "; ".join(dose.name for dose in doses), outright[0].phrase.quote)
    return filled


def _are_rivals(on_form: Product, named: Named) -> bool:
    """Brands are compared, not the makers' names on forms, which change with every merger."""
    return bool(on_form.maker and named.product.maker) and on_form.maker != named.product.maker


def _filled(dose: Dose, named: Named, rules: FactRules, notes: Notes) -> Dose:
    product = named.product
    stated = {"vaccine": product.name, "vaccine_type": product.type, "manufacturer": product.maker}
    for part, value in stated.items():
        if value and getattr(dose, part).upper() in rules.unstated:
            dose = dose._replace(**{part: value})  # type: ignore[arg-type]
            notes.quote(part, named.phrase.quote)
    return dose


def _with_number(
    doses: list[Dose], number: Statement, named: list[Named], rules: FactRules, notes: Notes
) -> list[Dose]:
    place = 0 if len(doses) == 1 else _place_of(number, doses, named, rules)
    if place is None:
        return doses
    on_form = doses[place].number
    if not on_form:
        notes.quote("dose", number.phrase.in_context)
        doses[place] = doses[place]._replace(number=number.value)
    elif on_form.isdigit() and number.value.isdigit() and on_form != number.value:
        notes.conflict("dose", on_form, number.phrase.in_context)
    return doses


def _place_of(number: Statement, doses: list[Dose], named: list[Named], rules: FactRules) -> int | None:
    """Of the dose whose vaccine is named next to the number."""

    def distance(each: Named) -> int:
        return max(each.phrase.start - number.phrase.end, number.phrase.start - each.phrase.end)

    nearest = min(named, key=distance, default=None)
    if nearest is None or distance(nearest) > NEAR:
        return None
    products = [product_on_form(dose, rules) for dose in doses]
    return next((place for place, each in enumerate(products) if each and each.is_like(nearest.product)), None)
