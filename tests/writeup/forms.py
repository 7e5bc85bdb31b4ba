"""Makes documents from the forms in forms/, with fresh numbers, and says what they report.

A form is plain text. `# ` starts a heading, `> ` a line of output and `|` a table row, in which
`<` and `^` merge with the cell to the left or above. `---` is a page break and `[chart]` a chart.
A line or cell that starts with `*` is repeated for each depth; `\\n` breaks such a line.

`{m}` and `{a}` are totals that must be read: `{m2}` is a second trial, `{m@5}` is for depth 5 and
`{m:M}` is in a given style. Any other field, and a total marked `{~m}`, must not be read.
"""

import csv
import html
import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from reference.assignment import HANDOUT
from reference.experiment import expected
from reference.variants import Variant

ALGORITHMS = {"m": "minimax", "a": "alphabeta"}
# How a total is written, and the value that this shows.
STYLES = {
    "plain": lambda n: (str(n), n),
    "comma": lambda n: (f"{n:,}", n),
    "space": lambda n: (f"{n:,}".replace(",", " "), n),
    "thin": lambda n: (f"{n:,}".replace(",", "\u202f"), n),
    "dot": lambda n: (f"{n:,}".replace(",", "."), n),
    "swiss": lambda n: (f"{n:,}".replace(",", "'"), n),
    "E": lambda n: (f"{n:.2E}", int(float(f"{n:.2E}"))),
    "M": lambda n: (f"{round(n, -5) / 1e6:.1f}M", round(n, -5)),
    "million": lambda n: (f"{round(n, -4) / 1e6:.2f} million", round(n, -4)),
    "K": lambda n: (f"{round(n, -3) // 1000:,}k", round(n, -3)),
    "zeros": lambda n: (f"{round(n, -4):,}", round(n, -4)),
    "millions": lambda n: (f"{round(n, -3) / 1e6:.3f}", round(n, -3)),
    "thousands": lambda n: (f"{round(n, -3) // 1000:,}", round(n, -3)),
}


def load_forms(name):
    text = (Path(__file__).parent / "forms" / f"{name}.txt").read_text("utf-8")
    return dict(re.findall(r"^== (.+)\n((?:(?!== ).*\n)*)", text, re.MULTILINE))


