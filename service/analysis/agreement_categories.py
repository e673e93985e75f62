"""The two-rater report's `per_category` or `per_label`, and its `families`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from service.analysis.shared import C, Row, Writer, nullable
from service.options import Options
from service.reading.data import Scale
from service.report import agreement as report
from service.report.parts import Averaged, CategoryKappa, Coefficient
from service.stats import Categories, Family
from service.stats.arrays import positive
from service.stats.category import NAMED, bloch_kraemer_se
from service.stats.estimates import quantile
from service.stats.table import TwoByTwo


def members_of(options: Options) -> list[Family]:
    return [*_kappas(options), *options.families]


def _kappas(options: Options) -> list[Family]:
    return [Family(r, chance="independent") for r in options.r if options.include_per_category]


def reason_for(member: Family | None, cells: Sequence[float], *, has_reference: bool) -> str:
    """Why a member, or else phi, would have no estimate on these four cells."""
    if member and member.r != 0.5 and not has_reference:
        return "reference_required"
    if (member is None or member.chance != "none") and sum(cells) in (cells[0], cells[3]):
        return "no_variation"
    return "empty_denominator"


class CategoryParts:
    """For a stack of tables. Arrays become lists once, as [table][label][member]."""

    def __init__(
        self,
        table: TwoByTwo,
        result: Categories | None,
        options: Options,
        reference: int | None,
        write: Writer,
    ) -> None:
        self._options, self._reference, self._write, self._result = options, reference, write, result
        if result is None:
            return
        self._z, self._column = (
            quantile(options.confidence),
            {each: j for j, each in enumerate(result.members)},
        )
        values, weight = result.estimates.values, result.weight
        if reference is None:
            sided = np.array([member.r != 0.5 for member in result.members])
            values[sided] = weight[sided] = np.nan
        paper_se = bloch_kraemer_se(table, result.phi.se, positive(result.denominator))
        arrays = (
            table.frequencies.astype(np.int64),
            result.phi.values,
            *(np.moveaxis(each, 0, 2) for each in (values, weight, paper_se)),
        )
        self._labels = [
            list(zip(*own, strict=True)) for own in zip(*(array.tolist() for array in arrays), strict=True)
        ]

    def of(self, index: int, scale: Scale) -> dict[str, Any]:
        key, names = ("category", scale.categories) if scale.sets is None else ("label", scale.members)
        labels = list(zip(names, self._labels[index], strict=True)) if self._result else []
        parts: dict[str, Any] = {
            "families": [self._family(each, index, labels) for each in self._options.families]
        }
        if self._options.include_per_category:
            parts[f"per_{key}"] = [self._category({key: name}, *own) for name, own in labels]
        return parts

    def _member(
        self, kind: type[C], member: Family, cells: list[int], rows: list[Row], weights: Row, **more: Any
    ) -> C:
        row, weight = rows[j := self._column[member]], weights[j]
        reason = (
            "" if row[0] == row[0] else reason_for(member, cells, has_reference=self._reference is not None)
        )
        write = self._write.kappa if kind is CategoryKappa else self._write.entry
        return write(kind, row, reason, weight=nullable(weight), **more)

    def _category(
        self, name: dict[str, Any], cells: list[int], phi: Row, rows: list[Row], weights: Row, paper_se: Row
    ) -> report.AgreementCategory:
        both, first, second, neither = cells
        if self._reference:
            first, second = second, first
        named: dict[str, Any] = {
            key: self._member(CategoryKappa if key == "kappa" else Averaged, member, cells, rows, weights)
            for key, member in NAMED.items()
        }
        return report.AgreementCategory(
            counts=report.CategoryCounts(both=both, first_only=first, second_only=second, neither=neither),
            phi=self._write.entry(Coefficient, phi, reason_for(None, cells, has_reference=True)),
            bloch_kraemer=[
                self._bloch_kraemer(each, cells, rows, weights, paper_se) for each in _kappas(self._options)
            ],
            prevalence_index=(both - neither) / sum(cells),
            bias_index=(first - second) / sum(cells),
            **name,
            **named,
        )

    def _bloch_kraemer(
        self, member: Family, cells: list[int], rows: list[Row], weights: Row, paper_se: Row
    ) -> report.BlochKraemer:
        estimate = rows[j := self._column[member]][0]
        se = nullable(paper_se[j] + 0 * estimate)
        ci = (max(estimate - self._z * se, member.floor), min(estimate + self._z * se, 1.0)) if se else None
        more = {"r": member.r, "bloch_kraemer_se": se, "bloch_kraemer_ci": ci}
        return self._member(report.BlochKraemer, member, cells, rows, weights, **more)

    def _family(self, member: Family, index: int, labels: list[tuple[str, Any]]) -> report.FamilyResult:
        average = nullable(float(self._result.average[self._column[member], index])) if self._result else None
        reason = "empty_denominator" if member.chance == "none" else "no_variation"
        return report.FamilyResult(
            **member._asdict(),
            average=average,
            reason=reason if average is None else None,
            per_category=[
                self._member(report.FamilyCategory, member, cells, rows, weights, category=name)
                for name, (cells, _, rows, weights, _) in labels
            ],
        )
