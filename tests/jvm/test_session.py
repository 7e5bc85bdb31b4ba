"""One JVM serves all the copies of a student's program, and its mishaps are not the student's."""

from dataclasses import replace

import pytest

from harness.diagnosis.measuring import program as measuring
from harness.jvm import JvmEnded, Session, session
from tests.diagnosis.edits import codes, edited, report_on


def answers(jvm):
    jvm.send("misrecalled")
    assert jvm.receive() == "false"
    return jvm


def test_the_jvm_is_kept_unless_memory_is_short(toolchain):
    with Session(toolchain) as roomy:
        assert roomy.run(answers, 30) is roomy.run(answers, 30)
    with Session(replace(toolchain, keeps_compiler=False)) as tight:
        assert tight.run(answers, 30) is not tight.run(answers, 30)


def test_a_jvm_that_keeps_dying_is_given_up(toolchain):
    tries = []

    def die(jvm):
        tries.append(jvm)
        jvm.send("no such command")
        jvm.receive()

    with Session(toolchain) as one, pytest.raises(JvmEnded, match="exit"):
        one.run(die, 30)
    assert len(tries) == 2


@pytest.mark.thorough
def test_a_jvm_that_is_killed_once_does_not_change_the_report(toolchain, monkeypatch):
    undisturbed, killed = report_on(toolchain, edited()), []
    measure_search = measuring.measure_search

    def kill_first(running, *others):
        if not killed:
            killed.append(running.probe._jvm._child.kill())
        return measure_search(running, *others)

    monkeypatch.setattr(measuring, "measure_search", kill_first)
    assert report_on(toolchain, edited()) == undisturbed
    assert killed


@pytest.mark.thorough
def test_work_that_outlasts_the_quick_jvm_is_finished_in_another(toolchain, monkeypatch):
    started, start = [], type(toolchain).start

    def note(*arguments, optimising):
        started.append(optimising)
        return start(*arguments, optimising=optimising)

    monkeypatch.setattr(type(toolchain), "start", note)
    monkeypatch.setattr(session, "QUICK_CPU_SECONDS", 0)
    assert codes(report_on(toolchain, edited())) == []
    assert started == [False, True]
