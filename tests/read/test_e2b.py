"""One made-up case, written as E2B(R2), E2B(R3) and openFDA's JSON, is read alike."""

import hashlib
import json
from datetime import date
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from pyarrow import parquet

import screening
from screening.pipeline import read_batch
from screening.read.columns import NAMES
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"
ICH = "2.16.840.1.113883.3.989.2.1"
R2_UNITS = {"a": "801", "mo": "802", "wk": "803", "d": "804", "h": "805", "min": "806", "s": "807"}
MINUTE = 1 / 24 / 60


def xml(value):
    """Of a dictionary, in which a key may be a path, "@" marks an attribute, and a list repeats its element."""
    if not isinstance(value, dict):
        return escape(str(value))
    text = ""
    for path, items in value.items():
        name, _, rest = path.partition("/")
        for item in [] if name[0] == "@" else items if isinstance(items, list) else [items]:
            item = {rest: item} if rest else item
            own = item.items() if isinstance(item, dict) else ()
            attributes = "".join(f' {key[1:]}="{escape(str(each))}"' for key, each in own if key[0] == "@")
            text += f"<{name}{attributes}>{xml(item)}</{name}>"
    return text


def coded(code, **parts):
    return {"code/@code": code, **parts}


def r2(patient=(), **report):
    return {"safetyreportid": "A", **report, "patient": dict(patient)}


def r3(observations=(), products=(), tests=(), roles=(), **event):
    groups = [
        coded(4, **{"component/substanceAdministration": list(products)}),
        coded(3, **{"component/observation": list(tests)}),
    ]
    patient = {"subjectOf2/observation": list(observations), "subjectOf2/organizer": groups}
    assessment = {"subject1/primaryRole": patient, "component/causalityAssessment": list(roles)}
    ids = [{"@root": f"{ICH}.3.1", "@extension": "A"}, {"@root": f"{ICH}.3.2", "@extension": "W"}]
    return {"id": ids, **event, "component/adverseEventAssessment": assessment}


@pytest.fixture
def file(write):
    def file(*cases, name="a", as_json=False):
        if as_json:
            return write(f"{name}.json", json.dumps({"meta": {}, "results": cases}))
        if "safetyreportid" in cases[0]:
            return write(f"{name}.xml", xml({"ichicsr": {"@lang": "en", "safetyreport": list(cases)}}))
        messages = {
            "@xmlns": "urn:hl7-org:v3",
            "PORR_IN049016UV/controlActProcess/subject/investigationEvent": [*cases],
        }
        return write(f"{name}.xml", xml({"MCCI_IN200100UV01": messages}))

    return file


def batch(*paths):
    return read_batch(paths, Settings())


def only(*paths):
    (report,) = batch(*paths).reports
    return report


def statuses(path, definition, term):
    findings = screening.screen(path, definition).findings
    return set(findings.status[findings.term == term])


def timed_r2(products, began, since):
    drugs = [
        {"drugcharacterization": role, "medicinalproduct": name, "drugstartdate": first, "drugenddate": last}
        for name, role, first, last in products
    ]
    reaction = {"reactionmeddrapt": "Myocarditis", "reactionstartdate": began}
    for which, (number, unit) in since.items():
        reaction |= {f"reaction{which}time": number, f"reaction{which}timeunit": R2_UNITS[unit]}
    return r2({"drug": drugs, "reaction": reaction})


def timed_r3(products, began, since):
    links = [
        {
            "@typeCode": {"first": "SAS", "last": "SAE"}[which],
            "pauseQuantity": {"@value": number, "@unit": unit},
            "actReference/id/@extension": "R1",
        }
        for which, (number, unit) in since.items()
    ]
    given = [
        {
            "id/@extension": name,
            "consumable/instanceOfKind/kindOfProduct/name": name,
            "outboundRelationship1": links,
            "outboundRelationship2/substanceAdministration/effectiveTime": {"low/@value": first, "high/@value": last},
        }
        for name, _, first, last in products
    ]
    roles = [
        coded(20, **{"value/@code": role, "subject2/productUseReference/id/@extension": name})
        for name, role, _, _ in products
    ]
    reaction = coded(29, **{"id/@extension": "R1", "value/@code": "Myocarditis", "effectiveTime/low/@value": began})
    return r3([reaction], given, roles=roles)


