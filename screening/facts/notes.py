"""What lets an analyst check a fact from the narrative."""

from dataclasses import dataclass, field


@dataclass
class Notes:
    quotes: dict[str, str] = field(default_factory=dict)
    conflicts: dict[str, str] = field(default_factory=dict)

    def quote(self, fact: str, words: str) -> None:
        """Several vaccines have a quote each."""
        self.quotes[fact] = f"{self.quotes[fact]}; {words}" if fact in self.quotes else words

    def conflict(self, fact: str, on_form: str, words: str) -> None:
        self.conflicts.setdefault(fact, f'form: {on_form}; text: "{words}"')
