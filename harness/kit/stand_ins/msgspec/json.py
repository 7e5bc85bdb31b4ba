"""Reads the probe's answers."""

import json
from typing import Any

from .conversion import decoded


def decode(data: str | bytes, *, type: Any = Any) -> Any:
    return decoded(json.loads, data, type)
