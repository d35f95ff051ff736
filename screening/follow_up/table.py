"""Letters as a table."""

import pandas as pd

from screening.export.documents.blocks import Question
from screening.follow_up.mailing import Mailing
from screening.follow_up.questions import questionnaire

FACT_COLUMNS = ("age", "sex", "vaccine", "lot", "vaccination_date")


def letters_table(mailing: Mailing) -> pd.DataFrame:
    """A row for each letter, as a mail merge wants it."""
    most = questionnaire().most
    columns = ["order", "report_id", "definition", "level", "could_reach", "why", "all_levels", *FACT_COLUMNS]
    columns += [f"question_{number}" for number in range(1, most + 1)]
    rows = []
    for number, letter in enumerate(mailing.letters, 1):
        report, first = letter.known.report, letter.prospects[0]
        levels = "; ".join(f"{each.definition.name} {each.level}" for each in letter.prospects if each.level)
        is_of_first = first.level or first.by_hand or len(letter.prospects) == 1  # --cases all is of every definition
        rows.append(
            [
                *(number, report.id, first.definition.name if is_of_first else "", str(first.level or "")),
                *(str(first.reach) if first.routes else "", letter.why, levels),
                *(report.age, report.sex, "; ".join(report.vaccines), "; ".join(report.lots)),
                str(report.vaccination_date or ""),
                *map(_in_a_cell, letter.questions),
                *[""] * (most - len(letter.questions)),
            ]
        )
    kinds = dict.fromkeys(columns, "str") | {"order": "int64", "age": "float64"}
    return pd.DataFrame(rows, columns=columns).astype(kinds).round({"age": 2})


def _in_a_cell(question: Question) -> str:
    return f"{question.text} [{' / '.join(question.choices)}]" if question.choices else question.text
