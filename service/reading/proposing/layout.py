"""Whether another layout fits better than a column for each rater."""

from collections.abc import Sequence

import numpy as np
from scipy.special import chdtr

from service.errors import InputError, Suggestion, listed, quoted
from service.options import Options
from service.reading.body import Body
from service.reading.proposing import words
from service.reading.proposing.agreeing import matching, mean
from service.reading.proposing.evidence import END_ROWS, ENOUGH_ROWS, Seen, has_digit
from service.reading.proposing.grouping import is_named_id, share
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.reading.proposing.meanings import cores
from service.reading.table_sheet import table_in
from service.routes import Route
from service.stats.arrays import Floats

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
    if not (is_heavy and len(rows) <= len(columns) + 1) and counts(inquiry):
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
    if sum([is_heavy, is_large, is_framed, is_heavy and square.max() > 5]) < 2 or frequency(inquiry):
        return None
    detail = (
        "These look like a cross-tab's counts. Put the same labels in its first row and its first column, "
        "and set `layout=table`. If each column is a rater, set `layout=wide`."
    )
    return Doubt(detail, columns[0], [_as_table(inquiry)] * has_labels)


def _holds_figures(column: Seen) -> bool:
    """Counts, or what a paper prints for them: 6 (20%)."""
    return _holds_counts(column) or all(text[0].isdigit() and "%" in text for text in column.given)


def _holds_counts(column: Seen) -> bool:
    return not column.given or (column.is_whole and bool(column.values.min() >= 0))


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


def counts(inquiry: Inquiry) -> Doubt | None:
    """Whole numbers whose row sums vary far less than the columns do."""
    if inquiry.measured or len(columns := count_columns(inquiry)) < 2 or not all(map(_holds_counts, columns)):
        return None
    if not set(inquiry.selected) <= set(columns) or len(votes := _votes(columns)) < min(
        max(3, len(columns)), 7
    ):
        return None
    if any(len(column.given) - len(column.values) > 2 for column in columns):
        return None
    if votes.max() < 2:  # as votes, no two raters would ever agree
        return None
    sums, spread, free = votes.sum(axis=1), votes.var(axis=0).sum(), len(votes) - 1
    if not spread or np.median(sums) < 2 or (votes.all() and np.mean(sums == np.median(sums)) < 0.8):
        return None
    # Where raters take turns, the blanks alone make the columns vary more than the sums.
    given = np.concatenate([column.values for column in columns])
    if len(given) < 0.9 * votes.size and sums.var() > 0.8 * given.var() * len(given) / len(votes):
        return None
    headings = [column.heading for column in columns]
    if all(map(words.RATER, headings)) and words.are_alike(*headings[:2]):
        return None
    is_named = words.name_raters(headings) or any(words.ITEM(each) or words.LABEL(each) for each in headings)
    could_be_labels = not is_named or all(map(str.isdecimal, headings))
    is_natural = could_be_labels and 2 * votes.min(axis=0).max() <= np.median(sums)
    if (ratio := sums.var() / spread) > 0.8 or chdtr(free, free * ratio) > (0.05 if is_natural else 1e-3):
        return None
    if any(map(words.COUNT, headings)) and frequency(inquiry):
        return None
    detail = (
        "The rows add up to much the same, as votes for each category do. "
        "Set `layout=counts` if that is what "
        "they are, or `layout=wide` if each column is a rater."
    )
    found = f"Each row is an item, with how many raters chose each of {listed(inquiry.names(columns))}."
    votes_way = inquiry.way(found, Route("panel", inquiry.route.mode), layout="counts", raters=None)
    return Doubt(detail, columns[0], [votes_way])


def frequency(inquiry: Inquiry) -> Doubt | None:
    """Each combination of labels comes once, beside a count."""
    if inquiry.measured or inquiry.n < 2:
        return None
    free = [column for column in inquiry.free if column not in inquiry.selected and _holds_counts(column)]
    for column in sorted(free[::-1][:8], key=lambda each: not words.COUNT(each.heading)):
        if column.given and _counts_rows(inquiry, column):
            (name,) = inquiry.names([column])
            detail = f"{quoted(name)} seems to count each row. Name it in `frequency`, or set `layout=wide`."
            found = f"Each row stands for as many items as {quoted(name)} says."
            return Doubt(detail, column, [inquiry.way(found, frequency=name)])
    return None


def _counts_rows(inquiry: Inquiry, count: Seen) -> bool:
    named = words.COUNT(count.heading)
    raters = [column for column in inquiry.likely if column is not count]
    if len(raters) < 2 and not inquiry.selected:
        raters = [column for column in inquiry.free if column is not count and not column.is_unique]
    if len(raters) < 2 or is_named_id(count) or (count in inquiry.grouping.ids and not named):
        return False
    is_sum = np.array_equal(count.numbers, np.nansum([column.numbers for column in raters], axis=0))
    has_items = any(words.ITEM(each.heading) or words.is_item_id(each.heading) for each in inquiry.free)
    if is_sum or ((inquiry.n < 3 or has_items or count.values.max() < 2) and not named):
        return False
    if not named and any(words.are_alike(count.heading, column.heading) for column in raters):
        return False
    strata = [each for each in inquiry.evidence.besides([count.index]) if each in raters or not each.is_open]
    rows = np.column_stack([column.labels for column in strata[:12] + raters[:12]])
    if len(np.unique(rows, axis=0)) < len(rows):
        return False
    unanimous = (np.ptp([column.labels for column in raters], axis=0) == 0)[known := ~np.isnan(count.numbers)]
    heavier = _rank_excess(count.numbers[known], unanimous)
    filled = inquiry.n / np.prod([float(len(column.uses) or 1) for column in raters[:12]])
    mutual = all(share(one, set(other.uses)) >= 0.75 for one in raters[:2] for other in raters[:2])
    if named:
        return bool(filled >= 0.2 or heavier > 0 or unanimous.all() or count.range[0] == 1)
    if mean([matching(count, each) for each in raters[:6]]).is_beyond_doubt:
        return False
    top = max((column.range[1] for column in raters if column.is_numeric), default=0)
    apart = count not in inquiry.likely or count.range[1] > 2 * top or filled >= 0.75
    return bool(heavier > 2.5 or (apart and mutual and filled >= 0.2 and (heavier > 1.2 or filled >= 0.9)))


def _rank_excess(values: Floats, chosen: np.ndarray) -> float:
    """How far the chosen values lie above the rest: Wilcoxon's z."""
    own, rest = values[chosen], values[~chosen]
    pairs = len(own) * len(rest)
    return (
        float(np.sign(own[:, None] - rest).sum() / np.sqrt(pairs * (len(values) + 1) / 3)) if pairs else 0.0
    )
