"""The shipped gateway under real nginx, in front of real gunicorn."""

import http.client
import json
import re
import signal
import socket
import ssl
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urljoin

import pytest

from service.limits import MIB
from service.web.exchange import HEADERS
from tests.operation.faulty import running_faulty
from tests.support.gateway import KEY, SECOND_KEY, START, UNLIMITED
from tests.support.server import free_port
from tests.support.wire import (
    CSV,
    EXAMPLE,
    ROUTE,
    SECRET,
    SHEET,
    begun,
    connect,
    eventually,
    head,
    is_free,
    kappa,
    logged,
    new_id,
    raw,
    receive,
    refusal,
)

KEYED = f"X-API-Key: {KEY}"


@pytest.fixture(scope="module")
def gate(start_gateway, server):
    with start_gateway(server.port, **UNLIMITED) as started:
        yield started


@pytest.fixture
def listener():
    """A replica that the test plays itself."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.settimeout(60)
        yield listening


@pytest.fixture
def before_listener(start_gateway, listener):
    """The gateway's first request, which waits for it to start, goes to no route and so to no replica."""
    return lambda **settings: start_gateway(listener.getsockname()[1], GATEWAY_PREFIX="/p", **settings)


@pytest.mark.parametrize("key", [KEY, SECOND_KEY], ids=["first", "second"])
def test_each_key_opens_it(gate, key):
    assert kappa(gate.send(ROUTE, EXAMPLE, key=key)) == 0.4315


@pytest.mark.parametrize(
    "key",
    [None, "", "key1", KEY.lower(), KEY.upper(), KEY[:-1], f"{KEY}0", f"0{KEY}", f"{KEY} {SECOND_KEY}"],
    ids=["none", "empty", "its name", "lower", "upper", "short", "long", "led", "both"],
)
def test_nothing_else_does(gate, key):
    reply = gate.send(ROUTE, EXAMPLE, key=key)
    assert refusal(reply) == (401, "unauthorized")
    assert "X-API-Key" in reply.headers["WWW-Authenticate"]
    assert {name: reply.headers[name] for name in HEADERS} == HEADERS


@pytest.mark.parametrize(
    "path",
    ["//v1/agreement", "/%761/agreement", "/docs/../v1/agreement", "/v1%2Fagreement", "/./v1/agreement"],
)
def test_the_key_guards_every_spelling_of_a_route(gate, path):
    assert refusal(gate.send(path, EXAMPLE, key=None)) == (401, "unauthorized")


@pytest.mark.parametrize(
    "path",
    ["/metrics", "/metrics?a", "//metrics", "/%6detrics", "/%256detrics", "/v1/../metrics", "/.problem"],
)
def test_metrics_are_not_served_even_with_a_key(gate, path):
    assert refusal(gate.send(path)) == (404, "not_found")


