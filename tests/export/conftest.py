import pytest


@pytest.fixture
def show(aefi, write, folder, browser):
    """Screen rows into a page and open it. A script error, a breach of its policy or a request fails the test."""
    page, trouble = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.set_default_timeout(10_000)
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(folder.as_uri()) or trouble.append(request.url))

    def show(rows, *flags, at=""):
        done = aefi("screen", write("reports.csv", rows), "-d", "anaphylaxis", "-o", "report.html", *flags)
        assert done.status == 0, done.err
        page.goto("about:blank")
        page.goto((folder / "report.html").as_uri() + at)
        return page

    yield show
    page.close()
    assert trouble == []