@pytest.fixture(params=["R2", "R3", "openFDA"])
def timed(request, file):
    """The report of a case with these products, each a name, a role and its first and last day."""

    def timed(products, began="", **since):
        case = (timed_r3 if request.param == "R3" else timed_r2)(products, began, since)
        return only(file(case, as_json=request.param == "openFDA"))

    return timed


@pytest.mark.parametrize(
    ("blocks", "doses", "days"),
    [
        ([("20210301", "20210322")], [1, 22], 3),
        ([("", "20210322")], [22], 3),
        ([("202103", "20210322")], [22], 3),
        ([("20210322", "20210322")], [22], 3),
        ([("20210301", "20210301"), ("20210322", "")], [1, 22], 3),
        ([("20210301", "20210330")], [1, 30], 24),
    ],
)
def test_onset_counts_from_the_last_dose_before_it(timed, blocks, doses, days):
    report = timed([("Vax", 1, *block) for block in blocks], "20210325")
    assert (sorted(dose.date.day for dose in report.doses), report.onset_days) == (doses, days)


def test_only_a_suspect_product_is_the_vaccine_and_one_not_given_is_nothing(timed):
    others = [("Beside", 2, "20210324", ""), ("Interacts", 3, "20210323", ""), ("Withheld", 4, "20210322", "")]
    report = timed([("Vax", 1, "20210315", ""), *others], "20210325")
    assert (report.vaccines, report.medicines, report.onset_days) == (("Vax",), ("Beside", "Interacts"), 10)


@pytest.mark.parametrize(
    ("given", "began", "since", "days"),
    [
        (("", ""), "", {"first": (90, "s")}, 1.5 * MINUTE),
        (("", ""), "", {"first": (10, "min")}, 10 * MINUTE),
        (("", ""), "", {"first": (36, "h")}, 1.5),
        (("", ""), "", {"last": (0, "d")}, 0),
        (("", ""), "", {"last": (2, "wk")}, 14),
        (("", ""), "", {"last": (4, "mo")}, 121.75),
        (("", ""), "", {"last": (1, "a")}, 365.25),
        (("", ""), "", {"first": (24, "d"), "last": (3, "d")}, 3),
        (("20210301", "20210322"), "", {"first": (24, "d")}, 3),
        (("20210301", ""), "20210325", {"last": (3, "d")}, 3),
        (("20210301", ""), "20210301", {"first": (10, "min")}, 10 * MINUTE),
        (("202103012350", ""), "20210302001000", {}, 20 * MINUTE),
        (("202103011000+0100", ""), "202103010930+0000", {}, 30 * MINUTE),
        (("20210301", ""), "20210414", {"first": (1, "mo")}, 44),
        (("20210301", "20210322"), "20210325", {"first": (24, "d")}, 3),
        (("20210301000000", ""), "20210301230000", {}, 0),
        (("", ""), "", {"first": ("soon", "d")}, None),
    ],
)
def test_a_reaction_has_its_interval_where_that_says_more_than_the_dates(timed, given, began, since, days):
    report = timed([("Vax", 1, *given)], began, **since)
    assert report.reactions[0].days == pytest.approx(days)
    assert report.onset_days == pytest.approx(days)


def test_the_interval_of_an_r2_drug_is_to_the_first_reaction(file):
    drug = {"drugstartperiod": 21, "drugstartperiodunit": 804, "druglastperiod": 6, "druglastperiodunit": 805}
    other = {"drugcharacterization": 3, "druglastperiod": 1, "druglastperiodunit": 805}
    late = {"reactionmeddrapt": "Paralysis", "reactionstartdate": "20210315"}
    early = {"reactionmeddrapt": "Pain", "reactionstartdate": "20210301"}
    report = only(file(r2({"drug": [drug, other], "reaction": [late, early]})))
    assert ({each.name: each.days for each in report.reactions}, report.onset_days) == (
        {"Paralysis": None, "Pain": 0.25},
        0.25,
    )
    assert only(file(r2({"drug": drug}))).onset_days == 0.25


