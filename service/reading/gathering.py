"""From the sheets as they were opened to one body: below the headers, joined, and filtered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from service.errors import InputError
from service.formats.sheet import Sheet
from service.options import Options
from service.reading import filters
from service.reading.body import Body, filled_cells, no_ratings
from service.reading.items import counts_in
from service.reading.joining import joined
from service.reading.proposing import extras, header, proposal
from service.reading.roles import Roles
from service.report.parts import Affected, Note
from service.routes import Route

_DOUBTED = 20  # of several sheets, which are saved alike


@dataclass
class Gathered:
    body: Body
    notes: list[Note]
    skipped: list[Body] = field(default_factory=list)  # the rows of each sheet that `skip_lines` names
    unmet: Body | None = None  # those that `where` leaves out

    def affected(self, roles: Roles) -> Affected:
        if not self.skipped and not self.unmet:
            return Affected()
        names, skipped = set(self.body.named(roles.data)), 0
        for body in self.skipped:
            own = [column for column, name in zip(body.columns, body.names, strict=True) if name in names]
            skipped += int(filled_cells(own, body.n).sum())
        return Affected(where=_ratings(self.unmet, roles) if self.unmet else 0, skip_lines=skipped)


def _ratings(body: Body, roles: Roles) -> int:
    ratings = filled_cells([body.columns[column] for column in roles.data], body.n).astype(float)
    with suppress(InputError):  # rows that are left out may hold anything
        if roles.layout == "counts":
            ratings = np.sum([counts_in(body, column) for column in roles.data], axis=0, dtype=float)
        for column in roles.frequency:
            ratings *= counts_in(body, column)
    return int(ratings.sum())


def gather(sheets: Sequence[Sheet], options: Options, route: Route) -> Gathered:
    bodies, skipped, n_odd, n_totals = [], [], 0, 0
    for sheet in sheets:
        body, titles = header.below_header(filters.without_lines(sheet, options.skip_lines), options)
        if options.skip_lines:
            skipped.append(filters.skipped_rows(sheet, body, options.skip_lines))
        if "layout" not in sheet.roles:
            body, odd, totals = extras.without_extras(body, options)
            n_odd, n_totals = n_odd + titles + odd, n_totals + totals
        bodies.append(body)
    body = bodies[0] if len(bodies) == 1 else _joined(bodies, options, route)
    if any(sheet.widths is not None for sheet in sheets):
        body = _without_blank_rows(body)
    if not body.n:
        raise no_ratings()
    return Gathered(body, _notes(n_odd, n_totals), skipped)


def filtered(gathered: Gathered, where: Sequence[str]) -> Gathered:
    if not where:
        return gathered
    met = filters.meeting(body := gathered.body, where)
    return Gathered(body.only(met), gathered.notes, gathered.skipped, body.only(~met))


def _without_blank_rows(body: Body) -> Body:
    filled = filled_cells(body.columns, body.n) > 0
    return body if filled.all() else body.only(filled)


def _joined(bodies: list[Body], options: Options, route: Route) -> Body:
    for body in bodies[:_DOUBTED]:
        try:
            if "layout" not in body.sheet.roles and body.n:
                proposal.doubt_among_several(_without_blank_rows(body), options, route)
        except InputError as error:
            # A line is left out of every file, so a footer's would be an item's in a longer one.
            if (
                error.code == "margins_included"
                and len({tuple(each.sheet.lines[-1:]) for each in bodies}) > 1
            ):
                error.suggestions = []
            raise
    return Body(joined([body.sheet for body in bodies], options))


def _notes(n_odd: int, n_totals: int) -> list[Note]:
    totals = Note(code="totals_dropped", detail="A row of totals was left out.")
    detail = f"Lines that hold no ratings, such as titles and repeated headers, were skipped: {n_odd:,}."
    return [*[totals] * bool(n_totals), *[Note(code="rows_skipped", detail=detail)] * bool(n_odd)]
