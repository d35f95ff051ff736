"""Every column is accounted for, and none that may hold evidence goes unused without a word."""

from pathlib import Path

import pandas as pd
import pytest

import screening
from screening import InputError
from screening.pipeline import read_batch
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"


def read(*inputs, **settings):
    batch = read_batch(inputs, Settings(**settings))
    return list(batch.reports), batch.account.notices


def test_a_run_says_which_column_fed_which_field(aefi, write):
    path = write("r.csv", "Case,Story,AGE_YRS,Ward,Spare\n1,Hives.,3,North,\n2,Cough.,,South,\n")
    result = screening.screen(path, "gbs", id_column="Case", text_column="Story", save="s.aefi")
    expected = [["Case", "id", 2], ["Story", "text", 2], ["AGE_YRS", "age", 1], ["Ward", "", 2], ["Spare", "", 0]]
    for table in (result.columns_used, screening.screen("s.aefi", "gbs").columns_used):
        assert table[["column", "field", "filled"]].to_numpy().tolist() == expected
    said = aefi("reports", "s.aefi").err.splitlines()
    assert said[-4:] == ["  id: Case", "  text: Story", "  age: AGE_YRS", "  not used: Ward"]
    aefi("screen", "s.aefi", "-d", "gbs", "--columns-used", "used.csv")
    assert list(pd.read_csv("used.csv").column) == [row[0] for row in expected]


@pytest.mark.parametrize("path", sorted(FORMATS.iterdir()), ids=lambda path: path.name)
def test_each_format_accounts_for_its_columns_and_leaves_no_evidence_unused(path):
    result = screening.screen(path, "anaphylaxis")
    assert path.name == "narratives" or {"text", "coded"} & set(result.columns_used.field)
    assert [notice for notice in result.notices if "looks like" in notice] == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"text_column": "Stroy"}, "no text column called 'Stroy'.*Did you mean 'Story'"),
        ({"id_column": "Csae"}, "no id column called 'Csae'.*Did you mean 'Case'"),
        ({"columns": {"age": "Yeras"}}, "no age column called 'Yeras'.*Did you mean 'Years'"),
        ({"columns": {"text": ["Story", "More"]}}, "no text column called 'More'"),
    ],
)
@pytest.mark.parametrize("id_heading", ["id", "VAERS_ID", "Safety report id"])
def test_a_column_that_the_user_named_must_exist(write, settings, message, id_heading):
    with pytest.raises(InputError, match=message):
        read(write("r.csv", f"{id_heading},Case,Story,description,age,Years\n1,2,Hives,Clinic,3,4\n"), **settings)


def test_among_several_files_one_may_do_without_a_named_column_but_is_announced(write):
    files = write("a.csv", "id,Story\n1,Hives\n"), write("b.csv", "id,narrative\n2,Cough\n")
    reports, (notice,) = read(*files, text_column="Story")
    assert [report.narrative for report in reports] == ["Hives", "Cough"]
    assert notice.startswith("No column 'Story' in") and "b.csv" in notice


@pytest.mark.parametrize("headings", ["text,narrative", "narrative,narrative", "Narrative 1,Narrative 2"])
def test_every_column_of_narrative_is_read(write, headings):
    reports, notices = read(write("r.csv", f"id,{headings}\n1,Hives.,\n2,,Cough.\n3,Rash.,Rash.\n4,Pale.,Limp.\n"))
    assert [report.narrative for report in reports[:3]] == ["Hives.", "Cough.", "Rash."]
    assert (set(reports[3].narrative.split()), notices) == ({"Pale.", "Limp."}, [])


def test_frames_with_other_headings_can_be_put_together():
    one = pd.DataFrame({"id": ["a"], "text": ["Hives"], "age": [3], "PT": ["Urticaria"]})
    other = pd.DataFrame({"report_id": ["b"], "narrative": ["Cough"], "AGE_YRS": [4], "coded_terms": ["Cough"]})
    assert read(pd.concat([one, other]))[0] == read(one, other)[0]


def test_several_columns_can_be_named_for_one_part(aefi, write):
    path = write("r.csv", "id,A,B,V1,V2,L1,L2\n1,Hives.,Cough.,MMR,IPV,,B2\n")
    (report,), _ = read(path, columns={"text": ["A", "B"], "vaccine": ["V1", "V2"], "lot": ["L1", "L2"]})
    assert [(dose.vaccine, dose.lot) for dose in report.doses] == [("MMR", ""), ("IPV", "B2")]
    assert "Hives.\n\nCough." in aefi("reports", path, "--column", "text=A", "--column", "text=B").out


