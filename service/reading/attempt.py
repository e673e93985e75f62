"""One attempt to read a request: open, propose, then obey. It keeps what it learns on the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from service.errors import InputError, Suggestion, at, invalid, listed
from service.formats.sheet import Sheet
from service.options import Forms, Options
from service.reading import opening, splitting, tables, votes
from service.reading.body import Body
from service.reading.data import Entries, Part, Ratings, Scores, Study
from service.reading.entries import entries_of
from service.reading.filters import conditions, without_lines
from service.reading.gathering import filtered, gather
from service.reading.items import itemise, keyed_rows, possible_clusters
from service.reading.proposing import proposal, raters, repeats
from service.reading.proposing.evidence import Evidence
from service.reading.proposing.inquiry import Inquiry
from service.reading.roles import Roles, as_options, check_layout
from service.report.parts import Affected, Note
from service.routes import Route

READING_OPTIONS = (
    *("separator", "charset", "sheet", "skip_lines", "header", "layout", "item", "rater", "label", "raters"),
    *(
        "headings",
        "frequency",
        "cluster",
        "by",
        "where",
        "duplicates",
        "label_separator",
        "missing",
        "recode",
    ),
    *("categories", "reference"),
)
_OF_FORMATS = ("separator", "charset", "sheet")


@dataclass
class Attempt:
    data: Any  # files, a frame or JSON forms
    options: Options  # the user's own
    route: Route
    sheets: Sequence[Sheet] | None = None
    body: Body | None = None
    roles: Roles | None = None
    entries: Sequence[Entries] = ()
    proposed: dict[str, Any] = field(default_factory=dict)
    form: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.data, Forms) and self.form is None:
            self.form = self.data.form

    @property
    def shown(self) -> dict[str, Any]:
        """The reading options, given or proposed. JSON needs none to say what it has said."""
        proposed = {name: value for name, value in self.proposed.items() if not self.form or name == "by"}
        every = {**proposed, **self.options.given}
        return {name: every[name] for name in READING_OPTIONS if name in every}

    def study(self) -> Study:
        """A single analysis is loaded at once, so that every refusal comes from here."""
        self._check_clusters()
        parts, notes, affected = self._parts()
        if not self.route.mode:
            loaded = parts[0].load()
            parts = [Part({}, lambda: loaded)]
        elif not parts[0].keys:
            raise proposal.nothing_to_split(self.route)
        return Study(parts, self.shown, notes, affected)

    def _check_clusters(self) -> None:
        name = "clusters" if self.form and "clusters" in self.data.given else "cluster"
        if self.route.job == "measurements" and (name == "clusters" or self.options.cluster):
            detail = (
                "The intervals for measurements hold only for independent items, so they cannot allow for "
                "clusters. Send one item from each cluster, or each cluster's mean."
            )
            raise invalid(detail, name)

    def _parts(self) -> tuple[list[Part], list[Note], Affected]:
        if self.form == "table":
            return [Part({}, partial(tables.read_table, self.data, self.options))], [], Affected()
        if self.form == "counts":
            self.entries = [votes.entries(self.data, self.options)]
            return splitting.parts(self.entries, self.options, self.route), [], Affected()
        if self.sheets is None:
            self.sheets = opening.sheets(self.data, self.options, in_parts=bool(self.route.mode))
            if self.form:
                self.data.release()
        first = self.sheets[0].roles
        if all(sheet.roles.get("separator") == first.get("separator") for sheet in self.sheets):
            self.proposed = {name: first[name] for name in _OF_FORMATS if name in first}
        if (self.options.layout or first.get("layout")) == "table":
            return [Part({}, partial(self._table, self.sheets))], [], Affected()
        return self._columns(self.sheets)

    def _table(self, sheets: Sequence[Sheet]) -> Ratings:
        check_layout(self.options, "table")
        self.proposed["layout"] = "table"
        if self.route.job != "agreement":
            way = Suggestion(
                detail="Analyse the cross-tab of two raters.", options={}, path=Route("agreement").path
            )
            raise InputError(
                "invalid_value", "A cross-tab is for two raters' categories.", at("layout"), [way]
            )
        if len(sheets) > 1:
            raise invalid("A cross-tab is one file or sheet. Send one.", "layout")
        return tables.read_table(without_lines(sheets[0], self.options.skip_lines), self.options)

    def _columns(self, sheets: Sequence[Sheet]) -> tuple[list[Part], list[Note], Affected]:
        gathered = gather(sheets, self.options, self.route)
        self.body = gathered.body
        settled = self._of_format(gathered.body)
        gathered = filtered(gathered, self.options.replace(**settled).where)
        self.body = body = gathered.body
        is_declared = "layout" in settled and all("layout" in sheet.roles for sheet in sheets)
        propose = proposal.declared if is_declared else proposal.propose
        self.roles = roles = propose(body, self.options.replace(**settled), self.route)
        settled.pop("raters", None)
        self.proposed |= settled | as_options(body, roles)
        notes = gathered.notes + ([] if is_declared else self._ignored(body, roles))
        return self._obeyed(body, roles, notes), notes, gathered.affected(roles)

    def _of_format(self, body: Body) -> dict[str, Any]:
        """What the format or the join says of the columns, unless the user says otherwise."""
        roles, given = body.sheet.roles, self.options.given
        if given.get("layout", roles.get("layout")) != roles.get("layout"):
            return {}
        return {name: value for name, value in roles.items() if name not in given and name not in _OF_FORMATS}

    def _ignored(self, body: Body, roles: Roles) -> list[Note]:
        used = roles.used | conditions(body, self.options.where).keys()
        names = [
            name
            for index, (name, column) in enumerate(zip(body.names, body.columns, strict=True))
            if index not in used and (column.codes >= 0).any()
        ]
        return [Note(code="columns_ignored", detail=f"These columns were not used: {listed(names)}.")] * bool(
            names
        )

    def _obeyed(self, body: Body, roles: Roles, notes: list[Note]) -> list[Part]:
        if not (keyed := keyed_rows(body, roles)).all():
            body = body.only(keyed)
        if not body.n:
            raise InputError("no_ratings", "There are no ratings below the header. Check the data.")
        found = itemise(body, roles)
        notes += found.notes
        if not roles.cluster and self.route.job != "measurements":
            notes += possible_clusters(body, roles.item, found.items)
        self.entries = entries_of(body, roles, found, self.options, self.route)
        self._check_single(body, roles)
        filled = self.options.replace(
            **{
                name: each
                for name, each in self.proposed.items()
                if name not in ("raters", *self.options.given)
            }
        )
        parts = splitting.parts(self.entries, filled, self.route)
        return [replace(part, load=partial(self._load, part.load)) for part in parts]

    def _check_single(self, body: Body, roles: Roles) -> None:
        if len(self.entries) > 1 and not self.route.mode:
            ways = [
                Suggestion(
                    detail="Analyse each question.", options={}, path=self.route._replace(mode="batch").path
                ),
                Suggestion(
                    detail=f"Analyse only {listed(body.named(roles.data[:1]))}.",
                    options={"label": body.named(roles.data[:1])},
                ),
            ]
            detail = (
                "Each column of labels is a question with an analysis of its own. Ask for a batch, "
                "or name one in `label`."
            )
            raise InputError("invalid_value", detail, at("label"), ways, columns=body.names)
        raters.check_two(body, roles, self.entries[0], self.options, self.route)

    def _load(self, load: Callable[[], Ratings | Scores]) -> Ratings | Scores:
        try:
            return load()
        except InputError as error:
            if error.code == "duplicate_rating":
                error.suggestions = [*self._repeats_apart, *error.suggestions]
            raise

    @cached_property
    def _repeats_apart(self) -> list[Suggestion]:
        if not (self.body and self.roles and self.roles.item):
            return []
        inquiry = Inquiry(Evidence(self.body, self.options), self.options, self.route, self.roles)
        return repeats.ways(inquiry, self.roles.item, self.roles.rater, [])
