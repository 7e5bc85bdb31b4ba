"""A Struct is a dataclass here."""

from dataclasses import replace

__all__ = ["replace"]
