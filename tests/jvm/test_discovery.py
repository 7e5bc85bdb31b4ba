"""Which JDK is used, and which protection is reported."""

import os
import pickle
import sys

import pytest

from harness.errors import InputError
from harness.jvm import Jdk, Toolchain, discovery
from harness.jvm.discovery import find_jdk
from harness.jvm.sandbox import Sandbox
from tests.tools import missing

needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with no Java, whose usual folder is jvm/."""
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.setattr(discovery, "_USUAL_FOLDERS", (str(tmp_path / "jvm" / "*"),))
    (tmp_path / "path").mkdir()
    return tmp_path


def install(home, version, tools=("java", "javac")):
    (home / "bin").mkdir(parents=True)
    (home / "release").write_text(f'JAVA_VERSION="{version}"\n', encoding="utf-8")
    for tool in tools:
        Jdk(home, 0, "").tool(tool).touch()
    return home


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)


def test_the_newest_with_a_compiler_wins(machine, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(install(machine / "home", "17.0.2")))
    assert find_jdk().version == 17
    monkeypatch.setenv("PATH", str(install(machine / "other", "21") / "bin"))
    assert find_jdk().version == 21
    install(machine / "jvm" / "new" / "Contents" / "Home", "25-ea")
    install(machine / "jvm" / "runtime", "26.0.1", tools=["java"])
    assert find_jdk().version == 25


@pytest.mark.parametrize("part", ["", "bin", "bin/javac.exe" if os.name == "nt" else "bin/javac"])
def test_a_named_jdk_wins_however_it_is_named(machine, part):
    install(machine / "jvm" / "new", "25")
    home = install(machine / "my jdk", "17.0.2")
    assert find_jdk(home / part).home == home


@pytest.mark.parametrize(
    ("version", "tools", "message"),
    [("1.8.0_412", ["java", "javac"], "version 8, which is too old"), ("21", ["java"], "JRE")],
)
def test_an_unfit_java_is_explained(machine, version, tools, message):
    home = install(machine / "jvm" / "only", version, tools)
    for named in (None, home):
        with pytest.raises(InputError, match=f"{message}.*needs JDK 17 or newer"):
            find_jdk(named)


def test_no_java_is_explained(machine):
    with pytest.raises(InputError, match="No JDK was found"):
        find_jdk()
    with pytest.raises(InputError, match=r"no JDK at .*nowhere"):
        find_jdk(machine / "nowhere")


@needs_sh
def test_sees_through_a_version_managers_script(toolchain, machine):
    script(machine / "path" / "java", f'exec "{toolchain.jdk.tool("java")}" "$@"')
    assert find_jdk().home == toolchain.jdk.home


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap runs only on Linux")
def test_a_sandbox_that_is_installed_but_forbidden_is_not_trusted(toolchain, machine, monkeypatch):
    script(
        machine / "path" / "bwrap", "echo 'bwrap: No permissions to create namespace' >&2; exit 1"
    )
    monkeypatch.setenv("PATH", f"{machine / 'path'}:{os.defpath}")
    careful = Toolchain.find(toolchain.jdk.home)
    assert (careful.sandbox, careful.files_allowed) == (None, False)
    assert "No permissions" in careful.protection and "is not run" in careful.protection
    trusting = Toolchain.find(toolchain.jdk.home, no_sandbox=True)
    assert trusting.files_allowed and "change your files" in trusting.protection


def test_every_jdk_on_this_machine_starts_in_the_sandbox(toolchain):
    if toolchain.sandbox is None:
        missing(toolchain.why_no_sandbox)
    for jdk in {discovery._java_at(place) for place in discovery._places()} - {None}:
        if not discovery._flaw(jdk):
            assert Sandbox.tried(jdk).java == jdk.tool("java")


def test_a_toolchain_can_be_sent_to_a_worker(toolchain):
    assert pickle.loads(pickle.dumps(toolchain)) == toolchain
