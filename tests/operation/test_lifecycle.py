"""The deadline, and the ends of workers and of the server."""

import os
import signal
import socket
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from service.errors import InputError
from service.web.guards import DeadlineError, deadline
from service.web.worker import Connection
from tests.operation.faulty import running_faulty
from tests.support.server import children, free_port, has_ended, running
from tests.support.wire import EXAMPLE, ROUTE, SHEET, begun, eventually, kappa, receive, refusal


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


def spin():
    while True:
        pass


def carries_on():
    while True:
        with suppress(Exception):
            spin()


def swallows_the_first_alarm():
    with suppress(BaseException):
        spin()
    spin()


def returns_half_its_work():
    with suppress(BaseException):
        spin()


def blames_the_file():
    try:
        spin()
    except BaseException:
        raise InputError("unreadable_body", "The workbook is damaged.") from None


@pytest.mark.parametrize(
    "library", [carries_on, swallows_the_first_alarm, returns_half_its_work, blames_the_file]
)
def test_no_library_can_swallow_the_deadline(library):
    with pytest.raises(DeadlineError), deadline(0.05):
        library()
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_on_sigterm_the_request_in_flight_finishes():
    with running(PROBE_PORT=free_port()) as server:
        scratch, processes = server.scratch(), children(server.process.pid)
        with begun(server.port) as connection:
            server.process.terminate()
            eventually(lambda: "Handling signal: term" in server.log)
            connection.sendall(SHEET)
            assert receive(connection).json["n"] == 15
        assert server.process.wait(60) == 0
        assert all(map(has_ended, processes))
        assert not scratch.exists()


@contextmanager
def at_work(server, fault):
    before = server.cpu_seconds()
    with begun(server.port, f"Fault: {fault}") as connection:
        connection.sendall(SHEET)
        eventually(lambda: server.cpu_seconds() > before + 0.1)
        yield connection


@pytest.mark.parametrize("terminal", [True, False], ids=["to every process", "to the master"])
def test_ctrl_c_answers_that_the_service_is_shutting_down(terminal):
    with running_faulty() as server:
        with at_work(server, "spin") as connection:
            for pid in [*(server.workers() if terminal else []), server.process.pid]:
                os.kill(pid, signal.SIGINT)
            assert refusal(receive(connection)) == (503, "shutting_down")
        assert server.process.wait(60) == 0


def test_a_killed_master_leaves_nothing_behind():
    """The busy worker would go on for minutes, and would not hear a signal that it can catch."""
    ports = {"PORT": free_port(), "PROBE_PORT": free_port()}
    with running_faulty(WEB_CONCURRENCY=2, **ports) as server, at_work(server, "deaf"):
        scratch = server.scratch()
        eventually(lambda: len(list(scratch.glob("*.beat"))) == 2)
        processes = children(server.process.pid)
        server.process.kill()
        eventually(lambda: all(map(has_ended, processes)))
        assert not scratch.exists()
    with running(**ports) as restarted:
        assert kappa(restarted.send(ROUTE, EXAMPLE)) == 0.4315


def test_a_worker_writes_no_core_file(server):
    limits = Path(f"/proc/{server.workers()[0]}/limits").read_text()
    assert "Max core file size 0 0" in " ".join(limits.split())


def test_a_refused_request_lets_go_of_its_data(server):
    def settled():
        server.send("/healthz")
        return server.memory("VmRSS")

    before, body = settled(), b'{"pairs": [%s[1, {}]]}' % (b"[1, 2], " * 2_000_000)
    assert refusal(server.send(ROUTE, body)) == (422, "invalid_value")
    assert server.memory() > before + 150
    assert settled() < before + 30


def test_a_replys_head_waits_for_its_body():
    ours, theirs = socket.socketpair()
    with Connection(fileno=ours.detach()) as connection, theirs:
        connection.sendall(b"head")
        with pytest.raises(BlockingIOError):
            theirs.recv(100, socket.MSG_DONTWAIT)
        connection.sendall(b"body")
        assert theirs.recv(100) == b"headbody"
