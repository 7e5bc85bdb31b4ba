"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs

# UTF-32 first, since its little-endian mark starts like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def encoding_of(data: bytes) -> str:
    """The likeliest codec. It keeps a byte-order mark as a character."""
    for mark, codec in _MARKS.items():
        if data.startswith(mark):
            return codec
    # Unmarked UTF-16 shows by the zero in every other byte of Latin text.
    even, odd = data[0:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    if even.count(0) > len(even) / 2 > odd.count(0):
        return "utf-16-be"
    for codec in ("utf-8", "cp1252"):
        try:
            data.decode(codec)
        except UnicodeDecodeError:
            continue
        return codec
    return "latin-1"


def decode_text(data: bytes) -> str:
    """The text, with "\\n" line ends and no byte-order mark. Never fails."""
    text = data.decode(encoding_of(data), errors="replace")
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")  # old Windows tools pad the end
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
