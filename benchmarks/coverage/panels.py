"""A panel's intervals."""

import numpy as np

from benchmarks.coverage.populations import PANEL, mixture
from benchmarks.coverage.scoring import Result, counted, drawn, scored
from benchmarks.coverage.tables import true_value
from service.stats import Panel, Weights, summarise
from service.stats import coefficients as c
from service.stats.overall import OF_PANEL
from service.stats.panel_category import specific_agreement

PANELS = 1_000
# Two raters' coefficients with the same true value.
TWINS = {"conger_kappa": "cohen_kappa", "ordinal alpha": "scott_pi", "specific_agreement": "dice"}


def stacked(counts, cluster=None):
    """One Panel for all samples, from (samples, items, k). Items with under two ratings are dropped."""
    shape = (counts.max() + 1,) * counts.shape[-1]
    keys, codes = np.unique(np.ravel_multi_index(np.moveaxis(counts, -1, 0), shape), return_inverse=True)
    patterns, frequencies = np.transpose(np.unravel_index(keys, shape)), counted(codes, len(keys), cluster)
    kept = patterns.sum(1) > 1
    return (Panel.of_counts if cluster is None else Panel.of_clusters)(patterns[kept], frequencies[..., kept])


def one_by_one(labels, given, k):
    """Conger's kappa needs the raters, and ordinal alpha has its own weights in each sample."""
    kept = given.sum(1) > 1
    item, rater = np.nonzero(given[kept])
    panel = Panel.of_ratings(item, rater, labels[kept][item, rater], Weights.none(k))
    return c.conger_kappa(panel), c.krippendorff_alpha(panel.under(Weights.ordinal(panel.n_ratings)))


def measure(population, seed):
    (name, shares, kappa), random = population, np.random.default_rng(seed)
    k, shape = len(shares), (PANELS, PANEL["items"], PANEL["raters"])
    truth, guess = drawn(random, shares, (*shape[:2], 1)), drawn(random, shares, shape)
    labels, given = (
        np.where(random.random(shape) < kappa**0.5, truth, guess),
        random.random(shape) >= PANEL["missing"],
    )
    counts = ((labels[..., None] == range(k)) & given[..., None]).sum(2)

    whole = stacked(counts)
    fits = {(each, None): fit(whole) for each, fit in OF_PANEL.items() if each != "conger_kappa"}
    for category in (0, k - 1):
        own = stacked(np.stack([counts[..., category], counts.sum(-1) - counts[..., category]], -1))
        fits["kappa", category], fits["specific_agreement", category] = (
            c.fleiss_kappa(own),
            specific_agreement(own),
        )
    found = {key: summarise([fit])[0].values for key, fit in fits.items()}
    singly = zip(*(one_by_one(*each, k) for each in zip(labels, given, strict=True)), strict=True)
    for each, some in zip(("conger_kappa", "ordinal alpha"), singly, strict=True):
        found[each, None] = np.array(
            [one.values for start in range(0, PANELS, 250) for one in summarise(some[start : start + 250])]
        )

    cells, ranks = mixture(shares, shares, kappa), shares.cumsum() - shares / 2
    for (coefficient, category), values in found.items():
        w = 1 - np.subtract.outer(ranks, ranks) ** 2 if coefficient == "ordinal alpha" else np.eye(k)
        value = true_value(TWINS.get(coefficient, coefficient), category, cells, w)
        label = coefficient if category is None else f"category {coefficient}"
        yield Result("panel", name, PANEL["items"], label, *scored(values, value))
