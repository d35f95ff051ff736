"""Narrow a batch by its doses, age, sex, date received and seriousness."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import numpy as np
import pyarrow.compute as pc

from screening.errors import InputError, Notify, plural
from screening.ranges import first_beyond
from screening.read.batch import Batch
from screening.read.dose_filters import answered, dose_answers
from screening.reports.ages import ages_of_group
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser
from screening.settings import FILTERS, Settings
from screening.three_valued import NO, UNKNOWN, YES

_NEVER_IN_TEXT = {"lot", "date received"}


def filtered(batch: Batch, settings: Settings, with_text: Reports | None = None) -> Batch:
    """`with_text` is the same reports with the facts of their narratives. It only decides which of them pass."""
    if not settings.chosen(FILTERS):
        return batch
    reports, account, parser = batch.reports, batch.account.copy(), Parser(batch.language)
    overall, by_fact = _judged(with_text or reports, settings, parser, account.notices.append)
    if with_text:
        by_form, _ = _judged(reports, settings, parser, lambda notice: None)
        account.notices.append(_owed_to_text(by_form, overall))
    if (undecided := overall == UNKNOWN).any():
        facts = [fact for fact, answers in by_fact.items() if (answers[undecided] == UNKNOWN).any()]
        outcome = "kept" if settings.keep_unknown else "filtered out. --keep-unknown keeps them"
        if not settings.facts_from_text and not _NEVER_IN_TEXT.issuperset(facts):
            outcome += ". --facts-from-text looks in their narratives"
        account.notices.append(f"{plural(undecided.sum(), 'case')} with no {' or '.join(facts)}: {outcome}.")
    kept = reports[overall != NO if settings.keep_unknown else overall == YES]
    if not kept:
        said = account.notices[len(batch.account.notices) :]
        raise InputError(" ".join([f"No case passes the filters, of {len(reports):,}.", *said]))
    account.cases, account.filtered = len(kept), len(reports) - len(kept)
    return replace(batch, reports=kept, account=account)


def _judged(
    reports: Reports, settings: Settings, parser: Parser, notify: Notify
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """Each report's answer to all the filters together, and to those on each fact."""
    overall, by_fact = dose_answers(reports, settings, parser, notify)
    own = dict(_answers(reports, settings, parser))
    return np.min([overall, *own.values()], axis=0), by_fact | own


def _owed_to_text(by_form: np.ndarray, with_text: np.ndarray) -> str:
    gained, lost = ((with_text == YES) & (by_form != YES)).sum(), ((with_text == NO) & (by_form != NO)).sum()
    notice = f"{plural(gained, 'case')} passed the filters thanks to facts from the narrative."
    return f"{notice} Such facts ruled out {lost:,}." if lost else notice


def _answers(reports: Reports, settings: Settings, parser: Parser) -> Iterator[tuple[str, np.ndarray]]:
    if settings.min_age is not None or settings.max_age is not None:
        youngest, oldest = settings.min_age or 0, float("inf") if settings.max_age is None else settings.max_age
        limit = first_beyond(oldest)
        ages = np.asarray(reports.column("age"))
        groups = reports.column("age_group").dictionary_encode()
        by_group = np.array([group_within(each, youngest, limit) for each in groups.dictionary.to_pylist()])
        yield (
            "age",
            np.where(np.isnan(ages), by_group[groups.indices], answered((ages >= youngest) & (ages < limit), True)),
        )
    if settings.sex:
        if not (wanted := parser.or_else(Parser.sex, settings.sex)):
            raise InputError(f"--sex takes F or M, not '{settings.sex}'.")
        sexes = reports.column("sex")
        yield "sex", answered(pc.equal(sexes, wanted), pc.not_equal(sexes, ""))
    if settings.received_from or settings.received_to:
        first, last = _day(settings.received_from) or date.min, _day(settings.received_to) or date.max
        days = np.asarray(reports.column("received_date"))
        yield "date received", answered((days >= np.datetime64(first)) & (days <= np.datetime64(last)), ~np.isnat(days))
    if settings.serious:
        yield "seriousness", answered(reports.has_items("serious"), reports.column("is_serious").is_valid())


def group_within(group: str, youngest: float, limit: float) -> int:
    """An age group answers only where all its ages would give the same answer."""
    if (ages := ages_of_group(group)) is None:
        return UNKNOWN
    start, end = ages[0], ages[1] + 1
    if start >= youngest and end <= limit:
        return YES
    return NO if end <= youngest or start >= limit else UNKNOWN


def _day(text: str | date | None) -> date | None:
    try:
        return date.fromisoformat(str(text)[:10]) if text else None
    except ValueError:
        raise InputError(f"Write a date as year-month-day, such as 2021-03-14, not '{text}'.") from None
