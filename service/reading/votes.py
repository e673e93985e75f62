"""Votes per category: a row for each item, a column for each category, and no raters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from service import limits
from service.errors import InputError, Place, at, invalid
from service.formats.json_forms import companion
from service.options import Forms, Options
from service.reading.data import Entries, Items, Key, Scale
from service.reading.labels import LabelRules
from service.reading.proposing.sums import votes_without_totals
from service.reading.scales import Headed
from service.reading.table_sheet import count
from service.reading.tables import check_length, declared_labels
from service.stats.arrays import Ints

__all__ = ["count", "entries", "from_columns"]


def entries(forms: Forms, options: Options) -> Entries:
    """From JSON, where `categories` labels the columns."""
    counts = forms.counts
    n, frequencies = len(counts), forms.given.get("frequencies")
    if frequencies is not None:
        check_length("frequencies", len(frequencies), n, "item")
    ids, clusters = (_key(forms, field, n) for field in ("items", "clusters"))
    if ids and len(ids.texts) < n:
        raise invalid("An id is repeated. Give each item one row of `counts`.", "items")
    items = Items(n, np.arange(n), None, ids, frequencies, clusters)
    labels = declared_labels(counts.shape[1], options)
    given = _votes(
        counts, labels, items, lambda row, column: at("counts", row, column), options, labelled=False
    )
    rules = LabelRules.of(options)
    names = ["" if rules.spells_missing(label) else label for label in given.labels]
    return replace(given, labels=names, scale=Scale(list(filter(None, names)), ordered=True, stepped=True))


def _key(forms: Forms, field: str, n: int) -> Key | None:
    if field not in forms.given:
        return None
    column = companion(forms, field, n)
    return Key(column.codes, column.values)


def from_columns(
    counts: Ints,
    headings: Sequence[str],
    items: Items,
    place: Callable[[int, int], Place],
    options: Options,
    groups: Mapping[str, Key] | None = None,
) -> Entries:
    """From a sheet, whose headings are labels like any other. `place` takes a row and a column."""
    limits.check_table_side(len(headings))
    return replace(_votes(counts, list(headings), items, place, options, labelled=True), groups=groups or {})


def _votes(
    counts: Ints,
    labels: list[str],
    items: Items,
    place: Callable[[int, int], Place],
    options: Options,
    *,
    labelled: bool,
) -> Headed:
    if options.raters and not labelled:
        raise invalid("`counts` does not say who rated. Leave out `raters`.", "raters")
    if options.label_separator:
        raise invalid("`label_separator` does not go with votes. Leave it out.", "label_separator")
    if (votes := counts.sum(1, dtype=float)).sum() > (most := limits.current().max_ratings):
        raise InputError("limit_exceeded", f"There are over {most:,} ratings. Send a sample of the items.")
    if items.frequencies is not None:
        limits.check_total(float(votes @ items.frequencies))
    kept, notes = votes_without_totals(
        counts, labels, lambda column: place(0, column), options, labelled=labelled
    )
    item, column = counts[:, kept].nonzero()
    return Headed(
        item=item,
        rater=column,
        label=column,
        row=item,
        items=items,
        raters=(),
        labels=[labels[index] for index in kept],
        place=lambda row, index: place(row, kept[index]),
        raters_ordered=False,
        votes=counts[item, np.array(kept)[column]],
        leading=len(kept),
        notes=notes,
    )
