import numpy as np
import pandas as pd
import pytest

import screening
from screening import InputError

TWO = [(12, "A", "Rash"), (88, "A", "Pain"), (10, "B", "Rash"), (490, "B", "Pain")]
ANAPHYLAXIS = {"narrative": "Hives all over and wheezing."}


@pytest.fixture(scope="module")
def pairs(world, coded):
    return coded(world)


def said(signals, words):
    return any(words in notice for notice in signals.notices)


def test_planted_excesses_are_found_and_little_else(pairs):
    flagged = set(pairs.index[pairs.signal == "yes"])
    assert flagged >= {("ROTA", "Colic"), ("LIVE", "Rash")}
    assert len(flagged) - 2 <= 0.025 * len(pairs)
    for pair, odds_ratio in ((("ROTA", "Colic"), 8), (("LIVE", "Rash"), 3)):
        assert pairs.adjusted_low[pair] < odds_ratio < pairs.adjusted_high[pair]
    assert list(pairs.signal[: len(flagged)]) == ["yes"] * len(flagged)


def test_a_bystander_is_explained_by_its_companion(pairs):
    polio = pairs.loc["POLIO", "Colic"]
    assert polio.ic025 > 0
    assert polio.adjusted_low < 1 < polio.adjusted_high
    assert (polio.signal, polio.adjusted_for) == ("no", "ROTA")
    assert "explained by ROTA" in polio.why


def test_strata_remove_what_goes_with_age(world, pairs, coded):
    assert coded(world, strata="none").signal["FLU", "Palsy"] == "yes"
    assert "not within the strata" in pairs.why["FLU", "Palsy"]


def test_every_figure_is_finite_even_where_all_reports_have_the_event(pairs):
    assert pairs.event_only["FLU", "Pain"] > 0 == pairs.neither["FLU", "Pain"]
    assert np.isfinite(pairs.select_dtypes("number")).all(axis=None)


def test_vaccine_picks_rows_and_changes_no_figure(world, pairs, coded):
    picked = coded(world, vaccine="polio")
    pd.testing.assert_frame_equal(picked, pairs.loc[["POLIO"]].loc[picked.index], rtol=1e-5)
    assert len(picked) == len(pairs.loc["POLIO"])


def test_the_order_of_the_reports_plays_no_part(world, pairs, coded):
    pd.testing.assert_frame_equal(coded(world.iloc[::-1]), pairs)


def test_the_unit_is_the_report(made_up, coded):
    twice = [(1, "A; A", "Rash; RASH"), (1, "A", "Rash")]
    frame = made_up(*twice, (3, "A; B", "Pain"), (1, "B", "Rash"), (4, "B", "Pain"), (9, "", "Rash"))
    pair = coded(frame).loc["A", "Rash"]
    assert pair[["observed", "vaccine_only", "event_only", "neither", "expected"]].tolist() == [2, 3, 1, 4, 1.5]


def test_compare_with_names_the_comparator(made_up, coded):
    frame = made_up(*TWO, (300, "C", "Rash"), (300, "C", "Pain"))
    assert coded(frame).signal["A", "Rash"] == "no"
    compared = coded(frame, compare_with="B")
    assert compared.loc[("A", "Rash"), ["event_only", "neither", "signal"]].tolist() == [10, 490, "yes"]
    assert "B" not in compared.index


def test_a_lot_is_compared_with_the_other_lots_of_its_own_vaccine(made_up, coded):
    lots = [(12, "A", "Rash", {"lot": "X-1"}), (3, "A", "Rash", {"lot": "x1"}), (85, "A", "Pain", {"lot": "X-1"})]
    lots += [(8, "A", "Rash", {"lot": "X2"}), (392, "A", "Pain", {"lot": "X2"}), (50, "A", "Rash", {"lot": ""})]
    lots += [(40, "B", "Rash", {"lot": lot}) for lot in ("X-1", "Y")] + [(40, "B", "Pain", {"lot": "X-1"})]
    lots += [(40, "B", "Pain", {"lot": "Y"})]
    pairs = coded(made_up(*lots), by="lot")
    assert list(pairs.index[pairs.signal == "yes"]) == [("A, lot X-1", "Rash")]
    assert pairs.iloc[0][["observed", "vaccine_only", "event_only", "neither"]].tolist() == [15, 85, 8, 392]


def test_the_rule_can_be_changed(made_up, coded):
    assert coded(made_up(*TWO)).signal["A", "Rash"] == "yes"
    pair = coded(made_up(*TWO), rule="prr>=2 and observed > 12").loc["A", "Rash"]
    assert pair.signal == "no"
    assert "observed 12 is not above 12" in pair.why


