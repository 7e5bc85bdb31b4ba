"""The one reader of a teacher's .xlsx: a roster, or a gradebook to fill in."""

import io
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import openpyxl

CellAddress = tuple[str, int, int]  # a sheet's title, and a row and a column that count from 0


@dataclass(frozen=True)
class Workbook:
    """A workbook that can be written back with some cells changed."""

    data: bytes
    sheets: dict[str, list[list[str]]]  # the text of each visible sheet, by its title

    @classmethod
    def parse(cls, data: bytes) -> "Workbook":
        """Reads an .xlsx file. Raises ValueError if it is damaged, or is not a workbook."""
        sheets = {
            sheet.title: [list(map(_shown, row)) for row in sheet.iter_rows(values_only=True)]
            for sheet in _load(data, values_only=True).worksheets
            if sheet.sheet_state == "visible"
        }
        return cls(data, sheets)

    @property
    def has_drawings(self) -> bool:
        """Charts, pictures or pivot tables, which `with_cells` may not keep."""
        return any(folder in self.data for folder in (b"xl/drawings/drawing", b"xl/pivotTables/"))

    def fixed_cells(self) -> set[CellAddress]:
        """Those that hold a formula or are merged, where no value should be put."""
        fixed = set()
        for sheet in _load(self.data).worksheets:
            cells = [(c.row, c.column) for row in sheet.rows for c in row if c.data_type == "f"]
            cells += [cell for merged in sheet.merged_cells.ranges for cell in merged.cells]
            fixed |= {(sheet.title, (row or 0) - 1, (column or 0) - 1) for row, column in cells}
        return fixed

    def with_cells(self, values: Mapping[CellAddress, str | float]) -> bytes:
        """The file with new values in these cells."""
        book = _load(self.data)
        for (title, row, column), value in values.items():
            cell = book[title].cell(row + 1, column + 1, value)
            if isinstance(value, str):
                cell.data_type = "s"  # text, even if it starts with "="
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()


def _load(data: bytes, values_only: bool = False) -> "openpyxl.Workbook":
    import openpyxl

    has_macros = b"xl/vbaProject.bin" in data
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            return openpyxl.load_workbook(
                io.BytesIO(data), data_only=values_only, keep_vba=has_macros and not values_only
            )
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        raise ValueError("it is damaged or is not an .xlsx workbook") from error


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
