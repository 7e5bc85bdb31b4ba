"""Points a compiled copy at the probe's stand-ins for files, pauses, exits and parallel work.

javac has resolved every name by now, so imports and a student's own `File` need no thought.
Nothing here is trusted: the guard checks the result, and finds whatever had no stand-in.
"""

import re
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from harness.jvm.bytecode import CannotRewrite, with_static_calls
from harness.jvm.classfile import read_class
from harness.jvm.inheritance import ClassesByName, jdk_targets
from harness.jvm.pool import ClassMember, Pool, Reader

_PACKAGE = "abgrade.probe.standins"


def _table(**owners: str) -> dict[str, str]:
    return {owner: f"{_PACKAGE}.{ours}" for ours, all_ in owners.items() for owner in all_.split()}


# Replaced whole, which is possible because no method of the JDK takes or gives one.
_STREAMS = _table(
    MemoryInput="java.io.FileInputStream",
    MemoryOutput="java.io.FileOutputStream",
    MemoryReader="java.io.FileReader",
    MemoryWriter="java.io.FileWriter",
)
# Replaced a member at a time, by each static method that our class declares: `file.exists()` by
# `exists(file)`, and `new Scanner(file)` by `newScanner(file)`.
_FILE_CALLS = _table(
    FileCalls="java.io.File",
    FilesCalls="java.nio.file.Files",
    Names="java.nio.file.Path java.nio.file.Paths java.nio.file.FileSystem",
    Openers="java.io.PrintStream java.io.PrintWriter java.util.Formatter java.util.Scanner",
)
_OTHER_CALLS = _table(
    Exits="java.lang.Runtime java.lang.System",
    Pauses="java.lang.Thread java.util.concurrent.TimeUnit",
    Sequential="java.util.Arrays java.util.stream.StreamSupport",
)
STAND_INS = frozenset({*_STREAMS.values(), *_FILE_CALLS.values(), *_OTHER_CALLS.values()})

# Methods with a twin in the JDK that uses one thread, by the start of "owner.name(descriptor)".
_TWINS = {
    r"java\..*\.parallelStream\(\)Ljava/util/stream/": "stream",
    r"java\.util\.stream\.\w+\.parallel\(\)": "sequential",
    r"java\.util\.Arrays\.parallelSort\(": "sort",
    r"java\.util\.Arrays\.parallelSetAll\(": "setAll",
    r"java\.math\.BigInteger\.parallelMultiply\(": "multiply",
}
_IO_CLASS = re.compile(rb"(?:^|(?<=L))java/io/\w+(?=;|$)")  # alone, or in a descriptor


def redirect(classes: Mapping[str, bytes], probe_jar: Path, *, files: bool) -> dict[str, bytes]:
    """The classes with their stand-ins. Those for files are left out unless `files` is set."""
    program = {name: read_class(data) for name, data in classes.items()}
    redirected = {}
    for name, data in classes.items():
        try:
            redirected[name] = _redirected(data, name, program, _declared(probe_jar), files)
        except CannotRewrite:
            redirected[name] = _redirected(data, name, program, _declared(probe_jar), files=False)
    return redirected


def _redirected(
    data: bytes, name: str, program: ClassesByName, declared: frozenset[ClassMember], files: bool
) -> bytes:
    reader = Reader(data)
    version, pool, body = reader.read(8), Pool(reader), reader.read()
    owners = _OTHER_CALLS | _FILE_CALLS if files else _OTHER_CALLS
    calls = {}
    for index, member in pool.references().items():
        if twin := _twin(member, program):
            pool.rename(index, twin)
        # `super(...)` and `super.f()` cannot become static calls.
        elif member.owner in owners and member.owner != program[name].superclass:
            forms = _static_forms(member, owners[member.owner])
            if stand_in := next((form for form in forms if form in declared), None):
                calls[index] = stand_in
    if calls:
        body = with_static_calls(body, pool, calls.keys())
    for index, stand_in in calls.items():
        pool.point_at_static(index, stand_in)
    if files:
        pool.change_texts(lambda text: _IO_CLASS.sub(_stream_stand_in, text))
    return version + bytes(pool) + body


def _twin(reference: ClassMember, program: ClassesByName) -> str | None:
    if reference.name.startswith("parallel"):
        for member in jdk_targets(reference, program):
            for pattern, twin in _TWINS.items():
                if re.match(pattern, str(member)):
                    return twin
    return None


def _static_forms(member: ClassMember, ours: str) -> list[ClassMember]:
    """How a stand-in for this member would be declared, whether or not the member is static.

    The form with a receiver comes first: `sleep(long)` is Thread's, and must not serve TimeUnit.
    """
    owner = f"L{member.owner.replace('.', '/')};"
    if member.name == "<init>":
        name = "new" + member.owner.rpartition(".")[2]
        return [ClassMember(ours, name, member.descriptor.removesuffix("V") + owner)]
    with_receiver = f"({owner}{member.descriptor[1:]}"
    return [ClassMember(ours, member.name, form) for form in (with_receiver, member.descriptor)]


def _stream_stand_in(match: re.Match[bytes]) -> bytes:
    name = match[0].decode().replace("/", ".")
    return _STREAMS.get(name, name).replace(".", "/").encode()


@cache
def _declared(probe_jar: Path) -> frozenset[ClassMember]:
    with zipfile.ZipFile(probe_jar) as jar:
        files = [read_class(jar.read(f"{name.replace('.', '/')}.class")) for name in STAND_INS]
    return frozenset(member for file in files for member in file.declared)
