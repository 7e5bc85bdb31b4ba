"""A hand-in that is damaged, unsafe or too large costs only its own student a message."""

import os
import random
import shutil
import stat
import zipfile
from contextlib import suppress
from functools import reduce

import pytest

from harness.errors import InputError
from harness.intake import find_class
from harness.intake.files import limits
from tests.intake.classes import filled_in, java, opened, work, written, zipped

GOOD = zipped({"A.java": java()})


def locked():
    data = bytearray(GOOD)
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


def with_member(name, content, **attributes):
    info = zipfile.ZipInfo(name)
    for attribute, value in attributes.items():
        setattr(info, attribute, value)
    return zipped([(info, content)])


def with_huge_index():
    return GOOD[:-10] + (limits.ZIP_INDEX_BYTES + 1).to_bytes(4, "little") + GOOD[-6:]


BAD_ZIPS = {
    "is damaged, or is not a zip": lambda: GOOD[:-30],
    "is damaged inside": lambda: with_member("A.java", "class A {}").replace(b"A {", b"B {"),
    "locked with a password": locked,
    "leaves its folder": lambda: zipped({"../bo/A.java": java()}),
    "/tmp/A.java has a path that leaves": lambda: zipped({"/tmp/A.java": java()}),
    "C:/A.java has a path that leaves": lambda: zipped({"C:\\A.java": java()}),
    "links are not followed": lambda: with_member("A.java", "x", external_attr=stat.S_IFLNK << 16),
    "unusual way": lambda: with_member("A.java", java(), compress_type=zipfile.ZIP_BZIP2),
    "nested more than 5": lambda: reduce(lambda z, _: zipped({"z.zip": z}), range(5), GOOD),
    "40 folders deep": lambda: zipped({"d/" * 2000 + "A.java": java()}),
    "limit of 1 MB": lambda: zipped({"A.java": " " * (limits.JAVA_BYTES + 1)}),
    "limit of 5,000 files": lambda: zipped({f"{n}.class": "" for n in range(5001)}),
    "limit of 200 Java files": lambda: zipped(filled_in(f"A{n}.java" for n in range(201))),
    "far too many files": with_huge_index,
}


@pytest.mark.parametrize("cause", BAD_ZIPS)
def test_a_bad_zip_gets_a_message_and_the_class_goes_on(tmp_path, cause):
    files = {"ann.zip": BAD_ZIPS[cause](), "bo/A.java": java("bo")}
    written(tmp_path, {"class.zip": zipped(files)})
    found = opened(tmp_path / "class.zip")
    assert list(found) == ["ann", "bo"]
    assert cause in found["ann"].problems[0]
    assert (found["bo"].java[0].text, found["bo"].problems) == (java("bo"), ())
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


def test_reading_stops_at_the_limit_on_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TOTAL_BYTES", limits.MB)
    files = {f"{n}.pdf": bytes([n]) * 400_000 for n in range(9)} | {"0.mov": bytes(2 * limits.MB)}
    found = opened(written(tmp_path, {"ann.zip": zipped(files), "bo.zip": GOOD}))["ann"]
    assert work(found) == ["0.pdf", "1.pdf"]
    assert "limit of 1 MB" in found.problems[0]


def test_zips_of_zips_are_neither_a_class_nor_endless(tmp_path):
    bomb = reduce(lambda z, _: zipped({f"{n}.zip": z for n in range(12)}), range(4), GOOD)
    found = opened(written(tmp_path, {"ann.zip": bomb, "bo.zip": GOOD}))
    assert list(found) == ["ann", "bo"]
    assert "more than the limit" in found["ann"].problems[-1]


def test_a_path_in_the_class_zip_cannot_reach_another_student(tmp_path):
    files = filled_in(["ann/../bo/A.java", "bo/A.java", "../cy_1001_2002_A.java"])
    found = find_class(written(tmp_path, {"class.zip": zipped(files)}) / "class.zip")
    ann, bo = (hand_in.open() for hand_in in found.hand_ins)
    assert "leaves its folder" in ann.problems[0]
    assert [file.text for file in bo.java] == [java("bo/A.java")]
    assert "leaves its folder" in found.unassigned[0].reason


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_links_and_pipes_are_never_read(tmp_path):
    folder = written(tmp_path, filled_in(["bo/A.java", "ann/a.pdf", "di/a.pdf"]))
    (folder / "ann" / "A.java").symlink_to(folder / "bo" / "A.java")
    (folder / "cy").symlink_to(folder / "bo")
    os.mkfifo(folder / "di" / "A.java")
    found = opened(folder)
    assert {id: (len(each.java), len(each.problems)) for id, each in found.items()} == {
        "ann": (0, 1),
        "bo": (1, 0),
        "cy": (0, 1),
        "di": (0, 1),
    }


def test_a_hand_in_that_vanishes_during_the_run_says_so(tmp_path):
    ann, _ = find_class(written(tmp_path, filled_in(["ann/A.java", "bo/A.java"]))).hand_ins
    shutil.rmtree(tmp_path / "ann")
    assert "moved or changed" in ann.open().problems[0]


def test_no_damage_to_a_zip_raises_anything_unexpected(tmp_path):
    whole = zipped({"ann.zip": GOOD, "Zoë/A.java": java(), "Zoë/a.pdf": "x"})
    chance = random.Random(1)
    with_problems = 0
    for _ in range(400):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        (tmp_path / "class.zip").write_bytes(data)
        hand_ins = ()
        with suppress(InputError):
            hand_ins = find_class(tmp_path / "class.zip").hand_ins
        with_problems += any(hand_in.open().problems for hand_in in hand_ins)
    assert with_problems > 50
