"""Each of a panel's raters against the rest."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from service.stats.arrays import LONG, Floats, allow_undefined, positive, slices, sums, without_rounding
from service.stats.clusters import Sparse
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
    pattern = counts.row[cell]
    beside = sums(own_cell, (panel.frequencies * (counts.totals - 1))[pattern], 0)
    own, comparisons = (
        csr_array((beside, used.column, used.matrix.indptr), (n_raters, k)),
        used.row_sums(beside),
    )

    given: Sparse = csr_array((panel.frequencies[pattern], (rater, cell)), (n_raters, len(counts.row)))
    del pattern
    observed, matches = given @ counts.distances(panel.weights), given @ (counts.count - 1)
    rated = csr_array((given.data, counts.row[given.indices], given.indptr), (n_raters, len(counts.totals)))
    expected = np.empty(n_raters)
    for some in slices(n_raters, min(CELLS_AT_ONCE // k, n_raters * LONG // len(cell))):
        others = (rated[some] @ counts.matrix - used.matrix[some]).toarray()
        expected[some] = np.vecdot(panel.weights.towards(own[some].toarray()), others) / comparisons[some]
    return WithOthers(
        without_rounding(expected - observed, expected) / positive(expected), matches / comparisons
    )
