import pytest

from service.web.exchange import HEADERS
from tests.support.wire import EXAMPLE, ROUTE


@pytest.mark.parametrize(
    ("path", "body"), [(ROUTE, EXAMPLE), (ROUTE, {}), (ROUTE, None), ("/nothing", None), ("/metrics", None)]
)
def test_a_reply_has_each_safe_header_once(server, path, body):
    headers = server.send(path, body).headers
    assert {name: headers.get_all(name) for name in HEADERS} == {name: [HEADERS[name]] for name in HEADERS}


@pytest.mark.parametrize("accept", ["application/json", "text/html"])
def test_no_report_may_be_stored(server, accept):
    reply = server.send(ROUTE, EXAMPLE, {"Accept": accept})
    assert (reply.status, reply.headers.get_all("Cache-Control")) == (200, ["no-store"])


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_has_one_policy_and_cannot_be_framed(server, path):
    (policy,) = server.send(path).headers.get_all("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy


def test_other_origins_are_not_let_in(server):
    reply = server.send(ROUTE, headers={"Origin": "https://example.org"}, method="OPTIONS")
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_a_caller_cannot_move_the_routes(server):
    assert server.send("/healthz", headers={"SCRIPT_NAME": "/elsewhere"}).status == 200
