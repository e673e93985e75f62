"""The one thing that every coefficient yields."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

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
    n: Floats
    variance: Floats  # the mean square of the influence
    guide: Guide | None  # a plain proportion needs none
    among: Floats | None = None  # (..., patterns): 1 for the items that such a proportion is of
    floor: Floats | float = -np.inf
    lift: Floats | float = 0.0  # the share of the way to 1 that it lies above its guide, as its limits do
    expected: Floats  # De, for a coefficient that has one

    def __init__(
        self, sample: Sample, estimate: Floats, influence: Floats, guide: Guide | None = None, **more: Any
    ) -> None:
        self.sample, self.estimate, self.influence, self.guide = sample, estimate, influence, guide
        vars(self).update({"n": sample.n}, **more)
        self.variance = np.vecdot(sample.frequencies * influence, influence) / self.n


class Ratio(Fit):
    """A coefficient K = (Po - Pe)/(1 - Pe), held as 1 - Do/De: observed over expected disagreement.

    `chance` (..., 3, shares) gives each item a value e in each population, the disagreement expected of
    it there. De is the mean of e, and is quadratic in the population, so an item moves De by 2(e - De).
    Nothing is computed until it is asked for, so that several can first be stacked.
    """

    observed: Floats  # Do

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

    @classmethod
    def stack(cls, ratios: Sequence[Self]) -> Self:
        """Coefficients of one sample along a new first axis, where six cost little more than one."""
        floor, lift = np.empty((2, len(ratios), *ratios[0].chance.shape[:-2]))
        for index, ratio in enumerate(ratios):
            floor[index], lift[index] = ratio.floor, ratio.lift
        return cls(ratios[0].sample, np.array([ratio.chance for ratio in ratios]), floor=floor, lift=lift)

    @allow_undefined
    def _solve(self) -> None:
        sample, shares, e = self.sample, self.sample.shares[..., DATA, :], self.chance[..., DATA, :]
        observed = self.disagreement.mean[..., DATA]
        expected = without_rounding(np.vecdot(shares, e), np.vecdot(shares, np.abs(e)))
        divisor = positive(expected)
        kappa = without_rounding(expected - observed, expected) / divisor

        # The delta method: (2(1 - K)(e - De) - (d - Do))/De, which is (2(1 - K)e - d - Do)/De.
        shifted = self.disagreement.each + observed[..., None]
        influence = (2 * observed / divisor)[..., None] * sample.of_patterns(e) - shifted
        influence = without_rounding(influence, shifted) / divisor[..., None]
        if sample.emphasis is not None:
            influence *= sample.emphasis

        estimate = kappa + self.lift * (1 - kappa)
        super().__init__(sample, estimate, influence, observed=observed, expected=expected)
        self.guide = Guide(ratio_path(sample, self.disagreement, self.chance), kappa, self.variance)

    if not TYPE_CHECKING:  # or any name would pass for an attribute

        def __getattr__(self, name):
            if "estimate" not in vars(self) and not name.startswith("_"):
                self._solve()
            return object.__getattribute__(self, name)
