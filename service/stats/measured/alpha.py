"""Krippendorff's alpha at the interval level, from sums of squares, with the SE of Gwet (2014)."""

from math import nan, sqrt

from service.stats.measured.table import ScoreTable, sum_of_squares


def interval_alpha(table: ScoreTable) -> tuple[float, float]:
    """The estimate and its SE."""
    n, total = len(table.sizes), len(table.value)
    centred = table.value - table.value.mean()
    if not (squares := sum_of_squares(centred)):
        return nan, nan
    # Two scores differ, in the mean square, by twice their variance.
    observed = table.sizes * table.item_variances / squares
    disagreement = float(observed.sum())
    if n == 1:
        return 0.0, nan
    influence = disagreement * table.item_sums(centred**2) / squares - observed
    se = sqrt(sum_of_squares(influence / disagreement) * n / (n - 1)) * disagreement if disagreement else 0.0
    return 1 - (1 - 1 / total) * disagreement, se
