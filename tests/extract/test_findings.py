import pytest
from hypothesis import given
from hypothesis import strategies as st

from screening.definitions.vocabulary import vocabulary

STATUSES = [
    ("She had {}.", "present", ""),
    ("Possible {}.", "possible", "Possible"),
    ("{} cannot be excluded.", "possible", "cannot be excluded"),
    ("No fever, cough or {}.", "negated", "No"),
    ("{}: none", "negated", "none"),
    ("No history of {}.", "negated", "No history"),
    ("History of possible {}.", "history", "History"),
    ("Family history of {}.", "family", "Family history of"),
    ("Her sister had a history of {}.", "family", "sister"),
    ("Return if her sister has {}.", "hypothetical", "if"),
    ("Mother reports {}.", "present", ""),
    ("The {} resolved.", "present", ""),
]


@pytest.mark.parametrize("term", ["stridor", "ringing ears"])
def test_status_and_cue_are_the_same_for_built_in_and_own_terms(screen_texts, write, term):
    findings = screen_texts([text.format(term) for text, _, _ in STATUSES], write("own.txt", term)).findings
    assert list(zip(findings.status, findings.cue, strict=True)) == [case[1:] for case in STATUSES]


def test_a_cue_word_inside_a_users_term_is_no_cue(screen_texts, write):
    findings = screen_texts(
        ["Reflexes absent.", "No bowel sounds."], write("own.txt", "reflexes absent\nno bowel sounds")
    )
    assert list(findings.findings.status) == ["present", "present"]


def test_a_false_cue_still_denies_its_own_word(screen_texts, write):
    own = write("own.txt", "allergies\nrelief\nitching")
    findings = screen_texts(["No known drug allergies. No relief of itching."], own).findings
    assert list(findings.status) == ["negated", "negated", "present"]


def test_own_terms_match_whole_words_in_any_script(screen_texts, write):
    texts = ["Type 2 diabetes, Ménière's.", "КРАПИВНИЦА", "Type 1 diabetes, crash."]
    findings = screen_texts(texts, write("own.txt", "type 2 diabetes\nmenieres\nкрапивница\nras")).findings
    assert list(findings.text) == ["Type 2 diabetes", "Ménière's", "КРАПИВНИЦА"]


def test_a_correction_is_shown(screen_texts, write):
    findings = screen_texts(
        ["Tounge swolen. Weezing. Tinitus."], ["anaphylaxis", write("own.txt", "tinnitus")]
    ).findings
    assert set(findings.read_as) == {"swolen = swollen", "weezing = wheezing", "tinitus = tinnitus"}


def test_one_mention_is_one_finding(screen_texts):
    breakdown = screen_texts(["Eyes red and itchy. Swelling of face and ears. Hives, then more hives."]).breakdown
    counts = breakdown.set_index("term")["count"].to_dict()
    assert counts == {"red_itchy_eyes": 1, "angioedema": 1, "generalized_urticaria": 2}


def test_the_age_field_comes_before_the_text(screen_texts):
    breakdown = screen_texts(["Mother is 30 years old. HR 130."] * 2, columns={"age": [0.5, 30]}).breakdown
    assert list(breakdown.report_id) == ["1"]


def test_a_cue_does_not_reach_into_the_next_field_or_report(screen_texts):
    findings = screen_texts(["Denies", "stridor; no"], columns={"lab": ["stridor", "stridor"]}).findings
    assert list(findings.status) == ["present"] * 3


def test_a_long_narrative_without_full_stops_is_read_to_its_end(screen_texts):
    findings = screen_texts(["no fever and " * 8_000 + "then stridor"]).findings
    assert list(findings.status[findings.term == "stridor"]) == ["present"]


def test_a_built_in_term_whose_id_is_a_plain_word_finds_that_word(screen_texts, write):
    words = [name for name in vocabulary().terms if "_" not in name]
    words.remove("immunoglobulin")  # the treatment; the bare word is more often a laboratory test
    findings = screen_texts([f"She had {word}." for word in words], write("own.txt", "\n".join(words))).findings
    assert {row.term for row in findings.itertuples() if row.term == words[int(row.report_id)]} == set(words)


pieces = st.sampled_from(
    ["hives", "no", "BP 60/30", "lips", "swollen", "weezing", "İ", "ß", "😀", "\0", "\n", ".", ",", "'"]
)
narratives = st.lists(st.one_of(pieces, st.text(max_size=4)), max_size=12).map(" ".join)


@given(st.lists(narratives, min_size=1, max_size=4))
def test_offsets_point_into_the_original_text(screen_texts, texts):
    texts = [f"{text}. She then had Stridor" for text in texts]
    findings = screen_texts(texts).findings
    assert list(findings.text) == [texts[int(row.report_id)][row.start : row.end] for row in findings.itertuples()]
    assert (findings.text == "Stridor").sum() >= len(texts)


def test_a_reading_does_not_run_on_into_the_next_text(screen_texts):
    text = "Troponin 2.3 (ref 0-0.04"
    assert screen_texts([text, "a) Well."], "myocarditis").findings.end.max() == len(text)
