"""From labels as given to the ratings that count: categories, repeats, and items rated twice or more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from service.errors import Fault, InputError, quoted
from service.limits import Limits
from service.ratings.coding import by_appearance
from service.ratings.data import Note, Ratings
from service.ratings.labels import LabelRules, resolve
from service.ratings.scale import Scale
from service.ratings.vocabulary import check_vocabularies
from service.stats.arrays import Flags, Ints
from service.stats.sparse import SparseRows


@dataclass(frozen=True)
class Rated:
    """One entry for each rating that counts, with the items numbered from 0."""

    item: Ints
    rater: Ints
    category: Ints
    frequencies: Ints | None
    n_items: int
    n_dropped: int
    scale: Scale
    item_id: Callable[[int], str | int]
    notes: Sequence[Note]


def join(ratings: Ratings, rules: LabelRules, duplicates: str, limits: Limits) -> Rated:
    if len(ratings.raters) == 1:
        detail = f"Only {quoted(ratings.raters[0])} has ratings here. Send or select two raters or more."
        raise InputError("no_ratings", detail)
    ratings = _by_category(ratings, rules)
    if ratings.may_repeat:
        ratings = _without_repeats(ratings, duplicates)

    counted = np.bincount(ratings.item, minlength=ratings.n_items) > 1
    items = np.flatnonzero(counted)
    if not len(items):
        raise no_ratings()
    if len(items) < ratings.n_items:
        ratings = _only(ratings, counted.take(ratings.item))
        ratings = replace(ratings, item=(counted.cumsum(dtype=np.int32) - 1).take(ratings.item))

    usage = SparseRows.tally(ratings.rater, ratings.label, len(ratings.raters), len(ratings.labels))
    if not rules.categories:
        check_vocabularies(
            usage,
            ratings.raters,
            ratings.labels,
            lambda rater: ratings.place_of(int((ratings.rater == rater).argmax())),
        )
    used = np.unique(usage.column).tolist()
    scale = Scale.of([ratings.labels[label] for label in used], rules, limits)
    frequencies, item_id = ratings.frequencies, ratings.item_id
    return Rated(
        item=ratings.item,
        rater=ratings.rater,
        category=scale.codes(ratings.labels).take(ratings.label),
        frequencies=None if frequencies is None else frequencies[items],
        n_items=len(items),
        n_dropped=ratings.n_items - len(items) if frequencies is None else int(frequencies[~counted].sum()),
        scale=scale,
        item_id=lambda item: item_id(int(items[item])),
        notes=ratings.notes,
    )


def grouped(ratings: Ratings) -> Ratings:
    """Items rated alike as one, with a frequency. A few raters on a short scale leave few to work on."""
    base, n_raters = len(ratings.labels) + 1, len(ratings.raters)
    if (
        ratings.may_repeat
        or ratings.frequencies is not None
        or n_raters * np.log(base) > np.log(ratings.n_items / 4 + 1)
    ):
        return ratings
    keys, places = np.zeros(ratings.n_items, np.int32), base ** np.arange(n_raters, dtype=np.int32)
    np.add.at(keys, ratings.item, (ratings.label + 1) * places.take(ratings.rater))
    group, first_items = by_appearance(keys, base**n_raters)
    is_first = np.zeros(ratings.n_items, bool)
    is_first[first_items] = True
    kept = _only(ratings, np.flatnonzero(is_first.take(ratings.item)))
    return replace(kept, item=group[kept.item], n_items=len(first_items), frequencies=np.bincount(group))


def no_ratings() -> InputError:
    return InputError(
        "no_ratings", "No item has two ratings, so there is nothing to compare. Check the data."
    )


def _only(ratings: Ratings, keep: Flags | Ints) -> Ratings:
    item, rater, label, row = ratings.item, ratings.rater, ratings.label, ratings.row
    return replace(ratings, item=item[keep], rater=rater[keep], label=label[keep], row=row[keep])


def _by_category(ratings: Ratings, rules: LabelRules) -> Ratings:
    """The ratings with their categories as labels, less those that are missing."""
    repeats = None if ratings.frequencies is None else ratings.frequencies[ratings.item]
    uses = np.bincount(ratings.label, repeats, len(ratings.labels))
    given = np.flatnonzero(uses).tolist()
    names, notes = resolve(
        [ratings.labels[label] for label in given],
        uses[given].tolist(),
        rules,
        lambda index: ratings.place_of(int((ratings.label == given[index]).argmax())),
    )
    codes = {name: code for code, name in enumerate(dict.fromkeys(filter(None, names)))}
    lookup = np.full(len(uses), -1, np.int32)
    lookup[given] = [codes.get(name, -1) for name in names]
    ratings = replace(
        ratings, label=lookup.take(ratings.label), labels=list(codes), notes=[*ratings.notes, *notes]
    )
    return ratings if all(names) else _only(ratings, ratings.label >= 0)


def _without_repeats(ratings: Ratings, duplicates: str) -> Ratings:
    keys = ratings.item.astype(np.int64) * len(ratings.raters) + ratings.rater
    if np.diff(np.sort(keys)).all():
        return ratings
    order = keys.argsort(kind="stable")
    again = np.diff(keys[order]) == 0
    if duplicates == "error":
        clashes = np.flatnonzero(again & (np.diff(ratings.label[order]) != 0))
        InputError.raise_any(_clash(ratings, order[index], order[index + 1]) for index in clashes)
    keep = order[np.append(~again, True) if duplicates == "last" else np.append(True, ~again)]
    which = "" if duplicates == "error" else f" Where the labels differ, the {duplicates} stands."
    detail = f"Repeated ratings of an item by one rater count once: {int(again.sum()):,} left out.{which}"
    return replace(_only(ratings, np.sort(keep)), notes=[*ratings.notes, Note("duplicates_merged", detail)])


def _clash(ratings: Ratings, earlier: int, later: int) -> Fault:
    rater, item = ratings.raters[ratings.rater[later]], ratings.item_id(int(ratings.item[later]))
    old, new = (quoted(ratings.labels[ratings.label[entry]]) for entry in (earlier, later))
    detail = (
        f"{quoted(rater)} gave item {quoted(item)} both {old} and {new}. Set `duplicates` to "
        '"first" or "last", or give different items different ids.'
    )
    return Fault("duplicate_rating", detail, ratings.place_of(later))
