import io
import subprocess
import sys

import pandas as pd
import pytest


def test_with_no_output_the_top_of_the_ranking_is_shown(aefi, samples):
    done = aefi("screen", samples, "-d", "anaphylaxis")
    assert done.status == 0
    assert "A01" in done.out
    assert "not diagnoses" in done.out
    assert done.err == "60 rows read = 60 cases + 0 merged + 0 set aside.\n1 report with no text: kept, with score 0.\n"


def test_top_and_min_score_shorten_the_ranking_and_its_breakdown(aefi, samples):
    aefi("screen", samples, "-d", "anaphylaxis", "--top", 3, "-o", "top.csv", "--breakdown", "b.csv")
    aefi("screen", samples, "-d", "anaphylaxis", "--min-score", 0.3, "-o", "min.csv")
    assert list(pd.read_csv("top.csv")["rank"]) == [1, 2, 3]
    assert set(pd.read_csv("b.csv").report_id) == set(pd.read_csv("top.csv").report_id)
    assert pd.read_csv("min.csv").score.min() >= 0.3


def test_extract_prints_findings_with_offsets(aefi, write):
    done = aefi("extract", write("r.csv", "id,text\n7,Très calme. No stridor.\n"), "-d", "anaphylaxis")
    row = pd.read_csv(io.StringIO(done.out)).iloc[0]
    assert list(row.iloc[:8]) == [7, "stridor", "narrative", 15, 22, "stridor", "negated", "No"]


def test_extract_with_no_findings_writes_the_header(aefi, write):
    done = aefi("extract", write("r.csv", "id,text\n7,Fine.\n"))
    assert done.out.startswith("report_id,term,field,start,end,text,status,cue")


def test_explain_marks_the_text_and_shows_the_products(aefi, write):
    done = aefi(
        "explain", write("r.csv", "id,text\n007,[b]Weezing\x1b[2J. No stridor.\n"), "--id", 7, "-d", "anaphylaxis"
    )
    assert "[b][Weezing] [2J. No {stridor}." in done.out
    assert "weezing = wheezing" in done.out
    assert "query_weight" in done.out


def test_definitions_are_listed_and_shown(aefi):
    assert "anaphylaxis" in aefi("definitions").out
    assert "throat_closure" in aefi("definitions", "anaphylaxis").out


@pytest.mark.parametrize(
    "command",
    ["screen", "extract", "explain", "weights", "definitions", "reports", "duplicates", "train", "evaluate", "query"],
)
def test_help_has_examples(aefi, command):
    assert f"aefi {command}" in aefi(command, "--help").out.partition("Examples:")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("screen reprots.csv", "reprots.csv: no such file or folder. Did you mean 'reports.csv'?"),
        ("screen reports.csv -d anaphalaxis", "Did you mean 'anaphylaxis'?"),
        ("screen reports.csv -o out.xls", "Did you mean '.xlsx'?"),
        ("screen reports.csv -o nowhere/out.csv", "the folder nowhere does not exist"),
        ("screen reports.csv -o a.csv --breakdown a.csv", "two outputs cannot go to one file"),
        ("screen reports.csv --weights bacth", "Did you mean 'batch'?"),
        ("screen reports.csv --rank cosin", "Did you mean 'cosine'?"),
        ("screen reports.csv --top 0", "top must be 1 or more"),
        ("explain reports.csv --id A1235", "Did you mean 'A1234'?"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(aefi, write, arguments, message):
    write("reports.csv", "id,text\nA1234,Hives\n")
    done = aefi(*arguments.split())
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


def test_the_package_runs_as_a_module_without_loading_pandas_for_help():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "screening", "--help"], capture_output=True, text=True
    )
    assert "screen" in done.stdout
    assert "pandas" not in done.stderr


def sections(help_text):
    """The first word of each entry, under its heading."""
    found = {}
    for line in help_text.splitlines():
        if line.endswith(":") and line[0] != " ":
            entries = found[line[:-1]] = []
        elif found and line.startswith("  ") and line[2] != " ":
            entries.append(line.split()[0])
    return found


def test_help_groups_commands_by_job_and_options_by_purpose(aefi):
    assert sections(aefi("--help").out)["Count and compare them"] == ["series", "signals"]
    of_screen, of_series = (sections(aefi(command, "--help").out) for command in ("screen", "series"))
    assert "--save" in of_screen["What to write"]
    assert "--store" in of_screen["Ranking and scoring"]
    assert "--store" in of_series["Which reports count as cases"]
    assert {"--min-age", "--vaccine"} < set(of_series["Filters"])


def test_the_cosines_order_points_to_triage(aefi, samples):
    assert "--rank triage" in aefi("screen", samples, "-d", "gbs").out
    assert "--rank triage" not in aefi("screen", samples, "-d", "gbs", "--rank", "triage").out
