"""Moving about the HTML report: the address, the keyboard, small windows and screen readers. Reports are made up."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from screening.decisions.entries import Entry
from screening.decisions.store import Store

SHOCK = "Ten minutes after the shot she had hives all over, wheezing and hypotension."
LONG_ID = "GB-EXAMPLEPHARMACEUTICALSINTERNATIONAL-2024000000000000123456"
VACCINE = "INFLUENZA (SEASONAL) (FLUZONE HIGH-DOSE QUADRIVALENT)"
REPORTS = [
    ["report_id", "age", "vaccine", "serious", "received_date", "narrative"],
    ["A", "50", "Flu", "", "2024-03-01", f"{SHOCK} " + "She rested.\n" * 120],
    ["B", "40", "MMR", "", "2024-03-02", f"{SHOCK} Then a seizure."],
    ["C", "30", "MMR", "", "2024-03-03", SHOCK],
    [LONG_ID, "20", VACCINE, "Y", "2024-03-04", "Anaphylaxis."],
]


def listed(page):
    return page.locator("#list tbody th").all_text_contents()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.locator("#open h2").text_content().removeprefix("Report ")


def focused(page):
    return page.evaluate("document.activeElement.textContent")


def seen(page):
    return page.evaluate("""() => [
        document.body.dataset.tab, document.getElementById("open").textContent,
        [...document.querySelectorAll("#filters :is(input, select)")].map((box) => [box.value, box.checked]),
        [...document.querySelectorAll("#list tbody th, [aria-sort], [aria-current=true]")].map((it) => it.textContent),
    ]""")


def travel(page, way):
    page.evaluate(f"new Promise((done) => {{ addEventListener('hashchange', () => done()); history.{way}(); }})")


def test_back_forward_and_reload_show_each_step_as_it_was(show):
    page = show(REPORTS, "-d", "seizure")
    steps = [
        lambda: page.select_option("#vaccine", label="MMR (2)"),
        lambda: page.type("#search", "hives"),
        lambda: page.click("th >> text='Age'"),
        lambda: page.click("#list tbody >> text='B'"),
        lambda: page.click("#under >> text=seizure"),
        lambda: page.check("#serious"),
        lambda: page.click("nav >> text=Charts"),
    ]
    states = [seen(page)]
    for step in steps:
        step()
        assert seen(page) != states[-1]
        states.append(seen(page))
    for state in reversed(states[:-1]):
        travel(page, "back")
        assert seen(page) == state
    for state in states[1:]:
        travel(page, "forward")
        page.reload()
        assert seen(page) == state


def test_back_from_another_page_keeps_the_list_filtered(show, folder):
    page = show(REPORTS)
    page.select_option("#vaccine", label="Flu (1)")
    before = seen(page)
    (folder / "other.html").write_text("<!doctype html><meta charset=utf-8><title>Other</title>")
    # So the page is loaded again and its boxes refilled, as when the browser has not kept it in memory.
    page.evaluate("addEventListener('unload', () => {})")
    page.goto((folder / "other.html").as_uri())
    page.evaluate("setTimeout(() => history.back())")
    page.wait_for_selector("#list")
    assert seen(page) == before and listed(page) == ["A"]


def test_an_address_from_another_batch_shows_what_it_asks_for(show):
    page = show(REPORTS, at="#tab=x&sort=constructor&show=%&vaccine=name:BCG&report=Z9")
    assert (listed(page), page.input_value("#vaccine")) == ([], "name:BCG")
    assert page.inner_text("#open") == "Report Z9 is not on this page."


def test_enter_on_a_heading_sorts_and_keeps_the_focus(show):
    page = show(REPORTS)
    page.focus("th >> text='Age'")
    for order in ([LONG_ID, "C", "B", "A"], ["A", "B", "C", LONG_ID]):
        page.keyboard.press("Enter")
        assert (listed(page), focused(page)) == (order, "Age")


def test_arrows_move_the_list_or_scroll_the_report_whichever_has_the_focus(show):
    page = show(REPORTS, at="#sort=id")
    assert [press(page, key) for key in ("ArrowDown", "ArrowDown", "End", "ArrowUp", "Home")] == [
        "A",
        "B",
        LONG_ID,
        "C",
        "A",
    ]
    assert press(page, "Enter", "ArrowDown", "ArrowDown") == "A"
    expect(page.locator("#pane")).not_to_have_js_property("scrollTop", 0)
    assert press(page, "Escape", "ArrowDown") == "B" == focused(page)
    page.click("#open .case-text")
    assert press(page, "ArrowDown", "End") == "B"


def test_down_after_a_filter_opens_the_first_report_that_passes(show):
    page = show(REPORTS, at="#sort=id&report=A")
    page.fill("#search", "mmr")
    assert press(page, "Home", "End", "ArrowDown") == "B"
    page.click("#clear")
    page.click("#close")
    page.focus("#vaccine")
    page.dispatch_event("#vaccine", "pointerdown")
    page.select_option("#vaccine", label="MMR (2)")
    assert [press(page, "ArrowDown"), press(page, "ArrowDown")] == ["B", "C"]
    assert page.input_value("#vaccine") == "name:MMR"


def test_a_long_list_is_drawn_in_steps_and_end_reaches_its_last_report(show):
    page = show([["report_id", "narrative"], *([f"{number:03}", "Anaphylaxis."] for number in range(330))])
    assert len(listed(page)) == 100
    page.click("#more")
    assert listed(page) == [f"{number:03}" for number in range(200)] and focused(page) == "100"
    assert press(page, "End") == "329" == focused(page)
    page.reload()
    page.click("#earlier")
    assert listed(page) == [f"{number:03}" for number in range(200, 330)]


@pytest.mark.parametrize(("width", "height"), [(1920, 1080), (1024, 700), (640, 400), (320, 600)])
def test_nothing_is_cut_or_scrolls_sideways(show, width, height):
    page = show(REPORTS, "-d", "seizure")
    page.set_viewport_size({"width": width, "height": height})
    too_wide = """() => [...document.querySelectorAll("html, main section, #list :is(th, td)")]
        .filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.id || node.tagName)"""
    assert page.evaluate(too_wide) == []
    assert all(cell.is_visible() for cell in page.locator("#list tbody tr:last-child > *:not(:empty)").all())
    page.click(f"#list >> text={LONG_ID}")
    expect(page.locator("#open h2")).to_be_in_viewport()
    assert page.locator("#open").bounding_box()["width"] > min(500, width - 60)  # less margins and a scroll bar
    assert page.evaluate(too_wide) == []
    page.click("#close")
    assert focused(page) == LONG_ID
    for tab in ("charts", "aside", "run"):
        page.click(f"nav [data-tab={tab}]")
        assert page.evaluate(too_wide) == []


def test_in_a_small_window_arrows_stay_in_the_list_and_enter_opens(show):
    page = show(REPORTS, at="#sort=id")
    page.set_viewport_size({"width": 640, "height": 400})
    page.keyboard.press("ArrowDown")
    expect(page.locator("html")).not_to_have_js_property("scrollTop", 0)
    assert page.locator("#list :focus").count() == 0
    page.click("#to-list")
    assert press(page, "ArrowDown", "Enter") == "B"
    page.keyboard.press("Escape")
    assert focused(page) == "B" and page.is_visible("#list")


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (640, 400)])
def test_axe_finds_nothing_on_any_tab(show, folder, width, height):
    Store(folder / "store.db", writable=True).add(Entry("ann", "decide", "A", "0", "anaphylaxis", decision="case"))
    rows = [*REPORTS, ["D", *REPORTS[3][1:]], ["E", "1", "", "", "", "Rash.", "a cell", "too many"]]
    page = show(rows, "-d", "seizure", "--store", "store.db", "--duplicates")
    page.set_viewport_size({"width": width, "height": height})
    faults = []
    for address in ("show=worth", "report=B", "search=nothing", "tab=charts", "tab=aside", "tab=run"):
        page.evaluate("(address) => { location.hash = address; }", address)
        found = Axe().run(page, options={"preload": False}).response["violations"]
        faults += [(address, each["id"], each["nodes"][0]["html"]) for each in found]
    assert faults == []
