"""python -m benchmarks.resilience [hostile] [largest] [load]. Needs Linux and nginx."""

import argparse
import sys

from benchmarks.resilience import load
from benchmarks.resilience.hostile import HOSTILE
from benchmarks.resilience.largest import HEAVIEST, LARGEST
from benchmarks.resilience.singles import cut_short, measure
from service.limits import Limits
from tests.support.gateway import NGINX, gateway
from tests.support.server import running

HOSTILE_SECONDS = 5
PARTS = ("hostile", "largest", "load")


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def table(title, header, rows):
    """Prints Markdown as the rows come, and returns them."""
    print(f"\n### {title}\n")
    print_row(*header)
    print_row(*["---"] * len(header))
    return [print_row(*row.cells()) or row for row in rows]


def singles(title, cases, most_seconds, *, broken=False):
    """One worker gets every case in turn, so that whatever one leaves behind counts against the next."""

    def outcomes(server, gate):
        for case in cases:
            yield measure(case, server if case.direct else gate, server, most_seconds)
        if broken:
            yield from (cut_short(server, most_seconds, stall=stall) for stall in (False, True))

    header = "request", "MiB", "answer", "seconds", "peak MiB", "result"
    with running() as server, gateway(server.port) as gate:
        rows = table(title, header, outcomes(server, gate))
    slowest, largest = max(rows, key=lambda row: row.seconds), max(rows, key=lambda row: row.peak)
    print(f"\n{len(rows)} requests. Slowest: {slowest.seconds:.1f} s ({slowest.name}).", end=" ")
    print(f"Most memory: {largest.peak:.0f} MiB ({largest.name}).")
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--all", action="store_true", help="every largest request, not just the heaviest")
    parser.add_argument(
        "--only", action="append", metavar="WORDS", help="only requests with this in their name"
    )
    arguments = parser.parse_args()
    if not set(parts := arguments.parts or PARTS) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    if not NGINX:
        sys.exit("Install nginx, since the requests go through the shipped gateway.")

    hostile, largest = (
        [case for case in cases if any(words in case.name for words in arguments.only or [""])]
        for cases in (HOSTILE, LARGEST if arguments.all or arguments.only else HEAVIEST)
    )
    rows = []
    if "hostile" in parts and hostile:
        rows += singles("Hostile requests", hostile, HOSTILE_SECONDS, broken=not arguments.only)
    if "largest" in parts and largest:
        rows += singles("The largest requests allowed", largest, Limits.deadline_seconds)
    if "load" in parts and not arguments.only:
        findings = (finding for run in (load.sigterm, load.failover, load.soak) for finding in run())
        rows += table("Load and failure", ("trial", "measured", "result"), findings)
    if not rows:
        sys.exit("No request has such a name.")
    if missed := [row.name for row in rows if not row.held]:
        sys.exit(f"\nMissed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
