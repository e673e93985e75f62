"""The probe port passes a busy service and fails a stuck one."""

from contextlib import ExitStack

import pytest

from service.web.exchange import HEADERS
from tests.support.server import free_port, frozen, running, send
from tests.support.wire import EXAMPLE, ROUTE, SECRET, connect, eventually, raw, refusal


@pytest.fixture(scope="module")
def probed():
    with running(PROBE_PORT=free_port()) as server:
        yield server


def test_both_ports_give_the_same_reply(probed):
    reply = probed.probe()
    assert (reply.status, reply.json) == (200, probed.send("/healthz").json)
    assert {name: reply.headers[name] for name in HEADERS} == HEADERS


def test_probes_and_metrics_need_no_free_worker(probed, start_gateway):
    with start_gateway(probed.port, GATEWAY_PROBE_PORT=probed.probe_port) as gate, frozen(*probed.workers()):
        assert probed.probe().status == 200
        assert gate.send("/healthz", key=None).json["status"] == "ok"
        assert b"kappa_requests_total" in send(probed.probe_port, "/metrics").body


def test_stalled_connections_hold_up_no_probe(probed):
    with ExitStack() as stack:
        for port in [probed.port, probed.probe_port] * 16:
            stack.enter_context(connect(port)).sendall(b"POST /")
        assert probed.probe().status == 200


def test_the_probe_port_analyses_nothing_and_logs_nothing_that_a_caller_wrote(probed):
    assert refusal(send(probed.probe_port, f"{ROUTE}?{SECRET}", EXAMPLE)) == (404, "not_found")
    assert raw(probed.probe_port, f"GET /{SECRET} {SECRET} HTTP/1.1\r\n\r\n".encode()).status == 400
    assert SECRET not in probed.log


def test_a_stuck_service_fails_until_it_works_again(start_gateway):
    with (
        running(PROBE_PORT=free_port(), KAPPA_DEADLINE_SECONDS=1) as server,
        start_gateway(server.port, GATEWAY_PROBE_PORT=server.probe_port) as gate,
    ):
        with frozen(server.process.pid, *server.workers()):
            eventually(lambda: server.probe().status == 503)
            assert refusal(gate.send("/healthz")) == (502, "bad_gateway")
        assert eventually(lambda: server.probe().status == 200)


def test_the_gateway_fails_when_no_replica_lives(start_gateway):
    with start_gateway(free_port(), GATEWAY_PROBE_PORT=free_port()) as gate:
        assert refusal(gate.send("/healthz")) == (502, "bad_gateway")
