"""`screening.screen`."""

import os
from collections.abc import Iterable
from dataclasses import fields
from io import IOBase
from typing import Any

import pandas as pd

from screening.errors import InputError, did_you_mean
from screening.results.result import Result
from screening.saved.intake import Input
from screening.settings import Settings
from screening.work import PathName, definitions_for, started


class _UnknownSetting(InputError, TypeError):
    """Python gives a TypeError for an unknown keyword, and a program may be catching that."""


def screen(
    reports: Input | Iterable[Input],
    definitions: PathName | Iterable[PathName] | None = None,
    *,
    save: PathName | None = None,
    **settings: Any,
) -> Result:
    """Rank reports against case definitions.

    `reports` is a DataFrame, the path of a file or of a saved screen, a list of them, or a Series of narratives by id.
    `definitions` are built-in names or paths; by default, all built-in ones. `save` names a saved screen to write.
    `settings` are the flags of `aefi screen`, such as rank="triage" or min_score=0.2. Raises InputError when input
    cannot be used.
    """
    if isinstance(reports, pd.Series):
        reports = pd.DataFrame({"report_id": reports.index, "narrative": reports.array})
    known = [field.name for field in fields(Settings)]
    if unknown := [name for name in settings if name not in known]:
        raise _UnknownSetting(f"'{unknown[0]}' is no setting.{did_you_mean(unknown[0], [*known, 'definitions'])}")
    if not isinstance(save, str | os.PathLike | None):
        raise InputError(f"save must be a path, not {type(save).__name__}.")
    chosen = Settings(**settings)
    inputs = _listed("reports", reports, (pd.DataFrame, str, os.PathLike), "a DataFrame, a path")
    names = [] if definitions is None else _listed("definitions", definitions, (str, os.PathLike), "a name, a path")
    wanted = definitions_for(names, chosen)
    with started(inputs, wanted, chosen, save=save) as work, work.screened() as run:
        return Result(run)


def _listed(name: str, given: Any, kinds: tuple[type, ...], wanted: str) -> list[Any]:
    is_several = isinstance(given, Iterable) and not isinstance(given, (*kinds, bytes, dict, IOBase))
    items = list(given) if is_several else [given]
    for item in items:
        if not isinstance(item, kinds):
            raise InputError(f"{name} must be {wanted} or a list of them, not {type(item).__name__}.")
    return items
