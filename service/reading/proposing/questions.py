"""Whether the headings form a grid of questions and raters."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from service.errors import InputError, listed
from service.reading import headings
from service.reading.proposing import transposed, words
from service.reading.proposing.agreeing import Agreement, among, mean
from service.reading.proposing.evidence import Seen
from service.reading.proposing.inquiry import Doubt, Inquiry
from service.routes import Route

_JOINS = (
    "{}_{}",
    "{} - {}",
    "{}: {}",
    "{} | {}",
    "{} ({})",
    "{} [{}]",
    "{}.{}",
    "{}-{}",
    "{}:{}",
    "{}/{}",
    "{} {}",
    "{}{}",
)
_NAMES = ("{question}", "{rater}")
_COMPARED = 20


class Split(NamedTuple):
    pattern: str
    questions: dict[str, list[Seen]]
    raters: list[str]
    agreement: Agreement

    @property
    def merit(self) -> tuple[int, float]:
        signs = words.are_raters(self.raters) - words.are_raters(list(self.questions))
        return sum(map(len, self.questions.values())), self.agreement.value + 0.2 * signs


def _splits(inquiry: Inquiry) -> Iterator[Split]:
    columns = {each.index: each.heading for each in inquiry.free if each not in inquiry.grouping.ids}
    for join in _JOINS if 4 <= len(columns) <= 2_000 else ():
        for pattern in (join.format(*_NAMES), join.format(*_NAMES[::-1])):
            with suppress(InputError):
                grid = headings.grid(pattern, columns)
                raters = headings.raters_of(grid)
                if len(grid) > 1 and sum(map(len, grid.values())) >= 0.8 * len(grid) * len(raters):
                    questions = {name: inquiry.evidence.of(own.values()) for name, own in grid.items()}
                    each = map(among, list(questions.values())[:_COMPARED])
                    agreement = mean([own._replace(value=max(own.value, 0)) for own in each])
                    yield Split(pattern, questions, raters, agreement)


def doubt(inquiry: Inquiry) -> Doubt | None:
    if inquiry.selected or not (
        splits := sorted(_splits(inquiry), key=lambda each: each.merit, reverse=True)
    ):
        return None
    best = splits[0]
    columns = [column for own in best.questions.values() for column in own]
    if 2 * len(columns) < len(inquiry.likely) or (not best.agreement.is_clear and transposed.doubt(inquiry)):
        return None
    batch = Route(inquiry.route.job, inquiry.route.mode or "batch")
    if inquiry.takes_two and len(best.raters) > 2:
        batch = batch if inquiry.options.reference else batch._replace(job="panel")
    ways = [
        inquiry.way(
            f"Analyse each of {listed(list(each.questions))}, as rated by {listed(each.raters)}.",
            batch,
            headings=each.pattern,
        )
        for each in splits[:2]
    ]
    rated = [own for name, own in best.questions.items() if not _is_aside(name, own)]
    if len(rated) <= _COMPARED and any(among(own).is_beyond_doubt for own in rated):
        rated = [own for own in rated if (each := among(own)).is_clear or each.value > 0.2]
    if rated:
        names = inquiry.names(rated[0])
        only = inquiry.way(f"Compare only {listed(names)}.", layout="wide", raters=names)
        ways.insert(0 if len(rated) == 1 else 1, only)
    detail = (
        f"The headings seem to name both a question, such as {listed(list(best.questions)[:2])}, "
        "and a rater. "
        "Give their pattern in `headings`, for a batch, or select one question's columns with `raters`."
    )
    return Doubt(detail, columns[0], ways)


def _is_aside(question: str, columns: list[Seen]) -> bool:
    return (
        words.REMARK(question)
        or words.RATER(question)
        or all(column.is_dated or column.is_prose for column in columns)
    )
