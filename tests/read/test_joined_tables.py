"""Formats that are described as data, and the user's own side tables."""

import shutil
from datetime import date
from pathlib import Path

import pandas as pd
import pytest

import screening
from screening import InputError
from screening.pipeline import read_batch
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"
DEMO = "primaryid$caseid$caseversion$event_dt$age$age_cod$sex\n"


def read(*inputs, **settings):
    batch = read_batch(inputs, Settings(**settings))
    return sorted(batch.reports, key=lambda report: (report.id, report.coded)), batch.account


def test_faers_tables_are_joined():
    (first, second), account = read(FORMATS / "faers")
    assert (first.id, first.age, first.coded, first.serious) == (
        "88000041",
        34,
        ("Urticaria", "Wheezing"),
        ("hospitalised",),
    )
    # The date of the other medicine is no dose.
    assert [(dose.vaccine, dose.lot, dose.date) for dose in first.doses] == [("Examplevax", "X100", date(2021, 3, 14))]
    assert (first.medicines, first.onset_days, first.reporter_kind) == (("Salbutamol",), 0, "physician")
    assert (second.age, second.is_serious, account.notices) == (0.5, False, [])


def test_only_the_latest_faers_version_stands_whatever_the_order_of_the_quarters(write):
    files = [
        write("q1/DEMO31Q1.txt", DEMO + "79$7$9$$3$DEC$F\n"),
        write("q1/REAC31Q1.txt", "primaryid$caseid$pt\n79$7$Anaphylactic reaction\n"),
        write("q1/OUTC31Q1.txt", "primaryid$caseid$outc_cod\n79$7$DE\n"),
        write("q2/DEMO31Q2.txt", DEMO + "710$7$10$$3$DEC$F\n"),
        write("q2/REAC31Q2.txt", "primaryid$caseid$pt\n710$7$Syncope\n"),
    ]
    for inputs in (files, files[::-1]):
        (case,), account = read(*inputs)
        assert (case.coded, case.serious, case.age) == (("Syncope",), (), 30)
        assert account.summary == "2 rows read = 1 case + 1 merged + 0 set aside."


def test_a_whole_faers_download_withdraws_deleted_cases_and_takes_no_table_for_a_narrative(folder, write):
    shutil.copytree(FORMATS / "faers", folder / "download")
    write("download/DELETE31Q2.txt", " \n88000042\n")
    write("download/INDI31Q2.txt", "primaryid$caseid$indi_drug_seq$indi_pt\n880000412$88000041$2$Myocarditis\n")
    write("download/RPSR31Q2.txt", "primaryid$caseid$rpsr_cod\n880000412$88000041$HP\n")
    write("download/STAT31Q2.txt", "Counts of this quarter\nReports 2\n")
    (case,), account = read(shutil.make_archive("quarter", "zip", "download"))
    assert (case.id, case.coded) == ("88000041", ("Urticaria", "Wheezing"))
    assert {row.report_id for row in account.set_aside} == {"88000042"}
    assert sum("STAT31Q2.txt was passed over" in notice for notice in account.notices) == 1


def test_the_older_faers_layout_is_read(write):
    write("old/DEMO09Q1.TXT", "ISR$CASE$I_F_COD$FOLL_SEQ$AGE$AGE_COD$GNDR_COD\n501$40$I$$18$MON$M$\n")
    write("old/REAC09Q1.TXT", "ISR$PT\n501$URTICARIA$\n")
    write("old/DRUG09Q1.TXT", 'ISR$DRUG_SEQ$ROLE_COD$DRUGNAME\n501$1$PS$"A" VAX$\n501$2$I$OTHER$\n501$3$DN$UNUSED$\n')
    (case,), _ = read("old")
    assert (case.id, case.age, case.sex, case.coded) == ("40", 1.5, "M", ("URTICARIA",))
    assert (case.vaccines, case.medicines) == (('"A" VAX',), ("OTHER",))


@pytest.mark.parametrize(("path", "main"), [("faers/REAC31Q2.txt", "DEMO"), ("idap/Examplevax_event.csv", "case")])
def test_a_side_table_alone_names_the_file_that_it_needs(path, main):
    with pytest.raises(InputError, match=f"Give the {main} file too"):
        read(FORMATS / path)


