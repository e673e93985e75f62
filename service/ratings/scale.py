"""The categories of an analysis, and what is known of their order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from service.errors import InputError
from service.limits import Limits
from service.ratings.labels import LabelRules
from service.ratings.spelling import number, sort_key
from service.stats.arrays import Floats, Ints


@dataclass(frozen=True)
class Scale:
    categories: list[str]
    ordered: bool  # whether the order is the user's, and not just one of ours
    stepped: bool  # whether the categories are a step apart, whatever numbers they spell

    @classmethod
    def of(cls, labels: Collection[str], rules: LabelRules, limits: Limits) -> Self:
        """The declared scale, or else that of the labels in use."""
        if rules.categories:
            return cls(rules.categories.labels, ordered=True, stepped=True)
        check_categories(len(labels), limits)
        numeric = all(number(label) is not None for label in labels)
        return cls(sorted(labels, key=sort_key), ordered=numeric, stepped=not numeric)

    def values(self) -> Floats | None:
        """The numbers that the categories spell, if all do."""
        numbers = list(map(number, self.categories))
        return None if None in numbers else np.array(numbers, float)

    def codes(self, labels: Sequence[str]) -> Ints:
        """Each label's position on the scale, or -1."""
        positions = {category: index for index, category in enumerate(self.categories)}
        return np.array([positions.get(label, -1) for label in labels], np.int32)


def check_categories(k: int, limits: Limits) -> None:
    if k > limits.max_categories:
        detail = (
            f"There are {k:,} categories, and the limit is {limits.max_categories:,}. "
            "If these are measurements, group them into categories first."
        )
        raise InputError("limit_exceeded", detail)
