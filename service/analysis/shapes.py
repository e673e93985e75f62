"""The parts that both reports share. NaN becomes null here, with its reason."""

from collections.abc import Sequence
from typing import Any

from service import __version__
from service.report.parts import Note
from service.stats import Weights, strength

Json = dict[str, Any]

_WITH_STRENGTH = {"cohen_kappa", "scott_pi", "fleiss_kappa", "conger_kappa"}


def nullable(value: float) -> float | None:
    return value if value - value == 0 else None  # NaN and infinity fail this, and it is quick


def undefined(reason: str) -> Json:
    return {"estimate": None, "se": None, "ci": None, "wald_ci": None, "reason": reason}


def coefficient(values: Sequence[float], reason: str = "no_variation") -> Json:
    """One row of `Estimates.values`."""
    estimate, se, low, high, wald_low, wald_high = values
    if estimate != estimate:
        return undefined(reason)
    if se != se:
        return undefined("too_few_items") | {"estimate": estimate}
    wald = [wald_low, wald_high] if wald_low == wald_low else None
    return {"estimate": estimate, "se": se, "ci": [low, high], "wald_ci": wald}


def with_strength(entry: Json, scale: str) -> Json:
    entry["strength"] = None if entry["estimate"] is None else strength(entry["estimate"], scale)
    return entry


def overall_block(
    names: Sequence[str], values: Sequence[Sequence[float]], chance: Sequence[float], scale: str, unknown: str
) -> Json:
    """`unknown` is the reason for a coefficient whose chance agreement cannot be had."""
    block = {}
    for name, row, expected in zip(names, values, chance, strict=True):
        block[name] = entry = coefficient(row, "no_variation" if expected == expected else unknown)
        if name != "observed_agreement":
            entry["chance_agreement"] = nullable(expected)
        if name in _WITH_STRENGTH:
            with_strength(entry, scale)
    return block


def weights_block(weights: Weights) -> Json:
    if not weights.weighted:
        return {"scheme": "none"}
    scores = None if weights.scores is None else weights.scores.tolist()
    return {"scheme": weights.scheme, "scores": scores, "agreement": weights.agreement.tolist()}


def closing(disagreements: Json, notes: Sequence[Note]) -> Json:
    return {
        **disagreements,
        "notes": [
            {"code": code, "detail": detail} for code, detail in ((note.code, note.detail) for note in notes)
        ],
        "version": __version__,
    }