def test_each_period_has_the_figures_of_the_reports_received_by_then(made_up, coded):
    def on(day, *groups):
        return [(*group, {"received_date": day}) for group in groups]

    frame = made_up(
        *on("2024-01-31", (2, "A", "Rash"), (50, "A", "Pain"), (3, "B", "Rash"), (400, "B", "Pain")),
        *on("2024-03-01", (9, "A", "Rash")),
        *on("2024-04-15", (1, "B", "Rash")),
    )
    signals = screening.signals(frame, events="coded", over="month")
    course = signals.course.query("vaccine == 'A' and event == 'Rash'").set_index("period_end")
    assert course.observed.to_dict() == {"2024-01-31": 2, "2024-03-31": 11, "2024-04-30": 11}
    then = coded(frame, received_to="2024-03-31").loc["A", "Rash"]
    assert course.loc["2024-03-31"].drop(["vaccine", "event"]).to_dict() == pytest.approx(
        then[course.columns[2:]].to_dict()
    )
    assert signals.pairs.first_signal.tolist() == ["2024-03-31", "", "", ""]
    assert said(signals, "looked at 3 times")


def test_cases_of_a_definition_their_reports_and_their_cluster(made_up):
    cases = [(10, "A", "", ANAPHYLAXIS | {"onset_days": day}) for day in (1, 2)]
    others = [(5, "B", "", ANAPHYLAXIS | {"onset_days": day}) for day in (0, 0, 0, 0, 0, 1)]
    frame = made_up(*cases, *others, (50, "A", ""), (900, "B", ""))
    signals = screening.signals(screening.screen(frame, "anaphylaxis"), vaccine="A")
    (pair,) = signals.pairs.itertuples()
    assert (pair.event, pair.observed, pair.signal) == ("anaphylaxis", 20, "yes")
    assert pair.cluster.startswith("Days 1 to 2: 20 cases against 10.0 expected")
    assert signals.reports("A", "anaphylaxis").report_id.tolist() == frame.report_id[:20].tolist()
    assert (
        screening.signals(frame, "anaphylaxis", in_window=True, risk_window=(0, 1), vaccine="A").pairs.observed[0] == 10
    )


def test_duplicates_leave_every_cell(made_up, coded):
    twin = {"narrative": "Ten minutes after the shot she came out in a rash and felt faint in the car park.", "age": 30}
    twin |= {"sex": "F", "lot": "AB123", "state": "OH", "vaccination_date": "2024-03-01", "onset_date": "2024-03-01"}
    frame = made_up((1, "A", "Pain", twin), (1, "A", "Rash", twin), (1, "B", "Rash"), (2, "B", "Pain"))
    cells = ["observed", "vaccine_only", "event_only", "neither"]
    assert coded(frame).loc[("A", "Rash"), cells].tolist() == [1, 1, 1, 2]
    assert coded(frame, duplicates=True).loc[("A", "Rash"), cells].tolist() == [1, 0, 1, 2]


def test_corrections_and_a_prior_that_was_not_fitted_are_stated(made_up):
    signals = screening.signals(made_up((4, "A", "Rash"), (20, "A", "Pain"), (200, "B", "Pain")), events="coded")
    assert signals.pairs.iloc[0][["event", "corrected", "signal"]].tolist() == ["Rash", "yes", "yes"]
    for words in ("0.5 was added", "too few to fit", "Tested 3 pairs", "No report gives its dates"):
        assert said(signals, words)


def test_a_vaccine_alone_in_its_stratum_is_no_signal(made_up, coded):
    frame = made_up((30, "A", "Rash", {"age": 0.2}), (1, "A", "Pain", {"age": 0.2}), (99, "B", "Pain", {"age": 70}))
    pair = coded(frame, rule="observed>=3").loc["A", "Rash"]
    assert pair.signal == "no"
    assert "no comparator" in pair.why


def test_a_result_with_no_comparator_left_is_refused(made_up):
    with pytest.raises(InputError, match="empties the comparator"):
        screening.signals(screening.screen(made_up(*TWO), "gbs", vaccine="A"))


@pytest.fixture
def command(aefi, made_up):
    def command(groups, *flags):
        made_up(*groups).to_csv("in.csv", index=False)
        return aefi("signals", "in.csv", "--jobs", "1", *flags)

    return command


def test_the_terminal(command):
    done = command(TWO, "--events", "coded")
    assert ["A", "Rash", "12", "3.7"] in [line.split()[:4] for line in done.out.splitlines()]
    assert "not a cause" in " ".join(done.out.split())


