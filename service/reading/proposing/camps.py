"""Raters whose labels mostly do not overlap are likelier to use other words than to always disagree."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import compress

import numpy as np

from service.errors import listed, quoted
from service.reading.proposing.meanings import truth
from service.reading.proposing.readings import Doubt
from service.reading.spelling import unaccented
from service.reading.usage import Usage
from service.stats.arrays import Ints

_BUSY = 0.3  # of the busiest rater's ratings
_REPEATS = 4  # each repeat of a label within one camp halves the odds that it is shared
_CLEAR = 3  # items on which two labels meet


def camps(usage: Usage) -> Iterator[Doubt]:
    """The smaller camp's labels are in doubt, unless an option names them all."""
    rater, label, count = usage.by_rater
    k, totals = len(usage.uses), np.bincount(rater, count)
    if not len(totals):
        return
    known = np.bincount(label[rater == totals.argmax()], minlength=k) > 0
    busy, abroad = totals >= _BUSY * totals.max(), 2 * np.bincount(rater, count * known[label]) < totals
    if not (busy & abroad).any():
        return
    sides = sorted((busy & abroad, busy & ~abroad), key=lambda side: totals[side].sum())
    uses = [np.bincount(label, count * side[rater], k) for side in sides]
    if not _are_apart(*uses):
        return
    labels = [list(compress(usage.uses, (uses[side] > 0) & (uses[1 - side] == 0))) for side in (0, 1)]
    side = 0 if usage.unnamed(labels[0]) else 1
    own, theirs = usage.unnamed(labels[side]), labels[1 - side]
    met, others = usage.meetings(own), set(theirs)
    if any(not others.isdisjoint(met[each]) for each in own):
        detail = (
            f"{quoted(usage.entries.raters[int(sides[side].argmax())])} uses {listed(own)}, where others use "
            f"{listed(theirs)}. Map one vocabulary to the other with `recode`, or list all the labels in "
            "`categories` if they do differ."
        )
        matched, apart = _matched(own, theirs, met), {each: each for each in own + theirs}
        yield Doubt(own[0], detail, [usage.spelled(matched), usage.spelled(apart)] if matched else [])


def _are_apart(away: Ints, home: Ints) -> bool:
    """On a long scale, chance leaves many labels to one rater, but seldom the same one twice."""
    alone = np.concatenate([away[(away > 0) & (home == 0)], home[(home > 0) & (away == 0)]])
    total = away.sum() + home.sum()
    if alone.sum() == total:
        return len(alone) > 2
    return bool(2 * alone.sum() > total and (alone - 1).sum() >= max(_REPEATS, total / 4))


def _matched(own: list[str], theirs: list[str], met: Mapping[str, Counter[str]]) -> dict[str, str]:
    """Each label's counterpart, by spelling or by the items that they share. Empty unless all are clear.

    A match on one or two items could turn a disagreement into an agreement.
    """
    matched: dict[str, str] = {}
    initials: dict[str, list[str]] = {}
    for label in theirs:
        initials.setdefault(unaccented(label)[:1], []).append(label)
    by_truth = {truth(label): label for label in theirs}
    are_two_valued = (
        len(own) < 4
        and len(theirs) < 4
        and all({True, False} <= set(map(truth, side)) for side in (own, theirs))
    )
    for label in own:
        plain = unaccented(label)
        alike = [each for each in initials.get(plain[:1], [])[:100] if _abbreviates(plain, unaccented(each))]
        if are_two_valued and truth(label) is not None:
            matched[label] = by_truth[truth(label)]
        elif len(alike) == 1:
            matched[label] = alike[0]
    free, mine = set(theirs) - set(matched.values()), set(own)
    for label in sorted(mine - matched.keys(), key=lambda each: (-met[each].total(), each)):
        seen = Counter({other: count for other, count in met[label].items() if other not in mine})
        best, count = seen.most_common(1)[0] if seen else ("", 0)
        is_last = len(free) == 1 and len(matched) == len(own) - 1
        if best not in free or not (
            is_last or (count >= _CLEAR and 2 * count > seen.total()) or 1 < count == seen.total()
        ):
            return {}
        matched[label] = best
        free.remove(best)
    return matched


def _abbreviates(first: str, second: str) -> bool:
    return first[:1].isalpha() and (first.startswith(second) or second.startswith(first))
