"""The words of a report behind each answer."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from screening.classify.episodes import ROUNDING, Episodes
from screening.classify.leaves import told_so
from screening.classify.onset import days_in_words
from screening.definitions.logic import Fact, Leaf, Telling
from screening.definitions.vocabulary import Term
from screening.extract.evidence import Evidence
from screening.extract.fields import CODED, FIELDS
from screening.reports.ages import cut_age

CONTEXT = 35  # characters on each side of a finding
_SENTENCE_END = re.compile(r"[.;!?](?!\d)|\n")
_COLUMNS = ["report", "field", "start", "end", "text", "cue", "day", "earliest", "latest", "counted"]


class Quotes:
    """For each episode and term: its first counted finding, or else its first denial."""

    def __init__(self, episodes: Episodes, evidence: Evidence) -> None:
        self._evidence, self._report, definition = evidence, episodes.report.tolist(), episodes.definition
        findings = list(evidence.findings[_COLUMNS].take(episodes.found["row"]).itertuples(index=False))
        owners = zip(
            episodes.episode.tolist(), (definition.terms[n] for n in episodes.found["term"].tolist()), strict=True
        )
        self._of_term: dict[tuple[int, Term], list[Any]] = defaultdict(list)
        self._of_telling: dict[tuple[int, Telling], dict[Term, Any]] = defaultdict(dict)
        keys = list(owners)
        for key, finding in zip(keys, findings, strict=True):
            self._of_term[key].append(finding)
        for telling in definition.tellings:
            for row in np.flatnonzero(told_so(telling, episodes)).tolist():
                self._of_telling[keys[row][0], telling].setdefault(keys[row][1], findings[row])

    def of(self, episode: int, leaves: Iterable[Leaf], in_context: bool = False) -> str:
        quotes = []
        for leaf in leaves:
            findings = self._findings(episode, leaf)
            quotes += [self._quote(finding, in_context) for finding in findings] or [self._fact(episode, leaf)]
        return "; ".join(dict.fromkeys(quotes))

    def denials(self, episode: int, terms: Iterable[Term]) -> str:
        """In context."""
        denied = (finding for term in terms for finding in self._of_term[episode, term] if not finding.counted)
        return "; ".join(dict.fromkeys(self._quote(finding, in_context=True) for finding in denied))

    def are_within(self, episode: int, leaves: Iterable[Leaf], days: float) -> bool:
        """Whether the quoted findings are one, or the text times them all this closely."""
        findings = [finding for leaf in leaves for finding in self._findings(episode, leaf)]
        if len({(finding.field, finding.start, finding.text) for finding in findings}) < 2:
            return True
        bounds = [bound for finding in findings for bound in (finding.earliest, finding.latest)]
        return bool(np.ptp(bounds) <= days + ROUNDING)

    def gap(self, episode: int, signs: Iterable[Term]) -> str:
        """The two findings that are surely furthest apart. Their days alone may not show it: "day 7" and "day 7"."""
        findings = (finding for sign in signs for finding in self._of_term[episode, sign] if finding.counted)
        timed = [finding for finding in findings if not np.isnan([finding.earliest, finding.latest]).any()]
        if not timed:
            return ""
        first, last = min(timed, key=lambda each: each.latest), max(timed, key=lambda each: each.earliest)
        days = last.earliest - first.latest + ROUNDING
        if days < 1 / 24:
            return ""
        apart = f"{days // 1:.0f} days" if days >= 2 else f"{days * 24 // 1:.0f} h"
        return f". As aefi reads the times, “{last.text}” came at least {apart} after “{first.text}”"

    def _fact(self, episode: int, leaf: Leaf) -> str:
        """What the report says, which may be the opposite of what the rule asks."""
        report = self._report[episode]
        if isinstance(leaf, Fact) and leaf.kind in ("age under", "age from"):
            return f"age {cut_age(self._evidence.ages(np.array([report]))[0]):g}"
        if isinstance(leaf, Fact) and leaf.kind == "sex":
            return f"sex {self._evidence.reports[report].sex}"
        return leaf.label

    def _findings(self, episode: int, leaf: Leaf) -> list[Any]:
        if isinstance(leaf, Telling):
            meeting = list(self._of_telling[episode, leaf].values())
            return meeting or [finding for term in leaf.members for finding in self._findings(episode, term)]
        own = self._of_term[episode, leaf] if isinstance(leaf, Term) else []
        return [finding for finding in own if finding.counted][:1] or own[:1]

    def _quote(self, finding: Any, in_context: bool) -> str:
        if finding.field == CODED:
            return f"“{finding.text}” (coded)"
        words = self._in_context(finding) if in_context else finding.text
        notes = [
            finding.cue if finding.cue not in words else "",
            "" if np.isnan(finding.day) else days_in_words(finding.day),
        ]
        note = ", ".join(filter(None, notes))
        return f"“{words}” ({note})" if note else f"“{words}”"

    def _in_context(self, finding: Any) -> str:
        """With whole words of its own sentence on each side."""
        text = getattr(self._evidence.reports[finding.report], FIELDS[finding.field])
        if not text.startswith(finding.text, finding.start):  # a reviewer added it
            return finding.text
        before = _SENTENCE_END.split(text[max(finding.start - CONTEXT, 0) : finding.start])[-1]
        after = _SENTENCE_END.split(text[finding.end : finding.end + CONTEXT])[0]
        if len(before) == CONTEXT:
            before = "…" + before.partition(" ")[2]
        if len(after) == CONTEXT:
            after = after.rpartition(" ")[0] + "…"
        return " ".join(f"{before}[{finding.text}]{after}".split())
