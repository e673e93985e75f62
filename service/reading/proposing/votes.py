"""Whether the columns are categories, and the cells count the raters who chose them."""

from collections.abc import Sequence

import numpy as np
from scipy.special import chdtr

from service.errors import listed
from service.reading.proposing import frequency, words
from service.reading.proposing.evidence import ENOUGH_ROWS, Seen
from service.reading.proposing.grouping import is_named_id
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.routes import Route
from service.stats.arrays import Floats


def count_columns(inquiry: Inquiry) -> list[Seen]:
    """Those of whole numbers, less any that spoils the rows' equal sums, such as an id.

    One that is mostly 0, and holds all of some item's votes, is a category.
    """
    whole = [column for column in inquiry.free if column.is_numeric and not is_named_id(column)]
    if len(whole) < 3 or _sums_are_equal(whole):
        return whole
    ids = inquiry.grouping.ids
    whole = [
        each for each in whole if each not in ids and not each.n_distinct == inquiry.n >= ENOUGH_ROWS
    ] or whole
    if len(whole) < 3 or _sums_are_equal(whole):
        return whole
    for spoiler in [*whole[:8], *whole[8:][-4:]] if inquiry.n >= 5 else ():
        rest = [column for column in whole if column is not spoiler]
        is_voted = np.median(np.nan_to_num(spoiler.numbers)) == 0 and len(_votes(rest)) < len(_votes(whole))
        if _sums_are_equal(rest) and not is_voted and 2 * len(_votes(rest)) > len(spoiler.numbers):
            return whole if words.SUMMARY(spoiler.heading) else rest
    return whole


def _votes(columns: Sequence[Seen]) -> Floats:
    """Less a column of totals, and rows of them at the end."""
    votes = np.nan_to_num(np.column_stack([column.numbers for column in columns]))
    if len(columns) > 2:
        votes = votes[:, ~(2 * votes == votes.sum(axis=1, keepdims=True)).all(axis=0)]
    sums = (votes := votes[votes.sum(axis=1) > 0]).sum(axis=1)
    total = (np.arange(len(sums)) >= len(sums) - 3) & (sums > 2.5 * np.median(sums if len(sums) else 0))
    return np.compress(~total, votes, axis=0)


def _sums_are_equal(columns: Sequence[Seen]) -> bool:
    return len(np.unique(_votes(columns).sum(axis=1))) == 1


def doubt(inquiry: Inquiry) -> Doubt | None:
    """Whole numbers whose row sums vary far less than the columns do."""
    if inquiry.measured or len(columns := count_columns(inquiry)) < 2:
        return None
    if not all(each.holds_counts for each in columns) or not set(inquiry.selected) <= set(columns):
        return None
    if len(votes := _votes(columns)) < min(max(3, len(columns)), 7):
        return None
    if any(len(column.given) - len(column.values) > 2 for column in columns):
        return None
    sums, spread, free = votes.sum(axis=1), votes.var(axis=0).sum(), len(votes) - 1
    if votes.max() < 2 and (np.ptp(sums) or len(columns) < ENOUGH_ROWS):  # no two voters would ever agree
        return None
    if not spread or np.median(sums) < 2 or (votes.all() and np.mean(sums == np.median(sums)) < 0.6):
        return None
    # Where raters take turns, the blanks alone make the columns vary more than the sums.
    given = np.concatenate([column.values for column in columns])
    if len(given) < 0.9 * votes.size and sums.var() > 0.8 * given.var() * len(given) / len(votes):
        return None
    headings = [column.heading for column in columns]
    if all(map(words.RATER, headings)) and words.are_alike(*headings[:2]):
        return None
    is_named = words.name_raters(headings) or any(words.ITEM(each) or words.LABEL(each) for each in headings)
    could_be_labels = not is_named or all(each.isdecimal() or words.CATEGORY(each) for each in headings)
    is_natural = could_be_labels and 2 * votes.min(axis=0).max() <= np.median(sums)
    if (ratio := sums.var() / spread) > 0.8 or chdtr(free, free * ratio) > (0.05 if is_natural else 1e-3):
        return None
    if any(map(words.COUNT, headings)) and frequency.doubt(inquiry):
        return None
    detail = (
        "The rows add up to much the same, as votes for each category do. "
        "Set `layout=counts` if that is what "
        "they are, or `layout=wide` if each column is a rater."
    )
    found = f"Each row is an item, with how many raters chose each of {listed(inquiry.names(columns))}."
    votes_way = inquiry.way(found, Route("panel", inquiry.route.mode), layout="counts", raters=None)
    return Doubt(detail, columns[0], [votes_way])
