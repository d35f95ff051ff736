"""A user's term may be a word that the grammar passes over. All texts are made up."""

from screening.definitions.language import load_language
from screening.definitions.loading import load
from screening.extract.extractor import Extractor
from screening.reports.report import Report


def test_such_a_word_at_the_end_stays_in_its_own_sentence_field_and_report(write):
    extractor = Extractor(load(write("own.txt", "results\n")).terms, load_language())
    reports = [Report("1", "She had results. Fine."), Report("2", "results", laboratory="Blood results")]
    findings, _ = extractor.extract(reports)
    assert findings[["report", "field", "sentence", "text"]].to_numpy().tolist() == [
        [0, 0, 0, "results"],
        [1, 0, 0, "results"],
        [1, 1, 0, "results"],
    ]
