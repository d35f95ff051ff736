"""Draw the made-up patients and their reports."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from screening.errors import listed
from screening.example.plan import Draw, ExamplePlan, StockPhrases, Storyline, Vaccine
from screening.example.wording import worded

WEEK = timedelta(7)
LOTS_IN_USE = 3  # of each vaccine, in each month
DAYS_TO_REPORT = range(3, 15)


@dataclass(frozen=True)
class Patient:
    age: int
    sex: str
    vaccines: list[Vaccine]
    lots: list[str]
    doses: list[int]
    vaccinated: date
    onset_days: int


@dataclass(frozen=True)
class MadeUpReport:
    patient: Patient
    story: Storyline
    received: date
    narrative: str
    laboratory: str
    id: str = ""
    version: int = 1


def made_up_reports(plan: ExamplePlan) -> list[MadeUpReport]:
    """In the order of receipt, up to a week after the plan's last day. Always the same ones."""
    chance = Random(plan.seed)
    end = plan.last_day + WEEK
    reports = []
    for draw in plan.draws:
        for _ in range(draw.reports):
            patient = _patient(draw, end, chance)
            received = patient.vaccinated + timedelta(patient.onset_days + chance.choice(DAYS_TO_REPORT))
            reports.append(_report(patient, draw.story, received, plan.words, chance))
    reports.sort(key=lambda report: report.received)
    reports += [_duplicate(_first(reports, story), plan.duplicate_opening) for story in plan.duplicated]
    arrived = sorted((report for report in reports if report.received <= end), key=lambda report: report.received)
    numbered = [replace(report, id=f"EX{number:04}") for number, report in enumerate(arrived, 1)]
    earlier = _first(numbered, plan.followed_up)
    follow_up = _report(earlier.patient, plan.follow_up, end, plan.words, chance)
    return [*numbered, replace(follow_up, id=earlier.id, version=2)]


def _patient(draw: Draw, end: date, chance: Random) -> Patient:
    [visit] = chance.choices(draw.visits, [each.weight for each in draw.visits])
    vaccinated = draw.first_day + timedelta(chance.randrange((end - draw.first_day).days))
    return Patient(
        age=chance.choice(visit.ages),
        sex="M" if chance.random() < draw.share_male else "F",
        vaccines=visit.vaccines,
        lots=[_lot(vaccine, vaccinated, chance) for vaccine in visit.vaccines],
        doses=[chance.randint(1, vaccine.doses) for vaccine in visit.vaccines],
        vaccinated=vaccinated,
        onset_days=chance.choice(draw.story.onset_days),
    )


def _lot(vaccine: Vaccine, vaccinated: date, chance: Random) -> str:
    shelf = f"{vaccine.name} {vaccinated:%Y-%m} {chance.randrange(LOTS_IN_USE)}"
    return f"{vaccine.name[0]}{Random(shelf).randrange(10_000, 100_000)}"  # one shelf always gives one number


def _report(patient: Patient, story: Storyline, received: date, words: StockPhrases, chance: Random) -> MadeUpReport:
    days = str(patient.onset_days)
    when = words.when.get(days, words.when["more"])
    facts = {
        **words.by_sex[patient.sex],
        "age": str(patient.age),
        "days": days,
        "vaccines": listed(vaccine.name for vaccine in patient.vaccines),
    }
    text = f"{words.opening} {story.text} {words.closing}" if story.is_framed else story.text
    narrative = worded(text.replace("{when}", when), facts, chance)
    return MadeUpReport(patient, story, received, narrative, worded(story.laboratory, facts, chance))


def _first(reports: list[MadeUpReport], story: Storyline) -> MadeUpReport:
    return next(report for report in reports if report.story is story)


def _duplicate(report: MadeUpReport, opening: str) -> MadeUpReport:
    return replace(report, narrative=f"{opening} {report.narrative}", received=report.received + 3 * WEEK)
