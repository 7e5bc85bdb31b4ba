"""Reads what the guard needs from a class file (The JVM Specification, chapter 4)."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

_UTF8, _LONG, _DOUBLE, _CLASS, _METHOD_HANDLE = 1, 5, 6, 7, 15
_REFERENCES = (9, 10, 11)  # to a field, a method and an interface's method
_ONE_INDEX = (_CLASS, 8, 16, 19, 20)  # every other entry is four bytes long
_NATIVE = 0x0100


@dataclass(frozen=True, order=True)
class Member:
    """A field or method. Class names are dotted: java.util.Map$Entry."""

    owner: str
    name: str
    descriptor: str


@dataclass(frozen=True)
class ClassFile:
    name: str
    superclass: str
    interfaces: tuple[str, ...]
    declared: frozenset[Member]
    native: frozenset[Member]
    references: frozenset[Member]  # every field and method that its code can reach
    names: frozenset[str]  # of every class, member and local variable that it mentions


def read_class(data: bytes) -> ClassFile:
    """`data` is javac's own output, so it is trusted to be well formed."""
    reader = _Reader(data)
    reader.skip(8)  # the magic number and the version
    pool = _Pool(reader)
    reader.skip(2)  # the access flags
    name, superclass = pool.class_name(reader.u2()), pool.class_name(reader.u2())
    interfaces = tuple(pool.class_name(reader.u2()) for _ in range(reader.u2()))

    declared, native, variables = set(), set(), set[str]()
    for _fields_then_methods in range(2):
        for _ in range(reader.u2()):
            flags = reader.u2()
            member = Member(name, pool.texts[reader.u2()], pool.texts[reader.u2()])
            declared.add(member)
            if flags & _NATIVE:
                native.add(member)
            for code in _attributes(reader, pool, "Code"):
                variables.update(_local_variables(code, pool))

    references = frozenset(pool.references())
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


class _Reader(BytesIO):
    def u2(self) -> int:
        return int.from_bytes(self.read(2))

    def u4(self) -> int:
        return int.from_bytes(self.read(4))

    def skip(self, size: int) -> None:
        self.read(size)


class _Pool:
    """The constant pool, through which all of a class's outside references go."""

    def __init__(self, reader: _Reader) -> None:
        self.texts: dict[int, str] = {}
        self._tags: dict[int, int] = {}
        self._links: dict[int, tuple[int, ...]] = {}
        indexes = iter(range(1, reader.u2()))
        for index in indexes:
            tag = self._tags[index] = reader.read(1)[0]
            if tag == _UTF8:
                self.texts[index] = reader.read(reader.u2()).decode(errors="backslashreplace")
            elif tag in (_LONG, _DOUBLE):
                reader.skip(8)
                next(indexes)  # these take two slots
            elif tag == _METHOD_HANDLE:
                reader.skip(3)  # its target is an entry of its own
            elif tag in _ONE_INDEX:
                self._links[index] = (reader.u2(),)
            else:
                self._links[index] = (reader.u2(), reader.u2())

    def class_name(self, index: int) -> str:
        return self.texts[self._links[index][0]].replace("/", ".") if index else ""

    def class_names(self) -> Iterator[str]:
        return (self.class_name(index) for index, tag in self._tags.items() if tag == _CLASS)

    def references(self) -> Iterator[Member]:
        for index, tag in self._tags.items():
            if tag in _REFERENCES:
                owner, signature = self._links[index]
                name, descriptor = self._links[signature]
                yield Member(self.class_name(owner), self.texts[name], self.texts[descriptor])


def _attributes(reader: _Reader, pool: _Pool, wanted: str) -> list[_Reader]:
    """Reads past a table of attributes, and keeps the bodies of those with the wanted name."""
    table = [(pool.texts[reader.u2()], reader.read(reader.u4())) for _ in range(reader.u2())]
    return [_Reader(body) for name, body in table if name == wanted]


def _local_variables(code: _Reader, pool: _Pool) -> Iterator[str]:
    code.skip(4)  # the sizes of the stack and the frame
    code.skip(code.u4())  # the instructions
    code.skip(8 * code.u2())  # the exception handlers
    for table in _attributes(code, pool, "LocalVariableTable"):
        for _ in range(table.u2()):
            table.skip(4)  # its range
            yield pool.texts[table.u2()]
            table.skip(4)  # its type and slot
