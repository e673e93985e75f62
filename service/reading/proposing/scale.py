"""Doubts on the scale: labels that may be no category, or may be another one in disguise."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from service import limits
from service.errors import Fault, InputError
from service.options import Options
from service.reading.proposing import continuous, kinds, likeness
from service.reading.proposing.camps import camps, shifted
from service.reading.proposing.neighbours import nearly_one
from service.reading.proposing.readings import Doubt, Reading, suggestion
from service.reading.scales import Headed
from service.reading.usage import Usage
from service.routes import Route

Check = Callable[[Usage], Iterator[Doubt]]

_ALWAYS: tuple[Check, ...] = (likeness.near_an_option, kinds.placeholders)
_OF_HEADINGS = (*_ALWAYS, kinds.far_codes, likeness.look_alikes)
_UNDECLARED = (
    *_OF_HEADINGS,
    kinds.words_for_gaps,
    shifted,
    camps,
    likeness.dressed,
    kinds.stray_symbols,
    kinds.words_beside_numbers,
    nearly_one,
)


def check(usage: Usage, options: Options, route: Route, *, are_sets: bool) -> None:
    """Each check sees the labels as the likeliest answers so far leave them, so one reply settles all."""
    entries, checks = usage.entries, _ALWAYS
    if not isinstance(entries, Headed) and not are_sets:
        usage = usage.counted()
        if not options.categories:
            continuous.check(usage, options, route)
            likeness.check_sets(usage, options)
            limits.check_categories(0 if entries.groups else len(usage.uses))
    if not options.categories:
        checks = _UNDECLARED if entries.raters else _OF_HEADINGS
    found: list[tuple[Usage, list[Doubt]]] = []
    for each in checks:
        if doubts := list(each(usage)):
            found.append((usage, doubts))
            reading = _reading(doubts, 0)
            spellings = ((label, given) for label in usage.uses for given in usage.spellings[label])
            usage = usage.renamed({label: reading[given] for label, given in spellings if given in reading})
    if found:
        _refuse(found, options)


def _reading(doubts: Sequence[Doubt], rank: int) -> Reading:
    chosen = (doubt.readings[min(rank, len(doubt.readings) - 1)] for doubt in doubts if doubt.readings)
    return dict(chain.from_iterable(reading.items() for reading in chosen))


def _refuse(found: list[tuple[Usage, list[Doubt]]], options: Options) -> None:
    """After the likeliest reading of all, the next one for each kind of doubt."""
    readings: list[Reading] = []
    if all(doubt.readings for _, doubts in found for doubt in doubts):
        for other in (None, *range(len(found))):
            each = (_reading(doubts, index == other) for index, (_, doubts) in enumerate(found))
            if (reading := {old: new for own in each for old, new in own.items()}) not in readings:
                readings.append(reading)
    faults = (
        Fault("ambiguous_labels", doubt.detail, usage.place(doubt.label))
        for usage, doubts in found
        for doubt in doubts
    )
    try:
        InputError.raise_any(faults, [suggestion(reading, options) for reading in readings])
    except InputError as error:
        error.choices = {"labels": list(found[0][0].uses)[: limits.current().max_categories]}
        raise
