"""The one case view: what it holds, and how a browser draws and prints it. Every report is made up."""

import datetime
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe

from screening.decisions.entries import entry_on
from screening.decisions.store import Store
from screening.export.page.case_files import CASE_SCRIPTS, CASE_STYLES, STATIC
from screening.export.page.packing import pack
from screening.reports.columnar import Reports
from screening.reports.report import FIELDS, OF_THE_FORM, Dose, Reaction, Report
from screening.reports.spool import Spool
from screening.results.tables.views import case_views, plain_views
from screening.version import __version__

STORY = "😀 Ten minutes after the shot she had hives and wheezing. No vomiting. On day 5 she had diarrhoea."
LONG_ID = "XX-" + "MADEUPSENDER" * 6 + "-2021000001"


@pytest.fixture
def views(screen_texts):
    def views(texts, definition="anaphylaxis", columns=None, **settings):
        run = screen_texts(texts, definition, columns, **settings)._screened
        return case_views(run, run.ratings[0], np.arange(len(texts)))

    return views


def drawing(browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_content("<!doctype html><html lang=en><title>Case</title><main><h1>Page</h1><div id=box></div></main>")
    for name in CASE_STYLES:
        page.add_style_tag(path=STATIC / name)
    for name in CASE_SCRIPTS:
        page.add_script_tag(path=STATIC / name)
    page.evaluate("printsCase(() => window.shown)")

    def draw(view):
        options = "{ open: (id) => { window.chosen = id; }, canOpen: (id) => id !== '2' }"
        page.evaluate(f"view => {{ window.shown = view; box.replaceChildren(renderCase(view, {options})); }}", view)
        return page

    yield draw
    page.close()
    assert errors == []


@pytest.fixture
def draw(browser):
    yield from drawing(browser)


@pytest.fixture
def draw_to_print(chromium):
    yield from drawing(chromium)


def test_every_declared_field_is_shown(screen_texts, draw):
    made_up = {"large_string": "prose of {}", "string": "word of {}"}
    values = {}
    for number, (name, field) in enumerate(FIELDS.items()):
        kinds = {"double": 700.0 + number, "date32[day]": datetime.date(1950 + number, 1, 2), "bool": True}
        kinds |= {kind: words.format(name) for kind, words in made_up.items()}
        values[name] = kinds.get(str(field.kind.type), (f"item of {name}",))
    doses = (Dose("Flu", lot="L1", number="2"), Dose(lot="L2", number="3"))
    report = Report(**values | {"doses": doses, "reactions": (Reaction("Rash", days=10 / 1440),)})
    run = screen_texts(["Hives."])._screened
    run = replace(run, batch=replace(run.batch, reports=Reports.of([report], Spool())))
    shown = draw(plain_views(run, np.array([0]))[0]).text_content(".case")
    for name, value in values.items():
        if value is True:
            assert f"{FIELDS[name].label}yes" in shown
        elif not FIELDS[name].kind.parts and name not in OF_THE_FORM:
            assert str(value[0] if isinstance(value, tuple) else value).removesuffix(".0") in shown
    assert all(words in shown for words in ("Flu, lot L1, dose 2", "lot L2, dose 3", "Rash, onset 10 min"))


def test_terms_in_the_history_are_marked_and_never_count(views, draw):
    history = {"history": ["😀 Guillain-Barré syndrome in 2010.", "No Guillain-Barré syndrome.", ""]}
    had, denied, silent = views(["Tingling in both feet."] * 3, "gbs", history)
    assert (had["level"], had["score"], had["criteria"]) == (silent["level"], silent["score"], silent["criteria"])
    page = draw(had)
    assert page.inner_text(".case-history mark.history").startswith("Guillain-Barré")
    assert page.locator(".case-history").bounding_box()["y"] < page.locator(".case-narrative").bounding_box()["y"]
    assert draw(denied).locator(".case-history mark.negated").count() == 1
    assert "empty" in draw(silent).inner_text(".case-history")


def test_a_long_history_is_folded_but_its_terms_stay_in_sight(views, draw):
    (view,) = views(["Seizure."], "seizure", {"history": ["Sore knee. " * 200 + "Seizures as a child."]})
    page = draw(view)
    assert page.locator(".case-history mark").first.is_visible()
    assert page.locator(".case-narrative").bounding_box()["y"] < 400


@pytest.mark.parametrize(
    ("age", "words", "number"),
    [
        (17.96, "17 y", 17.96),
        (17.999, "17 y", 17.99),
        (1.999, "23 mo", 1.99),
        (0.58, "7 mo", 0.58),
        (0.02, "7 d", 0.02),
    ],
)
def test_an_age_is_never_rounded_into_the_next_year(views, age, words, number):
    facts = views(["Hives."], columns={"age": [age]})[0]["facts"]
    assert (facts["age_words"], facts["age"]) == (words, number)


def test_the_timeline_runs_from_minutes_to_days_and_says_what_is_outside_or_undated(views, draw):
    page = draw(views([STORY], columns={"coded_terms": ["Stridor"]})[0])
    assert page.locator(".case-timeline li").all_text_contents() == [
        "10 min hives; wheezing",
        "day 5 diarrhoea (after the risk window)",
        "day not known Stridor",
    ]


def test_the_levels_rule_is_shown_with_the_criteria_that_met_it(views, draw):
    page = draw(views([STORY])[0])
    page.click(".case-criteria summary")
    assert page.locator(".case-rule .used").all_inner_texts() == [
        "sudden onset and rapid progression (✓ met)",
        "no better explanation (≈ assumed)",
        "major skin criterion (✓ met)",
        "major respiratory criterion (✓ met)",
    ]
    assert re.search(r"any of:\s+major cardiovascular criterion\n", page.inner_text(".case-rule"))


def test_likely_duplicates_say_why_and_open_each_other(views, draw):
    text = f"{STORY} Her sister drove her to the harbour clinic, where a locum watched her until the evening ferry."
    same = {"age": 41, "sex": "F", "vaccination_date": "2021-03-02", "onset_date": "2021-03-02", "lot": "AB12"}
    columns = {name: [value] * 3 for name, value in same.items()}
    assert views([text] * 3, columns=columns)[0]["facts"]["duplicates"] == []
    page = draw(views([text] * 3, columns=columns, duplicates=True)[0])
    first, second = page.locator(".case-duplicates li").all_inner_texts()
    assert "same age" in first
    assert second.startswith("2 (not listed)")
    page.locator(".case-duplicates button").press("Enter")
    assert page.evaluate("window.chosen") == "1"


def test_a_models_effects_are_shown(aefi, write, views, draw):
    texts = [f"{sign} after dose {number}." for number in range(12) for sign in ("Hives and wheezing", "Sore arm")]
    rows = [[number, text, int("Hives" in text)] for number, text in enumerate(texts)]
    table = write("labelled.csv", [["report_id", "narrative", "label"], *rows])
    assert aefi("train", table, "--labels", table, "-d", "anaphylaxis", "-o", "model").status == 0
    page = draw(views(["Hives and wheezing."], rank="model")[0])
    assert re.search(r"(hive|urticaria|wheez).*\+\d", page.inner_text(".case-effects"))


def test_a_corrected_case_says_what_changed_and_what_the_level_was(folder, screen_texts, views, draw):
    texts = [STORY, "Hives and wheezing."]
    run, store = screen_texts(texts)._screened, Store(folder / "s.db", writable=True)
    for words, status in (("wheezing", "negated"), ("diarrhoea", "misread")):
        where = {"field": "narrative", "start": STORY.index(words), "words": words, "status": status}
        store.add(entry_on(run.batch.reports[0], run.ratings[0].definition, "Ana", "correct", **where))
    corrected, untouched = views(texts, store="s.db")
    page = draw(corrected)
    assert page.inner_text(".case-level") == "No proposed level"
    said = "“wheezing” is negated; “diarrhoea” is no longer a finding. Before: level 1"
    assert said in page.inner_text(".case-corrected")
    assert page.locator("mark.corrected").all_text_contents() == ["wheezing"]
    assert draw(untouched).locator(".case-corrected").count() == 0


def test_marks_and_selections_count_characters_as_python_does(views, draw):
    page = draw(views([STORY], columns={"coded_terms": ["Stridor; Headache"]})[0])
    assert page.get_attribute("mark[data-field=narrative]", "data-start") == str(STORY.index("hives"))
    assert page.get_attribute("mark[data-field=coded]", "data-start") == "0"
    select = """([first, start, last, end]) => {
        const inside = (selector) => document.querySelector(selector).firstChild;
        getSelection().setBaseAndExtent(inside(first), start, inside(last), end);
        return selectedWords(); }"""
    across = page.evaluate(select, [".case-narrative mark", 5, ".case-narrative mark.negated", 5])
    assert across == {"field": "narrative", "start": STORY.index("and wh"), "words": "and wheezing. No vomit"}
    coded = page.evaluate(select, [".case-coded mark", 1, ".case-coded mark", 3])
    assert coded == {"field": "coded", "start": 0, "words": "Stridor"}
    assert page.evaluate(select, [".case-narrative mark", 0, ".case-coded mark", 3]) is None
    assert page.evaluate(select, ["h2", 0, "h2", 3]) is None


def test_a_marks_term_and_cue_can_be_read_by_keyboard(views, draw):
    page = draw(views([STORY])[0])
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert page.inner_text(".case-note") == "vomiting: negated (No)"
    assert "negated" in page.locator("mark.negated").evaluate("mark => getComputedStyle(mark, '::after').content")


@pytest.mark.parametrize("width", [1024, 512, 320])
def test_a_case_fits_a_narrow_or_zoomed_window_and_passes_axe(views, draw, width):
    (view,) = views([STORY], columns={"history": ["Hives. " * 60], "vaccine": ["V" * 120], "allergies": ["Egg"]})
    view["facts"]["duplicates"] = [{"report_id": LONG_ID, "why": "same lot"}]
    page = draw(view | {"report_id": LONG_ID})
    page.set_viewport_size({"width": width, "height": 600})
    page.click(".case-criteria summary")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_a_long_case_prints_whole_in_readable_type_with_its_source(views, draw_to_print):
    (view,) = views([STORY + " She rested at home." * 700], columns={"history": ["Sore knee. " * 50 + "Hives."]})
    page = draw_to_print(view | {"source": view["source"] | {"files": "week 9.csv"}})
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) > 2
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert not page.is_visible("h1")
    sizes = """all => all.flatMap((each) => [null, "::after"].map((part) => getComputedStyle(each, part).fontSize))"""
    assert min(float(size.removesuffix("px")) for size in page.locator("#case-paper *").evaluate_all(sizes)) >= 12
    paper = page.inner_text("#case-paper")
    assert re.search(rf"Source: week 9.csv. Printed \d{{4}}-\d\d-\d\d .* UTC by aefi {__version__}", paper)
    assert paper.count("Sore knee") == 50
    assert "major cardiovascular criterion" in paper


def test_packed_views_come_back_whole_and_hold_a_reports_text_once(views, draw):
    columns = {"history": ["Hives and a seizure as a child."], "coded_terms": ["Stridor"]}
    (first,), (second,) = (views([STORY], name, columns) for name in ("anaphylaxis", "seizure"))
    second["added"] = {"by": ["the page"]}
    packed = json.dumps(pack([(0, first), (0, second)]))
    assert packed.count("as a child") == 1
    page = draw(first)
    hold = "text => document.body.append(Object.assign(document.createElement('p'), { id: 'data', textContent: text }))"
    page.evaluate(hold, packed)
    page.add_script_tag(path=STATIC / "data.js")
    for view, back in zip([first | {"added": None}, second], page.evaluate("rows.map(unpack)"), strict=True):
        assert {key: back[key] for key in view} == view
