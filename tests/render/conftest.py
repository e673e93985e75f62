import json

import pytest

from tests.render.reading import Page
from tests.support.browser import browser, visit  # noqa: F401


@pytest.fixture(scope="session")
def both(app):
    """One request's report as JSON, and as a page."""

    def send(path, body):
        request = {"data": json.dumps(body), "content_type": "application/json"}
        plain, page = (
            app.test_client().post(path, headers={"Accept": accept}, **request)
            for accept in ("application/json", "text/html")
        )
        assert (plain.status_code, page.status_code) == (200, 200), page.text[:600]
        return plain.json, Page(page.text)

    return send
