"""Checks everything that compiled classes can reach, before any of them runs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from harness.jvm.classfile import ClassFile, Member, read_class
from harness.jvm.policy import Use, restricted_use

# The probe's package and the methods that it adds are named with this word. Even a local
# variable of that name could stand in for the package in the instrumented copy.
RESERVED_WORD = "abgrade"

_Program = Mapping[str, ClassFile]


def refusal(
    classes: Mapping[str, bytes], *, files_allowed: bool, instrumented: bool = False
) -> str | None:
    """Why these classes must not be run, in a sentence for the teacher; None if they may."""
    program = {name: read_class(data) for name, data in classes.items()}
    found: dict[Use, set[str]] = {}
    for file in program.values():
        for use, example in _restricted_uses(file, program):
            found.setdefault(use, set()).add(example)
    if instrumented:
        found.pop(Use.RESERVED, None)
    files = found.pop(Use.FILES, None)
    if found:
        uses = " and ".join(_named(use, found[use]) for use in Use if use in found)
        return f"The program was not run, because it uses {uses}."
    if files and not files_allowed:
        return (
            f"The program was not run, because it uses {_named(Use.FILES, files)} and no sandbox"
            " works on this machine. After reading it, a teacher can run it with --no-sandbox."
        )
    return None


def _named(use: Use, examples: set[str]) -> str:
    return f"{use.value} ({min(examples)})"


def _restricted_uses(file: ClassFile, program: _Program) -> Iterator[tuple[Use, str]]:
    yield from ((Use.RESERVED, name) for name in file.names if RESERVED_WORD in name)
    yield from ((Use.NATIVE, _shown(method)) for method in file.native)
    finalizer = Member(file.name, "finalize", "()V")  # it would run on a thread of the JVM's
    if finalizer in file.declared:
        yield Use.THREADS, _shown(finalizer)

    # A call through the program's own interface can land on a method inherited from the JDK.
    promised = {
        replace(member, owner=file.name)
        for ancestor in _ancestors(file.name, program)
        if ancestor in program
        for member in program[ancestor].declared
    }
    for reference in file.references | promised:
        for member in _jdk_targets(reference, program):
            if member.owner.startswith(f"{RESERVED_WORD}."):
                yield Use.RESERVED, _shown(member)
            elif use := restricted_use(member):
                yield use, _shown(member)


def _jdk_targets(reference: Member, program: _Program) -> list[Member]:
    """The members of the JDK that a reference could resolve to."""
    owner = reference.owner
    if owner not in program:
        return [reference]
    while owner in program:
        if replace(reference, owner=owner) in program[owner].declared:
            return []
        owner = program[owner].superclass
    ancestors = _ancestors(reference.owner, program)
    return [replace(reference, owner=name) for name in ancestors if name not in program]


def _ancestors(name: str, program: _Program) -> set[str]:
    """Supertypes, as far as the first that is not the program's own on each path."""
    found: set[str] = set()
    waiting = [name]
    while waiting:
        if file := program.get(waiting.pop()):
            parents = {file.superclass, *file.interfaces} - found
            found |= parents
            waiting += parents
    return found


def _shown(member: Member) -> str:
    return member.owner if member.name == "<init>" else f"{member.owner}.{member.name}"
