"""What a history comes to: who answered, on which text, blind or not, and what stands."""

import pytest

from screening.decisions.agreement import agreements, blind_answers
from screening.decisions.entries import Entry, entry_on, is_about, text_hash
from screening.decisions.store import StaleAnswerError, Store
from screening.decisions.tables import decisions_table
from screening.decisions.verdicts import standing_on, verdict
from screening.definitions.loading import load
from screening.errors import InputError
from screening.reports.report import Report

REPORT = Report("R1", "Weak  legs.")


@pytest.fixture(scope="module")
def entry():
    gbs = load("gbs")
    return lambda who, action="decide", report=REPORT, **details: entry_on(report, gbs, who, action, **details)


@pytest.fixture
def store(folder):
    return Store(folder / "s.db", writable=True)


@pytest.fixture
def play(store, entry):
    """Steps such as 'Ana case 2; Ben no; Ana looks; Ana settles no; Ana undoes'."""

    def play(steps):
        for who, *words in map(str.split, steps.split(";")):
            if words == ["undoes"]:
                last = [each for each in store.history() if each.reviewer == who and each.decision][-1]
                store.add(entry(who, "undo", undoes=last.id))
            elif words[0] == "looks":
                store.add(Entry(who, "reveal") if "everywhere" in words else entry(who, "reveal"))
            else:
                action = "settle" if words[0] == "settles" else "decide"
                decision, *level = (word for word in words if word != "settles")
                decision = decision.replace("no", "not a case")
                store.add(entry(who, action, decision=decision, final_level="".join(level)))
        return store.history()

    return play


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("Ana case 2; Ben case", ("case", "", "disputed")),
        ("Ana no 5; Ben no", ("not a case", "5", "decided")),
        ("Ana case; ana no", ("not a case", "", "decided")),
        ("Ana case; Ben no; Cy settles case 3", ("case", "3", "decided")),
        ("Ana case; Ben no; Cy settles case; Cy undoes", ("", "", "disputed")),
        ("Ana case; Ben no; Cy settles case; Ben no", ("", "", "disputed")),
        ("Ana case; Ben no; Cy settles case; Ben no; Ben undoes", ("case", "", "decided")),
        ("Ana case; Ben no; Ana settles case; Cy case", ("case", "", "decided")),
        ("Ana case; Ben no; Ana settles no; Cy case", ("", "", "disputed")),
    ],
)
def test_what_stands(play, steps, expected):
    found = verdict(standing_on(play(steps), "gbs", REPORT))
    assert (found.decision, found.final_level, found.review_state) == expected


@pytest.mark.parametrize(
    ("steps", "blind"),
    [
        ("Ben case; Ben no", ["case"]),
        ("Ana case; Ben case; Ben undoes; Ben unsure", ["unsure"]),
        ("Ana case; Ben unsure; Ben looks; Ben undoes; Ben case", ["unsure"]),
        ("Ana case; Ben unsure; Ben settles case; Ben case", ["unsure"]),
        ("Ana case; Ben looks; Ben case", []),
        ("Ana case; ben looks everywhere; Ben case", []),
        ("Ana case; Cy no; Ben settles case; Ben case", []),
        ("Ben looks everywhere; Ana case; Ben case", ["case"]),
        ("Ana case; Ana looks; Ben case", ["case"]),
    ],
)
def test_the_first_blind_answer(play, steps, blind):
    assert [each.decision for each in blind_answers(play(steps), "gbs") if each.reviewer.lower() == "ben"] == blind


def test_coming_to_agree_leaves_agreement_as_it_was(play):
    assert agreements(play("Ana case; Ben no; Ben looks; Ben case; Ana settles case"), "gbs") == [
        ("Ana", "Ben", 1, 0, 0)
    ]


@pytest.mark.parametrize("spelling", ["zoë lee", "ZOE\u0308  LEE", " Zoë\u00a0Lee", "ZoëLee", "\uff3aoë Lee"])
def test_a_name_is_kept_as_first_spelled(store, entry, spelling):
    store.add(entry("Zoë Lee", decision="case"))
    assert store.add(entry(spelling, decision="case")).reviewer == store.name_of(spelling) == "Zoë Lee"
    assert store.name_of("Zoe Lee") == "Zoe Lee"


def test_white_space_does_not_change_a_text(entry):
    of_format_1 = Entry("Ana", "decide", "R1", text_hash(Report("R1", "Weak legs.")))
    for decided in (entry("Ana"), of_format_1):
        assert is_about(decided, Report("R1", " Weak\u00a0\tlegs.\r\n", laboratory=" "))
        assert not is_about(decided, Report("R1", "Weak legs.", laboratory="CSF normal"))
        assert not is_about(decided, Report("R2", "Weak legs."))
    assert not is_about(entry("Ana", report=Report("R1", "afebrile")), Report("R1", "a febrile"))


def test_answers_of_either_format_and_any_spacing_meet(store, entry):
    store.add(Entry("Ana", "decide", "R1", text_hash(REPORT), "gbs", decision="case"))
    store.add(entry("Ben", decision="unsure"))
    store.add(entry("Cy", report=Report("R1", "Weak legs. "), decision="case"))
    assert decisions_table(store.history())[["reviewers", "review_state"]].to_numpy().tolist() == [
        ["Ana; Ben; Cy", "disputed"]
    ]


def test_a_second_tab_cannot_replace_an_answer_unseen(store, entry):
    first = store.add_answer(entry("Ana", decision="case", note="keep me"), seen=None)
    store.add_answer(entry("Ben", decision="unsure"), seen=None)
    with pytest.raises(StaleAnswerError) as refused:
        store.add_answer(entry("ANA", report=Report("R1", "Weak legs."), decision="unsure"), seen=None)
    assert (refused.value.newer, len(store.history())) == (first, 2)
    assert store.add_answer(entry("Ana", decision="unsure"), seen=first.id).id == 3


def test_settling_needs_the_newest_answer_in_view(store, entry, play):
    play("Ana case; Ben no; Ben unsure")
    with pytest.raises(StaleAnswerError, match="Ben: unsure"):
        store.add_answer(entry("Ana", "settle", decision="case"), seen=2)
    assert store.add_answer(entry("Ana", "settle", decision="case"), seen=3).id == 4


def test_a_request_sent_again_is_stored_once(store, entry):
    decision, undo = entry("Ana", decision="case", request="a"), entry("Ana", "undo", undoes=1, request="b")
    assert store.add_answer(decision, seen=None) == store.add_answer(decision, seen=None)
    assert store.add(undo) == store.add(undo)
    with pytest.raises(InputError, match="already been undone"):
        store.add(undo._replace(request="c"))
    assert len(store.history()) == 2


def test_entries_added_together_all_fail_together(store, entry):
    with pytest.raises(InputError):
        store.add_all(lambda history: [entry("Ana", decision="case"), entry("Ana", decision="maybe")])
    assert store.history() == []
