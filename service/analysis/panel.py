"""A panel: from data to a study, which holds all that its report is computed from."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from service.analysis.budget import COEFFICIENT, Budget, bytes_of_each, text_bytes
from service.analysis.disagreements import listing
from service.analysis.notes import count_notes
from service.analysis.shapes import Json
from service.analysis.weighting import asymmetry, level_weights, score_notes, weights_for
from service.options import Options
from service.reading.data import Ratings
from service.report.panel import PanelReport
from service.report.parts import Input, Note
from service.stats import Panel, Weights, ordinal_weights
from service.stats.pairwise import PairTables, pair_tables

_RATER_BYTES = 90


@dataclass(frozen=True)
class PanelStudy:
    panel: Panel
    categories: list[str]
    raters: Sequence[str] | None
    n_dropped: int
    weights: Weights
    alpha_weights: Weights | None
    pairs: list[PairTables]
    options: Options
    disagreements: Json  # empty unless asked for
    notes: list[Note]


def reports(studies: Sequence[PanelStudy]) -> list[PanelReport]:
    from service.analysis import panel_report

    return msgspec.convert(panel_report.reports(studies), list[PanelReport])


def prepare(counted: Ratings, options: Options, input: Input) -> PanelStudy:
    budget, categories, raters = Budget(), counted.scale.categories, counted.raters
    if raters and counted.rater is not None:
        budget.spend_bytes(2 * text_bytes(raters) + _RATER_BYTES * len(raters))
        panel = Panel.from_ratings(
            counted.item,
            counted.rater,
            counted.category,
            n_raters=len(raters),
            k=len(categories),
            frequencies=counted.items.frequencies,
        )
    else:
        counts = np.zeros((counted.items.n, len(categories)))
        counts[counted.item, counted.category] = counted.votes
        panel = Panel.from_counts(counts)
    budget.spend_on_scale(categories, options)
    budget.spend_bytes(options.include_per_category * 2 * COEFFICIENT * len(categories))
    weights = weights_for(counted.scale, options)
    if not weights.symmetric:
        raise asymmetry(options, "A panel has no first and second rater, so make them symmetric.")
    level = level_weights(counted.scale, options)
    ratings = panel.category_ratings.astype(np.int64).tolist()
    constant = [raters[rater] for rater in panel.constant_raters()] if raters else []
    notes = count_notes(categories, ratings, counted.n_dropped, constant)
    return PanelStudy(
        panel=panel,
        categories=categories,
        raters=raters,
        n_dropped=counted.n_dropped,
        weights=weights,
        alpha_weights=ordinal_weights(panel) if options.alpha_level == "ordinal" else level,
        pairs=_pairs(panel, raters, weights, budget) if options.include_pairwise and raters else [],
        options=options,
        disagreements=listing(counted, options.max_disagreements, budget)
        | {"title": options.title, "input": input.to_dict()},
        notes=[*counted.notes, *notes, *score_notes(counted.scale, options)],
    )


def _pairs(panel: Panel, raters: Sequence[str], weights: Weights, budget: Budget) -> list[PairTables]:
    assert panel.raters
    budget.spend("max_comparisons", float(panel.counts.totals @ (panel.counts.totals - 1)) / 2)
    name_bytes, pairs = bytes_of_each(raters), []
    for tables in pair_tables(panel.counts, panel.raters, weighted=weights.weighted):
        budget.spend_bytes((COEFFICIENT + name_bytes[tables.first] + name_bytes[tables.second]).sum())
        budget.spend("max_cells", (tables.side**2).sum())
        pairs.append(tables)
    return pairs
