"""Cells in a buffer become columns with no Python object for each, which would take most of a request."""

from functools import partial, reduce
from operator import or_
from typing import NamedTuple, Self

import numpy as np

from service.errors import InputError, Place
from service.formats.coding import by_appearance, factorized, merged
from service.formats.sheet import BLANK, Column, Sheet, Texts, check_size
from service.stats.arrays import Ints, slices

_WORD = 8  # bytes that are compared at once
_LONG = 8 * _WORD
_MASKS = np.array([2 ** (8 * size) - 1 for size in range(_WORD + 1)], np.uint64)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_FEW = 200  # below so many cells, numpy's overhead outweighs its speed
_BLOCK = 2**17


class Cells(NamedTuple):
    buffer: bytes  # UTF-8, with a byte after each cell
    marks: Ints  # -1, and where each of those bytes is
    widths: Ints  # for each row, 1 or more
    lines: Ints

    @classmethod
    def ended_by_nul(cls, buffer: bytes, widths: Ints, lines: Ints) -> Self:
        return cls(buffer, marks_in(buffer, b"\0"), widths, lines)


def marks_in(data: bytes, marks: bytes) -> Ints:
    """-1, and the position of each of these bytes. In blocks, to spare memory and the cache."""
    array, kind = np.frombuffer(data, np.uint8), np.int32 if len(data) < 2**31 - _LONG else np.int64
    found = [np.array([-1], kind)]
    for part in slices(len(data), _BLOCK):
        flags = reduce(or_, (array[part] == mark for mark in marks))
        found.append(np.flatnonzero(flags).astype(kind) + part.start)
    return np.concatenate(found)


def sheet_of(cells: Cells) -> Sheet:
    """With the header still among its rows, and less the blank rows and columns at its far ends."""
    made = _columns(cells)
    while made and not made[-1].values:
        made.pop()
    if not made:
        raise InputError("no_ratings", "The file is empty. Send a header and a row for each item.")
    n = len(cells.lines) - min(int((each.codes[::-1] != BLANK).argmax()) for each in made if each.values)
    sheet = Sheet(made, cells.lines, _locate, np.minimum(cells.widths, len(made)), typed=True)
    return sheet.rows(slice(n))


def _locate(line: int, column: int) -> Place:
    return Place(line=line, column=str(column + 1))


def _columns(cells: Cells) -> list[Column]:
    """As many as reach the last cell that is not empty."""
    buffer, marks, widths = cells.buffer + bytes(_LONG + _WORD), cells.marks, cells.widths
    firsts = widths.cumsum() - widths
    width, row = _reach(marks, firsts, widths)
    check_size(len(firsts), width, Place(line=int(cells.lines[row])))
    step = int(widths[0]) if widths.min() == widths.max() else 0
    made = []
    for index in range(width):
        cell = slice(index, None, step) if step else np.minimum(firsts + index, len(marks) - 2)
        starts = marks[:-1][cell] + 1
        sizes = marks[1:][cell] - starts
        made.append(_column(buffer, starts, sizes if step else sizes * (widths > index)))
    return made


def _reach(marks: Ints, firsts: Ints, widths: Ints) -> tuple[int, int]:
    """How far the furthest row is filled, and which it is."""
    widest = int(widths.argmax())
    end = firsts[widest] + widths[widest]
    if marks[end] - marks[end - 1] > 1:
        return int(widths[widest]), widest
    reach = np.arange(1, len(marks), dtype=marks.dtype)
    reach -= np.repeat(firsts.astype(marks.dtype), widths)
    reach *= np.diff(marks) > 1
    furthest = int(reach.argmax())
    return int(reach[furthest]), int(firsts.searchsorted(furthest, "right")) - 1


