"""Two raters: from data to a study, which holds all that its report is computed from."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from service.analysis.budget import Budget, text_bytes
from service.analysis.disagreements import listing
from service.analysis.notes import count_notes
from service.analysis.shapes import Json
from service.analysis.weighting import asymmetry, score_notes, weights_for
from service.options import Options
from service.reading.data import Ratings
from service.report.agreement import AgreementReport
from service.report.parts import Input, Note
from service.stats import Weights
from service.stats.arrays import Ints


@dataclass(frozen=True)
class TableStudy:
    table: Ints
    totals: tuple[list[int], list[int]]
    categories: list[str]
    raters: Sequence[str]
    reference: int | None  # 0 for the rows, 1 for the columns
    n_dropped: int
    weights: Weights
    options: Options
    disagreements: Json  # empty unless asked for
    notes: list[Note]


def prepare(data: Ratings, options: Options, input: Input) -> TableStudy:
    assert data.raters
    assert data.rater is not None
    budget, scale, raters, k = Budget(), data.scale, data.raters, len(data.scale.categories)
    cell = np.zeros(data.items.n, np.intp)
    np.add.at(cell, data.item, data.category * (k - (k - 1) * data.rater))
    table = np.bincount(cell, data.items.frequencies, k * k).astype(np.int64).reshape(k, k)
    rows, columns = table.sum(1).tolist(), table.sum(0).tolist()
    budget.spend_bytes(2 * text_bytes(raters))
    budget.spend_on_scale(scale.categories, options)
    budget.spend_on_table(scale.categories, sum(rows), options)
    weights = weights_for(scale, options)
    if not (data.raters_ordered or weights.symmetric):
        raise asymmetry(options, "Say with `raters` who is in the matrix's rows and who in its columns.")
    constant = [
        name for name, side in zip(raters, (rows, columns), strict=True) if max(side) == sum(side) > 1
    ]
    pooled = [first + second for first, second in zip(rows, columns, strict=True)]
    notes = [
        *data.notes,
        *count_notes(scale.categories, pooled, data.n_dropped, constant),
        *score_notes(scale, options),
    ]
    more = listing(data, options.max_disagreements, budget) | {
        "title": options.title,
        "input": input.to_dict(),
    }
    return TableStudy(
        table,
        (rows, columns),
        scale.categories,
        raters,
        data.reference,
        data.n_dropped,
        weights,
        options,
        more,
        notes,
    )


def reports(studies: Sequence[TableStudy]) -> list[AgreementReport]:
    from service.analysis import agreement_report

    return msgspec.convert(agreement_report.reports(studies), list[AgreementReport])
