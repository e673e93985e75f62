"""What the columns hold, from their different values and a bounded sample of the rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import compress

import numpy as np

from service.options import Options
from service.reading.body import Body, texts_of, uses_of
from service.reading.labels import LabelRules
from service.reading.spelling import is_placeholder, look_key
from service.stats.arrays import Floats, Ints
from service.text import THOUSANDS, number, with_decimal_point

Meaning = str | Decimal
ENOUGH_ROWS = 10  # to tell a pattern from chance
END_ROWS = 15  # always in the sample, since titles and footers stand there
_ROWS, _CELLS = 600, 100_000
_LONGEST = 200  # characters of a cell that are looked at
_DIGITS = re.compile(r"\d+")
_DATE = re.compile(
    r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d\d|\d\d?\.\d\d?\.\d{4}|\d\d?:\d\d(:\d\d|\s?[ap]m|$)"
    r"|\d\d?[- .]+[^\W\d]{3,9}[- .]+\d\d|[^\W\d]{3,9}\.? \d\d?, \d{4}",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"[<>≤≥~=\s]*[+-]?[\d.,' ]*\d\s?[^\d\s]{0,6}")


def stem(text: str) -> str:
    """P7 and P12 have one."""
    return _DIGITS.sub("0", text[:_LONGEST])


def has_digit(text: str) -> bool:
    return _DIGITS.search(text) is not None


def is_unlike(text: str, ids: Sequence[str]) -> bool | None:
    """Whether an id is of another shape than these. None where they have no shape, as names have none."""
    if not ids or sum(map(has_digit, ids)) < 0.8 * len(ids):
        return None
    return not has_digit(text) or not _marks([text]) <= _marks(ids)


def _marks(texts: Iterable[str]) -> set[str]:
    return {"a" if mark.isalpha() else mark for mark in set("".join(map(stem, texts)))}


@dataclass(eq=False)
class Seen:
    """One column. Labels are coded by their looks, alike in all columns, and gaps of any kind are -1."""

    index: int
    heading: str
    n_filled: int
    n_distinct: int
    uses: Counter[int]  # in all rows; of some of the labels only, where there are very many
    texts: list[str]  # these three are for each row of the sample
    labels: Ints
    numbers: Floats

    @cached_property
    def given(self) -> list[str]:
        return list(compress(self.texts, (self.labels >= 0).tolist()))

    @cached_property
    def values(self) -> Floats:
        return self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * len(self.values) > len(self.given)

    @cached_property
    def is_whole(self) -> bool:
        return self.is_numeric and bool(np.mean(self.values % 1 == 0) >= 0.8)

    @property
    def holds_counts(self) -> bool:
        return not self.given or (self.is_whole and bool(self.values.min() >= 0))

    @cached_property
    def holds_amounts(self) -> bool:
        """Numbers, though some may be written as <0.1 or 12 mm, and some cells may be words."""
        amounts = (_AMOUNT.fullmatch(text[:40]) is not None for text in self.given)
        return self.is_numeric or (4 * sum(amounts) >= len(self.given) and not self.is_dated)

    @cached_property
    def range(self) -> tuple[float, float]:
        """Less the odd total or code for a gap."""
        ordered, odd = np.sort(self.values), len(self.values) // 20
        return (float(ordered[odd]), float(ordered[-1 - odd])) if len(ordered) else (np.nan, np.nan)

    @cached_property
    def is_dated(self) -> bool:
        some = self.given[:40]
        return 2 * sum(_DATE.match(text) is not None for text in some) > len(some)

    @cached_property
    def is_prose(self) -> bool:
        return self.is_open and 2 * sum(text.count(" ") > 2 for text in self.given) > len(self.given)

    @cached_property
    def stem(self) -> str | None:
        """The shape of most cells, if they are numbers or codes."""
        shape, n = Counter(map(stem, self.given[:100])).most_common(1)[0] if self.given else ("", 0)
        return shape if "0" in shape and 2 * n > len(self.given[:100]) else None

    @cached_property
    def is_open(self) -> bool:
        """Whether a label that it lacks would be no surprise."""
        return 3 * len(set(self.given)) > len(self.given)

    @property
    def is_unique(self) -> bool:
        return self.n_distinct == self.n_filled

    @cached_property
    def is_serial(self) -> bool:
        """Whole numbers or codes that count up, with repeats or gaps."""
        if 5 * self.n_distinct < len(self.given) or not self.stem:
            return False
        if self.is_dated or (self.is_numeric and not self.is_whole):
            return False
        own = (text for text in self.given if stem(text) == self.stem)
        steps = np.diff([float("".join(_DIGITS.findall(text))[:15]) for text in own])
        up, down = np.count_nonzero(steps > 0), np.count_nonzero(steps < 0)
        by_one = np.count_nonzero(steps == 1)
        return bool(
            (up >= 2 and by_one == len(steps)) or (up >= 6 and 10 * down <= up and 4 * up >= len(steps))
        )

    @cached_property
    def is_patterned(self) -> bool:
        """Sorted into blocks, or in a cycle, as a design's columns are and ratings are not."""
        labels = self.labels[self.labels >= 0]
        k = len(set(labels.tolist()))
        rarer = len(labels) - np.bincount(labels).max(initial=0)  # one or two may open a column by luck
        in_blocks = np.count_nonzero(np.diff(labels)) < k and not 0 < rarer < 3
        return len(labels) >= max(ENOUGH_ROWS, 1.5 * k) and bool(
            in_blocks or (labels[k:] == labels[:-k]).all()
        )


