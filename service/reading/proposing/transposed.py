"""Whether each row is a rater, as in a survey."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from service.reading.proposing import words
from service.reading.proposing.agreeing import Agreement, within
from service.reading.proposing.evidence import ENOUGH_ROWS, Seen
from service.reading.proposing.grouping import is_named_id
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.routes import Route


def columns_of(inquiry: Inquiry) -> tuple[list[Seen], list[Seen]]:
    """The column that names each row's rater, if there is one, and the items' columns."""
    named = [*inquiry.roles.rater, *inquiry.roles.by]
    columns = [column for column in inquiry.and_free(named) if column.uses]
    amounts = inquiry.measured or 2 * sum(column.is_numeric for column in columns) > len(columns)
    items = [column for column in columns if _could_be_an_item(column, amounts)] or columns
    items = _within_the_run(items) if len(items) > 2 else items
    columns, items = ([each for each in own if each.index not in named] for own in (columns, items))
    rest = set(columns) - set(items)
    names = [column for column in columns if column in rest and column.n_distinct == inquiry.n]
    names.sort(key=lambda column: (not words.RATER(column.heading), column.is_dated or column.is_numeric))
    return inquiry.evidence.of(inquiry.roles.rater) or names[:1], items


def _could_be_an_item(column: Seen, amounts: bool) -> bool:
    aside = is_named_id(column) or column.is_dated or (amounts and not column.holds_amounts)
    brief = len(words.tokens(column.heading)) < 3
    return not (aside or (brief and (words.REMARK(column.heading) or words.TRAIT(column.heading))))


def _within_the_run(columns: list[Seen]) -> list[Seen]:
    """Less the columns at either end that describe the raters."""
    middle = columns[len(columns) // 2].heading
    numbered = [len(words.tokens(middle)) > 1 and words.are_alike(each.heading, middle) for each in columns]
    users = Counter(label for column in columns for label in column.uses)
    shares = [any(users[label] > 1 for label in column.uses) for column in columns]
    if 2 * sum(numbered) >= len(columns):  # a survey's own columns stand before its questions
        first = numbered.index(True)
    else:
        first = next((i for i, column in enumerate(columns) if not _names_raters(column, shares[i])), 0)
    closed = sum(shares) > 0.8 * len(columns)
    kept = [numbered[i] or shares[i] or not (closed or each.is_prose) for i, each in enumerate(columns)]
    return columns[first : len(kept) - kept[::-1].index(True)] if any(kept) else columns[first:]


def _names_raters(column: Seen, shares: bool) -> bool:
    if column.is_unique and (words.RATER(column.heading) or column.is_serial) and not column.index:
        return True
    return not shares and not column.is_numeric and (column.is_unique or column.n_filled > 3)


def doubt(inquiry: Inquiry) -> Doubt | None:
    """Agreement is at chance across the columns, but clear across the rows."""
    is_tall = len(inquiry.free) <= inquiry.n
    if len(inquiry.free) < 4 or inquiry.n < 2:
        return None
    if is_tall and (inquiry.measured or inquiry.agreement.is_beyond_doubt):
        return None
    rater, items = columns_of(inquiry)
    if is_tall:  # a column in other words would pass for agreement down the rows
        items = [column for column in items if column in inquiry.likely]
    if len(items) < 3 or 0 < len(inquiry.selected) < len(items) or not _fits(inquiry.n, rater, items):
        return None
    detail = (
        "The columns agree no more than by chance, as where each row is a rater. If so, set "
        "`layout=transposed`; if each column is a rater, `layout=wide`."
    )
    to = Route("panel", inquiry.route.mode) if inquiry.takes_two and inquiry.n > 4 else None
    name = next(iter(inquiry.names(inquiry.evidence.of(inquiry.roles.item) or rater)), None)
    found = "Each row is a rater, and each column an item."
    way = inquiry.way(found, to, layout="transposed", rater=name, item=None, raters=None)
    return Doubt(detail, items[0], [way])


def _fits(n: int, rater: Sequence[Seen], items: Sequence[Seen]) -> bool:
    named = any(words.RATER(column.heading) for column in rater)
    if 2 * sum(words.are_raters([column.heading]) for column in items) > len(items) and not named:
        return False
    across, down = _both_ways(items)
    if len(items) <= n:
        return across.value < 0.1 and (down.is_clear if named else down.is_beyond_doubt and len(items) > 4)
    few = len(items) >= (1.5 * n if rater else max(1.5 * n, ENOUGH_ROWS)) and n < ENOUGH_ROWS
    if down.value > 2 * across.value and (down.is_clear or (few and not across.is_clear)):
        return True
    return not across.is_beyond_doubt and (named or (few and len(items) >= ENOUGH_ROWS))


def _both_ways(columns: Sequence[Seen]) -> tuple[Agreement, Agreement]:
    """Within the rows, and within the columns."""
    labels = np.concatenate([column.labels for column in columns])
    numbers = np.concatenate([column.numbers for column in columns])
    column, row = np.divmod(np.arange(len(labels)), len(columns[0].labels))
    return within(row, labels, numbers), within(column, labels, numbers)
