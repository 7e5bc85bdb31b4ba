"""Lines up a table: which column each cell is in, and which headings stand over it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from math import inf

from harness.writeup.cell_numbers import holds_total, numbers_in
from harness.writeup.layout import TextCell, TextLine


@dataclass
class TableColumn:
    """The cells down one column of a table, and the headings over them."""

    extent: TextCell  # only its left and right count
    cells: dict[int, TextCell] = field(default_factory=dict)  # by row
    headings: list[str] = field(default_factory=list)  # the nearest first
    borrowed: bool = False  # its nearest heading stands over a neighbour

    @cached_property
    def holds_totals(self) -> bool:
        return any(holds_total(cell.text) for cell in self.cells.values())

    @cached_property
    def values(self) -> list[int]:
        return [number.value for cell in self.cells.values() for number in numbers_in(cell.text)]

    def widen(self, cell: TextCell) -> None:
        left, right = min(self.extent.left, cell.left), max(self.extent.right, cell.right)
        self.extent = replace(self.extent, left=left, right=right)


def line_up(headers: Sequence[TextLine], rows: Sequence[TextLine]) -> list[TableColumn]:
    """A table's columns, from left to right."""
    columns = _columns(rows)
    for header in reversed(headers):
        for cell, span in _spans(header, columns):
            for column in span:
                if not column.headings and len(span) > 1:
                    column.borrowed = not cell.overlaps(column.extent)
                if len(span) == 1 and not column.headings and not header.grid:
                    column.widen(cell)
                column.headings.append(cell.text)
    return columns


def _columns(rows: Sequence[TextLine]) -> list[TableColumn]:
    fullest = max(rows, key=lambda row: len(row.cells))
    columns = [TableColumn(cell) for cell in fullest.cells]
    for number, row in enumerate(rows):
        # Tabs leave a table ragged, so a full row is taken in order.
        in_order = not row.grid and len(row.cells) == len(columns)
        for at, cell in enumerate(row.cells):
            column = columns[at] if in_order else min(columns, key=lambda c: _gap(cell, c.extent))
            if not in_order and not cell.overlaps(column.extent):
                column = TableColumn(cell)
                columns.append(column)
                columns.sort(key=lambda column: column.extent.left)
            column.cells.setdefault(number, cell)
            if in_order:
                column.widen(cell)
    return columns


def _gap(one: TextCell, other: TextCell) -> float:
    """Negative where they overlap."""
    return max(one.left, other.left) - min(one.right, other.right)


_Spans = list[tuple[TextCell, Sequence[TableColumn]]]
_Misfit = Callable[[TextCell, Sequence[TableColumn], int, int], float]


def _spans(header: TextLine, columns: Sequence[TableColumn]) -> _Spans:
    """The columns under each cell of a header line."""
    first = columns[0]
    cornerless = not first.holds_totals and header.cells[0].left > first.extent.right
    for under in (columns[1:], columns) if cornerless else (columns,):
        aligned = all(cell.overlaps(c.extent) for cell, c in zip(header.cells, under, strict=False))
        shifted = cornerless and under is columns and header.cells[0].overlaps(columns[-1].extent)
        if len(under) == len(header.cells) and (aligned or not (header.grid or shifted)):
            return [(cell, [column]) for cell, column in zip(header.cells, under, strict=True)]
    if repeats := _over_repeats(header, columns):
        return repeats
    fits = (_best_spans(header, columns, misfit) for misfit in (_off_left, _off_centre, _off_right))
    _, spans = min(fits, key=lambda fit: fit[0])
    return spans


def _over_repeats(header: TextLine, columns: Sequence[TableColumn]) -> _Spans:
    """Where the lower headings repeat, as in "Run 1, Run 2, Run 1, Run 2", they show the groups."""
    lower = [column.headings[:1] for column in columns]
    first = next((heading for heading in lower if heading and lower.count(heading) > 1), None)
    starts = [at for at, heading in enumerate(lower) if heading == first]
    if not starts:
        return []
    groups = [columns[start : start + starts[1] - starts[0]] for start in starts]
    left, right = groups[0][0].extent.left, groups[-1][-1].extent.right
    cells = [cell for cell in header.cells if cell.right > left and cell.left < right]
    return list(zip(cells, groups, strict=True)) if len(cells) == len(groups) else []


def _off_centre(cell: TextCell, columns: Sequence[TableColumn], start: int, end: int) -> float:
    left, right = columns[start].extent.left, columns[end - 1].extent.right
    return abs(cell.left + cell.right - left - right) / 2


def _off_left(cell: TextCell, columns: Sequence[TableColumn], start: int, end: int) -> float:
    earliest = columns[start - 1].extent.right if start else -inf
    return max(earliest - cell.left, cell.left - columns[start].extent.left, 0)


def _off_right(cell: TextCell, columns: Sequence[TableColumn], start: int, end: int) -> float:
    return abs(cell.right - columns[end - 1].extent.right)


def _best_spans(
    header: TextLine, columns: Sequence[TableColumn], misfit: _Misfit
) -> tuple[float, _Spans]:
    """Shares out the columns among merged headings so that each sits best over its own."""
    width = (columns[-1].extent.right - columns[0].extent.left) / len(columns)
    unheaded = [width if column.holds_totals else width / 20 for column in columns]

    @cache
    def best(at: int, start: int) -> tuple[float, _Spans]:
        """The least misfit of the headings from `at` on, over the columns from `start` on."""
        if at == len(header.cells):
            return sum(unheaded[start:]), []
        cell = header.cells[at]
        over_nothing = not any(cell.overlaps(column.extent) for column in columns)
        cost, rest = best(at + 1, start)
        options = [(cost + (width / 2 if over_nothing else 4 * width), rest)]
        for end in range(start + 1, len(columns) + 1):
            span = columns[start:end]
            if header.grid and not any(cell.overlaps(column.extent) for column in span):
                continue
            if start == 0 and not span[0].holds_totals and span[-1].holds_totals:
                break  # the row labels have a heading of their own, or none
            cost, rest = best(at + 1, end)
            options.append((cost + misfit(cell, columns, start, end), [(cell, span), *rest]))
        if start < len(columns):
            cost, rest = best(at, start + 1)
            options.append((cost + unheaded[start], rest))
        return min(options, key=lambda option: option[0])

    return best(0, 0)
