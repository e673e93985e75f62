"""Sends large requests one at a time, and watches the worker."""

import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.resilience.bodies import Case, sheet
from service.limits import MIB
from service.web.handlers import MEDIA_TYPE
from tests.support.wire import ROUTE, head, raw

MOST_MIB = 1024


@dataclass(frozen=True)
class Outcome:
    name: str
    sent: float  # MiB
    answer: str
    seconds: float
    peak: float  # MiB
    misses: list[str]

    @property
    def held(self):
        return not self.misses

    def cells(self):
        figures = f"{self.sent:.1f}", self.answer, f"{self.seconds:.1f}", f"{self.peak:.0f}"
        return self.name, *figures, ", ".join(self.misses) or "ok"


def measure(case, door, server, most_seconds):
    """Sends the case to `door`: the server itself, or a gateway in front of it."""
    body = case.body()
    chunks = case.chunk and (body[start : start + case.chunk] for start in range(0, len(body), case.chunk))
    return _watch(
        case, body, lambda: door.send(case.path, chunks or body, case.headers), server, most_seconds
    )


def cut_short(server, most_seconds, *, stall):
    case = Case(
        f"a body shorter than its Content-Length, {'then silence' if stall else 'then closed'}",
        ROUTE,
        lambda: sheet(2, 10**6, 4),
        400,
    )
    data = head(f"Content-Length: {len(body := case.body()) + 4}") + body
    return _watch(case, body, lambda: raw(server.port, data, then_close=not stall), server, most_seconds)


def _watch(case, body, send, server, most_seconds):
    (worker,) = server.workers()
    Path(f"/proc/{worker}/clear_refs").write_text("5")  # resets the peak
    started = time.perf_counter()
    reply = send()
    seconds = time.perf_counter() - started
    server.send("/healthz")  # waits for the worker, or for its successor
    peak, is_problem = server.memory(), reply.headers["Content-Type"] == MEDIA_TYPE
    checks = {
        f"not {case.status}": reply.status == case.status,
        "not a problem": is_problem or reply.status == 200,
        "slow": seconds < most_seconds,
        "too much memory": peak < MOST_MIB,
        "worker died": server.workers() == [worker],
    }
    what = f"`{reply.json['errors'][0]['code']}`" if is_problem else f"({len(reply.body) / MIB:.1f} MiB)"
    misses = [miss for miss, held in checks.items() if not held]
    return Outcome(case.name, len(body) / MIB, f"{reply.status} {what}", seconds, peak, misses)
