"""The intervals of the intraclass correlations, on normal scores."""

import numpy as np
from scipy.linalg import orth

from benchmarks.coverage.scoring import Result, covers
from service.stats.measured import icc
from service.stats.measured.anova import Anova, anova
from service.stats.measured.table import ScoreTable

SAMPLES = 3_000


def design(random, n, k, gaps):
    """Every item keeps two scores, and every rater one."""
    while True:
        lots = random.random((n, k))
        given = (lots >= gaps) | (lots.argsort(1).argsort(1) >= k - 2)
        if given.any(0).all():
            return np.nonzero(given)


def anovas(item, rater, scores):
    """By projection, which serves all samples at once. The first is checked against the service's own."""
    items, raters = (np.eye(codes.max() + 1)[codes] for codes in (item, rater))
    mean, by_item, by_rater, both = (
        ((scores @ orth(columns)) ** 2).sum(1)
        for columns in (np.ones((len(item), 1)), items, raters, np.hstack([items, raters]))
    )
    total = (scores**2).sum(1)
    sums = np.array([by_item - mean, total - by_item, both - by_rater, both - by_item, total - both]).T
    table = ScoreTable.of(item, rater, scores[0], rater.max() + 1)
    *first, _ = anova(table)
    squares = sums / [each.df for each in first]
    assert np.allclose(squares[0], [each.value * table.unit**2 for each in first])
    return [
        Anova(*(each._replace(value=value) for each, value in zip(first, row, strict=True)), None)
        for row in squares.tolist()
    ]


def measure(population, seed):
    """Judged on theta: the single and the average ICC both rise with it, so they cover alike."""
    (n, k, gaps, correlation, by_raters), random = population, np.random.default_rng(seed)
    theta, (item, rater) = correlation / (1 - correlation), design(random, n, k, gaps)
    scores = random.normal(0, theta**0.5, (SAMPLES, n))[:, item]
    scores += random.normal(0, (1 - by_raters) ** 0.5, scores.shape)
    levels = np.arange(k) / np.arange(k).std(ddof=1)
    at_hand = anovas(item, rater, scores + by_raters**0.5 * levels[rater])

    def result(name, intervals, truth=theta):
        coverage = covers(np.array(intervals), truth).mean()
        study = "measurements with gaps" if gaps else "measurements"
        return Result(study, f"{k} raters, {correlation}, {by_raters}", n, name, coverage)

    yield result("agreement ci", [icc.agreement(each, 0.95).ci for each in at_hand])
    yield result(
        "consistency ci", [icc.consistency(each, 0.95).ci for each in at_hand], theta / (1 - by_raters)
    )
    if not by_raters:  # the one-way model has no raters' levels
        yield result("oneway ci", [icc.oneway(each, 0.95).ci for each in at_hand])
    anew = anovas(item, rater, scores + random.normal(0, by_raters**0.5, (SAMPLES, k))[:, rater])
    yield result("new_raters_ci", [icc.for_new_raters(each, 0.95) for each in anew])
    yield result("agreement ci, for new raters", [icc.agreement(each, 0.95).ci for each in anew])
