"""Excel workbooks. openpyxl reads their structure, styles and values.

Rows are streamed here, since its read-only mode trusts a sheet's stated size, hides merged cells, and gives a
formula that was never computed as a blank.
"""

import re
import struct
import warnings
import zlib
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

import numpy as np
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from service import limits
from service.errors import InputError, Place
from service.formats.archive import Allowance, Archive
from service.formats.cells import Cells, sheet_of
from service.formats.sheet import Sheet, check_cells, check_size
from service.formats.values import as_cell

_ROW, _MERGE, _FORMULA, _VALUE, _TEXT, _RUN = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "mergeCell", "f", "v", "t", "r")
)
_ESCAPE = re.compile(r"_x(?!0000|[dD][89a-fA-F])([0-9a-fA-F]{4})_")
_RECALCULATE = re.compile(rb"""fullCalcOnLoad=["'](1|true)""")
_DAMAGE = (
    *(ArithmeticError, AttributeError, EOFError, LookupError, OSError, RuntimeError, SyntaxError, TypeError),
    *(ValueError, BadZipFile, struct.error, zlib.error),
)
_UNCOMPUTED = (
    "This cell's formula was never computed, so the file holds no value for it. Open the workbook in a "
    "spreadsheet program, recalculate and save it."
)


@contextmanager
def _reading(place: Place | None = None) -> Iterator[None]:
    """The libraries fail in a dozen ways on a damaged file, and their warnings quote its cells."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except _DAMAGE:
        detail = "The workbook is damaged, or is not an ordinary .xlsx. Save it again as .xlsx or CSV."
        raise InputError("unreadable_body", detail, place) from None


class Workbook:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        with _reading():
            self._archive = archive = Archive(data, allowance)
            reader = _reader(archive)
            if len(reader.parser.sheets) > (most := 10 * limits.current().max_files):
                detail = f"The workbook has over {most:,} sheets. Save those with ratings apart."
                raise InputError("limit_exceeded", detail)
            parts = [
                (each, rel.target) for each, rel in reader.parser.find_sheets() if "worksheet" in rel.Type
            ]
            self.parts: dict[str, str] = {each.name: part for each, part in parts}
            if len(set(self.parts.values())) < len(parts):
                raise ValueError  # one part could be read without end
            self.hidden = {each.name for each, _ in parts if each.state != "visible"}
            shared = next((o for o in reader.package.Override if o.ContentType == SHARED_STRINGS), None)
            self._strings = list(map(_rich, archive.elements(shared.PartName[1:], 1))) if shared else []
            self._stale = bool(_RECALCULATE.search(archive.read(reader.parser.workbook_part_name)))
            dates, durations = (vars(reader.wb)[f"_{kind}_formats"] for kind in ("date", "timedelta"))
            self._parser = WorkSheetParser(BytesIO(), [], True, reader.wb.epoch, dates, durations)

    def size(self, name: str) -> int:
        return self._archive.getinfo(self.parts[name]).file_size

    def first_row(self, name: str) -> list[str]:
        """The filled cells of the first row that has any."""
        with _reading(Place(sheet=name)):
            for row in self._archive.elements(self.parts[name], 2):
                if row.tag == _ROW and (texts := list(filter(str.strip, map(self._text, row)))):
                    return texts
        return []

    def read(self, name: str) -> Sheet:
        with _reading(Place(sheet=name)):
            grid, merges, formulas = _Grid(self._archive.allowance), [], _Formulas()
            for element in self._archive.elements(self.parts[name], 2):
                if element.tag == _ROW:
                    line = int(element.get("r") or grid.line + 1)
                    grid.add(line, self._texts(element, line, formulas))
                elif element.tag == _MERGE:
                    merges.append(element.attrib["ref"])
            if self._stale and formulas.first and not formulas.computed:
                raise InputError("invalid_value", _UNCOMPUTED, formulas.first)
            return _filled_down(sheet_of(grid.cells()), merges)

    def _texts(self, row: Element, line: int, formulas: "_Formulas") -> list[str]:
        texts: list[str] = []
        column = 0
        for cell in row:
            letters = cell.get("r")
            column = column_index_from_string(letters.rstrip("0123456789")) if letters else column + 1
            if not len(cell):
                continue
            if cell[0].tag == _FORMULA:
                formulas.see(cell, line, column)
            if text := self._text(cell):
                if column > len(texts) + 1:
                    texts += [""] * (column - len(texts) - 1)
                texts[column - 1 : column] = [text]
        return texts

    def _text(self, cell: Element) -> str:
        kind, raw = cell.get("t", "n"), cell.findtext(_VALUE)
        if kind == "inlineStr":
            return _rich(cell[-1]) if len(cell) else ""
        if not raw:
            return ""
        if kind == "s":
            return self._strings[int(raw)]
        if kind == "n" and raw.isdigit() and int(cell.get("s", 0)) not in self._parser.date_formats:
            return raw
        value = self._parser.parse_cell(cell)["value"]
        # A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        return as_cell(float(f"{value:.15g}") if isinstance(value, float) else value)


def _reader(archive: Archive) -> ExcelReader:
    empty = BytesIO()
    ZipFile(empty, "w").close()
    reader = ExcelReader(empty, read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_workbook()
    apply_stylesheet(archive, reader.wb)
    return reader


def _rich(string: Element) -> str:
    """Its runs of text, less any phonetic guide."""
    runs = (
        part.findtext(_TEXT) if part.tag == _RUN else part.text
        for part in string
        if part.tag in (_TEXT, _RUN)
    )
    text = "".join(filter(None, runs))
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


class _Formulas:
    """XlsxWriter, which pandas uses, saves 0 for every formula and asks for them to be recalculated."""

    first: Place | None = None
    computed = False

    def see(self, cell: Element, line: int, column: int) -> None:
        value = cell.findtext(_VALUE)
        if not value and (value is None or cell.get("t") != "str"):
            raise InputError("invalid_value", _UNCOMPUTED, Place(line=line, column=str(column)))
        self.first = self.first or Place(line=line, column=str(column))
        self.computed |= value != "0"


class _Grid:
    """The rows from the first that holds a value to the last."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance, self._buffer, self._widths = allowance, bytearray(), array("i")
        self.line = self._last = self._widest = 0

    def add(self, line: int, texts: list[str]) -> None:
        if line <= self.line:
            raise ValueError
        self.line = line
        if not texts:
            return
        gap = line - self._last - 1 if self._widths else 0
        self._last, self._widest = line, max(self._widest, len(texts))
        if gap or len(self._widths) % 64 == 0 or len(texts) > 1_000:
            place = Place(line=line, column=str(self._widest))
            check_size(len(self._widths) + gap, self._widest, place)
            self._widths += array("i", [1]) * gap
        # One long string may be shared by every cell.
        self._allowance.check_text(len(self._buffer) + sum(map(len, texts)))
        self._buffer += bytes(gap) + "\0".join(texts).encode() + b"\0"
        self._widths.append(len(texts))

    def cells(self) -> Cells:
        if not self._widths:
            raise InputError("no_ratings", "The sheet is empty. Choose another with `sheet`.")
        lines = np.arange(len(self._widths)) + (self._last - len(self._widths) + 1)
        return Cells.ended_by_nul(bytes(self._buffer), np.array(self._widths), lines)


def _filled_down(sheet: Sheet, merges: list[str]) -> Sheet:
    """A cell merged over several rows holds for each. Across columns it is the first's, as a title is."""
    total, above = 0, int(sheet.lines[0])
    for merge in merges:
        left, top, _, bottom = range_boundaries(merge)
        if left and top and bottom and left <= len(sheet.columns) and top >= above:
            cells = sheet.columns[left - 1].codes[top - above : bottom - above + 1]
            check_cells(total := total + len(cells) + 100)
            cells[1:] = cells[:1]
    # Every row reaches the last column, as when the sheet is saved as CSV.
    return replace(sheet, widths=np.full(len(sheet.lines), len(sheet.columns)))
