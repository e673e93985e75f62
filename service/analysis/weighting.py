"""From the options and the scale to weights. Refuses to guess an order."""

import numpy as np

from service.analysis.budget import is_weighted
from service.errors import InputError, at, listed
from service.options import Options
from service.reading.data import Scale
from service.report.parts import Note
from service.stats import Weights
from service.stats.arrays import Floats
from service.text import number

_SCORED_LEVELS = ("interval", "ratio")


def weights_for(scale: Scale, options: Options) -> Weights:
    k = len(scale.categories)
    if not is_weighted(options):
        return Weights.none(k)
    if options.weights not in (None, "none"):
        _require_order(scale, "weights")
        build = Weights.linear if options.weights == "linear" else Weights.quadratic
        values = None if scale.stepped else _values(scale)
        return _telling_apart(build(_scores(options, k, values)), "scores")

    option = _matrix_option(options)
    matrix = getattr(options, option)
    _require_order(scale, option)
    if len(matrix) != k:
        detail = f"The matrix has {len(matrix)} rows, and the categories are {listed(scale.categories)}."
        raise InputError("length_mismatch", f"{detail} List the whole scale in `categories`.", at(option))
    read = Weights.from_agreement if option == "agreement_weights" else Weights.from_disagreement
    return _telling_apart(read(matrix), option)


def _values(scale: Scale) -> Floats | None:
    numbers = list(map(number, scale.categories))
    return None if None in numbers else np.array(numbers, float)


def _matrix_option(options: Options) -> str:
    return "agreement_weights" if options.agreement_weights is not None else "disagreement_weights"


def asymmetry(options: Options, advice: str) -> InputError:
    detail = f"These weights are not symmetric. {advice}"
    return InputError("invalid_value", detail, at(_matrix_option(options)))


def level_weights(scale: Scale, options: Options) -> Weights | None:
    """Alpha's own distance. None where it follows the weights, or the data as the ordinal one does."""
    level, k = options.alpha_level, len(scale.categories)
    if level is None:
        return None
    if level == "nominal":
        return Weights.none(k)
    _require_order(scale, "alpha_level")
    if level == "ordinal":
        return None
    values = _values(scale)
    if values is None and not options.scores and k > 2:
        detail = (
            f"The {level} level needs a number for each category. Give `scores`, or use the ordinal level."
        )
        raise InputError("invalid_value", detail, at("alpha_level"))
    scores = _scores(options, k, values)
    if level == "ratio" and scores.min() < 0:
        detail = "The ratio level needs scores of 0 or more. Give such `scores`, or use the interval level."
        raise InputError("invalid_value", detail, at("alpha_level"))
    return _telling_apart((Weights.ratio if level == "ratio" else Weights.quadratic)(scores), "scores")


def score_notes(scale: Scale, options: Options) -> list[Note]:
    by_weights, by_level = options.weights not in (None, "none"), options.alpha_level in _SCORED_LEVELS
    if options.scores:
        detail = "`scores` changed nothing: only linear and quadratic weights and two alpha levels use them."
        return [] if by_weights or by_level else [Note(code="scores_unused", detail=detail)]
    values = _values(scale) if by_level or (by_weights and not scale.stepped) else None
    if values is None or len(values) < 3 or np.allclose(steps := np.diff(values / 2), steps[0], atol=0):
        return []
    detail = (
        f"The categories {listed(scale.categories)} are unevenly spaced, and their distances follow those "
        "values. Give `scores` for another spacing."
    )
    return [Note(code="uneven_scores", detail=detail)]


def _require_order(scale: Scale, option: str) -> None:
    if not scale.ordered and len(scale.categories) > 2:
        detail = (
            f"`{option}` needs the order of the scale, and the labels do not give it. "
            f"List {listed(scale.categories)} in `categories`, from lowest to highest."
        )
        raise InputError("order_required", detail, at(option), labels=scale.categories)


def _scores(options: Options, k: int, values: Floats | None) -> Floats:
    if options.scores and len(options.scores) != k:
        detail = f"There are {len(options.scores)} `scores` for {k} categories."
        raise InputError("length_mismatch", f"{detail} List the whole scale in `categories`.", at("scores"))
    return np.array(options.scores or (range(1, k + 1) if values is None else values), float)


def _telling_apart(weights: Weights, option: str) -> Weights:
    if len(weights.distance) > 1 and not weights.distance.any():
        detail = "With these values every two categories agree fully. Make at least two of them differ."
        raise InputError("invalid_value", detail, at(option))
    return weights
