"""The limits of agreement of Bland and Altman (1986), with the exact intervals of Carkeet (2015)."""

from math import nan, sqrt

import numpy as np
from scipy.special import nctdtrit, ndtri, stdtr, stdtrit

from service.stats.arrays import Floats
from service.stats.measured.table import DUST, ScoreTable, sum_of_squares, without_dust

_Z = float(ndtri(0.975))  # the limits hold 95% of differences, whatever the level of their intervals
_FEWEST_RANKS = 6  # no order of fewer items is as rare as 1 in 100


def limits_of_agreement(differences: Floats, confidence: float) -> tuple[float, Floats]:
    """The SD, and a row each for the bias, the lower limit and the upper: estimate, low, high."""
    n, bias = len(differences), float(differences.mean())
    sd = sqrt(sum_of_squares(differences - bias) / (n - 1)) if n > 1 else nan
    tails = np.array([1 - confidence, 1 + confidence]) / 2
    t, q = stdtrit(n - 1, tails) / sqrt(n), nctdtrit(n - 1, _Z * sqrt(n), tails) / sqrt(n)
    rows = bias + sd * np.array([[0, *t], [-_Z, *-q[::-1]], [_Z, *q]])
    rows[0, 0] = bias
    return sd, without_dust(rows)


def error_trend(table: ScoreTable) -> tuple[float, float]:
    """Spearman's correlation of the items' SDs with their means, and its two-sided p."""
    n = len(table.sizes)
    x, y = _centred_ranks(table.item_means), _centred_ranks(np.sqrt(table.item_variances))
    if n < _FEWEST_RANKS or not (scale := sqrt((x @ x) * (y @ y))):
        return nan, nan
    r = float(x @ y) / scale
    return r, 2 * float(stdtr(n - 2, -abs(r) * sqrt((n - 2) / max(1 - r * r, DUST))))


def _centred_ranks(values: Floats) -> Floats:
    """Values that only rounding parts are tied."""
    order = values.argsort()
    edges = np.flatnonzero(np.diff(values[order], prepend=-np.inf, append=np.inf) > DUST)
    ranks = np.empty(len(values))
    ranks[order] = ((edges[:-1] + edges[1:] - len(values)) / 2).repeat(np.diff(edges))
    return ranks
