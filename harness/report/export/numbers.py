"""Numbers as course sites and spreadsheets write them."""

import re
from collections.abc import Iterable

_GROUPED = re.compile(
    r"(?P<whole>\d{1,3}(?P<separator>[., \xa0])\d{3}((?P=separator)\d{3})*)"
    r"((?!(?P=separator))[.,](?P<fraction>\d+))?"
)


def number_in(text: str) -> float | None:
    """The value of "87.5", "87,500", "1.000,00" or "1E+02". A lone point or comma is decimal."""
    if re.fullmatch(r"\d+([.,]\d+)?(E[+-]?\d\d?)?", text, re.IGNORECASE):
        return float(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        whole = grouped["whole"].replace(grouped["separator"], "")
        return float(f"{whole}.{grouped['fraction'] or 0}")
    return None


def may_be_thousands(text: str) -> bool:
    """As "1,000" may, where it is not known how the file writes numbers."""
    return bool(re.fullmatch(r"[1-9][.,]\d{3}", text))


def decimal_mark(samples: Iterable[str]) -> str:
    """A site that writes 100,00 reads 87,5."""
    return "," if any(re.search(r"\d,\d+($|E)", text) for text in samples) else "."
