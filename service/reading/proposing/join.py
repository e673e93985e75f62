"""How stacked files make one study: who the raters are, which rows join, and which column is the label."""

from collections.abc import Mapping
from typing import Any

from service.errors import InputError, Suggestion, quoted
from service.options import Options
from service.reading.proposing import join_key, join_label, words
from service.reading.proposing.stack import Spread, Stack

Proposal = dict[str, Any]
_NAMES_A_RATER = words.Words(
    "rater* annotator* coder* reader* judge* observer* reviewer* grader* worker* who"
)


def propose(stack: Stack, options: Options, roles: Mapping[str, Any]) -> Proposal:
    """`roles` are the formats' own. Where nothing is proposed, the stack is read as one file would be."""
    if options.layout not in (None, "long") or options.headings or _names_columns(stack, options):
        return _side_by_side(stack, options)
    rater = _rater_column(stack, options.rater or roles.get("rater"))
    if stack.file.name in (*options.by, *options.cluster, *options.item):
        return {}
    controls = [each for each in stack.find(roles.get("label", ())) if each in stack.common]
    labels = stack.find(options.label) or controls
    if roles.get("item") or (rater and rater.n_distinct > 1):
        return _long(stack, options, stack.find(roles.get("item", ())), rater, labels)
    return _file_per_rater(stack, options, rater, labels)


def _file_per_rater(stack: Stack, options: Options, rater: Spread | None, labels: list[Spread]) -> Proposal:
    groups = stack.find([*options.by, *(condition.partition(":")[0] for condition in options.where)])
    taken = {rater, *labels, *groups, *stack.find(filter(None, [options.frequency]))}
    free = [each for each in stack.common if each not in taken]
    key = join_key.propose(stack, options, free, groups, has_label=bool(labels or options.label))
    if not options.label:
        clusters = stack.find(options.cluster)
        left = [each for each in free if each not in (*key.spreads, *clusters)]
        labels = join_label.candidates(left, key.partners)
        if len(labels) > 1 and key.spreads and not len(key.partners[0]):
            return {}  # files of different items, each with all its raters
        if len(labels) != 1 or stack.has_own_scales or join_label.names_its_raters(stack, key):
            raise join_label.doubt(stack, key, labels)
        join_label.doubt_copy(stack, key, labels[0])
    join_key.doubt(stack, options, key, [each for each in free if each not in labels])
    name = rater.name if rater and not _rates_twice(stack, rater, key) else stack.file.name
    return {"layout": "long", "item": key.names, "rater": name, "label": [each.name for each in labels]}


def _rates_twice(stack: Stack, rater: Spread, key: join_key.JoinKey) -> bool:
    """Whether one name rates an item in two files, as annotator 1 does in separate projects."""
    return bool(len(stack.partners([*key.columns, rater.ids])[0]))


def _names_columns(stack: Stack, options: Options) -> bool:
    """Whether `raters` are headings, rather than files or names in a column."""
    names = options.raters
    if options.rater or options.label or set(names) <= set(stack.file.values):
        return False
    return len(stack.find(names)) == len(names) and not (
        stack.sheet.item_data and all(map(str.isdigit, names))
    )


def _side_by_side(stack: Stack, options: Options) -> Proposal:
    """Raters' columns in different files need their rows joined. Otherwise the files hold different items."""
    raters = stack.find(options.raters)
    apart = any(each not in stack.common for each in raters) if raters else stack.has_own_scales
    if options.layout not in (None, "wide") or not (apart or stack.row.name in options.item):
        return {}
    free = [each for each in stack.common if each not in raters]
    key = join_key.propose(stack, options, free, stack.find(options.by), has_label=True)
    if len(key.partners[0]):
        join_key.doubt(stack, options, key, free)
    return {"layout": "wide", "item": key.names}


def _rater_column(stack: Stack, name: str | None) -> Spread | None:
    if name:
        return next((each for each in stack.find([name]) if each.per_file.any()), None)
    for each in stack.common:
        parts = [word for word in words.tokens(each.name) if word not in ("id", "name")]
        if len(parts) == 1 and _NAMES_A_RATER(parts[0]) and _holds_names(stack, each):
            return each
    return None


def _holds_names(stack: Stack, column: Spread) -> bool:
    """In a wide file, "Reader" may head a column of labels. Beside names, ids repeat."""
    ids = (each for each in stack.common if each.is_varied and not each.is_time and each is not column)
    repeat = any(stack.uniqueness([each.ids]) < stack.uniqueness([each.ids, column.ids]) == 1 for each in ids)
    return repeat or column.n_distinct == 1 or column.shared < 0.5 or column.name.lower() == "rater"


def _long(
    stack: Stack, options: Options, ids: list[Spread], rater: Spread | None, labels: list[Spread]
) -> Proposal:
    """Files that have a row for each rating, and say so. Their formats may know the `ids`."""
    proposal: Proposal = {"layout": "long", "rater": rater.name if rater else stack.file.name}
    if not (spreads := stack.find(options.item) or join_key.of_exports(stack, ids, labels)):
        return proposal
    key = join_key.of(stack, spreads, [])
    proposal["item"] = key.names
    if ids and not labels:
        free = [each for each in stack.common if each not in (rater, *spreads, *ids)]
        labels = join_label.candidates(free, key.partners)
    if labels:
        proposal["label"] = [each.name for each in labels]
    if options.rater or not rater:
        return proposal
    if rater.n_distinct == 1 and _rates_twice(stack, rater, key):
        return proposal | {"rater": stack.file.name}
    if stack.sheet.item_data:
        _doubt_rater(stack, options, rater, key, labels)
    return proposal


def _doubt_rater(
    stack: Stack, options: Options, rater: Spread, key: join_key.JoinKey, labels: list[Spread]
) -> None:
    """Separate projects number their annotators alike."""
    partners = stack.partners([*key.columns, rater.ids])
    for row in (int(rows[0]) for each in labels if len(rows := each.differing(partners))):
        name = rater.column.values[rater.column.codes[row]]
        ways = [
            Suggestion(
                detail=f"In each file, {quoted(name)} is a different person. Compare those.",
                options={"rater": stack.file.name, "where": [*options.where, f"{rater.name}:{name}"]},
            ),
            Suggestion(detail=f"{quoted(name)} is one person in every file.", options={"rater": rater.name}),
        ]
        detail = f"{quoted(name)} gives an item different labels in two files. Say who rated with `rater`."
        raise InputError("ambiguous_columns", detail, stack.place(row, rater), ways)