def test_an_r3_interval_is_to_the_reaction_that_it_names(file):
    reactions = [coded(29, **{"id/@root": name, "value/@code": name}) for name in ("Pain", "Paralysis", "Cough")]
    links = [
        {"@typeCode": "SAE", "pauseQuantity": {"@value": days, "@unit": "d"}, "actReference/id/@root": name}
        for name, days in (("Paralysis", 14), ("Pain", 1))
    ]
    report = only(file(r3(reactions, [{"outboundRelationship1": links}])))
    assert [each.days for each in report.reactions] == [1, 14, None]
    assert report.onset_days == 1


def test_a_dated_code_keeps_the_reporters_words_beside_it(file):
    value = {"@code": "19999901", "originalText": "Paralysis"}
    report = only(file(r3([coded(29, value=value, **{"effectiveTime/low/@value": "20210315"})])))
    assert [each[:2] for each in report.reactions] == [(name, date(2021, 3, 15)) for name in ("19999901", "Paralysis")]


ABOUT = "outboundRelationship2/observation"


@pytest.mark.parametrize(
    "case",
    [
        r2({"patientdeath/patientautopsy/patientdetermineautopsy": "Myocarditis"}),
        r2({"drug/drugadditional": "Myocarditis followed the second dose"}),
        r2({"drug/drugrecurrence/drugrecuraction": "Myocarditis"}),
        r2({"summary/narrativeincludeclinical/p": ["Chest pain.", "Myocarditis."]}),
        r2({"summary": {"reportercomment": ["Chest pain.", "Myocarditis."]}}),
        r3([coded(5, **{ABOUT: coded(8, value={"@code": "19999901", "originalText": "Myocarditis"})})]),
        r3(tests=[{"code/originalText": "Biopsy", ABOUT: coded(10, value="Showed myocarditis")}]),
        r3(tests=[{"code/originalText": "CRP", "value/center/@value": 3, ABOUT: coded(10, value="Has myocarditis")}]),
        r3(products=[{ABOUT: coded(2, value="Myocarditis followed the second dose")}]),
    ],
)
def test_clinical_text_is_evidence_wherever_it_stands(file, case):
    assert screening.screen(file(case), "myocarditis").ranking.level[0] != ""


def test_the_reason_for_another_medicine_is_history(file):
    report = only(file(r2({"drug": {"drugcharacterization": 2, "medicinalproduct": "X", "drugindication": "Fits"}})))
    assert (report.narrative, report.history) == ("", "Reason for X: Fits")


def message(kind, lot, number="", latest="", sent="", nullifies=False):
    if kind == "R3":
        given = {"outboundRelationship2/substanceAdministration/consumable/instanceOfKind/productInstanceInstance": {
            "lotNumberText": lot
        }}  # fmt: skip
        return r3(products=[given], text=lot, **{"availabilityTime/@value": latest})
    dates = {"safetyreportversion": number, "receiptdate": latest, "transmissiondate": sent}
    patient = {"drug/drugbatchnumb": lot, "summary/narrativeincludeclinical": lot}
    return r2(patient, casenullification="1" * nullifies, **dates)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (("R2", "", "20210301"), ("R2", "", "20210302")),
        (("R2", "", "20210301", "20210302"), ("R2", "", "20210301", "20210303")),
        (("R2", "", "", "20210302"), ("R2", "", "", "20210303")),
        (("R2", 9, "20210301", "20210309"), ("R2", 10, "20210301", "20210302")),
        (("R2", 5, "20210301"), ("R2", "", "20210302")),
        (("R2", "", "20210301"), ("R2", 1, "20210302")),
        (("R2", 7, "20210301"), ("R3", "", "20210301")),
        (("R3", "", "20210301"), ("R2", 1, "20210302")),
        (("R3", "", "202103010900"), ("R3", "", "202103011000")),
    ],
)
def test_the_later_message_stands_in_whichever_order_they_come(file, old, new):
    paths = [file(message(kind, lot, *rest), name=lot) for (kind, *rest), lot in ((old, "Z1"), (new, "A2"))]
    assert only(*paths).lots == only(*paths[::-1]).lots == ("A2",)


