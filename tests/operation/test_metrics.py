import os
import signal

from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import running
from tests.support.wire import EXAMPLE, ROUTE, SECRET, SHEET, begun, eventually, raw, receive


def samples(server, name):
    families = text_string_to_metric_families(server.send("/metrics").body.decode())
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in families
        for sample in family.samples
        if sample.name == name
    }


def test_counts_are_the_sum_over_workers_living_and_dead():
    with running(WEB_CONCURRENCY=2) as server:
        with begun(server.port) as held:  # one worker now waits, so the next request is the other's
            assert server.send(ROUTE, EXAMPLE).status == 200
            held.sendall(SHEET)
            assert receive(held).status == 200
        assert samples(server, "kappa_requests_total")[ROUTE, "200"] == 2

        for worker in (killed := server.workers()):
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: set(killed).isdisjoint(server.workers()))
        server.send(ROUTE, EXAMPLE)
        assert samples(server, "kappa_requests_total")[ROUTE, "200"] == 3
        assert samples(server, "kappa_request_duration_seconds_count")[ROUTE,] == 3


def test_a_caller_cannot_add_labels():
    with running() as server:
        for number in range(3):
            server.send(f"/{SECRET}{number}")
            server.send(f"/static/{SECRET}{number}")
            server.send(f"{ROUTE}?{SECRET}{number}", EXAMPLE)
            server.send(ROUTE, method=f"VERB{number}")
            raw(server.port, f"{SECRET}{number}\r\n\r\n".encode())
        assert samples(server, "kappa_requests_total") == {
            ("/healthz", "200"): 1,
            ("/static/<name>", "404"): 3,
            (ROUTE, "422"): 3,
            ("unmatched", "400"): 3,
            ("unmatched", "404"): 3,
            ("unmatched", "405"): 3,
        }
