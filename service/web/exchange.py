"""What every request gets: an id, safe headers, one log line and a place in the metrics."""

import re
import secrets
import time

from flask import Flask, Response, g, request

from service.web import logs
from service.web.metrics import Metrics

_SANE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

# A page that needs another policy, or may be cached, says so itself.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def install(app: Flask) -> None:
    metrics = Metrics()
    app.add_url_rule("/metrics", "metrics", metrics.page)

    @app.before_request
    def start() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def finish(response: Response) -> Response:
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if _SANE_ID.fullmatch(given) else secrets.token_hex(16)
        present = set(response.headers.keys())
        response.headers.extend([header for header in HEADERS.items() if header[0] not in present])
        response.headers.add("X-Request-ID", request_id)

        route = request.url_rule.rule if request.url_rule else "unmatched"
        seconds = time.perf_counter() - g.started
        metrics.observe(route, response.status_code, seconds)
        logs.write(
            "error" if response.status_code >= 500 else "info",
            request_id=request_id,
            method=request.method if request.method in _METHODS else "other",
            route=route,
            status=response.status_code,
            duration_ms=round(seconds * 1000, 3),
            **g.pop("outcome", {}),
        )
        return response
