"""What each doubt is given: the evidence, the request, and the columns that no option names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from service.errors import InputError, Suggestion
from service.options import Options
from service.reading.filters import conditions
from service.reading.items import counts_in
from service.reading.proposing.agreeing import Agreement, among
from service.reading.proposing.evidence import Evidence, Seen
from service.reading.proposing.grouping import Grouping, grouping
from service.reading.roles import Roles
from service.routes import Route

_WEIGHTED_ROWS = 2_000


class Doubt(NamedTuple):
    detail: str
    column: Seen
    ways: list[Suggestion]


@dataclass(frozen=True)
class Inquiry:
    evidence: Evidence
    options: Options
    route: Route
    roles: Roles  # as given

    @property
    def n(self) -> int:
        return self.evidence.body.n

    @property
    def measured(self) -> bool:
        return self.route.job == "measurements"

    @property
    def takes_two(self) -> bool:
        return self.route.job == "agreement" and not (self.route.mode and self.options.reference)

    @cached_property
    def free(self) -> list[Seen]:
        """A column that only filters the rows is not free, unless it must be a rater's."""
        unused = self.evidence.besides(self.roles.used)
        filters = conditions(self.evidence.body, self.options.where)
        rest = [column for column in unused if column.index not in filters]
        return rest if len(rest) > 1 or self.roles.layout != "wide" else unused

    def and_free(self, columns: Sequence[int]) -> list[Seen]:
        """With these too, so that naming a column as it was proposed changes nothing."""
        return self.evidence.of(sorted({*columns, *(column.index for column in self.free)}))

    @cached_property
    def grouping(self) -> Grouping:
        return grouping(self.free, measured=self.measured)

    @cached_property
    def selected(self) -> list[Seen]:
        """The columns that `raters` names, if it names columns."""
        found = [self.evidence.body.matches(name) for name in self.options.raters]
        return self.evidence.of(each[0] for each in found) if all(found) else []

    @cached_property
    def likely(self) -> list[Seen]:
        """The raters' columns, were the sheet wide."""
        return self.selected or next(iter(self.grouping.groups), self.grouping.others)

    @cached_property
    def agreement(self) -> Agreement:
        return among(self.likely)

    def weighted(self) -> "Inquiry":
        """With each row about as often as `frequency` says, since agreement does not show otherwise."""
        if not self.roles.frequency:
            return self
        counts = counts_in(body := self.evidence.body, self.roles.frequency[0])
        times = np.ceil(counts * min(1, _WEIGHTED_ROWS / max(counts.sum(dtype=float), 1))).astype(int)
        rows = np.random.default_rng(0).permutation(np.arange(body.n).repeat(np.maximum(times, 1)))
        evidence = Evidence(body.only(rows), self.options)
        ids = [*self.roles.item, *(column.index for column in self.grouping.ids)]
        return replace(self, evidence=evidence, roles=replace(self.roles, item=ids))

    def names(self, columns: Sequence[Seen]) -> list[str]:
        return self.evidence.names(columns)

    def way(self, detail: str, to: Route | None = None, **options: Any) -> Suggestion:
        way = Suggestion(detail=detail, options=options)
        return way if to is None or to == self.route else {**way, "path": to.path}

    def refusal(self, doubt: Doubt) -> InputError:
        return self.evidence.body.doubt(doubt.detail, doubt.column.index, doubt.ways)
