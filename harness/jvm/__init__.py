"""Finds a JDK, and compiles, checks and runs untrusted Java.

    toolchain = Toolchain.find()
    copy = toolchain.compile(sources, with_probe=True)
    with Session(toolchain) as session:
        session.run(lambda jvm: Probe(jvm, program, copy.classes).entry_points(), cpu_seconds=10)

discovery, jars, compiler     the JDK, abgrade's own Java, and a javac that stays running
guard, policy                 what compiled classes may refer to, read by `classfile` and `pool`
redirection, bytecode         files, pauses and exits, pointed at stand-ins
process, sandbox, session     a running JVM, and its limits
probe                         the questions that java/abgrade/probe answers
"""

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
