"""Which column names the items, and what tells apart the rows that share an id."""

from collections.abc import Sequence

import numpy as np

from service.errors import Suggestion, quoted
from service.formats.sheet import BLANK, Column
from service.reading.body import filled_cells, texts_of, uses_of
from service.reading.keys import as_ids, identify
from service.reading.proposing import words
from service.reading.proposing.evidence import Seen
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.routes import Route
from service.stats.arrays import Ints

_TRIED = 12  # columns
_ROWS = 20_000
_FEW = 12  # values, up to which each could have an analysis


def key(inquiry: Inquiry, data: Sequence[Seen]) -> Seen | None:
    """The column that says most about what each row is."""
    evidence, roles, taken = inquiry.evidence, inquiry.roles, set(data)
    rest = evidence.of(roles.item) or [each for each in inquiry.and_free(roles.by) if each not in taken]
    full = [column for column in rest[:_TRIED] if 2 * column.n_filled > inquiry.n or column.index == 0]
    return full[0] if full else None


def item(inquiry: Inquiry, data: Sequence[Seen], by: Sequence[int]) -> Seen | None:
    """A column that differs in every row of a group, or in all but exact repeats."""
    body, taken = inquiry.evidence.body, set(data)
    rest = [column for column in inquiry.free if column not in taken and column.index not in by]
    rest = [column for column in rest if column.is_whole or not column.is_numeric]
    for column in sorted(rest, key=lambda each: not _is_id(inquiry, each))[:_TRIED]:
        own = body.columns[column.index]
        if inquiry.n < 2 or (not _is_id(inquiry, column) and not column.is_unique):
            continue
        if column.n_filled < body.n:
            rated = filled_cells([body.columns[each.index] for each in data], body.n) > 0
            if (rated & (own.codes == BLANK)).any():
                continue
        if column.is_unique and as_ids(own) is own:
            return column
        keys = [*(body.columns[index] for index in by), as_ids(own)]
        n_items = len(identify(keys)[1])
        exact = not inquiry.selected and n_items == len(
            identify([*keys, *(each for each in body.columns if each is not own)])[1]
        )
        if n_items == body.n or (
            exact and not inquiry.roles.frequency and column.index not in inquiry.roles.cluster
        ):
            return column
    return None


def _is_id(inquiry: Inquiry, column: Seen) -> bool:
    named = words.is_id(column.heading) or words.ITEM(column.heading)
    return column.n_distinct > 2 and (named or (column.is_serial and 5 * column.n_distinct > inquiry.n))


def doubt(inquiry: Inquiry, data: Sequence[Seen]) -> Doubt | None:
    """Ids repeat in a wide sheet, with no other column to name the items."""
    taken = set(data)
    ids = (
        each for each in inquiry.free if each not in taken and not each.is_unique and _is_id(inquiry, each)
    )
    if (
        inquiry.roles.frequency
        or inquiry.roles.cluster
        or not (column := next(ids, None))
        or 12 * column.n_distinct < inquiry.n
    ):
        return None
    (name,), raters = inquiry.names([column]), inquiry.names(data)
    apart = [
        {**way, "options": {"item": [name], **way["options"]}}
        for way in ways(inquiry, [column.index], [], data)
    ]
    own = [
        inquiry.way("Each row is an item of its own.", raters=raters),
        inquiry.way(f"Rows with the same {quoted(name)} are one item.", item=[name]),
    ]
    detail = (
        f"Some rows share their {quoted(name)}. Name the id in `item`, "
        "or the `raters` if each row is an item."
    )
    return Doubt(detail, column, [*apart, *own])  # type: ignore[list-item]


def ways(
    inquiry: Inquiry, item: Sequence[int], rater: Sequence[int], data: Sequence[Seen]
) -> list[Suggestion]:
    """From the column, if there is one, that tells apart a rater's ratings of one item."""
    body = inquiry.evidence.body
    keys, _ = identify([body.columns[index] for index in (*inquiry.roles.by, *item, *rater)])
    repeated = np.flatnonzero(np.bincount(keys)[keys] > 1)
    rows = repeated[np.argsort(keys[repeated], kind="stable")][:_ROWS]
    others = [
        each for each in inquiry.evidence.besides([*inquiry.roles.used, *item, *rater]) if each not in data
    ]
    systematic = len(repeated) > 0.8 * body.n
    for column in sorted(others, key=lambda each: each.n_distinct)[:_TRIED]:
        if (systematic or not column.is_dated) and _tells_apart(
            column, body.columns[column.index].codes[rows], keys[rows]
        ):
            return _ways(inquiry, column, body.columns[column.index], body.named(item), wide=not rater)
    return []


def runs_backwards(inquiry: Inquiry) -> bool:
    """Whether a log lists its newest rows first, by dates that begin with their year."""
    times = (each.given for each in inquiry.free if each.is_dated and each.given[0][:4].isdecimal())
    return any(own[0] > own[-1] and own == sorted(own, reverse=True) for own in times)


def _tells_apart(column: Seen, codes: Ints, keys: Ints) -> bool:
    """A time or a row number does too, but the raters do not share it."""
    if not len(keys) or 2 * column.n_distinct > column.n_filled + 2 or (codes == BLANK).any():
        return False
    told = len(np.unique(keys.astype(np.int64) * (int(codes.max()) + 1) + codes))
    return len(keys) - told <= 0.3 * (len(keys) - len(np.unique(keys)))


def _ways(inquiry: Inquiry, seen: Seen, column: Column, item: list[str], *, wide: bool) -> list[Suggestion]:
    (name,), options, route = inquiry.names([seen]), inquiry.options, inquiry.route
    uses = uses_of(column)
    commonest = np.argsort(-uses, kind="stable")[: min(2, seen.n_distinct)]
    where = [
        inquiry.way(
            f"Keep only the rows whose {quoted(name)} is {quoted(value)}.",
            where=[*options.where, f"{name}:{value}"],
        )
        for value in texts_of(column, commonest)
    ]
    by = inquiry.way(
        f"Analyse each {quoted(name)} apart.", Route(route.job, route.mode or "batch"), by=[*options.by, name]
    )
    compound = inquiry.way(f"Each {quoted(name)} of an id is an item of its own.", item=[*item, name])
    splits = words.OCCASION(seen.heading) or words.QUESTION(seen.heading)
    if not splits and (wide or words.SIDE(seen.heading) or seen.n_distinct > _FEW):
        return [compound, by, *where[:1]]
    leads = uses[commonest[0]] > uses[commonest[-1]] and not route.mode
    return [where[0], by, *where[1:], compound] if leads else [by, *where, compound]