def test_the_cases_of_two_idap_substances_stay_apart_though_they_share_numbers(write):
    for name, term in (("Alpha", "Urticaria"), ("Beta", "Myocarditis")):
        write(f"all/{name}_case.csv", "ADR,SEX,AGE_10,NONSERIOUS_SERIOUS_FATAL_NSF\n1,Male,70,S\n,,,\n")
        write(f"all/{name}_event.csv", f"ADR,SEQ,PT,FATAL_YN\n1,1,{term},{'Y' if name == 'Beta' else 'N'}\n")
        write(f"all/{name}_drug.csv", "ADR,SEQ,ROUTE,MULTICONST,NONSERIOUS_SERIOUS_FATAL_NSF\n1,1,Oral,N,S\n")
    cases, _ = read("all", strict=True)
    assert [(case.vaccines, case.coded, case.serious, case.age_group) for case in cases] == [
        (("Beta",), ("Myocarditis",), ("died", "serious"), "70-79"),
        (("Alpha",), ("Urticaria",), ("serious",), "70-79"),
    ]


def test_a_redcap_record_is_one_case_with_all_its_doses():
    (first, _), account = read(FORMATS / "redcap.csv")
    assert (first.age, first.lots, first.vaccination_date, first.onset_days) == (
        34,
        ("X090", "X100"),
        date(2021, 3, 14),
        0,
    )
    assert (account.summary, account.notices) == ("6 rows read = 2 cases + 4 merged + 0 set aside.", [])


@pytest.mark.parametrize(
    "header",
    ["study_no,redcap_repeat_instrument,redcap_repeat_instance", "Record ID,Repeat Instrument,Repeat Instance"],
)
def test_redcap_forms_are_told_in_their_order_under_any_name_for_the_id(write, header):
    path = write("r.csv", f"{header},Story\n5,visit,2,Admitted.\n5,visit,1,Wheezing.\n5,,,\n")
    assert [case.narrative for case in read(path, text_column="Story")[0]] == ["Wheezing.\n\nAdmitted."]


def test_the_first_column_of_a_redcap_export_is_its_id_only_for_want_of_record_id(write):
    (case,), _ = read(write("r.csv", "narrative,redcap_repeat_instance,record_id\nHives.,1,5\n"))
    assert (case.id, case.narrative) == ("5", "Hives.")


def test_records_of_two_redcap_projects_stay_apart(write):
    header = "record_id,redcap_repeat_instrument,redcap_repeat_instance,age,narrative\n"
    one = write("North_DATA_2031-01-05.csv", header + "1,,,30,\n1,event,1,,Hives.\n")
    later = write("North_DATA_2031-01-12.csv", header + "1,,,30,\n1,event,1,,Hives.\n1,event,2,,Well.\n")
    other = write("South_DATA_2031-01-05.csv", header + "1,,,30,\n1,event,1,,Fever.\n")
    assert sorted(case.narrative for case in read(one, later, other)[0]) == ["Fever.", "Hives.\n\nWell."]


def test_daen_cells_are_unpacked():
    (first, second), account = read(FORMATS / "daen.csv")
    assert (first.coded, first.vaccines, first.medicines) == (
        ("Urticaria", "Wheezing"),
        ("Examplevax",),
        ("Salbutamol",),
    )
    assert (first.received_date, second.age, second.age_group, account.notices) == (date(2021, 3, 16), None, "0-0", [])


@pytest.mark.parametrize("name", ["daen.csv", "eudravigilance.csv"])
@pytest.mark.parametrize("dash", [" – ", "\xa0-\xa0"])
def test_packed_cells_are_read_with_any_dash_or_space(write, name, dash):
    text = (FORMATS / name).read_text(encoding="utf-8")
    assert read(write(name, text.replace(" - ", dash)))[0] == read(FORMATS / name)[0]


def test_an_interacting_product_in_a_eudravigilance_listing_is_no_vaccine(write):
    text = (FORMATS / "eudravigilance.csv").read_text(encoding="utf-8")
    product = "Examplevax (S - Immunisation - Not applicable - [n/a - n/a - n/a])"
    case = read(
        write("r.csv", text.replace(product, f'"Other (I - n/a - n/a - [n/a - n/a - Oral use]),<BR><BR>{product}"'))
    )[0][1]
    assert ([(dose.vaccine, dose.route) for dose in case.doses], case.age_group) == ([("Examplevax", "")], "85+")
    assert set(case.medicines) == {"Other", "[PARACETAMOL]"}


OWN = """
id: Ref
text: Story
tables:
  events:
    joined by: Patient
    coded: Term
    reaction_date: Began
    recovery: {column: End, values: {1: recovered, 2: fatal}}
  products:
    joined by: Patient
    where: {Role: suspect}
    vaccine: Product
    dose_date: Given
  results:
    joined by: Patient
    laboratory: [Result, Comment]
"""


