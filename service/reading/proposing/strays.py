"""Columns that share the raters' vocabulary, but may be no rater's."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from service.reading.proposing import words
from service.reading.proposing.agreeing import against, among, between
from service.reading.proposing.evidence import ENOUGH_ROWS, Seen
from service.reading.proposing.grouping import is_named_id
from service.reading.proposing.meanings import truth
from service.stats.arrays import Floats

_PAIRED, _JUDGED = 10, 100  # columns


def strays(group: Sequence[Seen]) -> Iterator[tuple[list[Seen], str]]:
    """Columns, and what is odd about them."""
    for column in group[::-1][:_JUDGED]:
        if is_derived(column, [other for other in group if other is not column]):
            yield [column], "seems to be worked out from the others"
    for column in group[:_JUDGED]:
        if _is_id(column, group):
            yield [column], "behaves like an id"
    if _is_legend(group[-1], group[:-1]):
        yield [group[-1]], "lists each label once, as a legend does"
    if _breaks_ties(group[-1], group[:-1]):
        yield [group[-1]], "is filled only where the others disagree, as an arbiter's is"
    if consensus := [column for column in group[:_JUDGED] if _is_consensus(column, group)]:
        yield consensus, "seems to be a consensus"
    if apart := _apart(group):
        yield apart, "agrees with the others no more than by chance"


def is_derived(column: Seen, others: Sequence[Seen]) -> bool:
    """A sum, mean or difference of the others, or a mark of whether they agree."""
    if len(others) < 2 or _is_kin(column, others):
        return False
    named = words.SUMMARY(column.heading)
    if column.is_numeric and all(other.is_numeric for other in others):
        numbers = np.column_stack([other.numbers for other in others])
        rows = ~np.isnan(column.numbers) & ~np.isnan(numbers).all(axis=1)
        own, numbers = column.numbers[rows], numbers[rows]
        slack = (
            1e-9
            if column.is_whole
            else 0.0501
            if (np.abs(own * 10 - np.round(own * 10)) < 1e-6).all()
            else 0.00501
        )
        for result in _results(numbers) if len(own) else ():
            telling = np.count_nonzero((np.abs(numbers - result[:, None]) > 2 * slack).all(axis=1))
            off_scale = result.max() > np.nanmax(numbers)
            if (np.abs(own - result) <= slack).all() and telling >= (1 if named or off_scale else 3):
                return True
    agree = np.ptp([other.labels for other in others], axis=0) == 0
    marks = {(bool(same), int(label)) for same, label in zip(agree, column.labels, strict=True) if label >= 0}
    tells = len(marks) == len({same for same, _ in marks}) == len(column.uses) == 2
    if not tells or named:
        return tells
    is_shared = column.uses.keys() <= others[0].uses.keys()
    are_grades = is_shared and (not column.heading or None in map(truth, column.given))
    return not are_grades and min(agree.sum(), (~agree).sum()) >= 4


def _results(numbers: Floats) -> list[Floats]:
    difference = numbers[:, 0] - numbers[:, 1]
    return [
        np.nansum(numbers, axis=1),
        np.nanmean(numbers, axis=1),
        difference,
        -difference,
        np.abs(difference),
    ]


def _is_kin(column: Seen, others: Sequence[Seen]) -> bool:
    """Whether its heading names a rater in the way that another's does."""
    if words.SUMMARY(column.heading) and len(column.heading) > 1:
        return False
    return any(
        words.are_alike(column.heading, other.heading)
        and all(
            words.are_raters([text]) or words.are_initials(text) for text in (column.heading, other.heading)
        )
        for other in others[:_PAIRED]
    )


def _names_items(column: Seen) -> bool:
    """However well it agrees: a few patients' numbers may rise with their grades."""
    return words.is_item_id(column.heading) and not words.LABEL(column.heading)


def _is_id(column: Seen, group: Sequence[Seen]) -> bool:
    others = [other for other in group if other is not column]
    if is_named_id(column) or (not column.heading and all(other.heading for other in others)):
        return True
    if len(others) > 1 and _names_items(column) and not any(map(_names_items, others)):
        return True
    steps = np.diff(column.values)
    if words.ITEM(column.heading):  # a patient may have several rows
        running = column.n_distinct >= 5 and len(steps) > 0 and np.isin(steps, (0, 1)).all()
    else:
        running = column.is_serial and len(column.values) >= ENOUGH_ROWS and (steps == 1).all()
    ranks = all(other.uses == column.uses for other in others[:_PAIRED])
    return bool(running) and len(others) > 1 and not ranks and not _is_kin(column, others)


def _is_legend(column: Seen, others: Sequence[Seen]) -> bool:
    is_aside = len(others) > 1 and column.index > others[-1].index + 1 and not _is_kin(column, others)
    return is_aside and column.is_unique and 2 < 2 * column.n_filled <= min(each.n_filled for each in others)