@pytest.mark.parametrize(
    ("heading", "cell", "like"),
    [
        ("Verlauf", "She was taken to the emergency room with trouble breathing", "a narrative"),
        ("", "She was taken to the emergency room with trouble breathing", "a narrative"),
        ("Nurse comments", "Lips blue", "a narrative"),
        ("Later", "Admitted with myocarditis", "a narrative"),
        ("Extra", "TnI 4.2 ng/mL", "laboratory text"),
        ("Troponin", "4.2", "laboratory text"),
        ("Q17", "Urticaria; Wheezing", "coded terms"),
        ("ReactionTerm", "Madeup syndrome", "coded terms"),
        ("LLT", "19999901", "coded terms"),
        ("Ward", "North 3", None),
        ("Reaction date", "14 March 2021", None),
        ("Comments", "n/a", None),
        ("Previous reaction?", "yes", None),
    ],
)
def test_an_unused_column_that_may_hold_evidence_is_announced(write, heading, cell, like):
    rows = [["id", heading, "text"], *([number, "", "Fine."] for number in range(300)), ["last", cell, "Fine."]]
    notices = read(write("r.csv", rows))[1]
    assert [f"looks like {like}, but was not read" in notice for notice in notices] == [True] * bool(like)


def test_a_mapping_can_say_that_a_column_holds_no_evidence(write):
    path = write("r.csv", "id,text,Comments\n1,Hives,Called twice\n")
    assert read(path, mapping=write("m.yaml", "no evidence: Comments"))[1] == []


@pytest.mark.parametrize(
    "cell",
    [
        "• Urticaria\n• Wheezing",
        "•Urticaria •Wheezing",
        "â€¢ Urticaria\nâ€¢ Wheezing",
        "- Urticaria\n- Wheezing",
        "1. Urticaria\n2. Wheezing",
        "1. Urticaria 2. Wheezing",
        "Urticaria / Wheezing",
        "Urticaria<br>Wheezing",
        "Urticaria (19999901); Wheezing (19999902)",
        "Urticaria, Wheezing.",
        "['Urticaria', 'Wheezing']",
        'c("Urticaria", "Wheezing")',
        {"Wheezing", "Urticaria"},
        frozenset({"Wheezing", "Urticaria"}),
    ],
)
def test_coded_terms_are_read_however_they_are_listed(cell):
    assert read(pd.DataFrame({"id": [1], "coded_terms": [cell]}))[0][0].coded == ("Urticaria", "Wheezing")


def test_a_file_with_no_known_coded_term_is_announced_even_among_others(write):
    files = write("good.csv", "id,PT\n1,Urticaria\n"), write("odd.csv", "id,PT\n2,PT: Urticaria\n3,Nesselsucht\n")
    (notice,) = read(*files)[1]
    assert "odd.csv: no coded term is known" in notice and "good.csv" not in notice


@pytest.mark.parametrize("separator", "$|;,\t^")
def test_a_table_in_a_text_file_never_passes_for_a_narrative(write, separator):
    text = "key$kind$weight\n1$Urticaria$60\n2$Wheezing$70\n".replace("$", separator)
    with pytest.raises(InputError, match=r"a table, and no narrative, .* among 'key', 'kind', 'weight'"):
        read(write("odd.txt", text))


@pytest.mark.parametrize("comma", [", ", ","])
def test_prose_with_commas_and_lines_is_a_narrative(write, comma):
    text = "Fever, chills\nHives, cough\nBetter, then worse\n".replace(", ", comma)
    reports, notices = read(write("P1.txt", text))
    assert (reports[0].id, len(notices)) == ("P1", 1)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.txt", "Weekly list\n1$a$b\n2$c$d\n3$e$f\n"),
        ("r.txt", "Ref   Sex   Event\n1     F     Hives\n2     M     Cough\n"),
        ("r.csv", 'id,sex,text\n1,F,"Sore arm\n2,M,Hives\n3,F,Cough\n4,M,Lump of 2"\n'),
    ],
)
def test_a_narrative_that_looks_like_a_table_is_announced(write, name, content):
    assert any("looks like a table" in notice for notice in read(write(name, content))[1])


@pytest.mark.parametrize("second", ["Story,Ref\nWheezing and stridor,2", "Case no,What happened\n2,Cough"])
def test_a_second_table_with_unknown_headings_is_announced(write, second):
    (notice,) = read(write("r.csv", f"id,text\n1,Hives\n\n{second}\n"))[1]
    assert "line 4 looks like the headings of another table" in notice


def test_a_death_or_a_stay_counts_though_its_cell_cannot_be_read(write):
    reports, _ = read(write("r.csv", "id,text,DATEDIED,HOSPDAYS\n1,a,2021-03,\n2,b,,3 nights\n3,c,unknown,0\n"))
    assert [report.serious for report in reports] == [("died",), ("hospitalised",), ()]
