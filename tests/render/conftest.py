import json

import pytest

from tests.render.reading import Page
from tests.support.browser import browser, visit  # noqa: F401


@pytest.fixture(scope="session")
def reply(app):
    """Posts a dict as JSON, or text as CSV, for a reply of one media type."""

    def send(path, body, accept):
        data, kind = (json.dumps(body), "application/json") if isinstance(body, dict) else (body, "text/csv")
        got = app.test_client().post(path, data=data, content_type=kind, headers={"Accept": accept})
        assert (got.status_code, got.mimetype) == (200, accept), got.text[:600]
        return got

    return send


@pytest.fixture(scope="session")
def both(reply):
    """One request's report as JSON, and as a page."""
    return lambda *request: (
        reply(*request, "application/json").json,
        Page(reply(*request, "text/html").text),
    )


@pytest.fixture
def opened(visit, tmp_path):  # noqa: F811
    """A page, saved and then opened in Chromium."""

    def open_saved(html):
        (saved := tmp_path / "report.html").write_text(html, "utf-8")
        return visit(saved.as_uri())

    return open_saved
