"""Words that are nearly one: a slip of the keys, or an abbreviation.

Real scales have neighbours too, such as cat and rat. Raters agree on a real label now and then, while a slip
stands where the others wrote the word in full.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum

from service import limits
from service.errors import quoted
from service.reading.proposing.meanings import truth
from service.reading.proposing.readings import Doubt
from service.reading.proposing.words import spaced
from service.reading.usage import Usage

_RARE = 0.05
_SHORT_SCALE = 12
_LONGEST = 60  # characters; longer labels are picked from a list, and not typed
_RIVALS = 4  # of the labels that share a key, only the commonest are looked at
_COST = 10  # searching a word takes as long as reading so many labels
_FILLER = re.compile(r"(?<=[^\W\d_])[\s_.'-]+(?=\w)|(?<=\w)[\s_-]+(?=[^\W\d_])|(?<=\w)\s*[?!]+$")
_TOKEN = re.compile(r"[^\W_]+")
_ROMAN = re.compile(r"(x{0,3}(ix|iv|v?i{0,3})|xl|l)[a-d]?")
_SYLLABLES = "\u2e80"  # from here on a character is a word, or much of one


class Nearness(IntEnum):
    """The higher, the less often two real words are so."""

    RHYME = 1  # another first letter
    SHORT = 2  # a short word's letter changed, added or lost; or another way to say yes
    PREFIX = 3
    LONG = 4  # a longer word's letter
    SLIP = 5  # letters swapped or doubled, or just the initial
    SAME = 6  # but for accents, hyphens, spaces or a question mark


def nearly_one(usage: Usage) -> Iterator[Doubt]:
    uses = {label: used for label, used in usage.uses.items() if used}
    if len(usage.uses) == len(usage.kinds["number"]) or not (near := neighbours(usage.unnamed(uses), uses)):
        return
    met, raters, moved = usage.meetings(near), usage.raters_of(near), set()
    # Where every other label is in regular use, one that no rater confirms stands out.
    is_regular = all(used > 2 for label, used in uses.items() if label not in near)

    # Where a short scale is there twice, and the twins never meet, all raters changed their spelling.
    twins = {
        (label, other)
        for label, own in near.items()
        for other, how in own.items()
        if how > Nearness.RHYME and not met[label][other]
    }
    originals = {other for _, other in twins} - {label for label, _ in twins}
    is_doubled = len(uses) <= _SHORT_SCALE and len(originals) > 1 and len(twins) >= len(uses) / 4

    def is_slip(label: str, other: str, how: Nearness) -> bool:
        if is_doubled and (label, other) in twins:
            return True
        used, agreed, crossed = uses[label], met[label][label], met[label][other]
        is_rarer = uses[other] >= 4 * used
        is_dwarfed = is_rarer and uses[other] >= usage.total / 10
        is_telling = how >= Nearness.SLIP or how == Nearness.PREFIX
        if (how == Nearness.SAME and len(label) > 3) or (is_telling and crossed >= max(2, agreed)):
            return True
        if len(raters[label]) > 1 and used > 2 and used >= _RARE * usage.total and not is_dwarfed:
            return is_telling and not agreed
        if agreed > crossed:
            is_typed = how >= Nearness.SLIP or (how == Nearness.LONG and len(label) < len(other))
            return (is_telling and is_dwarfed) or (is_typed and used <= 2 < uses[other])
        stands_in = (is_telling or (is_rarer and how > Nearness.RHYME)) and 2 * crossed >= max(
            1, met[label].total()
        )
        return how >= Nearness.LONG or is_dwarfed or stands_in or (is_rarer and is_regular)

    for label in sorted(near, key=lambda each: (-uses[each], -len(each))):
        found = [
            (how >= Nearness.LONG, met[label][other], how, uses[other], other)
            for other, how in near[label].items()
            if other not in moved and is_slip(label, other, how) and usage.groups[label] & usage.groups[other]
        ]
        if found:
            moved.add(label)
            *_, how, _, other = max(found)
            # To choose between two by what the other raters wrote would make up agreement.
            close = (each for each, own in near[label].items() if own >= Nearness.LONG and each not in moved)
            others = sorted({other, *(each for each in close if uses[each] > uses[label])})
            detail = (
                f"Is {quoted(label)} another spelling of {' or '.join(map(quoted, others))}? Join them with "
                "`recode`, or list the scale in `categories`."
            )
            # On a long scale, or among other rare labels, short words are neighbours by chance.
            stands_out = (
                is_regular and len(uses) <= _SHORT_SCALE and (how > Nearness.RHYME or met[label][other])
            )
            joins = how > Nearness.SHORT or is_doubled or stands_out
            names = () if len(others) > 1 else (other, label) if joins else (label, other)
            yield Doubt(label, detail, [usage.spelled({label: name}) for name in names])


def neighbours(labels: Collection[str], uses: Mapping[str, int]) -> dict[str, dict[str, Nearness]]:
    """For each of `labels` that has any, the commoner ones in `uses` that it may stand for.

    Labels one edit apart share a key, each less a letter, so that the work follows their number.
    """
    forms = {
        label: spaced(label).rstrip(".") or label for label in (*labels, *uses) if len(label) <= _LONGEST
    }
    limits.spend("max_batch_labels", _COST * len(forms))
    by_key: dict[str, list[str]] = defaultdict(list)
    by_beginning: dict[str, list[str]] = defaultdict(list)
    for label in sorted(uses.keys() & forms.keys(), key=lambda each: (-uses[each], -len(each), each)):
        for index, keys in ((by_key, _keys(forms[label])), (by_beginning, _beginnings(forms[label]))):
            for key in keys:
                if len(rivals := index[key]) < _RIVALS:
                    rivals.append(label)
    found: dict[str, dict[str, Nearness]] = defaultdict(dict)
    for label in filter(forms.__contains__, labels):
        form, rank = forms[label], (uses.get(label, 0), len(label), label)
        others = {other for key in (*_keys(form), *_beginnings(form)) for other in by_key.get(key, ())}
        ranked = sorted(
            ((uses[each], len(each), each) for each in others.union(by_beginning.get(form, ()))), reverse=True
        )
        for *_, other in (each for each in ranked[: 2 * _RIVALS] if each > rank):
            if how := _nearness(label, other, forms):
                found[label][other] = how
    return found


def _keys(form: str) -> set[str]:
    less_one = (form[:index] + form[index + 1 :] for index, letter in enumerate(form) if letter.isalpha())
    meaning = form if truth(form) is None else str(truth(form))
    return {form, *less_one, _FILLER.sub("", form), meaning} - {""}


def _beginnings(form: str) -> list[str]:
    return [form[:end] for end in range(1, len(form)) if form[end - 1 : end + 1].isalpha()]


def _nearness(label: str, other: str, forms: Mapping[str, str]) -> Nearness | None:
    form, target = forms[label], forms[other]
    short, long = sorted((form, target), key=len)
    if _FILLER.sub("", form) == _FILLER.sub("", target):
        return Nearness.SAME
    if truth(form) is not None and truth(form) == truth(target) and len(long) > 1:
        return Nearness.SLIP if short[0] == long[0] else Nearness.SHORT if len(short) > 1 else None
    start = next((index for index, letter in enumerate(short) if letter != long[index]), len(short))
    words = _word_at(short, start), _word_at(long, start)
    if not "".join(words).isalpha() or max("".join(words)) >= _SYLLABLES or all(map(_ROMAN.fullmatch, words)):
        return None
    how = _edit(short, long, start, len(words[1])) or _begins(short, long, is_rarer=short == form)
    is_acronym = (label + other).isupper() and len(words[1]) < 5 and truth(long) is None
    return None if is_acronym and sorted(short) != sorted(long) else how


def _word_at(form: str, index: int) -> str:
    return next((word[0] for word in _TOKEN.finditer(form) if word.start() <= index <= word.end()), "")


def _edit(short: str, long: str, start: int, size: int) -> Nearness | None:
    """How the two differ from `start` on, in a word of `size` letters."""
    before, here, rest = long[start - 1 : start], long[start : start + 1], long[start + 1 :]
    if short[start:] == rest[:1] + here + rest[1:] and rest[:1].isalpha() and here.isalpha():
        return Nearness.SLIP
    if size < 3 or not here.isalpha():
        return None
    if short[start:] == rest:
        if before == here:
            return Nearness.SLIP
        if here == "a" and not before.isalpha() and size > 5:  # atypical, asymptomatic
            return None
        is_inside = before.isalpha() and rest[:1].isalpha()
        return Nearness.LONG if size + is_inside > 5 or len(long) > 6 else Nearness.SHORT
    if short[start + 1 :] == rest and short[start : start + 1].isalpha():
        return Nearness.LONG if len(long) > 6 else Nearness.SHORT if before.isalpha() else Nearness.RHYME
    return None


def _begins(short: str, long: str, *, is_rarer: bool) -> Nearness | None:
    """Whether the short one stops inside a word. "no" stands alone, and so does "N" beside "Not sure"."""
    if (
        not (long.startswith(short) and long[len(short) - 1 :][:2].isalpha() and len(long) > 2)
        or short == "no"
    ):
        return None
    if is_rarer:
        return Nearness.SLIP if len(short) == 1 else Nearness.PREFIX
    return None if " " in long or len(short) == 2 else Nearness.SHORT
