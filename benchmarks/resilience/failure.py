"""What clients and probes see while a replica is busy, stuck, stopped or killed."""

import itertools
import os
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from benchmarks.resilience.bodies import AGREEMENT, PANEL, SMALL, Case, columns
from benchmarks.resilience.load import CLIENTS, Finding, answer, failures, two_replicas
from service.web.settings import Settings
from tests.support.gateway import gateway
from tests.support.server import children, free_port, frozen, has_ended, running
from tests.support.wire import connect, eventually, is_free

ROUNDS = 3
EACH_SIDE = 150  # requests before a replica ends, and after
PROBE_SECONDS = 3  # the shortest timeout of the shipped readiness and liveness probes
LEAVE_SECONDS = 3
HEAVY = Case("10 million ratings", PANEL, lambda: {"ratings": columns(10, 10**6, 5)})


def _kill(replica):
    for pid in [replica.process.pid, *replica.workers()]:
        os.kill(pid, signal.SIGKILL)


def _under_load(end):
    """The answers while one replica ends, and how many of them took a second try."""
    sent, due, stop = itertools.count(), threading.Event(), threading.Event()

    def client(gate):
        answers = Counter()
        while not stop.is_set():
            answers[answer(gate, 200, AGREEMENT, {"table": SMALL})] += 1
            if next(sent) % EACH_SIDE == EACH_SIDE - 1:
                due.set()
        return answers

    with two_replicas() as (gate, first, _), ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, gate) for _ in range(CLIENTS)]
        try:
            due.wait(30)
            end(first)
            first.process.wait(60)
            for _ in range(2):
                due.clear()
                due.wait(30)
        finally:
            stop.set()
        return sum((each.result() for each in clients), Counter()), gate.log.count('"502, 200"')


def failover():
    findings = []
    for name, end in (("SIGKILL", _kill), ("SIGTERM", lambda replica: replica.process.terminate())):
        rounds = [_under_load(end) for _ in range(ROUNDS)]
        answers, retried = sum((each for each, _ in rounds), Counter()), sum(each for _, each in rounds)
        result = f"{failures(answers)} of {answers.total():,} failed; {retried:,} went to the other replica"
        held = bool(retried) and not failures(answers)
        findings.append(Finding(f"{name} to one of two replicas under load, {ROUNDS} times", result, held))
    return findings


def _begin(server, pool):
    """Sends the heavy request, and waits until its analysis has begun."""
    idle, reply = server.memory("VmRSS"), pool.submit(server.send, HEAVY.path, HEAVY.body())
    eventually(lambda: server.memory("VmRSS") > idle + 100)
    return reply


def _timed(action):
    started = time.perf_counter()
    return action(), time.perf_counter() - started


def stopped():
    with running() as server, ThreadPoolExecutor(1) as pool:
        reply = _begin(server, pool)
        in_flight = not reply.done()
        server.process.terminate()
        status, code = reply.result().status, server.process.wait(60)
    held = in_flight and (status, code) == (200, 0)
    return [Finding(f"SIGTERM during {HEAVY.name}", f"status {status}, then exit code {code}", held)]


def orphaned():
    with running(WEB_CONCURRENCY=2) as server, ThreadPoolExecutor(1) as pool:
        _begin(server, pool)
        scratch, processes = server.scratch(), children(server.process.pid)
        server.process.kill()
        _, seconds = _timed(lambda: eventually(lambda: all(map(has_ended, processes))))
        clean = is_free(server.port) and not scratch.exists()
    left = "the port is free and the folder gone" if clean else "the port or the folder is still held"
    result = f"its workers leave in {seconds:.1f} s; {left}"
    return [Finding(f"SIGKILL to the master during {HEAVY.name}", result, clean and seconds < LEAVE_SECONDS)]


def _probed(name, server, gate, pool):
    """Probes for as long as `/healthz` on the main port has to wait."""
    main, probes = pool.submit(_timed, lambda: server.send("/healthz")), []
    while not (probes and main.done()):
        probes += [_timed(server.probe), _timed(lambda: gate.send("/healthz"))]
        time.sleep(0.2)
    slowest, passed = max(seconds for _, seconds in probes), sum(reply.status == 200 for reply, _ in probes)
    result = (
        f"{passed} of {len(probes)} passed, the slowest in {slowest * 1000:.0f} ms; "
        f"the main port took {main.result()[1]:.0f} s"
    )
    return Finding(f"probes behind {name}", result, passed == len(probes) and slowest < PROBE_SECONDS)


def probes():
    with (
        running(WEB_CONCURRENCY=2, PROBE_PORT=free_port()) as server,
        gateway(server.port, GATEWAY_PROBE_PORT=server.probe_port) as gate,
        ThreadPoolExecutor(CLIENTS + 1) as pool,
    ):
        with ExitStack() as stalled:
            for _ in range(16):
                stalled.enter_context(connect(server.port)).sendall(b"POST /")
            yield _probed("16 stalled connections", server, gate, pool)
        body = HEAVY.body()
        replies = [pool.submit(server.send, HEAVY.path, body) for _ in range(CLIENTS)]
        eventually(lambda: server.memory("VmRSS") > 200)
        yield _probed(f"{CLIENTS} requests of {HEAVY.name}", server, gate, pool)
        for reply in replies:
            reply.result()
        with frozen(server.process.pid, *server.workers()):
            started, most = time.perf_counter(), Settings().patience + PROBE_SECONDS
            while (status := server.probe().status) == 200 and time.perf_counter() - started < most:
                time.sleep(0.2)
            result = f"status {status} after {time.perf_counter() - started:.0f} s"
        yield Finding("probes of a replica whose master and workers are frozen", result, status == 503)


TRIALS = [probes, stopped, orphaned, failover]
