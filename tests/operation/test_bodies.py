"""A body is analysed whole or not at all. Only a real gunicorn shows this."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.limits import MIB
from tests.support.server import running
from tests.support.wire import CSV, EXAMPLE, ROUTE, SHEET, begun, connect, head, kappa, raw, receive, refusal

CHUNKED = head("Transfer-Encoding: chunked")
CHUNK = b"%x\r\n%s\r\n" % (len(SHEET), SHEET)
UNREADABLE = 400, "unreadable_body"


@pytest.fixture(scope="module")
def strict():
    with running(KAPPA_MAX_BODY_BYTES=len(SHEET)) as server:
        yield server


@pytest.fixture(params=["plain", "chunked"])
def framed(request):
    return lambda body: body if request.param == "plain" else iter([body[:9], body[9:]])


def test_a_body_at_the_limit_is_read_whole(strict, framed):
    assert strict.send(ROUTE, framed(SHEET), CSV).json["n"] == 15


def test_one_byte_more_is_refused(strict, framed):
    assert refusal(strict.send(ROUTE, framed(SHEET + b"\n"), CSV)) == (413, "body_too_large")


def test_the_refusal_reaches_a_client_that_is_still_sending(server, framed):
    assert refusal(server.send(ROUTE, framed(b" " * 34 * MIB))) == (413, "body_too_large")
    assert refusal(server.send("/v1/nothing", framed(b" " * 34 * MIB))) == (404, "not_found")


@pytest.mark.parametrize(
    "data",
    [
        head(f"Content-Length: {len(SHEET) + 4}") + SHEET,
        CHUNKED + CHUNK,
        CHUNKED + CHUNK[:-6],
        CHUNKED + CHUNK + b"0\r\n",
        CHUNKED + CHUNK + b"zz\r\n",
        CHUNKED + CHUNK[:-2] + b"..0\r\n\r\n",
        CHUNKED + CHUNK + b"0\r\nbad trailer\r\n\r\n",
    ],
    ids=["short", "no last chunk", "half a chunk", "no end", "bad size", "bad chunk end", "bad trailer"],
)
def test_a_broken_body_is_refused(server, data):
    assert refusal(raw(server.port, data, then_close=True)) == UNREADABLE


def test_a_client_that_stalls_is_refused(server):
    assert refusal(raw(server.port, head(f"Content-Length: {len(SHEET) + 4}") + SHEET)) == UNREADABLE


@pytest.mark.parametrize(
    "data",
    [
        b"nonsense\r\n\r\n",
        head("Content-Length: -1"),
        head("Content-Length: 1", "Content-Length: 2"),
        head("Content-Length: 5", "Transfer-Encoding: chunked"),
        head("Long: " + "x" * 9000),
        head(path=f"{ROUTE}?{'x' * 9000}"),
    ],
    ids=["no HTTP", "negative length", "two lengths", "two framings", "long header", "long line"],
)
def test_malformed_http_is_a_problem_too(server, data):
    assert refusal(raw(server.port, data)) == UNREADABLE


def test_a_client_may_wait_for_leave_to_send(server):
    with begun(server.port) as connection:
        connection.sendall(SHEET)
        assert receive(connection).json["n"] == 15


def test_a_silent_connection_does_not_hold_the_only_worker(server):
    with connect(server.port):
        assert kappa(server.send(ROUTE, EXAMPLE)) == 0.4315


def test_long_and_empty_replies_arrive_whole(server):
    assert len(server.send(ROUTE, {"pairs": [[0, 1]], "categories": list(range(500))}).json["table"]) == 500
    assert server.send("/healthz", method="HEAD").status == 200


@pytest.mark.parametrize(
    ("piece", "times"),
    [("[]", 3_000_000), ("{}", 2_000_000), ("[" * 20 + '"' + "," * 40 + '"' + "]" * 20, 100_000)],
    ids=["lists", "objects", "behind quoted commas"],
)
def test_brackets_are_refused_before_they_are_parsed(server, piece, times):
    reply = server.send(ROUTE, f"[{','.join([piece] * times)} not JSON".encode())
    assert refusal(reply) == (422, "limit_exceeded")


def test_a_full_body_of_the_shortest_records_is_not_taken_for_brackets(server):
    records = '{"item":1,"rater":1,"label":1},' * (32 * MIB // 31 - 1)
    assert refusal(server.send(ROUTE, f"not JSON [{records}]".encode())) == UNREADABLE


def test_brackets_in_labels_are_not_counted(server):
    lists, objects = "a" + "[" * 999, "b{"  # with no letter, they might be marks for no rating
    assert server.send(ROUTE, {"pairs": [[lists, lists], [objects, objects]] * 2000}).json["n"] == 4000


@given(st.lists(st.sampled_from(["\\ud83d", "\\uDE00", "\\uDBFF", "\\udc00", "\\\\", "ud83d", "\\u00e9"])))
def test_only_lone_surrogates_are_refused(server, pieces):
    label = f'"x{"".join(pieces)}"'
    lone = any("\ud800" <= character <= "\udfff" for character in json.loads(label))
    assert server.send(ROUTE, f'{{"pairs": [[{label}, "a"]]}}'.encode()).status == (400 if lone else 200)
