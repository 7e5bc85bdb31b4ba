"""What either renderer makes of a page."""

from collections.abc import Callable
from dataclasses import dataclass

CLOSING = "closing"  # the id of a sheet's counts and graph


@dataclass(frozen=True)
class Draft:
    """A page laid out with one set of styles, which may or may not be the one to keep."""

    pages: int
    closing_at: float | None  # in pages from the start: 1.5 is halfway down the second
    write: Callable[[bytes | None], bytes]  # the PDF, bearing this identifier
