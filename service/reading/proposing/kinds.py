"""Labels of another kind than the scale's: placeholders, codes for no rating, symbols and stray words."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from service.errors import quoted
from service.reading.proposing.meanings import may_be_gap, says_undone, truth
from service.reading.proposing.readings import Doubt
from service.reading.spelling import is_placeholder
from service.reading.usage import Usage

# What codebooks use for refused, unknown and not asked.
CODE = re.compile(r"-?([789]|9+[5-9]|(?P<digit>[5-8])(?P=digit)+|99+\.9+)(\.0+)?|-1(\.0+)?")
_FAR = 3  # times the widest step between the other numbers
_MOST_CODES = 4
_FEW = 30  # items
_ENOUGH = 20  # ratings, for the lack of a 0 to set -1 apart


def _gap_or_category(usage: Usage, label: str, names: Sequence[str] | None = None) -> Doubt:
    """`names` are what it may stand for: by default no rating, or else itself."""
    detail = (
        f"Is {quoted(label)} a missing rating or a category? List it in `missing` or `categories`, or give "
        "it another label with `recode`."
    )
    return Doubt(
        label, detail, [usage.spelled({label: name}) for name in (("", label) if names is None else names)]
    )


def placeholders(usage: Usage) -> Iterator[Doubt]:
    for label in filter(is_placeholder, usage.uses):
        if label not in usage.rules.categories and not usage.rules.is_kept(label):
            yield _gap_or_category(usage, label)


def words_for_gaps(usage: Usage) -> Iterator[Doubt]:
    """Such as "pending". As a finding, raters would agree on it at times."""
    met = usage.meetings(undone := usage.unnamed(filter(says_undone, usage.kinds["word"])))
    for label in undone:
        if 10 * met[label][label] < met[label].total() and len(usage.uses) - len(undone) > 1:
            yield _gap_or_category(usage, label)


def far_codes(usage: Usage) -> Iterator[Doubt]:
    if codes := codes_among(usage.kinds["number"]):
        beside = usage.beside(set(usage.kinds["number"]) - set(codes))
        for label in filter(beside.__contains__, usage.unnamed(codes)):
            if float(label) != -1 or usage.total >= _ENOUGH:
                yield _gap_or_category(usage, label, () if _may_be_grade(usage, label, codes) else None)


def _may_be_grade(usage: Usage, label: str, codes: Sequence[str]) -> bool:
    """A small study may skip three grades, so an 8 that raters agree on can be a grade or a code."""
    if label not in ("7", "8") or usage.total >= _FEW * len(usage.entries.raters):
        return False
    met = usage.meetings(codes)[label]
    return 2 * sum(met[code] for code in codes) > met.total()


def codes_among(numbers: Sequence[str]) -> list[str]:
    """Such as 99 or -9, at either end."""
    rest = sorted(numbers, key=float) if any(map(CODE.fullmatch, numbers)) else []
    low = _codes_at_end(rest[::-1])
    return low + _codes_at_end(rest[len(low) :])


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
    if not (symbols := usage.unnamed(usage.kinds["symbol"])):
        return
    has_plus = any(label.endswith(("+", "±")) for label in usage.uses)
    beside = usage.beside([*usage.kinds["number"], *usage.kinds["word"]])
    beside_any = usage.beside([label for label in usage.uses if not may_be_gap(label)])
    for label in symbols:
        is_gap = may_be_gap(label) and not (has_plus and label in ("-", "\u2013", "\u2212"))
        if label in (beside_any if is_gap else beside):
            yield _gap_or_category(usage, label, ("", label) if is_gap else (label, ""))


def words_beside_numbers(usage: Usage) -> Iterator[Doubt]:
    """The kind with fewer labels in regular use is in doubt."""
    words, numbers = usage.kinds["word"], usage.kinds["number"]
    if not (words and numbers):
        return

    def size(labels: list[str]) -> tuple[int, int]:
        uses = [usage.uses[label] for label in labels if not may_be_gap(label)]
        return sum(used > 1 for used in uses), sum(uses)

    strays, scale = sorted((words, numbers), key=size)
    strays = list(filter(usage.beside(usage.unnamed(scale)).__contains__, usage.unnamed(strays)))
    same = {truth(label): label for label in scale if len(scale) < 4}
    are_few = len(strays) <= _MOST_CODES or size(strays)[1] < usage.total / 10
    met = usage.meetings(() if are_few else strays)
    are_agreed = 2 * sum(met[label][label] for label in strays) > sum(met[label].total() for label in strays)
    for label in strays:
        if {True, False} <= same.keys() and truth(label) is not None:
            yield _gap_or_category(usage, label, (same[truth(label)], label))
        elif are_few or may_be_gap(label):
            yield _gap_or_category(usage, label)
        else:  # half a scale, or another one that cannot be matched
            yield _gap_or_category(usage, label, (label, "") if are_agreed else ())
