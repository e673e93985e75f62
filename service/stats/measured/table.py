"""Scores of items by raters, gaps allowed, in the one form that the methods share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from service.stats.arrays import Floats, Ints, paired, sums

# Scores are under 1 in size. Differences this small are left by rounding, as between 0.3 and 0.1 + 0.2.
DUST = 2.0**-48


@dataclass(frozen=True)
class ScoreTable:
    """An entry for each score, by item and then by rater. Every item has two or more."""

    sizes: Ints  # of each item
    rater: Ints
    value: Floats  # in units of `unit`, so that no square overflows or vanishes
    n_raters: int
    unit: float  # a power of 2, which changes no digit

    @classmethod
    def of(cls, item: Ints, rater: Ints, value: Floats, n_raters: int) -> Self:
        order = np.argsort(paired(item, rater, n_raters), kind="stable")
        exponent = int(np.frexp(max(value.max(), -value.min()))[1])
        scaled = value.take(order)
        np.ldexp(scaled, -exponent, out=scaled)
        return cls(np.bincount(item), rater.take(order).astype(np.intp), scaled, n_raters, 2.0**exponent)

    @cached_property
    def starts(self) -> Ints:
        return np.append(0, self.sizes[:-1].cumsum())

    @cached_property
    def rater_sizes(self) -> Ints:
        return np.bincount(self.rater, minlength=self.n_raters)

    @property
    def _is_full(self) -> bool:
        """Then the scores are a matrix, whose sums as products are several times as quick."""
        return len(self.value) == len(self.sizes) * self.n_raters

    def item_sums(self, values: Floats) -> Floats:
        if self._is_full:
            return values.reshape(-1, self.n_raters) @ np.ones(self.n_raters)
        return np.add.reduceat(values, self.starts)

    def rater_sums(self, values: Floats) -> Floats:
        if self._is_full:
            return np.ones(len(self.sizes)) @ values.reshape(-1, self.n_raters)
        return sums(self.rater, values, self.n_raters)

    def rater_means(self, values: Floats) -> Floats:
        """0 for a rater with no scores. The second pass takes out the rounding of a long sum."""
        sizes = np.maximum(self.rater_sizes, 1)
        rough = self.rater_sums(values) / sizes
        return rough + self.rater_sums(self.less_raters(values, rough)) / sizes

    def less_raters(self, values: Floats, by_rater: Floats) -> Floats:
        """Each value less its rater's."""
        own = by_rater.take(self.rater)
        return np.subtract(values, own, out=own)

    def less_item_means(self, values: Floats) -> Floats:
        """Exactly 0 where an item's values are all alike."""
        moved = values.take(self.starts).repeat(self.sizes)
        np.subtract(values, moved, out=moved)
        moved -= (self.item_sums(moved) / self.sizes).repeat(self.sizes)
        return moved

    @cached_property
    def item_means(self) -> Floats:
        return self.item_sums(self.value) / self.sizes

    @cached_property
    def deviations(self) -> Floats:
        return self.less_item_means(self.value)

    @cached_property
    def item_variances(self) -> Floats:
        return self.item_sums(self.deviations**2) / (self.sizes - 1)


def without_dust(values: Floats) -> Floats:
    return np.where(np.abs(values) <= DUST, 0.0, values)


def sum_of_squares(deviations: Floats, copies: Ints | None = None) -> float:
    """Exactly 0 where all are dust. BLAS would start threads for this, which costs more than the sum."""
    if max(deviations.max(), -deviations.min()) <= DUST:
        return 0.0
    return float(np.einsum("i,i", deviations, deviations if copies is None else copies * deviations))
