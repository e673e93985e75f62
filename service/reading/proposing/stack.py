"""Stacked files, and how each column's values are spread over them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice

import numpy as np

from service.errors import Place
from service.formats.sheet import BLANK, Column, Sheet
from service.reading.body import Body, filled_cells, uses_of
from service.reading.keys import as_ids, identify
from service.stats.arrays import Flags, Ints
from service.text import number, with_decimal_point

Partners = tuple[Ints, Ints]  # rows, and the row of an earlier file that each joins
_TIME = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d\d|\d\d?:\d\d|1\d{9}(\d{3})?$")
_FEW = 20  # different values, above which a column is seldom a scale


def is_filled(column: Column) -> bool:
    """In half the rows or more, unlike comments."""
    return 2 * int(np.count_nonzero(column.codes != BLANK)) >= len(column.codes)


@dataclass(frozen=True)
class Stack:
    sheet: Sheet  # with the files' own columns
    file: Column
    row: Column  # each row's position in its file

    @cached_property
    def _body(self) -> Body:
        return Body(self.sheet)

    @cached_property
    def filled(self) -> Flags:
        return filled_cells(self.sheet.columns, len(self.file.codes)) > 0

    @cached_property
    def sizes(self) -> Ints:
        """Each file's rows, blank ones included."""
        return uses_of(self.file)

    @cached_property
    def spreads(self) -> list["Spread"]:
        return [Spread(self, index, name) for index, name in enumerate(self._body.names)]

    @cached_property
    def common(self) -> list["Spread"]:
        """The columns that every file fills."""
        return [each for each in self.spreads if each.per_file.all()]

    def find(self, names: Iterable[str]) -> list["Spread"]:
        """Those of these columns that there are."""
        found = (self._body.matches(name.strip()) for name in names)
        return [self.spreads[indices[0]] for indices in found if len(indices) == 1]

    def place(self, row: int, column: "Spread") -> Place:
        return self._body.place(row, column.index)

    @cached_property
    def has_own_scales(self) -> bool:
        """Whether every file has a column of labels that some other file lacks."""
        own = [each for each in self.spreads if not each.per_file.all() and each.is_filled]
        scales = [
            each.per_file for each in own if each.n_distinct > 1 and (each.is_numeric or not each.is_varied)
        ]
        return bool(scales) and bool(np.sum(scales, axis=0).all())

    def partners(self, key: Sequence[Column]) -> Partners:
        """The rows that join by these columns."""
        codes, firsts = identify(key)
        keyed = self.filled & (key[0].codes != BLANK)
        rows = np.flatnonzero((self.file.codes != self.file.codes[firsts][codes]) & keyed)
        return rows, firsts[codes[rows]]

    def uniqueness(self, key: Sequence[Column]) -> float:
        """The share of rows that these columns tell from the others in their file."""
        firsts = identify([self.file, *key])[1]
        keyed = self.filled & (key[0].codes != BLANK)
        return int(keyed[firsts].sum()) / max(int(self.filled.sum()), 1)


class Spread:
    def __init__(self, stack: Stack, index: int, name: str) -> None:
        self.index, self._stack, self.column, self.name = index, stack, stack.sheet.columns[index], name
        self.per_file = np.bincount(stack.file.codes[self.column.codes != BLANK], minlength=len(stack.sizes))

    @cached_property
    def ids(self) -> Column:
        return as_ids(self.column)

    @cached_property
    def _uses(self) -> tuple[Ints, Ints]:
        """For each file in turn, the values that it has and how often."""
        codes, size = self.ids.codes, len(self.ids.values)
        pairs = (self._stack.file.codes.astype(np.int64) * size + codes)[codes != BLANK]
        distinct, counts = np.unique(pairs, return_counts=True)
        return distinct % size, counts

    @property
    def n_distinct(self) -> float:
        """In an average file."""
        return len(self._uses[0]) / max(int(np.count_nonzero(self.per_file)), 1)

    @property
    def is_filled(self) -> bool:
        return bool(2 * self.per_file.sum() >= self._stack.sizes[self.per_file > 0].sum())

    @property
    def is_varied(self) -> bool:
        """As ids, texts and measurements are, and a scale's labels seldom."""
        return self.n_distinct > _FEW or (
            self.n_distinct > 3 and 4 * len(self._uses[0]) > 3 * self.per_file.sum()
        )

    @cached_property
    def shared(self) -> float:
        """The share of its cells whose value another file has too."""
        values, counts = self._uses
        return float(counts[np.bincount(values)[values] > 1].sum() / max(counts.sum(), 1))

    @cached_property
    def is_reordered(self) -> bool:
        """Whether every file has the same cells, in some order."""
        n = len(self.per_file)
        return len(self._uses[0]) % n == 0 and all(
            (each.reshape(n, -1) == each[: len(each) // n]).all() for each in self._uses
        )

    @cached_property
    def _sample(self) -> list[str]:
        codes = self.column.codes[self.column.codes != BLANK][:1_000].tolist()
        return [self.column.values[code] for code in islice(dict.fromkeys(codes), 50)]

    @cached_property
    def _numbers(self) -> list[Decimal]:
        return [each for text in self._sample if (each := number(with_decimal_point(text))) is not None]

    @property
    def is_numeric(self) -> bool:
        return 2 * len(self._numbers) > len(self._sample)

    @property
    def has_fractions(self) -> bool:
        return any(each != each.to_integral_value() for each in self._numbers)

    @property
    def is_time(self) -> bool:
        return all(map(_TIME.match, self._sample))

    def differing(self, partners: Partners) -> Ints:
        """The rows whose cell is not their partner's, where both have one."""
        own, other = (self.ids.codes[rows] for rows in partners)
        return partners[0].compress((own != other) & (own != BLANK) & (other != BLANK))
