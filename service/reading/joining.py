"""Several files or sheets become one: they are stacked, with a column that names each row's file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, count
from typing import Any

import numpy as np

from service.errors import Place
from service.formats.coding import merged, spelled
from service.formats.sheet import BLANK, Column, Sheet, check_size
from service.options import Options
from service.reading.body import uses_of
from service.reading.proposing import join
from service.reading.proposing.evidence import ENOUGH_ROWS
from service.reading.proposing.stack import Stack, is_filled
from service.reading.spelling import look_key

Keyed = dict[tuple[object, int], Column]  # by heading, and which of the columns with that heading it is


def joined(sheets: Sequence[Sheet], options: Options) -> Sheet:
    """The sheets have their columns named. The proposed join is in the result's `roles`."""
    stack = _stacked(sheets, _aligned([_keyed(sheet) for sheet in sheets], options))
    roles = _merged_roles(sheets)
    roles |= join.propose(stack, options, roles)
    keeps_rows = stack.row.name in (options.item or roles.get("item", ()))
    return replace(
        stack.sheet.of([*stack.sheet.columns, stack.file, *[stack.row] * keeps_rows]),
        roles=roles,
        raters_ordered=all(sheet.raters_ordered for sheet in sheets) or roles.get("rater") == stack.file.name,
    )


def _keyed(sheet: Sheet) -> Keyed:
    seen: Counter[object] = Counter()
    keyed: Keyed = {}
    for column in sheet.columns:
        seen[key := look_key(column.name[:1_000])] += 1
        keyed[key, seen[key]] = column
    return keyed


def _aligned(files: list[Keyed], options: Options) -> list[Keyed]:
    """With one heading for the ids, and for the last column left, where each file calls them differently."""
    raters = set(map(look_key, options.raters))
    shared = set(files[0]).intersection(*files[1:])
    own = [[key for key in file if key not in shared and is_filled(file[key])] for file in files]
    ids = [
        next((key for key in keys if _differs_in_every_row(file[key])), None)
        for file, keys in zip(files, own, strict=True)
    ]
    renamings = []
    if all(ids) and _overlap([file[key] for file, key in zip(files, ids, strict=True) if key]):
        renamings.append([key for key in ids if key])
        own = [[key for key in keys if key != taken] for keys, taken in zip(own, ids, strict=True)]
    if all(len(keys) == 1 and keys[0][0] not in raters for keys in own) and options.layout != "wide":
        renamings.append([keys[0] for keys in own])
    wanted = set(map(look_key, [*options.item, *options.label]))
    for keys in renamings:
        lead = next((index for index, key in enumerate(keys) if key[0] in wanted), 0)
        name = files[lead][keys[lead]].name
        if not any(keys[lead] in file for file, key in zip(files, keys, strict=True) if key != keys[lead]):
            files = [_renamed(file, key, keys[lead], name) for file, key in zip(files, keys, strict=True)]
    return files


def _renamed(file: Keyed, old: tuple[object, int], new: tuple[object, int], name: str) -> Keyed:
    return dict((new, replace(each, name=name)) if key == old else (key, each) for key, each in file.items())


def _differs_in_every_row(column: Column) -> bool:
    filled = column.codes[column.codes != BLANK]
    return len(filled) > 3 and int(np.bincount(filled).max()) == 1


def _overlap(columns: list[Column]) -> bool:
    first = set(columns[0].values)
    return all(
        2 * len(first.intersection(each.values)) >= min(len(first), len(each.values)) for each in columns
    )


