"""The API browser in Chromium. `visit` fails a test on a console error or an outside request."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("prefixed", [False, True])
def test_the_api_browser_renders_and_calls_the_service_beside_it(visit, server, gateway, prefixed):
    base = gateway.url if prefixed else f"{server.url}/"
    page = visit(base, "docs")
    page.locator('.opblock-summary-path[data-path="/v1/agreement"]').click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{base}v1/agreement*") as reply:
        page.get_by_role("button", name="Execute").click()
    assert reply.value.status == (401 if prefixed else 200)
    expect(page.locator(".live-responses-table")).to_contain_text(
        "unauthorized" if prefixed else "cohen_kappa"
    )
