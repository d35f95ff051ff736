import re
import shutil
import subprocess
from datetime import datetime
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from screening.decisions.entries import Entry, text_hash
from screening.decisions.store import Store
from screening.export import sheets
from screening.reports.report import Report
from screening.results.screened import CAUTION
from screening.results.tables import listed, to_review, worth

SEVERE = "Ten minutes later, hives all over and wheezing. BP 70/40."
REPORTS = [
    ["id", "text", "vaccine", "lot", "DIED", "VAX_DATE"],
    ["001", "Hives. No wheezing. History of anaphylaxis. Epinephrine given.", "MMR", "ab1", "", ""],
    ["002", SEVERE, "MMR; Influenza", "AB1", "Y", "2021-03-04"],
    ["003", SEVERE, "Influenza", "ab1", "", ""],
    ["004", "Anaphylaxis", "MMR", "unknown", "", ""],
    ["005", "Fell.", "MMR", "AB1", "", ""],
    ["", "Lost", "", "", "", ""],
]


@pytest.fixture
def made(aefi, write):
    def made(*flags, reports=None):
        done = aefi("screen", reports or write("r.csv", REPORTS), "-d", "anaphylaxis", "-o", "o.xlsx", *flags)
        assert done.status == 0, done.err
        return openpyxl.load_workbook("o.xlsx", rich_text=True)

    return made


def records(sheet):
    header, *rows = sheet.rows
    return [dict(zip((cell.value for cell in header), row, strict=True)) for row in rows]


def table(name):
    return pd.read_excel("o.xlsx", name, dtype={"report_id": str})


def summary():
    rows = openpyxl.load_workbook("o.xlsx", data_only=True)["Summary"].values
    return {row[0]: [cell for cell in row[1:] if cell is not None] for row in rows}


def test_it_opens_on_a_summary_of_cases(made):
    book = made()
    assert (book.active.title, book.sheetnames[:3]) == ("Summary", ["Summary", "To review", "Ranking"])
    rows = summary()
    assert rows["anaphylaxis"] == [2, 2, 0, 0, 1, 1, 1, 4, 0, "checked"]
    assert rows["Influenza"] == [2, 2, 0, 0, 0, 1, 2, "anaphylaxis 2"]
    assert rows[table("Set aside").cause[0]] == [1]
    assert CAUTION in rows


def test_the_summary_names_the_filters(made):
    made("--vaccine", "MMR", "--serious")
    assert "Filters: vaccine MMR; serious." in summary()


def test_cases_are_counted_by_vaccine_and_lot_whatever_shortens_the_ranking(made):
    made("--top", "1", "-d", "anaphylaxis_2023")
    vaccines, lots = (table(name).query("definition == '(any)'") for name in ("By vaccine", "By lot"))
    assert vaccines[["vaccine", "cases", "reports"]].to_numpy().tolist() == [["Influenza", 2, 2], ["MMR", 1, 4]]
    assert lots[["lot", "cases", "proposed_level_4", "reports"]].to_numpy().tolist() == [
        ["AB1", 2, 0, 4],
        ["(not stated)", 0, 1, 1],
    ]


def test_to_review_is_in_triage_order_with_real_numbers_and_dates(made):
    sheet = made()["To review"]
    rows = {row["report_id"].value: row for row in records(sheet)}
    assert list(rows) == list(table("Ranking").sort_values("triage_rank").report_id)
    shown = [rows["002"][name].value for name in ("level", "serious", "vaccines", "vaccination_date")]
    assert shown == [1, "died", "MMR; Influenza", datetime(2021, 3, 4)]
    assert (sheet.freeze_panes, sheet.auto_filter.ref[:3]) == ("B2", "A1:")
    assert sheet.data_validations.dataValidation[0].formula1 == '"case,not a case,unsure"'


def test_findings_differ_by_more_than_colour(made):
    rows = {row["report_id"].value: row["narrative"] for row in records(made()["To review"])}
    looks = {run.text: (bool(run.font.b), bool(run.font.i), bool(run.font.u)) for run in rows["001"].value}
    assert "".join(looks) == REPORTS[1][1]
    assert [looks[text] for text in ("Hives", "wheezing", "anaphylaxis")] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]
    assert [(run.text, run.font.b) for run in rows["004"].value] == [("Anaphylaxis", True)]