def _stacked(sheets: Sequence[Sheet], files: list[Keyed]) -> Stack:
    sizes = [len(sheet.lines) for sheet in sheets]
    starts = np.cumsum([0, *sizes])
    parts: dict[tuple[object, int], list[tuple[int, Column]]] = {}
    for start, file in zip(starts.tolist(), files, strict=False):
        for key, column in file.items():
            parts.setdefault(key, []).append((start, column))
    check_size(sum(sizes), len(parts))
    columns = [_end_to_end(own, sum(sizes)) for own in parts.values()]
    which = np.repeat(np.arange(len(sheets), dtype=np.int32), sizes)
    positions = (np.arange(len(which)) - starts[which]).astype(np.int32)
    taken = {key for key, _ in parts}
    file_column = Column(_unused("file", taken), which, _names(sheets))
    row_column = spelled(_unused("row", taken), positions, list(range(1, max(sizes) + 1)))
    locators = [(sheet.locate, sheet.lines, list(file)) for sheet, file in zip(sheets, files, strict=True)]
    keys = list(parts)

    def locate(line: int, column: int) -> Place:
        own_locate, lines, own_keys = locators[int(which[line - 1])]
        index = own_keys.index(keys[column]) if column < len(keys) and keys[column] in own_keys else 0
        return own_locate(int(lines[positions[line - 1]]), index)

    sheet = Sheet(
        columns,
        np.arange(1, len(which) + 1, dtype=np.int32),
        locate,
        from_file=False,
        typed=any(sheet.typed for sheet in sheets),
        item_data=list(dict.fromkeys(name for sheet in sheets for name in sheet.item_data)),
    )
    return Stack(sheet, file_column, row_column)


def _end_to_end(parts: list[tuple[int, Column]], n: int) -> Column:
    codes, known = np.full(n, BLANK, np.int32), defaultdict[str, int](count().__next__)
    for start, column in parts:
        used = uses_of(column) > 0  # a sample of the rows keeps the values of them all
        lookup = np.full(len(used) + 1, BLANK, np.int32)
        lookup[:-1][used] = list(map(known.__getitem__, compress(column.values, used.tolist())))
        codes[start : start + len(column.codes)] = lookup[column.codes]
    values = list(known)
    known.clear()
    return _spelled_alike(Column(parts[0][1].name, codes, values), [own for _, own in parts])


def _spelled_alike(column: Column, parts: list[Column]) -> Column:
    """Ids join though a file lost their leading zeros or changed their case, unless one tells those apart."""
    uses = list(map(uses_of, parts))
    sizes = [np.count_nonzero(own) for own in uses]
    are_ids = all(size >= max(ENOUGH_ROWS, 0.9 * own.sum()) for size, own in zip(sizes, uses, strict=True))
    if not are_ids or len(column.values) == max(sizes):
        return column
    hashes = np.sort(np.fromiter(map(hash, map(_plain_id, column.values)), np.int64))
    if (hashes[1:] != hashes[:-1]).all():  # far less memory than a dict of millions
        return column
    first: dict[str, str] = {}
    texts = [first.setdefault(_plain_id(text), text) for text in column.values]
    if len(first) == len(texts) or any(
        len(set(map(_plain_id, own.values))) < len(own.values) for own in parts
    ):
        return column
    return merged(column.name, column.codes, texts)


def _plain_id(text: str) -> str:
    return text.lstrip("0") if text.isdecimal() else text.casefold()


def _unused(name: str, taken: set[object]) -> str:
    return _unused(name + "_", taken) if name in taken else name


def _names(sheets: Sequence[Sheet]) -> list[str]:
    """Files of one name are told apart by their place."""
    names = [sheet.name for sheet in sheets]
    uses = Counter(map(look_key, names))
    if "" not in names and max(uses.values()) == 1:
        return names
    return [f"{name} ({number})" if name else f"({number})" for number, name in enumerate(names, 1)]


def _merged_roles(sheets: Sequence[Sheet]) -> dict[str, Any]:
    """What all the formats agree on, and every question that any of them knows."""
    first, *others = (sheet.roles for sheet in sheets)
    roles = {name: value for name, value in first.items() if all(each.get(name) == value for each in others)}
    if labels := list(dict.fromkeys(name for sheet in sheets for name in sheet.roles.get("label", ()))):
        roles["label"] = labels
    return roles
