"""What the HTML report lists and counts, in a real browser. Every report is made up."""

import re
from collections import Counter

import lxml.html
import pytest

from screening.decisions.entries import Entry, text_hash
from screening.decisions.store import Store
from screening.reports.report import Report
from screening.results.screened import CAUTION

SHOCK = (
    "Ten minutes after the shot she had hives all over, wheezing and hypotension. No vomiting. History of urticaria."
)
FIT = "Witnessed loss of consciousness with generalized tonic-clonic movements."
MARKUP = "😀 <script>window.ran = 1</script><!-- <b>x</b> </script> & then wheezing"
REPORTS = [
    ["report_id", "age", "vaccine", "serious", "narrative"],
    ["R1", "34", "Flu", "Y", SHOCK],
    ["R2", "5", "MMR", "", "Hives all over on day 3."],
    ["<i>R3", "70", "<u>Td", "", MARKUP],
    ["R4", "40", "Flu", "", "Sore arm."],
    ["R5", "", "Flu", "Y", "Broke a leg."],
    ["R6", "9", "MMR", "", ""],
]
MODERNA, PFIZER = "COVID19 (COVID19 (MODERNA))", "COVID19 (COVID19 (PFIZER-BIONTECH))"
MIXED = [
    ["report_id", "age", "vaccine", "serious", "onset_days", "received_date", "narrative"],
    ["both", "17.96", MODERNA, "Y", "0", "2024-03-20", f"{SHOCK} Five days after the shot she had a seizure."],
    ["shock", "18", PFIZER, "", "1.5", "2024-03-14", "Hives all over, wheezing and hypotension."],
    ["fit", "1.99", "MMR", "Y", "1.99", "2024-03-13", FIT],
    ["named", "64.99", MODERNA.lower(), "Y", "-0.5", "2024-01-02", "Anaphylaxis."],
    ["itch", "", "", "", "", "", "Itching."],
]
ALL = "#show=all"


def listed(page):
    return page.locator("#list tbody th").all_text_contents()


def choices(page, box):
    return page.locator(f"#{box} option").all_text_contents()[1:]


def decide(folder, *decisions):
    store = Store(folder / "store.db", writable=True)
    for report_id, text, definition, decision in decisions:
        sha256 = text_hash(Report(report_id, text))
        store.add(Entry("ann", "decide", report_id, sha256, definition, decision=decision, note="<b>Ask"))


def test_reports_with_no_term_are_counted_and_left_out_unless_serious_or_empty(show):
    page = show(REPORTS, at=ALL)
    assert listed(page) == ["R1", "<i>R3", "R2", "R5", "R6"]
    assert page.inner_text("#account") == "6 screened: 5 listed, 1 left out with no term"
    assert page.inner_text("#caution") == CAUTION


def test_it_opens_on_levels_then_real_evidence_with_the_rest_a_click_away(show):
    near = ["near", "", "", "Y", "0", "", "Hives all over in 5 minutes. Given epinephrine."]
    page = show([*MIXED, near], "-d", "seizure")
    assert sorted(listed(page)[:3]) == ["both", "fit", "shock"] and listed(page)[3:] == ["named", "near"]
    page.click("text=The rest (1)")
    assert listed(page) == ["itch"]


def test_a_report_is_one_row_and_opens_under_each_of_its_definitions(show):
    page = show([*MIXED, ["R9", "", "", "", "", "", f"{FIT} Itching."]], "-d", "seizure")
    row = page.locator("#list tbody tr", has_text="both")
    assert re.search(r"Level 1 Anaphylaxis\s+Level 4 Generalized convulsive seizure", row.inner_text())
    row.click()
    assert "Proposed level 1" in page.inner_text("#open .case-head")
    page.click("#under >> text=seizure")
    assert "Proposed level 4" in page.inner_text("#open .case-head")
    page.click("#list >> text=R9")
    page.select_option("#under-others", "anaphylaxis")
    assert re.search(r"R9\s+Anaphylaxis.*No proposed level", page.inner_text("#open .case-head"), re.DOTALL)


