"""Readers for the JSON forms of data. Each takes the request's validated fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, compress
from operator import itemgetter
from typing import Any

import numpy as np

from service.errors import Fault, InputError, Place, at, quoted
from service.limits import Limits
from service.ratings.coding import BLANK, Coder, IdCoder, check_ratings, positions
from service.ratings.data import Data, ItemCounts, Ratings, Table
from service.ratings.raters import select, two_sides
from service.stats.arrays import Ints

Fields = Mapping[str, Any]


def _check_length(field: str, found: int, wanted: int, each: str) -> None:
    if found != wanted:
        detail = f"`{field}` has {found:,} entries, and needs {wanted:,}: one for each {each}."
        raise InputError("length_mismatch", detail, at(field))


def _table(fields: Fields, raters: Sequence[str], labels: Coder, limits: Limits) -> Table:
    counts, names = fields["table"], ("row_labels", "column_labels")
    if not any(name in fields for name in names):
        if counts.shape[0] != counts.shape[1]:
            detail = "The table is {} by {}. Make it square, or add `row_labels` and `column_labels`."
            raise InputError("not_square", detail.format(*counts.shape), at("table"))
        return Table(counts, two_sides(raters), None, lambda _, index: at("table", index))
    for name, size in zip(names, counts.shape, strict=True):
        if name not in fields:
            raise InputError("invalid_value", "Give both `row_labels` and `column_labels`.", at(name))
        _check_length(name, len(fields[name]), size, name.removesuffix("_labels"))
    return Table(
        counts, two_sides(raters), itemgetter(*names)(fields), lambda axis, index: at(names[axis], index)
    )


def _pairs(fields: Fields, raters: Sequence[str], labels: Coder, limits: Limits) -> Ratings:
    pairs, frequencies = fields["pairs"], fields.get("frequencies")
    codes = labels.code(list(chain.from_iterable(pairs)), lambda i: at("pairs", *divmod(i, 2))).reshape(-1, 2)
    if frequencies is not None:
        _check_length("frequencies", len(frequencies), len(pairs), "pair")
        codes[frequencies == 0] = BLANK
    ratings = _from_columns(
        codes.T, two_sides(raters), labels, lambda row, rater: at("pairs", row, rater), limits
    )
    return replace(ratings, frequencies=frequencies)


def _ratings(fields: Fields, raters: Sequence[str], labels: Coder, limits: Limits) -> Ratings:
    keys, found = list(fields["ratings"]), Coder.for_raters(limits)
    found.code(keys, lambda i: at("ratings", keys[i]))
    if len(found.texts) < len(keys):
        raise InputError("invalid_value", "Two raters have the same name. Rename one.", at("ratings"))
    keys = [keys[index] for index in select(list(found.texts), raters, typed=False)]
    columns = [fields["ratings"][key] for key in keys]
    n = len(columns[0])
    InputError.raise_any(
        Fault(
            "length_mismatch",
            f"{quoted(key)} has {len(column):,} labels and {quoted(keys[0])} has {n:,}. Put null in gaps.",
            at("ratings", key),
        )
        for key, column in zip(keys, columns, strict=True)
        if len(column) != n
    )
    codes = np.array(
        [labels.code(column, partial(at, "ratings", key)) for key, column in zip(keys, columns, strict=True)]
    )
    names = raters or list(found.texts)
    ratings = _from_columns(codes, names, labels, lambda row, rater: at("ratings", keys[rater], row), limits)
    ratings = replace(ratings, raters_ordered=bool(raters))
    if "items" not in fields:
        return ratings
    item, ids = _item_ids(fields, n, limits)
    return replace(
        ratings, item=item[ratings.row], n_items=len(ids), item_id=ids.__getitem__, may_repeat=len(ids) < n
    )


def _item_ids(fields: Fields, n: int, limits: Limits) -> tuple[Ints, list[str]]:
    _check_length("items", len(fields["items"]), n, "item")
    ids = IdCoder(limits)
    return ids.code(fields["items"], lambda i: at("items", i)), list(ids.texts)


def _from_columns(
    codes: Ints, raters: Sequence[str], labels: Coder, place: Callable[[int, int], Place], limits: Limits
) -> Ratings:
    """From label codes (raters, items)."""
    given, n = codes != BLANK, codes.shape[1]
    check_ratings(int(np.count_nonzero(given)), limits)
    item = np.broadcast_to(np.arange(n, dtype=np.int32), codes.shape)[given]
    rater = np.repeat(np.arange(len(raters), dtype=np.int32), list(map(np.count_nonzero, given)))
    return Ratings(item, rater, codes[given], item, n, raters, list(labels.texts), place)


def _records(fields: Fields, raters: Sequence[str], labels: Coder, limits: Limits) -> Ratings:
    records = fields["records"]
    ids, names = IdCoder(limits), Coder.for_raters(limits)
    item = ids.code(list(map(itemgetter("item"), records)), lambda i: at("records", i, "item"))
    rater = names.code(list(map(itemgetter("rater"), records)), lambda i: at("records", i, "rater"))
    rater = positions(select(list(names.texts), raters), len(names.texts))[rater]
    row = np.flatnonzero(rater >= 0)
    values = list(map(itemgetter("label"), compress(records, (rater >= 0).tolist())))
    label = labels.code(values, lambda i: at("records", int(row[i]), "label"))
    row, label = row[label != BLANK], label[label != BLANK]
    check_ratings(len(row), limits)
    return Ratings(
        item=item[row],
        rater=rater[row],
        label=label,
        row=row,
        n_items=len(ids.texts),
        raters=raters or list(names.texts),
        labels=list(labels.texts),
        place=lambda row, _: at("records", row, "label"),
        item_id=list(ids.texts).__getitem__,
        raters_ordered=bool(raters),
        may_repeat=True,
    )


def _counts(fields: Fields, raters: Sequence[str], labels: Coder, limits: Limits) -> ItemCounts:
    counts = fields["counts"]
    if raters:
        raise InputError(
            "invalid_value", "`counts` does not say who rated. Leave out `raters`.", at("raters")
        )
    check_ratings(int(counts.sum()), limits)
    if "items" not in fields:
        return ItemCounts(counts)
    _, ids = _item_ids(fields, len(counts), limits)
    if len(ids) < len(counts):
        raise InputError(
            "invalid_value", "An id is repeated. Give each item one row of `counts`.", at("items")
        )
    return ItemCounts(counts, ids.__getitem__)


READERS: dict[str, Callable[[Fields, Sequence[str], Coder, Limits], Data]] = {
    "table": _table,
    "pairs": _pairs,
    "ratings": _ratings,
    "records": _records,
    "counts": _counts,
}
