"""A list of Python values becomes a column, at the speed of a dict lookup."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

import numpy as np

from service import limits
from service.errors import InputError, Place
from service.formats.sheet import BLANK, Column, Several, Texts
from service.stats.arrays import Ints
from service.text import label_text, name_text

Spell = Callable[[Any], str]
_PLAIN = {str, int, float, bool, list, type(None)}


def as_label(value: Any) -> str:
    """Refuses what can be no label. A list is a set of labels."""
    if isinstance(value, list):
        return Several.of(sorted(set(filter(None, map(label_text, value)))))
    return value.strip() if isinstance(value, str) else label_text(value)


def as_name(value: Any) -> str:
    """Refuses what can be no id or name, such as a gap."""
    return (isinstance(value, str) and value.strip()) or name_text(value)


def as_cell(value: Any) -> str:
    """Refuses nothing, for a column that may never be used. Frames and workbooks hold more than JSON does."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, list | tuple | set | frozenset) and not any(
        isinstance(v, list | dict) for v in value
    ):
        return Several.of(sorted(set(filter(None, map(as_cell, value)))))
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, Decimal) and value.is_finite():
        return format(value.normalize(), "f")
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if value is None or isinstance(value, bool | float):
        return _plain(value)
    return str(value).strip()


def _plain(value: float | None) -> str:
    if isinstance(value, float) and not abs(value) <= limits.current().max_count:
        return "" if math.isnan(value) else repr(value)
    return label_text(value)


def coded(
    name: str, values: Sequence[Any], spell: Spell = as_cell, locate: Callable[[int], Place] | None = None
) -> Column:
    """Spells each different value once. `locate` gives the place of a position whose value is refused."""
    try:
        return _coded(name, values, spell)
    except InputError:
        for position, value in enumerate(values if locate else ()):
            try:
                spell(value)
            except InputError as error:
                raise error.placed(locate(position) if locate else Place()) from None
        raise


def _coded(name: str, values: Sequence[Any], spell: Spell) -> Column:
    try:
        codes, distinct = factorized(values)
        if (0 not in distinct and 1 not in distinct) or not _mixes_booleans(values):
            keys = list(distinct)
            distinct.clear()
            return spelled(name, codes, keys, spell)
    except TypeError:
        pass
    codes, distinct = factorized(list(_spell_each(values, spell)))
    return merged(name, codes, list(distinct))


class _Codes(dict[Any, int]):
    def __missing__(self, value: Any) -> int:
        if type(value) is int and abs(value) > limits.EXACT_INTEGERS:
            raise TypeError  # such numbers can be chosen to share a hash
        code = self[value] = len(self)
        return code


def factorized(values: Sequence[Any]) -> tuple[Ints, dict[Any, int]]:
    """Codes in order of appearance. Raises TypeError for a value that will not do as a key."""
    distinct = _Codes()
    return np.fromiter(map(distinct.__getitem__, values), np.int32, len(values)), distinct


def _mixes_booleans(values: Sequence[Any]) -> bool:
    """To a dict, true is 1."""
    types = set(map(type, values))
    return bool in types and not types <= {bool, str, type(None)}


def _spell_each(values: Sequence[Any], spell: Spell) -> Iterator[str]:
    """Equal texts are one object, so that memory follows the different values."""
    texts: dict[str | None, str] = {}
    for value in values:
        key = repr(value) if type(value) in _PLAIN else None  # long arrays that differ print alike
        if key is None or (text := texts.get(key)) is None:
            text = texts[key] = spell(value)
        yield text


def spelled(name: str, codes: Ints, distinct: list[Any], spell: Spell = as_cell) -> Column:
    """From codes into different values of any kind."""
    types, most = set(map(type, distinct)), limits.current().max_count
    if types == {int} and -most <= min(distinct) and max(distinct) <= most:
        return Column(name, codes, Texts(len(distinct), lambda part: map(str, distinct[part])))
    if types == {str} and all(distinct) and list(map(str.strip, distinct)) == distinct:
        return Column(name, codes, distinct)
    return merged(name, codes, list(map(spell, distinct)))


def merged(name: str, codes: Ints, texts: Sequence[str]) -> Column:
    """From codes into trimmed texts, some of which may be blank or the same."""
    distinct = _Codes({"": BLANK})
    lookup = np.fromiter(map(distinct.__getitem__, texts), np.int32, len(texts))
    lookup[lookup > 0] -= 1
    return Column(name, np.append(lookup, np.int32(BLANK))[codes], list(distinct)[1:])


def by_appearance(codes: Ints, size: int) -> tuple[Ints, Ints]:
    """Codes below `size` numbered anew in order of appearance, and the first position of each."""
    first = np.full(size, len(codes))
    np.minimum.at(first, codes, np.arange(len(codes)))
    firsts = np.sort(first[first < len(codes)])
    lookup = np.empty(size, np.int32)
    lookup[codes[firsts]] = np.arange(len(firsts))
    return lookup[codes], firsts
