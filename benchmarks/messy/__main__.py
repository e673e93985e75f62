"""`make messy`. Exits 1 if a target is missed."""

import argparse
import logging
import sys
from collections import Counter, defaultdict

from benchmarks.messy.files import CLEAN, MESSY
from benchmarks.messy.trial import saved, trials
from service.web.app import create_app
from service.web.settings import Settings

WAYS = {way.__name__: way for way in (*CLEAN, *MESSY)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", help=", ".join(WAYS))
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--studies", type=int, default=1000)
    parser.add_argument("--show", type=int, default=0, help="how many misses of each way to print")
    arguments = parser.parse_args()
    logging.disable()
    seeds = range(arguments.first, arguments.first + arguments.studies)
    ways, tallies = [WAYS[name] for name in arguments.ways or WAYS], defaultdict(Counter)
    for outcome in trials(create_app(Settings()).test_client(), seeds, ways):
        missed = outcome.verdict != "right" or (outcome.clean and outcome.questions > 0)
        for name in (outcome.way, "all clean" if outcome.clean else "all messy"):
            tallies[name].update(
                {"files": 1, outcome.verdict: 1, "asked": outcome.questions > 0, "missed": missed}
            )
        if missed and tallies[outcome.way]["missed"] <= arguments.show:
            _show(outcome)

    print("| saved as | files | met a question | right | refused | wrong |\n|---|---|---|---|---|---|")
    for name in (name for name in (*WAYS, "all clean", "all messy") if name in tallies):
        own = tallies[name]
        shares = (f"{own[key] / own['files']:.1%}" for key in ("asked", "right", "refused"))
        print(f"| {name.replace('_', ' ')} | {own['files']:,} | {' | '.join(shares)} | {own['wrong']} |")
    clean, messy = tallies["all clean"], tallies["all messy"]
    met = messy["right"] >= 0.95 * messy["files"] and clean["asked"] <= 0.02 * clean["files"]
    return not met or clean["wrong"] + messy["wrong"] > 0


def _show(outcome):
    lines = saved(outcome.seed, WAYS[outcome.way]).body.decode(errors="replace").splitlines()
    print(f"{outcome.way}, seed {outcome.seed}: {outcome.verdict} after {outcome.questions} questions")
    print(
        f"  {outcome.path[:300]}\n  {outcome.reply.get('detail') or outcome.reply['input']['options']}"[:700]
    )
    print(*(f"    {line[:120]}" for line in (*lines[:5], f"... {len(lines)} lines", *lines[-2:])), sep="\n")


if __name__ == "__main__":
    sys.exit(main())