def test_each_count_of_the_overview_lists_exactly_its_reports(show):
    page = show(MIXED, "-d", "seizure", "-d", "gbs", at="#search=nothing&age=under+2&show=rest")
    tiles = {
        "cases (levels 1 to 3)": ["both", "fit", "shock"],
        "serious cases": ["both", "fit"],
        "cases received in the 7 days to 2024-03-20": ["both", "shock"],
        "reports at level 4": ["named"],
    }
    for words, reports in tiles.items():
        page.get_by_role("link", name=f"{len(reports)}: {words}", exact=True).click()
        assert sorted(listed(page)) == reports
    page.get_by_role("link", name="1: Level 4, Generalized convulsive seizure").click()
    assert listed(page) == ["both"]
    for link in page.locator("#by-definition a, #flagged a").all():
        link.click()
        assert len(listed(page)) == int(link.inner_text())
    assert "Guillain" in page.inner_text("#no-level")


def test_with_a_model_its_order_follows_the_levels(show, aefi, samples, write):
    labels = write("labels.csv", [["report_id", "label"], *([f"A{n:02}", int(n > 6)] for n in range(1, 13))])
    assert aefi("train", samples, "--labels", labels, "-d", "anaphylaxis", "-o", "a.model").status == 0
    page = show(REPORTS, "--rank", "a.model")
    scores = [float(each) for each in page.locator("#list td[data-column=points]").all_text_contents()]
    assert listed(page)[0] == "R1" and len(scores) == 6 and scores[1:] == sorted(scores[1:], reverse=True)
    assert scores[0] < scores[1] <= 1


def test_unmatched_reports_are_listed_once_among_several_definitions(show):
    page = show(REPORTS, "-d", "gbs", at=ALL)
    page.select_option("#flag", label="No term, but listed (2)")
    assert listed(page) == ["R5", "R6"]
    page.click("#list >> text=R5")
    assert page.inner_text("#open .case-text") == "Broke a leg."


def test_a_report_with_a_level_is_listed_even_when_cut_from_the_ranking(show):
    page = show([*REPORTS[:3], ["R7", "1", "", "", "Anaphylaxis."]], "--top", "1", at=ALL)
    assert listed(page) == ["R1", "R7"]
    assert "1 left out with no term or cut by --top" in page.inner_text("#account")


def test_sort_and_filter(show):
    page = show(REPORTS, at=ALL)
    page.click("th >> text='Age'")
    assert listed(page) == ["R2", "R6", "R1", "<i>R3", "R5"]
    page.click("th >> text='Age'")
    assert listed(page) == ["<i>R3", "R1", "R6", "R2", "R5"]
    page.select_option("#vaccine", label="Flu (2)")
    page.check("#serious")
    assert listed(page) == ["R1", "R5"]
    page.select_option("#level", "none")
    assert (listed(page), page.inner_text("#count")) == (["R5"], "1 report")
    page.click("#clear")
    assert len(listed(page)) == 5


def test_vaccines_are_offered_whole_and_by_type_and_counts_follow_the_other_filters(show):
    page = show(MIXED, "-d", "seizure")
    assert choices(page, "vaccine") == [
        *("COVID19, any product (3)", "MMR, any product (1)"),
        *(f"{MODERNA} (2)", f"{PFIZER} (1)", "MMR (1)"),
    ]
    page.select_option("#vaccine", label="COVID19, any product (3)")
    assert sorted(listed(page)) == ["both", "named", "shock"]
    assert choices(page, "definition") == ["Anaphylaxis (3)", "Generalized convulsive seizure (1)"]
    assert page.inner_text("#serious-count") == "(2)"
    page.select_option("#level", "4")
    assert choices(page, "vaccine") == ["COVID19, any product (1)", f"{MODERNA} (1)"]
    assert choices(page, "age") == ["50 to 64 (1)"]