@pytest.mark.parametrize("latest", ["", "20210201"])
def test_numbers_outrank_dates_in_one_file_or_two(file, latest):
    messages = message("R2", "A2", 2, latest), message("R2", "Z1", 1, "20210301")
    assert only(file(*messages)).lots == only(file(messages[0], name="a"), file(messages[1], name="b")).lots == ("A2",)


@pytest.mark.parametrize(("kind", "stored"), [("R2", 3), ("R3", 20210305120000)])
def test_a_message_that_an_earlier_release_saved_keeps_its_place_among_new_ones(file, folder, kind, stored):
    screening.screen(file(message(kind, "A2", 3, "20210305120000"), name="a"), "gbs", save="s.aefi")
    rows, manifest = (
        parquet.read_table("s.aefi/rows.parquet"),
        json.loads((folder / "s.aefi/manifest.json").read_text()),
    )
    rows = rows.set_column(rows.column_names.index("version"), "version", [[float(stored)]])
    parquet.write_table(rows, "s.aefi/rows.parquet")
    manifest["files"]["rows.parquet"] = hashlib.sha256((folder / "s.aefi/rows.parquet").read_bytes()).hexdigest()
    del manifest["inputs"][0]["columns"]
    (folder / "s.aefi/manifest.json").write_text(json.dumps(manifest))
    assert only("s.aefi", file(message(kind, "Z1", 2, "20210304"), name="b")).lots == ("A2",)
    assert only("s.aefi", file(message(kind, "B3", 4, "20210306"), name="c")).lots == ("B3",)


@pytest.mark.parametrize("latest", ["20210302", ""])
def test_a_nullification_needs_no_version(file, latest):
    cases = message("R2", "A", latest=latest, nullifies=True), message("R2", "B", latest="20210301")
    assert [report.id for report in batch(file(*cases, r2(safetyreportid="B"))).reports] == ["B"]


TROPONIN, DIMER = ("myocarditis", "raised_troponin"), ("tts", "raised_d_dimer")
PRESSURE, PLATELETS = ("anaphylaxis", "hypotension"), ("thrombocytopenia", "low_platelet_count")


