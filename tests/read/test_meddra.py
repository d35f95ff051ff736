"""The dictionary here is made up: its codes and its query are not MedDRA's."""

from pathlib import Path

import pandas as pd
import pytest

import screening

R3 = Path(__file__).parents[2] / "sample_reports/formats/e2b_r3.xml"
PREFERRED = {
    19999901: "Urticaria",
    19999902: "Wheezing",
    19999903: "Pyrexia",
    19999904: "Grand collapse",
    19999905: "Tryptase",
}
CONTENT = [  # query, term, level, scope, category, status
    (29999901, 19999904, 4, 2, "A", "A"),
    (29999901, 19999902, 4, 1, "B", "A"),
    (29999901, 19999903, 4, 1, "B", "I"),
    (29999901, 29999902, 0, 0, "S", "A"),
    (29999902, 19999911, 5, 1, "C", "A"),
]


@pytest.fixture
def meddra(write):
    def table(name, rows):
        return write(
            f"MedAscii/{name}.asc", "".join("$".join(map(str, row)) + "$\r\n" for row in rows).encode("cp1252")
        )

    table("pt", PREFERRED.items())
    table("llt", [*((code, name, code) for code, name in PREFERRED.items()), (19999911, "Nettle bumps é", 19999901)])
    table("smq_content", [(*row[:5], 0, row[5], "1.0", "1.0") for row in CONTENT])
    queries = [(29999901, "Made-up reaction (SMQ)", "A or (B and C)"), (29999902, "Made-up skin (SMQ)", "N")]
    return table("smq_list", [(code, name, 1, "", "", "", "1.0", "A", rule) for code, name, rule in queries]).parent


def test_without_a_dictionary_codes_are_listed_as_unresolved(aefi):
    done = aefi("screen", R3, "-d", "gbs", "--evidence", "coded", "-o", "o.xlsx")
    assert "does not mean no event: 19999902, 19999911" in done.err
    assert "In 1 report, a test or diagnosis is given by a MedDRA code" in done.err
    assert "unresolved codes" in pd.read_excel("o.xlsx", "Serious or no text").listed_because[0]


def test_codes_lower_level_terms_and_tests_are_resolved(meddra, screen_texts):
    result = screening.screen(R3, "anaphylaxis", meddra=meddra)
    coded = result.findings[result.findings.field != "narrative"]
    assert (set(coded.term), result.notices) == ({"generalized_urticaria", "wheezing", "raised_tryptase"}, [])
    by_name = screen_texts([""], columns={"coded": ["NETTLE BUMPS É; 10000000"]}, meddra=meddra)
    assert list(by_name.breakdown.term) == ["generalized_urticaria"]
    assert "10000000. They are not in this MedDRA version" in by_name.notices[0]


@pytest.mark.parametrize("name", ["smq:Made-up reaction", "SMQ:29999901"])
def test_an_smq_is_screened_with_its_algorithm(meddra, screen_texts, name):
    coded = ["Grand collapse", "19999902; 19999911", "Wheezing", "Pyrexia; Urticaria", "Urticaria", "Urticaria"]
    texts = ["", "", "", "", "Then wheezing.", "No wheezing."]
    ranking = screen_texts(texts, name, {"coded": coded}, meddra=meddra).ranking.sort_values("report_id")
    assert list(ranking.smq_match) == ["yes", "yes", "no", "no", "yes", "no"]
    assert set(ranking.level) == {""}


def test_mistakes_are_pointed_at(meddra, folder, screen_texts):
    for settings, message in [
        ({}, "Give --meddra"),
        ({"meddra": meddra}, "Did you mean 'made-up reaction'"),
        ({"meddra": folder / "elsewhere"}, "no llt.asc here"),
    ]:
        with pytest.raises(screening.InputError, match=message):
            screen_texts(["x"], "smq:made-up raction", **settings)


def test_a_name_that_the_dictionary_lacks_is_listed_as_an_unknown_code_is(aefi, meddra, write):
    path = write("r.csv", "id,coded_terms\na,Pyrexia; Madeup syndrome\nb,GRAND COLLAPSE\nc,Stridor\n")
    done = aefi("screen", path, "-d", "gbs", "--meddra", meddra, "--save", "s.aefi")
    assert "1 coded term in 1 report could not be found in this MedDRA version" in done.err
    assert "no event: Madeup syndrome." in aefi("screen", "s.aefi", "-d", "gbs", "-o", "o.xlsx").err
    because = pd.read_excel("o.xlsx", "Serious or no text").listed_because
    assert ["unresolved codes" in each for each in because] == [True, False, False]
