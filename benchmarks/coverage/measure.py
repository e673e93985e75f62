"""Coverage and width in one population. True values come from the plain formulas, not from the service."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.stats import multinomial

from benchmarks.coverage.populations import PANEL, mixture
from service.stats import (
    Family,
    Panel,
    Weights,
    by_category,
    ordinal_weights,
    overall,
    panel_by_category,
    panel_overall,
)
from service.stats.category import NAMED
from tests.support import plain

TABLES, PANELS, EXACT_UP_TO = 2_000, 1_000, 50
MEMBERS = {**NAMED, **{f"bloch_kraemer r={r}": Family(r, chance="independent") for r in (0, 1)}}


class Result(NamedTuple):
    study: str
    population: str
    n: int
    coefficient: str
    coverage: float
    wald_coverage: float
    width: float
    wald_width: float


def scored(values, truth, chance):
    """Among the samples where the coefficient is defined. With an SE of 0, the Wald interval is a point."""
    defined = np.isfinite(values[:, 2])
    values, chance = values[defined], chance[defined] / chance[defined].sum()
    intervals = [values[:, 2:4], np.where(np.isnan(values[:, 4:]), values[:, :1], values[:, 4:])]
    covers = [chance @ ((each[:, 0] <= truth + 1e-12) & (truth - 1e-12 <= each[:, 1])) for each in intervals]
    return *covers, *(chance @ (each[:, 1] - each[:, 0]) for each in intervals)


def weights_of(scheme, k):
    return Weights.none(k) if scheme == "none" else getattr(Weights, scheme)(range(k))


def estimates(tables, scheme):
    """Values (tables, 6) by coefficient and category. Of the categories, the commonest and the rarest."""
    k, parts = tables.shape[-1], []
    for some in np.array_split(tables, len(tables) // 200 + 1):
        whole = overall(some, weights_of(scheme, k))
        part = {(name, None): whole[name].values for name in whole.names}
        if scheme == "none":
            categories = by_category(some, list(MEMBERS.values()))
            for category in (0, k - 1):
                part |= {
                    (name, category): categories[each].values[:, category] for name, each in MEMBERS.items()
                }
                part["phi", category] = categories.phi.values[:, category]
        parts.append(part)
    return {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}


@cache
def every_two_by_two(n):
    cuts = np.array(list(combinations(range(n + 3), 3)))
    tables = np.diff(cuts, prepend=-1, append=n + 3) - 1
    return tables, estimates(tables.reshape(-1, 2, 2), "none")


def true_value(name, category, cells, w):
    if category is None:
        return plain.table_coefficient(name.replace("krippendorff_alpha", "scott_pi"), w)(cells.ravel())
    return (plain.phi if name == "phi" else plain.member(*MEMBERS[name]))(
        plain.collapsed(cells, category).ravel()
    )


def two_raters(population, seed):
    cells, random = population.cells / population.cells.sum(), np.random.default_rng(seed)
    w = weights_of(population.weights, len(cells)).agreement
    results = []
    for n in population.sizes:
        if len(cells) == 2 and n <= EXACT_UP_TO:
            tables, found = every_two_by_two(n)
            chance = multinomial.pmf(tables, n, cells.ravel())
        else:
            tables = random.multinomial(n, cells.ravel(), TABLES).reshape(-1, *cells.shape)
            found, chance = estimates(tables, population.weights), np.ones(TABLES)
        for (name, category), values in found.items():
            figures = scored(values, true_value(name, category, cells, w), chance)
            label = name if category is None else f"category {name}"
            results.append(Result(population.study, population.name, n, label, *figures))
    return results


def drawn_panel(random, shares, kappa):
    k, shape = len(shares), (PANEL["items"], PANEL["raters"])
    truth, guess = random.choice(k, (shape[0], 1), p=shares), random.choice(k, shape, p=shares)
    labels, given = (
        np.where(random.random(shape) < np.sqrt(kappa), truth, guess),
        random.random(shape) >= PANEL["missing"],
    )
    counted = given.sum(1) > 1
    item, rater = np.nonzero(given[counted])
    return Panel.from_ratings(item, rater, labels[counted][item, rater], n_raters=shape[1], k=k)


def panels(name, shares, kappa, seed):
    k, random, found = len(shares), np.random.default_rng(seed), {}
    cells, ranks = mixture(shares, shares, kappa), shares.cumsum() - shares / 2
    for _ in range(PANELS):
        panel = drawn_panel(random, shares, kappa)
        whole, categories = panel_overall(panel), panel_by_category(panel)
        rows = {(each, None): whole[each] for each in whole.names}
        rows["ordinal alpha", None] = panel_overall(panel, alpha_weights=ordinal_weights(panel))[
            "krippendorff_alpha"
        ]
        for category in (0, k - 1):
            rows["kappa", category] = categories.kappa[category]
            rows["specific_agreement", category] = categories.specific_agreement[category]
        for key, row in rows.items():
            found.setdefault(key, []).append(row.values)

    results = []
    twins = {"conger_kappa": "cohen_kappa", "ordinal alpha": "scott_pi", "specific_agreement": "dice"}
    for (coefficient, category), rows in found.items():
        w = 1 - np.subtract.outer(ranks, ranks) ** 2 if coefficient == "ordinal alpha" else np.eye(k)
        truth = true_value(twins.get(coefficient, coefficient), category, cells, w)
        label = coefficient if category is None else f"category {coefficient}"
        results.append(
            Result("panel", name, PANEL["items"], label, *scored(np.array(rows), truth, np.ones(PANELS)))
        )
    return results
