"""CSV and its like. Text whose lines are its rows is split in bulk, and the rest by the `csv` module."""

import csv
import io
import re
from array import array
from collections.abc import Iterator

import numpy as np

from service.errors import InputError, Place
from service.formats.cells import Cells, marks_in, sheet_of
from service.formats.sheet import Sheet, check_lines
from service.stats.arrays import Flags, Ints

_SEP_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_QUOTED_IN_A_LINE = re.compile(rb'(?<![^\t\n]) *"([^"\t\n]*(?:""[^"\t\n]*)*+)"(?=[\t\n])')
_MAX_ROW_LENGTH = 2**22
_QUOTING = 'Close each quote at the end of its cell, and write a quote inside a cell as "".'


def declared_separator(text: str) -> str | None:
    """The one in a first line such as `sep=;`, which Excel obeys."""
    return hint[1] if (hint := _SEP_LINE.match(text)) else None


def read(text: str, separator: str) -> Sheet:
    hint = _SEP_LINE.match(text)
    data = text[hint.end() if hint else 0 :].encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data[-1:] != b"\n" or data[-2:] == b"\n\n":
        data = data.rstrip(b"\n") + b"\n"
    check_lines(int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n"))))
    return sheet_of(_cells(data, separator, first_line=2 if hint else 1))


def _cells(data: bytes, separator: str, first_line: int) -> Cells:
    if separator != " " and separator.isascii():
        mark = separator.encode()
        if b'"' not in data:
            return _split(data, mark, first_line)
        if _quotes_only_wrap(data, mark):
            return _split(data.replace(b'"', b""), mark, first_line)
        if separator == "\t" and _lines_are_rows(data):
            return _split(_QUOTED_IN_A_LINE.sub(_unquoted, data), mark, first_line)
    return _parsed(data, separator, first_line)


def _split(data: bytes, separator: bytes, first_line: int) -> Cells:
    marks, widths = _marks(data, separator)
    return Cells(data, marks, widths, np.arange(first_line, first_line + len(widths), dtype=np.int32))


def _marks(data: bytes, mark: bytes) -> tuple[Ints, Ints]:
    """Where this byte and the line ends are, and how many of them each line has."""
    marks = marks_in(data, mark + b"\n")
    ends = marks_in(np.frombuffer(data, np.uint8)[marks[1:]].tobytes(), b"\n")
    return marks, np.diff(ends)


def _quotes_only_wrap(data: bytes, separator: bytes) -> bool:
    """Whether each cell has no quote, or one at either end and no other, as R writes them."""
    cells = b"\n" + data.replace(separator, b"\n")
    skeleton = cells.translate(None, bytes(range(256)).translate(None, b'"\n'))
    pairs = skeleton.count(b'""')
    return 2 * pairs == skeleton.count(b'"') and pairs == cells.count(b'\n"') == cells.count(b'"\n')


def _lines_are_rows(data: bytes) -> bool:
    """Whether no quote is needed to give a line of tab-separated text the header's number of cells."""
    tabs, quotes = (_marks(data, mark)[1] - 1 for mark in (b"\t", b'"'))
    if not tabs.any():
        return True
    sizes, counts = np.unique(tabs[tabs > 0], return_counts=True)
    header = tabs[(tabs >= sizes[counts.argmax()]).argmax()]  # the first line that is as wide as most
    if tabs[0] and quotes[tabs > tabs[0]].all():  # or most have a tab inside quotes
        header = tabs[0]
    joins: Flags = (tabs < header) & (quotes % 2 == 1)
    return not (joins.any() or quotes[tabs > header].any())


def _unquoted(cell: re.Match[bytes]) -> bytes:
    return cell[1].replace(b'""', b'"')


def _parsed(data: bytes, separator: str, first_line: int) -> Cells:
    buffer, widths, ends = bytearray(), array("i"), array("i", [0])
    size = 0

    def lines() -> Iterator[str]:
        nonlocal size
        for line in io.BytesIO(data):
            if (size := size + len(line)) > _MAX_ROW_LENGTH:
                detail = f"A row has over {_MAX_ROW_LENGTH:,} bytes. Are its line ends missing?"
                raise InputError("limit_exceeded", detail, Place(line=first_line + ends[-1]))
            yield line.decode()

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if separator == "\t" and reader.line_num > ends[-1] + 1 and _swallows_rows(row):
                raise csv.Error("a quote in it joins lines that could be rows")
            buffer += "\0".join(row).encode() + b"\0"
            widths.append(len(row) or 1)
            ends.append(reader.line_num)
            size = 0
    except csv.Error as error:
        detail = f"The row that starts here is not valid CSV ({error}). {_QUOTING}"
        if "field limit" in str(error) and data.count(b'"') % 2 == 0:
            detail = f"A cell here has over {csv.field_size_limit():,} characters. Shorten or remove it."
        raise InputError("unreadable_body", detail, Place(line=first_line + ends[-1])) from None
    return Cells.ended_by_nul(bytes(buffer), np.array(widths), np.array(ends)[:-1] + first_line)


def _swallows_rows(row: list[str]) -> bool:
    """Whether a quoted cell holds tabs and line ends as rows would."""
    if not any("\t" in cell and "\n" in cell for cell in row):
        return False
    tabs = [line.count("\t") for line in "\t".join(row).split("\n")]
    return tabs.count(len(row) - 1) >= 2 or all(tabs)
