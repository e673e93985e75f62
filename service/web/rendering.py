"""Reports as responses: JSON, or a page for a client that prefers one."""

import orjson
from flask import Response, request

from service.analysis.shapes import Json
from service.render import POLICY, render

_VARY = ("Vary", "Accept")


def json_response(document: Json) -> Response:
    return Response(orjson.dumps(document), mimetype="application/json")


def report_response(report: Json) -> Response:
    if _prefers_html():
        return Response(
            render(report), headers=[_VARY, ("Content-Security-Policy", POLICY)], mimetype="text/html"
        )
    return Response(orjson.dumps(report), headers=[_VARY], mimetype="application/json")


def _prefers_html() -> bool:
    """A tie goes to JSON. Most clients name no text type, and their header need not be parsed."""
    if "text/" not in request.environ.get("HTTP_ACCEPT", "").lower():
        return False
    return _quality("text/html") > _quality("application/json")


def _quality(media_type: str) -> float:
    """Werkzeug takes a type with a charset for another type."""
    return max(map(request.accept_mimetypes.quality, (media_type, f"{media_type}; charset=utf-8")))
