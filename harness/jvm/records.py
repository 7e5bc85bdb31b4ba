"""A JDK, what its compiler gives back, and how a JVM can end."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Reason = Literal["cpu", "wall", "memory", "output", "exit"]

REFUSED = "abgrade.refused"  # the code of an error that comes from the guard, not from javac


@dataclass(frozen=True)
class Jdk:
    """One installed JDK."""

    home: Path
    version: int  # the feature release: 17, 21, 25
    identity: str  # the vendor and the exact build

    def tool(self, name: str) -> Path:
        return self.home / "bin" / (f"{name}.exe" if os.name == "nt" else name)


@dataclass(frozen=True)
class CompileError:
    """One error from javac, or the guard's refusal."""

    file: str  # the key of the source; empty if javac names no file
    line: int  # 0 if javac names no line
    code: str  # javac's diagnostic key, such as compiler.err.expected
    message: str
    offset: int = 0  # of the character at which javac points
    start: int = 0  # the offsets of the whole expression or statement that it means
    end: int = 0


@dataclass(frozen=True)
class Compilation:
    """Classes by binary name, or errors: never both."""

    classes: dict[str, bytes] = field(default_factory=dict)
    origins: dict[str, str] = field(default_factory=dict)  # each class's source key
    errors: tuple[CompileError, ...] = ()


class JvmEnded(Exception):
    """The JVM passed a limit or exited while an answer was awaited."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail  # the exit status and the end of standard error; not for students

    def __str__(self) -> str:
        return f"the JVM ended ({self.reason}) {self.detail}".strip()
