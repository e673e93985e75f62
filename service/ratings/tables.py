"""Counts that arrive as counts: cross-tabs, and items by categories."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from service.errors import InputError, at
from service.limits import Limits
from service.ratings.data import ItemCounts, Note, Table
from service.ratings.joining import no_ratings
from service.ratings.labels import LabelRules, resolve
from service.ratings.scale import Scale, check_categories
from service.ratings.spelling import sort_key
from service.ratings.totals import ends_with_total_column, last_lines_to_drop, totals_note
from service.ratings.vocabulary import check_vocabularies
from service.stats.arrays import Ints
from service.stats.sparse import SparseRows


@dataclass(frozen=True)
class Counted:
    """The counts of the items that count, on their scale."""

    counts: Ints
    scale: Scale
    n_dropped: int
    notes: Sequence[Note]


def cross_tab(table: Table, rules: LabelRules, limits: Limits) -> Counted:
    """A square table, with the first rater in rows."""
    if not table.counts.any():
        raise no_ratings()
    labels = table.labels or (_declared(len(table.counts), rules, limits),) * 2
    drop = last_lines_to_drop(table, labels, rules.categories)
    dropped = [side[-1] for side, is_total in zip(labels, drop, strict=True) if is_total]
    rows, columns = (side[: len(side) - is_total] for side, is_total in zip(labels, drop, strict=True))
    counts = table.counts[: len(rows), : len(columns)]
    if table.labels:
        counted = _aligned(table, counts, rows, columns, rules, limits)
    else:
        kept = [i for i, label in enumerate(rows) if not rules.spells_missing(label)]
        rated = counts if len(kept) == len(rows) else counts[np.ix_(kept, kept)]
        scale = Scale([rows[i] for i in kept], ordered=True, stepped=True)
        counted = Counted(rated, scale, 0 if rated is counts else int(counts.sum() - rated.sum()), [])
    if not counted.counts.any():
        raise no_ratings()
    return replace(
        counted, notes=[*table.notes, *([totals_note(dropped)] if dropped else []), *counted.notes]
    )


def item_counts(data: ItemCounts, rules: LabelRules, limits: Limits) -> tuple[Counted, Ints]:
    """Items by categories, and which rows those items were."""
    labels = _declared(data.counts.shape[1], rules, limits)
    has_totals = ends_with_total_column(data.counts, labels)
    kept = [i for i in range(len(labels) - has_totals) if not rules.spells_missing(labels[i])]
    counts = data.counts[:, kept]
    items = np.flatnonzero(counts.sum(1) > 1)
    if not len(items):
        raise no_ratings()
    scale = Scale([labels[i] for i in kept], ordered=True, stepped=True)
    notes = [totals_note(labels[-1:])] if has_totals else []
    return Counted(counts[items], scale, len(counts) - len(items), notes), items


def _declared(k: int, rules: LabelRules, limits: Limits) -> list[str]:
    """The labels of counts that come without their own."""
    check_categories(k, limits)
    if rules.recode.targets:
        detail = "`recode` needs labels to work on. Send `row_labels` and `column_labels`, or the ratings."
        raise InputError("invalid_value", detail, at("recode"))
    if rules.categories and len(rules.categories) != k:
        detail = f"There are {len(rules.categories)} `categories` for {k} columns. Give one for each."
        raise InputError("length_mismatch", detail, at("categories"))
    return rules.categories.labels or [str(number) for number in range(1, k + 1)]


def _aligned(
    table: Table, counts: Ints, rows: list[str], columns: list[str], rules: LabelRules, limits: Limits
) -> Counted:
    """A table of any shape on the union of its labels."""
    uses = _margins(counts)
    names, notes = resolve(
        rows + columns, uses, rules, lambda i: table.place(*((0, i) if i < len(rows) else (1, i - len(rows))))
    )
    given = np.array(list(map(bool, names)))
    rated = counts * np.outer(given[: len(rows)], given[len(rows) :])

    # An empty line is a point of the scale, but one that holds only dropped items is not.
    on_scale = [
        name
        for name, all_, left in zip(names, uses, _margins(rated), strict=True)
        if name and (left or not all_)
    ]
    scale = Scale.of(set(on_scale), rules, limits)
    if not scale.ordered:
        order = sorted(scale.categories, key=names.index)
        row_labels = [label for label, name in zip(rows, names, strict=False) if name]
        complete = set(order) <= set(names[: len(rows)])
        scale = Scale(order, ordered=complete and not _alphabetical(row_labels), stepped=True)

    codes, k = scale.codes(names), len(scale.categories)
    row, column = np.nonzero(rated)
    square = np.zeros((k, k), np.int64)
    np.add.at(square, (codes[row], codes[len(rows) + column]), rated[row, column])
    if not rules.categories:
        usage = SparseRows.from_dense(np.array([square.sum(1), square.sum(0)]))
        check_vocabularies(usage, table.raters, scale.categories, lambda axis: table.place(axis, 0))
    return Counted(square, scale, int(counts.sum() - rated.sum()), notes)


def _margins(counts: Ints) -> list[float]:
    return [*counts.sum(1).tolist(), *counts.sum(0).tolist()]


def _alphabetical(labels: list[str]) -> bool:
    """Whether a program may have sorted these, by code point, by locale or as a spreadsheet does."""
    return any(labels == sorted(labels, key=key) for key in (str, str.casefold, sort_key, _unaccented))


def _unaccented(label: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFD", label.casefold()) if not unicodedata.combining(each)
    )


def check_table_shape(rows: int, columns: int, limits: Limits) -> None:
    """Leaves room for totals and for labels that mean no rating."""
    if max(rows, columns) > limits.max_categories + 10:
        check_categories(max(rows, columns), limits)


def check_total(total: float, limits: Limits) -> None:
    if total > limits.max_count:
        detail = f"The counts add up to over {limits.max_count:,}, past which sums are not exact. Check them."
        raise InputError("limit_exceeded", detail)
