"""The manual's examples on the samples are run, and the README's output is the real one."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture
def checkout(folder):
    for name in ("sample_reports", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if re.match(r"aefi (?!review)", line)]  # review waits for a person


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_on_the_samples_work(aefi, checkout, write, page):
    for text in blocks(page, "text"):
        if named := re.match(r"# (\w+\.txt)\n", text):
            write(named[1], text)
    for line in commands(page):
        done = aefi(*shlex.split(line, comments=True)[1:])
        assert done.status == 0, f"{line}: {done.err}"


def test_the_python_example_works(checkout, capsys):
    exec(blocks(ROOT / "docs/results.md", "python")[0])
    assert "A01" in capsys.readouterr().out


def test_the_readme_shows_the_real_output(aefi, checkout):
    done = aefi(*shlex.split(blocks(PAGES[0], "sh")[0].rpartition("bin/aefi")[2]))
    assert re.sub("─+", "", done.err + done.out).split() == re.sub("─+", "", blocks(PAGES[0], "text")[0]).split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in path.read_text(encoding="utf-8").lower()
