"""Obeys the layout: from the columns and their roles to each question's entries."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from service import limits
from service.errors import InputError
from service.formats.sheet import BLANK, Column
from service.options import Options
from service.reading import votes
from service.reading.body import Body
from service.reading.coding import coded_labels
from service.reading.data import Entries, Items, Key
from service.reading.items import Itemised, counts_in
from service.reading.keys import as_ids, identify, key_of, select
from service.reading.roles import Roles
from service.reading.selecting import groups_of, tally
from service.routes import Route
from service.stats.arrays import Ints


def entries_of(body: Body, roles: Roles, found: Itemised, options: Options, route: Route) -> list[Entries]:
    """`options` are the user's own: raters are in order, and spelled as asked, only where those name them."""
    if roles.layout == "counts":
        return [_votes(body, roles, found, options)]
    if roles.layout == "transposed":
        return [_transposed(body, roles, found, options, route)]
    if roles.layout == "long":
        return _long(body, roles, found, options, route)
    if not roles.questions:
        return [_wide(body, _rater_columns(body, roles, options), found, options, route)]
    return [
        replace(_wide(body, columns, found, options, route), question=question)
        for question, columns in roles.questions.items()
    ]


def has_every_rater_in_each_group(entries: Entries) -> bool:
    group, firsts = groups_of(entries)
    return len(tally(group[entries.item], entries.rater, len(entries.raters))[0]) == len(firsts) * len(
        entries.raters
    )


def _rater_columns(body: Body, roles: Roles, options: Options) -> dict[str, int]:
    """A rater is spelled as asked for, and one asked for by number has the column's heading."""
    asked = options.raters or body.named(roles.data)
    return {
        body.names[column] if name == str(column + 1) else name: column
        for name, column in zip(asked, roles.data, strict=True)
    }


def _wide(body: Body, raters: dict[str, int], found: Itemised, options: Options, route: Route) -> Entries:
    columns = list(raters.values())
    limits.check_raters(len(columns))
    labels, texts = coded_labels(body, columns, None, options, route)
    row, rater, label = _filled(labels, found)
    repeats = found.items.n < body.n
    return Entries(
        item=found.of_row[row] if repeats else row,
        rater=rater,
        label=label,
        row=row,
        items=found.items,
        raters=list(raters),
        labels=texts,
        place=lambda row, rater: body.place(row, columns[rater]),
        raters_ordered=body.sheet.raters_ordered or bool(options.raters),
        may_repeat=repeats,
        groups=found.groups,
    )


def _filled(labels: Ints, found: Itemised) -> tuple[Ints, Ints, Ints]:
    """The row, column and label of each filled cell, row by row. A row that never occurs has none."""
    if (frequencies := found.items.frequencies) is not None:
        labels[frequencies[found.of_row] == 0] = BLANK
    (n, width), filled = labels.shape, labels != BLANK
    _spend(count := int(np.count_nonzero(filled)))
    if count == filled.size:
        rows, columns = np.arange(n, dtype=np.int32), np.arange(width, dtype=np.int32)
        return np.repeat(rows, width), np.tile(columns, n), labels.ravel()
    cells = np.flatnonzero(filled)
    row = (cells // width).astype(np.int32)
    return row, (cells - row * np.intp(width)).astype(np.int32), labels.take(cells)


def _spend(ratings: int) -> None:
    if ratings > (most := limits.current().max_ratings):
        detail = f"There are over {most:,} ratings. Send each different row once, with its frequency."
        raise InputError("limit_exceeded", detail)
    limits.spend("max_ratings", ratings)


def _named_raters(body: Body, column: Column, options: Options) -> tuple[Ints, Sequence[str]]:
    """Each row's rater, or BLANK for one who is not selected."""
    key, _ = key_of([as_ids(column)])
    limits.check_raters(len(key.texts))
    names = list(key.texts)
    chosen, lookup = select(names, options.raters, typed=True), np.full(len(names), BLANK, np.int32)
    lookup[chosen] = np.arange(len(chosen))
    return lookup[key.codes], options.raters or names


def _long(body: Body, roles: Roles, found: Itemised, options: Options, route: Route) -> list[Entries]:
    rater, names = _named_raters(body, body.columns[roles.rater[0]], options)
    selected = rater != BLANK if options.raters else None

    def question(column: int) -> Entries:
        labels, texts = coded_labels(body, [column], selected, options, route)
        row, _, label = _filled(labels, found)
        return Entries(
            item=found.of_row[row],
            rater=rater[row],
            label=label,
            row=row,
            items=found.items,
            raters=names,
            labels=texts,
            place=lambda row, _: body.place(row, column),
            raters_ordered=bool(options.raters),
            may_repeat=True,
            question=body.names[column] if len(roles.data) > 1 else None,
            groups=found.groups,
        )

    return list(map(question, roles.data))


def _transposed(body: Body, roles: Roles, found: Itemised, options: Options, route: Route) -> Entries:
    """With no column of names, the raters are numbered. Each group of rows has every column as an item."""
    numbered = Column("", found.of_row, [str(row + 1) for row in range(0 if roles.rater else body.n)])
    rater, names = _named_raters(body, body.columns[roles.rater[0]] if roles.rater else numbered, options)
    labels, texts = coded_labels(body, roles.data, rater != BLANK, options, route)
    (row, column, label), width = _filled(labels, found), len(roles.data)
    keys = [Column("", key.codes, key.texts) for key in found.groups.values()]
    group, firsts = identify(keys or [Column("", np.zeros(body.n, np.int32), [""])])
    columns = np.tile(np.arange(width), len(firsts))
    return Entries(
        item=group[row] * width + column,
        rater=rater[row],
        label=label,
        row=row * width + column,
        items=Items(len(columns), columns, ids=Key(columns, body.named(roles.data))),
        raters=names,
        labels=texts,
        place=lambda cell, _: body.place(cell // width, roles.data[cell % width]),
        may_repeat=True,
        groups={name: Key(key.codes[firsts].repeat(width), key.texts) for name, key in found.groups.items()},
    )


def _votes(body: Body, roles: Roles, found: Itemised, options: Options) -> Entries:
    assert found.items.rows is not None
    for row in np.flatnonzero(found.items.rows[found.of_row] != np.arange(body.n))[:1]:
        detail = "This id is repeated. Give each item one row of counts."
        raise InputError("invalid_value", detail, body.place(row, roles.item[0]))
    limits.check_categories(len(roles.data))
    counts = np.column_stack([counts_in(body, column) for column in roles.data])
    return votes.from_columns(
        counts,
        body.named(roles.data),
        found.items,
        lambda row, column: body.place(row, roles.data[column]),
        options,
        groups=found.groups,
    )
