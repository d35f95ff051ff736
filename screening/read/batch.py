"""Make one batch of cases from all the inputs of a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from screening.definitions.language import Language
from screening.errors import InputError, plural, some
from screening.read.account import Account
from screening.read.checks import unknown_coding
from screening.read.codes import Naming, resolve_codes, unnamed_in_text
from screening.read.context import ReadContext, Rows, SideRows
from screening.read.formats import narrative
from screening.read.inputs import InputFile, Origin
from screening.read.joining import join
from screening.read.mapping import built_in_layouts
from screening.read.merging import cases_of
from screening.reports.arrays import give_back_memory
from screening.reports.columnar import Reports
from screening.reports.completion import completed


@dataclass(frozen=True)
class Batch:
    reports: Reports
    sources: list[Origin]  # of its files
    account: Account
    language: Language


def batch_of(inputs: Sequence[InputFile], naming: Naming, context: ReadContext) -> Batch:
    account = context.account
    for each in inputs:
        account.notices += each.notices
        account.set_aside += each.set_aside
        account.columns += each.columns
    sides = [side for each in inputs for side in each.sides]
    give_back_memory()
    files = join([rows for each in inputs for rows in each.rows], sides, context)
    give_back_memory()
    reports = resolve_codes(completed(cases_of(files, context)), naming, account)
    if not reports:
        raise InputError(_why_nothing(inputs, account, sides))
    account.notices += unknown_coding(files, naming)
    if any(rows.registry == "E2B" for rows in files):
        account.notices += unnamed_in_text(reports)
    _describe(files, account)
    account.close(len(reports))
    return Batch(reports, [each.origin for each in inputs if each.origin.sha256], account, context.language)


def _why_nothing(inputs: Sequence[InputFile], account: Account, sides: Sequence[SideRows]) -> str:
    for file, line, _, cause in account.set_aside[:1]:
        return f"{file}, line {line}: {cause} No report is left to screen."
    registries = [side.registry for side in sides if len(side.ids)]
    main = (
        each.main_name for registry in registries for each in built_in_layouts() if registry.startswith(each.registry)
    )
    hint = f" Give the {next(main, 'main')} file too." if registries else ""
    return f"{some(each.origin.name for each in inputs) or 'The input'}: there are no reports.{hint}"


def _describe(files: Sequence[Rows], account: Account) -> None:
    for rows in files:
        if not rows.reports:
            account.notices.append(f"{rows.name} holds no reports.")
        if rows.format != narrative.FORMAT:
            account.contents.append(
                (rows.name, f"{rows.format}, {plural(len(rows.reports), 'row')}. {rows.note}".strip())
            )
    if narratives := sum(rows.format == narrative.FORMAT for rows in files):
        account.notices.append(
            f"Read {plural(narratives, '.txt file')} as one narrative each, with the file's name as id."
        )
