"""What each two analyses share, from their units: clusters, or else items."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csc_array

from service.stats.arrays import Floats, Ints

_DENSE_SHARE = 1 / 16  # dense products are about that squared of the cost of sparse ones, term for term
_CELLS_AT_ONCE = 2**21


class Units(NamedTuple):
    """One analysis's. A code is the same unit in every analysis, and stands for as many in each."""

    codes: Ints  # distinct
    copies: Floats  # how many units alike each stands for
    items: Floats  # in one of those
    influence: Floats  # summed over those items, on any scale


class Overlap(NamedTuple):
    """Matrices (G, G)."""

    correlation: Floats  # of the estimates
    units: Floats
    items: Floats  # in the shared units, by whichever analysis has fewer


def overlap(analyses: Sequence[Units]) -> Overlap:
    codes = np.concatenate([each.codes for each in analyses], dtype=np.int32)
    starts = np.cumsum([0, *(len(each.codes) for each in analyses)], dtype=np.int32)

    def by_unit(values: Sequence[Floats]) -> Any:
        return csc_array((np.concatenate(values), codes, starts), (codes.max() + 1, len(analyses))).tocsr()

    influence = by_unit([_of_length_one(each.influence * np.sqrt(each.copies)) for each in analyses])
    correlation = np.clip(_products(influence, influence), -1, 1)
    np.fill_diagonal(correlation, 1)
    del influence
    copies = by_unit([each.copies for each in analyses])
    items = _products(copies, by_unit([each.items for each in analyses]))
    units = _products(copies, by_unit([np.ones(len(each.codes)) for each in analyses]))
    return Overlap(correlation, units, np.minimum(items, items.T))


def _of_length_one(values: Floats) -> Floats:
    return values / (np.linalg.norm(values) or 1)


def _products(left: Any, right: Any) -> Floats:
    """left'right, of sparse (units, G) matrices alike in pattern. Units that many share are taken densely."""
    size = left.shape[1]
    crowded = np.diff(left.indptr) > max(_DENSE_SHARE * size, 1)
    total: Floats = (left[~crowded].T @ right[~crowded]).toarray()
    rows = np.flatnonzero(crowded)
    for some in np.array_split(rows, len(rows) * size // _CELLS_AT_ONCE + 1):
        total += left[some].toarray().T @ right[some].toarray()
    return total
