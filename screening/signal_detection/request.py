"""What is asked of a search for signals, beyond the choice of its cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from screening.errors import InputError, did_you_mean
from screening.setting_types import items_of
from screening.settings import Settings
from screening.signal_detection.rule import Threshold, parse_rule

EVENTS = ("definitions", "coded")
EXPOSURES = ("type", "name", "manufacturer", "lot")
STRATA = ("age", "sex", "year")
PERIODS = ("week", "month", "quarter")
PICKING = ("vaccine", "vaccine_name", "manufacturer", "lot")  # filters elsewhere; here they would empty the comparator


@dataclass(frozen=True)
class SignalRequest:
    events: str
    by: str
    strata: tuple[str, ...]
    over: str | None
    compare_with: tuple[str, ...]
    rule: tuple[Threshold, ...]  # none for the usual one
    scans_onsets: bool
    picks: Settings  # its filters on doses pick the rows to show

    @property
    def is_coded(self) -> bool:
        return self.events == "coded"

    @property
    def unit(self) -> str:
        """What one of the tested is called."""
        return self.by if self.by in ("lot", "manufacturer") else "vaccine"


def signal_request(
    settings: Settings, events: Any, by: Any, strata: Any, over: Any, compare_with: Any, rule: Any, clusters: bool
) -> tuple[SignalRequest, Settings]:
    """From values as the command line or a program gives them; and the settings with which to read the reports."""
    if not isinstance(clusters, bool):
        raise InputError(f"clusters must be True or False, not {clusters!r}.")
    named = [each.lower() for each in items_of(strata)]
    chosen = [] if named in ([], ["none"]) else [_one_of("--strata", each, STRATA) for each in named]
    request = SignalRequest(
        events=_one_of("--events", events, EVENTS),
        by=_one_of("--by", "manufacturer" if by == "maker" else by, EXPOSURES),
        strata=tuple(each for each in STRATA if each in chosen),
        over=None if over is None else _one_of("--over", over, PERIODS),
        compare_with=tuple(items_of(compare_with)),
        rule=() if rule is None else parse_rule(str(rule)),
        scans_onsets=clusters or str(events).lower() != "coded",
        picks=Settings(**settings.chosen(PICKING)),
    )
    _check(request, settings)
    return request, replace(settings, vaccine=None, vaccine_name=None, manufacturer=None, lot=None)


def _one_of(flag: str, given: Any, choices: Sequence[str]) -> str:
    if (choice := str(given).lower()) not in choices:
        raise InputError(f"{flag} takes {', '.join(choices)}, not '{given}'.{did_you_mean(choice, choices)}")
    return choice


def _check(request: SignalRequest, settings: Settings) -> None:
    if request.by == "lot" and request.compare_with:
        raise InputError("--by lot compares a lot with the other lots of its own vaccine, so leave out --compare-with.")
    if request.is_coded and (settings.store or settings.chosen(["cases"])):
        raise InputError("--cases and --store choose the cases of a definition. With --events coded, leave them out.")
    if request.is_coded and settings.in_window and not settings.risk_window:
        raise InputError("A coded term has no risk window. Give one with --risk-window FIRST LAST.")
    if settings.cases == "all":
        raise InputError("With --cases all every report is a case, so no vaccine can stand out. Choose other cases.")
