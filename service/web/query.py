"""The options of a CSV request, from its query string. They then meet the same schemas as JSON's."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from flask import request

from service.errors import InputError, quoted
from service.limits import Limits
from service.ratings.csv_layouts import Layout
from service.ratings.spelling import number, with_decimal_point
from service.web import fields as f
from service.web.schemas import CsvOptions, StrictSchema, refuse_unknown

JSON_ONLY = ("agreement_weights", "disagreement_weights", "families")
_LAYOUTS = {"item": ("wide", "long"), "by": ("wide", "long"), "rater": ("long",), "label": ("long",)}


def parameters(options: type[StrictSchema], *, batch: bool) -> dict[str, f.Checked[Any]]:
    known = {**options.names(), **CsvOptions.names()}
    return {name: field for name, field in known.items() if name not in JSON_ONLY and (batch or name != "by")}


def read_query(options: type[StrictSchema], limits: Limits, *, batch: bool) -> tuple[Layout, dict[str, Any]]:
    try:
        query = parse_qs(request.query_string.decode(), keep_blank_values=True, errors="strict")
    except UnicodeDecodeError:
        raise f.invalid("The query string is not UTF-8. Percent-encode its text as UTF-8.") from None
    known = parameters(options, batch=batch)
    for name in JSON_ONLY:
        if name in query:
            raise f.invalid(f"`{name}` does not fit in a query string. Send the request as JSON.", name)
    refuse_unknown(query, known)
    values = {name: _value(name, known[name], texts) for name, texts in query.items()}
    layout = CsvOptions.read(
        {name: values.pop(name) for name in CsvOptions.names() if name in values}, limits
    )
    _check_layout(layout, batch=batch)
    return Layout(**layout), options.read(values, limits)


def _check_layout(layout: Mapping[str, Any], *, batch: bool) -> None:
    for name, layouts in _LAYOUTS.items():
        if name in layout and layout.get("layout", "wide") not in layouts:
            raise f.invalid(
                f"`{name}` goes with `layout={layouts[-1]}`. To select raters, use `raters`.", name
            )
    if batch and "by" not in layout:
        raise f.invalid("Name the column that splits the file into analyses with `by`.", "by")


def _value(name: str, field: f.Checked[Any], texts: list[str]) -> Any:
    texts = [text.strip() for text in texts if text.strip()]
    if isinstance(field, f.RecodeMap):
        return _recode(texts)
    if isinstance(field, f.Missing):  # also as typed, for the label rules to see a list in "98,99"
        return [*map(with_decimal_point, texts), *(text for text in texts if "," in text)]
    if isinstance(field, f.ListOf):
        return [_scalar(field.inner, text) for text in texts]
    if len(texts) > 1:
        raise f.invalid(f"`{name}` is given {len(texts)} times. Give it once.", name)
    return _scalar(field, texts[0]) if texts else None


def _scalar(field: f.Checked[Any], text: str) -> Any:
    """Text that is not of the field's type stays text, for the field to refuse."""
    if isinstance(field, f.Flag):
        return {"true": True, "false": False}.get(text.lower(), text)
    if isinstance(field, f.Number):
        return text if number(text) is None else float(text)
    return with_decimal_point(text) if isinstance(field, f.Label) else text


def _recode(texts: list[str]) -> dict[str, str]:
    recode: dict[str, str] = {}
    for text in texts:
        if text.count(":") != 1:
            detail = f"Write {quoted(text)} as from:to, with one colon. Labels with colons need JSON."
            raise f.invalid(detail, "recode")
        old, new = (with_decimal_point(part.strip()) for part in text.split(":"))
        if recode.setdefault(old, new) != new:
            raise f.invalid(f"{quoted(old)} is recoded twice. Give it one new label.", "recode")
    return recode


def refuse_query() -> None:
    """An option that is ignored would give another number than the one asked for."""
    for name in request.args:
        detail = f"With a JSON body, options go in the body. Move {quoted(name)} there from the query string."
        raise InputError("unknown_field", detail)
