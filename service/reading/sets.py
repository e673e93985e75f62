"""Several labels for an item: a cell's members, and the name of each set."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from service import limits
from service.errors import InputError
from service.formats.sheet import Several
from service.reading.data import Entries
from service.reading.selecting import coded, only
from service.reading.spelling import sort_key

_BRACKETED = re.compile(r"\[.*\]|\{.*\}", re.DOTALL)


def members_of(label: str, separator: str | None) -> list[str]:
    """A list that a program wrote into a cell as ['a', 'b'] loses its brackets and quotes."""
    if isinstance(label, Several):
        return [part for member in label.members for part in members_of(member, separator)]
    if not separator:
        return [label] if label else []
    if _BRACKETED.fullmatch(label) and not set(label[1:-1]) & set("[]{}"):
        parts = [part.strip().strip("'\"") for part in label[1:-1].split(separator)]
    else:
        parts = label.split(separator)
    return list(filter(None, map(str.strip, parts)))


def by_member(entries: Entries, cells: Sequence[Sequence[str]]) -> Entries:
    """An entry for each member of each entry's set. `cells` has each label's members."""
    codes, members = coded([member for cell in cells for member in cell])
    sizes = np.array(list(map(len, cells)), np.int64)
    repeats, most = sizes[entries.label], limits.current()
    if len(members) > most.max_spellings or repeats.sum() > most.max_ratings:
        detail = (
            f"The sets have over {most.max_spellings:,} different labels, or over {most.max_ratings:,} in "
            "all. Is `label_separator` right?"
        )
        raise InputError("limit_exceeded", detail)
    each = only(entries, np.repeat(np.arange(len(repeats)), repeats))
    within = np.arange(len(each.label)) - np.repeat(repeats.cumsum() - repeats, repeats)
    return replace(each, label=codes[(sizes.cumsum() - sizes)[each.label] + within], labels=members)


def set_name(members: Collection[str]) -> str:
    return str(Several.of(sorted(members, key=sort_key)))
