"""Which column of stacked files holds the labels."""

import numpy as np

from service.errors import InputError, Suggestion, listed, quoted
from service.formats.sheet import BLANK
from service.reading.proposing import words
from service.reading.proposing.evidence import ENOUGH_ROWS
from service.reading.proposing.join_key import JoinKey
from service.reading.proposing.stack import Partners, Spread, Stack

_NO_COINCIDENCE = 20  # joined rows, from which a column that never differs is taken to describe the items
_SUGGESTED = 3


def candidates(free: list[Spread], partners: Partners) -> list[Spread]:
    """The columns that are left once remarks and what describes the items are set aside, likeliest first."""
    named = {each for each in free if words.LABEL(each.name) and each.is_filled and not each.is_time}
    raters = {each for each in free if words.RATER(each.name) and not _is_aside(each)}
    named |= raters if len(raters) > 1 else set()
    left = [each for each in free if each in named or not _is_aside(each)] or free
    differing = {each for each in left if len(each.differing(partners))}
    is_sure = len(partners[0]) >= _NO_COINCIDENCE or bool(named & differing)
    kept = [
        each
        for each in left
        if each in named or not (each.is_varied and each.is_reordered if each in differing else is_sure)
    ]
    return sorted(
        kept or left, key=lambda each: (each not in named, words.REMARK(each.name), each not in differing)
    )


def _is_aside(column: Spread) -> bool:
    """Comments, times, ids, and what is the same throughout a file."""
    is_text = column.is_varied and not column.is_numeric and (column.shared < 0.5 or column.is_reordered)
    return (
        is_text
        or column.is_time
        or not column.is_filled
        or column.n_distinct == 1
        or words.is_id(column.name)
    )


def doubt(stack: Stack, key: JoinKey, columns: list[Spread]) -> InputError:
    questions = [each for each in columns if not words.REMARK(each.name)]
    wide = Suggestion(detail="The files have a column for each rater.", options={"layout": "wide"})
    if key.spreads and not stack.has_own_scales:  # their ids start anew
        wide["options"]["item"] = [stack.file.name, *key.names]
    by_file, long = _by_file(columns, [each.name for each in questions]), _long(stack, key)
    within, across = _matches(questions, key.partners) if len(questions) > 1 else (0, 0)
    are_named = len(questions) > 1 and any(words.RATER(each.name) for each in questions)
    is_wide = stack.has_own_scales or within > across or (within > 0 and (are_named or across == 1))
    apart = Suggestion(
        detail="Each file has a column for each rater. Analyse the files apart.",
        options={"layout": "wide", "by": [stack.file.name]},
    )
    # Files that rate the same items again, as rounds or copies do, must not be pooled.
    as_wide = [apart, wide] if across > 0.9 * within and not stack.has_own_scales else [wide]
    detail = (
        "It is not plain which column holds the labels. If each file is a rater, name it with `label`. If "
        "the files have a column for each rater, use `layout=wide`."
    )
    ways = [*long, *as_wide, *by_file] if is_wide else [*long, *by_file, wide]
    return InputError("ambiguous_columns", detail, None, ways, columns=[each.name for each in stack.spreads])


def doubt_copy(stack: Stack, key: JoinKey, label: Spread) -> None:
    """The one shared column never differs, so it may be the ids or a copy, with the answers in another."""
    own = [each for each in stack.spreads if not each.per_file.all() and not _is_aside(each)]
    own = [each for each in own if not words.REMARK(each.name)]
    if not own or len(key.partners[0]) < ENOUGH_ROWS or len(label.differing(key.partners)):
        return
    rival, ways = own[0], _by_file([label], [])
    if np.count_nonzero(rival.per_file) > 1:
        ways = _by_file([rival, label], [])
    elif key.spreads:
        options = {"layout": "wide", "item": key.names, "raters": [label.name, rival.name]}
        ways.insert(0, Suggestion(detail=f"The raters are {listed(options['raters'])}.", options=options))
    detail = (
        f"{quoted(label.name)} is the same in every file, and only some fill {quoted(rival.name)}. Say which "
        "holds the ratings with `label`, or name both in `raters`."
    )
    raise InputError("ambiguous_columns", detail, None, ways * (len(ways) > 1))


def names_its_raters(stack: Stack, key: JoinKey) -> bool:
    return any(words.RATER(way["options"]["rater"]) for way in _long(stack, key))


def _by_file(columns: list[Spread], questions: list[str]) -> list[Suggestion]:
    def way(names: list[str]) -> Suggestion:
        return Suggestion(
            detail=f"Each file is a rater, with labels in {listed(names)}.", options={"label": names}
        )

    singly, together = (
        [way([each.name]) for each in columns[:_SUGGESTED]],
        [way(questions)] * (len(questions) > 1),
    )
    return singly + together if sum(map(words.LABEL, questions)) == 1 else together + singly


def _long(stack: Stack, key: JoinKey) -> list[Suggestion]:
    """Where ids repeat, a column that tells their rows apart may name the raters."""
    ids = [] if key.spreads else [each for each in stack.common if each.n_distinct > 3 and not each.is_time]
    ids = [each for each in ids[:_SUGGESTED] if stack.uniqueness([each.ids]) < 1]
    return [
        Suggestion(
            detail=f"Each row is a rating by whoever {quoted(each.name)} names.", options={"rater": each.name}
        )
        for each in sorted(stack.common, key=lambda each: not words.RATER(each.name))[: 2 * _SUGGESTED]
        if not each.is_varied and any(stack.uniqueness([other.ids, each.ids]) == 1 for other in ids)
    ][:1]


def _matches(columns: list[Spread], partners: Partners) -> tuple[float, float]:
    """How often a row's cells match each other, and how often their partners in other files."""
    first, second = (each.column for each in columns[:2])
    codes = {text: code for code, text in enumerate(first.values)}
    as_first = np.array([*(codes.get(text, BLANK) for text in second.values), BLANK])[second.codes]
    within = np.mean((as_first == first.codes)[first.codes != BLANK])
    across = 1 - np.mean([len(each.differing(partners)) for each in columns[:2]]) / max(len(partners[0]), 1)
    return float(within), float(across) * bool(len(partners[0]))
