import zipfile
from datetime import date

import pytest

from screening import InputError
from screening.pipeline import read_batch
from screening.settings import Settings

DATA = (
    "VAERS_ID,RECVDATE,AGE_YRS,CAGE_YR,CAGE_MO,SEX,SYMPTOM_TEXT,DIED,HOSPITAL,VAX_DATE,LAB_DATA\r\n"
    '0{0}1,01/05/2021,,1,.5,F,"Hives, caf\xe9 \x93x\x94 \x81",,Y,01/02/2021,BP 60/30\r\n'
    "0{0}2,01/06/2021,40,,,U,,,,,\r\n"
)
SYMPTOMS = (
    "VAERS_ID,SYMPTOM1,SYMPTOMVERSION1,SYMPTOM2,SYMPTOM3,SYMPTOM4,SYMPTOM5\r\n"
    "{0}1,A,23.1,B,C,D,E\r\n{0}1,Urticaria,23.1,,,,\r\n"
)
VAX = "VAERS_ID,VAX_TYPE,VAX_LOT,VAX_NAME\r\n0{0}1,MMR,L1,MEASLES\r\n" + "0{0}1,FLU3,L2,INFLUENZA\r\n" * 2


def files(year):
    parts = {"DATA": DATA, "SYMPTOMS": SYMPTOMS, "VAX": VAX}
    return {f"{year}VAERS{part}.csv": text.format(year).encode("latin-1") for part, text in parts.items()}


def zipped(folder, year):
    with zipfile.ZipFile(path := folder / f"{year}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files(year).items():
            archive.writestr(name, data)
    return path


def read(*inputs, **settings):
    batch = read_batch(inputs, Settings(**settings))
    return list(batch.reports), batch.account.notices


def test_side_files_are_joined_without_multiplying_reports(folder):
    (first, second), notices = read(zipped(folder, 2021))
    assert (first.id, first.narrative, first.laboratory) == ("020211", "Hives, café “x” \x81", "BP 60/30")
    assert first.coded == ("A", "B", "C", "D", "E", "Urticaria")
    assert (first.vaccines, first.lots) == (("INFLUENZA", "MEASLES"), ("L2", "L1"))
    assert (first.age, first.sex, first.serious) == (1.5, "F", ("hospitalised",))
    assert first.vaccination_date == date(2021, 1, 2)
    assert (second.coded, second.vaccines, second.narrative, notices) == ((), (), "", [])


def test_a_zip_a_folder_and_loose_files_read_alike(folder, write):
    loose = [write(f"download/{name}", data) for name, data in files(2021).items()]
    assert read(zipped(folder, 2021)) == read(folder / "download") == read(*reversed(loose))


def test_several_years_are_read_at_once(folder):
    reports, _ = read(zipped(folder, 2020), zipped(folder, 2021))
    assert [len(report.coded) for report in reports] == [6, 0, 6, 0]


def test_side_rows_without_a_report_are_announced(folder, write):
    _, notices = read(zipped(folder, 2020), write("s.csv", files(2021)["2021VAERSSYMPTOMS.csv"]))
    assert "20211" in notices[0]


def test_side_files_alone_are_refused(write):
    with pytest.raises(InputError, match="Give the VAERSDATA file too"):
        read(write("s.csv", files(2021)["2021VAERSSYMPTOMS.csv"]))


@pytest.mark.parametrize("damage", [lambda data: data[:200], lambda data: data[:60] + bytes(30) + data[90:]])
def test_a_broken_zip_is_refused(folder, write, damage):
    with pytest.raises(InputError, match=r"broken\.zip.*damaged"):
        read(write("broken.zip", damage(zipped(folder, 2021).read_bytes())))
