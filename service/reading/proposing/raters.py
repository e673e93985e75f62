"""Which columns of a wide sheet are the raters'."""

from collections.abc import Sequence
from itertools import combinations

from service.errors import Suggestion, listed, quoted
from service.reading.proposing import words
from service.reading.proposing.agreeing import Agreement, among, correlation, fullest, mean, tracking
from service.reading.proposing.evidence import ENOUGH_ROWS, Seen
from service.reading.proposing.grouping import share
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.reading.proposing.strays import is_derived, strays

_CHOOSE = "Name the raters' columns with `raters`."
_JUDGED = 50  # columns


def proposed(inquiry: Inquiry) -> list[Seen]:
    """The likely columns, with the reference's."""
    found = inquiry.evidence.body.matches(inquiry.options.reference or "")
    taken = {*inquiry.likely, *(column for column in inquiry.free if column.index in found)}
    return sorted(taken, key=lambda column: column.index)


def doubt(inquiry: Inquiry) -> Doubt | None:
    taken = proposed(inquiry)
    doubts = (_too_few, _no_group, _two_groups, _taken_in_error, _left_out, _same_name)
    return next(filter(None, (each(inquiry, taken) for each in doubts)), None)


def _way(inquiry: Inquiry, columns: Sequence[Seen]) -> Suggestion:
    names = inquiry.names(sorted(columns, key=lambda column: column.index))
    return inquiry.way(f"The raters are {listed(names)}.", raters=names)


def _name(inquiry: Inquiry, column: Seen) -> str:
    return quoted(inquiry.names([column])[0])


