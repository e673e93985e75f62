"""Among measurements: cells that are no numbers, and numbers that are codes for no value."""

from collections.abc import Mapping

import numpy as np

from service.errors import Fault, InputError, Suggestion, quoted
from service.options import Options
from service.reading.data import Entries
from service.reading.labels import LabelRules
from service.reading.proposing.evidence import ENOUGH_ROWS
from service.reading.proposing.meanings import may_be_gap
from service.reading.proposing.readings import suggestion
from service.reading.spelling import thousands_readings
from service.stats.arrays import Flags, Floats

_MOST_NAMED = 1_000
_CODES = np.array([9, 88, 99, 99.9, 777, 888, 998, 999, 999.9, 8888, 9998, 9999, 99999, 999999])


def are_codes(values: Floats) -> Flags:
    return np.asarray(np.isin(np.abs(values), _CODES) & (values != _CODES[0]))


def far_codes(values: Floats) -> Flags:
    """Such as 999 or -99, further from the other values than those are from each other."""
    is_code, is_nil = are_codes(values), (values == 0) | (values == -1)
    if not (is_code.any() or is_nil.any()) or len(rest := values[~is_code & np.isfinite(values)]) < 3:
        return np.zeros(values.shape, bool)
    least, most = float(rest.min()), float(rest.max())
    codes, span = values[is_code], most - least
    is_code[is_code] = (codes > most + span) | (codes < least - span) | ((codes < 0) & (least >= 0))
    # Forms and formulas put 0 or -1 for a blank. Those are often real, so more values must lie far above.
    others = rest[(rest != 0) & (rest != -1)]
    is_code |= is_nil & (len(others) >= ENOUGH_ROWS and 2 * others.min() > most)
    return is_code


def check_codes(entries: Entries, values: Floats, options: Options) -> None:
    rules, far = LabelRules.of(options), np.flatnonzero(far_codes(values))[:_MOST_NAMED].tolist()
    codes = [code for code in far if not rules.is_named(entries.labels[code])]
    labels = [entries.labels[code] for code in codes]
    faults = (
        Fault(
            "ambiguous_labels",
            f"{quoted(label)} lies far from the other values. If it means no value, list it in `missing`. "
            "If it was measured, `recode` it as itself.",
            entries.first_use(code),
        )
        for code, label in zip(codes, labels, strict=True)
    )
    kept = Suggestion(
        detail="The far values were measured.",
        options={"recode": {**options.recode, **{label: label for label in labels}}},
    )
    InputError.raise_any(faults, [suggestion(dict.fromkeys(labels, ""), options), kept])


def check_numbers(entries: Entries, values: Floats, texts: Mapping[int, str], options: Options) -> None:
    """Leaving out a value such as <0.1 would bias the result, so that is never suggested."""
    codes = np.flatnonzero(np.bincount(entries.label[np.isnan(values)[entries.label]])).tolist()
    codes = [code for code in codes if texts.get(code) != ""][:_MOST_NAMED]
    if not codes:
        return
    labels = {code: entries.labels[code] for code in codes}
    known = values[entries.label]
    readings = _thousands(list(labels.values()), known[~np.isnan(known)])
    gaps = {label: "" for label in labels.values() if may_be_gap(label)}
    is_safe = len(gaps) + len(readings[0]) == len(codes) < _MOST_NAMED
    faults = (
        Fault(
            "invalid_value",
            f"{quoted(texts.get(code, label))} is not a number. Correct it, give it a value with `recode`, "
            "or list it in `missing`.",
            entries.first_use(code),
        )
        for code, label in labels.items()
    )
    ways = [suggestion(gaps | each, options) for each in readings[: 1 + bool(readings[0])]]
    InputError.raise_any(faults, ways if is_safe else [])


def _thousands(labels: list[str], others: Floats) -> list[dict[str, str]]:
    """Both readings of "1,250", the one nearer in size to the other values first."""
    found = {label: both for label in labels if (both := thousands_readings(label))}
    sides = [{label: str(both[side]) for label, both in found.items()} for side in (0, 1)]
    size = np.median(np.abs(others)) if found and len(others) else 0
    return sides if size > 30 else sides[::-1]
