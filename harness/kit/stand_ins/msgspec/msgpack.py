"""Not MessagePack: in the kit these bytes only pass between two runs of one Python."""

import marshal
from typing import Any

from .conversion import decoded, to_builtins

_VERSION = 2  # the last in which equal values give equal bytes


def encode(value: object) -> bytes:
    return marshal.dumps(to_builtins(value), _VERSION)


def decode(data: bytes, *, type: Any = Any) -> Any:
    return decoded(marshal.loads, data, type)
