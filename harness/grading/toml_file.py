"""Reading a teacher's TOML, however an editor saved it. A ValueError says what is wrong."""

import re
import tomllib
import unicodedata
from typing import Any

from harness.intake import decode_text

# What word processors put in place of quotes and hyphens.
_PLAIN_PUNCTUATION = str.maketrans("“”„‘’‐‑–—−", '"""\'\'-----')


def plain_text(data: bytes) -> str:
    """The file's text, with a word processor's quotes, dashes and spaces made plain."""
    if data.startswith((b"{\\rtf", b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise ValueError("it was saved as a document or a spreadsheet. Save it as plain text.")
    text = unicodedata.normalize("NFKC", decode_text(data)).translate(_PLAIN_PUNCTUATION)
    return re.sub("[\u200b\ufeff\x1a]", "", text)  # invisible, so no message could point at them


def parse(text: str, advice: str, as_typed: str | None = None) -> dict[str, Any]:
    """Parse TOML, or raise an error that quotes the bad line and gives `advice` on it.

    `as_typed` is the text to quote, if `text` has been altered.
    """
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        typed = as_typed or text
        last = typed.rstrip().count("\n") + 1
        place = re.search(r"at line (\d+)", str(error))
        if re.search("overwrite|twice", str(error)):
            advice = "That name is already given above."
        raise line_error(typed, min(int(place[1]), last) if place else last, advice) from error


def line_error(text: str, number: int, advice: str) -> ValueError:
    """An error that quotes line `number` of the text, counted from 1."""
    line = text.split("\n")[number - 1]
    return ValueError(f"line {number} is {line[:80]!r}. {advice}")