@dataclass
class Filled:
    """A form with numbers in it: lines of text, and tables as lists of rows."""

    form: str
    seed: int = 0
    style: str = "comma"
    descending: bool = False
    blocks: list = field(default_factory=list)
    reported: set = field(default_factory=set)

    def __post_init__(self):
        depths = HANDOUT.depths[::-1] if self.descending else HANDOUT.depths
        for line in self.form.splitlines():
            repeated = [(line[1:], d) for d in depths] if line.startswith("*") else [(line, 5)]
            for text, depth in repeated:
                for part in text.split("\\n"):
                    self._add(part, depth, depths)

    def _add(self, line, depth, depths):
        if not line.startswith("|"):
            self.blocks.append(self._fill(line, depth))
            return
        if not (self.blocks and isinstance(self.blocks[-1], list)):
            self.blocks.append([])
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        self.blocks[-1].append(
            [
                self._fill(cell.removeprefix("*"), each)
                for cell in cells
                for each in (depths if cell.startswith("*") else [depth])
            ]
        )

    def total(self, letter, depth, trial=1):
        spread = expected(Variant(ALGORITHMS[letter]), depth)
        return round(Random(f"{self.seed}{letter}{depth}{trial}").gauss(spread.mean, spread.sd))

    def _fill(self, text, depth):
        pattern = r"\{(~?)([a-z]+)(\d?)(?:@(\d))?(?::(\w+))?\}"
        return re.sub(pattern, lambda match: self._field(depth, *match.groups()), text)

    def _field(self, depth, unread, name, trial, at, style):
        depth, write = int(at or depth), STYLES[style or self.style]
        if name in ALGORITHMS:
            text, value = write(self.total(name, depth, int(trial or 1)))
            if not unread:
                self.reported.add((ALGORITHMS[name], depth, value))
            return text
        m, a = self.total("m", depth), self.total("a", depth)
        if name.endswith("mean"):
            return write(sum(self.total(name[0], depth, run) for run in (1, 2, 3)) // 3)[0]
        counts = {
            "saved": m - a,
            "mgame": m // 100,
            "agame": a // 100,
            "fit": round(6.2 * m**0.7344),
        }
        others = {
            "d": depth,
            "ratio": f"{m / a:.3f}",
            "percent": f"{a / m:.1%}",
            "wins": 85 + m % 11,
        }
        others |= {"draws": 15 - m % 11, "mtime": m // 2100, "atime": a // 450}
        return write(counts[name])[0] if name in counts else str(others[name])


def merged(rows):
    """Each row's own cells, as (column, text, columns spanned, rows spanned)."""
    for at, row in enumerate(rows):
        cells = []
        for column, text in enumerate(row):
            if text not in ("<", "^"):
                below = [other[column] for other in rows[at + 1 :]]
                cells.append((column, text, _run(row[column + 1 :], "<"), _run(below, "^")))
        yield cells


def _run(cells, mark):
    return 1 + next((at for at, cell in enumerate(cells) if cell != mark), len(cells))


def as_html(filled, css="", chart=""):
    body = ""
    for block in filled.blocks:
        if isinstance(block, list):
            body += "<table>"
            for cells in merged(block):
                body += "<tr>" + "".join(
                    f"<td colspan={across} rowspan={down}>{html.escape(text)}</td>"
                    for _, text, across, down in cells
                )
            body += "</table>"
        elif block in ("---", "[chart]"):
            body += chart if block == "[chart]" else "<p style='break-before: page'></p>"
        else:
            tag = {"# ": "h2", "> ": "pre"}.get(block[:2], "p")
            body += f"<{tag}>{html.escape(block if tag == 'p' else block[2:])}</{tag}>"
    return f"<!doctype html><meta charset=utf-8><style>pre {{margin: 0}} {css}</style>{body}"


def as_pdf(filled, css="", chart=""):
    from weasyprint import HTML

    return HTML(string=as_html(filled, css, chart)).write_pdf()


def as_picture(filled, css="", size="480px 220px"):
    """A screenshot at ordinary resolution."""
    import pypdfium2

    page = f"@page {{size: {size}; margin: 8px}} body {{font: 14px sans-serif}}"
    pdf = as_pdf(filled, f"{page} td {{padding: 3px 14px; text-align: right}} {css}")
    return pypdfium2.PdfDocument(pdf)[0].render(scale=4 / 3).to_pil().convert("RGB")


def saved(picture, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


def _text(block):
    return "" if block in ("---", "[chart]") else re.sub("^[#>] ", "", block)


def as_docx(filled):
    import docx

    document = docx.Document()
    for block in filled.blocks:
        if block == "---":
            document.add_page_break()
        elif isinstance(block, str):
            document.add_paragraph(_text(block), "Heading 2" if block.startswith("# ") else None)
        else:
            table = document.add_table(len(block), len(block[0]))
            for row, cells in enumerate(merged(block)):
                for column, text, across, down in cells:
                    last = table.cell(row + down - 1, column + across - 1)
                    table.cell(row, column).merge(last).text = text
    document.save(file := io.BytesIO())
    return file.getvalue()


def rows_of(filled):
    rows = [row for b in filled.blocks for row in (b if isinstance(b, list) else [[_text(b)]])]
    return [["" if cell in ("<", "^") else cell for cell in row] for row in rows]


def as_xlsx(filled):
    from openpyxl import Workbook

    book = Workbook()
    for row in rows_of(filled):
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_csv(filled, separator=",", encoding="utf-8"):
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows_of(filled))
    return file.getvalue().encode(encoding)
