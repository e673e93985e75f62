"""The cross-tab in a sheet: row labels in its first column, and column labels in its header."""

import re
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from service import limits
from service.errors import Fault, InputError, Place, Suggestion, quoted
from service.formats.sheet import Sheet
from service.options import Options
from service.reading.proposing.totals import Table, Typed
from service.reading.spelling import look_key
from service.report.parts import Note
from service.text import label_text, number, with_decimal_point

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[,.'\u2019\s])[0-9]{3}(?P<more>(?P=mark)[0-9]{3}){0,6}")
_SPARE_LINES = 100  # for titles and footnotes
_BLANK, _NO_COUNT = -1, -2

Row = tuple[int, list[str]]  # a line's number, and its cells


def count(cell: str) -> int:
    """A blank cell is 0, as a pivot table leaves it."""
    if len(cell) < 16 and (not cell or (cell.isascii() and cell.isdigit())):
        return int(cell or 0)
    grouped, value = _GROUPED.fullmatch(cell), number(with_decimal_point(cell))
    if grouped and (grouped["more"] or grouped["mark"] not in ",."):
        value = number(cell.replace(grouped["mark"], ""))
    elif grouped:
        detail = f"Is the mark in {quoted(cell)} for thousands or decimals? Write counts as plain digits."
        raise InputError("invalid_value", detail)
    if value is None or value < 0 or value != value.to_integral_value():
        detail = (
            f"{quoted(cell)} is not a count. Counts are whole numbers, 0 or more, not shares or percentages."
        )
        raise InputError("invalid_value", detail)
    limits.check_total(int(value))
    return int(value)


def table_in(sheet: Sheet, options: Options) -> Table:
    rows, columns = _filled(sheet)
    n_lines = len(rows) + (sheet.widths is None)
    first = min(
        (next(i for i, cell in enumerate(row) if cell) for _, row in rows if _width(row) > 1), default=0
    )
    header: Row | None = None
    if sheet.widths is None:
        header, first = (0, [sheet.columns[column].name for column in columns]), 0
    elif options.header is not False and rows:
        index = _header_index([row[first + 1 :] for _, row in rows])
        header, rows = rows[index], rows[index + 1 :]
    rows = _body(rows, header[1][first + 1 :] if header else [])
    every = [*rows, *([header] if header else [])]
    wide = [i for i in range(first + 1, len(columns)) if any(row[i] for _, row in every)]
    if not rows or not wide:
        raise InputError("no_ratings", "The table has no counts. Put them to the right of the row labels.")
    limits.check_table_side(max(len(rows), len(wide)))

    def locate(line: int, column: int) -> Place:
        name = header[1][column] if header else ""
        place = sheet.locate(line or rows[0][0], columns[column])
        return place._replace(column=name or str(columns[column] + 1)) if sheet.from_file else place

    def place(axis: int, index: int) -> Place:
        return locate((header or rows[0])[0], wide[index]) if axis else locate(rows[index][0], first)

    row_labels = _labels([row[first] for _, row in rows], sheet, lambda index: place(0, index))
    if header:
        headings = [header[1][column] for column in wide]
        if options.header is None and sheet.widths is not None:
            _check_header(header[1][first], headings, row_labels, locate(header[0], first))
        column_labels = _labels(headings, sheet, lambda index: place(1, index))
    elif len(wide) == len(rows):
        column_labels = row_labels
    else:
        detail = (
            f"The first column labels the rows, which leaves {len(rows)} by {len(wide)} counts. "
            "Start each row with its label, or add a header row of labels."
        )
        raise InputError("not_square", detail, locate(rows[0][0], first))

    parse = cache(_count_or_gap)
    cells = np.array([[parse(row[column]) for column in wide] for _, row in rows], np.int64)
    limits.check_total(float(cells.sum(dtype=float)))

    def fault(row: int, column: int) -> Fault:
        try:
            count(rows[row][1][wide[column]])
        except InputError as error:
            return error.placed(locate(rows[row][0], wide[column])).faults[0]
        raise AssertionError

    skipped = n_lines - len(every)
    detail = f"Lines that hold no ratings, such as titles and footnotes, were skipped: {skipped:,}."
    return Table(
        counts=cells.clip(0),
        labels=(row_labels, column_labels),
        place=place,
        notes=[Note(code="rows_skipped", detail=detail)] if skipped else [],
        typed=Typed([line for line, _ in rows], cells == _BLANK, cells == _NO_COUNT, fault),
    )


def _count_or_gap(cell: str) -> int:
    try:
        return count(cell) if cell else _BLANK
    except InputError:
        return _NO_COUNT


def _width(cells: Sequence[str]) -> int:
    return len(cells) - cells.count("")


def _filled(sheet: Sheet) -> tuple[list[Row], list[int]]:
    """The rows and the columns that hold anything."""
    is_named = sheet.widths is None
    columns = [i for i, column in enumerate(sheet.columns) if is_named or column.codes.max(initial=-1) >= 0]
    filled = np.zeros(len(sheet.lines), bool)
    for column in columns:
        filled |= sheet.columns[column].codes >= 0
    limits.check_table_side(max(int(filled.sum()), len(columns)) - _SPARE_LINES)
    texts = [
        [each.values[code] if code >= 0 else "" for code in each.codes[filled].tolist()]
        for each in map(sheet.columns.__getitem__, columns)
    ]
    return list(zip(sheet.lines[filled].tolist(), map(list, zip(*texts, strict=True)), strict=True)), columns


def _header_index(rows: list[list[str]]) -> int:
    """The first row that labels every column, or all but one of totals. Titles lie above it."""
    widest = max(map(_width, rows))
    index = next(i for i, row in enumerate(rows) if _width(row) >= max(widest - 1, min(widest, 2)))
    for below in rows[index + 1 : -1]:
        if _width(below) < widest or any(_count_or_gap(cell) >= 0 or cell[:1].isdigit() for cell in below):
            break
        index += 1
    return index


def _body(rows: list[Row], headings: Sequence[str]) -> list[Row]:
    """Less any lone words above or below the counts, such as a footnote."""
    labels = set(map(look_key, filter(None, headings)))
    counted = [
        index
        for index, (_, row) in enumerate(rows)
        if _width(row) > 1 or look_key(max(row)) in labels or number(max(row)) is not None
    ]
    return rows[counted[0] : counted[-1] + 1] if counted else []


def _check_header(corner: str, headings: list[str], row_labels: list[str], place: Place) -> None:
    """A first row of counts would be lost."""
    is_shared = not set(map(look_key, headings)).isdisjoint(map(look_key, row_labels))
    could_be_counts = bool(corner) and all(_count_or_gap(cell) >= 0 for cell in headings)
    fits_without = len(headings) == len(row_labels) + 1
    if number(corner) is None and not (could_be_counts and fits_without and not is_shared):
        return
    detail = (
        "The first row looks like a row of counts. Add a header row and a first column of labels, or set "
        "`header` to say whether there is one."
    )
    ways = [
        Suggestion(detail=text, options={"header": header})
        for text, header, fits in (
            ("There is no header: the columns have the rows' labels.", False, fits_without),
            ("The first row labels the columns.", True, set(headings) >= set(row_labels)),
        )
        if fits
    ]
    raise InputError("ambiguous_columns", detail, place, ways, columns=[corner, *headings])


def _labels(cells: list[str], sheet: Sheet, place: Callable[[int], Place]) -> list[str]:
    labels: list[str] = []
    for index, cell in enumerate(cells):
        try:
            label = with_decimal_point(label_text(cell)) if sheet.typed else label_text(cell)
        except InputError as error:
            raise error.placed(place(index)) from None
        if label and label in labels:
            detail = f"{quoted(label)} labels two lines. Send one table, with each label once."
            raise InputError("invalid_value", detail, place(index))
        labels.append(label)
    return labels
