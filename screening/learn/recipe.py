"""The choices behind a learned ranker. The defaults are the best recipe in docs/accuracy.md's comparison."""

from dataclasses import dataclass

from screening.errors import InputError, did_you_mean

MODELS = ("svm", "naive-bayes", "boost", "poly-svm")
WEIGHTINGS = ("log-redundancy", "tf-idf", "presence", "counts")
FEATURES = ("words", "pairs", "coded", "findings")
MOST_REPORTS = {"poly-svm": 10_000}  # its time grows with the square of the reports, or worse


@dataclass(frozen=True)
class Recipe:
    model: str = "svm"
    features: tuple[str, ...] = ("words", "findings")
    weighting: str = "log-redundancy"
    seed: int = 0

    def __post_init__(self) -> None:
        chosen = [("model", self.model, MODELS), ("weighting", self.weighting, WEIGHTINGS)]
        for kind, name, choices in [*chosen, *(("feature", name, FEATURES) for name in self.features or [""])]:
            if name not in choices:
                raise InputError(
                    f"The {kind} must be one of {', '.join(choices)}, not '{name}'.{did_you_mean(name, choices)}"
                )

    def check_size(self, reports: int) -> None:
        if reports > (most := MOST_REPORTS.get(self.model, reports)):
            raise InputError(f"{self.model} can train on at most {most:,} reports, not {reports:,}. Use svm.")


def feature_kinds(text: str) -> tuple[str, ...]:
    """Names joined by + or commas."""
    return tuple(dict.fromkeys(map(str.strip, text.replace(",", "+").split("+"))))
