"""How a question's labels are used: the evidence that the doubts on the scale go by."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from service.errors import Place
from service.reading.data import Entries
from service.reading.labels import LabelRules
from service.reading.selecting import (
    coded,
    groups_of,
    label_uses,
    only,
    only_items,
    rated_twice,
    relabelled,
    tally,
    weights_of,
)
from service.reading.spelling import Kind, kind
from service.stats.arrays import Flags, Ints

_SAMPLE = 200  # ratings of each label
_EVEN_SAMPLE = 20_000  # ratings in all
_MOST_SAMPLED = 500_000  # entries of their items
_OTHERS = 5  # of an item's ratings that each is set against


@dataclass(frozen=True)
class Usage:
    entries: Entries  # less the missing ones, and labelled as the rules leave them
    spellings: Mapping[str, list[str]]  # as they were given, of each label
    rules: LabelRules

    @cached_property
    def uses(self) -> dict[str, int]:
        return dict(zip(self.entries.labels, label_uses(self.entries).tolist(), strict=True))

    @cached_property
    def total(self) -> int:
        return sum(self.uses.values())

    @cached_property
    def kinds(self) -> dict[Kind, list[str]]:
        kinds: dict[Kind, list[str]] = {"number": [], "code": [], "word": [], "symbol": []}
        for label in self.entries.labels:
            kinds[kind(label)].append(label)
        return kinds

    @cached_property
    def by_rater(self) -> tuple[Ints, Ints, Ints]:
        """Raters, labels, and how often the one used the other."""
        entries = self.entries
        return tally(entries.rater, entries.label, len(entries.labels), weights_of(entries))

    def raters_of(self, labels: Collection[str]) -> dict[str, set[int]]:
        rater, label, _ = self.by_rater
        wanted = self.flags(labels)[label]
        raters: dict[str, set[int]] = defaultdict(set)
        for who, code in zip(rater[wanted].tolist(), label[wanted].tolist(), strict=True):
            raters[self.entries.labels[code]].add(who)
        return raters

    def flags(self, labels: Collection[str]) -> Flags:
        return np.fromiter(map(set(labels).__contains__, self.entries.labels), bool, len(self.entries.labels))

    def place(self, label: str) -> Place:
        found = np.flatnonzero(self.entries.label == self.entries.labels.index(label))
        return self.entries.place_of(int(found[0])) if len(found) else Place()

    def beside(self, labels: Collection[str]) -> set[str]:
        """The labels that share a scale with any of these. Each group has its own."""
        groups = set().union(*map(self.groups.__getitem__, labels))
        return {label for label, own in self.groups.items() if not own.isdisjoint(groups)}

    @cached_property
    def groups(self) -> dict[str, set[int]]:
        """Those in which each label is used."""
        entries = self.entries
        groups: dict[str, set[int]] = {label: set() if entries.groups else {0} for label in entries.labels}
        if entries.groups:
            group, label, _ = tally(groups_of(entries)[0][entries.item], entries.label, len(entries.labels))

            for own, code in zip(group.tolist(), label.tolist(), strict=True):
                groups[entries.labels[code]].add(own)
        return groups

    def comparisons(self, wanted: Flags, *, evenly: bool = False) -> tuple[Ints, Ints, Ints]:
        """Pairs of labels that two raters gave one item, with counts, on a sample of the wanted ones."""
        entries = self.entries
        sizes = np.bincount(entries.label, minlength=len(wanted)).clip(1)
        chance = wanted * (_EVEN_SAMPLE / sizes.sum() if evenly else _SAMPLE / sizes)
        draws = np.random.default_rng(0).random(len(entries.label), np.float32) if chance.min() < 1 else 0
        sampled = np.zeros(entries.items.n, bool)
        sampled[entries.item[draws < chance.astype(np.float32)[entries.label]]] = True
        own = np.flatnonzero(sampled[entries.item])
        entries = only(entries, own[entries.item[own].argsort(kind="stable")][:_MOST_SAMPLED])
        item, rater, label = entries.item, entries.rater, entries.label
        steps = range(1, min(_OTHERS, len(entries.raters)) + 1)
        found = [np.flatnonzero((item[s:] == item[:-s]) & (rater[s:] != rater[:-s])) for s in steps]
        first = np.concatenate(found)
        second = first + np.repeat(steps, list(map(len, found)))
        weights = weights_of(entries)
        return tally(label[first], label[second], len(wanted), None if weights is None else weights[first])

    def meetings(self, labels: Collection[str]) -> Mapping[str, Counter[str]]:
        """For each of these labels, what the other raters said of its items."""
        met: dict[str, Counter[str]] = defaultdict(Counter)
        if labels and self.entries.raters:
            names = self.entries.labels
            pairs = (each.tolist() for each in self.comparisons(self.flags(labels)))
            for first, second, count in zip(*pairs, strict=True):
                met[names[first]][names[second]] += count
                met[names[second]][names[first]] += count
        return met

    def spelled(self, changes: Mapping[str, str]) -> dict[str, str]:
        """The changes, for each spelling that was given."""
        return {given: name for label, name in changes.items() for given in self.spellings[label]}

    def unnamed(self, labels: Iterable[str]) -> list[str]:
        """An option settles the labels that it names."""
        return [label for label in labels if not self.rules.is_named(label)]

    def counted(self) -> "Usage":
        """Less the items rated once, whose labels change nothing."""
        keep = rated_twice(self.entries)
        if keep.all():
            return self
        usage = Usage(only_items(self.entries, keep), self.spellings, self.rules)
        return usage.renamed({label: "" for label, used in usage.uses.items() if not used})

    def renamed(self, changes: Mapping[str, str]) -> "Usage":
        """A label that becomes blank goes."""
        names = [changes.get(label, label) for label in self.entries.labels]
        spellings: dict[str, list[str]] = defaultdict(list)
        for label, name in zip(self.entries.labels, names, strict=True):
            spellings[name] += self.spellings[label]
        return Usage(relabelled(self.entries, *coded(names)), spellings, self.rules)
