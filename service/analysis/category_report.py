"""The two-rater report's `per_category` and `families`."""

from collections.abc import Sequence

import numpy as np

from service.analysis.agreement import TableStudy
from service.analysis.shapes import Json, coefficient, nullable, undefined, with_strength
from service.options import Options
from service.stats import Categories, Family
from service.stats.arrays import Floats
from service.stats.category import NAMED, plan_categories
from service.stats.search import Plan


def _kappas(options: Options) -> list[Family]:
    return [Family(r, chance="independent") for r in options.r if options.include_per_category]


def category_plan(tables: Floats, study: TableStudy) -> Plan[Categories | None]:
    """For tables that all ask what this study does."""
    options = study.options
    if not (options.include_per_category or options.families):
        return Plan([], lambda z: None)
    return plan_categories(tables.mT if study.reference else tables, [*_kappas(options), *options.families])


def category_parts(result: Categories | None, studies: Sequence[TableStudy]) -> list[Json]:
    if result is None:
        return [{"families": []} for _ in studies]
    options, reference, kappas = studies[0].options, studies[0].reference, _kappas(studies[0].options)
    layout = _Layout(result, reference)
    parts: list[Json] = []
    for index, study in enumerate(studies):
        rows = layout.rows(index, study.categories)
        families = [layout.family(member, index, rows) for member in options.families]
        if options.include_per_category:
            entries = [layout.category(row, kappas, options.strength_scale) for row in rows]
            parts.append({"per_category": entries, "families": families})
        else:
            parts.append({"families": families})
    return parts


# A category's name, its four counts, phi, and for each member its six values, weight and the paper's three.
Row = tuple[str, list[int], list[float], list[list[float]]]


class _Layout:
    def __init__(self, result: Categories, reference: int | None) -> None:
        self._result, self._known = result, reference is not None
        self._column = {member: index for index, member in enumerate(result.members)}
        self._counts = (result.counts[..., [0, 2, 1, 3]] if reference else result.counts).astype(np.int64)
        paper = result.bloch_kraemer
        self._members = np.concatenate(
            [result.estimates.values, result.weight[..., None], paper.se[..., None], paper.wald_ci], -1
        )

    def rows(self, table: int, categories: list[str]) -> list[Row]:
        arrays = (self._counts, self._result.phi.values, self._members)
        return list(zip(categories, *(array[table].tolist() for array in arrays), strict=True))

    def category(self, row: Row, kappas: Sequence[Family], scale: str) -> Json:
        name, (both, first, second, neither), phi, _ = row
        n = both + first + second + neither
        entry: Json = {
            "category": name,
            "counts": {"both": both, "first_only": first, "second_only": second, "neither": neither},
        }
        for key, member in NAMED.items():
            entry[key] = self._member(member, row)
        with_strength(entry["kappa"], scale)
        entry["phi"] = coefficient(phi, "no_variation" if n in (both, neither) else "empty_denominator")
        entry["bloch_kraemer"] = [self._bloch_kraemer(member, row) for member in kappas]
        entry["prevalence_index"], entry["bias_index"] = (both - neither) / n, (first - second) / n
        return entry

    def family(self, member: Family, table: int, rows: list[Row]) -> Json:
        average = nullable(float(self._result.average[table, self._column[member]]))
        entries = [{"category": row[0], **self._member(member, row)} for row in rows]
        reason = {"reason": "empty_denominator" if member.chance == "none" else "no_variation"}
        return {
            **member._asdict(),
            "average": average,
            **(reason if average is None else {}),
            "per_category": entries,
        }

    def _member(self, member: Family, row: Row) -> Json:
        if not self._known and member.r != 0.5:
            return undefined("reference_required") | {"weight": None}
        values = row[3][self._column[member]]
        entry = coefficient(values[:6], "empty_denominator")
        if "reason" in entry and member.chance != "none" and sum(row[1]) in (row[1][0], row[1][3]):
            entry["reason"] = "no_variation"
        entry["weight"] = nullable(values[6])
        return entry

    def _bloch_kraemer(self, member: Family, row: Row) -> Json:
        entry = {"r": member.r, **self._member(member, row)}
        se, low, high = row[3][self._column[member]][7:] if entry["estimate"] is not None else [np.nan] * 3
        entry["bloch_kraemer_se"], entry["bloch_kraemer_ci"] = (
            nullable(se),
            [low, high] if low == low else None,
        )
        return entry
