"""The page's requests, made through Flask's test client, which opens no socket."""

import socket

import numpy as np
import pytest

import screening
from screening.decisions.store import Store
from screening.results.corrections import judged_alone
from screening.results.tables.views import case_views
from screening.review.server import create_app
from screening.review.serving import listening

HOME = "http://127.0.0.1:8000"
TEXTS = ["Ten minutes later, hives all over and wheezing.", "Hives all over.", "Sore arm."]


@pytest.fixture
def start(folder, screen_texts):
    """Start an app on the folder's store, and give a function that posts to it."""
    apps = []

    def start(texts=TEXTS, reviewer="Ana", **settings):
        run = screen_texts(texts, **settings)._screened
        apps.append(app := create_app(run, Store(folder / "store.db", writable=True), reviewer, 8000))

        def post(action, headers=None, **body):
            body = {"definition": "anaphylaxis", "reviewer": reviewer, **body}
            headers = {"Origin": HOME} if headers is None else headers
            return app.test_client().post(f"/api/{action}", base_url=HOME, json=body, headers=headers)

        post.get = lambda path, **headers: app.test_client().get(path, base_url=HOME, headers=headers, buffered=True)
        return post

    yield start
    for desk in (desk for app in apps for desk in app.extensions["desks"].values()):
        desk.close()


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1:8001"},
        {"Origin": "http://other.invalid:8000", "Host": "other.invalid:8000"},
    ],
)
def test_another_origin_or_host_name_cannot_decide(start, folder, headers):
    assert start()("decide", headers, report_id="0", decision="case").status_code == 403
    assert Store(folder / "store.db").history() == []