def test_no_case_gives_an_empty_table_and_says_so(command):
    done = command(
        [(*group, {"received_date": "2024-01-01"}) for group in TWO], "-d", "gbs", "--over", "week", "-o", "o.csv"
    )
    assert "No pair has a report" in done.err
    assert pd.read_csv("o.csv").empty


@pytest.mark.parametrize(
    ("groups", "flags", "words"),
    [
        (TWO[:2], [], "Every report has A, so there is nothing to compare it with"),
        ([(3, "", "Rash")], [], "No report gives its vaccine"),
        ([(3, "A", ""), (3, "B", "")], [], "No report has a coded term"),
        (TWO, ["--over", "month"], "--over needs the date"),
        (TWO, ["--by", "lot"], "No report gives its vaccine with its lot"),
        ([(*group, {"lot": "X1"}) for group in TWO], ["--by", "lot"], "more than one lot"),
        (TWO, ["--vaccine", "Z"], "No report has the vaccine 'Z'"),
        (TWO, ["--compare-with", "Z"], "fits --compare-with"),
        (TWO, ["--compare-with", "A,B"], "Leave one to compare"),
        (TWO, ["--strata", "age,sexx"], "Did you mean 'sex'"),
        (TWO, ["--rule", "eb5>2"], "Did you mean 'eb05'"),
        (TWO, ["--rule", "eb05"], "Put it in quotes"),
        (TWO, ["--cases", "1"], "leave them out"),
        (TWO, ["--in-window"], "--risk-window"),
        (TWO, ["-d", "gbs"], "leave out -d"),
        (TWO, ["--course", "c.csv"], "Add --over"),
    ],
)
def test_what_cannot_be_compared_gets_a_clear_message(command, folder, groups, flags, words):
    done = command(groups, "--events", "coded", "-o", "out.csv", *flags)
    assert done.status == 2
    assert words in done.err
    assert not (folder / "out.csv").exists()


def test_a_signal_on_the_reports_of_another_says_so(made_up, coded):
    pairs = coded(
        made_up((10, "A", "Rash; Itch"), (2, "A", "Rash"), (9, "A", "Cough"), *TWO[1:], (9, "B", "Itch; Cough"))
    )
    assert pairs.signal["A"][["Rash", "Itch", "Cough"]].tolist() == ["yes"] * 3
    assert [event for event, why in pairs.why["A"].items() if "also in the signal" in why] == ["Itch"]
    assert pairs.why["A", "Itch"].endswith("10 are also in the signal for Rash.")


def test_vaccines_that_are_always_together_signal_together(made_up):
    frame = made_up((30, "A; C", "Rash"), (170, "A; C", "Pain"), *TWO[2:])
    signals = screening.signals(frame, events="coded")
    assert signals.pairs.query("signal == 'yes' and event == 'Rash'").vaccine.tolist() == ["A", "C"]
    assert said(signals, "a signal of one is a signal of both: A with C")


def test_an_excess_that_the_rule_cannot_flag_is_pointed_out(made_up):
    dominant = made_up((200, "A", "Rash"), (1600, "A", "Pain"), (3, "B", "Rash"), (197, "B", "Pain"))
    signals = screening.signals(dominant, events="coded")
    assert "fills most of its strata" in signals.pairs.set_index(["vaccine", "event"]).why["A", "Rash"]
    assert said(signals, "can hardly pass ic025: A and Rash")
    shared = made_up((30, "A; C", "Rash"), (170, "A; C", "Pain"), (1, "A", "Rash"), (1, "C", "Rash"), *TWO[2:])
    shared = pd.concat([shared, made_up((12, "A", "Pain"), (12, "C", "Pain")).assign(report_id=range(24))])
    assert said(screening.signals(shared, events="coded"), "cannot be laid to one vaccine of the visit: ")


def test_a_list_of_vaccines_that_was_read_as_one_is_pointed_out(made_up):
    assert said(screening.signals(made_up(*TWO, (2, "A + B", "Rash")), events="coded"), "one vaccine: 'A + B'")


def test_an_impossible_date_is_in_no_period(made_up):
    days = [(*group, {"received_date": "2024-01-01"}) for group in TWO]
    signals = screening.signals(
        made_up(*days, (1, "A", "Rash", {"received_date": "9999-12-31"})), events="coded", over="week"
    )
    assert set(signals.course.period_end) == {"2024-01-07"}
    assert said(signals, "1 report with no possible date of receipt")
