"""The HTTP door: load a job, run it within the limits, and answer in the format that is preferred."""

import re
from functools import partial

from flask import Blueprint, Response, request

from service import jobs
from service.limits import Limits, enforcing
from service.render.page import POLICY
from service.routes import INSPECT, ROUTES, Route
from service.web.guards import guarded
from service.web.loading import load

_JSON, _HTML, _CSV = _OFFERED = ("application/json", "text/html", "text/csv")  # a tie goes to the first
_TRUE_OF_OURS = re.compile(r";\s*(charset=utf-8|header=present)", re.IGNORECASE)


def blueprint(limits: Limits) -> Blueprint:
    api = Blueprint("api", __name__)
    for path, route in ROUTES.items():
        api.post(path, endpoint=path)(guarded(partial(_answer, route), limits))
    return api


def _answer(route: Route, limits: Limits) -> Response:
    with enforcing(limits):
        report = jobs.run(route, *load(route, limits))
    kind, headers = _JSON if route == INSPECT else _preferred(), {"Vary": "Accept"}
    if kind == _HTML:
        return Response(
            report.to_html(), headers=headers | {"Content-Security-Policy": POLICY}, mimetype=kind
        )
    with enforcing(limits):  # a tidy table can be far larger than its report, and is charged afresh
        return Response(report.to_csv() if kind == _CSV else report.to_json(), headers=headers, mimetype=kind)


def _preferred() -> str:
    """Each type has the quality of the most specific range that matches it (RFC 9110)."""
    if request.environ.get("HTTP_ACCEPT", _JSON) in (_JSON, "*/*"):
        return _JSON
    # Werkzeug sorts them that way, but would take a type with a parameter for another type.
    ranges = [(_TRUE_OF_OURS.sub("", kind).lower(), quality) for kind, quality in request.accept_mimetypes]

    def quality(kind: str) -> float:
        matching = (kind, f"{kind.partition('/')[0]}/*", "*/*")
        return next((quality for each, quality in ranges if each in matching), 0)

    return max(_OFFERED, key=quality)