@pytest.mark.parametrize("path", ["/", "/docs", "/openapi.yaml", "/healthz"])
def test_pages_need_no_key_and_take_no_body(gate, path):
    assert gate.send(path, key=None).status == 200
    assert refusal(gate.send(path, b"a", method="GET", key=None)) == (404, "not_found")
    assert refusal(gate.send(path, iter([b"a"]), key=None)) == (404, "not_found")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GATEWAY_API_KEYS", None),
        ("GATEWAY_API_KEYS", ""),
        ("GATEWAY_API_KEYS", " \n"),
        ("GATEWAY_API_KEYS", SECRET),
        ("GATEWAY_API_KEYS", f"{KEY} {SECRET}"),
        ("GATEWAY_API_KEYS", f"{SECRET * 4}|.*"),
        ("GATEWAY_REPLICAS", None),
        ("GATEWAY_REPLICAS", "http://127.0.0.1:1"),
        ("GATEWAY_PROBE_PORT", "a:1"),
        ("GATEWAY_PREFIX", "/kappa/"),
        ("GATEWAY_RATE", "0"),
        ("GATEWAY_RATE", "5\nfast"),
        ("GATEWAY_MAX_BODY_BYTES", "0"),
    ],
    ids=lambda value: str(value).replace(KEY, "key"),
)
def test_it_does_not_start_on_a_bad_setting(tmp_path, name, value):
    settings = {"GATEWAY_API_KEYS": KEY, "GATEWAY_REPLICAS": "127.0.0.1:1", "GATEWAY_SCRATCH": str(tmp_path)}
    settings = {key: text for key, text in (settings | {name: value}).items() if text is not None}
    run = subprocess.run([*START, "-t"], env=settings, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert name in run.stderr
    assert SECRET not in run.stderr


@pytest.mark.parametrize("chunked", [False, True])
def test_the_body_limit_is_the_services(gate, chunked):
    def send(size):
        body = json.dumps(EXAMPLE).encode().ljust(size)
        return gate.send(ROUTE, iter([body]) if chunked else body)

    assert kappa(send(32 * MIB)) == 0.4315
    assert refusal(send(32 * MIB + 1)) == refusal(send(34 * MIB)) == (413, "body_too_large")


def test_a_body_cut_short_reaches_no_replica(gate, server):
    request_id = new_id()
    with suppress(ConnectionError):
        data = head(KEYED, f"X-Request-ID: {request_id}", f"Content-Length: {len(SHEET) + 4}") + SHEET
        raw(gate.port, data, then_close=True)
    line = logged(gate, request_id)
    assert (line["status"], line["replica"]) == ("400", "")
    assert request_id not in server.log


@pytest.mark.parametrize(
    "data",
    [
        b"GET /%zz HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET / HTTP/1.1\r\n\r\n",
        b"GET / HTTP/2.0\r\nHost: a\r\n\r\n",
        b"TRACE / HTTP/1.1\r\nHost: a\r\n\r\n",
        head(KEYED, "Content-Length: -1"),
        head(KEYED, "Transfer-Encoding: gzip"),
        head(KEYED, "Transfer-Encoding: chunked") + b"zz\r\n",
        head(KEYED, "Long: " + "x" * 9000),
        head(KEYED, path=f"{ROUTE}?{'x' * 9000}"),
    ],
    ids=["path", "no host", "version", "trace", "length", "coding", "chunk", "long header", "long line"],
)
def test_malformed_http_is_a_problem(gate, data):
    assert refusal(raw(gate.port, data)) == (400, "unreadable_body")


def test_its_titles_are_rfc_9110s(gate):
    replies = gate.send(ROUTE, b" " * 33 * MIB), gate.send(ROUTE, {})
    assert [reply.json["title"] for reply in replies] == ["Content Too Large", "Unprocessable Content"]


def test_the_services_problems_pass_through(gate):
    assert refusal(gate.send(ROUTE, {"table": [[1, 2]]})) == (422, "not_square")
    assert refusal(gate.send(ROUTE)) == (405, "method_not_allowed")


def test_each_key_has_its_own_rate(start_gateway, server):
    with start_gateway(server.port, GATEWAY_RATE=1, GATEWAY_BURST=1) as gate:
        reply = eventually(lambda: (reply := gate.send(ROUTE, EXAMPLE)).status != 200 and reply)
        assert refusal(reply) == (429, "rate_limited")
        assert reply.headers["Retry-After"] == "1"
        assert gate.send(ROUTE, EXAMPLE, key=SECOND_KEY).status == 200


def test_requests_in_flight_are_bounded(start_gateway, server):
    with start_gateway(server.port, GATEWAY_MAX_IN_FLIGHT=1) as gate, begun(gate.port, KEYED) as held:
        assert refusal(gate.send(ROUTE, EXAMPLE, key=SECOND_KEY)) == (429, "rate_limited")
        held.sendall(SHEET)
        assert receive(held).status == 200


def test_one_id_joins_the_reply_and_both_logs(gate, server):
    for given in (new_id(), "not sane"):
        (request_id,) = gate.send(ROUTE, EXAMPLE, {"X-Request-ID": given}).headers.get_all("X-Request-ID")
        assert (request_id == given) == (given != "not sane")
        assert logged(server, request_id)["route"] == ROUTE
        line = logged(gate, request_id)
        assert (line["key"], line["method"], line["route"], line["status"]) == ("key1", "POST", ROUTE, "200")


def test_its_log_holds_nothing_that_a_caller_wrote(start_gateway):
    path, headers = f"{ROUTE}?raters={SECRET}", {"Referer": SECRET, "User-Agent": SECRET}
    with start_gateway(free_port(), GATEWAY_MAX_BODY_BYTES=MIB) as gate:
        replies = [
            gate.send(path, SECRET.encode() * 100_000, headers),  # nginx would warn that it is buffered
            gate.send(path, b" " * 2 * MIB),
            gate.send(path, EXAMPLE, key=SECRET),
            gate.send(f"/metrics/{SECRET}", method=SECRET.upper()),
            raw(gate.port, head(f"Content-Length: {SECRET}", path=path)),
        ]
        assert [refusal(reply)[0] for reply in replies] == [502, 413, 401, 404, 400]
        assert all(logged(gate, reply.headers["X-Request-ID"]) for reply in replies)
        assert all(map(json.loads, gate.log.splitlines()))
        assert SECRET.lower() not in gate.log.lower()
        assert KEY not in gate.log


def test_buffers_are_unlinked_files_in_the_scratch_folder(gate):
    def open_files():
        workers = Path(f"/proc/{gate.process.pid}/task/{gate.process.pid}/children").read_text().split()
        with suppress(FileNotFoundError):
            return [str(link.readlink()) for pid in workers for link in Path(f"/proc/{pid}/fd").iterdir()]
        return []

    def buffered(kind):
        (name,) = eventually(
            lambda: [name for name in open_files() if f"/{kind}/" in name and "(deleted)" in name]
        )
        return Path(name).is_relative_to(gate.folder)

    body = b"a,b\n" + b"".join(b"%d,%d\n" % (i, i) for i in range(1000)) * 100
    with connect(gate.port) as connection:
        connection.sendall(
            head(KEYED, f"Content-Length: {len(body)}", path=f"{ROUTE}?weights=linear") + body[:-1]
        )
        assert buffered("requests")
        connection.sendall(body[-1:])
        assert buffered("replies")
        assert kappa(receive(connection)) == 1


def test_a_replica_sees_no_credentials_and_may_time_out(before_listener, listener):
    with before_listener(GATEWAY_TIMEOUT_SECONDS=1) as gate:
        reply = gate.send(f"/p{ROUTE}", EXAMPLE, {"Authorization": SECRET, "Cookie": SECRET})
        assert refusal(reply) == (504, "bad_gateway")
        with listener.accept()[0] as connection:
            request = connection.recv(10_000).decode()
    assert request.startswith(f"POST {ROUTE} ")
    assert KEY not in request
    assert SECRET not in request


def test_a_post_goes_to_the_other_replica_if_one_is_down(start_gateway, server):
    with start_gateway(free_port(), server.port) as gate:
        assert [kappa(gate.send(ROUTE, EXAMPLE)) for _ in range(4)] == [0.4315] * 4


def test_a_post_goes_to_the_other_replica_if_its_worker_dies(start_gateway, server):
    with running_faulty() as dying, start_gateway(dying.port, server.port) as gate:
        replies = [gate.send(ROUTE, SHEET + b"\n" * MIB, CSV | {"Fault": "die"}) for _ in range(4)]
        assert [reply.json["n"] for reply in replies] == [15] * 4
        assert "502, 200" in [
            logged(gate, reply.headers["X-Request-ID"])["replica_status"] for reply in replies
        ]


def test_on_its_stop_signal_the_request_in_flight_finishes(start_gateway, server):
    with start_gateway(server.port) as gate, begun(gate.port, KEYED) as held:
        gate.process.send_signal(signal.SIGQUIT)
        eventually(lambda: is_free(gate.port))
        held.sendall(SHEET)
        assert receive(held).json["n"] == 15


def test_everything_works_under_a_prefix(start_gateway, server):
    with start_gateway(server.port, GATEWAY_PREFIX="/tools/kappa") as gate:
        assert kappa(gate.send(f"/tools/kappa{ROUTE}", EXAMPLE)) == 0.4315
        assert (
            gate.send(f"/tools/kappa{ROUTE}?weights=linear", SHEET, CSV).json["weights"]["scheme"] == "linear"
        )
        assert refusal(gate.send(f"/tools/kappa{ROUTE}", EXAMPLE, key=None)) == (401, "unauthorized")
        assert gate.send("/tools/kappa").headers["Location"] == "/tools/kappa/"
        for path in (ROUTE, "/docs", "/metrics", "/tools/kappa/metrics", "/tools/kappadocs"):
            assert refusal(gate.send(path)) == (404, "not_found")
        for page in ("/tools/kappa/", "/tools/kappa/docs"):
            links = re.findall(r'(?:href|src)="(?!data:|https:|#)([^"#]+)', gate.send(page).body.decode())
            assert {gate.send(urljoin(page, link), key=None).status for link in links} == {200}


def test_it_serves_tls_and_refuses_plain_http(start_gateway, server, tmp_path):
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=test -addext"
    command = ["openssl", *certificate.split(), "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=tmp_path / "tls.crt")
    with start_gateway(server.port, GATEWAY_TLS_FOLDER=tmp_path) as gate:
        assert refusal(gate.send(ROUTE, EXAMPLE)) == (400, "unreadable_body")
        with closing(http.client.HTTPSConnection("127.0.0.1", gate.port, context=trusting)) as connection:
            connection.request("POST", ROUTE, SHEET, CSV | {"X-API-Key": KEY})
            assert json.load(connection.getresponse())["n"] == 15
