"""Made-up cases: each report is a row of facts, over a plain level 1 anaphylaxis."""

import pandas as pd
import pytest

import screening

USUAL = {"narrative": "Hives all over and wheezing.", "age": 30, "sex": "F", "vaccine": "Examplevax", "dose": "1"}
USUAL |= {"vaccination_date": "2024-03-01", "onset_date": "2024-03-01"}


@pytest.fixture(scope="session")
def reports():
    def reports(*rows):
        return pd.DataFrame([{"report_id": f"ID{number:04}"} | USUAL | row for number, row in enumerate(rows)])

    return reports


@pytest.fixture
def series(reports, write):
    """`doses` and `background` are the texts of their files."""

    def series(rows, definition="anaphylaxis", **settings):
        for name in {"doses", "background"} & set(settings):
            settings[name] = write(f"{name}.csv", settings[name])
        return screening.series(reports(*rows), definition, jobs=1, **settings)

    return series


@pytest.fixture
def command(aefi, reports, folder):
    def command(rows, *flags):
        reports(*rows).to_csv(folder / "in.csv", index=False)
        return aefi("series", "in.csv", "-d", "anaphylaxis", "--jobs", "1", *flags)

    return command
