"""Errors as RFC 9457 problems. This is the one module that picks HTTP statuses."""

from http import HTTPStatus
from typing import Any

from service.errors import Fault, InputError

MEDIA_TYPE = "application/problem+json"
_POINTER_STEP = 200  # characters of a key that a pointer quotes

STATUSES = {
    "unreadable_body": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "body_too_large": 413,
    "unsupported_media_type": 415,
    "internal_error": 500,
    "deadline_exceeded": 503,
}


def problem(error: InputError, *, csv: bool = False) -> dict[str, Any]:
    """With `csv`, a path names an option, which is then in the query string."""
    first = error.faults[0]
    status = HTTPStatus(STATUSES.get(first.code, 422))
    errors = [_entry(fault, csv=csv) for fault in error.faults]
    return {
        "type": "about:blank",
        "title": status.phrase,
        "status": status.value,
        "detail": first.detail,
        "errors": errors,
        **{name: list(values) for name, values in error.choices.items()},
    }


def _entry(fault: Fault, *, csv: bool) -> dict[str, Any]:
    path, line, column, *_ = fault.place
    where: dict[str, Any]
    if line is not None:
        where = {"line": line, "column": column and column[:_POINTER_STEP]}
    elif csv and path:
        where = {"parameter": str(path[0])[:_POINTER_STEP]}
    else:
        steps = (str(step)[:_POINTER_STEP].replace("~", "~0").replace("/", "~1") for step in path)
        where = {"pointer": "".join(f"/{step}" for step in steps)}
    return {"code": fault.code, **where, "detail": fault.detail}
