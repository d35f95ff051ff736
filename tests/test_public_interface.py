"""What users' programs may rely on. A later release can add to these lists, and must take nothing from them."""

from dataclasses import fields

import pandas as pd
import pytest
import typer.main

import screening
from screening.cli import app
from screening.definitions.loading import built_in_names
from screening.settings import Settings

READING = (
    "--id-column --text-column --column --mapping --dates --meddra --strict "
    "--vaccine --lot --min-age --max-age --received-from --received-to --serious --keep-unknown "
    "--vaccine-name --manufacturer --dose --sex --facts-from-text"
)
EXTRACTING = f"{READING} -d --definition --evidence --jobs --scheduler"
SCORING = f"{EXTRACTING} --weights --risk-window"
COUNTING = f"{EXTRACTING} --risk-window --cases --in-window --duplicates --store -o --output"
FLAGS = {
    "signals": f"{COUNTING} --events --by --strata --compare-with --rule --over --course --clusters",
    "series": f"{COUNTING} --by --age-bands --doses --background --share-reported --rates --min-cell",
    "screen": f"{SCORING} -o --output --breakdown --criteria --effects --set-aside --rank --top --min-score "
    "--duplicates --store --full-text --save",
    "compare": f"{SCORING} -o --output",
    "extract": f"{EXTRACTING} -o --output",
    "explain": f"{SCORING} --id --rank --store --trace",
    "weights": f"{EXTRACTING} -o --output",
    "reports": f"{READING} -o --output",
    "duplicates": f"{READING} -o --output",
    "train": f"{SCORING} --labels -o --output --model --features --weighting --seed",
    "evaluate": f"{SCORING} --labels --ranker --features --folds --seed -o --output",
    "query": f"{EXTRACTING} --run --labels --select --features --threshold --seed -o --output",
    "review": f"{SCORING} --store --reviewer --port --no-browser",
    "decisions": f"{READING} --add --reviewer -o --output --history",
    "definitions": "--meddra",
    "example": "folder",
    "follow-up": f"{EXTRACTING} --risk-window --cases --in-window --duplicates --store --top -o --output",
}
COLUMNS = {
    "ranking": "report_id definition rank score level triage_rank triage_points reason mimics onset_days "
    "in_risk_window level_logic age sex vaccines vaccination_date onset_date received_date level_name barred_by "
    "not_english",
    "breakdown": "report_id definition term report_frequency query_weight count report_weight product",
    "findings": "report_id term field start end text status cue counted read_as day",
    "criteria": "report_id definition level answer criterion detail level_logic",
    "set_aside": "file line report_id cause",
}
KEYWORDS = (
    "id_column text_column columns mapping dates meddra strict vaccine lot min_age max_age received_from received_to "
    "serious keep_unknown evidence weights risk_window jobs scheduler rank top min_score duplicates store "
    "vaccine_name manufacturer dose sex facts_from_text full_text"
)
DEFINITIONS = (
    "anaphylaxis anaphylaxis_2023 gbs fisher myocarditis pericarditis thrombocytopenia tts thrombosis seizure hhe "
    "intussusception encephalitis myelitis adem aseptic_meningitis facial_palsy kawasaki mis "
    "myocarditis_cdc pericarditis_cdc"
)
LENT_CRITERIA = {
    "anaphylaxis": "rapid allergic_skin allergic_signs judged_allergic skin_and_airway began_later plain_allergy "
    "hives_and_swollen_airway no_other_illness skin_major skin_minor cardiovascular_major "
    "cardiovascular_minor respiratory_major respiratory_minor gastrointestinal_minor",
    "thrombosis": "one_illness bleed_in_brain infarct_of_brain firm_infarct_of_brain heart_attack vessels_clear "
    "lungs_clear ct_clear mri_clear autopsy_told not_a_haematoma confirmed focal_signs brain_signs "
    "lung_signs support not_ruled_out not_only_likened clinical",
}


def test_python_names_keywords_and_definitions():
    assert " ".join(screening.__all__) == "CaseSeries InputError Result Signals __version__ screen series signals"
    assert {field.name for field in fields(Settings)} >= set(KEYWORDS.split())
    assert set(built_in_names()) >= set(DEFINITIONS.split())


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    parameters = typer.main.get_command(app).commands[command].params
    assert {flag for parameter in parameters for flag in parameter.opts} >= set(FLAGS[command].split())


