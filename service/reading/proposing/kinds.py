"""Labels of another kind than the scale's: placeholders, codes for no rating, symbols and stray words."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from service.errors import quoted
from service.reading.proposing.meanings import may_be_gap, truth
from service.reading.proposing.readings import Doubt
from service.reading.spelling import is_placeholder
from service.reading.usage import Usage

# What codebooks use for refused, unknown and not asked.
CODE = re.compile(r"-?([789]|9+[5-9]|(?P<digit>[5-8])(?P=digit)+|99+\.9+)(\.0+)?|-1(\.0+)?")
_FAR = 3  # times the widest step between the other numbers
_MOST_CODES = 4


def _gap_or_category(usage: Usage, label: str, *names: str) -> Doubt:
    detail = (
        f"Is {quoted(label)} a missing rating or a category? List it in `missing` or `categories`, or give "
        "it another label with `recode`."
    )
    return Doubt(label, detail, [usage.spelled({label: name}) for name in names or ("", label)])


def placeholders(usage: Usage) -> Iterator[Doubt]:
    for label in filter(is_placeholder, usage.uses):
        if label not in usage.rules.categories and not usage.rules.is_kept(label):
            yield _gap_or_category(usage, label)


def far_codes(usage: Usage) -> Iterator[Doubt]:
    """Such as 99 or -9, at either end of the numbers."""
    numbers = usage.kinds["number"]
    if not any(map(CODE.fullmatch, numbers)):
        return
    rest = sorted(numbers, key=float)
    low = _codes_at_end(rest[::-1])
    high = _codes_at_end(rest[len(low) :])
    beside = usage.beside(set(rest) - {*low, *high})
    for label in filter(beside.__contains__, usage.unnamed(low + high)):
        yield _gap_or_category(usage, label)


def _codes_at_end(labels: Sequence[str]) -> list[str]:
    for size in range(min(_MOST_CODES, len(labels) - 1), 0, -1):
        codes, others = labels[-size:], labels[:-size]
        values = [float(label) for label in others if not (len(label) > 2 and CODE.fullmatch(label))]
        if values and all(map(CODE.fullmatch, codes)) and _is_far(float(codes[0]), values):
            return list(codes)
    return []


def _is_far(code: float, values: list[float]) -> bool:
    gap = abs(code - values[-1])
    if code < 0 <= min(values):
        return code < -1 or (gap > 1 and len(values) > 2)
    step = max((abs(b - a) for a, b in pairwise(values)), default=10)
    return (code > max(values) or code < -1) and gap > _FAR * step


def stray_symbols(usage: Usage) -> Iterator[Doubt]:
    """A minus belongs on a scale that has a plus, and a scale may be all symbols."""
    symbols = usage.kinds["symbol"]
    if not symbols:
        return
    has_plus = any(label.endswith(("+", "±")) for label in usage.uses)
    others = [*usage.kinds["number"], *usage.kinds["word"], *(() if has_plus else usage.kinds["code"])]
    beside = usage.beside(others)
    outnumber = len(symbols) > len(others) and not all(map(may_be_gap, others))
    for label in usage.unnamed(symbols):
        is_finding = not may_be_gap(label) or (has_plus and label == "-") or (outnumber and len(others) < 2)
        if label in beside or (label == "?" and len(usage.uses) > 1):
            yield _gap_or_category(
                usage, label, *((label, "") if is_finding and label != "?" else ("", label))
            )


def words_beside_numbers(usage: Usage) -> Iterator[Doubt]:
    """The kind with fewer labels in regular use is in doubt."""
    words, numbers = usage.kinds["word"], usage.kinds["number"]
    if not (words and numbers):
        return

    def size(labels: list[str]) -> tuple[int, int]:
        uses = [usage.uses[label] for label in labels if not may_be_gap(label)]
        return sum(used > 1 for used in uses), sum(uses)

    strays, scale = (words, numbers) if size(words) <= size(numbers) else (numbers, words)
    beside, same = usage.beside(usage.unnamed(scale)), {truth(label): label for label in scale}
    is_two_valued = len(scale) < 4 and {True, False} <= same.keys()
    for label in filter(beside.__contains__, usage.unnamed(strays)):
        if is_two_valued and (value := truth(label)) is not None:
            yield _gap_or_category(usage, label, same[value], label)
        else:
            yield _gap_or_category(usage, label)
