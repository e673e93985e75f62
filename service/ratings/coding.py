"""Long lists of labels and ids to arrays of codes, at the speed of a dict lookup."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from operator import length_hint
from typing import Any, Self

import numpy as np

from service.errors import InputError, Place
from service.limits import Limits
from service.ratings.spelling import label_text, name_text
from service.stats.arrays import Ints

BLANK = -1
_SPARE_KEYS = 20
Locate = Callable[[int], Place]


class Coder(dict[Any, int]):
    """Codes values that repeat. Each is checked once, when first seen, and there can only be so many."""

    def __init__(self, spell: Callable[[Any], str], most: int, too_many: str) -> None:
        super().__init__()
        self.texts: dict[str, int] = {}
        self.may_meet_booleans = True  # looking for them takes nearly as long as coding
        self._spell, self._most, self._too_many = spell, most, too_many

    @classmethod
    def for_labels(cls, limits: Limits, tidy: Callable[[str], str] = str) -> Self:
        detail = (
            f"There are over {limits.max_spellings:,} different labels, and a scale may have "
            f"{limits.max_categories:,} categories. If these are measurements, group them first."
        )
        return cls(lambda value: tidy(label_text(value, limits)), limits.max_spellings, detail)

    @classmethod
    def for_raters(cls, limits: Limits) -> Self:
        detail = f"There are over {limits.max_raters:,} raters. Are these the items' ids?"
        return cls(partial(name_text, limits=limits), limits.max_raters, detail)

    @classmethod
    def for_key(cls, limits: Limits, most: int, what: str) -> Self:
        """For a CSV column, whose heading and footnotes take a few codes more."""
        detail = (
            f"This column gives over {most:,} {what}. Is it the right one? If so, send the file in parts."
        )
        return cls(partial(label_text, limits=limits), most + _SPARE_KEYS, detail)

    def __missing__(self, value: Any) -> int:
        text = self._spell(value)
        code = self.texts.setdefault(text, len(self.texts)) if text else BLANK
        # Stray spaces give one text many raw forms, and those take room too.
        if len(self.texts) > self._most or len(self) > 10 * self._most:
            raise InputError("limit_exceeded", self._too_many)
        self[value] = code
        return code

    def code(self, values: Sequence[Any], locate: Locate) -> Ints:
        remaining = iter(values)
        try:
            codes = np.fromiter(map(self.__getitem__, remaining), np.int32, len(values))
        except (InputError, TypeError):  # TypeError: a list or object, which has no hash
            position = len(values) - length_hint(remaining) - 1
            _spelled(self._spell, values[position], locate, position)
            raise InputError("limit_exceeded", self._too_many, locate(position)) from None
        # To a dict, true is 1.
        if (0 in self or 1 in self) and self.may_meet_booleans and bool in set(map(type, values)):
            self.pop(0, None)
            self.pop(1, None)
            spelled = [
                _spelled(self._spell, value, locate, position) if isinstance(value, bool) else value
                for position, value in enumerate(values)
            ]
            return self.code(spelled, locate)
        return codes

    code_cells = code


class IdCoder:
    """Codes ids, of which there may be millions, in the order that they appear."""

    def __init__(self, limits: Limits) -> None:
        self.texts: dict[str, int] = defaultdict(count().__next__)
        self._limits = limits

    def code(self, values: Sequence[Any], locate: Locate) -> Ints:
        """For ids from JSON."""
        types, most = set(map(type, values)), self._limits.max_count
        if types == {int} and -most <= min(values) and max(values) <= most:
            return self._code(map(str, values), len(values))
        if types == {str} and all(texts := list(map(str.strip, values))):
            return self.code_cells(texts, locate)
        return self._code_each(values, name_text, locate)

    def code_cells(self, texts: Sequence[str], locate: Locate) -> Ints:
        """For trimmed text, which may be blank."""
        if all(map(str.isascii, texts)) and max(map(len, texts), default=0) <= self._limits.max_label_length:
            return self._code(texts, len(texts))
        return self._code_each(texts, label_text, locate)

    def _code_each(self, values: Sequence[Any], text: Callable[..., str], locate: Locate) -> Ints:
        spell = partial(text, limits=self._limits)
        return self._code((_spelled(spell, value, locate, i) for i, value in enumerate(values)), len(values))

    def _code(self, texts: Iterable[str], size: int) -> Ints:
        codes = np.fromiter(map(self.texts.__getitem__, texts), np.int32, size)
        if "" in self.texts:
            codes[codes == self.texts[""]] = BLANK
        return codes


def _spelled(spell: Callable[[Any], str], value: Any, locate: Locate, position: int) -> str:
    try:
        return spell(value)
    except InputError as error:
        raise error.placed(locate(position)) from None


def positions(chosen: Sequence[int], size: int) -> Ints:
    """For each of `size` codes, its place among the chosen, or -1."""
    lookup = np.full(size, -1, np.int32)
    lookup[list(chosen)] = np.arange(len(chosen))
    return lookup


def check_ratings(count: int, limits: Limits) -> None:
    if count > limits.max_ratings:
        detail = (
            f"There are over {limits.max_ratings:,} ratings. For two raters, send each different pair once, "
            "with `frequencies`; for a panel, send a sample of the items."
        )
        raise InputError("limit_exceeded", detail)


def by_appearance(keys: Ints, size: int) -> tuple[Ints, Ints]:
    """Codes keys below `size` in order of appearance, and gives each code's first position."""
    if size > 2 * len(keys):
        keys, size = np.unique(keys, return_inverse=True)[1], len(keys)
    rows, lookup = np.arange(len(keys), dtype=np.int32), np.full(size, len(keys), np.int32)
    np.minimum.at(lookup, keys, rows)
    first_rows = np.flatnonzero(lookup[keys] == rows)
    lookup[keys[first_rows]] = rows[: len(first_rows)]
    return lookup[keys], first_rows
