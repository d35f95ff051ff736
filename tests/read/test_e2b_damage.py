"""A damaged E2B or JSON file gives a clear error, or an account in which no case is lost without a word."""

import json
import random
import re
from pathlib import Path

import pytest

from screening import InputError
from screening.definitions.language import load_language
from screening.pipeline import read_batch
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"
NAMES = ["e2b_r2.xml", "e2b_r3.xml", "openfda.json", "reports.jsonl"]
VALUES = [
    "",
    "0",
    "-1",
    "1e99",
    "9" * 400,
    "nan",
    "00010101",
    "99991231235959-2359",
    "²",
    "٣",
    "1,2,3",
    "<",
    "20210230",
]
JUNK = [b"<", b">", b'"', b"\0", b"\xff", b"&", b"<!--", b"<![CDATA[", b"{", b"}", b"[", b"]", b",", b"\\ud800", b"\n"]
TYPES = [None, True, 1, 1e308, 10**30, [], {}, [[]], [None, {}], {"a": {"b": 1}}, "\ud800", float("nan")]


def damaged(data, rng):
    at, way = rng.randrange(len(data) + 1), rng.randrange(7)
    tags = list(re.finditer(rb'<[^<>]*>|"\w+":|[{}]', data))
    values = list(re.finditer(rb'(?<=>)[^<>\n]+(?=<)|(?<==")[^"]*|(?<=: ")[^"]*', data))
    if way == 0 or not tags or not values:
        return data[:at] + rng.choice(JUNK) + data[at + rng.randrange(3) :]
    tag, value = rng.choice(tags), rng.choice(values)
    if way == 1:
        return data[:at]
    if way == 2:
        return data[: tag.start()] + rng.choice([b"", tag[0] * 2, rng.choice(tags)[0]]) + data[tag.end() :]
    if way == 3:  # an element is renamed at both ends
        name = rng.choice(re.findall(rb"\w+", tag[0]) or [b"id"])
        return re.sub(rb"\b%s\b" % name, rng.choice([name.upper(), b"x"]), data, count=2)
    if way == 4 and data[: value.start()].endswith(b': "'):
        return data[: value.start() - 1] + json.dumps(rng.choice(TYPES)).encode() + data[value.end() + 1 :]
    return data[: value.start()] + rng.choice(VALUES).encode() + data[value.end() :]


def check(path, data, cases=2):
    path.write_bytes(data)
    try:
        batch = read_batch([path], Settings())
    except InputError as error:
        assert path.name in str(error)
    else:
        at_line_end = path.suffix == ".jsonl" and data.count(b"{") < cases  # such a cut leaves no trace
        assert len(batch.reports) + batch.account.merged >= cases or batch.account.set_aside or at_line_end


@pytest.mark.parametrize("name", NAMES)
def test_no_case_is_lost_without_a_word(tmp_path, monkeypatch, name):
    rng, language = random.Random(0), load_language()
    monkeypatch.setattr("screening.pipeline.load_language", lambda: language)  # which takes most of the time
    for _ in range(80):
        check(tmp_path / name, damaged((FORMATS / name).read_bytes(), rng))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("e2b_r2.xml", r"(?s)<safetyreport>(.*?)</safetyreport>", r"<report>\1</report>", "outside any <safetyreport>"),
        ("e2b_r2.xml", r"</patient>", "</patient><patient/>", "more than one id or patient"),
        ("e2b_r3.xml", r"</subject>", "</subject><subject><investigationEvent/></subject>", "more than one case"),
        ("openfda.json", r'"serious"', '"patient": {}, "serious"', "'patient' more than once"),
        ("openfda.json", r'"URTICARIA"', "[" * 400 + "]" * 400, "nested deeper"),
    ],
    ids=range(5),
)
def test_a_case_that_cannot_be_read_whole_is_set_aside_with_the_cause(write, name, old, new, cause):
    batch = read_batch([write(name, re.sub(old, new, (FORMATS / name).read_text(), count=1))], Settings())
    assert (len(batch.reports), [cause in row.cause for row in batch.account.set_aside]) == (1, [True])
