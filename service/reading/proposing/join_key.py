"""Which rows of stacked files are one item: those that share an id, or else a position."""

from typing import NamedTuple

import numpy as np

from service.errors import InputError, Suggestion, listed, quoted
from service.formats.sheet import Column
from service.options import Options
from service.reading.keys import identify
from service.reading.proposing import words
from service.reading.proposing.stack import Partners, Spread, Stack

_UNIQUE = 0.9  # a few repeated or blank ids must not turn a join on them into one by position
_COMPOUND = 8


class JoinKey(NamedTuple):
    spreads: list[Spread]  # none for a join by position
    columns: list[Column]
    names: list[str]
    partners: Partners


def propose(
    stack: Stack, options: Options, free: list[Spread], groups: list[Spread], *, has_label: bool
) -> JoinKey:
    """Ids need be unique only within each of the `groups`."""
    within = [each.ids for each in groups]
    if options.item:
        return of(stack, stack.find(options.item), groups)
    spreads = []
    if has_label or len(free) > 1:
        unique = [
            each for each in free if _may_be_id(each) and stack.uniqueness([each.ids, *within]) >= _UNIQUE
        ]
        spreads = sorted(unique, key=lambda each: (not each.shared, not _is_named_id(each), -each.shared))[:1]
    return of(stack, spreads, groups)


def of(stack: Stack, spreads: list[Spread], groups: list[Spread]) -> JoinKey:
    columns = [each.ids for each in spreads] or [stack.row]
    names = [each.name for each in spreads] or [stack.row.name]
    return JoinKey(spreads, columns, names, stack.partners([*columns, *(each.ids for each in groups)]))


def _is_named_id(column: Spread) -> bool:
    return words.is_id(column.name) or words.ITEM(column.name)


def _may_be_id(column: Spread) -> bool:
    if _is_named_id(column):
        return True
    is_remark = words.REMARK(column.name) or column.is_time
    return not (column.has_fractions or words.LABEL(column.name) or (is_remark and column.shared < 0.5))


def doubt(stack: Stack, options: Options, key: JoinKey, free: list[Spread]) -> None:
    """`free` are the columns that could describe the items."""
    free = [each for each in free if each not in key.spreads]
    describing = [each for each in free if _describes(stack, each, by_position=not key.spreads)]
    if not key.spreads and stack.sizes.min() < stack.sizes.max() and set(options.item) <= {stack.row.name}:
        raise _length_mismatch(stack, _keys(stack, describing, free))
    if options.item:
        return
    if not len(key.partners[0]):
        way = Suggestion(
            detail="The files list the same items in one order.", options={"item": [stack.row.name]}
        )
        detail = f"No value of {listed(key.names)} is in two files. Spell ids alike, or name them in `item`."
        raise InputError("ambiguous_columns", detail, None, [way])
    joined = set(stack.file.codes[np.concatenate(key.partners)].tolist())
    for name in (name for index, name in enumerate(stack.file.values) if index not in joined):
        detail = (
            f"No value of {listed(key.names)} in {quoted(name)} is in another file. Spell ids alike, or name "
            "them in `item` if that file's items are its own."
        )
        raise InputError("ambiguous_columns", detail)
    differing = [each for each in describing if len(each.differing(key.partners))]
    for column in differing[:1]:
        rows = column.differing(key.partners)
        how = f"by {listed(key.names)}" if key.spreads else "by their position"
        same = Suggestion(detail=f"Join the files {how} all the same.", options={"item": key.names})
        others = _keys(stack, differing, free)
        # A few cells were edited, or the other column only counts the rows.
        is_sound = 10 * len(rows) < len(key.partners[0]) or not len(
            column.differing(stack.partners([stack.row]))
        )
        detail = (
            f"Rows that join {how} differ in {quoted(column.name)}, so they may be different items. Name the "
            "columns that identify an item with `item`."
        )
        place = stack.place(int(rows[0]), column)
        raise InputError("ambiguous_columns", detail, place, [same, *others] if is_sound else [*others, same])


def _describes(stack: Stack, column: Spread, *, by_position: bool) -> bool:
    """Whether it belongs to the item rather than to the rating. Position needs more signs to be clear."""
    if words.LABEL(column.name) or words.REMARK(column.name) or not column.is_filled:
        return False
    is_scale = column.is_numeric and not column.is_reordered and not _is_named_id(column)
    if column.is_varied and column.shared >= 0.5 and not is_scale:
        return True
    if not by_position or column.n_distinct == 1:
        return False
    repeats = (
        column.is_varied and not is_scale and not column.is_time and stack.uniqueness([column.ids]) < 0.6
    )
    return _is_named_id(column) or repeats or (column.is_reordered and column.n_distinct >= 3)


def _keys(stack: Stack, describing: list[Spread], free: list[Spread]) -> list[Suggestion]:
    """Those of the columns, alone or together, that tell a file's rows apart."""
    describing = describing[:_COMPOUND]
    keys = [[each] for each in describing] + [describing]
    keys += [
        [*describing, each]
        for each in free[:_COMPOUND]
        if each not in describing and not words.LABEL(each.name)
    ]
    unique = {
        tuple(each.name for each in key): len(stack.partners(ids)[0])
        for key in keys
        if describing and stack.uniqueness(ids := [each.ids for each in key]) >= _UNIQUE
    }
    return [
        Suggestion(detail=f"An item is known by {listed(names)}.", options={"item": list(names)})
        for names in sorted(unique, key=lambda names: -unique[names])[:2]
        if unique[names]
    ]


def _length_mismatch(stack: Stack, ways: list[Suggestion]) -> InputError:
    short, long = int(stack.sizes.argmin()), int(stack.sizes.argmax())
    detail = (
        f"{quoted(stack.file.values[short])} has {stack.sizes[short]:,} rows and "
        f"{quoted(stack.file.values[long])} has {stack.sizes[long]:,}, so they cannot be joined by position. "
        "Give the files a column of ids, or name theirs with `item`."
    )
    return InputError("length_mismatch", detail, None, ways)


def of_exports(stack: Stack, ids: list[Spread], labels: list[Spread]) -> list[Spread]:
    """Task ids hold within one project. Between projects an item is known by its data."""
    if not ids or not stack.sheet.item_data:
        return ids
    data = [each for each in stack.find(stack.sheet.item_data) if each in stack.common and each not in labels]
    tasks = len(identify([stack.file, ids[0].ids])[1])
    telling = [each for each in data if each.n_distinct * len(stack.sizes) >= _UNIQUE * tasks]
    if not telling:
        ways = [Suggestion(detail="The exports are of one project.", options={"item": [ids[0].name]})]
        names = [each.name for each in data if each.is_varied][:_COMPOUND]
        if names:
            ways.insert(
                0, Suggestion(detail=f"An item is known by {listed(names)}.", options={"item": names})
            )
        detail = "No data field tells the tasks apart, and ids hold in one project alone. Name an `item`."
        raise InputError("ambiguous_columns", detail, None, ways)
    best = max(telling, key=lambda each: (each.shared > 0, not each.is_numeric, each.shared))
    is_one_project = ids[0].shared >= best.shared and not len(best.differing(stack.partners([ids[0].ids])))
    return ids if is_one_project else [best]
