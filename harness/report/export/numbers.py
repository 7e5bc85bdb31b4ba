"""Numbers as course sites and spreadsheets write them."""

import re
from collections.abc import Iterable


def number_in(text: str) -> float | None:
    """The value of "87.5", "87,500", "1.000,00" or "1E+02". A lone point or comma is decimal."""
    if re.fullmatch(r"\d+([.,]\d+)?(E[+-]?\d\d?)?", text, re.IGNORECASE):
        return float(text.replace(",", "."))
    found = re.fullmatch(r"(\d{1,3}([., \xa0])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text)
    return float(re.sub(r"\D", "", found[1]) + "." + (found[3] or "0")) if found else None


def may_be_thousands(text: str) -> bool:
    """As "1,000" may, where it is not known how the file writes numbers."""
    return bool(re.fullmatch(r"[1-9][.,]\d{3}", text))


def decimal_mark(samples: Iterable[str]) -> str:
    """A site that writes 100,00 reads 87,5."""
    return "," if any(re.search(r"\d,\d+($|E)", text) for text in samples) else "."
