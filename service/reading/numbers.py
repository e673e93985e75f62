"""A short cut for measurements sent as lists of plain numbers, which then need never become text.

It reads them over ten times as fast. Whatever could raise a doubt or an error is left to the general reader.
"""

import struct
from contextlib import suppress
from typing import Any

import msgspec
import numpy as np

from service import limits
from service.options import Forms, Options
from service.reading.data import Part, Scores, Study
from service.reading.labels import LabelSet
from service.reading.proposing.evidence import ENOUGH_ROWS
from service.reading.proposing.measured import are_codes, far_codes
from service.reading.proposing.names import may_name_items
from service.routes import Route
from service.stats.arrays import Floats, slices

_NEAR = 1e3  # times their range: values this near to zero keep the digits of their differences
_BLOCK = 2**16  # of values, so that their copies stay in the cache
_SAMPLE = 500
_OPTIONS = {"reference", "confidence", "title"}


def read(data: Any, options: Options, route: Route) -> Study | None:
    if route != Route("measurements") or not isinstance(data, Forms):
        return None
    if data.given.keys() != {"ratings"} or not options.given.keys() <= _OPTIONS:
        return None
    raters, name = list(data.given["ratings"]), options.reference
    if not _are_plain(raters) or name not in (None, *raters):
        return None
    if (table := _table(list(data.given["ratings"].values()))) is None:
        return None
    given = ~np.isnan(table)
    sizes = given.sum(0, dtype=np.int32)
    kept = sizes > 1
    given &= kept
    cells = ... if given.all() else given  # views, where there is no gap
    if not given.any(1).all() or not _need_no_text(table, value := table[cells]):
        return None

    limits.spend("max_ratings", sizes.sum())
    data.release()
    scores = Scores(
        item=np.broadcast_to(kept.cumsum(dtype=np.int32) - 1, table.shape)[cells],
        rater=np.broadcast_to(np.arange(len(raters), dtype=np.int32)[:, None], table.shape)[cells],
        value=value,
        n_items=int(kept.sum()),
        raters=raters,
        reference=None if name is None else raters.index(name),
        n_dropped=int((~kept).sum()),
    )
    return Study([Part({}, lambda: scores)], {} if name is None else {"reference": name})


def _are_plain(names: list[Any]) -> bool:
    most = limits.current()
    return (
        2 <= len(names) <= most.max_raters
        and all(type(name) is str and name.isascii() and name == name.strip() for name in names)
        and all(0 < len(name) <= most.max_label_length for name in names)
        and len(LabelSet(names).looks) == len(names)
        and not any(map(may_name_items, names))
    )


def _table(columns: list[list[Any]]) -> Floats | None:
    """Raters by items, with NaN for a gap."""
    lengths = set(map(len, columns))
    if len(lengths) > 1 or not 0 < min(lengths) * len(columns) <= limits.current().max_ratings:
        return None
    table = np.empty((len(columns), min(lengths)))
    for row, column in zip(table, columns, strict=True):
        try:
            for part in slices(len(column), _BLOCK):
                row[part] = _floats(column[part] if len(column) > _BLOCK else column)
        except msgspec.ValidationError:
            return None
    return table


def _floats(values: list[Any]) -> Floats:
    with suppress(struct.error):  # thrice as quick, where there is no gap; but it takes true for 1
        floats = np.frombuffer(struct.Struct(f"{len(values)}d").pack(*values))
        if ((floats == 0) | (floats == 1)).any():
            msgspec.convert(values, list[int | float])
        return floats
    return np.fromiter(msgspec.convert(values, list[float | None]), float, len(values))


def _need_no_text(table: Floats, counted: Floats) -> bool:
    least, ends = counted.min(), np.array([np.nanmin(table), np.nanmax(table)])
    if np.abs(ends).max() >= limits.current().max_count or abs(least) > _NEAR * (counted.max() - least):
        return False
    # Far from the rest, a code is at an end, and further still from a sample.
    some = np.append(table.ravel()[:: table.size // _SAMPLE + 1], ends)
    is_cleared = (some[~are_codes(some)] > 0).sum() >= ENOUGH_ROWS and not far_codes(some).any()
    return bool(is_cleared or not far_codes(table.ravel()).any())
