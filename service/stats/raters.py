"""Each of a panel's raters against the rest."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from service.stats.arrays import Floats, allow_undefined, positive, slices, sums, without_rounding
from service.stats.panel import Panel
from service.stats.tally import CELLS_AT_ONCE


class WithOthers(NamedTuple):
    kappa: Floats
    agreement: Floats  # the share of exact matches


@allow_undefined
def with_others(panel: Panel) -> WithOthers:
    """Cohen's kappa of the table that counts each of a rater's labels beside each other label of its item.

    It needs only that table's summed distance and its margins, so the table is never built.
    """
    assert panel.raters
    counts, (rater, cell, used, own_cell) = panel.counts, panel.raters
    n_raters, k = used.matrix.shape
    items = panel.frequencies.take(counts.row)

    def total(by_cell: Floats) -> Floats:
        return sums(rater, (items * by_cell).take(cell), n_raters)

    beside = sums(own_cell, (items * (counts.totals.take(counts.row) - 1)).take(cell), 0)
    own = csr_array((beside, used.column, used.matrix.indptr), (n_raters, k))
    rated = csr_array((items.take(cell), (rater, counts.row.take(cell))), (n_raters, len(counts.totals)))
    expected, comparisons = np.empty(n_raters), used.row_sums(beside)
    for some in slices(n_raters, CELLS_AT_ONCE // k):
        others = (rated[some] @ counts.matrix - used.matrix[some]).toarray()
        expected[some] = np.vecdot(panel.weights.towards(own[some].toarray()), others) / comparisons[some]
    kappa = without_rounding(expected - total(counts.distances(panel.weights)), expected) / positive(expected)
    return WithOthers(kappa, total(counts.count - 1) / comparisons)