class Evidence:
    def __init__(self, body: Body, options: Options) -> None:
        self.body, self.options, self.rules = body, options, LabelRules.of(options)
        self._is_literal = not (options.missing or options.recode or options.label_separator)
        self.codes: dict[Meaning, int] = {}
        self._read: dict[str, tuple[int, float]] = {"": (-1, np.nan)}
        self._size = min(_ROWS, max(3 * END_ROWS, _CELLS // max(1, len(body.columns))))
        self.rows = _sample(body.n, self._size)

    @cached_property
    def columns(self) -> list[Seen]:
        return list(map(self._seen, range(len(self.body.columns))))

    def meaning(self, text: str) -> Meaning | None:
        """None for a gap."""
        if self._is_literal and (value := number(text[:_LONGEST])) is not None:
            return value  # as below, in a quarter of the time
        label = self.rules.recoded(with_decimal_point(text[:_LONGEST]))
        if not label or (is_placeholder(label) and not self.rules.is_named(label)):
            return None
        if separator := self.options.label_separator:  # a set's first member stands for it
            label = min(map(str.strip, label.split(separator)))
        return look_key(label.replace(",", ".") if THOUSANDS.fullmatch(label) else label)

    def read(self, text: str) -> tuple[int, float]:
        """A cell's label and its number."""
        if (known := self._read.get(text)) is None:
            meaning = self.meaning(text)
            label = -1 if meaning is None else self.codes.setdefault(meaning, len(self.codes))
            value = float(meaning) if isinstance(meaning, Decimal) else np.nan
            known = self._read[text] = label, value if abs(value) < 1e100 else np.nan
        return known

    def _seen(self, index: int) -> Seen:
        column = self.body.columns[index]
        counts, sampled = uses_of(column), column.codes[self.rows]
        used = codes = np.flatnonzero(counts > 0)
        if len(used) > self._size:
            codes = np.union1d(sampled[sampled >= 0], used[:END_ROWS])
        texts = ["", *(text[:_LONGEST] for text in texts_of(column, codes))]
        labels, numbers = map(np.array, zip(*map(self.read, texts), strict=True))
        different, inverse = np.unique(labels, return_inverse=True)
        totals = np.bincount(inverse[1:], counts[codes], len(different)).astype(int)
        uses = Counter(dict(zip(different[1:].tolist(), totals[1:].tolist(), strict=True)))
        own = codes.searchsorted(sampled, "right")  # 0 for a blank
        cells, labels, numbers = np.array(texts, object)[own].tolist(), labels[own], numbers[own]
        heading = self.body.headings[index]
        return Seen(index, heading, int(counts.sum()), len(used), uses, cells, labels, numbers)

    def of(self, indices: Iterable[int]) -> list[Seen]:
        return [self.columns[index] for index in indices]

    def besides(self, indices: Iterable[int]) -> list[Seen]:
        """The other columns, if they hold anything."""
        taken = set(indices)
        return [column for column in self.columns if column.index not in taken and column.n_filled]

    def names(self, columns: Iterable[Seen]) -> list[str]:
        return self.body.named(column.index for column in columns)


def _sample(n: int, size: int) -> Ints:
    """Seeded, and not at even steps, which would fall in with a design's cycle."""
    if n <= size:
        return np.arange(n)
    between = END_ROWS + np.random.default_rng(0).choice(n - 2 * END_ROWS, size - 2 * END_ROWS, replace=False)
    return np.concatenate([np.arange(END_ROWS), np.sort(between), np.arange(n - END_ROWS, n)])
