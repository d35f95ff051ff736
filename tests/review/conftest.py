"""The review page in a real browser, served from this process so that a test can slow or break each request."""

import logging
import threading
from types import SimpleNamespace

import pandas as pd
import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

import screening
from screening.decisions.store import Store
from screening.review.server import create_app

expect.set_options(timeout=30_000)
REPORTS = {
    "report_id": ["R1", "R2", "R3"],
    "narrative": [
        "Ten minutes later she had hives all over and wheezing. Anaphylaxis, given epinephrine.",
        "Hives all over 🙂. Her sleeve was snug. Later her throat was snug. The hives faded.",
        "Sore arm.",
    ],
    "laboratory": ["", "Mast marker snug to the limit.", ""],
    "coded_terms": ["", "Feeling odd", ""],
}
UNTIL_READY = """async () => {
  const { state, isUnseen, pause } = await import("/static/state.js");
  for (let tries = 0; !state.definition || state.jobs.length || isUnseen(); tries += 1) {
    if (tries > 1500) throw new Error("The page is still busy.");
    await pause(20);
  }
}"""


class Server:
    """`faults` befall the next saves, in order: "refuse" stores nothing, and "lose" stores but loses the reply."""

    def __init__(self, run, store, reviewer):
        self.faults, self.flowing = [], threading.Event()
        self.flowing.set()
        self.http = make_server("127.0.0.1", 0, self, threaded=True)
        self.app = create_app(run, store, reviewer, self.http.port)
        self.address = f"http://127.0.0.1:{self.http.port}/"
        threading.Thread(target=self.http.serve_forever, args=[0.02], daemon=True).start()

    def __call__(self, environ, start_response):
        if environ["PATH_INFO"] not in ("/api/decide", "/api/correct", "/api/undo"):
            return self.app(environ, start_response)
        self.flowing.wait()
        fault = self.faults.pop(0) if self.faults else None
        if fault == "refuse":
            return Response('{"error": "The disk is full."}', 400)(environ, start_response)
        reply = Response.from_app(self.app, environ, buffered=True)
        return (Response("") if fault == "lose" else reply)(environ, start_response)

    def close(self):
        self.flowing.set()
        self.http.shutdown()
        for desk in self.app.extensions["desks"].values():
            desk.close()


class Tab:
    def __init__(self, page):
        self.page, self.at = page, page.locator

    def ready(self):
        """As a reviewer who has read the report."""
        self.page.evaluate(UNTIL_READY)

    def shows(self, report):
        expect(self.at("#case .case h2")).to_have_text(f"Report {report}")
        self.ready()

    def says(self, message):
        expect(self.at("#message")).to_contain_text(message)

    def type(self, keys, message=None):
        self.page.keyboard.type(keys)
        if message:
            self.says(message)
            self.ready()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go(self, report):
        self.type(f"g{report}\n")
        self.shows(report)


@pytest.fixture(scope="session")
def three_reports():
    return screening.screen(pd.DataFrame(REPORTS), ["anaphylaxis", "gbs", "thrombocytopenia"])._screened


@pytest.fixture
def open_tab(browser):
    context, errors = browser.new_context(viewport={"width": 1366, "height": 768}), []

    def open_tab(address, report="R1", script=None):
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        if script:
            page.add_init_script(script)
        page.goto(address)
        tab = Tab(page)
        tab.shows(report)
        return tab

    yield open_tab
    context.close()
    assert errors == []


@pytest.fixture
def review(three_reports, folder):
    """Servers on one store, and what that store holds."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    store, servers = Store(folder / "store.db", writable=True), []

    def serve(reviewer="Ana"):
        servers.append(Server(three_reports, store, reviewer))
        return servers[-1]

    def stored(*fields):
        fields = fields or ("action", "report_id", "decision", "final_level", "note")
        return [tuple(getattr(entry, name) for name in fields) for entry in store.history()]

    yield SimpleNamespace(serve=serve, stored=stored)
    for server in servers:
        server.close()


@pytest.fixture
def server(review):
    return review.serve()


@pytest.fixture
def tab(server, open_tab):
    return open_tab(server.address)
