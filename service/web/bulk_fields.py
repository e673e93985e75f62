"""Fields for long lists, checked in bulk: marshmallow's own List costs microseconds an element."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, compress, count
from typing import Any

import numpy as np

from service.errors import MAX_FAULTS, Fault, InputError, Place, at, quoted
from service.limits import Limits
from service.ratings.scale import check_categories
from service.ratings.tables import check_table_shape, check_total
from service.stats.arrays import Floats, Ints
from service.web.fields import Checked, Number, a_list, each, invalid

_NOT_NUMBERS = {str, bool, list, dict, type(None)}


class Counts(Checked[Ints]):
    def check(self, value: Any, limits: Limits) -> Ints:
        return _counts(a_list(value), at, limits)


class CountRows(Checked[Ints]):
    def check(self, value: Any, limits: Limits) -> Ints:
        width = self.width(value, limits)
        cells = list(chain.from_iterable(value))
        return _counts(cells, lambda index: at(*divmod(index, width)), limits).reshape(len(value), width)

    def width(self, value: Any, limits: Limits) -> int:
        width = _width(value, "length_mismatch")
        check_categories(width, limits)
        return width


class CrossTab(CountRows):
    def width(self, value: Any, limits: Limits) -> int:
        check_table_shape(len(a_list(value)), 0, limits)
        width = _width(value, "not_square")
        check_table_shape(0, width, limits)
        return width


class WeightMatrix(Checked[Floats]):
    def __init__(self, *, diagonal: int, most: float) -> None:
        super().__init__()
        self.diagonal, self.cell = diagonal, Number(0, most)

    def check(self, value: Any, limits: Limits) -> Floats:
        check_categories(k := len(a_list(value)), limits)
        if _width(value, "not_square") != k:
            raise InputError("not_square", "Give the matrix a row and a column for each category.")
        matrix = np.array(each(enumerate(value), lambda row: self._row(row, limits)), float)
        for index in np.flatnonzero(matrix.diagonal() != self.diagonal)[:1].tolist():
            other = "disagreement_weights" if self.diagonal else "agreement_weights"
            raise invalid(f"The diagonal must be {self.diagonal}. Did you mean `{other}`?", index, index)
        return matrix

    def _row(self, row: list[Any], limits: Limits) -> list[float]:
        in_range = set(map(type, row)) <= {int, float} and min(row) >= 0 and max(row) <= self.cell.most
        return row if in_range else each(enumerate(row), lambda cell: self.cell.check(cell, limits))


class Column(Checked[list[Any]]):
    """A long list whose entries are checked while they are coded."""

    def check(self, value: Any, limits: Limits) -> list[Any]:
        return a_list(value)


class Pairs(Checked[list[Any]]):
    def check(self, value: Any, limits: Limits) -> list[Any]:
        if set(map(type, a_list(value))) != {list} or set(map(len, value)) != {2}:
            detail = "A pair is a list of two labels, with null for a missing one."
            InputError.raise_any(
                Fault("invalid_value", detail, at(index))
                for index, pair in enumerate(value)
                if not isinstance(pair, list) or len(pair) != 2
            )
        return a_list(value)


class Columns(Checked[dict[str, list[Any]]]):
    def check(self, value: Any, limits: Limits) -> dict[str, list[Any]]:
        if not isinstance(value, dict):
            raise invalid('Use an object with a list of labels for each rater: {"a": [...], "b": [...]}.')
        each(iter(value.items()), a_list)
        return value


class Records(Checked[list[Any]]):
    def check(self, value: Any, limits: Limits) -> list[Any]:
        InputError.raise_any(
            Fault("invalid_value", 'A record is an object with "item", "rater" and "label".', at(index))
            for index, record in enumerate(a_list(value))
            if not (type(record) is dict and "item" in record and "rater" in record and "label" in record)
        )
        return a_list(value)


def _width(rows: Any, ragged: str) -> int:
    if set(map(type, a_list(rows))) != {list}:
        each(enumerate(rows), a_list)
    width = len(rows[0])
    if len(set(map(len, rows))) > 1:
        InputError.raise_any(
            Fault(
                ragged,
                f"This row has {len(row)} cells and the first has {width}. Make them equal.",
                at(index),
            )
            for index, row in enumerate(rows)
            if len(row) != width
        )
    if not width:
        raise invalid("The rows are empty. Put a number in each cell.", 0)
    return width


def _counts(cells: Sequence[Any], place: Callable[[int], Place], limits: Limits) -> Ints:
    suspects: Iterable[int]
    if set(map(type, cells)) <= {int, float}:
        check_total(max(max(cells), -min(cells)), limits)
        counts = np.array(cells, float)
        suspects = np.flatnonzero((counts < 0) | (counts != counts.round()))[:MAX_FAULTS].tolist()
    else:
        suspects = compress(count(), map(_NOT_NUMBERS.__contains__, map(type, cells)))
    InputError.raise_any(
        Fault("invalid_value", f"A count is a whole number, 0 or more, not {quoted(cells[i])}.", place(i))
        for i in suspects
    )
    check_total(counts.sum() / 2, limits)  # roughly first, so that the exact sum cannot overflow
    whole = counts.astype(np.int64)
    check_total(int(whole.sum()), limits)
    return whole
