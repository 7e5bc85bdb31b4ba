"""What every system is asked about a process."""

from typing import NamedTuple


class Usage(NamedTuple):
    user: float  # seconds of CPU
    system: float
    rss: int  # bytes of memory
