"""Which column plays which part, once the options say it all."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from service.errors import invalid, listed, quoted
from service.formats.sheet import BLANK
from service.options import Options
from service.reading.body import Body
from service.reading.filters import conditions
from service.reading.headings import Grid
from service.report.parts import Note

# The layouts that each option goes with.
_LAYOUTS = {
    "item": ("wide", "long", "counts"),
    "rater": ("long", "transposed"),
    "label": ("long",),
    "headings": ("wide",),
    "frequency": ("wide", "long", "counts"),
    "cluster": ("wide", "long", "counts"),
    "by": ("wide", "long", "counts", "transposed"),
    "where": ("wide", "long", "counts", "transposed"),
    "raters": ("wide", "long", "table", "transposed"),
}


@dataclass(frozen=True)
class Roles:
    layout: str
    # The columns that hold ratings: the raters' if wide, the questions' if long, the categories' among
    # counts, and the items' if transposed.
    data: list[int] = field(default_factory=list)
    item: list[int] = field(default_factory=list)
    rater: list[int] = field(default_factory=list)  # one at most, like `frequency`
    frequency: list[int] = field(default_factory=list)
    cluster: list[int] = field(default_factory=list)
    by: list[int] = field(default_factory=list)
    questions: Grid = field(default_factory=dict)  # from `headings`

    @classmethod
    def given(cls, body: Body, options: Options, layout: str) -> "Roles":
        def find(option: str) -> list[int]:
            names = options.given.get(option, [])
            return body.find_all([names] if isinstance(names, str) else names, option)

        item, rater, label, frequency, cluster, by = map(
            find, ("item", "rater", "label", "frequency", "cluster", "by")
        )
        return cls(layout, label, item, rater, frequency, cluster, by)

    @property
    def used(self) -> set[int]:
        return {*self.data, *self.item, *self.rater, *self.frequency, *self.cluster, *self.by}

    def check(self, body: Body) -> None:
        """One column may be a group, a cluster and a part of the id."""
        single = [*self.data, *self.rater, *self.frequency]
        for keys in (self.item, self.by, self.cluster):
            for column in (column for column, n in Counter([*single, *keys]).items() if n > 1):
                detail = f"Column {quoted(body.names[column])} is named twice. Give it one role."
                raise body.doubt(detail, column)


def check_layout(options: Options, layout: str) -> None:
    for name, layouts in _LAYOUTS.items():
        if name in options.given and layout not in layouts:
            advice = " To select raters, use `raters`." if name == "rater" else ""
            raise invalid(f"`{name}` does not go with `layout={layout}`. Leave one out.{advice}", name)


def as_options(body: Body, roles: Roles) -> dict[str, Any]:
    """Raters whom a format gives in no order stay out, since naming them would make one the reference."""
    options: dict[str, Any] = {
        "layout": roles.layout,
        "item": body.named(roles.item),
        "by": body.named(roles.by),
    }
    options["rater"] = next(iter(body.named(roles.rater)), None)
    if roles.layout == "long":
        options["label"] = body.named(roles.data)
    if roles.layout == "wide" and not roles.questions and body.sheet.raters_ordered:
        options["raters"] = body.named(roles.data)
    return {name: value for name, value in options.items() if value}


def ignored(body: Body, roles: Roles, options: Options) -> list[Note]:
    """Also where the raters were named, so that the recorded options give the same report."""
    used = roles.used | conditions(body, options.where).keys()
    unused = [i for i, column in enumerate(body.columns) if i not in used and (column.codes != BLANK).any()]
    detail = f"These columns were not used: {listed(body.named(unused))}."
    return [Note(code="columns_ignored", detail=detail)] if unused else []