def test_decisions_typed_into_the_workbook_train_a_model(made, aefi, samples, read_labels):
    book = made(reports=samples)
    rows = records(book["To review"])
    for row, decision in zip(rows, ["case"] * 5 + ["not a case"] * 5 + ["unsure"], strict=False):
        row["decision"].value = decision
    book.save("o.xlsx")
    expected = {row["report_id"].value: place < 5 for place, row in enumerate(rows[:10])}
    assert read_labels(Path("o.xlsx"), "anaphylaxis", samples) == expected
    done = aefi("train", samples, "-d", "anaphylaxis", "--labels", "o.xlsx", "-o", "m")
    assert done.status == 0, done.err


def test_earlier_decisions_are_carried_in_and_can_be_changed(made, folder, read_labels):
    termless = text_hash(Report("005", "Fell."))
    entry = Entry("ann", "decide", "005", termless, "anaphylaxis", decision="case", final_level="2", note="=seen")
    Store(folder / "s.db", writable=True).add(entry)
    book = made("--store", "s.db")
    assert "5 rows to review: 4 new, 1 decided" in summary()
    assert "2 cases (a proposed level of 1 to 3): 1 serious, 2 undecided. 1 other report with level 4." in summary()
    row = records(book["To review"])[-1]
    assert [row[name].value for name in (*listed.ENTRIES, "review_state")] == ["case", 2, "=seen", "decided"]
    assert (row["note"].data_type, summary()["anaphylaxis"][-2]) == ("s", 1)
    row["decision"].value = "not a case"
    book.save("o.xlsx")
    assert read_labels(Path("o.xlsx"), "anaphylaxis", "r.csv") == {"005": False}


@pytest.mark.parametrize("most_rows", [sheets.MOST_ROWS, 3])
def test_each_link_leads_to_the_products_of_its_report(made, monkeypatch, most_rows):
    monkeypatch.setattr(sheets, "MOST_ROWS", most_rows)
    book, values = made("-d", "anaphylaxis_2023"), openpyxl.load_workbook("o.xlsx", data_only=True)
    rows = [row for sheet in book if sheet.title.startswith(("To review", "Ranking")) for row in records(sheet)]
    assert len(rows) == 16
    for row in rows:
        title, number = re.fullmatch(r"=HYPERLINK\(\"#'(.+)'!A(\d+)\",\"weights\"\)", row["breakdown"].value).groups()
        target = records(values[title])[int(number) - 2]
        assert [target[name].value for name in ("report_id", "definition", "total")] == [
            row["report_id"].value,
            row["definition"].value,
            pytest.approx(row["score"].value),
        ]


@pytest.mark.filterwarnings("ignore:.*extension is not supported")  # of the file that LibreOffice writes
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_calculates_the_values_that_pandas_reads(made, folder, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 3)  # so that some totals span two sheets
    book = made()
    assert book["Breakdown"]["H2"].value == "=E2*G2"
    cached = pd.read_excel("o.xlsx", sheet_name=None)
    records(book["To review 2"])[0]["decision"].value = "case"
    book.save("bare.xlsx")  # openpyxl keeps the formulas and drops their values
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "lo", "bare.xlsx"], check=True
    )
    calculated = pd.read_excel("lo/bare.xlsx", sheet_name=None)
    for name in (name for name in cached if name.startswith("Breakdown")):
        pd.testing.assert_frame_equal(calculated[name], cached[name], rtol=1e-12)
    assert calculated["Summary"].set_index("Screening of 5 reports").loc["anaphylaxis"].iloc[8] == 1


def test_a_large_batch_keeps_what_is_costly_to_the_first_rows_and_says_so(made, monkeypatch):
    for module, name in [(to_review, "COLOURED"), (listed, "IN_FULL")]:
        monkeypatch.setattr(module, name, 1)
    for name in ("HEAD", "LEAST_HEAD"):
        monkeypatch.setattr(worth, name, 0)
    made()
    assert table("Ranking").set_index("report_id").narrative["001"] == "[cut: the whole text is on Texts, row 2]"
    book = made("--full-text")
    assert sorted(table("To review").report_id) == ["002", "003", "004"]
    assert [row["narrative"].value for row in records(book["To review"])[1:]] == [SEVERE, SEVERE]
    assert list(table("Ranking").query("narrative.isna()").report_id) == ["001"]
    notes = " ".join(map(str, summary()))
    assert "Only the first 1 rows" in notes
    assert "Ranking has text and weights only for" in notes


