"""The head of each definition's ranking, in the terminal."""

from screening.errors import plural
from screening.export.terminal import console, draw, safe, show
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.ranking import head_of, is_crowded


def show_ranking(run: ScreenedBatch) -> None:
    out, quiet = console(), []
    for rating in run.one_by_one():
        definition, top = rating.definition, head_of(run, rating)
        if is_crowded(run) and top.empty:
            quiet.append(definition.name)
            continue
        scored = f"{(rating.scores.cosine > 0).sum():,} of {plural(len(run.ids), 'report')} scored above 0"
        levels = f"{(rating.level > 0).sum():,} with a proposed level (logic: {definition.checked})"
        out.print(safe(definition.title, "bold"), safe(f"\n{scored}; {levels}"), sep="")
        if len(top):
            show(out, draw(top, wrapped=["reason", "decision", "corrected"]))
        out.print()
    if quiet:
        out.print(safe(f"No proposed level for: {', '.join(quiet)}. Use -d or -o to see their rankings.\n"))
    if run.settings.rank == "cosine":
        out.print("This is the cosine's order. --rank triage puts the likeliest cases first.")
    out.print(CAUTION, style="dim")
