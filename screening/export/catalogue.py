"""Definitions in the terminal."""

from collections.abc import Sequence

import pandas as pd

from screening.definitions.definition import Definition
from screening.definitions.rule_words import rules_in_words
from screening.export.terminal import console, draw, safe, show


def show_definitions(definitions: Sequence[Definition]) -> None:
    rows = [(each.name, each.title, len(each.scored), each.window_in_words, each.checked) for each in definitions]
    out = console()
    show(out, draw(pd.DataFrame(rows, columns=["name", "title", "terms", "risk window", "level logic"]), ["title"]))
    out.print("\nLevels are proposed. `aefi definitions NAME` says what the logic was checked against.", style="dim")


def show_definition(definition: Definition, query: pd.DataFrame | None) -> None:
    """`query` is the query vector under the reference weights, if the definition has them. Examples have passed."""
    out = console()
    out.print(safe(definition.title, "bold"))
    about = {
        "Version": definition.version,
        "Citation": definition.citation,
        "File": definition.path,
        "Risk window": definition.window_in_words,
        "Level logic": f"{definition.checked}. {definition.source}",
        "Notes": definition.notes,
        "Examples": f"{len(definition.examples)} passed" if definition.examples else "",
        "Supporting terms": ", ".join(term.id for term in definition.terms[len(definition.scored) :]),
        "Details of the line list": ", ".join(detail.name for detail in definition.details),
    }
    for name, value in about.items():
        if value:
            out.print(safe(f"{name}: {value}"))
    out.print()
    if query is None:
        query = pd.DataFrame([(term.id, term.label) for term in definition.scored], columns=["term", "label"])
    else:
        out.print(f"Reference weights, from N = {query.total_reports.iloc[0]:,} reports")
        query = query[["term", "report_frequency", "query_weight", "label"]]
    show(out, draw(query, wrapped=["label"]))
    if logic := list(rules_in_words(definition)):
        out.print()
        show(out, draw(pd.DataFrame(logic, columns=["criterion", "rule"]), wrapped=["criterion", "rule"]))
