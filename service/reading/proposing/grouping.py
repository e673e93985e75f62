"""Which columns share a vocabulary, and so could be the raters'."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from service.reading.proposing import words
from service.reading.proposing.agreeing import among, correlation, fullest, matching
from service.reading.proposing.evidence import Seen

_SEEDS, _ROUNDS = 12, 3


class Grouping(NamedTuple):
    groups: list[list[Seen]]  # of two columns or more, the likeliest first
    ids: list[Seen]
    others: list[Seen]


def grouping(columns: Sequence[Seen], *, measured: bool) -> Grouping:
    ids = [column for column in columns if holds_ids(column, columns)]
    if len(columns) - len(ids) < 2:  # sorted ratings count up too
        ids = [column for column in ids if is_named_id(column)]
    left = [column for column in columns if column not in ids and column.uses]
    groups = _groups([column for column in left if column.holds_amounts] if measured else left, measured)
    if len(groups) > 1:
        groups.sort(key=_promise, reverse=True)
    grouped = {column for group in groups for column in group}
    return Grouping(groups, ids, [column for column in left if column not in grouped])


def is_named_id(column: Seen) -> bool:
    if not column.heading:
        return column.index == 0 and column.is_unique and column.is_serial and not column.numbers[0] > 1
    distinct = column.n_distinct >= 0.8 * column.n_filled
    return words.is_item_id(column.heading) and (distinct or column.is_serial)


def holds_ids(column: Seen, columns: Sequence[Seen]) -> bool:
    """Named as ids, or counting up with no other column to agree with."""
    if is_named_id(column) and (column.heading or columns[-1].heading):
        return True
    leads = column is columns[0] and not words.are_raters([column.heading])
    counts_up = _counts_far(column) or (column.is_serial and leads)
    named = words.ITEM(column.heading) and column.n_distinct > 2 and (column.is_unique or column.is_patterned)
    if not (named or counts_up or words.is_item_id(column.heading)):
        return False
    others = (each for each in columns[:20] if each is not column and not _counts_far(each))
    return not any(_is_twin(column, other) for other in others)


def _counts_far(column: Seen) -> bool:
    """A few ratings may count up by luck."""
    return column.is_serial and column.n_distinct > 5


def _is_twin(column: Seen, other: Seen) -> bool:
    is_kin = words.are_raters([column.heading]) and words.are_alike(column.heading, other.heading)
    if is_kin or words.are_raters([column.heading, other.heading]):
        return share(column, set(other.uses)) > 0 or over_one_range(column, other)
    if not column.is_numeric and share(column, set(other.uses)) >= 0.5:  # sorted codes count up too
        return True
    close = over_one_range(column, other) and correlation(column, other).value > 0.7
    return close or matching(column, other).value >= 0.3


def share(column: Seen, labels: set[int]) -> float:
    """Of a column's ratings, those with one of these labels."""
    return sum(n for label, n in column.uses.items() if label in labels) / max(column.uses.total(), 1)


def overlap(first: Seen, second: Seen) -> float:
    """Of two ranges, as a share of the wider one. Negative where they lie apart."""
    (low, high), (other_low, other_high) = first.range, second.range
    common, widest = min(high, other_high) - max(low, other_low), max(high - low, other_high - other_low)
    return common / widest if widest else common


def over_one_range(first: Seen, second: Seen) -> bool:
    return first.is_numeric and second.is_numeric and overlap(first, second) >= 0.4


def _groups(columns: list[Seen], measured: bool) -> list[list[Seen]]:
    users = Counter(label for column in columns for label in column.uses)
    common = {label for label, n in users.items() if n > 1}
    seeds = sorted(columns, key=lambda column: (share(column, common) < 0.5, -column.n_filled))
    groups, left = [], columns
    for seed in seeds[: max(2, min(_SEEDS, 2_000 // max(len(columns), 1)))]:
        if seed in left and len(group := _grown(seed, left, measured)) > 1:
            groups.append([column for column in left if column in group])
            left = [column for column in left if column not in group]
    return groups


def _grown(seed: Seen, columns: list[Seen], measured: bool) -> set[Seen]:
    group = [seed]
    for _ in range(_ROUNDS):
        labels, members, taken = {label for each in group for label in each.uses}, fullest(group), set(group)
        joining = [
            column
            for column in columns
            if column not in taken
            and (_measures(column, members) if measured else _belongs(column, members, labels))
        ]
        if not joining:
            break
        group += joining
    return set(group)


def _measures(column: Seen, members: list[Seen]) -> bool:
    """A column with no plain number joins, so that its cells are named as errors."""
    return any(not overlap(column, member) < 0 for member in members)


def _belongs(column: Seen, members: list[Seen], labels: set[int]) -> bool:
    """On a long scale, raters of a few items may share few labels, so likeness of any kind counts."""
    shared = share(column, labels)
    return shared >= 0.5 or any(_is_like(column, member, shared > 0) for member in members)


def _is_like(column: Seen, member: Seen, shares: bool) -> bool:
    both_open = column.is_open and member.is_open
    if words.are_alike(column.heading, member.heading) or words.are_raters([column.heading, member.heading]):
        same_kind = (
            both_open and column.is_numeric == member.is_numeric and column.is_prose == member.is_prose
        )
        if shares or same_kind:
            return True
    if both_open and (over_one_range(column, member) if column.is_numeric else _one_stem(column, member)):
        return True
    return shares and matching(column, member).value >= (0.05 if both_open else 0.2)


def _one_stem(column: Seen, member: Seen) -> bool:
    return column.stem is not None and column.stem == member.stem and not column.is_dated


def _promise(group: list[Seen]) -> float:
    """Agreement, with a word to tip the balance."""
    first, headings = group[0], [column.heading for column in group[:6]]
    are_figures = all(map(words.SUMMARY, headings)) and not words.are_alike(*headings[:2])  # count, percent
    aside = first.is_dated or first.is_prose or any(map(words.REMARK, headings)) or are_figures
    agreement = among(group)
    return agreement.value - agreement.error + 0.2 * words.are_raters(headings) - 2 * aside
