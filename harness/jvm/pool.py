"""A class file's constant pool, through which all its outside references go (JVM Spec, 4.4)."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

_TEXT, _LONG, _DOUBLE, _CLASS, _FIELD, _METHOD, _INTERFACE_METHOD = 1, 5, 6, 7, 9, 10, 11
_NAME_AND_TYPE, _HANDLE = 12, 15
# In bytes, after the tag. Every other entry but a text has four.
_SIZES = {_LONG: 8, _DOUBLE: 8, _HANDLE: 3, **dict.fromkeys((_CLASS, 8, 16, 19, 20), 2)}
_STATIC_HANDLE = 6


@dataclass(frozen=True, order=True)
class ClassMember:
    """A field or method. Class names are dotted: java.util.Map$Entry."""

    owner: str
    name: str
    descriptor: str

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}{self.descriptor}"


class Reader(BytesIO):
    """Reads the unsigned numbers of one, two and four bytes that a class file is made of."""

    def u1(self) -> int:
        return int.from_bytes(self.read(1))

    def u2(self) -> int:
        return int.from_bytes(self.read(2))

    def u4(self) -> int:
        return int.from_bytes(self.read(4))

    def skip(self, size: int) -> None:
        self.read(size)


def u2(number: int) -> bytes:
    """A number as the two bytes that a class file holds it in."""
    return number.to_bytes(2)


class Pool:
    """The pool of one class file. It can be changed, and `bytes` writes it out again."""

    def __init__(self, reader: Reader) -> None:
        self._entries = [(0, b"")]  # each is a tag and a body; tag 0 is a slot that is not used
        count = reader.u2()
        while len(self._entries) < count:
            tag = reader.u1()
            size = reader.u2() if tag == _TEXT else _SIZES.get(tag, 4)
            self._entries.append((tag, reader.read(size)))
            if tag in (_LONG, _DOUBLE):
                self._entries.append((0, b""))

    def __bytes__(self) -> bytes:
        return u2(len(self._entries)) + b"".join(
            bytes([tag]) + (u2(len(body)) if tag == _TEXT else b"") + body
            for tag, body in self._entries
            if tag
        )

    def text(self, index: int) -> str:
        return self._entries[index][1].decode(errors="backslashreplace")

    def class_name(self, index: int) -> str:
        return self.text(self._links(index)[0]).replace("/", ".") if index else ""

    def class_names(self) -> list[str]:
        return [self.class_name(index) for index in self._indexes(_CLASS)]

    def references(self) -> dict[int, ClassMember]:
        found = {}
        for index in self._indexes(_FIELD, _METHOD, _INTERFACE_METHOD):
            owner, signature = self._links(index)
            name, descriptor = map(self.text, self._links(signature))
            found[index] = ClassMember(self.class_name(owner), name, descriptor)
        return found

    def change_texts(self, change: Callable[[bytes], bytes]) -> None:
        for index in self._indexes(_TEXT):
            self._entries[index] = (_TEXT, change(self._entries[index][1]))

    def rename(self, index: int, name: str) -> None:
        """Make a reference mean another member of the same class and type."""
        owner, signature = self._links(index)
        renamed = self._add(_NAME_AND_TYPE, self._add_text(name) + u2(self._links(signature)[1]))
        self._entries[index] = (self._entries[index][0], u2(owner) + renamed)

    def point_at_static(self, index: int, method: ClassMember) -> None:
        """Make a reference, and any method reference (`::`) built on it, mean a static method."""
        owner = self._add(_CLASS, self._add_text(method.owner.replace(".", "/")))
        signature = self._add_text(method.name) + self._add_text(method.descriptor)
        self._entries[index] = (_METHOD, owner + self._add(_NAME_AND_TYPE, signature))
        for handle in self._indexes(_HANDLE):
            if self._entries[handle][1][1:] == u2(index):
                self._entries[handle] = (_HANDLE, bytes([_STATIC_HANDLE]) + u2(index))

    def _indexes(self, *tags: int) -> list[int]:
        return [index for index, (tag, _) in enumerate(self._entries) if tag in tags]

    def _links(self, index: int) -> tuple[int, int]:
        body = self._entries[index][1]
        return int.from_bytes(body[:2]), int.from_bytes(body[2:])

    def _add(self, tag: int, body: bytes) -> bytes:
        self._entries.append((tag, body))
        return u2(len(self._entries) - 1)

    def _add_text(self, text: str) -> bytes:
        return self._add(_TEXT, text.encode())
