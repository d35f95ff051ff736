"""The manual's commands are run, and the output and figures that it quotes are the real ones."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
INVESTIGATION = ROOT / "docs/investigation.md"
# What the investigation's prose says, and the output that bears it out.
FIGURES = {
    "So 38 reports have a proposed level": "; 38 with a proposed level",
    "The review found 32 cases": "(32 case,",
    "The 3 unsure reports": ", 3 unsure)",
    "26 reports of myocarditis, where 7.8 were expected": "Alderix myocarditis 26 7.8",
    "flagged it on 30 April 2024": "(6.5–60.7) 2024-04-30",
    "The three rows": "found 3 signals",
    "all 15 of those patients": "given with it in 15 of 15 reports",
    "23 reports against 6.9 expected": "Alderix myocarditis 23 6.9",
    "No lot is flagged": "found 0 signals",
    "the 3 at level 4": "than was asked for 3",
    "Of the 23 cases, 18 are male": "Male 18 (78%)",
    "The median age is 22": "Age in years Median (range) 22",
    "the median onset is day 4": "Days to onset Median (range) 4",
    "all were admitted": "Admitted to hospital Yes 23 (100%)",
    "males have 17 cases where 0.42 were expected": "male, from 2024-03-01 to 2024-06-30 18 17 0.42",
    "Three new reports have a level": "4 changes: 4 of level",
    "from level 4 to level 1": "EX2402,myocarditis,4,1,",
}


@pytest.fixture
def checkout(folder):
    for name in ("sample_reports", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(script):
    return [line for line in script.splitlines() if re.match(r"cd |aefi (?!review)", line)]  # review waits for a person


def run(aefi, script):
    """All that it printed."""
    printed = ""
    for line in commands(script):
        program, *arguments = shlex.split(line, comments=True)
        if program == "cd":
            os.chdir(*arguments)
        else:
            done = aefi(*arguments)
            assert done.status == 0, f"{line}: {done.err}"
            printed += done.err + done.out
    return printed


def singly_spaced(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page != INVESTIGATION and commands("".join(blocks(page, "sh")))],
    ids=lambda page: page.name,
)
def test_the_commands_work(aefi, checkout, write, page):
    for text in blocks(page, "text"):
        if named := re.match(r"# (\w+\.txt)\n", text):
            write(named[1], text)
    run(aefi, "".join(blocks(page, "sh")))


def test_the_investigation_runs_in_order_and_gives_what_it_quotes(aefi, folder):
    page, outputs = INVESTIGATION.read_text(encoding="utf-8"), []
    for language, block in re.findall(r"```(sh|text)\n(.*?)```", page, re.DOTALL):
        if language == "sh":
            outputs.append(singly_spaced(run(aefi, block)))
        else:
            assert [line for line in block.splitlines() if singly_spaced(line) not in outputs[-1]] == []
    assert [said for said in FIGURES if said not in singly_spaced(page)] == []
    assert [said for said, printed in FIGURES.items() if printed not in " ".join(outputs)] == []
    to_review = pd.read_excel("ranked.xlsx", "To review")
    assert list(to_review.report_id[to_review.review_state == "changed"]) == ["EX2402"]


def test_the_python_example_works(checkout, capsys):
    exec(blocks(ROOT / "docs/results.md", "python")[0])
    assert "A01" in capsys.readouterr().out


def test_the_readme_shows_the_real_output(aefi, checkout):
    done = aefi(*shlex.split(blocks(PAGES[0], "sh")[0].rpartition("bin/aefi")[2]))
    assert re.sub("─+", "", done.err + done.out).split() == re.sub("─+", "", blocks(PAGES[0], "text")[0]).split()


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[.*?\]\(docs/(.*?)\)", PAGES[0].read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(page.name for page in PAGES[1:])


@pytest.mark.parametrize("page", [*PAGES, ROOT / "sample_reports/README.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in path.read_text(encoding="utf-8").lower()
