"""The points that a plot of measurements draws."""

import numpy as np

from service.stats.arrays import Floats, Ints
from service.stats.measured.table import ScoreTable

MOST_POINTS = 500
_OUTLIERS = 20
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly, and fall in step with no period of the data


def points(table: ScoreTable, origin: float, first: int) -> list[tuple[float, float]]:
    """Of two raters, the score of `first` and the other's. Of more, an item's mean and one score."""
    if table.n_raters == 2:
        x, y = table.value[first::2], table.value[1 - first :: 2]
    else:
        x, y = table.item_means.repeat(table.sizes), table.value
    kept = _thinned(x, y)
    xs, ys = ((values[kept] * table.unit + origin).tolist() for values in (x, y))
    return list(zip(xs, ys, strict=True))


def _thinned(x: Floats, y: Floats) -> Ints:
    """The largest differences, the ends of each axis, and an even spread of the rest."""
    n = len(x)
    if n <= MOST_POINTS:
        return np.arange(n)
    difference = y - x
    ends = [end for axis in (x, y, x + y, difference) for end in (axis.argmin(), axis.argmax())]
    size = np.abs(difference)
    extremes = np.append(
        np.flatnonzero(size > np.partition(size, n - _OUTLIERS - 1)[n - _OUTLIERS - 1]), ends
    )
    steps = np.arange(MOST_POINTS - len(extremes))
    return np.union1d(extremes, ((steps + steps * _GOLDEN % 1) * n / len(steps)).astype(int))
