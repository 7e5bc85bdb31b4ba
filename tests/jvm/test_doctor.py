"""abgrade doctor."""

import sys

import pytest
from click.testing import CliRunner

from harness.cli import doctor as doctor_module
from harness.cli import main
from harness.jvm import remedies
from harness.report import pdf
from tests.tools import missing


def doctor(*arguments):
    return CliRunner().invoke(main, ["doctor", *map(str, arguments)])


def test_a_sound_machine_passes(toolchain):
    if sys.platform == "linux" and toolchain.sandbox is None:
        missing(toolchain.why_no_sandbox)
    result = doctor()
    assert result.exit_code == 0
    assert toolchain.jdk.identity in result.output and toolchain.protection in result.output
    assert "read offline" in result.output


def test_missing_text_recognition_is_named_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(doctor_module, "installed_engine", lambda: None)
    output = doctor("--jdk", tmp_path).output
    assert "Text recognition (RapidOCR) is not installed" in output
    assert "pip install" in output and "rapidocr" in output and "onnxruntime" in output


def test_every_problem_is_reported_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf.weasy, "loads", lambda: False)
    monkeypatch.setattr(pdf.browser, "working", lambda: None)
    result = doctor("--jdk", tmp_path)
    assert result.exit_code == 1
    assert "no JDK at" in result.output and remedies.install_command("pango") in result.output


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap runs only on Linux")
def test_the_remedy_suits_the_system(toolchain, tmp_path, monkeypatch):
    (tmp_path / "dnf").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = doctor("--jdk", toolchain.jdk.home)
    assert result.exit_code == 1 and "sudo dnf install bubblewrap" in result.output

    (tmp_path / "bwrap").touch(0o755)
    monkeypatch.setattr(remedies, "_setting", lambda name: "1" if "apparmor" in name else None)
    assert "bwrap-userns-restrict" in doctor("--jdk", toolchain.jdk.home).output
