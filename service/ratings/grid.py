"""A sheet's filled cells as codes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from service.errors import InputError, Place
from service.limits import Limits
from service.ratings.cells import Cells, RowKinds
from service.ratings.coding import Coder, IdCoder, by_appearance, check_ratings, positions
from service.ratings.labels import LabelSet, plain_merges
from service.ratings.sheet import CHOOSE, Sheet
from service.ratings.spelling import with_decimal_point
from service.stats.arrays import Flags, Ints


class Key(NamedTuple):
    """A column of ids or names: a code for each row, or BLANK, and the codes' texts."""

    codes: Ints
    texts: list[str]


@dataclass(frozen=True)
class Grid:
    """The rows that are not blank, and one entry for each label in them."""

    line: Ints  # (rows,)
    kind: Ints  # (rows,): what each looks like
    keys: dict[int, Key]  # by column
    row: Ints  # (entries,), ascending
    column: Ints  # (entries,): the place among the columns of labels
    label: Ints  # (entries,)
    labels: list[str]

    def only(self, rows: Flags) -> Self:
        if rows.all():
            return self
        entries = rows[self.row]
        return self.taken(np.flatnonzero(rows), (rows.cumsum(dtype=np.int32) - 1)[self.row[entries]], entries)

    def taken(self, rows: Ints, new_row: Ints, entries: Ints | Flags) -> Self:
        return replace(
            self,
            line=self.line[rows],
            kind=self.kind[rows],
            keys={column: Key(key.codes[rows], key.texts) for column, key in self.keys.items()},
            row=new_row,
            column=self.column[entries],
            label=self.label[entries],
        )

    def rated_rows(self) -> Flags:
        return np.bincount(self.row, minlength=len(self.line)) > 0

    def identify(self, columns: Sequence[int]) -> tuple[Ints, Ints]:
        """Codes the rows by their cells in `columns`, in order of appearance, with each code's first row."""
        first, *others = (self.keys[column] for column in columns)
        codes, rows = by_appearance(first.codes, len(first.texts))
        for key in others:
            codes, rows = by_appearance(
                codes.astype(np.int64) * len(key.texts) + key.codes, len(rows) * len(key.texts)
            )
        return codes, rows

    def respelled(self, columns: Sequence[int]) -> tuple[Self, dict[str, str]]:
        """With one spelling for North and NORTH in these columns of keys, and what was replaced."""
        keys = dict(self.keys)
        replaced: dict[str, str] = {}
        for column in columns:
            codes, texts = keys[column]
            uses = np.bincount(codes).tolist()
            merged = plain_merges({texts[code]: used for code, used in enumerate(uses) if used})
            code_of = {text: code for code, text in enumerate(texts)}
            lookup = np.array([code_of[merged.get(text, text)] for text in texts], np.int32)
            keys[column] = Key(lookup[codes], texts)
            replaced |= merged
        return replace(self, keys=keys), replaced

    def text(self, columns: Sequence[int], row: int) -> str:
        return " / ".join(self.keys[column].texts[self.keys[column].codes[row]] for column in columns)

    def split(self, group: Ints) -> Iterator[Self]:
        """A grid for each group of rows."""
        n = int(group.max()) + 1
        group = group.astype(np.min_scalar_type(n))  # numpy sorts short integers in linear time
        of_entry = group[self.row]
        rows = np.split(group.argsort(kind="stable"), np.bincount(group).cumsum()[:-1])
        entries = np.split(of_entry.argsort(kind="stable"), np.bincount(of_entry, minlength=n).cumsum()[:-1])
        for own_rows, own_entries in zip(rows, entries, strict=True):
            yield self.taken(own_rows, own_rows.searchsorted(self.row[own_entries]), own_entries)


def no_rows() -> InputError:
    return InputError("no_ratings", "The file has no ratings below its header. Check `raters` and the data.")


def read_grid(
    sheet: Sheet,
    ids: Mapping[int, Coder | IdCoder],
    label_columns: Sequence[int],
    limits: Limits,
    *,
    selected: bool,
    only: tuple[int, LabelSet] | None = None,
) -> Grid:
    """Reads the whole sheet, with a coder for each key column.

    `only` keeps just the labels of rows whose text in one key column looks like one of these.
    """
    coder, place = Coder.for_labels(limits, with_decimal_point), positions(label_columns, len(sheet.names))
    kinds = RowKinds(
        sheet.header, [*label_columns, *(column for column in ids if isinstance(ids[column], Coder))]
    )
    parts: list[list[Ints]] = []
    kept: list[int] = []
    n_rows = n_entries = seen = 0
    for cells in map(Cells.of, sheet.batches()):
        keys = {column: _key_codes(sheet, cells, column, coder) for column, coder in ids.items()}
        wanted, kind = place[cells.column] >= 0, kinds.of(cells)
        if only:
            names = ids[only[0]].texts
            kept += [code for text, code in islice(names.items(), seen, None) if only[1].like(text)]
            seen = len(names)
            wanted &= np.isin(keys[only[0]], kept)[cells.row]
        rated = cells.only(wanted)
        row, label = (
            (rated.row + n_rows).astype(np.int32),
            _label_codes(sheet, rated, coder, selected=selected),
        )
        parts.append([cells.line, kind, row, place[rated.column], label, *keys.values()])
        n_rows, n_entries = n_rows + len(cells.line), n_entries + len(label)
        check_ratings(n_entries, limits)
    sheet.close()
    if not n_entries:
        raise no_rows()
    line, kind, row, column, label, *by_key = (np.concatenate(part) for part in zip(*parts, strict=True))
    by_column = {key: Key(codes, list(ids[key].texts)) for key, codes in zip(ids, by_key, strict=True)}
    return Grid(line, kind, by_column, row, column, label, list(coder.texts))


def _key_codes(sheet: Sheet, cells: Cells, column: int, coder: Coder | IdCoder) -> Ints:
    return coder.code_cells(cells.texts_in(column), lambda row: sheet.place(int(cells.line[row]), column))


def _label_codes(sheet: Sheet, cells: Cells, coder: Coder, *, selected: bool) -> Ints:
    def locate(cell: int) -> Place:
        return sheet.place(int(cells.line[cells.row[cell]]), cells.column[cell])

    try:
        return coder.code(cells.text.tolist(), locate)
    except InputError as error:
        if selected:
            raise
        detail = f"The columns hold ids or free text, not only raters' labels. {CHOOSE}"
        raise InputError("ambiguous_columns", detail, error.faults[0].place, columns=sheet.names) from None