@pytest.fixture
def own(write):
    write("own/patients.csv", "Ref,Story\nP1,Weak legs.\nP2,Sore arm.\n")
    write(
        "own/events.csv",
        'Patient,Term,Began,End\nP1,"Pain, local",2031-01-01,1\nP1,Areflexia,2031-01-15,2\nP9,Rash,,\n',
    )
    write("own/products.csv", "Patient,Role,Product,Given\nP1,Suspect,Examplevax,2031-01-01\nP1,other,Aspirin,\n")
    write("own/results.csv", "Patient,Result,Comment\nP1,Protein raised.,Repeated.\nP1,Cells normal.,\n")
    return write("own.yaml", OWN)


def test_a_mapping_can_describe_side_tables(own):
    (first, second), account = read("own", mapping=own)
    assert (first.coded, first.vaccines, first.recovery) == (("Areflexia", "Pain, local"), ("Examplevax",), "fatal")
    assert [(each.name, each.date.day) for each in first.reactions] == [("Areflexia", 15), ("Pain, local", 1)]
    assert first.laboratory == "Protein raised.\n\nRepeated.\n\nCells normal."
    assert (second.coded, second.laboratory) == ((), "")
    (notice,) = account.notices
    assert notice.startswith("No report matches 1 id") and notice.endswith("P9.")


def test_side_tables_can_be_the_sheets_of_a_workbook(own, folder):
    with pd.ExcelWriter("own.xlsx") as book:
        for path in (folder / "own").iterdir():
            pd.read_csv(path, dtype=str).to_excel(book, sheet_name=path.stem, index=False)
    assert read("own.xlsx", mapping=own)[0] == read("own", mapping=own)[0]


def test_a_mapping_can_add_a_table_to_vaers(write):
    mapping = write("m.yaml", "tables:\n  chart:\n    joined by: VAERS_ID\n    laboratory: Chart\n")
    files = (
        write("d.csv", "VAERS_ID,SYMPTOM_TEXT\n007,Chest pain.\n"),
        write("c.csv", "VAERS_ID,Chart\n7,Troponin high\n"),
    )
    assert read(*files, mapping=mapping)[0][0].laboratory == "Troponin high"


def test_a_mapping_can_say_that_a_report_has_several_rows(write):
    path = write("r.csv", "id,text,vaccine\n1,Hives.,MMR\n1,Wheezing.,IPV\n")
    (case,), _ = read(path, mapping=write("m.yaml", "several rows: yes"))
    assert (case.narrative, case.vaccines) == ("Hives.\n\nWheezing.", ("IPV", "MMR"))


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ("tables:\n  a:\n    coded: Term", "line 3: the key 'joined by' is missing"),
        ("tables:\n  a:\n    joined by: Ref", "names no column but those that join it"),
        ("tables:\n  a:\n    joined by: Ref\n    codde: Term", "line 4: .*Did you mean 'coded'"),
        ("age: {column: Years, matching: '(a'}", "not a regular expression"),
        ("age: {column: Years, matching: a}", "put brackets around"),
    ],
)
def test_a_mistake_in_a_description_is_pointed_at(write, mapping, message):
    with pytest.raises(InputError, match=message):
        read(write("r.csv", "id,text\n1,x\n"), mapping=write("m.yaml", mapping))


@pytest.mark.parametrize(("name", "main"), [("faers", "DEMO"), ("idap", "case"), ("own", "patients")])
def test_tables_that_are_saved_one_by_one_are_joined_as_in_one_run(own, folder, name, main):
    files = sorted(((folder if name == "own" else FORMATS) / name).iterdir(), key=lambda path: main not in path.name)
    mapping = {"mapping": own} if name == "own" else {}
    screening.screen(files[0], "gbs", save="all.aefi", **mapping)
    screening.screen(["all.aefi", files[1]], "gbs", save="all.aefi", **mapping)
    assert read("all.aefi", *files[2:], **mapping)[0] == read(*files, **mapping)[0]


def test_a_table_like_a_side_table_stands_alone_where_the_user_names_its_id(write):
    (case,), _ = read(write("r.csv", "ADR,PT\n1,Urticaria\n1,Wheezing\n"), id_column="ADR")
    assert case.coded == ("Urticaria", "Wheezing")


def test_vaers_terms_count_where_only_some_of_their_columns_were_kept(write):
    (case,), _ = read(write("r.csv", "VAERS_ID,SYMPTOM1,SYMPTOM2\n1,Urticaria,Wheezing\n"))
    assert case.coded == ("Urticaria", "Wheezing")
