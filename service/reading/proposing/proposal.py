"""Goes through the doubts in order, and fills in the options that were not given."""

from dataclasses import replace

from service import limits
from service.errors import InputError, Suggestion, at, listed, quoted
from service.options import Options
from service.reading import headings
from service.reading.body import Body, no_ratings
from service.reading.fitting import nothing_to_split
from service.reading.proposing import (
    frequency,
    header,
    layout,
    long,
    questions,
    raters,
    repeats,
    rows,
    transposed,
    votes,
)
from service.reading.proposing.evidence import Evidence
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.reading.roles import Roles, check_layout
from service.routes import Route


def propose(body: Body, options: Options, route: Route) -> Roles:
    known, asked = layout.implied(body, options), options.given
    check_layout(options, known or "wide")
    if known == "long":
        usual = {
            name: name if name == "rater" else [name] for name in layout.LONG_HEADINGS if body.matches(name)
        }
        options = options.replace(
            **{name: value for name, value in usual.items() if name not in options.given}
        )
    roles = Roles.given(body, options, known or "wide")
    roles.check(body)
    inquiry = Inquiry(Evidence(body, options), options, route, roles)
    if not known:
        _doubt_layout(inquiry)
    elif (
        known == "long" and "label" not in asked and all((roles.item, roles.rater, roles.data, inquiry.free))
    ):
        _ask(inquiry, long.doubt_label(inquiry))
    return {"wide": _wide, "long": _long, "counts": _counts, "transposed": _transposed}[known or "wide"](
        inquiry
    )


def declared(body: Body, options: Options, route: Route) -> Roles:
    """Where the format says what the columns are, nothing is doubted."""
    check_layout(options, known := options.layout or "wide")
    roles = Roles.given(body, options, known)
    if known == "long" and not (roles.item and roles.rater and roles.data):
        return propose(body, options, route)
    roles = obeyed(body, options, roles) if known == "wide" else roles
    roles.check(body)
    return _grouped(Inquiry(Evidence(body, options), options, route, roles), roles) if route.mode else roles


def doubt_among_several(body: Body, options: Options, route: Route) -> None:
    """The header and the end rows of one of several sheets, before they are stacked."""
    inquiry = Inquiry(Evidence(body, options), options.replace(where=None), route, Roles("wide"))
    ids = [column for column in inquiry.free[:1] if column.is_unique and len(inquiry.free) > 1]
    data = [each for each in inquiry.free if each not in ids and not each.is_dated and not each.is_prose]
    header.doubt(inquiry.evidence, data)
    rows.doubt(inquiry.evidence, data, next(iter(ids), None))


def _ask(inquiry: Inquiry, doubt: Doubt | None, *more: Suggestion) -> None:
    if doubt:
        raise inquiry.refusal(doubt._replace(ways=[*doubt.ways, *more]))


def _doubt_layout(inquiry: Inquiry) -> None:
    wide = [inquiry.way("Each column of labels is a rater.", layout="wide")] * (len(inquiry.likely) > 1)
    _ask(inquiry, layout.table(inquiry), *wide)
    _ask(inquiry, votes.doubt(inquiry), *wide)
    _ask(inquiry, layout.unlabelled_table(inquiry))
    header.doubt(inquiry.evidence, inquiry.likely)
    for doubt in (frequency.doubt, long.doubt, questions.doubt, transposed.doubt):
        _ask(inquiry, doubt(inquiry), *wide)


def _wide(inquiry: Inquiry) -> Roles:
    evidence, roles = inquiry.evidence, obeyed(inquiry.evidence.body, inquiry.options, inquiry.roles)
    weighted = inquiry if roles.data else inquiry.weighted()
    data = evidence.of(roles.data or [column.index for column in raters.proposed(weighted)])
    if not roles.questions:
        limits.check_raters(len(data))  # ahead of the doubts, whose work this bounds
    header.doubt(evidence, data)
    rows.doubt(inquiry.evidence, data, key := repeats.key(inquiry, data))
    if not data:
        raise no_ratings()
    roles.check(evidence.body)
    chosen = not roles.data
    if chosen:
        _ask(inquiry, raters.doubt(weighted))
    roles = _grouped(inquiry, replace(roles, data=[column.index for column in data]))
    if roles.item:
        return roles
    if item := repeats.item(inquiry, data, roles.by):
        if item is not key:
            rows.doubt(inquiry.evidence, data, item)
        return replace(roles, item=[item.index])
    if chosen:
        _ask(inquiry, repeats.doubt(inquiry, data))
    return roles


