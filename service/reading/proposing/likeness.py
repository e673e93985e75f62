"""Labels that look alike but may differ, and sets of labels that were typed into one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from string import digits

from service.errors import InputError, Suggestion, listed, quoted
from service.options import Options
from service.reading.labels import LabelSet
from service.reading.proposing import words
from service.reading.proposing.readings import Doubt, suggestion
from service.reading.sets import members_of
from service.reading.spelling import look_key, thousands_readings
from service.reading.usage import Usage
from service.text import number

_SEPARATORS = "|;,/+&"
_ALSO_IN_NUMBERS = "/+"  # Gleason's 3+4 is not 4+3
_REMARK = re.compile(r" ?\(| - ")
_HEDGE = words.Words("unsure* uncertain* unsicher* maybe probab* possib* borderline check* see discuss*")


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
    """A commoner label with more around it, on which raters do not agree."""
    grades = [label for label in usage.kinds["number"] if label != 2 * label[0]]
    top = max(grades) if len(grades) > 2 and set(grades) <= set(digits) else None
    bare = {label: own for label in usage.unnamed(usage.uses) if (own := _bare(label, top)) != label}
    plain = {look_key(label): label for label in usage.uses if label not in bare} if bare else {}
    inner = {label: plain[key] for label, own in bare.items() if (key := look_key(own)) in plain}
    met = usage.meetings(inner)
    for label, other in inner.items():
        if usage.uses[other] > usage.uses[label] and 4 * met[label][label] <= met[label][other]:
            detail = (
                f"Does {quoted(label)} stand for {quoted(other)}? Join them with `recode`, or list the scale "
                "in `categories`."
            )
            names = () if label == "11" and top in ("8", "9") else (other, label)  # the scale may go on
            yield Doubt(label, detail, [usage.spelled({label: name}) for name in names])


def _bare(label: str, top: str | None) -> str:
    """Of `2 (unsure)`, `Score: 3` or `yes*`; among grades, of 3/5 or 33. `Other (specify)` is a label."""
    if top and (typed := re.fullmatch(rf"(\d)(?:\1|/{top})", label)):
        return typed[1]
    own, *remark = _REMARK.split(label, maxsplit=1)
    if remark and (number(own) is not None or "?" in remark[0] or _HEDGE(remark[0])):
        return own
    lead, _, rest = label.rpartition(": ")
    return (rest if words.LABEL(lead) else label).strip("[]{}*?! ")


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
