"""The deadline, and the ends of workers and of the server."""

import gc
import socket
import weakref
from pathlib import Path

import pytest

from service.limits import Limits
from service.web.guards import guarded
from service.web.worker import Connection
from tests.operation.faulty import running_faulty
from tests.support.server import running
from tests.support.wire import EXAMPLE, ROUTE, SHEET, connect, eventually, head, kappa, receive, refusal


@pytest.fixture(scope="module")
def hurried():
    with running_faulty(KAPPA_DEADLINE_SECONDS=1) as server:
        yield server


@pytest.mark.parametrize(
    ("path", "body"), [(ROUTE, EXAMPLE), (f"{ROUTE}/batch", {"analyses": [EXAMPLE]})], ids=["one", "batch"]
)
def test_the_deadline_ends_busy_work_and_spares_the_worker(hurried, path, body):
    workers = hurried.workers()
    assert refusal(hurried.send(path, body, {"Fault": "spin"})) == (503, "deadline_exceeded")
    assert kappa(hurried.send(ROUTE, EXAMPLE)) == 0.4315
    assert hurried.workers() == workers


def test_a_worker_that_misses_the_deadline_answers_and_is_replaced(hurried):
    workers = hurried.workers()
    reply = hurried.send(ROUTE, EXAMPLE, {"Fault": "hang", "X-Request-ID": "stuck"})
    assert refusal(reply) == (503, "deadline_exceeded")
    assert reply.headers["X-Request-ID"] == "stuck"
    assert kappa(hurried.send(ROUTE, EXAMPLE)) == 0.4315
    assert hurried.workers() != workers


def test_on_sigterm_the_request_in_flight_finishes():
    with running() as server, connect(server.port) as connection:
        mapped = Path(f"/proc/{server.workers()[0]}/maps").read_text()
        (scratch,) = {Path(word).parent for word in mapped.split() if word.endswith(".db")}
        connection.sendall(head(f"Content-Length: {len(SHEET)}", "Expect: 100-continue"))
        assert b"100 Continue" in connection.recv(100)  # so a worker has the request
        server.process.terminate()
        eventually(lambda: "Handling signal: term" in server.log)
        connection.sendall(SHEET)
        assert receive(connection).json["n"] == 15
        assert server.process.wait(60) == 0
        assert not scratch.exists()


def test_a_worker_writes_no_core_file(server):
    limits = Path(f"/proc/{server.workers()[0]}/limits").read_text()
    assert "Max core file size 0 0" in " ".join(limits.split())


def test_a_refused_request_lets_go_of_its_data():
    class Data:
        pass

    made = []

    def view(limits):
        held, in_cycle = Data(), Data()
        in_cycle.itself = in_cycle
        made.extend(map(weakref.ref, (held, in_cycle)))
        raise KeyError

    with pytest.raises(KeyError) as caught:
        guarded(view, Limits())()
    assert caught.value.__traceback__
    assert [reference() for reference in made] == [None, None]
    assert gc.isenabled()


def test_a_replys_head_waits_for_its_body():
    ours, theirs = socket.socketpair()
    with Connection(fileno=ours.detach()) as connection, theirs:
        connection.sendall(b"head")
        with pytest.raises(BlockingIOError):
            theirs.recv(100, socket.MSG_DONTWAIT)
        connection.sendall(b"body")
        assert theirs.recv(100) == b"headbody"


def test_cycles_that_outlive_a_request_are_still_collected(app):
    """The test client leaves some. Collecting only the young after each request would keep them all."""
    before, client = gc.get_stats()[2]["collections"], app.test_client()
    for _ in range(600):
        client.post("/v1/agreement", json={})
    assert gc.get_stats()[2]["collections"] > before