@pytest.mark.parametrize("kind", ["R2", "R3"])
@pytest.mark.parametrize(
    ("name", "result", "limits", "term", "status"),
    [
        ("Blood pressure systolic", "70 mm[Hg]", {}, PRESSURE, "present"),
        ("Blood pressure", "16 kPa", {}, PRESSURE, "negated"),
        ("Fibrin D dimer", "80 ng{FEU}/mL", {}, DIMER, "negated"),
        ("Fibrin D dimer", "2.5 ug{FEU}/mL", {}, DIMER, "present"),
        ("Platelet count", "90 10*9/L", {}, PLATELETS, "present"),
        ("Platelet count", "1200 10*3/uL", {}, PLATELETS, "negated"),
        ("Platelet count", "1500 10*6/L", {}, PLATELETS, "present"),
        ("Platelet count", "0.25 10*12/L", {}, PLATELETS, "negated"),
        ("Platelet count", "0.02 10*6/uL", {}, PLATELETS, "present"),
        ("Blood pressure measurement", "70/40 mm[Hg]", {}, PRESSURE, "present"),
        ("Troponin", "<0.05 ng/mL", {"H": "0.04 ng/mL"}, TROPONIN, "negated"),
        ("Platelet count", "9E4 {cells}/uL", {}, PLATELETS, "present"),
        ("Body temperature", "39,5 Cel", {}, ("mis", "fever"), "present"),
        ("Body temperature", "98.6 [degF]", {}, ("mis", "fever"), "negated"),
        ("Heart rate", "140 {beats}/min", {}, ("anaphylaxis", "tachycardia"), "present"),
        ("Troponin", "0.5 ng/mL", {"H": "40 ng/L"}, TROPONIN, "present"),
        ("Troponin", "30 ng/L", {"L": "0 ug/L", "H": "0.05 ug/L"}, TROPONIN, "negated"),
        ("Troponin", "0.5 ng/mL", {"H": "40 pmol/L"}, TROPONIN, "present"),
        ("Troponin", "5 pmol/L", {"H": "40 pmol/L"}, TROPONIN, "negated"),
        ("Troponin", "5 [iU]/L", {"H": "40 [IU]/L"}, TROPONIN, "negated"),
        ("Fibrinogen", "1.8 g/L", {"L": "150 mg/dL"}, ("tts", "low_fibrinogen"), "negated"),
    ],
)
def test_a_result_is_judged_in_its_own_unit(file, kind, name, result, limits, term, status):
    def quantity(text):
        return dict(zip(("@value", "@unit"), text.split(), strict=True))

    if kind == "R2":
        test = dict(zip(("testresult", "testunit"), result.split(), strict=True))
        test |= {"testname": name, "lowtestrange": limits.get("L", ""), "hightestrange": limits.get("H", "")}
        case = r2({"test": test, "patientonsetage": 30})
    else:
        ranges = [{"interpretationCode/@code": side, "value": quantity(limit)} for side, limit in limits.items()]
        test = {"code/originalText": name, "value/center": quantity(result), "referenceRange/observationRange": ranges}
        case = r3([coded(3, value=quantity("30 a"))], tests=[test])
    assert statuses(file(case), *term) == {status}


@pytest.mark.parametrize(
    ("name", "value", "verdict", "term", "status"),
    [
        ("Troponin", {"center": {"@value": 0.01, "@unit": "ng/mL"}}, 1, TROPONIN, "present"),
        ("Troponin", {"center": {"@value": 0.5, "@unit": "ng/mL"}}, 2, TROPONIN, "negated"),
        ("Troponin", {"center": {"@value": 0.5, "@unit": "nmol/L"}}, 2, TROPONIN, "negated"),
        ("Troponin", {"center": {"@value": 0.5, "@unit": "ng/mL"}}, 3, TROPONIN, "present"),
        ("Troponin", {}, 1, TROPONIN, "present"),
        ("D-dimer", {"center": {"@value": 300, "@unit": "ng{FEU}/mL"}}, 1, DIMER, "present"),
        ("Platelet count", {"center": {"@value": 90, "@unit": "10*9/L"}}, 1, PLATELETS, "present"),
        ("Platelet count", {"high": {"@value": 150, "@inclusive": "false"}}, "", PLATELETS, "present"),
        ("Platelet count", {"high": {"@value": 150, "@inclusive": "true"}}, "", PLATELETS, "possible"),
        ("Platelet count", {"high": {"@value": 20}}, "", PLATELETS, "present"),
        ("Platelet count", {"low": {"@value": 150}}, "", PLATELETS, "negated"),
    ],
)
def test_the_senders_verdict_and_bounds_are_heeded(file, name, value, verdict, term, status):
    test = {"code/originalText": name, "value": value, "interpretationCode/@code": verdict}
    assert statuses(file(r3(tests=[test])), *term) == {status}


@pytest.mark.parametrize(
    ("text", "term", "status"),
    [
        ("BP 70 mm[Hg]", PRESSURE, "present"),
        ("D-dimer 80 ng{FEU}/mL", DIMER, "negated"),
        ("Troponin 0.5 ng/mL (ref <40 ng/L)", TROPONIN, "present"),
    ],
)
def test_results_in_free_text_may_have_the_same_units(file, text, term, status):
    assert statuses(file(r2({"resultstestsprocedures": text, "patientonsetage": 30})), *term) == {status}


def test_the_worldwide_id_and_age_group_are_kept(file):
    for case in (r2({"patientagegroup": 2}, companynumb="W"), r3([coded(4, **{"value/@code": 2})])):
        report = only(file(case))
        assert (report.id, report.worldwide_id, report.age, report.age_group) == ("A", "W", None, "0-1")


