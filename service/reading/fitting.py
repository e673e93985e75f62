"""Whether the data fit the route that they were sent to, and which route they would fit."""

from collections.abc import Sequence

from service.errors import InputError, Suggestion, at, invalid, listed, quoted
from service.options import Options
from service.reading.body import Body
from service.reading.data import Entries
from service.reading.reference import is_majority
from service.reading.roles import Roles
from service.routes import Route


def _on(route: Route, detail: str) -> Suggestion:
    return Suggestion(detail=detail, options={}, path=route.path)


def check_clusters(option: str | None, route: Route) -> None:
    if option and route.job == "measurements":
        detail = (
            "The intervals for measurements hold only for independent items, so they cannot allow for "
            "clusters. Send one item from each cluster, or each cluster's mean."
        )
        raise invalid(detail, option)


def check_table(n_sheets: int, route: Route) -> None:
    if route.job != "agreement":
        way = _on(Route("agreement"), "Analyse the cross-tab of two raters.")
        raise InputError("invalid_value", "A cross-tab is for two raters' categories.", at("layout"), [way])
    if n_sheets > 1:
        raise invalid("A cross-tab is one file or sheet. Send one.", "layout")


def check_votes(layout: str | None, route: Route) -> None:
    if layout == "counts" and route.job != "panel":
        way = _on(Route("panel", route.mode), "Analyse the votes as a panel.")
        detail = "Votes for each category do not say who rated, so they need a panel."
        raise InputError("invalid_value", detail, at("layout"), [way])


def check_one_question(body: Body, roles: Roles, route: Route) -> None:
    if roles.layout != "long" or len(roles.data) < 2 or route.mode:
        return
    first = body.named(roles.data[:1])
    ways = [
        _on(Route(route.job, "batch"), "Analyse each question."),
        Suggestion(detail=f"Analyse only {listed(first)}.", options={"label": first}),
    ]
    detail = "Each column of labels is a question of its own. Ask for a batch, or name one in `label`."
    raise InputError("invalid_value", detail, at("label"), ways, columns=body.names)


def check_two_raters(body: Body, roles: Roles, entries: Entries, options: Options, route: Route) -> None:
    """In a batch, each group may have two of its own."""
    if route != Route("agreement") or len(names := entries.raters) < 3 or is_majority(names, options):
        return
    ways = [
        _on(Route("panel"), f"Analyse all {len(names):,} raters as a panel."),
        Suggestion(detail=f"The raters are {listed(names[:2])}.", options={"raters": list(names[:2])}),
    ]
    if name := options.reference:
        ways.insert(0, _on(Route("agreement", "batch"), f"Set each rater against {quoted(name)}."))
    detail = (
        f"This analysis compares two raters, not {listed(names)}. Name two in `raters`, ask for a panel, or "
        "set each against a `reference` in a batch."
    )
    if options.raters or not body.sheet.from_file:
        raise InputError("invalid_value", detail, at("raters"), ways, raters=names)
    if roles.layout == "long" and len(rows := entries.row[entries.rater == 2]):
        place = body.place(int(rows[0]), roles.rater[0])
    else:
        place = body.heading_place(roles.data[:3][-1])
    raise InputError("ambiguous_columns", detail, place, ways, columns=body.names, raters=names)


def nothing_to_split(route: Route, ways: Sequence[Suggestion] = ()) -> InputError:
    detail = (
        "Nothing splits these data into analyses. Name a column of groups in `by`, questions in `label` or "
        "`headings`, or a `reference` to set each other rater against."
    )
    whole = _on(Route(route.job), "Analyse all the data as one.")
    return InputError("invalid_value", detail, at("by"), [*ways, whole])
