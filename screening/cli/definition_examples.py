"""Screen the examples that a definition carries."""

import pandas as pd

from screening.api import screen
from screening.definitions.definition import Definition
from screening.definitions.examples import NO_LEVEL
from screening.errors import InputError


def check_examples(definition: Definition) -> None:
    """Raises InputError, with a line for each example that does not give what it expects."""
    examples = definition.examples
    rows = [(str(number), each.text, each.age, each.sex) for number, each in enumerate(examples)]
    result = screen(pd.DataFrame(rows, columns=["report_id", "narrative", "age", "sex"]), definition.path, jobs=1)
    levels = result.ranking.set_index("report_id").level.fillna("")
    failed = []
    for number, example in enumerate(examples):
        level, findings = levels[str(number)], result.findings[result.findings.report_id == str(number)]
        if faults := example.faults(level or NO_LEVEL, set(findings.term[findings.counted])):
            found = ", ".join(f"{row.term} ('{row.text}', {row.status})" for row in findings.itertuples()) or "nothing"
            failed.append(f"{definition.path}, line {example.line}: {'; '.join(faults)}. Found {found}.")
    if failed:
        raise InputError("\n".join([f"{len(failed)} of {len(examples)} examples failed.", *failed]))
