"""Letters as a document. Levels and reasons are for the analyst, and stay off a reporter's page."""

from collections.abc import Iterator

from screening.errors import plural
from screening.export.documents.blocks import (
    Block,
    Bullets,
    Document,
    Grid,
    Heading,
    PageBreak,
    Paragraph,
    Particulars,
)
from screening.follow_up.letters import Letter
from screening.follow_up.mailing import Mailing
from screening.follow_up.questions import questionnaire
from screening.reports.report import Dose, Report
from screening.results.screened import CAUTION

PRIVATE = "Confidential: this page holds a report's id and facts about a patient."
SEXES = {"F": "female", "M": "male"}


def letters_document(mailing: Mailing) -> Document:
    rows = [
        [str(number), letter.known.report.id, letter.why, str(len(letter.questions))]
        for number, letter in enumerate(mailing.letters, 1)
    ]
    blocks: list[Block] = [
        Paragraph(
            "Do not send this cover list, or the whole file: its pages hold report ids and facts about patients. Read "
            "each letter beside its report, and send each reporter their own page alone.",
            "caution",
        ),
        Grid(
            ["Order", "Report", "Why it stands here", "Questions"],
            rows,
            "By what an answer could change",
            text_columns=3,
        ),
        Paragraph(CAUTION, "note"),
        Heading("What was chosen"),
        Bullets(mailing.notices),
    ]
    for letter in mailing.letters:
        blocks += _page(letter)
    return Document("Follow-up letters", f"Cover list for the analyst: {plural(len(rows), 'letter')}", blocks, PRIVATE)


def _page(letter: Letter) -> list[Block]:
    words = questionnaire().letter
    return [
        PageBreak(),
        Heading(f"Questions about report {letter.known.report.id}"),
        Paragraph(words["opening"]),
        Particulars([(label, value) for label, value in _particulars(letter.known.report) if value]),
        Paragraph(words["instructions"]),
        *letter.questions,
        Paragraph(words["closing after a death" if letter.known.died else "closing"], "caution"),
    ]


def _particulars(report: Report) -> Iterator[tuple[str, str]]:
    yield "Report", report.id
    yield "Patient", ", ".join(filter(None, [_age(report.age), SEXES.get(report.sex)]))
    yield "Vaccine", "\n".join(filter(None, map(_dose, report.doses)))
    days = {
        "Vaccinated": report.vaccination_date,
        "Symptoms began": report.onset_date,
        "Report received": report.received_date,
    }
    for label, day in days.items():
        yield label, f"{day.day} {day:%B %Y}" if day else ""


def _age(years: float | None) -> str:
    if years is None:
        return ""
    if years >= 2:
        return plural(int(years), "year")
    if years == 1:  # a form may give completed years
        return "1 year"
    return plural(round(years * 12), "month") if years * 12 >= 0.5 else "under 1 year"


def _dose(dose: Dose) -> str:
    parts = [dose.name or dose.manufacturer, dose.number and f"dose {dose.number}", dose.lot and f"lot {dose.lot}"]
    return ", ".join(filter(None, parts))
