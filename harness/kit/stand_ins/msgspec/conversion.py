"""Records to lists and dicts, and back again by their annotations."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

Converter = Callable[[Any], Any]

_TAG = "type"  # the key that tells the records of a union apart


class DecodeError(ValueError):
    """The data is damaged, or is not of the type asked for."""


def to_builtins(value: Any) -> Any:
    """The value with each record made a dict, and each tuple a list."""
    if isinstance(value, list | tuple):
        return list(map(to_builtins, value))
    if isinstance(value, dict):
        return {key: to_builtins(one) for key, one in value.items()}
    if is_dataclass(value):
        fields = {name: to_builtins(getattr(value, name)) for name in value.__dataclass_fields__}
        return {_TAG: type(value).__name__, **fields}
    return value.value if isinstance(value, Enum) else value


def decoded(load: Converter, data: str | bytes, kind: Any) -> Any:
    """Parse `data` with `load`, and convert the outcome to the type `kind`."""
    try:
        return _converter(kind)(load(data))
    except (AttributeError, EOFError, KeyError, TypeError, ValueError) as error:
        raise DecodeError(str(error)) from error


@cache
def _converter(kind: Any) -> Converter:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _for_union([one for one in inner if one is not NoneType])
    if origin is list or (origin is tuple and inner[-1] is ...):
        item = _converter(inner[0])
        return origin if item is _unchanged else lambda values: origin(map(item, values))
    if origin is tuple:
        items = list(map(_converter, inner))
        return lambda values: tuple([item(one) for item, one in zip(items, values, strict=True)])
    if origin is dict:
        key, item = map(_converter, inner)
        return lambda values: {key(name): item(one) for name, one in values.items()}
    if origin is None and (kind is float or issubclass(kind, Enum)):
        return lambda value: kind(value)
    return _for_record(kind) if is_dataclass(kind) else _unchanged


def _for_union(kinds: list[Any]) -> Converter:
    """An optional value, or one of several tagged records."""
    if len(kinds) == 1:
        only = _converter(kinds[0])
        return lambda value: None if value is None else only(value)
    tagged = {kind.__name__: _converter(kind) for kind in kinds}
    return lambda value: None if value is None else tagged[value[_TAG]](value)


def _for_record(kind: Any) -> Converter:
    def convert(value: Any) -> Any:
        fields = _fields(kind)  # not before now, as a record may hold its own kind
        given = dict(zip(fields, value, strict=False)) if isinstance(value, list) else value
        return kind(**{name: fields[name](given[name]) for name in fields if name in given})

    return convert


@cache
def _fields(kind: Any) -> dict[str, Converter]:
    return {name: _converter(hint) for name, hint in get_type_hints(kind).items()}


def _unchanged(value: Any) -> Any:
    return value
