"""The reader for a cross-tab in CSV: row labels in the first column, column labels in the header."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from service.errors import InputError, Place, quoted
from service.limits import Limits
from service.ratings.coding import BLANK, Coder
from service.ratings.data import Table
from service.ratings.raters import two_sides
from service.ratings.sheet import Sheet
from service.ratings.spelling import look_key, number, with_decimal_point
from service.ratings.tables import check_table_shape, check_total

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[,.'\u2019\s])[0-9]{3}(?P<more>(?P=mark)[0-9]{3}){0,6}")


def read_table(sheet: Sheet, raters: Sequence[str], limits: Limits) -> Table:
    lines, rows, skipped = _rows(sheet, limits)
    columns = sorted({i for row in [sheet.header, *rows] for i, cell in enumerate(row) if cell})
    if not rows or len(columns) < 2:
        raise InputError("no_ratings", "The table has no counts. Put them to the right of the row labels.")
    first, *columns = columns
    check_table_shape(len(rows), len(columns), limits)
    rows = [[row[i] if i < len(row) else "" for i in (first, *columns)] for row in rows]

    def place(axis: int, index: int) -> Place:
        return sheet.place(sheet.header_line, columns[index]) if axis else sheet.place(lines[index], first)

    row_labels = _labels([row[0] for row in rows], 0, place, limits)
    column_labels = _labels(_headings(sheet, first, columns, row_labels), 1, place, limits)
    counts = [
        [_count(cell, sheet, line, column) for column, cell in zip(columns, row[1:], strict=True)]
        for line, row in zip(lines, rows, strict=True)
    ]
    check_total(sum(map(sum, counts)), limits)
    return Table(
        np.array(counts), two_sides(raters), (row_labels, column_labels), place, sheet.notes(skipped)
    )


def _rows(sheet: Sheet, limits: Limits) -> tuple[list[int], list[list[str]], int]:
    """The rows and their lines, less any lone words above or below the counts, such as a footnote."""
    check_table_shape(0, len(sheet.header) - 1, limits)
    headings, lines, counted = set(map(look_key, sheet.header[1:])), [], []
    rows: list[list[str]] = []
    for batch in sheet.batches():
        for line, cells in batch.numbered():
            row = [cell.strip() for cell in cells[: len(sheet.header)]]
            if filled := list(filter(None, row)):
                if len(filled) > 1 or look_key(filled[0]) in headings or number(filled[0]) is not None:
                    counted.append(len(rows))
                lines.append(line)
                rows.append(row)
                check_table_shape(len(rows), 0, limits)
    body = slice(counted[0], counted[-1] + 1) if counted else slice(0)
    return lines[body], rows[body], len(rows) - len(rows[body])


def _headings(sheet: Sheet, first: int, columns: list[int], row_labels: list[str]) -> list[str]:
    if not sheet.has_header:
        if len(columns) != len(row_labels):
            detail = (
                f"The first column labels the rows, which leaves {len(row_labels)} by {len(columns)} counts. "
                "Start each row with its label, or add a header row of labels."
            )
            raise InputError("not_square", detail, Place(line=1))
        return row_labels
    if not sheet.header_declared and number(sheet.header[first]) is not None:
        detail = (
            "The first row starts with a number, like a row of counts. Add a header row and a first column "
            "of labels, or `header=true` if they are there."
        )
        raise sheet.ambiguous(detail, column=first)
    for column in columns:
        if not sheet.header[column]:
            raise sheet.ambiguous(
                "This column has counts but no label. Label it, or remove it.", column=column
            )
    return [sheet.header[column] for column in columns]


def _labels(cells: list[str], axis: int, place: Callable[[int, int], Place], limits: Limits) -> list[str]:
    coder = Coder.for_labels(limits, with_decimal_point)
    codes = coder.code(cells, lambda index: place(axis, index)).tolist()
    texts = list(coder.texts)
    for index, code in enumerate(codes):
        if code != BLANK and codes.index(code) < index:
            detail = f"{quoted(texts[code])} labels two lines. Send one table, with each label once."
            raise InputError("invalid_value", detail, place(axis, index))
    return ["" if code == BLANK else texts[code] for code in codes]


def _count(cell: str, sheet: Sheet, line: int, column: int) -> int:
    """A blank cell is 0, as a pivot table leaves it."""
    if len(cell) < 20 and (not cell or (cell.isascii() and cell.isdigit())):
        return int(cell or 0)
    grouped, value = _GROUPED.fullmatch(cell), number(with_decimal_point(cell))
    if grouped and (grouped["more"] or grouped["mark"] not in ",."):
        return int(cell.replace(grouped["mark"], ""))
    if grouped:
        detail = f"Is the mark in {quoted(cell)} for thousands or decimals? Write counts as plain digits."
    elif value is None or value < 0 or value != value.to_integral_value():
        detail = (
            f"{quoted(cell)} is not a count. Counts are whole numbers, 0 or more, not shares or percentages."
        )
    else:
        return int(value)
    raise InputError("invalid_value", detail, sheet.place(line, column))
