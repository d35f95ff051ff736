"""Help that groups the commands by job, and their options by purpose."""

from collections import defaultdict
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

from screening.cli.options import COLUMNS, COUNTING, FILTERING, ORDER, RANKING, SCORING

OWN, CHOOSING, ORDERING = "Options", "Which reports count as cases", "Ranking and scoring"
# A flag is under the first purpose that names it, and else among the command's own.
PURPOSES = {
    "What to write": [
        *("output", "breakdown", "criteria", "effects", "set_aside", "columns_used", "save", "full_text", "history"),
        *("rates", "course", "min_cell"),
    ],
    CHOOSING: [],
    ORDERING: [*ORDER, *RANKING, *SCORING, "evidence"],
    "Filters": [*FILTERING],
    "Reading your files": [*COLUMNS],
    "Speed": ["jobs", "scheduler"],
}
WHEN_COUNTING = PURPOSES | {CHOOSING: [*COUNTING, "risk_window", "evidence"], ORDERING: []}


class ByPurpose(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        purposes = WHEN_COUNTING if any(each.name == "cases" for each in self.params) else PURPOSES
        sections = defaultdict(list)
        for each in self.get_params(ctx):
            purpose = next((title for title, names in purposes.items() if each.name in names), OWN)
            if line := each.get_help_record(ctx):
                sections["Arguments" if isinstance(each, TyperArgument) else purpose].append(line)
        _write(formatter, {title: sections[title] for title in ("Arguments", OWN, *purposes)})


class ByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        sections = defaultdict(list)
        for name, command in self.commands.items():
            sections[getattr(command, "rich_help_panel", "")].append((name, command.get_short_help_str(limit=200)))
        _write(formatter, sections)


def _write(formatter: Any, sections: dict[str, list[tuple[str, str]]]) -> None:
    for title, lines in sections.items():
        if lines:
            with formatter.section(title):
                formatter.write_dl(lines)
