"""Two raters' intervals. True values come from the plain formulas, not from the service."""

from functools import cache
from itertools import combinations

import numpy as np
from scipy.stats import multinomial

from benchmarks.coverage.scoring import Result, scored
from service.stats import Family, Weights, by_category, overall
from service.stats.category import NAMED
from tests.support import plain

TABLES, EXACT_UP_TO = 2_000, 50
MEMBERS = {**NAMED, **{f"bloch_kraemer r={r}": Family(r, chance="independent") for r in (0, 1)}}


def weights_of(scheme, k):
    return Weights.none(k) if scheme == "none" else getattr(Weights, scheme)(range(k))


def estimates(tables, scheme):
    """Values (tables, 7) by coefficient and category. Of the categories, the commonest and the rarest."""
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


def measure(population, seed):
    cells, random = population.cells / population.cells.sum(), np.random.default_rng(seed)
    w = weights_of(population.weights, len(cells)).agreement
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
            yield Result(population.study, population.name, n, label, *figures)
