"""Labels that are not among the declared categories."""

from collections.abc import Mapping

import numpy as np

from service.errors import Fault, InputError, Suggestion, listed, quoted
from service.options import Options
from service.reading.data import Entries
from service.reading.labels import LabelRules
from service.reading.proposing.kinds import CODE
from service.reading.proposing.meanings import may_be_gap, truth
from service.reading.proposing.neighbours import Nearness, neighbours
from service.reading.proposing.order import needing_order
from service.reading.proposing.readings import suggestion
from service.reading.selecting import label_uses
from service.reading.spelling import sort_key
from service.text import number

_RARE = 0.05


def check_declared(entries: Entries, unknown: Mapping[int, list[str]], options: Options) -> None:
    """`unknown` is by the codes of the entries' labels, which may each hold several."""
    rules, uses = LabelRules.of(options), label_uses(entries)
    found = {label: code for code in np.flatnonzero(uses).tolist() for label in unknown.get(code, ())}
    if not found:
        return

    def fault(label: str, code: int) -> Fault:
        text = rules.recoded(label)
        alike = rules.categories.like(text)
        which = f"could be {listed(alike)}" if alike else f"is none of {listed(options.categories)}"
        detail = f"{quoted(text)} {which}. Add it to `categories`, `missing` or `recode`."
        return Fault("unknown_label", detail, entries.first_use(code))

    meant = _meant(list(found), rules)
    unclear = list({found[label] for label in found.keys() - meant.keys()})
    is_rare = uses[unclear].sum() <= max(1, _RARE * uses.sum())
    is_shared = len(np.unique(entries.rater[np.isin(entries.label, unclear)])) > 1
    ways = [suggestion({label: meant.get(label, "") for label in found}, options)] if is_rare else []
    if unclear and (is_rare or is_shared):
        ways += _extended([rules.recoded(label) for label in found if label not in meant], meant, options)
    InputError.raise_any((fault(*each) for each in found.items()), ways)


def _meant(labels: list[str], rules: LabelRules) -> dict[str, str]:
    """What those stand for whose spelling tells."""
    categories = rules.categories.labels
    by_truth = {truth(category): category for category in categories if len(categories) < 4}
    meant = {}
    for label, near in neighbours(labels, dict.fromkeys(categories, 1)).items():
        best = max(near.values())
        if (
            len(likeliest := [other for other, how in near.items() if how == best]) == 1
            and best > Nearness.RHYME
        ):
            meant[label] = likeliest[0]
    for label in labels:
        if (
            {True, False} <= by_truth.keys()
            and truth(label) is not None
            and number(label + by_truth[True]) is None
        ):
            meant.setdefault(label, by_truth[truth(label)])
        elif may_be_gap(label) or (len(label) > 1 and CODE.fullmatch(label)):
            meant.setdefault(label, "")
    return meant


def _extended(labels: list[str], meant: Mapping[str, str], options: Options) -> list[Suggestion]:
    """Only numbers say where on an ordered scale they belong."""
    given = list(options.categories)
    scale = list(dict.fromkeys(given + labels))
    if all(number(label) is not None for label in scale) and given == sorted(given, key=sort_key):
        scale.sort(key=sort_key)
    elif needing_order(options):
        return []
    others = suggestion(meant, options)
    detail = f"Add {listed(labels)} to the scale. {others['detail']}".strip()
    return [Suggestion(detail=detail, options={**others["options"], "categories": scale})]
