"""Rows at either end that may be no items: more headings, units, summaries and footers."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, cached_property, partial

import numpy as np

from service.errors import InputError, Suggestion, listed
from service.options import Options
from service.reading.body import cells
from service.reading.proposing import words
from service.reading.proposing.evidence import END_ROWS, ENOUGH_ROWS, Evidence, Seen, is_unlike, stem
from service.reading.proposing.meanings import may_be_gap
from service.reading.proposing.neighbours import neighbours
from service.reading.spelling import kind
from service.text import with_decimal_point

_SENTENCE = re.compile(r"[?:{(\[%]|(\S+\s+){3}")
_COLUMNS = 200  # that are judged


class Rows:
    """The sample's rows, in the columns that hold ratings and in the one that names each row."""

    def __init__(self, evidence: Evidence, data: Sequence[Seen], key: Seen | None) -> None:
        self.evidence, self.data, self.key, self.n = evidence, data[:_COLUMNS], key, len(evidence.rows)
        self.labels = np.column_stack([column.labels for column in self.data])
        self.numbers = np.column_stack([column.numbers for column in self.data])
        self.uses = Counter[int]()
        for column in self.data:
            self.uses.update(column.uses)
        self._cells: dict[int, dict[int, str]] = {}
        self.style = cache(_style)
        reach = min(END_ROWS, self.n // 4)
        self.middle = slice(reach, self.n - reach) if self.n > 8 else slice(self.n // 2, self.n // 2 + 1)

    def cells(self, row: int) -> dict[int, str]:
        """By label. Dashes and the like are the scale's concern."""
        if row not in self._cells:
            pairs = ((int(column.labels[row]), column.texts[row]) for column in self.data)
            self._cells[row] = {label: text for label, text in pairs if label >= 0 and not may_be_gap(text)}
        return self._cells[row]

    def unseen(self, row: int, run: Sequence[int]) -> list[str]:
        """A row's labels that occur only in this run of rows, and that no option names."""
        inside, named = Counter(self.labels[run].ravel().tolist()), self.evidence.rules.is_named
        return [
            text
            for label, text in self.cells(row).items()
            if inside[label] >= self.uses[label] and not named(with_decimal_point(text))
        ]

    def is_settled(self, row: int) -> bool:
        rules = self.evidence.rules
        labels = map(with_decimal_point, self.cells(row).values())
        return all(rules.is_named(label) or rules.categories.like(label) for label in labels)

    @cached_property
    def ids(self) -> list[str]:
        return list(filter(None, self.key.texts[self.middle][:100])) if self.key else []

    def has_odd_id(self, row: int) -> bool:
        if self.key is None:
            return False
        is_tally = row >= self.set_off and self.key.labels[row] in self.uses
        return is_tally or bool(is_unlike(self.key.texts[row], self.ids))

    @cached_property
    def set_off(self) -> int:
        """The first of the last rows, if a blank line parts them from all the others."""
        return next(
            filter(self.follows_blank_line, range(max(self.n - END_ROWS, ENOUGH_ROWS), self.n)), self.n
        )

    def is_named_example(self, row: int) -> bool:
        return self.key is not None and not row and words.EXAMPLE(self.key.texts[row])

    def is_named_summary(self, row: int) -> bool:
        return self.key is not None and len(text := self.key.texts[row]) < 40 and words.SUMMARY(text)

    def follows_blank_line(self, row: int) -> bool:
        """Whether the file's first blank line is just above it."""
        if not row:
            return False
        lines, rows = self.evidence.body.sheet.lines, self.evidence.rows[row - 1 : row + 1]
        above, own = (lines[rows] - lines[0] - rows).tolist()
        return bool(own > above == 0)

    def is_median(self, row: int) -> bool:
        medians = [np.median(column.values) if column.is_numeric else np.nan for column in self.data]
        return row >= ENOUGH_ROWS and bool((self.numbers[row] == medians).all())

    def sums_up(self, row: int) -> bool:
        """Whether a row holds each column's sum, or its mean to the decimals shown."""
        above, own = self.numbers[:row], self.numbers[row]
        known = ~np.isnan(own) & ~np.isnan(above).all(axis=0)
        if self.n < self.evidence.body.n or row < 3 or known.sum() < min(2, len(self.data)):
            return False
        above, own = above[:, known], own[known]
        if np.allclose(np.nansum(above, axis=0), own) and (own > np.nanmax(above, axis=0) + 2).any():
            return True
        shown, usual = max(map(_decimals, self.cells(row).values())), self.decimals
        close = np.abs(np.nanmean(above, axis=0) - own) <= 0.5001 * 10.0**-shown
        rare = shown > usual or (shown > 0 and np.nanstd(above) > 30 * 10.0**-shown)
        return bool(close.all() and rare)

    @cached_property
    def decimals(self) -> int:
        return max(
            map(_decimals, {text for column in self.data for text in column.texts[self.middle]}), default=0
        )


def _decimals(text: str) -> int:
    return len(match[1]) if (match := re.fullmatch(r"-?\d*[.,](\d{1,15}?)0*", text)) and int(match[1]) else 0


def doubt(evidence: Evidence, data: Sequence[Seen], key: Seen | None) -> None:
    if not data or evidence.body.n < 3:
        return
    rows = Rows(evidence, data, key)
    reach = min(END_ROWS, (rows.n + 1) // 2)
    top, bottom = (_run(rows, list(end)) for end in (range(reach), range(rows.n - 1, rows.n - 1 - reach, -1)))
    if odd := sorted({*top, *bottom, *_subtotals(rows)}):
        raise _refusal(rows, odd, len(top), evidence.options)


def _run(rows: Rows, inward: list[int]) -> list[int]:
    """The odd rows at one end."""
    run = _with_odd_ids(rows, inward) or _with_odd_labels(rows, inward)
    return [] if all(map(rows.is_settled, run)) else run


def _with_odd_ids(rows: Rows, inward: list[int]) -> list[int]:
    size = next(
        (i for i, row in enumerate(inward) if not rows.has_odd_id(row) and rows.cells(row)), len(inward)
    )
    run = inward[:size]
    tests = (rows.is_named_summary, rows.is_named_example, rows.sums_up, rows.is_median)
    signs = [
        row == rows.set_off or bool(rows.unseen(row, run)) or any(test(row) for test in tests) for row in run
    ]
    return run[: size - signs[::-1].index(True)] if any(signs) else []


def _with_odd_labels(rows: Rows, inward: list[int]) -> list[int]:
    """Where the ids have no shape, or there are none, the labels must tell."""
    if is_unlike("", rows.ids) and rows.key and rows.key.is_open:
        return []
    if not inward[0] and rows.evidence.options.frequency:  # more headings would have no count
        return []
    if inward[0]:
        summaries = (i for i, row in enumerate(inward[:6], 1) if rows.sums_up(row) or _is_summary(rows, row))
        if size := max(summaries, default=0):
            return inward[:size]
    runs = (inward[:size] for size in range(min(len(inward), 6), 0, -1))
    return next((run for run in runs if _is_foreign(rows, run)), [])


def _is_summary(rows: Rows, row: int) -> bool:
    """Named as one, with a number that the items do not have."""
    return (
        rows.n > ENOUGH_ROWS
        and rows.is_named_summary(row)
        and rows.key is not None
        and rows.key.texts[row] not in rows.ids
        and any(kind(with_decimal_point(text)) != "word" for text in rows.unseen(row, range(row, rows.n)))
    )


def _is_foreign(rows: Rows, run: list[int]) -> bool:
    """Rows whose labels occur nowhere else, and are no more of the rare ones that a scale may have."""
    unseen, set_off = [rows.unseen(row, run) for row in run], rows.follows_blank_line(min(run))
    wholly = all(len(own) == len(rows.cells(row)) for own, row in zip(unseen, run, strict=True))
    if not all(unseen) or not (set_off or wholly) or len(set(map(tuple, unseen))) < len(run):
        return False
    between = [rows.cells(row) for row in range(rows.n)[: 2_000 // len(rows.data)] if row not in run]
    if not _stands_out(rows, run, unseen, between):
        return False
    seen = Counter(text for each in between for text in each.values())
    return not all(neighbours(own, seen) for own in unseen)  # slips, which the scale asks about


def _stands_out(rows: Rows, run: list[int], unseen: list[list[str]], between: list[dict[int, str]]) -> bool:
    styles = {rows.style(text) for each in between for text in each.values()}
    usual = styles | {"code"} | ({"number"} if "code" in styles or not run[0] else set())
    strange = [[_style(text) not in usual for text in own] for own in unseen]
    if not run[0] and all(map(all, strange)) and (rows.labels[run] >= 0).sum() > len(run):
        return sum(map(bool, between)) > len(run)
    if rows.evidence.body.n - len(run) < ENOUGH_ROWS:
        return False
    lone = [label for label, n in Counter(label for each in between for label in each).items() if n == 1]
    if rows.evidence.rules.categories or len(lone) > 2 or any(rows.uses[label] == 1 for label in lone):
        named = (words.SUMMARY(own[0]) or _SENTENCE.search(own[0]) for own in unseen)
        return all(map(any, strange)) and all(named)
    return rows.follows_blank_line(min(run)) or all(map(partial(_is_no_rare_item, rows), run, unseen))


def _is_no_rare_item(rows: Rows, row: int, unseen: list[str]) -> bool:
    """Raters may agree on a rare label, or give grades just past the usual ones."""
    meanings = list(map(rows.evidence.meaning, unseen))
    if all(isinstance(each, Decimal) for each in meanings):
        ranges = np.array([column.range for column in rows.data if column.is_numeric] or [(np.inf, -np.inf)])
        numbers = rows.numbers[row][~np.isnan(rows.numbers[row])]
        near = (numbers >= ranges.min() - 2) & (numbers <= ranges.max() + 2)
        return len(unseen) > 1 and not (near.all() and max(map(_decimals, unseen)) <= rows.decimals)
    if len(unseen) > 1:
        return len(unseen) == np.count_nonzero(rows.labels[row] >= 0) and not all(
            _style(each) == "code" or stem(each) == rows.data[0].stem for each in unseen
        )
    return not row and words.LABEL(unseen[0]) and stem(unseen[0]) != rows.data[0].stem


def _style(text: str) -> str:
    """A short code, such as 4a, goes with any scale. Reader 1 and r1 do not."""
    if _SENTENCE.search(text):
        return "sentence"
    own = kind(with_decimal_point(text))
    return "word" if own == "code" and (len(text) > 4 or words.are_raters([text])) else own


def _subtotals(rows: Rows) -> list[int]:
    """Anywhere among ids of one shape."""
    if not rows.key or not is_unlike("", rows.ids):
        return []
    named = [
        row for row, text in enumerate(rows.key.texts) if text[:1].isalpha() and rows.is_named_summary(row)
    ]
    odd = [row for row in named[:100] if rows.has_odd_id(row)]
    return odd if any(rows.unseen(row, odd) for row in odd) else []


def _refusal(rows: Rows, odd: list[int], on_top: int, options: Options) -> InputError:
    body, positions = rows.evidence.body, rows.evidence.rows[odd]
    lines = body.sheet.lines[positions].tolist()
    labels = list(dict.fromkeys(with_decimal_point(text) for row in odd for text in rows.cells(row).values()))
    which = f"Line {lines[0]} holds" if len(lines) == 1 else f"Lines {', '.join(map(str, lines[:20]))} hold"
    ways = [Suggestion(detail=f"{which} no ratings.", options={"skip_lines": [*options.skip_lines, *lines]})]
    if on_top and body.header_line:
        skipped = [*options.skip_lines, body.header_line, *lines[: on_top - 1], *lines[on_top:]]
        better = _heading_signs(cells(body.sheet, on_top - 1)) > _heading_signs(body.headings)
        detail = f"The header is on line {lines[on_top - 1]}, below a title."
        ways.insert(not better, Suggestion(detail=detail, options={"skip_lines": skipped}))
    kept = {"recode": {**{label: label for label in labels}, **options.recode}}
    ways.append(Suggestion(detail=f"{which} ratings like any others.", options=kept))
    like = "more headings, or units" if on_top else "a summary or a footer"
    detail = (
        f"This row looks like {like}, with {listed(list(rows.cells(odd[0]).values()))}. Leave it out with "
        "`skip_lines` or, if it is an item, list its labels in `categories`."
    )
    place = body.place(int(positions[0]), rows.data[0].index)
    if on_top:
        return InputError("ambiguous_columns", detail, place, ways, columns=body.names)
    return InputError("margins_included", detail, place._replace(column=None), ways)


def _heading_signs(texts: Sequence[str]) -> int:
    short = [text for text in texts[:20] if text and not _SENTENCE.search(text)]
    alike = any(map(words.are_alike, short, short[1:]))
    return alike + sum(words.is_id(text) or words.RATER(text) for text in short)