def test_another_page_cannot_read_or_frame(start):
    get = start().get
    assert get("/export/history.csv", Host="other.invalid:8000").status_code == 403
    assert get("/export/history.csv", **{"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert get("/export/history.csv", Host="localhost:8000").status_code == 200
    assert "frame-ancestors 'none'" in get("/").headers["Content-Security-Policy"]
    assert get("/static/store.py").status_code == 404


@pytest.mark.parametrize(
    ("action", "body", "message"),
    [
        ("decide", {"decision": "maybe"}, "A decision is one of"),
        ("decide", {"decision": "case", "final_level": "5"}, "does not go with"),
        ("decide", {"decision": "case", "note": "\ud800"}, "'note' cannot be read"),
        ("decide", {"decision": "case", "report_id": 0}, "'report_id' cannot be read"),
        ("decide", {"decision": "case", "text_sha256": "older"}, "not the one on this page"),
        ("decide", {"decision": "case", "reviewer": "Ben"}, "another reviewer"),
        ("correct", {"term": "wheezing", "words": "purple", "status": "present"}, "does not have the words"),
        ("correct", {"term": "wheezing", "status": "gone"}, "A status is one of"),
        ("correct", {"term": "elbow", "status": "present"}, "no term 'elbow'"),
        ("correct", {"field": "narrative", "words": "Ten", "status": "negated"}, "no finding at"),
        ("undo", {}, "nothing to undo"),
        ("decide", {"decision": "case", "review": "of another store"}, "another reviewer, store"),
        ("decide", {"decision": "case", "seen": "1"}, "'seen' cannot be read"),
    ],
)
def test_a_bad_request_saves_nothing(start, folder, action, body, message):
    answer = start()(action, **{"report_id": "0", **body})
    assert (answer.status_code, message in answer.json["error"]) == (400, True)
    assert Store(folder / "store.db").history() == []


@pytest.mark.parametrize("status", ["negated", "misread"])
def test_a_correction_scores_as_the_corrected_text_would_under_the_batch_weights(start, status):
    post = start(weights="batch")
    first, second = (post("show", report_id=name).json["case"] for name in "01")
    case = post("correct", report_id="0", **first["findings"][-1] | {"status": status}).json["case"]
    assert (case["before"]["level"], case["view"]["level"]) == ("1", "")
    assert 0 < case["view"]["score"] == second["view"]["score"] < first["view"]["score"]
    assert start(reviewer="Ben")("show", report_id="0").json["case"]["before"] is None
    assert post("undo").json["case"] == first


def test_a_term_can_be_added_to_a_report_with_no_finding(start):
    post = start()
    for _ in range(2):
        case = post("correct", report_id="2", term="wheezing", status="present").json["case"]
    assert [(each["term"], each["count"]) for each in case["view"]["products"]] == [("wheezing", 1)]
    assert case["view"]["score"] == case["view"]["products"][0]["query_weight"] > 0


def test_a_report_judged_alone_is_judged_as_in_its_batch(samples):
    run = screening.screen(samples, ["anaphylaxis", "gbs"])._screened
    rating = run.ratings[0]
    for place, view in enumerate(case_views(run, rating, np.arange(len(run.ids)))):
        alone = judged_alone(run, rating, place, [])
        assert case_views(alone, alone.ratings[0], np.array([0])) == [view]


def test_a_changed_report_comes_back_without_its_corrections(start):
    post = start()
    post("correct", report_id="0", term="stridor", status="present")
    post("decide", report_id="0", decision="case")
    state = start([f"{TEXTS[0]} Admitted.", *TEXTS[1:]])("show").json
    case = state["case"]
    assert (state["counts"]["case"], case["key"]["report_id"], case["before"]) == (0, "0", None)
    assert (case["earlier"]["decision"], case["earlier"]["changed"]) == ("case", True)


def test_undoing_a_second_decision_restores_the_first_and_the_export_gives_labels(start, write, read_labels):
    reports = write("r.csv", [["id", "text"], *enumerate(TEXTS)])
    post = start()
    for name, decision in (("0", "case"), ("1", "not a case"), ("0", "unsure")):
        post("decide", report_id=name, decision=decision)
    assert post("undo").json["counts"] == {"case": 1, "not a case": 1, "unsure": 0}
    for name in ("decisions.csv", "decisions.xlsx"):
        assert read_labels(write(name, post.get(f"/export/{name}").data), "anaphylaxis", reports) == {
            "0": True,
            "1": False,
        }
    assert post.get("/export/history.csv").text.count(",Ana,") == 4


def test_an_empty_store_exports_its_headings(start):
    get = start().get
    assert get("/export/decisions.csv").text.startswith("report_id,definition,decision,")
    assert get("/export/history.xlsx").status_code == 200


def test_a_failed_start_makes_no_store(aefi, samples, folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot be used" in aefi("review", samples, "--store", "s.db", "--port", taken.getsockname()[1]).err
    assert aefi("review", "missing.csv", "--store", "s.db").status == 2
    assert "--reviewer NAME" in aefi("review", samples, "--store", "s.db", "--reviewer", " ").err
    assert list(folder.iterdir()) == []


def test_a_taken_port_gives_way_to_the_same_other_one_each_time():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = range(taken.getsockname()[1], taken.getsockname()[1] + 1)
        with listening(None, usual) as other:
            free = other.getsockname()[1]
        with listening(None, [*usual, free]) as again:
            assert again.getsockname()[1] == free != usual[0]


def test_exports_and_lists_hold_others_answers_only_on_what_the_reviewer_has_decided(start, folder):
    ben, ana = start(reviewer="Ben"), start()
    for name in "01":
        ben("decide", report_id=name, decision="case", note=f"Ben on {name}")
    ben("correct", report_id="1", term="stridor", status="present")

    def seen():
        paths = [f"/export/{name}.csv{query}" for name in ("decisions", "history") for query in ("", "?everyone")]
        replies = [*map(ana.get, paths), ana("overview"), ana("show", report_id="0"), ana("show", report_id="1")]
        return [[name for name in "01" if f"Ben on {name}" in reply.text] for reply in replies]

    assert seen() == [[]] * 7
    assert "stridor" not in ana.get("/export/history.csv").text
    assert "two reviewers' answers in view" in ana("settle", report_id="0", decision="case").json["error"]
    ana("decide", report_id="0", decision="unsure")
    assert seen() == [["0"]] * 6 + [[]]
    assert [entry.report_id for entry in Store(folder / "store.db").history() if entry.action == "reveal"] == ["0"]


def test_an_answer_changed_after_seeing_anothers_leaves_kappa_alone(start):
    ben, ana = start(reviewer="Ben"), start()
    ben("decide", report_id="0", decision="case")
    ana("decide", report_id="0", decision="unsure")
    before = ana("overview").json["agreements"]
    ana("undo")
    ana("decide", report_id="0", decision="case")
    assert ana("overview").json["agreements"] == before
    assert before[0]["agreed"] == 0


def test_a_third_reviewer_settles_after_asking_to_see_and_is_warned_of_a_newer_answer(start):
    ana, ben, cy = (start(reviewer=name) for name in ("Ana", "Ben", "Cy"))
    ana("decide", report_id="0", decision="case")
    ben("decide", report_id="0", decision="unsure")
    assert cy("overview").json["disputed"] == []
    assert len(cy("overview", reveal=True).json["disputed"]) == 1
    settle = {"report_id": "0", "decision": "case", "reveal": True}
    assert cy("settle", **settle, seen=1).json["newer"]["reviewer"] == "Ben"
    state = cy("settle", **settle, seen=2).json
    assert (state["case"]["disputed"], state["counts"]["case"]) == (False, 0)
    assert cy("undo").json["undone"]["action"] == "settle"


def test_another_spelling_or_added_spaces_resume_the_review(start):
    start()("decide", report_id="0", decision="case")
    state = start([text.replace(" ", "  ") for text in TEXTS], reviewer="ana")("show", report_id="0").json
    assert (state["counts"]["case"], state["case"]["earlier"]["changed"]) == (1, False)


def test_undo_never_passes_over_the_last_thing_to_take_an_older_one(start):
    post = start()
    post("decide", report_id="0", decision="case")
    start(definition="gbs")("decide", definition="gbs", report_id="1", decision="unsure")
    assert "report 1 under gbs" in post("undo").json["error"]


def test_likely_duplicates_are_named_before_and_after_a_correction(start):
    story = "Ten minutes after the injection at the pharmacy she had hives all over, wheezing and a racing heart."
    post = start([story, story, "Sore arm."])
    for reply in (post("show", report_id="0"), post("correct", report_id="0", term="stridor", status="present")):
        assert [each["report_id"] for each in reply.json["case"]["view"]["facts"]["duplicates"]] == ["1"]
