"""Labels that look alike but may differ, and sets of labels that were typed into one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from string import digits

from service.errors import InputError, Suggestion, listed, quoted
from service.options import Options
from service.reading.labels import LabelSet
from service.reading.proposing.readings import Doubt, suggestion
from service.reading.sets import members_of
from service.reading.spelling import look_key, thousands_readings
from service.reading.usage import Usage
from service.text import number

_SEPARATORS = "|;,/+&"
_ALSO_IN_NUMBERS = "/+"  # Gleason's 3+4 is not 4+3
_FRAME = re.compile(r"[()\[\]{}*?!]|(?<!\d):| - ")  # a titre is 1:2


def near_an_option(usage: Usage) -> Iterator[Doubt]:
    """A label that an option nearly names."""
    rules = usage.rules
    for label in usage.uses if rules.missing or rules.recode.targets else ():
        for given in usage.unnamed(usage.spellings[label]):
            if len(rules.targets(given)) == 1:
                continue
            option, alike = "recode", rules.recode.sources.like(given)
            if not alike and label not in rules.categories:
                option, alike = "missing", rules.missing.like(given)
            if alike:
                detail = (
                    f"{quoted(given)} looks like {listed(alike)} in `{option}` but may differ. "
                    f"Add it to `{option}` as it is, or list it in `categories`."
                )
                names = dict.fromkeys([*map(rules.recoded, alike), given])
                yield Doubt(label, detail, [{given: name} for name in names])


def look_alikes(usage: Usage) -> Iterator[Doubt]:
    looks = LabelSet(usage.uses).looks
    for label in usage.kinds["code"]:
        for value in looks.keys() & thousands_readings(label):
            looks[value].append(label)
    groups = [group for group in looks.values() if len(group) > 1 and usage.unnamed(group)]
    labels = [label for group in groups for label in group]
    met, raters = usage.meetings(labels), usage.raters_of(labels) if labels else {}
    for group in groups:
        main = max(group, key=lambda label: (usage.rules.is_named(label), usage.uses[label], -len(label)))
        detail = (
            f"{listed(group)} look alike but may be different things. List in `categories` those that are "
            "meant, or join them with `recode`."
        )
        joined = usage.spelled({label: main for label in group if label != main})
        apart = usage.spelled({label: label for label in group})
        readings = [apart, joined] if _are_told_apart(group, met, raters) else [joined, apart]
        yield Doubt(min(group, key=usage.uses.__getitem__), detail, readings)


def _are_told_apart(
    group: list[str], met: Mapping[str, Counter[str]], raters: Mapping[str, set[int]]
) -> bool:
    """Genotypes such as Aa and AA, or sections 1.1 and 1.10: one rater uses both, and others follow."""
    are_cases = all(len(label) > 1 and label.isalnum() and not label.isdigit() for label in group)
    if (
        are_cases
        and any(len(label) == 2 and label.istitle() for label in group)
        and len(set(group[0].lower())) == 1
    ):
        return True
    if not (are_cases or all("." in label and number(label) is not None for label in group)):
        return False
    members = set(group)
    crossed = sum(
        count for label in group for other, count in met[label].items() if other in members - {label}
    )
    agreed = [met[label][label] for label in group]
    return (
        min(agreed) > 0
        and sum(agreed) > 2 * crossed
        and bool(set.intersection(*(raters[label] for label in group)))
    )


def dressed(usage: Usage) -> Iterator[Doubt]:
    """A commoner label with more around it: `2 (unsure)`, `Score: 3`, `yes*`; among grades, 3/5 or 33."""
    grades = [label for label in usage.kinds["number"] if label != 2 * label[0]]
    top = int(max(grades)) if len(grades) > 2 and set(grades) <= set(digits) else None
    parts = {label: own for label in usage.unnamed(usage.uses) if (own := _parts(label, top)) != [label]}
    if not parts:
        return
    plain = {look_key(label): label for label in usage.uses if label not in parts}
    met = usage.meetings(parts)
    for label, own in parts.items():
        inside = sorted({plain[key] for key in map(look_key, own) if key in plain})
        inside = [each for each in inside if usage.uses[each] > usage.uses[label]]
        if inside and met[label][label] <= max(met[label][each] for each in inside):
            detail = (
                f"Does {quoted(label)} stand for {' or '.join(map(quoted, inside))}? Join them with "
                "`recode`, or list the scale in `categories`."
            )
            names = (*inside, label) if len(inside) == 1 else ()
            yield Doubt(label, detail, [usage.spelled({label: name}) for name in names])


def _parts(label: str, top: int | None) -> list[str]:
    if top and (typed := re.fullmatch(rf"(\d)(?:\1|/{top})", label)):
        return [typed[1]]
    return [part.strip() for part in _FRAME.split(label)]


def check_sets(usage: Usage, options: Options) -> None:
    """Labels that hold the same parts in another order."""
    labels = usage.unnamed(usage.uses)
    text = "".join(labels)
    for mark in filter(text.__contains__, _SEPARATORS):
        seen: dict[frozenset[str], tuple[str, list[str]]] = {}
        for label in (label for label in labels if mark in label):
            members = members_of(label, mark)
            if mark in _ALSO_IN_NUMBERS and all(number(member) is not None for member in members):
                continue
            first, order = seen.setdefault(frozenset(members), (label, members))
            if order != members and len(set(members)) > 1:
                detail = (
                    f"{quoted(first)} and {quoted(label)} hold the same parts. If each is a set of labels, "
                    "give `label_separator`. If their order matters, list them in `categories`."
                )
                ways = [
                    Suggestion(
                        detail=f"Each cell is a set of labels, parted by {quoted(mark)}.",
                        options={"label_separator": mark},
                    ),
                    suggestion(usage.spelled({each: each for each in labels if mark in each}), options),
                ]
                raise InputError("ambiguous_labels", detail, usage.place(label), ways)
