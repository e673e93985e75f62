"""Agreement of two raters on each category against the rest (Warrens 2014).

With x the share that both raters put in the category, a the reference rater's share and b the
other's, every coefficient but phi is a member of one family: (x + h)/(ra + (1 - r)b + h).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from service.stats.arrays import Floats, allow_undefined, cancelled, diagonal, outer
from service.stats.estimates import Estimates
from service.stats.intervals import wilson_limits
from service.stats.phi import phi_search
from service.stats.ratio import DATA, DOWN, UP, Moments, along, ratio
from service.stats.search import Paths, Plan, Search


class Family(NamedTuple):
    """r weighs a false negative against a false positive, and s credits joint absences."""

    r: float
    s: float = 0.0
    chance: str = "none"

    @property
    def floor(self) -> float:
        if self.chance == "none":
            return 0
        return -1 if self.r == 0.5 else -np.inf


NAMED = {
    "sensitivity": Family(1, 0),
    "specificity": Family(0, 1),
    "ppv": Family(0, 0),
    "npv": Family(1, 1),
    "dice": Family(0.5, 0),
    "observed_agreement": Family(0.5, 0.5),
    "kappa": Family(0.5, chance="independent"),
    "intraclass_kappa": Family(0.5, chance="pooled"),
}
_RATES = 4  # the first four are plain proportions, and take Wilson's interval

# Shares as vectors over the four cells: both, reference only, other only, neither.
_X, _A, _B, _ONE = np.array([[1.0, 0, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0], [1, 1, 1, 1]])


def _times(left: Floats, right: Floats) -> Floats:
    """The product of two shares, as a quadratic form in the cells."""
    return (outer(left, right) + outer(right, left)) / 2


# h under each chance model. Without one, it is s times the form here.
_H = {
    "none": _times(_ONE - _A - _B, _ONE),
    "independent": -_times(_A, _B),
    "pooled": -_times((_A + _B) / 2, (_A + _B) / 2),
}
_SIDES = np.array([_A, 1 - _A, _B, 1 - _B]).T
_MARGINS = np.array([_times(_A, _ONE), _times(_B, _ONE)])[:, None]


@dataclass(frozen=True)
class Categories:
    """Arrays are (..., k), or (..., k, members) in the order of `members`."""

    members: tuple[Family, ...]
    counts: Floats  # (..., k, 4): both, reference only, other only, neither
    estimates: Estimates
    weight: Floats  # what makes `average` the weighted average over categories
    average: Floats  # (..., members)
    bloch_kraemer: Estimates  # with the paper's own SE, for members under independent chance
    phi: Estimates

    def __getitem__(self, member: Family | str) -> Estimates:
        return self.estimates[..., self.members.index(NAMED[member] if isinstance(member, str) else member)]


def by_category(tables: ArrayLike, members: Sequence[Family] = (), *, confidence: float = 0.95) -> Categories:
    """The NAMED members, any further `members`, and phi, for tables with the reference in rows."""
    return plan_categories(np.asarray(tables, float), members).result(confidence)


@allow_undefined
def plan_categories(tables: Floats, members: Sequence[Family]) -> Plan[Categories]:
    wanted = tuple(dict.fromkeys([*NAMED.values(), *members]))  # the four rates come first
    counts = _collapsed(tables)
    n = counts.sum(-1, keepdims=True)
    cells, (distance, denominator, floor) = _with_targets(counts / n), _forms(wanted)
    mean = cells[..., None, :, :]
    result = ratio(Moments(mean, diagonal(mean), _ONE), distance, mean @ (2 * denominator))
    shares = mean[..., DATA, :]
    se = np.sqrt(np.vecdot(shares, np.where(shares > 0, result.influence, 0) ** 2) / n)

    cubics = result.cubics.reshape(5, 4, 2, -1, len(wanted))[..., _RATES:].reshape(5, 4, 2, -1)
    others = Search(Paths(cubics, along), result.estimate[..., _RATES:], se[..., _RATES:], n)
    phi = phi_search(cells, n[..., 0])
    total = cancelled(result.expected.sum(-2), np.abs(result.expected).sum(-2))
    total = np.where(total > 0, total, np.nan)

    def finish(z: float, other_limits: Floats, phi_limits: Floats) -> Categories:
        rate_limits = wilson_limits(result.estimate[..., :_RATES], n * result.expected[..., :_RATES], z)
        limits = np.concatenate([rate_limits, other_limits], -1)
        paper_se = _bloch_kraemer_se(cells[..., DATA, :], phi.se, result.expected)
        return Categories(
            members=wanted,
            counts=counts,
            estimates=Estimates.of(result.estimate, se, limits, z, floor),
            weight=result.expected / total[..., None, :],
            average=cancelled(total - result.observed.sum(-2), total) / total,
            bloch_kraemer=Estimates.of(result.estimate, paper_se, limits, z, floor),
            phi=Estimates.of(phi.estimate, phi.se, phi_limits, z, -1),
        )

    return Plan([others, phi], finish)


@lru_cache(maxsize=8)
def _forms(members: tuple[Family, ...]) -> tuple[Floats, Floats, Floats]:
    """A member is 1 - Do/De. Gives Do = r(a - x) + (1 - r)(b - x), its denominator De, and its floor."""
    r = np.array([member.r for member in members], float)[:, None]
    with_a, with_b = _MARGINS + np.array(
        [_H[chance] * (s if chance == "none" else 1) for _, s, chance in members]
    )
    floor = np.array([member.floor for member in members], float)
    return r * (_A - _X) + (1 - r) * (_B - _X), r[..., None] * with_a + (1 - r[..., None]) * with_b, floor


def _bloch_kraemer_se(shares: Floats, phi_se: Floats, denominator: Floats) -> Floats:
    """Bloch and Kraemer's (1989) SE, which Warrens prints: phi's, times the ratio of kappa to phi."""
    spread = (shares @ _SIDES).prod(-1)
    se: Floats = (np.sqrt(spread) * phi_se)[..., None] / denominator
    return se


def _collapsed(tables: Floats) -> Floats:
    both, rows, columns = tables.diagonal(0, -2, -1), tables.sum(-1), tables.sum(-2)
    neither = rows.sum(-1, keepdims=True) - rows - (columns - both)
    counts = np.empty((*both.shape, 4))
    counts[..., 0], counts[..., 1], counts[..., 2], counts[..., 3] = (
        both,
        rows - both,
        columns - both,
        neither,
    )
    return counts


def _with_targets(shares: Floats) -> Floats:
    """The data, no agreement, and full agreement (..., 3, 4), as for any table of two categories."""
    cells = np.zeros((*shares.shape[:-1], 3, 4))
    cells[..., DATA, :] = shares
    cells[..., DOWN, 1:3] = 0.5
    cells[..., UP, ::3] = shares[..., ::3] + (shares[..., 1:2] + shares[..., 2:3]) / 2
    return cells
