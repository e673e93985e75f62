"""Tries to break the service, and prints Markdown tables. Needs Linux and nginx."""

import argparse
import sys
from collections import Counter
from operator import attrgetter

from benchmarks.resilience import failure, hostile, largest, load
from benchmarks.resilience.singles import measure
from service.limits import Limits
from tests.support.gateway import NGINX, gateway
from tests.support.server import running

SINGLES = {"hostile": (hostile.GROUPS, 5), "largest": (largest.GROUPS, Limits.deadline_seconds)}
TRIALS = {"load": [load.soak], "failure": failure.TRIALS}
PARTS = [*SINGLES, *TRIALS]
BUSY_DEADLINE = 300


def print_row(*cells, file=None):
    print(f"| {' | '.join(cells)} |", file=file, flush=True)


def print_head(part, *header):
    print(f"\n### {part}\n")
    print_row(*header)
    print_row(*["---"] * len(header))


def singles(part, arguments):
    """Prints a row for each kind of request, and yields what was missed. Each request goes to stderr."""
    groups, most_seconds = SINGLES[part]
    deadline = BUSY_DEADLINE if arguments.busy else Limits.deadline_seconds
    print_head(part, "kind", "answers", "slowest", "seconds", "most memory", "MiB")
    with (
        running(KAPPA_DEADLINE_SECONDS=deadline) as server,
        gateway(server.port, GATEWAY_TIMEOUT_SECONDS=2 * deadline) as gate,
    ):
        for kind, cases in groups.items():
            outcomes = []
            for case in cases:
                if any(words == kind or words in case.name for words in arguments.only or [""]):
                    outcomes.append(each := measure(case, gate, server, most_seconds, by_cpu=arguments.busy))
                    print_row(*each.cells(), ", ".join(each.misses) or "ok", file=sys.stderr)
            if outcomes:
                print_row(kind, *summary(outcomes))
            yield from (f"{each.name} ({', '.join(each.misses)})" for each in outcomes if each.misses)


def summary(outcomes):
    slowest, heaviest = (max(outcomes, key=attrgetter(field)) for field in ("seconds", "peak"))
    answers = load.tally(Counter(each.answer.split()[0] for each in outcomes))
    return answers, slowest.name, f"{slowest.seconds:.1f}", heaviest.name, f"{heaviest.peak:.0f}"


def trials(part, _):
    print_head(part, "trial", "measured")
    for finding in (finding for trial in TRIALS[part] for finding in trial()):
        print_row(finding.name, finding.result)
        if not finding.held:
            yield finding.name


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.resilience", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--only",
        action="append",
        metavar="WORDS",
        help="only requests of this kind, or with this in their name",
    )
    parser.add_argument(
        "--busy",
        action="store_true",
        help="on a busy machine: lift the deadline, and judge the worker's CPU time",
    )
    arguments = parser.parse_args()
    if not set(parts := arguments.parts or (SINGLES if arguments.only else PARTS)) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    names = [(kind, case.name) for groups, _ in SINGLES.values() for kind in groups for case in groups[kind]]
    for words in arguments.only or []:
        if not any(words == kind or words in name for kind, name in names):
            parser.error(f"no request has {words!r} in its name")
    if not NGINX:
        sys.exit("Install nginx, since the requests go through the shipped gateway.")
    if missed := [
        miss for part in parts for miss in (singles if part in SINGLES else trials)(part, arguments)
    ]:
        sys.exit("\n".join(["\nMissed:", *missed]))


if __name__ == "__main__":
    main()
