"""Standard errors, intervals and tests, for any fit, with or without clusters.

`ci` is a score interval: as in Wilson (1927), each candidate value is judged by the SE at that value. A
limit is K at the first point of its path where it has moved by z SE. docs/methods.md has it in full.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, stdtr, stdtrit

from service.stats.arrays import ROUNDING, Floats, allow_undefined, positive, spans, without_rounding
from service.stats.estimates import Estimates, quantile
from service.stats.fit import Fit
from service.stats.sample import Sample
from service.stats.search import SIDES, VALUE, VARIANCE, Path, Walk, first_crossing

_PATH_NOISE = 32.0  # the size of the terms that cancel where a path's variance is 0


class Spread(NamedTuple):
    se: Floats
    divisor: Floats  # of the variance, were the items independent
    design_effect: Floats | float = np.nan
    df: Floats | None = None  # with clusters: their effective number, less 1

    def critical(self, z: Floats | float) -> Floats | float:
        """What stands for the normal quantile z in a score interval."""
        if self.df is None:
            return z
        critical: Floats = -stdtrit(self.df, ndtr(-z)) * np.sqrt(np.maximum(self.design_effect, 1))
        return critical


def spread(fit: Fit) -> Spread:
    """Items are independent, or else clusters are, and the influence is summed within each."""
    n, clusters = fit.n, fit.sample.clusters
    divisor = fit.sample.divisor if fit.among is None else n
    if clusters is None:
        return Spread(np.sqrt(fit.variance / divisor), divisor)
    among = (
        np.ones_like(fit.sample.frequencies) if fit.among is None else fit.among + 0 * fit.sample.frequencies
    )
    count, effective = clusters.count(among), n * n / clusters.squares(among)
    effective = np.where(effective >= 2, effective, np.nan)
    squares = clusters.squares(fit.influence) / (n * n) + 0 * effective
    variance = count / (count - 1) * without_rounding(squares, ROUNDING * fit.variance)
    # With no influence at all, nothing shows whether errors come singly or by the cluster.
    design_effect = np.where(fit.variance == 0, n / effective, variance * (n - 1) / fit.variance)
    return Spread(np.sqrt(variance), divisor, design_effect, effective - 1)


def summarise(fits: Sequence[Fit], confidence: float = 0.95) -> list[Estimates]:
    """On a small table the time goes on the number of calls to numpy, so all fits are done as one array."""
    return _summarise(fits, quantile(confidence))


def intervals_at(fit: Fit, z: Floats) -> Floats:
    """One coefficient's `ci` (levels, 2) at each normal quantile."""
    guide = fit.guide and fit.guide._replace(
        path=Path(fit.guide.path.terms.repeat(len(z), -1), fit.guide.path.evaluate)
    )
    copies = Fit(
        fit.sample,
        fit.estimate.repeat(len(z)),
        fit.influence,
        guide,
        floor=fit.floor,
        lift=fit.lift,
        among=fit.among,
    )
    return _summarise([copies], z)[0].ci


@allow_undefined
def _summarise(fits: Sequence[Fit], z: Floats | float) -> list[Estimates]:
    places = spans(fit.estimate.size for fit in fits)
    numbers = np.empty((9, places[-1].stop))
    for fit, span in zip(fits, places, strict=True):
        own, errors = numbers[:, span].reshape(9, *fit.estimate.shape), spread(fit)
        own[0], own[1], own[2], own[3], own[4] = (
            fit.estimate,
            errors.se,
            errors.design_effect,
            fit.floor,
            fit.lift,
        )
        own[5] = errors.critical(z) ** 2 / errors.divisor
        own[6], own[7], own[8] = (1, *fit.guide[1:]) if fit.guide else (0, fit.estimate, 0)
    estimate, se, design_effect, floor, lift, reach, guided, start, variance = numbers

    limits = _wilson_limits(start, reach)
    if paths := [fit.guide.path for fit in fits if fit.guide]:
        walked = guided > 0
        limits[:, walked] = _score_limits(paths, start[walked], variance[walked], reach[walked])
    limits = np.maximum(limits, floor)
    limits += lift * (1 - limits)

    values = np.empty((7, len(estimate)))
    values[0], values[1], values[6] = estimate, se, design_effect
    values[2], values[3] = np.minimum(limits[0], estimate), np.maximum(limits[1], estimate)
    values[4:6] = estimate + SIDES * (z * positive(se))
    cut = np.minimum(np.maximum(values, np.where(lift == 0, floor, -np.inf)), 1)
    values[0], values[2:6] = cut[0], cut[2:6]
    values[1:] += 0 * (estimate + se)  # undefined along with them
    values[np.isinf(values)] = np.nan
    return [
        Estimates(values.T[span].reshape(*fit.estimate.shape, 7))
        for fit, span in zip(fits, places, strict=True)
    ]


def _wilson_limits(share: Floats, reach: Floats) -> Floats:
    """For `reach` = z^2/n."""
    half = np.sqrt(reach * (share * (1 - share) + reach / 4))
    limits: Floats = (share + reach / 2 + SIDES * half) / (1 + reach)
    return limits


def _score_limits(paths: Sequence[Path], start: Floats, variance: Floats, reach: Floats) -> Floats:
    goal = start + SIDES * (ROUNDING * np.maximum(np.abs(start), 1))  # less is no move
    found, there, last = first_crossing(Walk(paths, goal, reach), VALUE)
    return np.where(
        found, there, start + SIDES * np.sqrt(reach * np.fmax(variance, without_rounding(last, _PATH_NOISE)))
    )


class KappaTest(NamedTuple):
    se: Floats
    z: Floats
    p_value: Floats
    wald_p_value: Floats


@allow_undefined
def kappa_test(sample: Sample, kappa: Estimates, null: float, variance: Floats) -> KappaTest:
    """Two-sided, with the n SE^2 that holds under the null."""
    se = np.sqrt(variance / sample.divisor)
    if sample.clusters:
        se = se * np.sqrt(np.maximum(kappa.design_effect, 1))
    z, wald_z = (kappa.estimate - null) / positive(np.array([se, kappa.se]))
    tail = stdtr(sample.clusters.effective - 1, -np.abs(z)) if sample.clusters else ndtr(-np.abs(z))
    return KappaTest(se, z, 2 * tail, 2 * ndtr(-np.abs(wald_z)))


@allow_undefined
def variance_at(fit: Fit, null: float) -> Floats:
    """n SE^2 where the interval's path reaches `null`, so that the test and the interval agree."""
    assert fit.guide
    estimate, variance = fit.guide.estimate.ravel(), fit.guide.variance.ravel()
    goal = null - SIDES * 1e-15 + 0 * estimate  # a path that ends on the null counts as reaching it
    found, there, last = first_crossing(Walk([fit.guide.path], goal, np.zeros_like(estimate)), VARIANCE)
    down, up = without_rounding(np.where(found, there, np.fmax(variance, last)), _PATH_NOISE)
    chosen: Floats = np.select([null < estimate, null > estimate], [down, up * (null < 1)], variance)
    return chosen.reshape(fit.estimate.shape)
