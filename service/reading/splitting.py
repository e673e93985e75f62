"""A study's analyses: one for each group, question, and rater against a reference."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from service import limits
from service.errors import InputError
from service.options import Options
from service.reading import reference
from service.reading.against import Loads, against_majority, against_rater
from service.reading.counting import ratings_of, settled
from service.reading.data import Entries, Part, Ratings
from service.reading.scales import on_one_scale
from service.reading.scores import readings_of, scores_of
from service.reading.selecting import alike_as_one, groups_of, split
from service.reading.vocabulary import Vocabulary, vocabulary_of
from service.routes import Route

__all__ = ["on_one_scale", "parts"]

Keys = dict[str, str]


def parts(questions: Entries | Sequence[Entries], options: Options, route: Route) -> list[Part]:
    """Doubts on a question's labels are raised here. A fault in one group's rows waits for its `load`."""
    questions = [questions] if isinstance(questions, Entries) else questions
    _check_analyses(sum(_fewest_analyses(entries, options, route) for entries in questions))
    found: list[tuple[int, Part]] = []
    for entries in questions:
        for each in _of_question(entries, options, route):
            found.append(each)
            _check_analyses(len(found))
    return [part for _, part in sorted(found, key=lambda each: each[0])]


def _fewest_analyses(entries: Entries, options: Options, route: Route) -> int:
    """Known before any work is done, where groups may have raters of their own."""
    by_rater = route.job == "agreement" and route.mode and options.reference and not entries.groups
    return max(len(entries.raters) - 1, 1) if by_rater else 1


def _check_analyses(count: int) -> None:
    if count > (most := limits.current().max_analyses):
        detail = f"The data split into over {most:,} analyses. Check `by`, or send them in parts."
        raise InputError("limit_exceeded", detail)


def _of_question(entries: Entries, options: Options, route: Route) -> Iterator[tuple[int, Part]]:
    """The parts, each with the number of its group."""
    if route.job == "measurements":
        readings = readings_of(entries, options)
        for index, (keys, group) in enumerate(_groups(entries)):
            yield index, Part(keys, partial(scores_of, group, readings, options))
        return
    entries = entries if entries.groups else _fewer(entries, options, route)
    groups = list(_groups(entries, with_absent=route.job == "panel" and bool(options.raters)))
    splitter = _splitter(entries.raters, options, route)
    sizes = [int(np.count_nonzero(np.bincount(group.label))) for _, group in groups]
    limits.spend("max_batch_labels", sum(sizes))  # ahead of the doubts, whose work this bounds
    vocabulary = vocabulary_of(entries, options, route)
    for index, (keys, group) in enumerate(groups):
        loads = splitter(group, vocabulary)
        limits.spend("max_batch_labels", sizes[index] * max(len(loads) - 1, 0))
        yield from ((index, Part(_beside(keys, more), load)) for more, load in loads)


def _splitter(
    raters: Sequence[str], options: Options, route: Route
) -> Callable[[Entries, Vocabulary], Loads]:
    """What makes a group's analyses."""
    if route.mode and reference.is_majority(raters, options):
        return against_majority
    if route.mode and options.reference is not None and len(raters) > 2:
        return partial(against_rater, name=raters[reference.named_in(raters, options.reference)])
    return lambda group, vocabulary: [({}, partial(_whole, group, vocabulary, route))]


def _groups(entries: Entries, *, with_absent: bool = False) -> Iterator[tuple[Keys, Entries]]:
    question = {} if entries.question is None else {"question": entries.question}
    if not entries.groups:
        yield question, entries
        return
    group, firsts = groups_of(entries)
    _check_analyses(len(firsts))
    for first, own in zip(firsts.tolist(), split(entries, group, len(firsts)), strict=True):
        keys = {name: key.texts[key.codes[first]] for name, key in entries.groups.items()}
        yield _beside(keys, question), own if with_absent else _with_own_raters(own)


def _beside(keys: Keys, more: Keys) -> Keys:
    """A column of `by` may itself be named "question" or "rater"."""
    return {f"{name} (column)" if name in more else name: value for name, value in keys.items()} | more


def _with_own_raters(entries: Entries) -> Entries:
    """Sites often have raters of their own."""
    present = np.bincount(entries.rater, minlength=len(entries.raters)) > 0
    if not entries.raters or present.all():
        return entries
    codes = np.flatnonzero(present).tolist()
    return replace(
        entries,
        rater=(present.cumsum(dtype=np.int32) - 1)[entries.rater],
        raters=[entries.raters[code] for code in codes],
        place=lambda row, rater: entries.place(row, codes[rater]),
    )


def _fewer(entries: Entries, options: Options, route: Route) -> Entries:
    needs_items = options.max_disagreements or entries.items.clusters or route.mode == "compare"
    return entries if needs_items else alike_as_one(entries)


def _whole(entries: Entries, vocabulary: Vocabulary, route: Route) -> Ratings:
    if route.job == "agreement":
        reference.check_two(entries.raters, vocabulary.options, route)
    return ratings_of(settled(_fewer(entries, vocabulary.options, route), vocabulary), vocabulary)
