"""Every report in these tests is made up."""

import csv
import gc
import io
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest
from hypothesis import settings

import screening
from screening.cli import main
from screening.definitions.choice import load_all
from screening.learn import labels
from screening.partitions import plan
from screening.pipeline import read_batch
from screening.read import limits
from screening.reports import on_disk, shelf
from screening.settings import Settings

settings.register_profile("seeded", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent.parent / "sample_reports" / "anaphylaxis.csv"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def write(folder):
    """Write a file of text, bytes or CSV rows, and give its path."""

    def write(name, content):
        if isinstance(content, list):
            text = io.StringIO()
            csv.writer(text).writerows(content)
            content = text.getvalue()
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def aefi(folder, monkeypatch, capsys):
    """Run the command line in the working folder."""

    def aefi(*arguments):
        monkeypatch.setattr(sys, "argv", ["aefi", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        gc.enable()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code, out=out, err=err)

    return aefi


@pytest.fixture(scope="session")
def screen_texts():
    """Screen narratives, whose ids are their places."""

    def screen_texts(texts, definition="anaphylaxis", columns=None, **settings):
        frame = pd.DataFrame({"report_id": range(len(texts)), "narrative": texts, **(columns or {})})
        return screening.screen(frame, definition, **settings)

    return screen_texts


@pytest.fixture
def read_labels(monkeypatch):
    """By id, the labels that `aefi train` would take from a table for these reports, however few they are."""
    monkeypatch.setattr(labels, "FEWEST", 0)

    def read_labels(path, definition, reports):
        batch = read_batch([reports], Settings())
        kept, answers = labels.labelled(batch, load_all([definition])[0], str(path), lambda notice: None)
        return dict(zip(kept.values("id"), answers.tolist(), strict=True))

    return read_labels


@pytest.fixture(scope="session")
def in_parts():
    """Within the block, a few reports are treated as millions would be."""

    @contextmanager
    def in_parts(rows):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(plan, "LARGE", rows)
            patch.setattr(plan, "PART", rows)
            patch.setattr(on_disk, "FEW", rows)
            patch.setattr(shelf, "IN_MEMORY", rows)
            patch.setattr(limits, "STRETCH", rows)
            yield

    return in_parts


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    """Chromium from PATH. Without it browser tests are skipped, except in CI, where that is a failure."""
    path = on_path("chromium", "chromium-browser", "google-chrome")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture(scope="session")
def firefox(playwright):
    """Firefox from PATH, driven by WebDriver BiDi, of which each Playwright needs a recent enough Firefox."""
    from playwright.sync_api import Error

    path = on_path("firefox-esr", "firefox")
    if path is None:
        pytest.skip("no Firefox on PATH")
    try:
        firefox = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        firefox.new_page().close()
    except Error as error:
        pytest.skip(f"this Playwright cannot drive this Firefox: {error.message.splitlines()[0]}")
    return firefox


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(request):
    """Each browser in turn. A test that needs what only Chromium offers (a PDF, a downloaded file) asks for that."""
    return request.getfixturevalue(request.param)


def on_path(*names):
    return next(filter(None, map(shutil.which, names)), None)
