"""Follows a reference from a program's own classes up to those of the JDK."""

from collections.abc import Mapping
from dataclasses import replace

from harness.jvm.classfile import ClassFile
from harness.jvm.pool import ClassMember

ClassesByName = Mapping[str, ClassFile]


def jdk_targets(reference: ClassMember, program: ClassesByName) -> list[ClassMember]:
    """The members of the JDK that a reference could resolve to."""
    owner = reference.owner
    if owner not in program:
        return [reference]
    while owner in program:
        if replace(reference, owner=owner) in program[owner].declared:
            return []
        owner = program[owner].superclass
    supertypes = ancestors(reference.owner, program)
    return [replace(reference, owner=name) for name in supertypes if name not in program]


def ancestors(name: str, program: ClassesByName) -> set[str]:
    """Supertypes, as far as the first that is not the program's own on each path."""
    found: set[str] = set()
    waiting = [name]
    while waiting:
        if file := program.get(waiting.pop()):
            parents = {file.superclass, *file.interfaces} - found
            found |= parents
            waiting += parents
    return found
