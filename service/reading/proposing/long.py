"""Whether each row is one rating: ids repeat beside a column of names."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from service.errors import Suggestion, listed, quoted
from service.formats.sheet import BLANK
from service.reading.body import texts_of
from service.reading.keys import identify
from service.reading.proposing import words
from service.reading.proposing.agreeing import Agreement, between, pairs_alike, within
from service.reading.proposing.evidence import ENOUGH_ROWS, Seen
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.routes import Route
from service.stats.arrays import Floats, Ints

_WORD = re.compile(r"[^\W\d_]\w")
_ROWS = 2_000
_KEYS, _LABELS, _DESIGNS = 6, 30, 12  # that are tried


class Design(NamedTuple):
    """No rater has an item twice, once `further` tells apart any rounds or questions."""

    item: list[Seen]
    further: list[Seen]
    rater: Seen
    rows: Ints  # all those of some of the items
    items: Ints  # of those rows
    surprise: float  # how many repeats chance would have given
    repeats: float  # how many there are, for each row


class Reading(NamedTuple):
    merit: float
    design: Design
    label: Seen
    agreement: Agreement
    varies: bool  # a column that never differs within an item may only describe it


def readings(inquiry: Inquiry) -> list[Reading]:
    """The likeliest first."""
    given = inquiry.evidence.of(inquiry.roles.data)
    found = [
        _reading(inquiry, design, label)
        for design in islice(_designs(inquiry), _DESIGNS)
        for label in (given[:1] or [column for column in inquiry.free if _could_be_labels(inquiry, column)])[
            :_LABELS
        ]
        if label not in (*design.item, *design.further, design.rater)
    ]
    return sorted(found, key=lambda reading: -reading.merit)


def _could_be_labels(inquiry: Inquiry, column: Seen) -> bool:
    if inquiry.measured and not column.holds_amounts:
        return False
    return bool(column.uses) and not column.is_dated and not (column.is_unique and column.is_serial)


def _designs(inquiry: Inquiry) -> Iterator[Design]:
    n, evidence, roles = inquiry.n, inquiry.evidence, inquiry.roles
    raters = set(inquiry.likely if roles.layout == "wide" and _are_raters(inquiry) else ())
    keys = [
        column
        for column in inquiry.free
        if 1 < column.n_distinct < column.n_filled >= 0.5 * n and column not in raters
        if column.is_whole or not column.is_numeric
    ]
    keys = sorted(keys, key=lambda column: (not _is_named(column), column.is_dated))[:_KEYS]
    names = evidence.of(roles.rater) or [each for each in keys if not each.is_dated and not each.is_prose]
    items = [evidence.of(roles.item)] if roles.item else [[column] for column in keys]
    pairs = [(item, rater) for item, rater in product(items, names) if rater not in item]
    plain = [design for item, rater in pairs if (design := _design(inquiry, item, [], rater))]
    yield from plain
    for (item, rater), further in product(pairs if all(each.surprise < 3 for each in plain) else (), keys):
        smaller = roles.item or further.n_distinct <= item[0].n_distinct
        if smaller and further not in (*item, rater) and (design := _design(inquiry, item, [further], rater)):
            yield design


def _are_raters(inquiry: Inquiry) -> bool:
    return bool(inquiry.grouping.groups) and words.are_raters([each.heading for each in inquiry.likely[:6]])


def _is_named(column: Seen) -> bool:
    return words.RATER(column.heading) or words.is_key(column.heading)


def _design(inquiry: Inquiry, item: list[Seen], further: list[Seen], rater: Seen) -> Design | None:
    columns = inquiry.evidence.body.columns
    first = columns[item[0].index].codes
    rows = np.flatnonzero(first % -(-inquiry.n // _ROWS) == first[-1] % -(-inquiry.n // _ROWS))[: 2 * _ROWS]
    rows = rows[columns[rater.index].codes[rows] != BLANK]  # the others describe their items
    if not len(rows):
        return None
    parts = [columns[index] for index in (*inquiry.roles.by, *(each.index for each in item + further))]
    items, _ = identify([type(each)("", each.codes[rows], each.values) for each in parts])
    raters = columns[rater.index].codes[rows]
    pairs, repeats = pairs_alike(items), pairs_alike(items, raters)
    expected = pairs * pairs_alike(raters) / max(len(rows) * (len(rows) - 1) / 2, 1)
    if pairs < len(rows) / 10 or repeats > expected / 3:
        return None
    return Design(item, further, rater, rows, items, expected - repeats, repeats / len(rows))


def _reading(inquiry: Inquiry, design: Design, label: Seen) -> Reading:
    labels, numbers = _labels(inquiry, label, design.rows)
    agreement = within(design.items, labels, numbers)
    rated = labels >= 0
    varies = pairs_alike(design.items[rated], labels[rated]) < pairs_alike(design.items[rated])
    if not label.is_numeric and label.n_distinct >= design.item[0].n_distinct and agreement.value > 0.9:
        # Another name for the item, but for a slip or two, unless the raters use it again.
        raters = inquiry.evidence.body.columns[design.rater.index].codes[design.rows]
        varies = varies and pairs_alike(raters[rated], labels[rated]) > 0
    item, rater = design.item[0].heading, design.rater.heading
    signs = (
        0.5 * (words.RATER(rater) - words.RATER(item) - words.RATER(label.heading))
        + 0.2 * (words.is_key(item) - (words.is_key(label.heading) and not words.LABEL(label.heading)))
        - 0.3 * (_names_no_raters(rater) + words.REMARK(item))
        + 0.15 * (words.LABEL(label.heading) - words.REMARK(label.heading) - words.TRAIT(label.heading))
        + 0.05 * (design.item[0].n_distinct > design.rater.n_distinct)
        - 0.3
        * (
            label.is_prose
            + (2 * label.n_filled < inquiry.n)
            + (label.n_distinct < 2)
            + design.item[0].is_prose
        )
        - 0.2 * len(design.further)
        - 0.5 * np.mean(np.bincount(design.items)[design.items] == 1)  # few items have a single rating
        - min(0.5, 0.2 * (design.repeats > 0) + 10 * design.repeats)
    )
    # On many items, raters who never differ are less likely than a column that describes the items.
    unvaried = 0.15 - 0.25 * (agreement.n >= 20) - 0.3 * (label.n_distinct >= design.item[0].n_distinct)
    worth = agreement.value if varies else unvaried
    return Reading(worth + signs, design, label, agreement, varies)


def _names_no_raters(heading: str) -> bool:
    kinds = (words.OCCASION, words.QUESTION, words.SIDE, words.TRAIT)
    return any(kind(heading) for kind in kinds)


def _labels(inquiry: Inquiry, label: Seen, rows: Ints) -> tuple[Ints, Floats]:
    column = inquiry.evidence.body.columns[label.index]
    codes, inverse = np.unique(column.codes[rows], return_inverse=True)
    texts = [""] * int(codes[0] < 0) + texts_of(column, codes[codes >= 0])
    labels, numbers = np.array(list(map(inquiry.evidence.read, texts)))[inverse].T
    return labels.astype(int), numbers


def doubt(inquiry: Inquiry) -> Doubt | None:
    """Only where a column for each rater does not fit as well."""
    if inquiry.selected or len(inquiry.free) + len(inquiry.roles.item) < 3:
        return None
    found = [each for each in readings(inquiry) if _beats_wide(inquiry, each)]
    if not found:
        _check_ids_repeat(inquiry)
        return None
    best, ways = found[0], ways_of(inquiry, found)
    if inquiry.grouping.groups and _wide_is_likelier(inquiry, best):
        ways.insert(0, inquiry.way("Each column of labels is a rater.", layout="wide"))
    item, rater = inquiry.names([best.design.item[0], best.design.rater])
    detail = (
        f"The values of {quoted(item)} repeat beside those of {quoted(rater)}, "
        "as if each row were one rating. "
        "If so, name the columns with `item`, `rater` and `label`. If not, set `layout=wide`."
    )
    return Doubt(detail, best.design.rater, ways)


def doubt_label(inquiry: Inquiry) -> Doubt | None:
    """The column headed "label" never differs within an item, while another looks like the answers."""
    (label, rater), item = (
        inquiry.evidence.of([*inquiry.roles.data, *inquiry.roles.rater]),
        inquiry.roles.item,
    )
    if not (design := _design(inquiry, inquiry.evidence.of(item), [], rater)):
        return None
    if (own := _reading(inquiry, design, label)).varies or own.agreement.n < ENOUGH_ROWS:
        return None
    others = (each for each in inquiry.free[:_LABELS] if not (words.REMARK(each.heading) or each.is_dated))
    for rival in (_reading(inquiry, design, each) for each in others):
        if rival.varies and (rival.agreement.is_beyond_doubt or words.LABEL(rival.label.heading)):
            detail = (
                f"{quoted(label.heading)} is the same for an item's raters. Name their answers in `label`."
            )
            return Doubt(detail, label, [_way(inquiry, design, [each]) for each in (rival.label, label)])
    return None


def _check_ids_repeat(inquiry: Inquiry) -> None:
    ids = inquiry.free[0]
    if inquiry.grouping.groups or not (ids.texts[0] and ids.is_unique and 2 < ids.n_filled < 0.6 * inquiry.n):
        return
    detail = (
        f"{quoted(inquiry.names([ids])[0])} is blank below each item's first row, as merged cells leave it. "
        "Repeat the id on every row."
    )
    raise inquiry.refusal(Doubt(detail, ids, []))


def _beats_wide(inquiry: Inquiry, reading: Reading) -> bool:
    design, rater = reading.design, reading.design.rater.heading
    if not inquiry.grouping.groups:
        return design.surprise >= 3 or (not design.further and len(inquiry.likely) > 2) or words.RATER(rater)
    is_sparse = 2 * reading.label.n_filled < inquiry.n
    if is_sparse and (inquiry.agreement.is_clear or words.REMARK(reading.label.heading)):  # mere remarks
        return False
    rates_grades = set(design.item) <= set(inquiry.likely) and inquiry.agreement.is_clear
    if rates_grades and words.ITEM(rater) and not words.RATER(rater):
        return False
    keys = {*design.item, *design.further, design.rater}
    # Numbers and letters may serve as names and as labels alike. Words and codes do not.
    in_labels_words = any(_WORD.search(text) for key in keys & set(inquiry.likely) for text in key.given)
    if reading.label in inquiry.likely and (in_labels_words or _are_raters(inquiry)):
        return False
    if keys <= set(inquiry.likely) and inquiry.agreement.is_beyond_doubt:
        return False
    named = words.RATER(rater) and design.rater not in inquiry.likely
    if not named and any(between(key, reading.label).is_beyond_doubt for key in keys & set(inquiry.likely)):
        return False
    if len(set(inquiry.likely) - keys) < 2 or not inquiry.agreement.is_clear:
        fair = reading.agreement.value > inquiry.agreement.value or len(set(inquiry.likely) - keys) < 2
        return design.surprise >= 3 + 2 * len(design.further) and (fair or words.RATER(rater))
    return design.surprise >= 3 and reading.varies and (reading.agreement.is_clear or words.RATER(rater))


def _wide_is_likelier(inquiry: Inquiry, reading: Reading) -> bool:
    design, across = reading.design, inquiry.agreement
    if _names_no_raters(design.rater.heading) and not words.RATER(design.rater.heading):
        return reading.label in inquiry.likely and len({*inquiry.likely} - {*design.item, design.rater}) > 1
    if words.RATER(design.rater.heading) or {*design.item, design.rater} & set(inquiry.likely):
        return False
    varying = [each for each in inquiry.likely[:6] if _reading(inquiry, design, each).varies]
    return len(varying) > 1 and across.is_clear and across.value > 0.7 * reading.agreement.value


def ways_of(inquiry: Inquiry, found: Sequence[Reading]) -> list[Suggestion]:
    """Where several columns of labels show agreement, each is a question."""
    ways = [
        _way(inquiry, each.design, inquiry.evidence.of(inquiry.roles.data) or [each.label])
        for each in found[:3]
    ]
    best = found[0]
    questions = [
        each.label
        for each in found
        if each.design is best.design
        and each.varies
        and each.agreement.is_clear
        and each.merit > best.merit - 0.6
        if not words.REMARK(each.label.heading)
    ]
    if len(questions) > 1:
        ways.insert(0, _way(inquiry, best.design, sorted(questions, key=lambda column: column.index)))
    return ways


def _way(inquiry: Inquiry, design: Design, labels: list[Seen]) -> Suggestion:
    item, (rater,), label = (inquiry.names(each) for each in (design.item, [design.rater], labels))
    what = f"the label {quoted(label[0])}" if len(label) == 1 else f"a label for each of {listed(label)}"
    to = Route(inquiry.route.job, inquiry.route.mode or "batch") if len(label) > 1 else None
    detail = f"Each row is one rating: {quoted(rater)} gave {listed(item)} {what}."
    return inquiry.way(detail, to, layout="long", item=item, rater=rater, label=label)
