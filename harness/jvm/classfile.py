"""Reads what the guard needs from a class file (The JVM Specification, chapter 4)."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness.jvm.pool import ClassMember, Pool, Reader

_NATIVE = 0x0100


@dataclass(frozen=True)
class ClassFile:
    """What one compiled class declares, and all that it refers to."""

    name: str
    superclass: str
    interfaces: tuple[str, ...]
    declared: frozenset[ClassMember]
    native: frozenset[ClassMember]
    references: frozenset[ClassMember]  # every field and method that its code can reach
    names: frozenset[str]  # of every class, member and local variable that it mentions


def read_class(data: bytes) -> ClassFile:
    """`data` is javac's own output, so it is trusted to be well formed."""
    reader = Reader(data)
    reader.skip(8)  # the magic number and the version
    pool = Pool(reader)
    reader.skip(2)  # the access flags
    name, superclass = pool.class_name(reader.u2()), pool.class_name(reader.u2())
    interfaces = tuple(pool.class_name(reader.u2()) for _ in range(reader.u2()))

    declared, native, variables = set(), set(), set[str]()
    for _fields_then_methods in range(2):
        for _ in range(reader.u2()):
            flags = reader.u2()
            member = ClassMember(name, pool.text(reader.u2()), pool.text(reader.u2()))
            declared.add(member)
            if flags & _NATIVE:
                native.add(member)
            for code in _attributes(reader, pool, "Code"):
                variables.update(_local_variables(code, pool))

    references = frozenset(pool.references().values())
    names = {*pool.class_names(), *variables, *(m.name for m in declared | references)}
    return ClassFile(
        name,
        superclass,
        interfaces,
        frozenset(declared),
        frozenset(native),
        references,
        frozenset(names),
    )


def _attributes(reader: Reader, pool: Pool, wanted: str) -> list[Reader]:
    """Reads past a table of attributes, and keeps the bodies of those with the wanted name."""
    table = [(pool.text(reader.u2()), reader.read(reader.u4())) for _ in range(reader.u2())]
    return [Reader(body) for name, body in table if name == wanted]


def _local_variables(code: Reader, pool: Pool) -> Iterator[str]:
    code.skip(4)  # the sizes of the stack and the frame
    code.skip(code.u4())  # the instructions
    code.skip(8 * code.u2())  # the exception handlers
    for table in _attributes(code, pool, "LocalVariableTable"):
        for _ in range(table.u2()):
            table.skip(4)  # its range
            yield pool.text(table.u2())
            table.skip(4)  # its type and slot
