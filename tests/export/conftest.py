import pytest


@pytest.fixture
def watched_page(folder, browser):
    """A script error, a breach of its policy or a request fails the test."""
    page, trouble = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.set_default_timeout(10_000)
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(folder.as_uri()) or trouble.append(request.url))
    yield page
    page.close()
    assert trouble == []


@pytest.fixture
def show(aefi, write, folder, watched_page):
    """Screen rows into a page and open it."""

    def show(rows, *flags, at=""):
        done = aefi("screen", write("reports.csv", rows), "-d", "anaphylaxis", "-o", "report.html", *flags)
        assert done.status == 0, done.err
        watched_page.goto("about:blank")
        watched_page.goto((folder / "report.html").as_uri() + at)
        return watched_page

    return show


@pytest.fixture
def signal_reports():
    """Made up. Alfa has 30 rashes, on days 6 to 8 and received from March. Bravo was given with it in 20 of them."""
    rows = [["report_id", "vaccine", "lot", "age", "sex", "received_date", "onset_days", "coded_terms", "narrative"]]

    def add(count, vaccine, term, first_month=1, days=(0, 0, 0, 1, 1, 2, 7)):
        for number in range(count):
            received = f"2024-{first_month + number % (7 - first_month):02}-10"
            facts = [f"L{number % 2}", 30, "FM"[number % 5 % 2], received, days[number % len(days)]]
            rows.append([f"R{len(rows):03}", vaccine, *facts, term, f"Made-up {term.lower()} number {number}."])

    add(10, "Alfa", "Rash", 3, (6, 7, 8))
    add(20, "Alfa; Bravo", "Rash", 3, (6, 7, 8))
    add(15, "Alfa", "Pyrexia")
    add(25, "Alfa; Bravo", "Pyrexia")
    add(60, "Bravo", "Pyrexia")
    add(2, "Bravo", "Rash")
    add(24, "Charlie", "Rash")
    add(300, "Charlie", "Pyrexia")
    add(20, "Charlie", "Headache")
    return rows
