"""Words that are nearly one: a slip of the keys, or an abbreviation.

Real scales have neighbours too, such as cat and rat. Raters agree on a real label now and then, while a slip
stands where the others wrote the word in full.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum

from service.errors import quoted
from service.reading.proposing.meanings import truth
from service.reading.proposing.readings import Doubt
from service.reading.spelling import unaccented
from service.reading.usage import Usage

_RARE = 0.05
_LONGEST = 60  # characters; longer labels are picked from a list, and not typed
_RIVALS = 4  # of the labels that share a key, only the commonest are looked at
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_FILLER = re.compile(r"(?<=[^\W\d_])[\s_.'-]+(?=\w)|(?<=\w)[\s_-]+(?=[^\W\d_])|(?<=\w)\s*[?!]+$")
_TOKEN = re.compile(r"[^\W_]+")
_ROMAN = re.compile(r"(x{0,3}(ix|iv|v?i{0,3})|xl|l)[a-d]?")
_SYLLABLES = "\u2e80"  # from here on a character is a word, or much of one


class Nearness(IntEnum):
    RHYME = 1  # another first letter
    SHORT = 2  # a short word's letter changed, added or lost
    PREFIX = 3
    LONG = 4  # a longer word's
    SLIP = 5  # letters swapped or doubled
    SAME = 6  # but for accents, hyphens, spaces or a question mark; or two ways to say yes


def nearly_one(usage: Usage) -> Iterator[Doubt]:
    uses = usage.uses
    if len(uses) == len(usage.kinds["number"]):
        return
    near = neighbours(usage.unnamed(uses), uses)
    met, raters = usage.meetings(near), usage.raters_of(near) if near else {}

    def is_slip(label: str, other: str, how: Nearness) -> bool:
        agreed, crossed = met[label][label], met[label][other]
        dwarfed = uses[other] >= max(4 * uses[label], usage.total / 10)
        if how in (Nearness.PREFIX, Nearness.SLIP, Nearness.SAME) and crossed >= max(3, agreed):
            return True
        if len(raters[label]) > 1 and uses[label] >= _RARE * usage.total:
            return how == Nearness.SAME and len(label) > 3
        if agreed > crossed:
            return how == Nearness.SAME or (dwarfed and how in (Nearness.PREFIX, Nearness.SLIP))
        return how >= Nearness.LONG or dwarfed or (crossed > 0 and how > Nearness.RHYME)

    moved: set[str] = set()
    for label in sorted(near, key=lambda each: (-uses[each], -len(each))):
        found = [
            (met[label][other], how, uses[other], other)
            for other, how in near[label].items()
            if other not in moved and is_slip(label, other, how)
        ]
        if (
            found
            and (other := max(found)[-1])
            and (not usage.entries.groups or other in usage.beside([label]))
        ):
            moved.add(label)
            detail = (
                f"Is {quoted(label)} another spelling of {quoted(other)}? Join them with `recode`, or list "
                "the scale in `categories`."
            )
            yield Doubt(label, detail, [usage.spelled({label: name}) for name in (other, label)])


def neighbours(labels: Collection[str], uses: Mapping[str, int]) -> dict[str, dict[str, Nearness]]:
    """For each of `labels` that has any, those in `uses` that it may stand for.

    Labels one edit apart share a key, each less a letter, so that no two are compared in vain.
    """
    forms = {label: _form(label) for label in (*labels, *uses) if len(label) <= _LONGEST}
    index: dict[object, list[str]] = defaultdict(list)
    for label in sorted(uses.keys() & forms.keys(), key=lambda each: (-uses[each], -len(each), each)):
        form = forms[label]
        for key in (*_keys(form), *(("begun", form[:end]) for end in range(1, len(form)))):
            if len(rivals := index[key]) < _RIVALS:
                rivals.append(label)
    found: dict[str, dict[str, Nearness]] = defaultdict(dict)
    for label in filter(forms.__contains__, labels):
        form, rank = forms[label], (uses.get(label, 0), len(label), label)
        keys = (*_keys(form), ("begun", form), *(("whole", form[:end]) for end in range(1, len(form))))
        for other in {other for key in keys for other in index.get(key, ())} - {label}:
            if rank < (uses[other], len(other), other) and (
                how := _nearness(label, other, form, forms[other])
            ):
                found[label][other] = how
    return found


def _form(label: str) -> str:
    return unaccented(_HUMP.sub(" ", label)).rstrip(".")


def _keys(form: str) -> set[object]:
    less_one = (form[:index] + form[index + 1 :] for index, letter in enumerate(form) if letter.isalpha())
    return {
        form,
        *less_one,
        _FILLER.sub("", form),
        ("whole", form),
        ("truth", form if truth(form) is None else truth(form)),
    }


def _nearness(label: str, other: str, form: str, target: str) -> Nearness | None:
    if _FILLER.sub("", form) == _FILLER.sub("", target):
        return Nearness.SAME
    short, long = sorted((form, target), key=len)
    if (
        truth(form) is not None
        and truth(form) == truth(target)
        and len(long) > 1
        and (short[0] == long[0] or len(short) > 1)
    ):
        return Nearness.SAME
    start = next((index for index, letter in enumerate(short) if letter != long[index]), len(short))
    words = _word_at(short, start), _word_at(long, start)
    is_acronym = (label + other).isupper() and len(words[1]) < 5 and truth(target) is None
    if (
        not (words[0] + words[1]).isalpha()
        or max(words[1], default="") >= _SYLLABLES
        or all(map(_ROMAN.fullmatch, words))
    ):
        return None
    if how := _edit(short, long, start, len(words[1]), is_first=start == 0 or not long[start - 1].isalpha()):
        return None if is_acronym and how < Nearness.SLIP else how
    # "no" is a word of its own beside "not sure", and so is "N" beside "Not sure".
    stops_inside = (
        start == len(short) and short[-1:].isalpha() and long[start:][:1].isalpha() and len(long) > 2
    )
    is_whole = short == "no" or (long == form and (" " in long or len(short) == 2))
    return Nearness.PREFIX if stops_inside and not is_whole and not is_acronym else None


def _word_at(form: str, index: int) -> str:
    return next((word[0] for word in _TOKEN.finditer(form) if word.start() <= index <= word.end()), "")


def _edit(short: str, long: str, start: int, size: int, *, is_first: bool) -> Nearness | None:
    """How the two differ from `start` on, in a word of `size` letters."""
    here, rest = long[start : start + 1], long[start + 1 :]
    if short[start:] == rest[:1] + here + rest[1:]:
        return Nearness.SLIP
    if size < 3 or not here.isalpha():
        return None
    if short[start:] == rest:
        if long[start - 1 : start] == here:
            return Nearness.SLIP
        if is_first and here == "a" and size > 5:  # atypical, asymptomatic
            return None
        return Nearness.LONG if size > 5 else Nearness.SHORT
    if short[start + 1 :] == rest and short[start : start + 1].isalpha():
        return Nearness.LONG if size > 6 else Nearness.RHYME if is_first else Nearness.SHORT
    return None
