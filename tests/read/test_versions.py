"""Follow-ups, and one case from several senders."""

import sys
from itertools import permutations

import pandas as pd
import pytest

import screening
from screening.pipeline import read_batch
from screening.reports.sentences import joined_text
from screening.settings import Settings


def read(*inputs):
    return read_batch(inputs, Settings())


def message(id, version, text="", coded=(), more=""):
    reactions = "".join(f"<reaction><reactionmeddrapt>{name}</reactionmeddrapt></reaction>" for name in coded)
    return (
        f"<ichicsr><safetyreport><safetyreportversion>{version}</safetyreportversion>"
        f"<safetyreportid>{id}</safetyreportid>{more}<patient>{reactions}"
        f"<summary><narrativeincludeclinical>{text}</narrativeincludeclinical></summary>"
        "</patient></safetyreport></ichicsr>"
    )


DIED, NULLIFIED = "<seriousnessdeath>1</seriousnessdeath>", "<casenullification>1</casenullification>"


@pytest.fixture
def in_any_order(write):
    def read_all(*texts):
        paths = [write(f"{n}.{'xml' if text[0] == '<' else 'csv'}", text) for n, text in enumerate(texts)]
        first, *others = (read(*order) for order in permutations(paths))
        for other in others:
            assert sorted(other.reports, key=repr) == sorted(first.reports, key=repr)
            assert other.account.summary == first.account.summary
        return first

    return read_all


@pytest.mark.parametrize(
    ("texts", "joined"),
    [
        (["No anaphylaxis.", "Anaphylaxis."], "No anaphylaxis.|Anaphylaxis."),
        (["No anaphylaxis at first", "Anaphylaxis"], "No anaphylaxis at first.|Anaphylaxis"),
        (["Anaphylaxis", "Anaphylaxis ruled out"], "Anaphylaxis.|Anaphylaxis ruled out"),
        (["Anaphylaxis?", "Anaphylaxis."], "Anaphylaxis?|Anaphylaxis."),
        (["Platelets 15", "Platelets 155"], "Platelets 15.|Platelets 155"),
        (["Troponin 1.5 ng/mL.", "Troponin 1.9 ng/mL."], "Troponin 1.5 ng/mL.|Troponin 1.9 ng/mL."),
        (["Neg. for rash.", "Neg. for fever."], "Neg. for rash.|Neg. for fever."),
        (["Hives. Cough.", "hives", "Cough. Wheezing."], "Hives. Cough.|Wheezing."),
        (["Hives. Cough.", "Hives. Fever. Cough."], "Hives. Fever. Cough."),
        (["Hb 9\nPlatelets 15", "Hb 9\nPlatelets 15\nCRP 4"], "Hb 9\nPlatelets 15\nCRP 4"),
        (["Denies:\nFever", "Denies:\nHives"], "Denies:\nFever.|Denies:\nHives"),
        (["Denies:\nFever.\nHives.", "Hives."], "Denies:\nFever.\nHives.|Hives."),
        (["Next day. Fever. Day 9 rash.", "Next day. Hives."], "Next day. Fever.|Hives.|Day 9 rash."),
        (["Day 1. Seizure.", "Day 9. Seizure."], "Day 1. Seizure.|Day 9. Seizure."),
        (["Day 1 fever. Seizure.", "Day 1 fever and rash. Seizure."], "Day 1 fever. Seizure.|Day 1 fever and rash."),
    ],
)
def test_only_a_whole_sentence_that_means_the_same_is_dropped(texts, joined):
    assert joined_text(texts, "|") == joined


def test_the_latest_message_stands_alone_and_what_it_drops_is_told(in_any_order):
    batch = in_any_order(message("A", 1, "Anaphylaxis.", ["Shock"], DIED), message("A", 2, "Fainted.", ["Syncope"]))
    (case,) = batch.reports
    assert (case.narrative, case.coded, case.serious, batch.account.merged) == ("Fainted.", ("Syncope",), (), 1)
    assert batch.account.notices == [
        f"In 1 case, the latest version drops {what} that an earlier one gave, and stands alone: A."
        for what in ("a coded term", "a death")
    ]


def test_a_bare_follow_up_adds_to_the_last_whole_one(in_any_order):
    (case,) = in_any_order(message("A", 1, "Rash."), message("A", 2, "Hives."), message("A", 3, more=DIED)).reports
    assert (case.narrative, case.serious) == ("Hives.", ("died",))


def test_different_messages_of_one_version_add_up(in_any_order):
    batch = in_any_order(message("A", 1, "Rash."), message("A", 2, "Hives."), message("A", 2, "Cough."))
    assert batch.reports.values("narrative") == ["Cough.\n\nHives."]
    assert "different messages have the latest version" in batch.account.notices[0]


