"""Which layout the options imply, and whether the sheet is a cross-tab."""

import numpy as np

from service.errors import InputError, Suggestion
from service.options import Options
from service.reading.body import Body
from service.reading.proposing import frequency, votes, words
from service.reading.proposing.evidence import END_ROWS, ENOUGH_ROWS, Seen, has_digit
from service.reading.proposing.grouping import is_named_id
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.reading.proposing.meanings import cores
from service.reading.table_sheet import table_in
from service.routes import Route

LONG_HEADINGS = ("item", "rater", "label")


def implied(body: Body, options: Options) -> str | None:
    """The layout that the options, or the usual headings of a long file, leave no doubt about."""
    if options.layout:
        return options.layout
    if options.rater or options.label:
        return "long"
    if options.headings:
        return "wide"
    picks_columns = bool(options.raters) and all(map(body.matches, options.raters))
    if not picks_columns and all(body.matches(name) or name in options.given for name in LONG_HEADINGS):
        return "long"
    return "wide" if options.frequency else None


def table(inquiry: Inquiry) -> Doubt | None:
    """The row labels are the headings, but for words such as Test and Reference that a side repeats."""
    body, evidence = inquiry.evidence.body, inquiry.evidence
    if inquiry.measured or inquiry.n > 2 * len(body.columns) + 3:
        return None
    if sum(map(_holds_figures, filled := evidence.besides(()))) < max(1, len(filled) - END_ROWS):
        return None
    try:
        found = table_in(body.whole or body.sheet, inquiry.options.replace(header=True))
    except InputError:
        return None
    # Reader 1 is not item 1.
    is_numbered = any(has_digit(label) for side in found.labels for label in side)
    sides = found.labels if is_numbered else map(cores, found.labels)
    first, second = (np.array([evidence.read(each)[0] for each in side]) for side in sides)
    same = (first[:, None] == second) & (second >= 0)
    rows, columns = same.any(axis=1), same.any(axis=0)
    has_words = found.typed and found.typed.no_count.mean() > 0.3 and not all(map(_holds_figures, filled[1:]))
    if 2 * columns.sum() < max(*same.shape, 3) or has_words:
        return None
    is_heavy = 4 * found.counts[same].sum() >= found.counts[rows][:, columns].sum()
    if not (is_heavy and len(rows) <= len(columns) + 1) and votes.doubt(inquiry):
        return None
    detail = "The row labels are also the headings, as in a cross-tab. If it is one, set `layout=table`."
    return Doubt(detail, filled[:2][-1], [_as_table(inquiry)])


def _as_table(inquiry: Inquiry) -> Suggestion:
    found = "This is a cross-tab: each cell counts the items that got its row's and its column's label."
    return inquiry.way(found, Route("agreement"), layout="table", item=None)


def unlabelled_table(inquiry: Inquiry) -> Doubt | None:
    """A small square of counts, whose headings are not its rows' labels. No option can give it labels."""
    if inquiry.measured or inquiry.selected or not inquiry.free:
        return None
    first, *columns = inquiry.free
    is_cornered = not first.heading and bool(columns and columns[0].heading)
    has_labels = first.n_distinct == inquiry.n and (is_cornered or not first.is_numeric or is_named_id(first))
    columns = [each for each in (columns if has_labels else inquiry.free) if each.is_numeric]
    if not 1 < len(columns) < ENOUGH_ROWS or inquiry.n > len(columns) or any(map(is_named_id, columns)):
        return None
    square = np.column_stack([column.numbers for column in columns])
    if has_labels:
        size = len(columns) - np.array_equal(2 * square[:, -1], square.sum(axis=1))  # less totals
        square = square[:size, :size]
    elif inquiry.n < len(columns):
        square = np.vstack([[inquiry.evidence.read(column.heading)[1] for column in columns], square])
    if not 1 < len(square) == square.shape[1] or not (square % 1 == 0).all() or square.min() < 0:
        return None
    # So few items would make no study. Grades are small, and raters have names.
    is_heavy, is_large = square.diagonal().mean() >= 1.4 * square.mean(), square.max() >= ENOUGH_ROWS
    is_named = is_named_id(first) or words.name_raters([each.heading for each in columns])
    is_framed = is_cornered or (has_labels and not is_named)
    if sum([is_heavy, is_large, is_framed, is_heavy and square.max() > 5]) < 2 or frequency.doubt(inquiry):
        return None
    detail = (
        "These look like a cross-tab's counts. Put the same labels in its first row and its first column, "
        "and set `layout=table`. If each column is a rater, set `layout=wide`."
    )
    return Doubt(detail, columns[0], [_as_table(inquiry)] * has_labels)


def _holds_figures(column: Seen) -> bool:
    """Counts, or what a paper prints for them: 6 (20%)."""
    return column.holds_counts or all(text[0].isdigit() and "%" in text for text in column.given)