def _column(buffer: bytes, starts: Ints, sizes: Ints) -> Column:
    codes = np.full(len(starts), BLANK, np.int32)
    filled = slice(None) if sizes.all() else sizes > 0
    starts, sizes = starts[filled], sizes[filled]
    in_bulk = len(starts) >= _FEW and sizes.max() <= _LONG and _by_words(buffer, starts, sizes)
    if not in_bulk:
        codes[filled], distinct = factorized(_texts(buffer, starts, sizes))
        return merged("", codes, list(map(str.strip, distinct)))
    codes[filled], first = in_bulk
    if len(first) < len(starts):
        starts, sizes = starts[first], sizes[first]
    texts = _texts(buffer, starts, sizes)
    if _may_be_padded(buffer, starts, sizes) and any(text != text.strip() for text in texts):
        return merged("", codes, Texts(len(texts), lambda part: map(str.strip, texts[part])))
    # Thousands of short columns of ids would be millions of strings.
    return Column("", codes, texts[:] if len(texts) < min(5 * _FEW, max(_FEW, len(codes) // 2)) else texts)


def _by_words(buffer: bytes, starts: Ints, sizes: Ints) -> tuple[Ints, Ints] | None:
    """Each cell's code and each code's first cell, or None if two different cells have one hash."""
    windows = np.ndarray(len(buffer) - _WORD + 1, "<u8", buffer, strides=(1,))

    def word(offset: int) -> Ints:
        masks = _MASKS[(np.arange(_LONG + 1) - offset).clip(0, _WORD)]
        words = np.empty(len(starts), np.uint64)
        for part in slices(len(starts), _BLOCK // _WORD):
            words[part] = windows[offset:][starts[part].astype(np.intp)] & masks.take(sizes[part])
        return words

    keys, offsets = word(0), range(_WORD, int(sizes.max()), _WORD)
    for offset in offsets:
        keys *= _MIXER
        keys ^= keys >> np.uint64(29)
        keys += word(offset)
    ordered = np.sort(keys)
    if (is_new := np.append(True, ordered[1:] != ordered[:-1])).all():
        return (rows := np.arange(len(keys), dtype=np.int32)), rows
    distinct = ordered[is_new]
    codes = distinct.searchsorted(keys) if len(distinct) < _FEW else _ranks(keys)
    del keys, ordered  # each is many times the size of a column of short labels
    codes, first = by_appearance(codes, len(distinct))
    # Mixing loses nothing, so cells with one hash and the same later words have the same first word.
    return None if any((each[first][codes] != each).any() for each in map(word, offsets)) else (codes, first)


def _ranks(keys: Ints) -> Ints:
    """The rows of one item or patient tend to come together, so a run is sorted as one."""
    runs = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    return np.unique(keys[runs], return_inverse=True)[1].repeat(np.diff(runs, append=len(keys)))


def _may_be_padded(buffer: bytes, starts: Ints, sizes: Ints) -> bool:
    signed = np.frombuffer(buffer, np.int8)  # so that all but ASCII is negative
    parts = slices(len(starts), _BLOCK // _WORD)
    ends = (signed.take(starts[part] + shift).min() for part in parts for shift in (0, sizes[part] - 1))
    return bool(min(ends) <= ord(" "))


def _texts(buffer: bytes, starts: Ints, sizes: Ints) -> Texts:
    return Texts(len(starts), partial(_decoded, buffer, starts, sizes))


def _decoded(buffer: bytes, starts: Ints, sizes: Ints, part: slice) -> list[str]:
    starts, sizes = starts[part], sizes[part]
    if len(starts) < _FEW or sizes.max() > _LONG:
        spans = zip(starts.tolist(), (starts + sizes).tolist(), strict=True)
        return [buffer[start:end].decode() for start, end in spans]
    ends = (sizes + 1).cumsum()
    positions = np.repeat(starts + sizes + 1 - ends, sizes + 1) + np.arange(ends[-1])
    joined = np.frombuffer(buffer, np.uint8)[positions]
    joined[ends - 1] = 0
    return bytes(joined[:-1]).decode().split("\0")
