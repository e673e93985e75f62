"""The concordance correlation of Lin (1989), with the variance as he corrected it (2000)."""

from math import log, nan, sqrt, tanh

import numpy as np

from service.stats.arrays import Floats
from service.stats.measured.table import sum_of_squares, without_dust


def concordance(x: Floats, y: Floats, z: float) -> tuple[float, float, float]:
    """The estimate and its limits."""
    n, shift = len(x), float(without_dust(np.array((y - x).mean())))
    dx, dy = x - x.mean(), y - y.mean()
    var_x, var_y = sum_of_squares(dx) / n, sum_of_squares(dy) / n
    spread, sds = var_x + var_y + shift**2, sqrt(var_x * var_y)
    if n < 2 or not spread:
        return nan, nan, nan
    if not sds:
        return 0.0, nan, nan

    # 1 - rho, 1 + rho and 1 - r² come from their own sums of squares, which keeps their digits near 0.
    below, above = sum_of_squares(y - x) / n / spread, (sum_of_squares(dx + dy) / n + shift**2) / spread
    unexplained = sum_of_squares(dy - (dx @ dy) / (dx @ dx) * dx) / n / var_y
    rho = float(without_dust(np.array((above - below) / (above + below))))
    c, u2 = 2 * sds / spread, shift**2 / sds
    variance = unexplained * c**2 * below * above + 2 * rho**2 * c * below * u2 - (rho * c * u2) ** 2 / 2
    if n < 3 or variance <= 0 or not below * above:
        return rho, nan, nan
    centre, half = log(above / below) / 2, z * sqrt(variance / (n - 2)) / (below * above)
    return rho, tanh(centre - half), tanh(centre + half)
