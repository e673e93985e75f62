"""A line on the terminal that shows what long work is doing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

QUIET_SECONDS = 2.0
_WIDTH = 60


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Yields what to call with each step. Nothing shows for quick work, or where no one is watching."""
    step, done, started = ["Reading"], Event(), time.monotonic()

    def show() -> None:
        if done.wait(QUIET_SECONDS):
            return
        while not done.is_set():
            line = f"{step[0]}... {time.monotonic() - started:.0f} s"
            print(f"\r{line:{_WIDTH}}", end="", file=sys.stderr, flush=True)
            done.wait(0.25)
        print(f"\r{'':{_WIDTH}}\r", end="", file=sys.stderr, flush=True)

    ticker = Thread(target=show, daemon=True)
    if sys.stderr.isatty():
        ticker.start()
    try:
        yield lambda words: step.__setitem__(0, words)
    finally:
        done.set()
        if ticker.is_alive():
            ticker.join()
