"""Whether a column says how many items each row stands for."""

import numpy as np

from service.errors import quoted
from service.reading.proposing import words
from service.reading.proposing.agreeing import matching, mean
from service.reading.proposing.evidence import Seen
from service.reading.proposing.grouping import is_named_id, share
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.reading.proposing.names import may_name_items
from service.stats.arrays import Floats


def doubt(inquiry: Inquiry) -> Doubt | None:
    """Each combination of labels comes once, beside a count."""
    if inquiry.measured or inquiry.n < 2:
        return None
    free = [column for column in inquiry.free if column not in inquiry.selected and column.holds_counts]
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
    has_items = any(may_name_items(each.heading) for each in inquiry.free)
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
