"""Requests that no client library would send, and what a reply and its log line should be."""

import http.client
import json
import secrets
import socket
import time
from contextlib import contextmanager

from tests.support.cases import WARRENS
from tests.support.contract import check_reply
from tests.support.server import Reply

ROUTE = "/v1/agreement"
EXAMPLE = {"table": WARRENS}
CSV = {"Content-Type": "text/csv"}
SHEET = b"a,b\n" + b"1,1\n2,2\n1,2\n" * 5  # any run of its rows is valid too, so a cut would go unnoticed
SECRET = "Zebediah"


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=60)


def head(*headers, path=ROUTE, kind="text/csv"):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Content-Type: {kind}", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def receive(connection):
    with http.client.HTTPResponse(connection) as reply:
        reply.begin()
        return Reply(reply.status, reply.headers, reply.read())


def raw(port, data, *, then_close=False):
    with connect(port) as connection:
        connection.sendall(data)
        if then_close:
            connection.shutdown(socket.SHUT_WR)
        return receive(connection)


@contextmanager
def begun(port, *headers):
    """A connection whose request a worker has taken, and whose body, SHEET, is still to be sent."""
    with connect(port) as connection:
        connection.sendall(head(f"Content-Length: {len(SHEET)}", "Expect: 100-continue", *headers))
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        yield connection


def is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def kappa(reply):
    assert reply.status == 200, reply.body
    return round(reply.json["overall"]["cohen_kappa"]["estimate"], 4)


def refusal(reply):
    """The status and code of a reply, which must be a problem as the contract has it."""
    check_reply(ROUTE, 400, reply.headers["Content-Type"], reply.json)
    assert reply.json["status"] == reply.status
    assert reply.headers["X-Request-ID"]
    assert reply.headers["Cache-Control"] == "no-store"
    return reply.status, reply.json["errors"][0]["code"]


def new_id():
    return secrets.token_hex(8)


def eventually(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.01)
    raise TimeoutError


def logged(source, request_id):
    """The one line that a server or gateway logs for a request."""
    (line,) = eventually(lambda: [line for line in source.log.splitlines() if f'"{request_id}"' in line])
    return json.loads(line)
