"""Make one batch of cases from all the inputs of a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from screening.definitions.language import Language
from screening.errors import InputError, plural, some
from screening.read.account import Account
from screening.read.checks import unknown_coding
from screening.read.codes import Naming, Unnamed, with_names
from screening.read.context import ReadContext, Rows
from screening.read.formats import narrative
from screening.read.inputs import InputFile, Origin
from screening.read.joining import Strays, join, notices_of_strays
from screening.read.mapping import built_in_layouts
from screening.read.merging import Noticed, cases_of, notices_of_merging
from screening.read.piles import Pile
from screening.reports.arrays import give_back_memory
from screening.reports.columnar import Reports
from screening.reports.completion import with_derived_facts


@dataclass(frozen=True)
class Batch:
    reports: Reports
    sources: list[Origin]  # of its files
    account: Account
    language: Language


def batch_of(inputs: Sequence[InputFile], naming: Naming, context: ReadContext) -> Batch:
    maker = CaseMaker(inputs, naming, context)
    reports = maker.cases_of(inputs)
    maker.close()
    return Batch(reports, [each.origin for each in inputs if each.origin.sha256], context.account, context.language)


class CaseMaker:
    """Makes the cases of all the inputs at once, or a part at a time. Either way, it gives one account of them."""

    def __init__(self, inputs: Sequence[InputFile], naming: Naming, context: ReadContext) -> None:
        self._inputs, self._naming, self._context = inputs, naming, context
        self._tables = [pile for each in inputs for pile in each.rows]
        self._strays, self._noticed, self._cases = Strays(set), Noticed(list), 0
        self._unnamed = Unnamed(naming, any(pile.head.registry == "E2B" for pile in self._tables))
        self._coded = [set[str]() for _ in self._tables]
        for each in inputs:
            context.account.notices += each.notices
            context.account.set_aside += each.set_aside
            context.account.columns += each.columns

    def cases_of(self, part: Sequence[InputFile]) -> Reports:
        """A part has every table of the inputs, with all the rows of some of the cases."""
        files = [pile.whole() for each in part for pile in each.rows]
        give_back_memory()
        files = join(files, [pile.whole() for each in part for pile in each.sides], self._context.threads, self._strays)
        give_back_memory()
        for terms, rows in zip(self._coded, files, strict=True):
            terms.update(rows.reports.column("coded").flatten().unique().to_pylist() if rows.size else ())
        cases = with_names(with_derived_facts(cases_of(files, self._context, self._noticed)), self._naming)
        self._unnamed.count(cases)
        self._cases += len(cases)
        return cases

    def close(self) -> None:
        account = self._context.account
        if not self._cases:
            raise InputError(_why_nothing(self._inputs, account))
        account.unknown_terms = sorted(self._unnamed.terms)
        account.notices += [
            *notices_of_strays(self._strays),
            *notices_of_merging(self._noticed),
            *self._unnamed.notices_of_coded(),
            *unknown_coding([pile.head for pile in self._tables], self._coded, self._naming),
            *self._unnamed.notices_of_text(),
        ]
        _describe(self._tables, account)
        account.close(self._cases)


def _why_nothing(inputs: Sequence[InputFile], account: Account) -> str:
    for file, line, _, cause in account.set_aside[:1]:
        return f"{file}, line {line}: {cause} No report is left to screen."
    registries = [side.head.registry for each in inputs for side in each.sides if side.size]
    main = (
        each.main_name for registry in registries for each in built_in_layouts() if registry.startswith(each.registry)
    )
    hint = f" Give the {next(main, 'main')} file too." if registries else ""
    return f"{some(each.origin.name for each in inputs) or 'The input'}: there are no reports.{hint}"


def _describe(tables: Sequence[Pile[Rows]], account: Account) -> None:
    for pile in tables:
        rows = pile.head
        if not pile.size:
            account.notices.append(f"{rows.name} holds no reports.")
        if rows.format != narrative.FORMAT:
            account.contents.append((rows.name, f"{rows.format}, {plural(pile.size, 'row')}. {rows.note}".strip()))
    if narratives := sum(pile.head.format == narrative.FORMAT for pile in tables):
        account.notices.append(
            f"Read {plural(narratives, '.txt file')} as one narrative each, with the file's name as id."
        )
