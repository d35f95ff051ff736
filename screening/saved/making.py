"""What goes into a saved screen. It depends on the inputs alone, and not on what a run shows of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa

from screening.definitions.choice import load_all
from screening.definitions.definition import Definition
from screening.definitions.fingerprint import fingerprint
from screening.definitions.loading import built_in_names, parse
from screening.errors import plural, some
from screening.parallel.threads import threaded
from screening.read.inputs import InputFile
from screening.reports.columnar import Reports
from screening.results.screened import ScreenedBatch
from screening.saved.draft import Draft
from screening.saved.findings import result_tables
from screening.saved.inputs import described_account, described_input, input_tables
from screening.saved.intake import Intake
from screening.saved.manifest import Manifest
from screening.saved.reports import case_tables
from screening.saved.screen import SavedScreen
from screening.version import __version__


def definitions_to_save(asked: Sequence[Definition], earlier: Sequence[SavedScreen]) -> list[Definition]:
    """All built-in ones, and each of the user's own that it has been saved with, in its latest version."""
    by_name = {each.name: each for each in asked if each.text}
    for own in (each for saved in earlier for each in saved.manifest.definitions if each.file):
        if own.name not in by_name:
            by_name[own.name] = parse(Path(own.file), own.text, own.sha256)
    names = built_in_names()
    if missing := [name for name in names if name not in by_name]:
        by_name |= {each.name: each for each in load_all(missing)}
    return [by_name[name] for name in [*names, *sorted(by_name.keys() - set(names))]]


def report_tables(cases: Reports, files: Sequence[InputFile]) -> dict[str, pa.Table]:
    """Those that wait for no finding."""
    return case_tables(cases) | input_tables(files, cases)


def add_reports(draft: Draft, intake: Intake) -> None:
    for name, table in report_tables(intake.cases.reports, intake.files).items():
        draft.add(name, table)


def results_of(run: ScreenedBatch, name: str) -> SavedScreen:
    """What was found in the cases, without their inputs. It is enough to compare, or to take findings from."""
    tables, definitions = result_tables(run)
    manifest = Manifest(
        aefi=__version__,
        saved_at=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        fingerprint=fingerprint(),
        inputs=[],
        meddra_names={},
        account=replace(described_account(run.batch.account), cases=len(run.ids)),
        terms=[term.key for term in run.found.terms],
        definitions=definitions,
        files={},
    )
    return SavedScreen(name, manifest, tables, run.batch.reports)


def add_results(draft: Draft, results: SavedScreen, threads: int) -> None:
    list(threaded(lambda name: draft.add(name, results.table(name)), results.tables, threads))


def whole_manifest(of_results: Manifest, intake: Intake) -> Manifest:
    return replace(
        of_results,
        inputs=list(map(described_input, intake.files)),
        meddra_names={term: list(names) for term, names in sorted(intake.naming.used.items())},
        account=described_account(intake.context.account),
    )


def notices_of_saving(name: str, manifest: Manifest, before: Manifest | None, intake: Intake) -> Iterator[str]:
    """`before` is of the saved screen that this one has replaced."""
    yield f"Saved {name}, with {plural(manifest.account.cases, 'report')}. It holds their full text."
    if before is None:
        return
    if before not in (each.manifest for each in intake.saved):
        kept = {each.sha256 for each in manifest.inputs} - {""}
        if gone := [each.name for each in before.inputs if each.sha256 not in kept]:
            yield f"{name} no longer holds {some(gone)}. To add to a saved screen, give it as an input too."
    was_own = {each.name: bool(each.file) for each in before.definitions}
    for each in manifest.definitions:
        if was_own.get(each.name, bool(each.file)) != bool(each.file):
            now, then = ("your own", "the built-in") if each.file else ("the built-in", "your own")
            yield f"{name} now has the levels of {now} {each.name}, in place of {then} one."
