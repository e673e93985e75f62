"""Each rater against a standard: another rater, or the majority of the others. All share one scale."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np
from msgspec import structs

from service import limits
from service.errors import InputError, at, quoted
from service.reading.counting import Settled, ratings_of, settled
from service.reading.data import Entries, Ratings, Scale
from service.reading.reference import MAJORITY
from service.reading.selecting import label_uses, only, only_items, positions, rated_twice, relabelled, tally
from service.reading.vocabulary import Vocabulary
from service.report.parts import Affected, Note
from service.stats.arrays import Ints

T = TypeVar("T")
Loads = list[tuple[dict[str, str], Callable[[], Ratings]]]  # each with its keys

_BY_MAJORITY = Note(
    code="against_majority",
    detail="Each rater is set against the commonest label of the others. Items where they tie are dropped.",
)


def against_rater(entries: Entries, vocabulary: Vocabulary, name: str) -> Loads:
    raters = entries.raters
    if name not in raters or len(raters) < 2:
        return [({}, partial(_alone, name))]
    limits.spend("max_comparisons", entries.items.n * (len(raters) - 1))
    standard, own = raters.index(name), positions(entries.rater, len(raters))

    @_once
    def scale() -> Scale:
        named = relabelled(entries, vocabulary.lookup, vocabulary.names)
        rated = np.bincount(named.item[named.rater == standard], minlength=named.items.n) > 0
        return vocabulary.scale(label_uses(only_items(named, rated & rated_twice(named))))

    @_once
    def affected() -> Affected:
        """Each rating once, though the standard's are in every analysis."""
        named = relabelled(entries, vocabulary.lookup, vocabulary.names)
        distinct = (
            len(tally(named.item, named.rater, len(raters))[0]) if entries.may_repeat else len(named.item)
        )
        return structs.replace(vocabulary.affected(entries), repeats=len(named.item) - distinct)

    def load(rater: int) -> Ratings:
        two = _pair(entries, own[standard], own[rater], (name, raters[rater]), (standard, rater))
        return replace(
            ratings_of(settled(two, vocabulary), vocabulary, scale()), affected_in_group=affected()
        )

    return [({"rater": each}, partial(load, rater)) for rater, each in enumerate(raters) if each != name]


def _alone(name: str) -> Ratings:
    detail = f"No item here has ratings from both {quoted(name)} and another rater."
    raise InputError("no_ratings", detail, at("reference"))


def against_majority(entries: Entries, vocabulary: Vocabulary) -> Loads:
    limits.spend("max_comparisons", entries.items.n * len(entries.raters))

    @_once
    def shared() -> tuple[Settled, Ints, list[Ints], Scale]:
        given = settled(entries, vocabulary)
        named = given.entries
        scale = vocabulary.scale(label_uses(only_items(named, rated_twice(named))))
        majority = _majority_of_others(named)
        return given, majority, positions(named.rater, len(named.raters)), scale

    def load(rater: int) -> Ratings:
        given, majority, own, scale = shared()
        clear = own[rater][majority[own[rater]] >= 0]
        two = _pair(given.entries, clear, own[rater], (MAJORITY, entries.raters[rater]), (rater, rater))
        two.label[: len(clear)] = majority[clear]
        return ratings_of(Settled(two, given.affected, [*given.notes, _BY_MAJORITY]), vocabulary, scale)

    return [({"rater": each}, partial(load, rater)) for rater, each in enumerate(entries.raters)]


def _once(work: Callable[[], T]) -> Callable[[], T]:
    """Work that several parts share. Its fault is theirs too."""
    outcome: list[T | InputError] = []

    def done() -> T:
        if not outcome:
            try:
                outcome.append(work())
            except InputError as error:
                outcome.append(error)
        if isinstance(outcome[0], InputError):
            raise outcome[0]
        return outcome[0]

    return done


def _pair(
    entries: Entries, standard: Ints, own: Ints, names: tuple[str, str], codes: tuple[int, int]
) -> Entries:
    """The standard's entries and a rater's, in that order. `codes` are theirs among all the raters."""
    return replace(
        only(entries, np.concatenate([standard, own])),
        rater=np.repeat(np.arange(2, dtype=np.int32), [len(standard), len(own)]),
        raters=names,
        raters_ordered=True,
        place=lambda row, rater: entries.place(row, codes[rater]),
    )


def _majority_of_others(entries: Entries) -> Ints:
    """For each entry, the commonest label among its item's other ratings, or -1 where they tie.

    Leaving one rating out lowers one count, so an item's three commonest labels decide it.
    """
    item, label, count = tally(entries.item, entries.label, len(entries.labels))
    order = np.lexsort((-count, item))
    rank = np.arange(len(item)) - item.searchsorted(item)
    labels, counts = np.full((2, 3, entries.items.n), [[[-1]], [[0]]], np.int32)
    top = rank < len(labels)
    labels[rank[top], item[top]], counts[rank[top], item[top]] = label[order[top]], count[order[top]]
    labels = labels[:, entries.item]
    counts = counts[:, entries.item] - (labels == entries.label)
    best = counts == counts.max(0)
    majority: Ints = np.where(best.sum(0) == 1, (labels * best).sum(0, dtype=np.int32), -1)
    return majority
