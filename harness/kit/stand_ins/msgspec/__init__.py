"""abgrade's stand-in for msgspec, on dataclasses. It converts values, and checks only shapes."""

from dataclasses import dataclass, field

from . import json, msgpack, structs
from .conversion import DecodeError

__all__ = ["DecodeError", "Struct", "json", "msgpack", "structs"]


class Struct:
    def __init_subclass__(cls, frozen: bool = False, order: bool = False, **_: bool) -> None:
        """The other options are about encoding, and `conversion` accepts every form."""
        for name, default in list(vars(cls).items()):
            if default in ([], {}) and not name.startswith("__"):
                setattr(cls, name, field(default_factory=type(default)))
        dataclass(frozen=frozen, order=order)(cls)
