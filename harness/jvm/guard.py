"""Checks everything that compiled classes can reach, before any of them runs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from harness.jvm.classfile import ClassFile, read_class
from harness.jvm.inheritance import ClassesByName, ancestors, jdk_targets
from harness.jvm.policy import Use, restricted_use
from harness.jvm.pool import ClassMember
from harness.jvm.redirection import STAND_INS

# The probe's package and the methods that it adds are named with this word. Even a local
# variable of that name could stand in for the package in the instrumented copy.
RESERVED_WORD = "abgrade"
_MEANT_FOR_THE_COPY = {
    *(f"abgrade.probe.{name}" for name in ("Hooks", "MainState", "SeededRandom")),
    *STAND_INS,
}

_Found = list[tuple[Use, str]]  # each use, with an example


def original_refusal(classes: Mapping[str, bytes]) -> str | None:
    """Why no copy of these classes may be run, in a sentence for the teacher; or None.

    Files and parallel work are left to `copy_refusal`, since the copy has stand-ins for them.
    """
    program = _read(classes)
    names = {name for file in program.values() for name in file.names}
    found = [(Use.RESERVED, name) for name in names if RESERVED_WORD in name] + _uses(program)
    return _sentence([one for one in found if one[0] not in (Use.FILES, Use.PARALLEL)])


def copy_refusal(classes: Mapping[str, bytes], *, files_allowed: bool) -> str | None:
    """Why the classes that would really run must not; None if they may."""
    found = _uses(_read(classes))
    if others := [one for one in found if one[0] is not Use.FILES]:
        return _sentence(others)
    if files_allowed:
        return None
    return _sentence(
        found,
        " and no sandbox works on this machine."
        " After reading it, a teacher can run it with --no-sandbox.",
    )


def uses_real_files(classes: Mapping[str, bytes]) -> bool:
    return any(use is Use.FILES for use, _ in _uses(_read(classes)))


def _read(classes: Mapping[str, bytes]) -> ClassesByName:
    return {name: read_class(data) for name, data in classes.items()}


def _sentence(found: Iterable[tuple[Use, str]], ending: str = ".") -> str | None:
    examples = dict(sorted(found, key=lambda one: one[1], reverse=True))  # the first of each use
    uses = " and ".join(f"{use.value} ({examples[use]})" for use in Use if use in examples)
    return f"The program was not run, because it uses {uses}{ending}" if uses else None


def _uses(program: ClassesByName) -> _Found:
    return [one for file in program.values() for one in _restricted_uses(file, program)]


def _restricted_uses(file: ClassFile, program: ClassesByName) -> Iterator[tuple[Use, str]]:
    yield from ((Use.NATIVE, _shown(method)) for method in file.native)
    finalizer = ClassMember(file.name, "finalize", "()V")  # it would run on a thread of the JVM's
    if finalizer in file.declared:
        yield Use.THREADS, _shown(finalizer)

    # A call through the program's own interface can land on a method inherited from the JDK.
    promised = {
        replace(member, owner=file.name)
        for ancestor in ancestors(file.name, program)
        if ancestor in program
        for member in program[ancestor].declared
    }
    for reference in file.references | promised:
        for member in jdk_targets(reference, program):
            if member.owner in _MEANT_FOR_THE_COPY:
                continue
            if member.owner.startswith(f"{RESERVED_WORD}."):
                yield Use.RESERVED, _shown(member)
            elif use := restricted_use(member):
                yield use, _shown(member)


def _shown(member: ClassMember) -> str:
    return member.owner if member.name == "<init>" else f"{member.owner}.{member.name}"
