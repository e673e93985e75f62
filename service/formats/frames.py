"""pandas and polars frames, coded by their own routines. Neither library is imported."""

from typing import Any

import numpy as np

from service.errors import InputError, Place, at
from service.formats.coding import coded, spelled
from service.formats.objects import unwrapped
from service.formats.sheet import BLANK, Column, Sheet
from service.formats.values import as_cell

_INDEX = "index"


def read(frame: Any, *, is_table: bool) -> Sheet:
    if type(frame).__module__.startswith("polars"):
        frame = frame.collect() if hasattr(frame, "collect") else frame
        columns = [_polars(series) for series in frame.get_columns()]
    else:
        columns = [_pandas(_name(name), series) for name, series in frame.items()]
        columns = _index(frame.index, columns, is_table=is_table) + columns
    if not columns or not len(frame):
        raise InputError("no_ratings", "The frame is empty. Give it a row for each item.")
    names = [column.name for column in columns]

    def locate(line: int, column: int) -> Place:
        return at("data", names[column], line - 1)

    lines = np.arange(1, len(frame) + 1, dtype=np.int32)
    return Sheet(list(map(unwrapped, columns)), lines, locate, from_file=False)


def _name(name: Any) -> str:
    """The levels of a pivoted frame's heading are joined as `headings` expects them."""
    return "_".join(filter(None, map(as_cell, name))) if isinstance(name, tuple) else as_cell(name)


def _index(index: Any, columns: list[Column], *, is_table: bool) -> list[Column]:
    taken = {column.name for column in columns}
    levels = []
    for level, name in enumerate(index.names):
        values = index.get_level_values(level)
        if name is None and values.dtype.kind in "iu" and not _tells(values, columns, is_table=is_table):
            continue
        name = _name(name) or (_INDEX if index.nlevels == 1 else f"level_{level}")
        column = _pandas(name + "_" * (name in taken), values.to_series())
        if not any(each.name == name and np.array_equal(each.codes, column.codes) for each in columns):
            levels.append(column)
    return levels


def _tells(numbers: Any, columns: list[Column], *, is_table: bool) -> bool:
    """Whether an index of numbers with no name is more than the rows' positions, now or before a filter."""
    n, is_default = len(numbers), type(numbers).__name__ == "RangeIndex" and numbers.start == 0
    if n == len(columns) and set(map(str, numbers)) == {column.name for column in columns}:
        return is_table or not is_default
    if is_table or is_default or not n or not numbers.is_unique:
        return False
    return bool(numbers.max() >= n) and all(len(column.values) < n for column in columns)


def _pandas(name: str, series: Any) -> Column:
    if getattr(series.dtype, "storage", None) == "python":
        series = series.astype(object)  # text factorizes twice as quickly so
    try:
        codes, distinct = series.factorize()
        values = _plain(distinct.to_numpy()) if distinct.dtype.kind == "f" else distinct.tolist()
        # It takes true for 1.
        if series.dtype != object or set(map(type, values)) <= {str}:
            return spelled(name, codes.astype(np.int32), values)
    except (TypeError, NotImplementedError):  # lists
        pass
    gaps = series.isna().tolist()
    return coded(name, [None if gap else value for value, gap in zip(series.tolist(), gaps, strict=True)])


def _polars(series: Any) -> Column:
    name = series.name.strip()
    if series.dtype.is_nested() or series.dtype.is_object() or series.null_count() == len(series):
        return coded(name, series.to_list())
    if series.dtype.is_float():
        series = series.fill_nan(None)
    distinct = series.drop_nulls().unique(maintain_order=True)
    codes = series.replace_strict(distinct, np.arange(len(distinct), dtype=np.int32), default=BLANK)
    values = _plain(distinct.to_numpy()) if series.dtype.is_float() else distinct.to_list()
    return spelled(name, codes.to_numpy().astype(np.int32), values)


def _plain(floats: Any) -> list[Any]:
    """A float32's 0.1 is 0.1, and not 0.10000000149."""
    return list((floats if floats.dtype.itemsize >= 8 else floats.astype(str).astype(float)).tolist())
