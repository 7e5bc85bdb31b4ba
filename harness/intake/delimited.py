"""The one reader of delimited text: rosters, gradebooks and students' spreadsheets.

The csv module cannot say where a cell lay, and a gradebook has to go back to its site with all
but a few cells unchanged, so the cells are found here.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from harness.intake.text import encoding_of

_SEPARATORS = "\t;|,"  # a tie goes to the earlier one, since names and numbers hold commas
_PREAMBLE = re.compile(r'\ufeff*(?:"?sep=(.)"?[,;\t]*(?:\r\n?|\n))?', re.IGNORECASE)
_SNIFFED_ROWS = 200

_MatchedRow = list[re.Match[str]]


@dataclass(frozen=True)
class DelimitedFile:
    """A delimited file that can be written back with some cells changed."""

    text: str
    encoding: str
    separator: str
    start: int  # past any byte-order mark and Excel's "sep=" line

    @classmethod
    def parse(cls, data: bytes) -> "DelimitedFile":
        """Works out a file's encoding and separator. Never fails."""
        encoding = encoding_of(data)
        text = data.decode(encoding, errors="replace")
        preamble = _PREAMBLE.match(text)
        assert preamble is not None  # it may be empty
        return cls(text, encoding, preamble[1] or _sniff(text, preamble.end()), preamble.end())

    def rows(self) -> list[list[str]]:
        """Every row, empty ones too, so that positions are those a spreadsheet shows."""
        return [[_value(cell) for cell in row] for row in self._cells()]

    def with_cells(self, values: Mapping[tuple[int, int], str]) -> bytes:
        """The file with new values at (row, column), and every other byte as it was.

        Raises UnicodeEncodeError for a value that the file's encoding cannot hold.
        """
        rows = list(self._cells())
        pieces, done = [], 0
        width: dict[int, int] = {}
        for (row, column), value in sorted(values.items()):
            cells = rows[row]
            if column < len(cells):
                start, end = cells[column].span("cell")
                padding = 0
            else:  # a spreadsheet left off the row's empty last cells
                start = end = cells[-1].end("cell")
                padding = column + 1 - width.get(row, len(cells))
                width[row] = column + 1
            pieces += [self.text[done:start], self.separator * padding, self._quoted(value)]
            done = end
        return "".join([*pieces, self.text[done:]]).encode(self.encoding)

    def _cells(self) -> Iterator[_MatchedRow]:
        return _scan(self.text, self.separator, self.start)

    def _quoted(self, value: str) -> str:
        if any(character in value for character in f'{self.separator}"\r\n'):
            return '"' + value.replace('"', '""') + '"'
        return value


def read_rows(data: bytes) -> list[list[str]]:
    """The trimmed cells of a CSV or TSV file in any common encoding. Empty rows are kept."""
    return DelimitedFile.parse(data).rows()


def _scan(text: str, separator: str, position: int) -> Iterator[_MatchedRow]:
    sep = re.escape(separator)
    pattern = re.compile(
        rf'(?P<cell> *"(?P<quoted>(?:[^"]|"")*+)" *|[^{sep}\r\n]*)'  # a cell, quoted or not
        rf"(?:(?P<more>{sep})|\r{{0,2}}\n|\r|\Z)"  # and then a separator, or the row's end
    )
    row: _MatchedRow = []
    while row or position < len(text):
        cell = pattern.match(text, position)
        assert cell is not None  # an unquoted cell may hold anything
        row.append(cell)
        position = cell.end()
        if not cell["more"]:
            yield row
            row = []


def _value(cell: re.Match[str]) -> str:
    text = cell["cell"] if cell["quoted"] is None else cell["quoted"].replace('""', '"')
    return text.replace("\r\n", "\n").strip("\x00\x1a").strip()


def _sniff(text: str, start: int) -> str:
    scores = {each: _regularity(_scan(text, each, start)) for each in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0 else ","


def _regularity(rows: Iterator[_MatchedRow]) -> int:
    """How many rows a separator splits into one number of cells, less those that it garbles."""
    sample = list(islice(rows, _SNIFFED_ROWS))
    clean = [row for row in sample if not any(map(_has_stray_quote, row))]
    widths = Counter(len(row) for row in clean if len(row) > 1)
    return max(widths.values(), default=0) - (len(sample) - len(clean))


def _has_stray_quote(cell: re.Match[str]) -> bool:
    return cell["quoted"] is None and '"' in cell["cell"]
