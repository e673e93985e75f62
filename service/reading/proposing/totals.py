"""Totals and footers that were copied along with a table's counts.

A line that is nearly the sum of the others, or of those before it, is a total, unless the other rater has
its label on a line that is no sum. One that is plainly a total is dropped, and any other is a doubt.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from service.errors import Fault, InputError, Place, Suggestion, listed, quoted
from service.options import Options
from service.reading.labels import LabelRules
from service.reading.spelling import look_key
from service.report.parts import Note
from service.stats.arrays import Flags, Ints

_TOTAL = re.compile(r"\btotals?\b", re.IGNORECASE)
_NEAR = 0.05
_TOO_MANY_FOR_CHANCE = 10

Line = tuple[int, int]  # its axis, 0 for a row, and its index


class Typed(NamedTuple):
    """What a sheet shows besides counts."""

    lines: list[int]  # of the rows
    blank: Flags
    no_count: Flags
    fault: Callable[[int, int], Fault]  # of a cell that is no count


@dataclass(frozen=True)
class Table:
    counts: Ints
    labels: tuple[list[str], list[str]]  # of the rows, and of the columns
    place: Callable[[int, int], Place]  # of a label, from its axis and index
    labelled: bool = True  # if not, it is square and `categories` or numbers label it
    notes: Sequence[Note] = ()
    typed: Typed | None = None

    def label(self, line: Line) -> str:
        return self.labels[line[0]][line[1]]


def _says_total(label: str) -> bool:
    return _TOTAL.search(label) is not None


def _names_a_total(label: str) -> bool:
    """Unlike Total, the others are often categories: none, some, all."""
    return _says_total(label) or label.casefold() in ("sum", "all", "")


def _sums(counts: Ints) -> dict[int, bool]:
    """The rows that nearly sum two or more others, and whether exactly. A blank corner is let off."""
    sizes: list[int] = counts.sum(1).tolist()
    total, before, found = sum(sizes), 0, {}
    for index, size in enumerate(sizes):
        for others, whole in ((index, before), (len(sizes) - 1, total - size)):
            # Sizes rule out nearly every line. A missing corner halves one.
            if others > 1 and 0 < whole <= 2.2 * size <= 2.4 * whole:
                line = counts[index]
                wanted = counts[:index].sum(0) if others == index else counts.sum(0) - line
                corner = sum(
                    int(wanted[end]) for end in {0, len(line) - 1} if not line[end] and _is_half(wanted, end)
                )
                if (off := np.abs(wanted - line).sum()) - corner <= _NEAR * (
                    whole - corner
                ) and whole > corner:
                    found[index] = not off
        before += size
    return found


def _is_half(line: Ints, index: int) -> bool:
    return bool(len(line) > 2 and abs(2 * line[index] - line.sum()) <= _NEAR * line.sum())


def without_totals(table: Table, options: Options) -> Table:
    sums = _sums(table.counts), _sums(table.counts.T)
    if not (sums[0] or sums[1] or table.typed):
        return table
    for axis, side in enumerate((table.counts, table.counts.T)):
        # A rater who used one label has one line, and its totals equal it.
        if len(side) == 2 and side.shape[1] - 1 in sums[1 - axis] and np.array_equal(*side):
            sums[axis][1] = True
    rules = LabelRules.of(options)
    totals = [
        (axis, index)
        for axis in (0, 1)
        for index in sums[axis]
        if _is_total(table, (axis, index), sums, rules)
    ]
    odd = [*totals, *(line for line in _footers(table, totals, rules) if line not in totals)]
    doubted = [
        line
        for line in odd
        if not (
            (line in totals and _is_plain(table, line, sums))
            or (table.label(line) and rules.spells_missing(table.label(line)))
        )
    ]
    if doubted:
        raise _doubt(table, doubted, odd, totals, options)
    return _without(table, odd)


def _is_total(table: Table, line: Line, sums: Sequence[dict[int, bool]], rules: LabelRules) -> bool:
    (axis, index), label = line, table.label(line)
    sides = (table.counts, table.counts.T)
    twins = [
        i for i, other in enumerate(table.labels[1 - axis]) if label and look_key(other) == look_key(label)
    ]
    if any(i not in sums[1 - axis] and sides[1 - axis][i].any() for i in twins):
        return False
    if _says_total(label) and not rules.is_kept(label):
        return True
    if table.labelled and (label in rules.categories or rules.is_kept(label)):
        return False
    is_last = index == len(sides[axis]) - 1
    both_last = is_last and len(sides[1 - axis]) - 1 in sums[1 - axis]
    return (
        both_last or (is_last and _names_a_total(label)) or sides[axis][index].sum() >= _TOO_MANY_FOR_CHANCE
    )


def _is_plain(table: Table, line: Line, sums: Sequence[dict[int, bool]]) -> bool:
    axis, index = line
    return sums[axis][index] and index == len(table.labels[axis]) - 1 and _names_a_total(table.label(line))


def _footers(table: Table, totals: list[Line], rules: LabelRules) -> list[Line]:
    """Lines whose label the other rater lacks, and that follow a total or do not hold counts throughout."""
    found = []
    for axis in (0, 1):
        others = set(map(look_key, table.labels[1 - axis]))
        end = min((index for own, index in totals if own == axis and index), default=None)
        lacking = [
            index
            for index, label in enumerate(table.labels[axis])
            if look_key(label) not in others and label not in rules.categories and not rules.is_kept(label)
        ]
        if end is not None:
            found += [(axis, index) for index in lacking if index > end]
        elif table.typed and len(lacking) < len(table.labels[axis]):
            found += [
                (axis, index)
                for index in _patchy(table.counts, table.typed, axis, lacking, table.labels[axis], rules)
            ]
    return found


def _patchy(
    counts: Ints, typed: Typed, axis: int, lacking: list[int], labels: list[str], rules: LabelRules
) -> list[int]:
    """A pivot table leaves every 0 blank, so there a blank says little."""
    sizes, blank, no_count = (each.sum(1 - axis) for each in (counts, typed.blank, typed.no_count))
    if np.delete(blank, lacking).any():
        blank *= 2 * sizes >= (1 - _NEAR) * sizes.sum()
    is_given = [
        bool(label) and not rules.spells_missing(label) and not rules.targets(label) for label in labels
    ]
    everywhere = np.delete(no_count, lacking).any()
    return [i for i in lacking if (no_count[i] and not everywhere) or (blank[i] and sizes[i] and is_given[i])]


def _doubt(
    table: Table, doubted: list[Line], odd: list[Line], totals: list[Line], options: Options
) -> InputError:
    what = (
        "nearly or exactly the sums of other lines"
        if doubted[0] in totals
        else "something other than ratings"
    )
    labels = list(dict.fromkeys(filter(None, map(table.label, odd))))
    keep = "list its label in `categories`" if table.labelled else "send them as `pairs` with `frequencies`"
    detail = (
        f"This {('row', 'column')[doubted[0][0]]} seems to hold {what}. Check the counts and remove it, or "
        f"list its label in `missing`. If it does hold counts, {keep}."
    )
    leave: dict[str, Any] = {}
    if table.typed and all(axis == 0 for axis, _ in doubted):
        lines = [table.typed.lines[index] for _, index in doubted]
        leave = {"skip_lines": sorted({*options.skip_lines, *lines})}
    elif all(map(table.label, doubted)) and not (table.labelled and set(labels) & set(options.categories)):
        leave = {"missing": list(dict.fromkeys([*options.missing, *labels]))}
    named = listed(labels) if labels else "the line with no label"
    ways = [Suggestion(detail=f"Leave out {named}, and use the other counts as they are.", options=leave)]
    if table.labelled:
        kept = {**options.recode, **{label: label for label in map(table.label, doubted) if label}}
        ways.append(Suggestion(detail=f"Count {named} among the categories.", options={"recode": kept}))
    return InputError("margins_included", detail, table.place(*doubted[0]), ways if leave else [])


def _without(table: Table, odd: list[Line]) -> Table:
    if not table.labelled:
        odd = [(axis, index) for _, index in odd for axis in (0, 1)]
    kept = [[i for i in range(len(table.labels[axis])) if (axis, i) not in odd] for axis in (0, 1)]
    if typed := table.typed:
        bad = np.argwhere(typed.no_count[np.ix_(*kept)])
        InputError.raise_any(typed.fault(kept[0][row], kept[1][column]) for row, column in bad)
        for index in (i for i in kept[1] if not table.labels[1][i]):
            detail = "This column has counts but no label. Label it, or remove it."
            raise InputError("ambiguous_columns", detail, table.place(1, index), columns=table.labels[1])
    return replace(
        table,
        counts=table.counts[np.ix_(*kept)],
        labels=([table.labels[0][i] for i in kept[0]], [table.labels[1][i] for i in kept[1]]),
        place=lambda axis, index: table.place(axis, kept[axis][index]),
        notes=[*table.notes, *_notes(list(map(table.label, odd)))],
    )


def _notes(labels: list[str]) -> list[Note]:
    named = listed(sorted(set(filter(None, labels)))) or "The line with no label"
    return [Note(code="totals_dropped", detail=f"{named} holds totals, and was left out.")] if labels else []


def votes_without_totals(
    counts: Ints, labels: list[str], place: Callable[[int], Place], options: Options, *, labelled: bool
) -> tuple[list[int], list[Note]]:
    """The columns of items by categories that hold votes."""
    rules, many, totals = LabelRules.of(options), len(counts) >= _TOO_MANY_FOR_CHANCE, []
    for index, is_exact in _sums(counts.T).items():
        label = labels[index]
        is_meant = rules.is_kept(label) or (labelled and label in rules.categories)
        if not _says_total(label) and (is_meant or not many):
            continue
        if not (is_exact and _names_a_total(label)) and not rules.spells_missing(label):
            detail = (
                f"{quoted(label)} seems to hold the sums of the other columns. Check the counts and remove "
                "it, or list it in `missing`."
            )
            way = Suggestion(
                detail=f"Leave out {quoted(label)}.", options={"missing": [*options.missing, label]}
            )
            raise InputError("margins_included", detail, place(index), [way])
        totals.append(index)
    return [i for i in range(len(labels)) if i not in totals], _notes([labels[index] for index in totals])