def _too_few(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    ids = inquiry.grouping.ids if len(taken) < 2 else []
    if len(taken) == 2 and not inquiry.grouping.groups and not inquiry.measured:
        wide, narrow = sorted(taken, key=lambda column: -column.n_distinct)
        ids = [wide] * (wide.n_distinct >= max(ENOUGH_ROWS, 0.9 * wide.n_filled, 3 * narrow.n_distinct))
    if not ids:
        return None
    detail = f"Column {_name(inquiry, ids[0])} seems to hold ids, which leaves no two raters. {_CHOOSE}"
    return Doubt(detail, ids[0], [])


def _no_group(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    """Two columns alone are two raters, whose labels the scale will ask about."""
    if inquiry.grouping.groups or len(taken) < 2:
        return None
    if inquiry.measured and all(column.is_numeric for column in taken):
        detail = (
            f"The ranges of {listed(inquiry.names(taken))} do not overlap. Are they in one unit? {_CHOOSE}"
        )
        return Doubt(detail, taken[0], [_way(inquiry, pair) for pair in _pairs(taken)])
    if len(taken) == 2:
        return None
    pairs = _pairs(taken)
    alike = [
        each for each in taken[:_JUDGED] if pairs and (each in pairs[0] or _tracks(each, pairs[0]).is_clear)
    ]
    ways = [_way(inquiry, each) for each in [*[alike] * (len(alike) > 2), *pairs]]
    return Doubt(f"No two columns have labels in common. {_CHOOSE}", taken[0], ways)


def _pairs(columns: list[Seen]) -> list[tuple[Seen, Seen]]:
    """The likeliest to be two raters with words of their own."""

    def merit(pair: tuple[Seen, Seen]) -> float:
        headings = [column.heading for column in pair]
        named = words.are_raters(headings) + words.are_alike(*headings)
        return max(tracking(*pair).value, correlation(*pair).value) + 0.5 * named + 0.01 * pair[0].index

    plain = [column for column in columns if not column.is_dated and not column.is_prose]
    return sorted(combinations(plain[:12], 2), key=merit, reverse=True)[:2]


def _two_groups(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    """Dates, and columns that never vary, are no rivals to raters who agree."""
    groups = inquiry.grouping.groups
    rivals = [
        group
        for group in groups[1:]
        if not inquiry.agreement.is_clear or not all(each.is_dated or len(each.uses) < 2 for each in group)
        if not all(is_derived(column, groups[0]) for column in group[:3])
    ]
    if not rivals:
        return None
    first, second = (listed(inquiry.names(group)) for group in (groups[0], rivals[0]))
    detail = f"The raters could be {first}, or {second}, which have other labels. {_CHOOSE}"
    ways = [_way(inquiry, group) for group in (groups[0], *rivals[:2])]
    both = [*groups[0], *rivals[0]]
    one_study = mean([_tracks(column, groups[0]) for column in rivals[0][:3]])
    if not inquiry.takes_two:
        likelier = (
            one_study.is_clear and one_study.value > 0.7 * inquiry.agreement.value and not inquiry.measured
        )
        ways.insert(
            0 if likelier or words.are_raters([each.heading for each in both]) else 3, _way(inquiry, both)
        )
    return Doubt(detail, rivals[0][0], ways)


def _taken_in_error(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    """All the odd columns go in one step, since an answer settles every doubt about the raters."""
    rest, first = list(taken), None
    reference = inquiry.evidence.body.matches(inquiry.options.reference or "")
    while len(rest) > 1 and len(taken) - len(rest) < _JUDGED:
        found = (each for each in strays(rest) if not any(column.index in reference for column in each[0]))
        if not (odd := next(found, None)):
            break
        rest, first = [column for column in rest if column not in odd[0]], first or odd
    if not first:
        return None
    columns, sign = first
    kept = [rest, *[columns] * (len(columns) > 1 and among(columns).is_clear), taken] if len(rest) > 1 else []
    detail = f"Column {_name(inquiry, columns[0])} {sign}. {_CHOOSE}"
    return Doubt(detail, columns[0], [_way(inquiry, each) for each in kept])


def _tracks(column: Seen, raters: Sequence[Seen]) -> Agreement:
    return mean([tracking(column, rater) for rater in fullest(raters)])


def _left_out(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    """A column in other words, or of measurements over another range, may be a rater's too."""
    left = [each for each in inquiry.grouping.others[:_JUDGED] if each not in taken and not each.is_dated]
    odds = {each: _odds_of_rater(inquiry, each, taken) for each in left if not is_derived(each, taken)}
    if not (suspects := sorted((each for each in odds if odds[each] > 0), key=lambda each: -odds[each])):
        return None
    column, likely = suspects[0], [each for each in suspects if odds[each] > 1]
    detail = (
        f"Column {_name(inquiry, column)} may be a rater's too, though its values are unlike theirs. "
        f"{_CHOOSE}"
    )
    if (
        len(taken) == 2
        and not inquiry.agreement.is_clear
        and not words.are_raters([each.heading for each in taken])
    ):
        partner = max(
            taken, key=lambda each: (words.are_raters([each.heading]), tracking(column, each).value)
        )
        if likely and (tracking(column, partner).is_clear or words.are_raters([partner.heading])):
            return Doubt(detail, column, [_way(inquiry, [partner, column]), _way(inquiry, taken)])
    if inquiry.takes_two and len(taken) == 2:
        return None
    ways = [_way(inquiry, [*taken, *(likely or [column])]), _way(inquiry, taken)]
    return Doubt(detail, column, ways if likely else ways[::-1])


def _odds_of_rater(inquiry: Inquiry, column: Seen, taken: list[Seen]) -> int:
    """0 for no doubt, 1 for a doubt, and 2 where it is likelier to be a rater's than not."""
    heading, first = column.heading, taken[0]
    aside = words.TRAIT(heading) or words.REMARK(heading) or words.CONSENSUS(heading) or words.ITEM(heading)
    kin = words.are_raters([heading]) or words.are_alike(heading, first.heading)
    leads = column.is_unique and column.index < first.index and not kin
    if inquiry.measured:
        return 0 if not column.holds_amounts or (leads and column.is_whole) else 1 + (kin and not aside)
    if leads or column.is_prose or 3 * column.n_filled < first.n_filled or len(column.uses) < 2:
        return 0
    tracks, as_broad = _tracks(column, taken), 0.5 < len(column.uses) / max(len(first.uses), 1) < 2
    if tracks.is_beyond_doubt or (tracks.value > 0.99 and tracks.n >= 6):
        unnamed = not words.are_raters([each.heading for each in taken])
        fits = as_broad and tracks.value > (0.5 if unnamed else 0.7) * inquiry.agreement.value
        return 1 + (not aside and (kin or (fits and (unnamed or inquiry.n >= 3 * ENOUGH_ROWS))))
    shares = not column.is_numeric and share(column, set(first.uses)) > 0.1
    alike = (
        column.is_open
        and first.is_open
        and (column.is_numeric, column.stem) == (first.is_numeric, first.stem)
    )
    return 2 * (not aside and as_broad and (kin or shares or (alike and inquiry.n >= ENOUGH_ROWS)))


def _same_name(inquiry: Inquiry, taken: list[Seen]) -> Doubt | None:
    """pandas reads a second "shape" as "shape.1"."""
    headings = {column.heading for column in taken} - {""}
    again = [
        column
        for column, name in zip(taken, inquiry.names(taken), strict=True)
        if (column.heading and name != column.heading) or (name.endswith(".1") and name[:-2] in headings)
    ]
    if not again:
        return None
    detail = (
        f"Several columns are named {quoted(again[0].heading.removesuffix('.1'))}. Rename one, or give their "
        "numbers in `raters`. If the sheet goes on in a second block, move that below the first."
    )
    # Where several names recur, the blocks may hold other items, rounds or questions.
    return Doubt(detail, again[0], [_way(inquiry, taken)] * (len({each.heading for each in again}) == 1))
