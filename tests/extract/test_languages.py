"""Text that is not English. Every text here is made up."""

import csv
import unicodedata
from pathlib import Path

import numpy as np
import pytest

from screening.definitions.language import load_language
from screening.definitions.vocabulary import vocabulary
from screening.extract.extractor import Extractor
from screening.extract.text.matcher import read_tokens
from screening.extract.timeline.ages import ages_of
from screening.learn.index import index_texts, words_of
from screening.reports.report import Report

SPANISH = "Dolor en el brazo. Niega urticaria, sin angioedema, sin estridor ni shock. Se descarta anafilaxia."
ENGLISH = "Ten minutes after the shot she had hives all over and was wheezing."


def without_accents(text):
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


@pytest.mark.parametrize("written", [str, str.upper, without_accents])
def test_a_denial_in_another_language_gives_no_finding_and_is_marked(screen_texts, written):
    texts = [
        SPANISH,
        "Niega urticaria y angioedema",
        "Urticaria: no. Angioedema: no. Shock: descartado.",
        "Não apresentou urticária ou angioedema.",
        "Pas d'urticaire ni de stridor.",
        "Kein Stridor.",
        "Non orticaria, non angioedema, non stridor.",
        "Geen urticaria, geen stridor.",
        "患者否认 urticaria, angioedema, stridor。",
        "Крапивницы нет, stridor отсутствует.",
        "Χωρίς urticaria ή angioedema.",
        "لا يوجد urticaria",
    ]
    result = screen_texts(list(map(written, texts)))
    assert result.findings.empty
    assert set(zip(result.ranking.not_english, result.ranking.level, strict=True)) == {("yes", "")}


@pytest.mark.parametrize("written", [str, lambda text: without_accents(text).upper()])
def test_nearly_all_reports_in_other_languages_are_marked(screen_texts, written):
    with (Path(__file__).parent / "other_languages.csv").open(encoding="utf-8") as file:
        texts = [written(row["narrative"]) for row in csv.DictReader(file)]
    assert (screen_texts(texts).ranking.not_english == "yes").mean() >= 0.95


def test_shorthand_names_and_short_quotes_are_english(screen_texts):
    texts = [
        "pt recvd vax et devel urticaria, tx w/ DPH IM;",
        "URTICARIA, ANGIOEDEMA, HYPOTONIA, TACHYPNEA, MENACTRA LA",
        'She said "me duele mucho el brazo y la cabeza" and had hives.',
        "Mother says tiene fiebre, and the child was seen with hives on both legs.",
        "Seen at Hospital de la Concepción with hives and café au lait spots.",
        "Hives. On a β blocker; TNF-α 12 µg, 38 °C.",
        "Hives. NI.",
    ]
    result = screen_texts(texts)
    assert set(result.ranking.not_english) == {""}
    assert result.findings.report_id.nunique() == len(texts)


def test_no_phrase_of_the_vocabulary_is_taken_for_another_language():
    known = vocabulary()
    phrases = [phrase for term in known.terms.values() for phrase in term.stated.phrases + term.denied.phrases]
    phrases += [phrase for sign in known.signs.values() for phrase in sign.nouns + sign.adjectives]
    phrases += [phrase for site in known.sites.values() for phrase in site.phrases]
    assert [phrases[at] for at in np.flatnonzero(read_tokens(phrases, load_language()).not_english())] == []


@pytest.mark.parametrize("gap", ["\n\n", "\n", " "])
@pytest.mark.parametrize("parts", [(ENGLISH, SPANISH), (SPANISH, ENGLISH), (ENGLISH, "Niega urticaria y angioedema.")])
def test_the_english_part_of_a_mixed_report_keeps_its_findings(screen_texts, parts, gap):
    text = gap.join(parts)
    mixed, alone = screen_texts([text]), screen_texts([ENGLISH])
    assert list(mixed.findings.term) == list(alone.findings.term)
    assert [text[row.start : row.end] for row in mixed.findings.itertuples()] == list(alone.findings.text)
    assert mixed.ranking.not_english.item() == "yes"