@pytest.mark.parametrize(
    ("case", "is_serious", "reasons"),
    [
        (r2(), None, ()),
        (r2(seriousnessdeath=2), None, ()),
        (r2(serious=2), False, ()),
        (r2(serious=1), True, ("serious",)),
        (r2({"patientdeath/patientdeathdate": "2021"}, serious=2), True, ("died",)),
        (r3([coded(29)]), None, ()),
        (r3([coded(29, **{ABOUT: coded(34, **{"value/@nullFlavor": "NI"})})]), False, ()),
        (r3([coded(29, **{ABOUT: coded(37, **{"value/@code": 3})})]), True, ("serious",)),
    ],
)
def test_seriousness_is_unknown_only_where_nothing_is_said(file, case, is_serious, reasons):
    report = only(file(case))
    assert (report.is_serious, report.serious) == (is_serious, reasons)


def test_a_lower_term_counts_beside_its_preferred_term_but_not_twice(file):
    def score(lower, preferred):
        case = r2({"reaction": {"reactionmeddrallt": lower, "reactionmeddrapt": preferred}})
        return screening.screen(file(case), "anaphylaxis").findings.query("term == 'stridor'").status.tolist()

    assert score("Stridor", "Made-up noise") == score("STRIDOR", "Stridor") == ["present"]


@pytest.mark.parametrize("name", ["e2b_r2.xml", "e2b_r3.xml", "openfda.json"])
def test_every_element_feeds_a_part_that_a_mapping_knows_or_none(name):
    account = batch(FORMATS / name).account
    assert {"id", "coded", "age", "vaccine"} <= {use.field for use in account.columns} <= {*NAMES, ""}
    assert not [notice for notice in account.notices if "does not use" in notice]


def test_the_account_tells_used_elements_from_unused_and_notices_lost_text(file):
    drugs = [{"drugbatchnumb": "X1"}, {"drugbatchnumb": "X2"}, {"drugcharacterization": 2, "drugbatchnumb": "X3"}]
    patient = {"drug": drugs, "patientsex": "", "notes": "She had hives and could not breathe", "lab": "CRP 80 mg/L"}
    account = batch(file(r2(patient | {"summary/sendercomment": "We think that this is not related"}))).account
    uses = {use[1:] for use in account.columns}
    assert uses >= {("patient/drug/drugbatchnumb", "lot", 2), ("patient/drug/drugbatchnumb", "", 1)}
    assert "patient/patientsex" not in {use.column for use in account.columns}
    (notice,) = [notice for notice in account.notices if "does not use" in notice]
    assert notice.endswith("2 elements that aefi does not use: patient/notes, patient/lab.")


@pytest.mark.parametrize(("group", "found"), [(5, ["present"]), (3, [])])
def test_an_adult_of_unknown_age_has_an_adults_limits(file, group, found):
    test = {"testname": "Blood pressure systolic", "testresult": 80, "testunit": "mm[Hg]"}
    assert list(statuses(file(r2({"patientagegroup": group, "test": test})), *PRESSURE)) == found


@pytest.mark.parametrize(("last", "days"), [("202103", None), ("202104", 83)])
def test_a_later_dose_with_no_day_leaves_the_onset_unknown(timed, last, days):
    assert timed([("Vax", 1, "20210101", last)], "20210325").onset_days == days


@pytest.mark.parametrize("began", ["", "202106"])
def test_an_event_with_no_day_does_not_take_that_of_another_reaction(file, began):
    reactions = [
        {"reactionmeddrapt": "Injection site pain", "reactionstartdate": "20210301"},
        {"reactionmeddrapt": "Guillain-Barre syndrome", "reactionstartdate": began},
    ]
    result = screening.screen(file(r2({"reaction": reactions, "drug/drugstartdate": "20210301"})), "gbs")
    assert (result.ranking.onset_days.isna().item(), result.ranking.in_risk_window.item()) == (True, "")
    assert any("only a year or a month" in notice for notice in result.notices) == bool(began)
