"""Cells become labels, each different one once."""

import re
from collections.abc import Sequence

import numpy as np

from service import limits
from service.errors import InputError, TooManyLabelsError, at
from service.formats import json_forms
from service.formats.coding import by_appearance, factorized
from service.formats.sheet import BLANK, Column, Several
from service.formats.values import Numbers
from service.options import Forms, Options
from service.reading.body import Body, texts_of, uses_of
from service.reading.proposing.continuous import to_measurements
from service.reading.scores import values_of
from service.routes import Route
from service.stats.arrays import Flags, Ints
from service.text import THOUSANDS, label_text, number, with_decimal_point

_SELECTING = {"layout", "where", "skip_lines", "headings", "label", "rater"}
# Three digits after the comma could be thousands, unless a zero comes before it.
_DECIMAL_COMMA = re.compile(r"\0[+-]?(0,[0-9]+|[0-9]+,([0-9]{1,2}|[0-9]{4,}))\0")


def coded_labels(
    body: Body, indices: Sequence[int], rows: Flags | None, options: Options, route: Route
) -> tuple[Ints, Sequence[str]]:
    """A code for each cell of these columns, BLANK outside `rows`, and the labels that they stand for."""
    columns = [body.columns[index] for index in indices]
    if rows is not None:
        columns = [Column("", np.where(rows, each.codes, BLANK), each.values) for each in columns]
    used = [np.flatnonzero(uses_of(column) > 0) for column in columns]
    as_numbers = route.job == "measurements" and _as_numbers(columns, used)
    shared, labels = as_numbers or _as_texts(body, indices, used, options, route)
    matrix = np.empty((body.n, len(columns)), np.int32)
    owns = np.split(shared, np.cumsum(list(map(len, used)))[:-1])
    for position, (column, codes, own) in enumerate(zip(columns, used, owns, strict=True)):
        lookup = np.full(len(column.values) + 1, BLANK, np.int32)
        lookup[codes] = own
        matrix[:, position] = lookup.take(column.codes)
    return matrix, labels


def _as_numbers(columns: Sequence[Column], used: Sequence[Ints]) -> tuple[Ints, Numbers] | None:
    arrays = [each.values.array for each in columns if isinstance(each.values, Numbers)]
    if len(arrays) < len(columns):
        return None
    values = np.concatenate(list(map(np.take, arrays, used)))
    distinct, ranks = np.unique(values, return_inverse=True)
    codes, first = by_appearance(ranks, len(distinct))
    return codes, Numbers(values[first])


def _as_texts(
    body: Body, indices: Sequence[int], used: Sequence[Ints], options: Options, route: Route
) -> tuple[Ints, list[str]]:
    texts: list[str] = []
    most = limits.current().max_spellings
    for index, codes in zip(indices, used, strict=True):
        column = body.columns[index]
        if len(codes) > most:
            if route.job != "measurements":
                raise _too_many(texts_of(column, codes[:100]), options, route).placed(
                    body.heading_place(index)
                )
            # Refuses words before millions are coded. Any comma may yet prove to be a decimal one.
            values_of([text for text in texts_of(column, codes[: 2 * most]) if "," not in text])
        texts += _spelled(body, index, codes, texts_of(column, codes))
    if body.sheet.typed and options.label_separator != ",":
        texts = _with_decimal_points(texts, measured=route.job == "measurements")
    shared, distinct = factorized(texts)
    if route.job != "measurements" and len(distinct) > most:
        raise _too_many(list(distinct)[:100], options, route).placed(body.heading_place(indices[-1]))
    return shared, list(distinct)


def check_first_labels(forms: Forms, options: Options, route: Route) -> None:
    """Ids sent as labels are refused before millions are coded, unless an option may leave them out."""
    if route.job == "measurements" or options.given.keys() & _SELECTING:
        return
    most = limits.current().max_spellings
    for column in json_forms.first_labels(forms, options, 2 * most):
        if len(column.values) > most:
            raise _too_many(column.values[:100], options, route).placed(at(forms.form))


def _spelled(body: Body, index: int, codes: Ints, texts: list[str]) -> list[str]:
    if all(map(str.isascii, texts)) and max(map(len, texts), default=0) <= limits.current().max_label_length:
        return texts

    def spell(code: int, text: str) -> str:
        try:
            return text if isinstance(text, Several) else label_text(text)
        except InputError as error:
            row = int((body.columns[index].codes == code).argmax())
            raise error.placed(body.place(row, index)) from None

    return list(map(spell, codes.tolist(), texts))


def _with_decimal_points(texts: list[str], *, measured: bool) -> list[str]:
    """Among measurements, one plain decimal comma settles those that could be marks of thousands."""
    if "," not in (whole := "\0".join(["", *texts, ""])):
        return texts
    texts = list(map(with_decimal_point, texts))
    if measured and _DECIMAL_COMMA.search(whole):
        return [text.replace(",", ".") if THOUSANDS.fullmatch(text) else text for text in texts]
    return texts


def _too_many(labels: Sequence[str], options: Options, route: Route) -> InputError:
    most = limits.current()
    detail = (
        f"There are over {most.max_spellings:,} different labels, and a scale may have "
        f"{most.max_categories:,} categories. Are these measurements, or ids?"
    )
    numbers = sum(number(with_decimal_point(label)) is not None for label in labels)
    suggestions = [to_measurements(options, route)] if 2 * numbers > len(labels) else []
    return TooManyLabelsError("limit_exceeded", detail, suggestions=suggestions)