def test_reactions_in_english_after_a_foreign_narrative_are_found(screen_texts):
    findings = screen_texts([f"{SPANISH}\n\nAnaphylactic reaction.\n\nStridor"]).findings
    assert set(findings.text) == {"Anaphylactic reaction", "Stridor"}


def test_each_field_has_its_own_language(screen_texts):
    result = screen_texts([ENGLISH, SPANISH], columns={"laboratory": ["Sin urticaria ni shock.", "BP was 60/30."]})
    assert set(zip(result.findings.report_id, result.findings.field, strict=True)) == {
        ("0", "narrative"),
        ("1", "laboratory"),
    }
    assert list(result.ranking.not_english) == ["yes", "yes"]


def test_no_time_or_age_is_read_from_foreign_text():
    language = load_language()
    reports = [Report("1", "Femme, age 45, douleur dans le bras 10 minutes post vaccination.")]
    reports.append(Report("2", "Woman, age 45, sore arm 10 minutes post vaccination."))
    found = Extractor([], language).extract_with_ages(reports)
    assert list(found.times.report) == [1]
    np.testing.assert_allclose([found.ages, ages_of(reports, language)], [[np.nan, 45]] * 2)


@pytest.mark.parametrize(
    ("term", "text", "found"),
    [
        ("发热", "😀𠀀患者接种后发热三天。", ["发热"]),
        ("发热", "呑煭", []),
        ("发热", "头发。热水", []),
        ("𠀀𠀁", "𠂀𠂁和𠀀𠀁", ["𠀀𠀁"]),
        ("けいれん", "接種後にけいれんが出た", ["けいれん"]),
        ("かん", "がん", []),
        ("がん", "か\u3099んです", ["か\u3099ん"]),
        ("발열", "접종 후 발열이 있었다", ["발열"]),
        ("ไข้", "มีไข้สูง ไข่", ["ไข้"]),
        ("отёк", "ОТЕК лица, отекает", ["ОТЕК"]),
        ("гипотония", "гипертония, гипотомия", []),
        ("πυρετός", "ΥΨΗΛΟΣ ΠΥΡΕΤΟΣ", ["ΠΥΡΕΤΟΣ"]),
        ("حمى", "لديه حُمّى شديدة", ["حُمّى"]),
        ("दाने", "दिन में दाने और दान", ["दाने"]),
        ("fiebre", "Dolor en el brazo y FIEBRE alta.", ["FIEBRE"]),
        ("febre", "Dor no braço, febre alta.", ["febre"]),
        ("hipotensión", "Paciente con hipertensión.", []),
        ("urticaire", "Apparition d'urticaire dans la soirée.", ["urticaire"]),
        ("œdème", "Un oedeme du bras, puis l’ŒDÈME des yeux.", ["oedeme", "ŒDÈME"]),
    ],
)
def test_an_own_term_matches_only_itself_in_any_script(screen_texts, write, term, text, found):
    findings = screen_texts([text], write("own.txt", term)).findings
    assert list(findings.text) == [text[row.start : row.end] for row in findings.itertuples()] == found
    assert findings.counted.all()


def test_a_query_matches_only_its_own_characters():
    index = index_texts(["患者发热三天", "呑煭", "Сыпь"])
    assert [list(index.having(words_of(words))) for words in ("发热", "СЫПЬ")] == [[1, 0, 0], [0, 0, 1]]


def test_the_listing_of_findings_says_too_that_some_text_was_not_read(aefi, write):
    done = aefi("extract", write("r.csv", "id,text\nE1,Niega urticaria y angioedema.\n"))
    assert "1 report with text that is not English: E1." in done.err


def test_signs_that_german_spells_as_english_does_give_no_level(screen_texts):
    ranking = screen_texts(["W 41 J. Pruritus, Flush, Stridor, RR 70/40. Adrenalin i.m., danach Besserung."]).ranking
    assert (ranking.level.item(), ranking.not_english.item()) == ("", "yes")
