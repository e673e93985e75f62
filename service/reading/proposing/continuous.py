"""Measurements that were sent as categories."""

import re
from collections import Counter
from typing import Any

import numpy as np

from service.errors import InputError, Suggestion
from service.options import WEIGHT_OPTIONS, Options
from service.reading.proposing.kinds import codes_among
from service.reading.reference import is_majority
from service.reading.usage import Usage
from service.routes import Route
from service.stats.arrays import Floats

_LONGEST_SCALE = 11
_MOSTLY = 0.8  # of the labels are numbers; measurements have their "NA" and "<0.1" too
_NEAR = 0.75  # of the distance that chance would give
_WITH_UNIT = re.compile(r"(-?[0-9]{1,9}(?:[.,][0-9]{1,9})?) ?([^\d\s.,-]\S{0,11})")


def check(usage: Usage, options: Options, route: Route) -> None:
    if options.given.keys() & {*WEIGHT_OPTIONS, "alpha_level"} or not _looks_continuous(usage):
        return
    detail = (
        f"These look like measurements: {len(usage.uses):,} different values, which seldom match but are "
        "often close. Kappa would count each near miss as a full disagreement. Analyse them as "
        'measurements, or give `weights`, which may be "none".'
    )
    weighted = [
        Suggestion(detail=text, options={"weights": weights})
        for weights, text in (
            ("quadratic", "They are the points of a scale, and a near miss earns credit."),
            ("none", "Each value is a category, and only an exact match counts."),
        )
    ]
    measured = to_measurements(options, route)

    if options.cluster == ["clusters"]:  # as the list of that name in JSON is read
        measured["options"]["clusters"] = None
    if is_majority(usage.entries.raters, options):
        measured["options"]["reference"] = None
    # Measurements take no frequencies, and without them the data would be other data.
    raise InputError(
        "looks_continuous", detail, None, weighted if options.frequency else [measured, *weighted]
    )


def _amounts(usage: Usage) -> dict[str, float]:
    """The labels that are numbers, bare or with the commonest unit."""
    found = [match for match in map(_WITH_UNIT.fullmatch, usage.kinds["code"]) if match]
    unit = max(units := Counter(match[2] for match in found), key=units.__getitem__, default="")
    measured = {match[0]: float(match[1].replace(",", ".")) for match in found if match[2] == unit}
    return {label: float(label) for label in usage.kinds["number"]} | measured


def _looks_continuous(usage: Usage) -> bool:
    values, items = _amounts(usage), usage.entries.items
    n_items = items.n if items.frequencies is None else items.frequencies.sum()
    points = len(values) - len(codes_among(usage.kinds["number"]))
    is_fine = points > n_items and any(value % 1 for value in values.values())
    if not (points > _LONGEST_SCALE or is_fine) or len(values) < _MOSTLY * len(usage.uses):
        return False
    return _misses_are_near(usage, np.array([values.get(label, np.nan) for label in usage.uses]), is_fine)


def _misses_are_near(usage: Usage, values: Floats, is_fine: bool) -> bool:
    """Whether most comparisons miss, and by less than chance would."""
    known = ~np.isnan(values)
    points, rank = np.unique(np.where(known, values, values[known][0]), return_inverse=True)
    first, second, count = usage.comparisons(known, evenly=True)
    count, first, second = count * (known[first] & known[second]), rank[first], rank[second]
    if 2 * (misses := count[first != second].sum()) <= count.sum():
        return False
    if is_fine and misses == count.sum():
        return True
    uses = np.bincount(rank, known * np.array(list(usage.uses.values())))
    shares = uses / uses.sum()
    below = shares.cumsum()[:-1]

    def nearness(position: Floats) -> float:
        by_chance = 2 * (below * (1 - below)) @ np.diff(position) / (1 - shares @ shares)
        return float(count @ np.abs(position[first] - position[second]) / misses / by_chance)

    near = nearness(np.arange(len(points), dtype=float))
    # Measurements that often match also often miss by a step. Codes do not.
    matched = len(np.unique(first[(first == second) & (count > 0)]))
    if near >= (0.4 if matched >= max(5, 2 * count[np.abs(first - second) == 1].sum()) else _NEAR):
        return False
    if misses >= 0.7 * count.sum():  # the ranks of a few values are noisy
        near = min(near, nearness((finite := np.nan_to_num(points)) / np.abs(finite).max()))
    # A few misses among whole numbers are often near by luck. Codes would match at times.
    return bool(is_fine or misses == count.sum() or near < 1 - 1.6 / np.sqrt(misses))


def to_measurements(options: Options, route: Route) -> Suggestion:
    path = Route("measurements", route.mode and "batch").path
    refused: dict[str, Any] = dict.fromkeys(
        name for name in options.given if name not in Options.fields(path) or name == "cluster"
    )
    more = " Clusters are not allowed for." if options.cluster else ""
    return Suggestion(
        detail=f"The values are measurements: report their intraclass correlation.{more}",
        options=refused,
        path=path,
    )
