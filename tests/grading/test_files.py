import errno
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.files import safe_name, write_atomically


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "marks.json"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["p02", "Zoë O'Neil", "Okafor, Mira - s400117", "李明"])
def test_an_ordinary_id_is_its_own_file_name(name):
    assert safe_name(name) == name


def test_awkward_ids_get_names_of_their_own():
    ids = ["a/b", "a\\b", "a:b", "..", "", "CON", "nul.txt", "a.", "-rf", "é" * 300, "\udcff"]
    names = {safe_name(each) for each in ids}
    assert len(names) == len(ids) and names.isdisjoint(ids)


@settings(derandomize=True)
@given(st.text())
def test_any_id_gives_a_short_visible_name_within_its_folder(student_id):
    name = safe_name(student_id)
    assert not set(name) & set('<>:"/\\|?*\0\n')
    assert name[0] not in ".- " and name[-1] not in ". " and len(name.encode()) < 150