@pytest.mark.parametrize("text", ["Hives.", ""])
@pytest.mark.parametrize("table", COLUMNS)
def test_columns_also_of_an_empty_table(screen_texts, table, text):
    expected = COLUMNS[table].split()
    assert list(getattr(screen_texts([text]), table).columns[: len(expected)]) == expected


def test_the_columns_of_a_case_series(samples):
    series = screening.series(samples, "anaphylaxis", doses=samples.parent / "rates" / "doses.csv")
    expected = {
        "line_list": "report_id definition level age sex vaccine vaccine_type manufacturer lot dose vaccination_date "
        "onset_days received_date died hospitalised from_text conflicts proposed_level decision onset in_window state",
        "table_1": "group characteristic value cases of share minimum lower_quartile median upper_quartile maximum",
        "flow": "step reports",
        "rates": "sex age_from age_to doses note cases per_million per_million_low per_million_high cases_in_window "
        "expected observed_to_expected observed_to_expected_low observed_to_expected_high unknown_onset window_days "
        "background_per_100000_years",
    }
    for table, names in expected.items():
        assert " ".join(getattr(series, table).columns).startswith(names)


def test_the_columns_of_signals():
    reports = {
        "report_id": ["1", "2"],
        "narrative": "Anaphylaxis.",
        "vaccine": ["A", "B"],
        "received_date": "2024-01-05",
    }
    signals = screening.signals(pd.DataFrame(reports), "anaphylaxis", over="month")
    assert " ".join(signals.pairs.columns).startswith(
        "vaccine event observed expected prr ror ror_low ror_high ic ic025 ebgm eb05 eb95 adjusted_ror adjusted_low "
        "signal first_signal periods_flagged why adjusted_high adjusted_for prr_low prr_high ic975 chi_square "
        "crude_ror crude_ror_low crude_ror_high vaccine_only event_only neither corrected cluster cluster_first_day "
        "cluster_last_day cluster_observed cluster_expected cluster_p"
    )
    assert " ".join(signals.course.columns).startswith(
        "vaccine event period_end observed expected prr ror ror_low ror_high ic ic025 ic975 ebgm eb05 eb95 "
        "adjusted_ror adjusted_low adjusted_high signal"
    )
    assert " ".join(signals.reports("A", "anaphylaxis").columns).startswith(
        "vaccine event report_id level onset_days age sex vaccines lots vaccination_date received_date serious "
        "narrative"
    )


def test_the_columns_of_the_listing(aefi, samples):
    expected = (
        "report_id,narrative,laboratory,coded_terms,age,sex,vaccines,lots,vaccination_date,onset_date,onset_days,"
        "received_date,serious_because,medicines,dose_vaccine,vaccine_type,manufacturer,dose_lot,dose,route,"
        "vaccination_site,dose_date,reaction_name,reaction_date,history,current_illness,allergies,earlier_reactions,"
        "recovery,emergency_visit,emergency_or_doctor_visit,hospital_days,death_date,state,country,reporter_kind"
    )
    assert aefi("reports", samples).out.startswith(expected)


def test_the_columns_of_the_letters(aefi, samples):
    expected = (
        "order,report_id,definition,level,could_reach,why,all_levels,age,sex,vaccine,lot,vaccination_date,"
        "question_1,question_2,question_3,question_4,question_5,question_6"
    )
    assert aefi("follow-up", samples, "-d", "anaphylaxis").out.startswith(expected)


def test_the_files_of_the_example(aefi, folder):
    aefi("example", ".")
    expected = "reports.csv next_week.csv decisions.csv doses.csv background.csv"
    assert {path.name for path in folder.iterdir()} >= set(expected.split())


@pytest.mark.parametrize("name", LENT_CRITERIA)
def test_criteria_that_a_definition_may_borrow(screen_texts, write, name):
    names = ", ".join(LENT_CRITERIA[name].split())
    path = write("own.yaml", f"terms: nausea\ncriteria from: {name}\nlevels:\n  1:\n    any of: {names}")
    assert screen_texts(["Nausea."], path).ranking.level.item() == "1"
