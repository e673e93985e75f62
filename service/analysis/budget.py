"""What a request may cost as a whole, charged from estimates before any statistic is computed."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import orjson

from service.analysis.options import Options
from service.errors import OverBudgetError
from service.limits import Limits
from service.stats.arrays import Ints

# Bytes of JSON, rounded up.
_FRAME = 6_000
COEFFICIENT = 240
_BLOCH_KRAEMER = 400
_WEIGHT = 24
_COUNT = 8

_ADVICE = {
    "max_report_bytes": (
        "The report would be over {:,} bytes. Ask for less at once: fewer analyses, categories, `r`, "
        "`families` or `max_disagreements`, `include_per_category` false, or no `include_pairwise`."
    ),
    "max_cells": (
        "The tables to analyse have over {:,} cells in all. Send fewer analyses or categories at once, or "
        "use `include_pairwise` with fewer `raters` or without weights."
    ),
    "max_comparisons": "`include_pairwise` would compare over {:,} pairs of ratings. Select fewer `raters`.",
    "max_batch_labels": "The analyses have over {:,} labels and list entries in all. Send fewer at once.",
    "max_ratings": "The analyses have over {:,} ratings in all. Send fewer at once.",
}


def text_bytes(texts: Iterable[str]) -> int:
    return len(orjson.dumps(list(texts)))


def bytes_of_each(texts: Iterable[str]) -> Ints:
    return np.array([text_bytes([text]) for text in texts])


class Budget:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._spent: Counter[str] = Counter()

    def spend(self, limit: str, amount: float) -> None:
        self._spent[limit] += int(amount)
        if self._spent[limit] > (most := getattr(self.limits, limit)):
            raise OverBudgetError("limit_exceeded", _ADVICE[limit].format(most))

    def spend_bytes(self, amount: float) -> None:
        self.spend("max_report_bytes", amount)

    def spend_on_scale(self, categories: list[str], options: Options) -> None:
        """What both kinds of report cost."""
        k = len(categories)
        self.spend_bytes(_FRAME + 2 * text_bytes(categories) + options.weighted * _WEIGHT * k * (k + 1))
        self.spend("max_cells", k * k)

    def spend_on_table(self, categories: list[str], total: int, options: Options) -> None:
        k, family = len(categories), text_bytes(categories) + COEFFICIENT * (len(categories) + 1)
        per_category = 10 * COEFFICIENT + _BLOCH_KRAEMER * len(options.r)
        digits = max(_COUNT, len(str(total // (k * k))) + 2)
        self.spend_bytes(
            digits * k * k + options.include_per_category * k * per_category + len(options.families) * family
        )