def test_a_batch_with_nothing_to_review_still_makes_a_workbook(made, write):
    made(reports=write("none.csv", "id,text\n1,Fell.\n"))
    assert (len(table("To review")), summary()["anaphylaxis"]) == (0, [0] * 9 + ["checked"])


def test_to_review_has_levels_first_and_then_only_reports_with_real_evidence(made, write):
    texts = {
        "thin": "Hives.",
        "withdrawn": "Anaphylaxis was suspected, but was later ruled out. Epinephrine given. Admitted to hospital.",
        "treated": "Epinephrine given for wheezing.",
        "levelled": "Hives all over and wheezing ten minutes later.",
    }
    made(reports=write("r.csv", [["id", "text"], *texts.items()]))
    review, ranking = table("To review"), table("Ranking").set_index("report_id")
    assert (review.report_id[0], set(review.report_id)) == ("levelled", {"levelled", "withdrawn", "treated"})
    assert ranking.triage_points.withdrawn > ranking.triage_points.levelled and "thin" in ranking.index


def test_under_a_plain_list_of_terms_any_term_is_worth_reading(aefi, write):
    aefi("screen", write("r.csv", "id,text\n1,Hiccups.\n2,Fell.\n"), "-d", write("own.txt", "hiccups"), "-o", "o.xlsx")
    assert list(table("To review").report_id) == ["1"]


def test_each_row_to_review_carries_the_hash_of_its_text(made):
    made()
    assert table("To review").set_index("report_id").text_sha256["004"] == text_hash(Report("004", "Anaphylaxis"))


def test_minutes_are_in_words_and_seriousness_says_where_it_is_from(made, write):
    made(reports=write("r.csv", [["id", "text", "DIED"], [1, f"{SEVERE} Admitted to hospital.", ""], [2, SEVERE, "Y"]]))
    told, flagged = table("To review").fillna({"serious": ""}).sort_values("report_id").itertuples()
    assert (told.onset, told.serious, flagged.serious) == ("10 min", "", "died")
    assert ("serious by its text" in told.reason, "serious;" in flagged.reason) == (True, True)


def test_a_lot_is_named_with_its_vaccine_however_it_is_spelt(made, write):
    rows = [["id", "text", "vaccine", "lot"], [1, SEVERE, "MMR; IPV", "AB-1; Z9"], [2, SEVERE, "MMR", "ab1"]]
    made(reports=write("r.csv", rows))
    lots = table("By lot").query("definition == '(any)'")
    assert lots[["cases", "vaccines"]].to_numpy().tolist() == [[2, "MMR"], [1, "IPV"]]
    assert summary()["Z9"][-1] == "IPV: anaphylaxis 1"


def test_the_summary_says_why_reports_were_filtered_out_and_keeps_the_word_case_for_levels(made, write):
    rows = [["id", "text", "RECVDATE", "DIED"], [1, SEVERE, "2021-03-04", "Y"], [2, SEVERE, "", ""]]
    made("--received-from", "2021-01-01", reports=write("r.csv", rows))
    assert "1 report with no date received: filtered out. --keep-unknown keeps them." in summary()
    assert "1 case (a proposed level of 1 to 3): 1 serious. 0 other reports with level 4." in summary()


def test_the_patients_history_is_beside_the_narrative(made, write):
    made(reports=write("r.csv", [["id", "text", "HISTORY", "ALLERGIES"], [1, SEVERE, "Asthma", "Egg"]]))
    assert table("To review").background.item() == "History: Asthma\nAllergies: Egg"


def test_a_correction_counts_on_the_summary_and_stands_beside_aefis_own_level(made, write, folder):
    text = "Hives all over at once, and he whistled."
    where = {"field": "narrative", "start": text.index("whistled"), "words": "whistled", "status": "present"}
    entry = Entry("ann", "correct", "1", text_hash(Report("1", text)), "anaphylaxis", term="wheezing", **where)
    Store(folder / "s.db", writable=True).add(entry)
    book = made("--store", "s.db", reports=write("r.csv", [["id", "text"], [1, text]]))
    (row,) = records(book["To review"])
    assert [row[name].value for name in ("level", "corrected_level", "corrected")] == [None, 1, "yes"]
    assert [run.text for run in row["narrative"].value if run.font.b][-1] == "whistled"
    assert (list(row)[2:4], summary()["anaphylaxis"][0]) == (["level", "corrected_level"], 1)
    assert table("Breakdown").total[0] == pytest.approx(row["corrected_score"].value)
