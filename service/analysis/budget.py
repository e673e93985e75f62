"""What a request may cost as a whole, charged from estimates before any statistic is computed."""

from collections.abc import Iterable

import numpy as np
import orjson

from service import limits
from service.options import Options
from service.stats.arrays import Ints

# Bytes of JSON, rounded up.
_FRAME = 6_000
COEFFICIENT = 240
_BLOCH_KRAEMER = 400
_WEIGHT = 24
_COUNT = 8


def is_weighted(options: Options) -> bool:
    return (
        options.weights not in (None, "none")
        or "agreement_weights" in options.given
        or "disagreement_weights" in options.given
    )


def text_bytes(texts: Iterable[str]) -> int:
    return len(orjson.dumps(list(texts)))


def bytes_of_each(texts: Iterable[str]) -> Ints:
    return np.array([text_bytes([text]) for text in texts])


class Budget:
    spend = staticmethod(limits.spend)

    def spend_bytes(self, amount: float) -> None:
        self.spend("max_report_bytes", amount)

    def spend_on_scale(self, categories: list[str], options: Options) -> None:
        """What both kinds of report cost."""
        k = len(categories)
        self.spend_bytes(_FRAME + 2 * text_bytes(categories) + is_weighted(options) * _WEIGHT * k * (k + 1))
        self.spend("max_cells", k * k)

    def spend_on_table(self, categories: list[str], total: int, options: Options) -> None:
        k, family = len(categories), text_bytes(categories) + COEFFICIENT * (len(categories) + 1)
        per_category = 10 * COEFFICIENT + _BLOCH_KRAEMER * len(options.r)
        digits = max(_COUNT, len(str(total // (k * k))) + 2)
        self.spend_bytes(
            digits * k * k + options.include_per_category * k * per_category + len(options.families) * family
        )
