"""Finds a JDK, and compiles, checks and runs untrusted Java."""

from harness.jvm.process import Jvm
from harness.jvm.records import REFUSED, Compilation, CompileError, Jdk, JvmEnded
from harness.jvm.session import Session
from harness.jvm.toolchain import Toolchain

__all__ = [
    "REFUSED",
    "Compilation",
    "CompileError",
    "Jdk",
    "Jvm",
    "JvmEnded",
    "Session",
    "Toolchain",
]