def test_search_finds_what_a_reader_would_call_the_same_words(show):
    rows = [
        ["report_id", "lot", "history", "medicines", "state", "narrative"],
        ["A", "EL-12", "", "", "", "Her throat\nfelt  tight. She couldn’t speak. Wheezing."],
        [
            "B",
            "",
            "Guillain-Barré in 2010. Low blood pressure.",
            "warfarin",
            "Ontario",
            "Hives all over, and she couldn't sit.",
        ],
        ["C", "", "", "", "", 'Said "very odd" things. Nausea but never threw up.'],
    ]
    page = show(rows, at=ALL)
    searches = {
        '"throat felt tight"': "A",
        "“THROAT  felt tight”": "A",
        "‘felt tight’": "A",
        "“tight felt”": "",
        '"tight felt': "",
        "couldn't": "AB",
        "couldn’t sit": "B",
        "el12": "A",
        '"guillain barre"': "B",
        "Wárfarin ontario": "B",
        '"said very odd things"': "C",
        "urticaria": "B",
        "vomiting": "C",
        "hypotension": "B",
        "stridor": "",
        ".*": "",
    }
    found = {}
    for words in searches:
        page.fill("#search", words)
        found[words] = "".join(sorted(listed(page)))
    assert found == searches


def test_a_search_tells_of_what_it_finds_in_the_rest(show):
    page = show(REPORTS)
    page.fill("#search", "leg")
    assert listed(page) == []
    page.click("#result >> text=1 in the rest")
    assert listed(page) == ["R5"]


def test_markup_in_a_report_stays_text(show):
    page = show(REPORTS, at=ALL)
    page.click("#list >> text=<i>R3")
    page.reload()
    assert page.inner_text("#open .case-text") == MARKUP
    assert page.evaluate("[window.ran, document.scripts.length, document.querySelector('i, u')]") == [None, 2, None]
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy


def charted(page, chart):
    lines = (line.split("\t") for line in page.locator(f".chart.{chart} tbody tr").all_inner_texts())
    return {
        label: int(reports)
        for label, _, reports, *_ in ([each.strip() for each in line] for line in lines)
        if int(reports)
    }


@pytest.mark.parametrize(
    ("filters", "ages", "onsets"),
    [
        ("level=cases", ["17 y", "18 y", "23 mo"], ["10 min", "day 1", "day 1"]),
        ("definition=seizure", ["17 y", "23 mo"], ["day 1", "day 5"]),
        ("level=4", ["64 y"], ["day -1"]),
    ],
)
def test_charts_band_the_ages_and_onsets_that_the_list_shows(show, filters, ages, onsets):
    bands = {"23 mo": "under 2", "17 y": "12 to 17", "18 y": "18 to 29", "64 y": "50 to 64"}
    bands |= {"day -1": "before vaccination", "10 min": "day 0", "day 1": "day 1", "day 5": "days 4 to 7"}
    page = show(MIXED, "-d", "seizure", at=f"#tab=charts&{filters}")
    for column, cells in {"age": ages, "onset": onsets}.items():
        assert sorted(page.locator(f"#list td[data-column={column}]").all_text_contents()) == cells
        assert charted(page, column) == Counter(bands[cell] for cell in cells)
        assert choices(page, column) == [f"{band} ({count})" for band, count in charted(page, column).items()]


def test_each_count_of_the_charts_lists_its_reports(show):
    page = show(MIXED, "-d", "seizure", at="#tab=charts&serious=yes")
    assert "Counts of reports, not rates" in page.inner_text("#charts")
    assert page.inner_text("#logic").startswith("Level logic. Anaphylaxis (2007): checked")
    assert charted(page, "vaccine") == {MODERNA: 2, "MMR": 1}
    for link in page.locator(".chart a").all():
        count = int(link.inner_text())
        link.click()
        assert len(listed(page)) == count
        page.evaluate("history.back()")
        page.wait_for_selector("#charts")


