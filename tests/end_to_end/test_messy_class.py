"""One zip of untidy hand-ins and badly behaved programs gives a right row for everyone."""

import socket

import pytest

from tests.end_to_end.command import (
    ANALYSIS,
    BROKEN,
    CORRECT,
    STRICT,
    abgrade,
    results,
    rows,
    zipped,
)


def with_main_starting(statements: str) -> str:
    opening = "public static void main(String[] args) {"
    assert opening in CORRECT
    return CORRECT.replace(opening, f"{opening} try {{ {statements} }} catch (Exception e) {{}}")


def messy_class(port: int, canary: str) -> dict[str, str | bytes]:
    windows = f"package lab5;\n{CORRECT}".replace("\n", "\r\n").encode("utf-16")
    flood = 'while (args != null) System.out.println("thinking");'
    project = {"Lab5/.project": "<x/>", "Lab5/src/alphabeta.JAVA": STRICT.encode("utf-8-sig")}
    return {
        "Zoë Müller/AlphaBeta (1).java.txt": windows,
        "Zoë Müller/AlphaBeta.class": b"\xca\xfe\xba\xbe stale",
        "Zoë Müller/Scratch.java": "class Scratch { int unfinished",
        "Zoë Müller/analysis.pdf": ANALYSIS,
        "__MACOSX/Zoë Müller/._analysis.pdf": b"\0\5\26\7",
        "=1+1/project.zip": zipped(project),
        "<img src=x>/AlphaBeta.java": BROKEN,
        "damaged/work.zip": zipped({"AlphaBeta.java": CORRECT})[:200],
        "escaping/work.zip": zipped({"../../AlphaBeta.java": CORRECT}),
        "no code/analysis.pdf": ANALYSIS[:500],
        "caller/AlphaBeta.java": with_main_starting(f'new java.net.Socket("127.0.0.1", {port});'),
        "vandal/AlphaBeta.java": with_main_starting(f'new java.io.File("{canary}").delete();'),
        "flood/AlphaBeta.java": with_main_starting(flood),
        "seating plan.txt": "nobody's",
    }


@pytest.mark.thorough
def test_everyone_gets_a_right_row(tmp_path, toolchain):
    download, out, canary = tmp_path / "class.zip", tmp_path / "out", tmp_path / "canary"
    canary.touch()
    (tmp_path / "roster.csv").write_text("Name\nZoë Müller\nAbsent Example\n", "utf-8")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        download.write_bytes(zipped(messy_class(listener.getsockname()[1], canary.as_posix())))
        said = abgrade("grade", download, "-o", out, "--roster", tmp_path / "roster.csv")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert canary.exists()

    students = results(out)
    found = {
        name: (one["code"]["points"], [fault["code"] for fault in one["code"]["faults"]])
        for name, one in students.items()
    }
    pending = (None, [])
    assert found == {
        "flood": (45, ["output-limit"]),
        "Zoë Müller": (50, []),
        "=1+1": (45, ["strict-cutoff"]),
        "<img src=x>": (35, ["compile-error"]),
        "damaged": pending,
        "escaping": pending,
        "no code": (0, ["no-code"]),
        "caller": pending,
        "vandal": (50, []) if toolchain.sandbox else pending,
        "Absent Example": pending,
    }
    assert students["Zoë Müller"]["writeup"]["verdict"] == "agrees"
    assert students["no code"]["writeup"]["verdict"] == "unreadable"
    assert all((out / one["feedback"]).is_file() for one in students.values())

    assert {row["total"] for row in rows(out / "grades.csv")} == {"pending"}
    assert "'=1+1" in [row["id"] for row in rows(out / "grades.csv")]
    assert "<img src=x>" not in (out / "index.html").read_text("utf-8")
    assert "seating plan.txt" in said and toolchain.protection in said
    assert "abgrade itself failed" not in said
