"""Rough measures of agreement, to tell raters from other columns. No report shows them."""

from collections.abc import Sequence
from itertools import combinations
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from service.reading.proposing.evidence import Seen
from service.stats.arrays import Floats, Ints

_COMPARED = 6  # columns of a group that stand for it
_FEW_NUMBERS = 5  # up to which numbers are compared as labels alone


class Agreement(NamedTuple):
    """A kappa, or a correlation, which counts as a kappa of two even categories."""

    value: float = 0.0
    n: float = 0
    chance: float = 0.5

    @property
    def error(self) -> float:
        """Of the value, were it all chance."""
        return sqrt(max(self.chance, 0.02) / max(1 - self.chance, 0.01) / max(self.n, 1))

    @property
    def is_clear(self) -> bool:
        return self.value > max(0.1, 2 * self.error)

    @property
    def is_beyond_doubt(self) -> bool:
        return self.value > max(0.25, 3 * self.error)

    def odds_against(self, expected: float) -> float:
        """The log odds that this is chance, rather than agreement as high as `expected`."""
        chance = min(max(self.chance, 0.01), 0.99)
        seen, wanted = (chance + each * (1 - chance) for each in (self.value, min(max(expected, 0), 0.95)))
        return self.n * (seen * log(chance / wanted) + (1 - seen) * log((1 - chance) / (1 - wanted)))


def _kappa(observed: float, chance: float, n: float) -> Agreement:
    return Agreement((observed - chance) / (1 - chance) if chance < 1 - 1e-9 else 0.0, n, chance)


def matching(first: Seen, second: Seen) -> Agreement:
    """Cohen's kappa."""
    both = (first.labels >= 0) & (second.labels >= 0)
    one, other = first.labels[both], second.labels[both]
    if not (n := len(one)):
        return Agreement()
    ordered = np.sort(other)
    chance = (ordered.searchsorted(one, "right") - ordered.searchsorted(one)).sum() / n**2
    return _kappa(np.count_nonzero(one == other) / n, float(chance), n)


def correlation(first: Seen, second: Seen) -> Agreement:
    both = ~np.isnan(first.numbers + second.numbers)
    if (n := int(both.sum())) < 3:
        return Agreement()
    one, other = (each.numbers[both] - each.numbers[both].mean() for each in (first, second))
    scale = sqrt(one @ one) * sqrt(other @ other)
    return Agreement(float(one @ other / scale) if scale else 0.0, n - 1)


def between(first: Seen, second: Seen) -> Agreement:
    exact = matching(first, second)
    fewer, more = sorted((first.n_distinct, second.n_distinct))
    if first.is_numeric and second.is_numeric and fewer > 2 and more > _FEW_NUMBERS:
        return max(exact, correlation(first, second), key=lambda each: each.value / each.error)
    return exact


def mean(agreements: Sequence[Agreement]) -> Agreement:
    """Weighted by their rows. Several pairs tell more than one, though not in proportion."""
    if not (known := [each for each in agreements if each.n]):
        return Agreement()
    value, n, chance = np.average(known, axis=0, weights=[each.n for each in known]).tolist()
    return Agreement(value, n * sqrt(len(known)), chance)


def among(columns: Sequence[Seen]) -> Agreement:
    return mean([between(*pair) for pair in combinations(fullest(columns), 2)])


def against(column: Seen, others: Sequence[Seen]) -> Agreement:
    return mean([between(column, other) for other in fullest(others)])


def fullest(columns: Sequence[Seen]) -> list[Seen]:
    return sorted(columns, key=lambda column: -column.n_filled)[:_COMPARED]


def pairs_alike(*codes: Ints) -> float:
    """How many pairs of rows are equal in all of these codes."""
    joint = codes[0].astype(np.int64)
    for each in codes[1:]:
        joint = joint * (int(each.max(initial=0)) + 2) + each + 1
    sizes = np.unique(joint, return_counts=True)[1]
    return float(sizes @ (sizes - 1)) / 2


def within(items: Ints, labels: Ints, numbers: Floats) -> Agreement:
    """Among the ratings of each item, whoever gave them: as Fleiss's kappa, or for numbers an ICC."""
    rated = labels >= 0
    items, labels, numbers = np.unique(items[rated], return_inverse=True)[1], labels[rated], numbers[rated]
    if not (pairs := pairs_alike(items)):
        return Agreement()
    n, free = len(items), len(items) - int(items.max()) - 1
    exact = _kappa(pairs_alike(items, labels) / pairs, pairs_alike(labels) / (n * (n - 1) / 2), free)
    known = ~np.isnan(numbers)
    if known.mean() < 0.8 or len(np.unique(numbers[known])) <= _FEW_NUMBERS:
        return exact
    centred = np.where(known, numbers - numbers[known].mean(), 0)
    products = (np.bincount(items, centred) ** 2).sum() - centred @ centred
    near = Agreement(min(1.0, float(products / (2 * pairs) / (centred @ centred / n))), free)
    return max(exact, near, key=lambda each: each.value / each.error)


def tracking(first: Seen, second: Seen) -> Agreement:
    """Whether two columns sort the rows alike, in whatever words: the root of the adjusted Rand index."""
    both = (first.labels >= 0) & (second.labels >= 0)
    one, other, n = first.labels[both], second.labels[both], int(both.sum())
    if n < 2:
        return Agreement()
    own, others = pairs_alike(one), pairs_alike(other)
    chance = own * others / (n * (n - 1) / 2)
    room = (own + others) / 2 - chance
    index = (pairs_alike(one, other) - chance) / room if room > 1e-9 else 0.0
    return Agreement(sqrt(max(index, 0)), min(n, own, others))
