"""The interval and the test of a difference between two raters' kappas with a reference."""

import numpy as np
from scipy.special import ndtr

from benchmarks.coverage.clusters import SAMPLES, accuracies, table_of, truths
from benchmarks.coverage.scoring import Result, drawn, scored
from service.stats import summarise
from service.stats.coefficients import cohen_kappa
from service.stats.differences import QUANTILES, Compared, differences
from service.stats.estimates import quantile
from service.stats.overlap import Overlap

Z, AT_ONCE = quantile(0.95), 250


def ratings(random, rivals):
    """Each rival's reference, labels and units. A rival copies the reference with chance kappa, or draws."""
    clustered, first = rivals.design == "clustered", None
    for kappa, times in zip(rivals.kappas, (1, rivals.times), strict=True):
        unit = np.arange(rivals.n * times).repeat(8 if clustered else 1)
        shape = (SAMPLES, len(unit))
        if first is None or rivals.design == "separate":
            truth = truths(random, rivals.shares, unit) if clustered else drawn(random, rivals.shares, shape)
        known = accuracies(random, kappa, unit) if clustered else kappa
        labels = np.where(random.random(shape) < known, truth, drawn(random, rivals.shares, shape))
        if first is not None and rivals.echo:
            labels = np.where(random.random(shape) < rivals.echo, first, labels)
        first = labels
        yield truth, labels, unit


def side(reference, labels, unit, rivals):
    """The estimates, the intervals at other levels, and each unit's influence on a scale of length 1."""
    k = len(rivals.shares)
    table = table_of(reference, labels, k, unit if rivals.design == "clustered" else None)
    fit = cohen_kappa(table)
    values = summarise([fit])[0].values
    # Whether p is under 0.05 depends on no higher level, and is asked only of a true null.
    intervals = values[:, 2:4, None].repeat(len(QUANTILES), -1)
    for index in np.flatnonzero(QUANTILES < Z)[1:] if not rivals.difference else ():
        intervals[..., index] = summarise([fit], 2 * ndtr(QUANTILES[index]) - 1)[0].ci
    intervals[..., 0] = values[:, :1]
    if rivals.design == "separate":
        return values, intervals, np.zeros((SAMPLES, 0))
    pattern = (table.row * k + table.column).searchsorted(reference * k + labels)
    sums = np.add.reduceat(
        np.take_along_axis(fit.influence, pattern, 1), unit.searchsorted(range(rivals.n)), 1
    )
    return values, intervals, sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-300)


@np.errstate(invalid="ignore", divide="ignore")
def measure(rivals, seed):
    sides = [side(*each, rivals) for each in ratings(np.random.default_rng(seed), rivals)]
    rows, shared = [], rivals.n * {"separate": 0, "paired": 1, "clustered": 8}[rivals.design]
    for start in range(0, SAMPLES, AT_ONCE):
        values, intervals, influence = (
            np.concatenate([own[start : start + AT_ONCE] for own in each])
            for each in zip(*sides, strict=True)
        )
        overlap = Overlap(influence @ influence.T, None, np.full((len(values),) * 2, shared))
        given = Compared(*values.T[:2], values[:, 2:4], intervals, overlap)
        rows.append(np.column_stack(differences(given, *np.arange(2 * AT_ONCE).reshape(2, -1), Z)))
    rows = np.concatenate(rows)
    rows = rows[np.isfinite(rows[:, 2])]
    rejected = (rows[:, 6:] < 0.05).mean(0) if not rivals.difference else ()
    study = "close rivals" if rivals.echo > 0.5 else "a small group" if rivals.times > 1 else "differences"
    yield Result(study, rivals.name, rivals.n, rivals.design, *scored(rows, rivals.difference), *rejected)
