"""Raters whose labels mostly do not overlap are likelier to use other words than to always disagree."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import compress

import numpy as np

from service.errors import listed, quoted
from service.reading.proposing.meanings import cores, truth
from service.reading.proposing.readings import Doubt
from service.reading.spelling import unaccented
from service.reading.usage import Usage
from service.stats.arrays import Ints
from service.text import number

_BUSY = 0.3  # of the busiest rater's ratings
_REPEATS = 4  # each repeat of a label within one camp halves the odds that it is shared
_CLEAR = 2  # standard errors by which a counterpart leads the next
_SHORT_SCALE = 30


def shifted(usage: Usage) -> Iterator[Doubt]:
    """One rater counts from 1 where others count from 0. No option recodes a single rater."""
    labels = list(usage.uses)
    if not 2 < len(labels) <= _SHORT_SCALE or not all(each.isdecimal() and len(each) < 4 for each in labels):
        return
    (rater, label, count), values = usage.by_rater, np.array(list(map(int, labels)))
    if np.ptp(values) >= len(labels):
        return
    low, high = (np.bincount(rater, count * (values[label] == end)) for end in (values.min(), values.max()))
    busy = (totals := np.bincount(rater, count)) >= _BUSY * totals.max()
    above, below = busy & (low == 0) & (high > 0), busy & (high == 0) & (low > 0)
    if not (above.any() and below.any() and (above | below)[busy].all() and usage.unnamed(labels)):
        return
    first, second, meetings = usage.comparisons(np.ones(len(labels), bool))
    same, beside = (meetings[np.abs(values[first] - values[second]) == step].sum() for step in (0, 1))
    ends = low[below].sum() / totals[below].sum(), high[above].sum() / totals[above].sum()
    # Each side's lack of the other's end is too marked to be luck.
    if 2 * beside > same and ends[0] * totals[above].sum() + ends[1] * totals[below].sum() > _REPEATS + 2:
        names = (listed(list(compress(usage.entries.raters, side))) for side in (above, below))
        detail = (
            "The codes of {} run one higher than those of {}. If they count from different numbers, mend "
            "the data. If not, list the scale in `categories`."
        ).format(*names)
        yield Doubt(labels[int(values.argmax())], detail, [])


def camps(usage: Usage) -> Iterator[Doubt]:
    """The smaller camp's labels are in doubt, unless an option names them all."""
    rater, label, count = usage.by_rater
    k, totals = len(usage.uses), np.bincount(rater, count)
    if not len(totals):
        return
    known = np.bincount(label[rater == totals.argmax()], minlength=k) > 0
    busy, abroad = totals >= _BUSY * totals.max(), np.bincount(rater, count * known[label]) < 0.75 * totals
    if not (busy & abroad).any():
        return
    sides = sorted((busy & abroad, busy & ~abroad), key=lambda side: totals[side].sum())
    uses = [np.bincount(label, count * side[rater], k) for side in sides]
    if not _are_apart(*uses):
        return
    labels = [list(compress(usage.uses, (uses[side] > 0) & (uses[1 - side] == 0))) for side in (0, 1)]
    if _interleave(*labels):
        return
    side = 0 if usage.unnamed(labels[0]) else 1
    own, theirs = usage.unnamed(labels[side]), labels[1 - side]
    met, others = usage.meetings(own), set(theirs)
    crossed = sum(count for each in own for other, count in met[each].items() if other in others)
    # Raters who rate different items, with other labels, never meet.
    if 4 * crossed > sum(met[each].total() for each in own):
        detail = (
            f"{quoted(usage.entries.raters[int(sides[side].argmax())])} uses {listed(own)}, where others use "
            f"{listed(theirs)}. Map one vocabulary to the other with `recode`, or list all the labels in "
            "`categories` if they do differ."
        )
        matched, apart = _matched(own, theirs, met), {each: each for each in own + theirs}
        yield Doubt(own[0], detail, [usage.spelled(matched), usage.spelled(apart)] if matched else [])


def _are_apart(away: Ints, home: Ints) -> bool:
    """On a long scale, chance leaves many labels to one rater, but seldom the same one twice."""
    alone = away[(away > 0) & (home == 0)], home[(home > 0) & (away == 0)]
    shares = [own.sum() / side.sum() for own, side in zip(alone, (away, home), strict=True)]
    if min(shares) == 1 and min(map(len, alone)) > 1:
        return True
    if min(shares) > 0.25 and min(own.max() for own in alone) > 2 * _REPEATS:
        return True
    repeats = [(own - 1).sum() for own in alone]
    return bool(min(shares) > 0.5 and sum(repeats) >= _REPEATS and repeats[0] >= away.sum() / 4)


def _interleave(first: list[str], second: list[str]) -> bool:
    """Numbers over one range are one vocabulary, even if none is shared."""
    if not first or not second or any(number(label) is None for label in first + second):
        return False
    (low, high), (other_low, other_high) = (
        (min(map(float, side)), max(map(float, side))) for side in (first, second)
    )
    return 2 * (min(high, other_high) - max(low, other_low)) > max(high - low, other_high - other_low)


def _matched(own: list[str], theirs: list[str], met: Mapping[str, Counter[str]]) -> dict[str, str]:
    """Each label's counterpart, by spelling or by the items that they share. Empty unless all are clear.

    A match on one or two items could turn a disagreement into an agreement.
    """
    matched = _by_spelling(own, theirs)
    free = set(theirs) - set(matched.values())
    left = [label for label in own if label not in matched]
    for label in sorted(left, key=lambda each: -max(met[each].values(), default=0)):
        counts = sorted(
            ((count, other) for other, count in met[label].items() if other in free), reverse=True
        )
        (most, best), (second, _) = [*counts, (0, ""), (0, "")][:2]
        is_last = len(free) == 1 and len(matched) == len(own) - 1
        is_clear = most - second >= _CLEAR * (most + second) ** 0.5 or 2 < most == met[label].total()
        if not most or not (is_last or is_clear) or 2 * most < max(met[label].values()):
            return {}
        matched[label] = best
        free.remove(best)
    return matched


def _by_spelling(own: list[str], theirs: list[str]) -> dict[str, str]:
    """Two ways to say yes and no, or a word and its abbreviation."""
    if max(len(own), len(theirs)) > _SHORT_SCALE:
        return {}
    ours, others = (dict(zip(side, map(unaccented, cores(side)), strict=True)) for side in (own, theirs))
    by_truth, matched = {truth(core): label for label, core in others.items()}, {}
    are_two_valued = all(
        len(side) < 4 and {True, False} <= set(map(truth, side.values())) for side in (ours, others)
    )
    for label, core in ours.items():
        alike = [each for each in theirs if _abbreviates(core, others[each])]
        if are_two_valued and truth(core) is not None:
            matched[label] = by_truth[truth(core)]
        elif len(alike) == 1:
            matched[label] = alike[0]
    return matched


def _abbreviates(first: str, second: str) -> bool:
    """As pos does positive, and 2 does "2 fair"."""
    short, long = sorted((first, second), key=len)
    return f"{long} ".startswith(short if short[:1].isalpha() else f"{short} ")