def obeyed(body: Body, options: Options, roles: Roles) -> Roles:
    """With the columns of a wide sheet that `raters` or `headings` name."""
    if not options.headings:
        return replace(roles, data=body.find_all(options.raters, "raters"))
    grid = headings.selected(
        options, {i: text for i, text in enumerate(body.headings) if i not in roles.used}
    )
    return replace(roles, data=[column for own in grid.values() for column in own.values()], questions=grid)


def _long(inquiry: Inquiry) -> Roles:
    roles, evidence = inquiry.roles, inquiry.evidence
    lacking = [
        name for name, own in (("item", roles.item), ("rater", roles.rater), ("data", roles.data)) if not own
    ]
    if len(lacking) == len(inquiry.free) == 1:
        roles = replace(roles, **{lacking[0]: [inquiry.free[0].index]})  # type: ignore[arg-type]
    elif lacking:
        raise _lacking(inquiry, lacking[0].replace("data", "label"))
    data = evidence.of(roles.data)
    header.doubt(evidence, [*data, *evidence.of(roles.rater)])
    rows.doubt(inquiry.evidence, data, evidence.columns[roles.item[0]])
    return _grouped(inquiry, roles)


def _lacking(inquiry: Inquiry, option: str) -> InputError:
    names, found = inquiry.evidence.body.names, long.readings(inquiry)
    ways = long.ways_of(inquiry, found) if found else []
    if not inquiry.options.label and (doubt := transposed.doubt(inquiry)):
        ways += doubt.ways
    advice = " To select raters from a column each, use `raters`." if inquiry.options.rater else ""
    detail = f"There is no column {quoted(option)}. Set `{option}` to one of {listed(names)}.{advice}"
    return InputError("invalid_value", detail, at(option), ways, columns=names)


def _counts(inquiry: Inquiry) -> Roles:
    if not (data := votes.count_columns(inquiry)):
        raise InputError(
            "no_ratings", "No column holds counts. Give each category a column of whole numbers."
        )
    empty = [
        each
        for each in inquiry.evidence.columns
        if each.heading and not each.n_filled and data[0].index < each.index < data[-1].index
    ]
    rows.doubt(inquiry.evidence, data, repeats.key(inquiry, data))
    roles = _grouped(inquiry, replace(inquiry.roles, data=sorted(column.index for column in data + empty)))
    item = None if roles.item else repeats.item(inquiry, data, roles.by)
    return replace(roles, item=[item.index]) if item and item.is_unique else roles


def _transposed(inquiry: Inquiry) -> Roles:
    rater, data = transposed.columns_of(inquiry)
    if not data:
        raise no_ratings()
    rows.doubt(inquiry.evidence, data, rater[0] if rater else None)
    found = {"rater": [each.index for each in rater], "data": [each.index for each in data]}
    return _grouped(inquiry, replace(inquiry.roles, **found))  # type: ignore[arg-type]


def _grouped(inquiry: Inquiry, roles: Roles) -> Roles:
    """A study with nothing to split by takes the one column that could name its groups."""
    questions = roles.questions or (roles.layout == "long" and len(roles.data) > 1)
    if not inquiry.route.mode or roles.by or questions or inquiry.options.reference:
        return roles
    groups = [
        column
        for column in inquiry.free
        if column.index not in roles.used and column.n_filled == inquiry.n and not column.is_dated
        if 1 < column.n_distinct <= min(inquiry.n / 2, 100)
    ]
    if len(groups) == 1:
        return replace(roles, by=[groups[0].index])
    ways = [
        inquiry.way(f"Analyse each {quoted(name)} apart.", by=[name]) for name in inquiry.names(groups[:3])
    ]
    raise nothing_to_split(inquiry.route, ways)
