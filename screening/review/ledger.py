"""The store as one reviewer of one batch sees it. The store is the only memory: all here follows from its history."""

from collections import defaultdict

from screening.decisions.entries import Entry, is_about, is_text_of, name_key
from screening.decisions.store import Store
from screening.decisions.verdicts import in_force, with_leading_zeros
from screening.errors import InputError, did_you_mean
from screening.reports.columnar import Reports
from screening.reports.report import TEXT_FIELDS


class Ledger:
    """Not for several threads at once."""

    def __init__(self, store: Store, reviewer: str, reports: Reports) -> None:
        self.store, self.reviewer = store, reviewer
        self.reports = reports.only([*TEXT_FIELDS, "coded"])
        self.history: list[Entry] = []
        self.own: list[Entry] = []  # this reviewer's entries in force, under any definition
        self._about: dict[int | None, list[int]] = {}
        self._places = defaultdict(list)
        for place, report_id in enumerate(self.reports.values("id")):
            self._places[report_id].append(place)

    def catch_up(self) -> None:
        """Take in what this process or another has added."""
        last = self.history[-1].id if self.history else None
        for entry in with_leading_zeros(self.store.history(after=last or 0), self.reports):
            self.history.append(entry)
            if name_key(entry.reviewer) == name_key(self.reviewer):
                self.reviewer = entry.reviewer  # as the store spells it
        self.own = [entry for entry in in_force(self.history) if entry.reviewer == self.reviewer]

    def add(self, entry: Entry, seen: int | None = None) -> Entry:
        """With `seen`, an answer is refused if it would replace any entry but that one. 0 stands for none."""
        stored = self.store.add(entry) if seen is None else self.store.add_answer(entry, seen or None)
        self.catch_up()
        return stored

    def places_of(self, entry: Entry) -> list[int]:
        """The reports of the batch that have this entry's id and text."""
        if entry.id not in self._about:
            places = self._places.get(entry.report_id, ())
            self._about[entry.id] = [place for place in places if is_about(entry, self.reports[place])]
        return self._about[entry.id]

    def find(self, report_id: str, text_hash: str = "") -> int:
        """Pages name a report by id and text, never by place: one may outlive a restart on other files."""
        for place in self._places.get(report_id, ()):
            if not text_hash or is_text_of(self.reports[place], text_hash):
                return place
        if report_id in self._places:
            raise InputError(f"The text of report {report_id} is not the one on this page. Reload the page.")
        raise InputError(f"No report has the id '{report_id}'.{did_you_mean(report_id, self._places)}")

    def to_undo(self, request: str) -> Entry:
        """The last thing that this reviewer did. A request that is sent again means what it meant the first time."""
        for entry in self.history:
            if request and entry.request == request and entry.undoes:
                return next(undone for undone in self.history if undone.id == entry.undoes)
        if not self.own:
            raise InputError("There is nothing to undo.")
        return self.own[-1]