@pytest.mark.parametrize("name", ["Review of May.csv", "Set aside in May.csv", "2021 cases final.csv"])
def test_a_warning_about_a_file_is_shown_whatever_its_name(aefi, write, name):
    write(name, "id,text\n")
    assert aefi("screen", write("r.csv", REPORTS), name, "-d", "anaphylaxis", "-o", "report.html").status == 0
    [warnings] = lxml.html.parse("report.html").xpath("//*[@id='warnings']")
    assert f"{name} holds no reports." in warnings.text_content()


def test_set_aside_rows_notices_and_provenance_are_shown(show):
    page = show([*REPORTS, ["R8", "1", "Flu", "", "Rash.", "a cell", "too many"], ["R9", "old", "", "", "Rash."]])
    assert "1 row could not be screened" in page.inner_text("#warnings") and "old" in page.inner_text("#warnings")
    page.click("text=Set aside (1)")
    assert page.locator("#aside td").nth(1).inner_text() == "8"
    assert "8 rows read = 7 reports" in page.inner_text("#aside")
    page.click("text=Run and notices")
    assert "line 8" in page.inner_text("#run ul") and "SHA-256" in page.inner_text("#run table")


@pytest.mark.parametrize("flags", [[], ["--top", "1"], ["--min-score", "0.999", "-d", "gbs"]])
def test_decisions_are_shown_and_filtered_however_the_ranking_is_cut(show, folder, flags):
    decide(folder, ("R1", "An older text.", "anaphylaxis", "case"), ("R4", "Sore arm.", "anaphylaxis", "unsure"))
    page = show(REPORTS, "--store", "store.db", *flags)
    assert "case, changed" in page.inner_text("#list tbody tr") and "R4" in listed(page)
    page.select_option("#review", "unsure")
    assert listed(page) == ["R4"]
    page.keyboard.press("ArrowDown")
    assert "<b>Ask" in page.inner_text("#open")


def test_a_case_is_new_until_it_is_decided_under_each_definition(show, folder):
    texts = {"done": SHOCK, "half": f"{SHOCK} {FIT}", "new": SHOCK}
    rows = [["report_id", "narrative"], *texts.items()]
    assert show(rows).is_hidden("#review")
    decide(folder, *((each, texts[each], "anaphylaxis", "case") for each in ("done", "half")))
    page = show(rows, "--store", "store.db", "-d", "seizure")
    page.get_by_role("link", name="2: cases new or changed").click()
    assert sorted(listed(page)) == ["half", "new"]
    page.click("#list >> text=half")
    assert "seizure" in page.inner_text("#open .case-head")


def test_a_duplicate_is_a_link_away_even_when_cut_and_filtered_out(show):
    story = "Itching began while she waited in the pharmacy car park, and her daughter drove her to the harbour clinic."
    facts = ["44", "F", "2024-03-01", "Flu", "AB123"]
    head = ["report_id", "age", "sex", "vaccination_date", "vaccine", "lot", "narrative"]
    rows = [head, ["D1", *facts, f"{story} Anaphylaxis."], ["D2", *facts, story], ["X", "3", "M", "", "", "", "Sore."]]
    page = show(rows, "--duplicates", "--top", "1", "--rank", "triage")
    assert listed(page) == ["D1"]
    page.click("#list .duplicates >> text=D2")
    assert (page.inner_text("#open h2"), page.inner_text("#place")) == ("Report D2", "Outside the filtered list")


def test_a_batch_with_nothing_to_list_still_opens(show):
    page = show([REPORTS[0], REPORTS[4]])
    assert (listed(page), page.inner_text("#count")) == ([], "0 reports")


def test_only_the_ranking_can_be_a_page(aefi, samples):
    done = aefi("screen", samples, "-o", "a.html", "--breakdown", "b.html")
    assert done.status == 2 and "b.html: the name must end in" in done.err
