"""The one thing that every coefficient yields."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from service.stats.arrays import Floats, allow_undefined, positive, without_rounding
from service.stats.mixture import ratio_path
from service.stats.sample import DATA, Disagreement, Sample
from service.stats.search import Path


class Guide(NamedTuple):
    """What a score interval is built on: a coefficient's path, and its estimate and n SE^2 at the start."""

    path: Path
    estimate: Floats
    variance: Floats


class Fit:
    """Coefficients (...) on a sample. Their error is about the mean, over the items, of `influence`."""

    estimate: Floats
    influence: Floats  # (..., patterns)
    guide: Guide | None = None  # a plain proportion needs none
    among: Floats | None = None  # (..., patterns): 1 for the items that such a proportion is of
    floor: Floats | float = -np.inf
    lift: Floats | float = 0.0  # the share of the way to 1 that it lies above its guide, as its limits do
    expected: Floats  # De, for a coefficient that has one

    def __init__(
        self, sample: Sample, estimate: Floats, influence: Floats, guide: Guide | None = None, **more: Any
    ) -> None:
        self.sample, self.estimate, self.influence, self.guide = sample, estimate, influence, guide
        vars(self).update(more)

    @cached_property
    def n(self) -> Floats:
        return self.sample.n if self.among is None else np.vecdot(self.sample.frequencies, self.among)

    @cached_property
    @allow_undefined
    def variance(self) -> Floats:
        """The mean square of the influence."""
        variance: Floats = np.vecdot(self.sample.frequencies * self.influence, self.influence) / self.n
        return variance


class Ratio(Fit):
    """A coefficient K = (Po - Pe)/(1 - Pe), held as 1 - Do/De: observed over expected disagreement.

    `chance` (..., 3, shares) gives each item a value e in each population, the disagreement expected of
    it there. De is the mean of e, and is quadratic in the population, so an item moves De by 2(e - De).
    Nothing is computed until it is asked for, so that several can first be stacked.
    """

    def __init__(
        self,
        sample: Sample,
        chance: Floats,
        disagreement: Disagreement | None = None,
        *,
        floor: Floats | float = -np.inf,
        lift: Floats | float = 0.0,
    ) -> None:
        self.sample, self.chance, self.floor, self.lift = sample, chance, floor, lift
        self.disagreement = disagreement or sample.disagreement
        self.observed = self.disagreement.mean[..., DATA]

    @classmethod
    def stack(cls, ratios: Sequence[Self]) -> Self:
        """Coefficients of one sample along a new first axis, where six cost little more than one."""
        floor, lift = np.empty((2, len(ratios), *ratios[0].observed.shape))
        for index, ratio in enumerate(ratios):
            floor[index], lift[index] = ratio.floor, ratio.lift
        return cls(ratios[0].sample, np.array([ratio.chance for ratio in ratios]), floor=floor, lift=lift)

    @cached_property
    def expected(self) -> Floats:  # type: ignore[override]
        shares, chance = self.sample.shares[..., DATA, :], self.chance[..., DATA, :]
        return without_rounding(np.vecdot(shares, chance), np.vecdot(shares, np.abs(chance)))

    @cached_property
    def _divisor(self) -> Floats:
        return positive(self.expected)

    @cached_property
    def _kappa(self) -> Floats:
        return without_rounding(self.expected - self.observed, self.expected) / self._divisor

    @cached_property
    def estimate(self) -> Floats:  # type: ignore[override]
        return self._kappa + self.lift * (1 - self._kappa)

    @cached_property
    @allow_undefined
    def influence(self) -> Floats:  # type: ignore[override]
        """The delta method: (2(1 - K)(e - De) - (d - Do))/De, which is (2(1 - K)e - d - Do)/De."""
        slope = (2 * self.observed / self._divisor)[..., None]
        shifted = self.disagreement.each + self.observed[..., None]
        influence = slope * self.sample.of_patterns(self.chance[..., DATA, :]) - shifted
        influence = without_rounding(influence, shifted) / self._divisor[..., None]
        return influence if self.sample.emphasis is None else influence * self.sample.emphasis

    @cached_property
    @allow_undefined
    def guide(self) -> Guide:  # type: ignore[override]
        return Guide(ratio_path(self.sample, self.disagreement, self.chance), self._kappa, self.variance)
