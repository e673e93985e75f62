"""Readers for the wide and long layouts of a CSV body, whole or split by a column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from service.errors import InputError, Place, listed, quoted
from service.limits import Limits
from service.ratings.coding import Coder, IdCoder, positions
from service.ratings.column_checks import check_footer, check_header, check_not_ids, check_shared_labels
from service.ratings.csv_table import read_table
from service.ratings.data import Data, Note, Ratings
from service.ratings.grid import Grid, no_rows, read_grid
from service.ratings.labels import LabelRules, LabelSet, merge_notes
from service.ratings.odd_rows import (
    footnotes,
    headings_could_be_labels,
    keyed_rows,
    repeated_headers,
    total_rows,
)
from service.ratings.raters import select
from service.ratings.sheet import CHOOSE, Sheet
from service.ratings.totals import totals_note
from service.stats.arrays import Flags, Ints
from service.stats.sparse import SparseRows


@dataclass(frozen=True)
class Layout:
    """The query's options for reading CSV."""

    layout: str = "wide"
    header: bool | None = None
    item: Sequence[str] = ()
    rater: str = "rater"
    label: str = "label"
    by: Sequence[str] = ()


# An analysis's id, and what reads its data: a fault in one group's rows leaves the other groups alone.
Part = tuple[str, Callable[[], Data]]


@dataclass(frozen=True)
class CsvReader:
    layout: Layout
    raters: Sequence[str]
    rules: LabelRules
    limits: Limits
    two_raters: bool

    def read(self, text: str) -> list[Part]:
        """One part, or one for each value of `by`."""
        is_table = self.layout.layout == "table"
        sheet = Sheet(text, self.limits, header=self.layout.header, is_table=is_table)
        if is_table:
            return [("", partial(read_table, sheet, self.raters, self.limits))]
        by = sheet.find(self.layout.by, "by")
        grid, read, notes = (self._long if self.layout.layout == "long" else self._wide)(sheet, by)
        if not by:
            return [("", partial(_noted, read, grid, notes))]
        grid, merged = grid.respelled(by)
        notes += merge_notes(merged, "group")
        group, first_rows = grid.identify(by)
        _check_limit(len(first_rows), self.limits.max_analyses, "analyses")
        labels = SparseRows.tally(group[grid.row], grid.label, len(first_rows), len(grid.labels))
        _check_limit(len(labels.value), self.limits.max_batch_labels, "different labels over its analyses")
        parts = zip(first_rows.tolist(), grid.split(group), strict=True)
        return [(grid.text(by, row), partial(_noted, read, part, notes)) for row, part in parts]

    def _wide(self, sheet: Sheet, by: list[int]) -> tuple[Grid, Callable[[Grid], Ratings], list[Note]]:
        items, chosen = sheet.find(self.layout.item, "item"), sheet.find(self.raters, "raters")
        _check_roles(sheet, [*by, *items, *chosen])
        columns = chosen or sorted(set(range(len(sheet.names))) - {*by, *items})
        grid = read_grid(sheet, self._coders(by, items), columns, self.limits, selected=bool(chosen))
        could_be_items = headings_could_be_labels(sheet, grid, columns, self.rules)
        skipped = repeated_headers(sheet, grid, could_be_items=could_be_items) | footnotes(grid)
        grid = grid.only(~skipped)
        totals = total_rows(grid, items, self.rules)
        grid, notes = _without_odd_rows(sheet, grid.only(~totals), skipped)
        check_header(sheet, grid, columns, self.rules, selected=bool(chosen))
        if not chosen:
            check_not_ids(sheet, grid, columns, self.rules)
        check_footer(grid, self.rules)
        notes += [totals_note(["Total"])] if totals.any() else []
        return grid, partial(self._wide_ratings, sheet, items, columns), notes

    def _wide_ratings(self, sheet: Sheet, items: list[int], columns: list[int], grid: Grid) -> Ratings:
        if not self.raters and len(grid.label):
            filled = np.flatnonzero(np.bincount(grid.column)).tolist()
            grid = replace(grid, column=positions(filled, len(columns))[grid.column])
            columns = [columns[index] for index in filled]
            _check_limit(len(columns), self.limits.max_raters, "raters")
            check_shared_labels(sheet, grid, columns, self.rules)
            if self.two_raters and len(columns) > 2:
                names = listed([sheet.names[column] for column in columns])
                detail = (
                    f"This route takes two raters, and {names} could be theirs. {CHOOSE} Or use /v1/panel."
                )
                raise sheet.ambiguous(detail, column=columns[2])
        raters, lines = self.raters or [sheet.names[column] for column in columns], grid.line
        return _ratings(
            grid, items, grid.column, raters, lambda row, rater: sheet.place(int(lines[row]), columns[rater])
        )

    def _long(self, sheet: Sheet, by: list[int]) -> tuple[Grid, Callable[[Grid], Ratings], list[Note]]:
        items = sheet.find(self.layout.item or ["item"], "item")
        (rater,) = sheet.find([self.layout.rater], "rater")
        (label,) = sheet.find([self.layout.label], "label")
        _check_roles(sheet, [*by, *items, rater, label])
        keys = self._coders(by, items) | {rater: Coder.for_key(self.limits, self.limits.max_raters, "raters")}
        only = (rater, LabelSet(self.raters)) if self.raters else None
        grid = read_grid(sheet, keys, [label], self.limits, selected=True, only=only)
        headers = repeated_headers(sheet, grid)
        grid, notes = _without_odd_rows(sheet, grid.only(~headers), headers)

        codes, names = grid.keys[rater]
        present = np.flatnonzero(np.bincount(codes)).tolist()
        _check_limit(len(present), self.limits.max_raters, "raters")
        chosen = [present[index] for index in select([names[code] for code in present], self.raters)]
        read = partial(self._long_ratings, sheet, items, rater, label, positions(chosen, len(names)))
        return grid, read, notes

    def _long_ratings(
        self, sheet: Sheet, items: list[int], rater: int, label: int, chosen: Ints, grid: Grid
    ) -> Ratings:
        who, raters, lines = chosen[grid.keys[rater].codes], self.raters, grid.line
        if not raters:
            who, first_rows = grid.identify([rater])
            raters = [grid.text([rater], row) for row in first_rows.tolist()]
            if self.two_raters and len(raters) > 2:
                detail = (
                    f"This route takes two raters. Set `raters` to two of {listed(raters)}, or use /v1/panel."
                )
                place = sheet.place(int(lines[first_rows[2]]), rater)
                raise InputError("ambiguous_columns", detail, place, columns=sheet.names, raters=raters)
        ratings = _ratings(
            grid, items, who[grid.row], raters, lambda row, _: sheet.place(int(lines[row]), label)
        )
        return replace(ratings, raters_ordered=bool(self.raters))

    def _coders(self, by: list[int], items: list[int]) -> dict[int, Coder | IdCoder]:
        groups = {column: Coder.for_key(self.limits, self.limits.max_analyses, "analyses") for column in by}
        return groups | {column: IdCoder(self.limits) for column in items}


