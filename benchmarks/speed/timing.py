"""Times two pieces of work in turn, and prints the tables of docs/speed.md."""

import statistics
import time

misses = []


def post(server, path, body, headers=None, status=200):
    reply = server.send(path, body, headers)
    assert reply.status == status, reply.body[:300]
    return reply


def in_turn(first, second, rounds, repeats=1):
    """Each one's median seconds, and the median of the second's time over the first's."""
    times = [], []
    for _ in range(rounds):
        for work, own in zip((first, second), times, strict=True):
            start = time.perf_counter()
            for _ in range(repeats):
                work()
            own.append((time.perf_counter() - start) / repeats)
    return *map(statistics.median, times), statistics.median(b / a for a, b in zip(*times, strict=True))


def row(*cells, met=True):
    print("| " + " | ".join(map(str, cells)) + " |" + ("" if met else " MISSED"), flush=True)
    if not met:
        misses.append(cells[0])


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"
