"""The kit's stand-ins, against the libraries that they stand in for."""

import os
import subprocess
import sys
from dataclasses import dataclass

import msgspec
import psutil
import pytest

from harness.intake.records import Document
from harness.kit.stand_ins import msgspec as kits_msgspec
from harness.kit.stand_ins import psutil as kits_psutil
from harness.kit.stand_ins.psutil import ps
from harness.writeup.extraction import Extract, extract
from harness.writeup.isolation import Request
from reference.assignment import HANDOUT

TABLE = Document("t.csv", b"depth,minimax,alpha-beta\n5,5256914,540928\n6,13866640,1069999\n")


@dataclass
class Node:
    score: float | None
    place: tuple[str, int]
    by_depth: dict[str, tuple[float, ...]]
    inner: list["Node"]


def test_json_is_read_into_the_same_values():
    text = """{"score": 1, "place": ["é", 2], "by_depth": {"a": [1, 2.5]}, "unknown": 0,
        "inner": [{"score": null, "place": ["", 0], "by_depth": {}, "inner": []}]}"""
    ours, theirs = (library.json.decode(text, type=Node) for library in (kits_msgspec, msgspec))
    assert repr(ours) == repr(theirs)


def test_what_passes_to_and_from_the_document_worker_is_unchanged():
    extracted, pack = extract(TABLE, HANDOUT), kits_msgspec.msgpack
    assert extracted.labelled
    assert repr(pack.decode(pack.encode(extracted), type=Extract)) == repr(extracted)
    request = Request("read", TABLE, assignment=HANDOUT)
    assert pack.decode(pack.encode(request), type=Request) == request
    with pytest.raises(kits_msgspec.DecodeError):
        pack.decode(b"", type=Request)


@pytest.mark.parametrize("system", [kits_psutil.system, ps], ids=["native", "ps"])
def test_a_child_is_found_measured_and_killed(system, monkeypatch):
    if system is ps and not os.access("/bin/ps", os.X_OK):
        pytest.skip("needs ps")
    monkeypatch.setattr(kits_psutil, "system", system)
    code = "sum(range(10**7)); held = b'x' * 10**8; print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as child:
        child.stdout.readline()
        measured, real = kits_psutil.Process(child.pid), psutil.Process(child.pid)
        assert measured.memory_info().rss == pytest.approx(real.memory_info().rss, rel=0.1)
        whole_seconds = 1 if system is ps else 0.05
        assert sum(measured.cpu_times()[:2]) == pytest.approx(
            sum(real.cpu_times()[:2]), abs=whole_seconds
        )
        (found,) = (one for one in kits_psutil.Process().children() if one.pid == child.pid)
        found.kill()
        assert child.wait() != 0
    with pytest.raises(kits_psutil.Error):
        measured.cpu_times()


@pytest.mark.parametrize(("time", "seconds"), [("4:02.50", 242.5), ("1-01:00:07", 90_007)])
def test_times_as_macos_and_linux_print_them(time, seconds):
    assert ps.seconds_in(time) == seconds
