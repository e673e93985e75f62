"""The panel report."""

from collections.abc import Sequence

from service.analysis.panel import PanelStudy
from service.analysis.shapes import (
    Json,
    closing,
    coefficient,
    nullable,
    overall_block,
    weights_block,
    with_strength,
)
from service.stats import Weights, panel_by_category, panel_overall
from service.stats.pairwise import pairwise_kappa

_LEVELS = {"none": "nominal", "quadratic": "interval"}


def reports(studies: Sequence[PanelStudy]) -> list[Json]:
    return [_report(study) for study in studies]


def _report(study: PanelStudy) -> Json:
    counts, options = study.panel.counts, study.options
    report: Json = {
        "n": study.panel.n,
        "n_dropped": study.n_dropped,
        "n_ratings": int(study.panel.category_ratings.sum()),
        "raters": study.raters and list(study.raters),
        "categories": study.categories,
        "confidence": options.confidence,
        "strength_scale": options.strength_scale,
        "weights": weights_block(study.weights),
        "overall": _overall(study, study.weights, study.alpha_weights),
    }
    if study.weights.weighted:
        report["unweighted"] = _overall(study, Weights.none(counts.k), None)
    if options.include_per_category:
        report["per_category"] = _per_category(study)
    report["per_rater"] = study.raters and _per_rater(study, study.raters)
    if options.include_pairwise:
        report["pairwise"] = study.raters and _pairwise(study, study.raters)
    return report | closing(study.disagreements, study.notes)


def _overall(study: PanelStudy, weights: Weights, alpha_weights: Weights | None) -> Json:
    result = panel_overall(
        study.panel, weights, alpha_weights=alpha_weights, confidence=study.options.confidence
    )
    values, chance = result.estimates.values.tolist(), result.chance_agreement.tolist()
    block = overall_block(result.names, values, chance, study.options.strength_scale, "no_variation")
    if study.raters is None:
        block["conger_kappa"]["reason"] = "raters_unknown"
    scheme = (alpha_weights or weights).scheme
    block["krippendorff_alpha"]["level"] = _LEVELS.get(scheme, scheme)
    return block


def _per_category(study: PanelStudy) -> list[Json]:
    result = panel_by_category(study.panel, confidence=study.options.confidence)
    arrays = (result.n_ratings, result.kappa.values, result.weight, result.specific_agreement.values)
    return [
        {
            "category": category,
            "n_ratings": int(n_ratings),
            "kappa": with_strength(
                coefficient(kappa) | {"weight": nullable(weight)}, study.options.strength_scale
            ),
            "specific_agreement": coefficient(specific, "empty_denominator"),
        }
        for category, n_ratings, kappa, weight, specific in zip(
            study.categories, *(array.tolist() for array in arrays), strict=True
        )
    ]


def _per_rater(study: PanelStudy, raters: Sequence[str]) -> list[Json]:
    assert study.panel.raters
    n_ratings, agreement = study.panel.raters.counts.totals, study.panel.agreement_with_others()
    return [
        {
            "rater": rater,
            "kappa_with_others": None,
            "n_ratings": int(n),
            "agreement_with_others": nullable(share),
        }
        | ({} if n else {"reason": "empty_denominator"})
        for rater, n, share in zip(raters, n_ratings.tolist(), agreement.tolist(), strict=True)
    ]


def _pairwise(study: PanelStudy, raters: Sequence[str]) -> list[Json]:
    kappas = pairwise_kappa(study.pairs, study.weights, confidence=study.options.confidence)
    pairs = (
        ([raters[tables.first], raters[second]], n)
        for tables in study.pairs
        for second, n in zip(tables.second.tolist(), tables.n.tolist(), strict=True)
    )
    return [
        {
            "raters": names,
            "n": n,
            "cohen_kappa": with_strength(coefficient(kappa), study.options.strength_scale),
        }
        for (names, n), kappa in zip(pairs, kappas.values.tolist(), strict=True)
    ]