def _breaks_ties(column: Seen, others: Sequence[Seen]) -> bool:
    labels = np.array([each.labels for each in others[:_PAIRED]])
    differ, filled = np.ptp(labels, axis=0) > 0, column.labels >= 0
    is_telling = filled.sum() > 1 and (~differ).sum() >= 6 and (labels >= 0).all()
    return bool(is_telling and np.array_equal(differ, filled))


def _is_consensus(column: Seen, group: Sequence[Seen]) -> bool:
    """By its name, or since it alone never stands against all the others."""
    others = [other for other in group if other is not column]
    if len(others) < 2:
        return False
    is_figure = words.is_figure(column.heading) or (words.SUMMARY(column.heading) and _is_end(column, others))
    if words.CONSENSUS(column.heading) or (is_figure and not _is_kin(column, others)):
        return not all(words.CONSENSUS(each.heading) or words.SUMMARY(each.heading) for each in others[:2])
    if column is not group[-1] or len(group) > _PAIRED or words.is_someone(column.heading):
        return False
    if not column.heading or all(words.are_alike(column.heading, each.heading) for each in others):
        return False
    labels = np.array([each.labels for each in group])
    labels = labels[:, (labels >= 0).all(axis=0)]
    votes = (labels[:, None] == labels[None]).sum(axis=1)
    outvoted = (votes < votes.max(axis=0, initial=0)).sum(axis=1)
    as_result = words.LABEL(column.heading) and not any(words.LABEL(each.heading) for each in others)
    enough = 1 if as_result else 2 if _is_outsider(column, others) else 5
    takes_sides = 4 * np.count_nonzero(votes[-1] == 1) <= outvoted.sum()
    if enough > 2 and outvoted[:-1].min() < 3:  # one poor rater would raise the mean
        return False
    return bool(outvoted[-1] == 0 and outvoted[:-1].mean() >= enough and takes_sides)


def _is_end(column: Seen, others: Sequence[Seen]) -> bool:
    """The greatest or the least of each row, or else the number of its ratings."""
    numbers, given = np.array([each.numbers for each in others]), sum(each.labels >= 0 for each in others)
    ends = np.fmax.reduce(numbers), np.fmin.reduce(numbers), given
    return column.is_numeric and any(np.array_equal(column.numbers, end, equal_nan=True) for end in ends)


def _is_outsider(column: Seen, others: Sequence[Seen]) -> bool:
    """The others' headings are of one kind, and this one's is not."""
    first, *rest = (other.heading for other in others[:_PAIRED])
    one_kind = all(words.are_alike(first, each) for each in rest)
    return one_kind and not words.are_alike(first, column.heading) and not words.are_raters([column.heading])


def _apart(group: Sequence[Seen]) -> list[Seen]:
    """From the pair that agree best, gathers all who agree with them. The rest stand apart."""
    if len(group) < 3:
        return [] if among(group).is_clear else [each for each in group if _is_aside(each, group)][:1]
    named = [column for column in group if words.are_raters([column.heading])]
    pairs = combinations(
        (named if len(named) > 1 else sorted(group, key=lambda each: -each.n_filled))[:_PAIRED], 2
    )
    core = list(max(pairs, key=lambda pair: (each := between(*pair)).value - each.error))
    rest = [column for column in group if column not in core and not _is_kin(column, core)][:_JUDGED]
    apart: list[Seen] = []
    for column in sorted(rest, key=lambda each: -against(each, core).value):
        (apart if _odds_of_stray(column, core) > 2 else core).append(column)
    return sorted(apart, key=lambda column: column.index)


def _odds_of_stray(column: Seen, core: list[Seen]) -> float:
    """Log odds, from its agreement and from every other sign."""
    own, usual = against(column, core), among(core)
    if _is_aside(column, core):
        return np.inf
    if own.n < 6 or own.value > 0.1 + 2 * own.error:
        return -np.inf
    breadth = len(column.uses) / float(np.mean([len(each.uses) for each in core]))
    signs = (
        2.5 * _is_outsider(column, core)
        + 3 * (column.is_patterned and not any(each.is_patterned for each in core))
        + 2 * words.is_key(column.heading)
        + 1.5 * (own.n >= ENOUGH_ROWS and not 0.5 < breadth < 2)
        - 3 * words.is_someone(column.heading)
        - 1 * any(words.are_alike(column.heading, each.heading) for each in core)
        - 3 * (not column.heading)  # with no header, other facts are seldom sent along
    )
    # The core was picked for its agreement, which few items overstate.
    return own.odds_against(0.75 * (usual.value - usual.error)) + signs


def _is_aside(column: Seen, group: Sequence[Seen]) -> bool:
    """Named as a trait, a remark, an occasion or a site, and unlike the others."""
    named = (kind(column.heading) for kind in (words.TRAIT, words.REMARK, words.OCCASION, words.SIDE))
    return any(named) and not any(
        words.are_alike(column.heading, each.heading) for each in group if each is not column
    )
