"""Which row is the header, and whether there is one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from service.errors import InputError, Suggestion, quoted
from service.formats.sheet import BLANK, Column, Sheet
from service.options import Options
from service.reading.body import Body, cell, cells, filled_cells
from service.reading.proposing import words
from service.reading.proposing.evidence import Evidence, Seen, has_digit, is_unlike, stem
from service.reading.spelling import is_placeholder, look_key
from service.stats.arrays import Flags, Ints

_TOP_ROWS = 1_200
_TITLES = 12  # of several cells, that may stand above the header
_ROWS_OF_A_STUDY = 9  # among fewer, most words are new on any scale
_COMPARED = 30  # rows and columns that show what data look like


def below_header(sheet: Sheet, options: Options) -> tuple[Body, int]:
    """The body, and how many titles stood above it."""
    if sheet.widths is None:
        return Body(sheet), 0
    rows = np.flatnonzero(filled_cells(sheet.columns, len(sheet.lines)))[:_TOP_ROWS]
    if not len(rows):
        raise InputError("no_ratings", "No line is left. Check `skip_lines`.")
    filled = np.column_stack([column.codes[rows] != BLANK for column in sheet.columns])
    split = np.flatnonzero(filled.sum(axis=1) >= min(2, filled.sum(axis=1).max()))
    if options.header is False:
        titles = next(
            (i for i in range(split[0]) if " " not in "".join(cells(sheet, rows[i]))), int(split[0])
        )
        return Body(
            replace(sheet.rows(slice(rows[titles - 1] + 1 if titles else 0, None)), widths=None)
        ), titles
    row = int(rows[titles := int(split[_header(sheet, rows[split], filled[split], options)])])
    rest = sheet.rows(slice(row + 1, None))
    headings = _spanned(cells(sheet, row), cells(sheet, row - 1)) if titles else cells(sheet, row)
    named = [Column(text, own.codes, own.values) for text, own in zip(headings, rest.columns, strict=True)]
    body = Body(replace(rest, columns=named, widths=None), int(sheet.lines[row]), sheet)
    if sheet.typed and rest.widths is not None:
        _check_widths(body, rest.widths, int(sheet.widths[row]), options)
    return body, titles


def _spanned(headings: list[str], above: list[str]) -> list[str]:
    """Headings that recur gain the one that spans them, if it tells them apart: Size R1, Shape R1."""
    uses = Counter(headings)
    spans: Iterator[str] = accumulate(above, lambda left, own: own or left)
    joined = [
        f"{span} {text}".strip() if text and uses[text] > 1 else text
        for span, text in zip(spans, headings, strict=True)
    ]
    return joined if len(set(joined) - {""}) == len(headings) - uses[""] else headings


def _header(sheet: Sheet, rows: Ints, filled: Flags, options: Options) -> int:
    """The first row, unless one below also reads as headings, and is fuller or has the names asked for."""
    usual = np.flatnonzero(2 * filled.sum(axis=0) >= len(rows))
    covered = filled[:_TITLES, usual[1:]].sum(axis=1)  # an index has no heading
    asked = {look_key(name) for name in _asked(options) if not name.isdigit()}

    def merit(index: int) -> tuple[bool, int]:
        return bool(asked) and asked <= set(map(look_key, cells(sheet, rows[index]))), covered[index]

    best, merits = 0, list(map(merit, range(len(covered))))
    for index in range(1, len(covered)):
        if merits[index] > merits[best]:
            is_first = merits[index] > max(merits[:index])
            if _reads_as_headings(sheet, rows[:index], rows[index:], usual, is_first=is_first):
                best = index
    return best


def _asked(options: Options) -> list[str]:
    in_columns = options.layout in (None, "wide") and not (options.rater or options.label)
    return [*options.item, *options.label, *options.by, *(options.raters if in_columns else ())]


def _reads_as_headings(sheet: Sheet, above: Ints, rows: Ints, columns: Ints, *, is_first: bool) -> bool:
    """Whether the top row has a word above numbers or codes.

    For the first row that is so full, it is enough that no cell is like its neighbour or its column.
    """
    alike = False
    for index in columns[:_COMPARED].tolist():
        text, *below = (cell(sheet.columns[index], row) for row in rows[:_COMPARED])
        below = list(filter(None, below))
        was_seen = any(cell(sheet.columns[index], row) == text for row in above)
        if text and (was_seen or is_placeholder(text) or stem(text) in map(stem, below)):
            alike = True
        elif text and not has_digit(text) and is_unlike(text, below):
            return True
    agree = any(left and left == right for left, right in pairwise(cells(sheet, rows[0])))
    return is_first and not alike and not agree and len(rows) > 1


def _check_widths(body: Body, widths: Ints, width: int, options: Options) -> None:
    """Refuses a row that runs past the header, since its cells may have shifted."""
    named = max(index for index, text in enumerate(body.headings, 1) if text)
    if not len(rows := np.flatnonzero((widths > width) & (filled_cells(body.columns[named:], body.n) > 0))):
        return
    row, suggestions = int(rows[0]), []
    if 2 * len(rows) > body.n:
        skipped = {"skip_lines": [*options.skip_lines, body.header_line], "header": False}
        suggestions = [
            Suggestion(detail="The top row does not name all the columns: leave it out.", options=skipped)
        ]
    detail = (
        f"This row has {widths[row]} cells, but the header on line {body.header_line} has {width}. "
        "Name every "
        "column, quote cells that hold the separator, or list a line that is no data in `skip_lines`."
    )
    raise InputError("ambiguous_columns", detail, body.place(row, width), suggestions, columns=body.names)


def doubt(evidence: Evidence, data: Sequence[Seen]) -> None:
    """A heading over the ratings is itself a label, so the first row may be an item."""
    options = evidence.options
    if options.header is not None or evidence.body.header_line is None:
        return
    if any(name in evidence.body.headings and not name.isdigit() for name in options.label):
        return
    others = evidence.besides(column.index for column in data)
    labels = {label for column in data for label in column.uses}
    recurring = {text for text, n in Counter(evidence.body.headings).items() if text and n > 1}
    suspects = [column for column in data if _is_label(evidence, column, labels, recurring)]
    unlike = [is_unlike(column.heading, column.given) for column in others if column.is_open]
    counting = words.count_up([column.heading for column in data])
    if any(words.is_id(column.heading) for column in others) or (counting and True in unlike):
        return
    is_numbered = counting and len(data) > 2 and False not in unlike
    if is_numbered and len(suspects) < len(data):
        return
    is_told = bool(suspects) or any(_is_one_of(column) for column in others if column.is_serial)
    if not is_told and (others or not _is_like_its_rows(data)):
        return
    column = (suspects or others or data)[0]
    ways = [
        Suggestion(detail="There is no header: the first row holds ratings.", options={"header": False}),
        Suggestion(detail="The first row names the columns.", options={"header": True}),
    ]
    if not is_told or (is_numbered and not others):  # 1,2,3 alone may be raters or their grades
        ways = []
    elif is_numbered or True in unlike:
        ways.reverse()
    detail = (
        f"The heading {quoted(column.heading)} looks like the cells below it. "
        "Add `header=false` if the first "
        "row is an item, or `header=true` if it names the columns."
    )
    raise evidence.body.doubt(detail, column.index, ways)


def _is_like_its_rows(data: Sequence[Seen]) -> bool:
    """Words that name no rater, above columns that often bring new words too, and typed alike."""
    headings = [column.heading for column in data]
    if len(data) < 2 or words.name_raters(headings) or any(map(words.LABEL, headings)):
        return False
    if not set(map(_style, headings)) <= {_style(text) for column in data for text in column.given}:
        return False
    rows = [set(row) for row in zip(*(column.labels.tolist() for column in data), strict=True)]
    uses = Counter(label for row in rows for label in row)
    new = min(sum(uses[label] == 1 for label in column.uses) for column in data)
    return len(rows) >= _ROWS_OF_A_STUDY and new >= max(2, len(rows) / 10)


def _style(text: str) -> tuple[bool, ...]:
    return text.isalpha(), text.islower(), text.istitle(), text.isascii(), has_digit(text)


def _is_label(evidence: Evidence, column: Seen, labels: set[int], recurring: set[str]) -> bool:
    if not column.heading:
        return False
    label, value = evidence.read(column.heading)
    if label < 0 or label in labels or evidence.rules.categories.like(column.heading):
        return True
    if column.is_numeric:
        low, high = column.range
        reach = max(high - low, 1) * (1 if len(column.values) >= 10 else 5)
        return bool(low - reach <= value <= high + reach)
    says_what = words.LABEL(column.heading) or words.RATER(column.heading)
    # Raters agree on one label, while a second block repeats every heading.
    return _is_one_of(column) or (recurring == {column.heading} and not says_what)


def _is_one_of(column: Seen) -> bool:
    """Whether a heading has the shape of its column's codes."""
    return column.stem is not None and stem(column.heading) == column.stem
