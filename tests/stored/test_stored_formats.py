"""The files beside this one are made up, and stand for what users have stored. They must open in every release."""

import io
import math
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

import screening

HERE = Path(__file__).parent


def test_a_definition_its_weights_and_a_mapping_still_open(write):
    reports = write(
        "r.csv",
        "Ref,Story,Years,M/F,Given,Began\n"
        "1,Ringing in my ears. CRP 120 mg/L.,30,F,01/02/2021,03/02/2021\n"
        "2,Ear pain and nausea.,,,,\n3,Ear pain.,,,,\n4,Tinnitus.,,,,\n",
    )
    stored = {"weights": HERE / "weights.csv", "mapping": HERE / "mapping.yaml"}
    ranking = screening.screen(reports, HERE / "definition.yaml", **stored).ranking.sort_values("report_id")
    assert list(ranking.level) == ["1", "2", "3", "4"]
    assert ranking.score.iloc[3] == pytest.approx(2 / math.sqrt(6))


@pytest.mark.parametrize(
    ("name", "score"),
    [("linear.model", 10 * 0.2 * math.log(2) - 3 / 5 + 2 * 4 / 5 - 1), ("polynomial.model", 3**2 - 2**2 + 0.5)],
)
def test_a_model_still_opens(screen_texts, name, score):
    assert screen_texts(["Sore zebras. Stridor."], rank=HERE / name).ranking.model_score.item() == pytest.approx(score)


@pytest.mark.parametrize("name", ["screen.aefi", "in_parts.aefi"], ids=["format 1", "format 2"])
def test_a_saved_screen_still_opens_whole_and_can_be_added_to_and_compared(aefi, write, folder, name):
    """It has a follow-up, a nullified case, a broken row, terms for a report to come (3), and a definition."""
    shutil.copytree(HERE / name, "s.aefi")
    listing = pd.read_csv(io.StringIO((done := aefi("reports", "s.aefi")).out), dtype=str).set_index("report_id")
    assert done.err.startswith("6 rows read = 2 cases + 1 merged + 3 set aside.")
    facts = listing.loc["1", ["narrative", "coded_terms", "history", "manufacturer", "dose_lot", "dose_date"]]
    assert list(facts) == ["Hives all over.\n\nThen wheezing.", "Urticaria", "Asthma", "ACME", "X1", "2021-03-14"]

    write("more.csv", "VAERS_ID,SYMPTOM_TEXT\n3,Collapsed.\n")
    ranking = screening.screen(["s.aefi", "more.csv"], "anaphylaxis", save="s.aefi").ranking
    assert ranking.set_index("report_id").level.to_dict() == {"1": "1", "2": "", "3": "4"}
    assert re.search(r"\n3,anaphylaxis,,4,,[\d.]+,new report\n", aefi("compare", HERE / name, "s.aefi").out)
    assert "definition" in set(pd.read_parquet("s.aefi/levels.parquet").definition)