def test_a_case_that_is_sent_again_after_its_nullification_stands(in_any_order):
    batch = in_any_order(message("A", 1, "Rash."), message("A", 2, more=NULLIFIED), message("A", 3, "Hives."))
    assert (batch.reports.values("narrative"), batch.account.merged) == (["Hives."], 2)


def test_ids_of_different_registries_that_coincide_stay_apart(in_any_order):
    vaers, plain = "VAERS_ID,SYMPTOM_TEXT,SYMPTOM1\n71,,Rash\n", "id,coded,worldwide_id\n71,Cough,\n9,Fever,71\n"
    batch = in_any_order(message("71", 2, coded=["Syncope"]), vaers, plain)
    assert sorted(batch.reports.values("coded")) == [("Cough", "Fever"), ("Rash",), ("Syncope",)]


def test_two_senders_of_one_case_add_their_evidence(in_any_order):
    other = "id,text,worldwide_id\nDE-B-7,Wheezing.,gb-a-12\n"
    batch = in_any_order(message("GB-A-12", 1, "Cough."), message("GB-A-12", 2, "Hives."), other)
    assert [(case.id, case.narrative) for case in batch.reports] == [("GB-A-12", "Hives.\n\nWheezing.")]
    assert batch.account.summary == "3 rows read = 1 case + 2 merged + 0 set aside."
    assert batch.account.notices[0].endswith("are merged under the first id: GB-A-12 = DE-B-7.")


def test_one_senders_nullification_leaves_the_others_report(in_any_order):
    other = "id,text,worldwide_id\nDE-B-7,Wheezing.,GB-A-12\n"
    batch = in_any_order(message("GB-A-12", 1, "Cough."), message("GB-A-12", 2, more=NULLIFIED), other)
    assert [(case.id, case.narrative) for case in batch.reports] == [("DE-B-7", "Wheezing.")]


@pytest.mark.parametrize("filler", ["unknown", "0", "99999", "not given", "GB-ACME-UNKNOWN", "XX-0000", ""])
def test_a_filler_for_the_worldwide_id_merges_nobody(filler):
    assert len(read(pd.DataFrame({"id": ["1", "2"], "text": "Rash.", "worldwide_id": filler})).reports) == 2


def test_later_rows_that_disagree_are_noticed_when_the_first_is_silent(in_any_order):
    texts = [message(1, version, "Rash.") for version in (1, 2, 3)]
    texts[1:] = [texts[sex].replace("<patient>", f"<patient><patientsex>{sex}</patientsex>") for sex in (1, 2)]
    batch = in_any_order(*texts)
    assert "In 1 case, merged rows disagree on age or sex: 1." in batch.account.notices


def test_different_patients_under_one_worldwide_id_stay_apart(in_any_order):
    rows = ["A,Rash.,,", "B,Cough.,F,30", "C,Fever.,M,30", "D,Pain.,F,70"]
    batch = in_any_order(*(f"id,text,sex,age,worldwide_id\n{row},GB-A-12\n" for row in rows))
    assert sorted(batch.reports.values("id")) == ["A", "C", "D"]
    assert any("differ in age or sex, and are screened apart: A and C and D." in each for each in batch.account.notices)


def test_a_saved_screen_that_grows_file_by_file_is_as_one_run(write):
    paths = [
        write("1.xml", message("GB-A-12", 2, "Hives.")),
        write("2.csv", "id,text,worldwide_id\nDE-B-7,Wheezing.,GB-A-12\n"),
        write("3.xml", message("GB-A-12", 1, "Hypotension.")),
    ]
    for number, path in enumerate(paths):
        grown = screening.screen(["s.aefi", path] if number else path, "anaphylaxis", save="s.aefi", jobs=1)
    pd.testing.assert_frame_equal(grown.ranking, screening.screen(paths, "anaphylaxis", jobs=1).ranking)
    assert list(grown.ranking.level) == ["1"]


@pytest.mark.parametrize("varied", ["version", "id", "neither"])
def test_the_work_of_merging_grows_only_as_the_rows_do(varied):
    def calls(size):
        numbers = pd.Series(range(size)).astype(str)
        cells = {"text": "Hives. Seen by nurse " + numbers + ".", "vaccine": "V" + numbers, "lot": numbers}
        cells |= {"coded": "Term " + numbers, "reaction_date": "2021-03-14", "worldwide_id": "GB-A-12"}
        frame, events = pd.DataFrame({"id": "1", "version": "1", **cells, varied: numbers}), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            read(frame)
        finally:
            sys.setprofile(None)
        return len(events)

    calls(2)  # loads the language
    base = calls(2)
    assert calls(800) - base < 5 * (calls(200) - base)
