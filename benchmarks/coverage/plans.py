"""How often a study of the planned size clears its limit. That share stands as its `coverage`."""

import numpy as np
from scipy.stats import binom

import service
from benchmarks.coverage.clusters import table_of
from benchmarks.coverage.panels import stacked
from benchmarks.coverage.scoring import Result, drawn
from service.stats import by_category, summarise
from service.stats.coefficients import cohen_kappa, fleiss_kappa

SAMPLES = 10_000  # a share near 0.8 is less sure than one near 0.95


def rate_clears(plan):
    """Exactly, over every count."""
    hits = np.arange(plan.n + 1)
    tables = np.array([[hits, plan.n - hits], np.ones((2, plan.n + 1))]).transpose(2, 0, 1)
    return binom.pmf(hits, plan.n, plan.rate) @ (by_category(tables)["sensitivity"].ci[:, 0, 0] > plan.lower)


def kappa_clears(plan, random):
    """The raters are those of the panel study, which the plan's own model does not describe."""
    shape, k = (plan.raters, SAMPLES, plan.n), len(plan.shares)
    truth, guess = drawn(random, plan.shares, shape[1:]), drawn(random, plan.shares, shape)
    labels = np.where(random.random(shape) < plan.kappa**0.5, truth, guess)
    if plan.raters == 2:
        fit = cohen_kappa(table_of(*labels, k))
    else:
        fit = fleiss_kappa(stacked((labels[..., None] == range(k)).sum(0)))
    return (summarise([fit])[0].ci[:, 0] > plan.lower).mean()


def measure(fields, seed):
    plan = service.sample_size(**fields)
    cleared = rate_clears(plan) if plan.rate else kappa_clears(plan, np.random.default_rng(seed))
    name = f"{plan.rate or plan.kappa} over {plan.lower}, {plan.shares or ''}, n={plan.n}"
    yield Result(
        "plans",
        name,
        round(100 * plan.power),
        f"kappa, {plan.raters} raters" if plan.kappa else "rate",
        cleared,
    )
