"""Turns calls in compiled code into static calls (The JVM Specification, 4.7 and chapter 6).

No instruction moves, so jumps, handlers and line numbers all stay right.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator

from harness.jvm.pool import Pool, Reader, u2

_NOP, _IINC, _TABLE_SWITCH, _LOOKUP_SWITCH, _WIDE = 0x00, 0x84, 0xAA, 0xAB, 0xC4
_VIRTUAL, _SPECIAL, _STATIC, _INTERFACE, _NEW = 0xB6, 0xB7, 0xB8, 0xB9, 0xBB
# Of the instructions that are longer than one byte, but for `wide` and the switches.
_LENGTHS = {
    **dict.fromkeys((0x10, 0x12, *range(0x15, 0x1A), *range(0x36, 0x3B), 0xA9, 0xBC), 2),
    **dict.fromkeys((0x11, 0x13, 0x14, 0x84, *range(0x99, 0xA9), *range(0xB2, 0xB9)), 3),
    **dict.fromkeys((0xBB, 0xBD, 0xC0, 0xC1, 0xC6, 0xC7), 3),
    0xC5: 4,
    **dict.fromkeys((0xB9, 0xBA, 0xC8, 0xC9), 5),
}
_OBJECT, _UNFINISHED = 7, 8  # the two types in a stack map that have an operand
_FULL_FRAME = 255


class CannotRewrite(Exception):
    """javac keeps an unfinished object in a variable, as it does for a `try` among arguments."""


def with_static_calls(body: bytes, pool: Pool, methods: Collection[int]) -> bytes:
    """`body` is a class file from the end of its pool, and `methods` are indexes into the pool.

    A receiver becomes the first argument, and a constructor becomes a call that gives the object.
    """
    members = pool.references()
    constructors = {index: one.owner for index, one in members.items() if one.name == "<init>"}

    def rewrite(attribute: Reader) -> bytes:
        sizes, code = attribute.read(4), bytearray(attribute.read(attribute.u4()))
        unfinished: dict[str, list[int]] = defaultdict(list)  # where each `new` is, by class
        dropped = set()
        for at, length in list(_instructions(code)):
            opcode, operand = code[at], int.from_bytes(code[at + 1 : at + 3])
            if opcode == _NEW:
                unfinished[pool.class_name(operand)].append(at)
            elif opcode == _SPECIAL and (waiting := unfinished[constructors.get(operand, "")]):
                start = waiting.pop()
                if operand in methods:
                    code[start : start + 4] = [_NOP] * 4  # the `new`, and the `dup` after it
                    dropped.add(bytes([_UNFINISHED]) + u2(start))
            if opcode in (_VIRTUAL, _SPECIAL, _INTERFACE) and operand in methods:
                code[at : at + length] = [_STATIC, *u2(operand), *[_NOP] * (length - 3)]
        handlers = _table(attribute, lambda: attribute.read(8))
        rest = _attributes(attribute, pool, "StackMapTable", lambda map_: _without(map_, dropped))
        return sizes + len(code).to_bytes(4) + code + handlers + rest

    def member() -> bytes:
        return reader.read(6) + _attributes(reader, pool, "Code", rewrite)

    reader = Reader(body)
    heading = reader.read(6) + _table(reader, lambda: reader.read(2))  # up to the interfaces
    fields_and_methods = _table(reader, member) + _table(reader, member)
    return heading + fields_and_methods + reader.read()


def _table(reader: Reader, item: Callable[[], bytes]) -> bytes:
    """A count, and that many items."""
    count = reader.u2()
    return u2(count) + b"".join(item() for _ in range(count))


def _attributes(
    reader: Reader, pool: Pool, wanted: str, change: Callable[[Reader], bytes]
) -> bytes:
    def attribute() -> bytes:
        name, body = reader.u2(), reader.read(reader.u4())
        if pool.text(name) == wanted:
            body = change(Reader(body))
        return u2(name) + len(body).to_bytes(4) + body

    return _table(reader, attribute)


def _instructions(code: bytearray) -> Iterator[tuple[int, int]]:
    """The offset and length of each."""

    def number(offset: int) -> int:
        return int.from_bytes(code[offset : offset + 4], signed=True)

    at = 0
    while at < len(code):
        cases = at + 8 - at % 4  # in a switch: past the padding and the default
        if code[at] == _TABLE_SWITCH:
            end = cases + 8 + 4 * (number(cases + 4) - number(cases) + 1)
        elif code[at] == _LOOKUP_SWITCH:
            end = cases + 4 + 8 * number(cases)
        elif code[at] == _WIDE:
            end = at + (6 if code[at + 1] == _IINC else 4)
        else:
            end = at + _LENGTHS.get(code[at], 1)
        yield at, end - at
        at = end


def _without(stack_map: Reader, dropped: set[bytes]) -> bytes:
    """A branch among a constructor's arguments records the unfinished object, which has gone."""

    def entry() -> bytes:
        tag = stack_map.u1()
        return bytes([tag]) + stack_map.read(2 if tag in (_OBJECT, _UNFINISHED) else 0)

    def kept_entry() -> bytes:
        if (found := entry()) in dropped:
            raise CannotRewrite
        return found

    def frame() -> bytes:
        kind = stack_map.u1()
        heading = bytes([kind]) + stack_map.read(2 if kind >= 247 else 0)
        if kind != _FULL_FRAME:  # it has one entry for the stack, or up to three new variables
            count = 1 if 64 <= kind <= 247 else max(0, kind - 251)
            return heading + b"".join(kept_entry() for _ in range(count))
        variables = _table(stack_map, kept_entry)
        stack = [one for _ in range(stack_map.u2()) if (one := entry()) not in dropped]
        return heading + variables + u2(len(stack)) + b"".join(stack)

    return _table(stack_map, frame)
