"""Corrections on a selection, and their way into the ranking. All texts are made up."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import screening
from screening import pipeline
from screening.decisions.entries import Entry, entry_on, text_hash
from screening.decisions.store import Store
from screening.errors import InputError
from screening.reports.columnar import Reports
from screening.reports.report import Reaction, Report
from screening.reports.spool import Spool
from screening.results import corrections
from screening.results.tables.views import case_views

pytestmark = pytest.mark.usefixtures("folder")
TIGHT = "🙂 Her sleeve was tight. Hives came. Her voice box went tight."
TEXTS = [TIGHT, "Hives and wheezing.", "Sore arm.", "Cough and a rash."]


def table(texts, **columns):
    return pd.DataFrame({"id": [f"R{number}" for number in range(len(texts))], "narrative": texts, **columns})


class Reviewer:
    def __init__(self, texts=TEXTS, name="Ana", definition="anaphylaxis", **columns):
        self.table, self.name, self.made = table(texts, **columns), name, []
        self.run = screening.screen(self.table, [definition])._screened
        self.rating, self.store = self.run.ratings[0], Store(Path("s.db"), writable=True)

    def save(self, place, action, **details):
        entry = entry_on(self.run.batch.reports[place], self.rating.definition, self.name, action, **details)
        self.made.append(self.store.add(entry))
        return self.made[-1]

    def add(self, place, term, *at, status="present"):
        report = self.run.batch.reports[place]
        return self.save(place, "correct", **corrections.missed_term(report, self.rating.definition, term, status, *at))

    def restate(self, place, words, status):
        row = next(row for row in self.rows(place) if row["words"] == words)
        at = (row["field"], row["start"], words)
        details = corrections.new_status(self.run, self.rating, place, self.own(place), status, *at)
        return self.save(place, "correct", **details)

    def own(self, place):
        return [entry for entry in self.made if entry.report_id == f"R{place}"]

    def rows(self, place):
        return corrections.correctable(self.run, self.rating, place, self.own(place))

    def view(self, place):
        alone = corrections.judged_alone(self.run, self.rating, place, self.own(place))
        return case_views(alone, alone.ratings[0], np.array([0]))[0]

    def counts(self, place):
        return {each["term"]: each["count"] for each in self.view(place)["products"]}


def ranked(texts=TEXTS, **settings):
    return screening.screen(table(texts), ["anaphylaxis"], store="s.db", **settings)


def starts(result, place, words):
    run = result._screened
    found = run.findings_of(run.ratings[0], np.array([place]))
    return set(found.start[found.text == words])


def test_a_term_is_added_on_the_selected_words_and_found_there_after_white_space_changes():
    ana = Reviewer()
    entry = ana.add(0, "throat_closure", "narrative", TIGHT.rindex(" tight"), " tight")
    assert (entry.start, entry.words) == (TIGHT.rindex("tight"), "tight")
    assert starts(ranked(), 0, "tight") == {entry.start}
    shifted = " " * (TIGHT.rindex("tight") - TIGHT.index("tight"))  # the first now stands where the second stood
    spaced = TIGHT.replace("sleeve", f"sleeve{shifted}").replace("box ", "box\n\t")
    assert starts(ranked([spaced, *TEXTS[1:]]), 0, "tight") == {spaced.rindex("tight")}


def test_a_status_stays_on_a_finding_whose_words_are_broken_over_lines():
    Reviewer(["Hives and shortness of breath."]).restate(0, "shortness of breath", "negated")
    assert list(ranked(["Hives  and shortness\n of breath."]).ranking.corrected_level) == [""]


@pytest.mark.parametrize(
    "at", [("narrative", 1, "tight"), ("narrative", -6, "tight"), ("coded", 0, "X"), ("id", 0, "R")]
)
def test_a_selection_that_the_report_does_not_have_is_refused(at):
    with pytest.raises(InputError, match="does not have the words"):
        Reviewer().add(0, "stridor", *at)


@pytest.mark.parametrize("words", ["swelling", "lip swelling", "had lip", "swelling today"])
def test_words_that_overlap_a_finding_of_the_term_count_once(words):
    text = "She had lip swelling today."
    ana = Reviewer([text])
    before = ana.counts(0)
    ana.add(0, "upper_airway_swelling", "narrative", text.index(words), words)
    assert ana.counts(0) == before == {"angioedema": 1, "upper_airway_swelling": 1}
    ana.add(0, "tongue_swelling", "narrative", text.index(words), words)
    assert ana.counts(0) == before


def test_adding_a_term_on_its_denied_words_makes_them_count():
    ana = Reviewer(["Hives, no lip swelling."])
    ana.add(0, "upper_airway_swelling", "narrative", 14, "swelling")
    assert (ana.view(0)["level"], ana.counts(0)["angioedema"]) == ("1", 1)


def test_a_coded_term_can_be_selected_and_counts_once():
    ana = Reviewer(["Hives.", "Hives. No stridor.", "Hives and stridor."], coded_terms="Noisy neck")
    for place in range(3):
        ana.add(place, "stridor", "coded", 0, "Noisy neck")
        assert (ana.view(place)["level"], ana.counts(place)["stridor"]) == ("1", 1)


def test_another_status_does_not_turn_what_the_words_deny_into_a_finding():
    ana = Reviewer(["Chest pain. The echo was normal."], definition="myocarditis")
    before = ana.counts(0)
    ana.restate(0, ana.rows(0)[-1]["words"], "possible")
    assert ana.counts(0) == before


def test_findings_in_the_same_words_are_told_apart_by_their_context():
    text = "The pharmacist thought at first that it was Bell's Palsy. Her sister has never had Bell's Palsy."
    rows = Reviewer([text], definition="facial_palsy").rows(0)
    assert [(text[row["start"] : row["end"]], row["field"]) for row in rows] == [("Bell's Palsy", "narrative")] * 2
    assert [row["before"] for row in rows] == [
        "…thought at first that it was ",
        "…Bell's Palsy. Her sister has never had ",
    ]


def test_an_echoed_reaction_still_counts_once_after_a_correction():
    ana = Reviewer()
    report = Report("R0", "She had hives and felt odd.\n\nHives", reactions=(Reaction("Hives", None, None),))
    batch = replace(ana.run.batch, reports=Reports.of([report], Spool()))
    ana.run = pipeline.screen_batch(batch, [ana.rating.definition], ana.run.settings)
    ana.rating = ana.run.ratings[0]
    ana.add(0, "nausea", "narrative", 23, "odd")
    assert ana.counts(0) == {"generalized_urticaria": 1, "nausea": 1}


def test_corrections_as_the_first_format_stored_them_are_used():
    ana = Reviewer()
    old = [
        (1, {"field": "narrative", "start": 10, "words": "wheezing", "status": "negated"}),
        (
            0,
            {"term": "wheezing", "field": "laboratory", "words": "wheeze or bronchospasm (added)", "status": "present"},
        ),
    ]
    for place, details in old:
        report = ana.run.batch.reports[place]
        ana.store.add(Entry("Ana", "correct", report.id, text_hash(report), "anaphylaxis", **details))
    assert list(ranked().ranking.set_index("report_id").corrected_level[["R0", "R1"]]) == ["1", ""]


@pytest.mark.parametrize("weights", ["reference", "batch"])
def test_the_ranking_follows_corrections_and_keeps_the_uncorrected_figures(weights):
    ana = Reviewer()
    ana.restate(1, "wheezing", "misread")
    ana.add(0, "stridor")
    ana.add(0, "wheezing")
    plain, result = screening.screen(table(TEXTS), ["anaphylaxis"], weights=weights), ranked(weights=weights)
    before, after = (each.ranking.set_index("report_id") for each in (plain, result))
    assert list(after.columns[-3:]) == ["corrected_score", "corrected_level", "corrected"]
    assert after[["score", "level"]].sort_index().equals(before[["score", "level"]].sort_index())
    assert after.corrected_score.is_monotonic_decreasing and after["rank"]["R1"] > before["rank"]["R1"]
    assert after[["corrected_level", "corrected"]].sort_index().to_numpy().tolist() == [
        ["1", "yes"],
        ["", "yes"],
        ["", ""],
        ["", ""],
    ]
    sums = result.breakdown.groupby("report_id")[["product", "corrected_product"]].sum()
    assert sums.to_numpy() == pytest.approx(after.loc[sums.index, ["score", "corrected_score"]].to_numpy())
    counts = result.breakdown.set_index(["report_id", "term"])[["count", "corrected_count"]]
    assert (list(counts.loc["R1", "wheezing"]), list(counts.loc["R0", "stridor"])) == ([1, 0], [0, 1])
    assert list(result.breakdown.columns[:-3]) == list(plain.breakdown.columns)
    own = result.criteria[result.criteria.report_id == "R0"]
    assert (set(own.level), own.detail.str.contains("(added)", regex=False).any()) == ({"1"}, True)


def test_top_and_min_score_cut_by_the_corrected_score():
    ana = Reviewer()
    ana.restate(1, "wheezing", "misread")
    ana.restate(1, "Hives", "history")
    ana.add(2, "anaphylaxis")
    assert "R1" not in set(ranked(min_score=0.01).ranking.report_id)
    assert list(ranked(top=1, rank="triage").ranking.report_id) == ["R2"]


def test_the_new_columns_are_filled_though_nothing_was_corrected():
    Reviewer()
    result = ranked()
    assert result.ranking.corrected_score.equals(result.ranking.score)
    assert result.ranking.corrected_level.equals(result.ranking.level)
    assert result.breakdown.corrected_product.equals(result.breakdown["product"])


def test_the_latest_correction_of_any_reviewer_wins_until_it_is_undone():
    ana, ben = Reviewer(), Reviewer(name="Ben")
    ana.restate(1, "wheezing", "negated")
    last = ben.restate(1, "wheezing", "possible")
    assert ranked().ranking.set_index("report_id").corrected_level["R1"] == "1"
    assert ana.view(1)["level"] == ""
    ben.save(1, "undo", undoes=last.id)
    assert ranked().ranking.set_index("report_id").corrected_level["R1"] == ""


def test_corrections_that_no_longer_fit_are_counted_in_notices():
    ana = Reviewer()
    ana.add(2, "stridor")
    ana.save(1, "correct", term="elbow", field="narrative", words="Hives", status="present")
    ana.save(1, "correct", field="narrative", start=6, words="and", status="negated")
    result = ranked([*TEXTS[:2], "Sore arm, better now."])
    assert set(result.ranking.corrected) == {""}
    assert [notice for notice in result.notices if "not used" in notice] == [
        "1 correction for anaphylaxis not used, since the text has changed: R2.",
        "2 corrections for anaphylaxis not used, since the finding or term is not in this run: R1.",
    ]


def test_a_saved_screen_holds_no_correction_and_takes_them_when_opened():
    Reviewer().add(0, "stridor")
    first = ranked(save="week.aefi").ranking
    assert screening.screen("week.aefi", ["anaphylaxis"]).ranking.equals(
        screening.screen(table(TEXTS), ["anaphylaxis"]).ranking
    )
    assert screening.screen("week.aefi", ["anaphylaxis"], store="s.db").ranking.equals(first)


def test_a_model_scores_the_corrected_findings(aefi):
    model, cases = (
        "own.model",
        table([f"{text} Seen in {town}." for town in ["Rome", "Oslo", "Lima", "Bern", "Cork"] for text in TEXTS[1:3]]),
    )
    cases.to_csv("in.csv", index=False)
    pd.DataFrame({"report_id": cases.id, "label": [1, 0] * 5}).to_csv("labels.csv", index=False)
    done = aefi("train", "in.csv", "-d", "anaphylaxis", "--labels", "labels.csv", "--features", "findings", "-o", model)
    assert Path(model).exists(), done.err
    ana = Reviewer()
    before = ranked(rank=model).ranking.set_index("report_id").model_score
    ana.add(0, "wheezing")
    after = ranked(rank=model).ranking.set_index("report_id").model_score
    assert (after - before)[lambda change: change != 0].index.tolist() == ["R0"]


def test_decisions_are_known_for_reports_past_the_cut():
    Reviewer().save(2, "decide", decision="unsure")
    run = ranked(top=1)._screened
    assert [each.decision for each in run.verdicts_of(run.ratings[0], np.array([2, 0]))] == ["unsure", ""]


def test_the_terminal_shows_decisions_and_corrected_levels(aefi):
    ana = Reviewer()
    ana.add(0, "stridor")
    ana.save(0, "decide", decision="case", final_level="2")
    ana.table.to_csv("in.csv", index=False)
    lines = aefi("screen", "in.csv", "-d", "anaphylaxis", "--store", "s.db").out.splitlines()
    corrected, new = (next(line for line in lines if f" {name} " in line) for name in ("R0", "R1"))
    assert corrected.split()[3] == "1"
    assert all(words in corrected for words in ("case, level 2", "decided", "was 0.")) and new.endswith("new")
    shown = aefi("explain", "in.csv", "--id", "R0", "--store", "s.db").out
    assert all(words in shown for words in ("proposed level 1", "stridor (added)", "Before reviewers' corrections"))
    assert "stridor (added)" not in aefi("explain", "in.csv", "--id", "R0").out


@pytest.mark.parametrize(
    ("text", "words"),
    [("", ""), ("...", ".."), ("La paciente tuvo ronchas y no podía respirar bien.", "respirar"), ("Odd ☹", "☹")],
)
def test_a_term_can_be_added_where_aefi_could_read_nothing(text, words):
    Reviewer([text]).add(0, "anaphylaxis", "narrative", text.index(words), words)
    assert list(ranked([text]).ranking.corrected_level) == ["4"]


def test_a_report_whose_findings_were_all_misread_is_written_in_every_output(aefi):
    ana = Reviewer(["Anaphylaxis."])
    ana.restate(0, "Anaphylaxis", "misread")
    ana.table.to_csv("in.csv", index=False)
    for name in ("out.csv", "out.xlsx", "out.html"):
        aefi("screen", "in.csv", "-d", "anaphylaxis", "--store", "s.db", "-o", name)
        assert Path(name).exists()
    (row,) = pd.read_csv("out.csv", keep_default_na=False).itertuples()
    assert (row.level, row.corrected_level, row.corrected_score, row.corrected) == (4, "", 0, "yes")


def test_a_correction_of_the_text_is_passed_over_when_only_codes_are_evidence():
    Reviewer().add(0, "stridor")
    result = ranked(evidence="coded")
    assert (result.ranking.corrected_score.max(), any("not used" in each for each in result.notices)) == (0, True)


def test_a_term_of_a_users_own_definition_can_be_added():
    ana = Reviewer(definition=Path(__file__).parent.parent / "stored/definition.yaml")
    ana.add(2, "ear_pain", "narrative", 0, "Sore")
    ana.add(2, "very_high_crp")
    assert (ana.counts(2), ana.view(2)["level"]) == ({"ear_pain": 1, "very_high_crp": 1}, "3")


def test_a_finding_that_was_struck_out_gives_no_detail_of_a_line_list():
    ana = Reviewer(["Hives all over and wheezing. Given epinephrine."])
    for words in ("wheezing", "epinephrine"):
        ana.restate(0, words, "negated")
    case = screening.series(ana.table, "anaphylaxis", cases="all", store="s.db").line_list.iloc[0]
    assert (case.organ_systems, case.epinephrine) == ("skin or mucosa", "no")