def _noted(read: Callable[[Grid], Ratings], grid: Grid, notes: list[Note]) -> Ratings:
    return replace(read(grid), notes=notes)


def _check_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise InputError(
            "limit_exceeded", f"The file has {count:,} {what}, and the limit is {most:,}. Send it in parts."
        )


def _check_roles(sheet: Sheet, columns: list[int]) -> None:
    if len(set(columns)) < len(columns):
        again = next(column for i, column in enumerate(columns) if columns.index(column) < i)
        detail = f"Column {quoted(sheet.names[again])} is named twice. Give it one role."
        raise sheet.ambiguous(detail, column=again)


def _without_odd_rows(sheet: Sheet, grid: Grid, skipped: Flags) -> tuple[Grid, list[Note]]:
    if not len(grid.label):
        raise no_rows()
    keyed = keyed_rows(sheet, grid)
    return grid.only(keyed), sheet.notes(int(skipped.sum() + (~keyed).sum()))


def _ratings(
    grid: Grid, items: list[int], rater: Ints, raters: Sequence[str], place: Callable[[int, int], Place]
) -> Ratings:
    ratings = Ratings(grid.row, rater, grid.label, grid.row, len(grid.line), raters, grid.labels, place)
    if not items:
        return ratings
    item, first_rows = grid.identify(items)
    return replace(
        ratings,
        item=item[grid.row],
        n_items=len(first_rows),
        item_id=lambda code: grid.text(items, int(first_rows[code])),
        may_repeat=len(first_rows) < len(item),
    )
