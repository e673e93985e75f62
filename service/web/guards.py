"""What surrounds an analysis: its deadline, and the release of its memory."""

import gc
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Response

from service.limits import Limits

_REQUESTS_BETWEEN_FULL_COLLECTIONS = 500
_ALARM_REPEATS = 0.5  # seconds, for a library whose bare `except` swallows one


class DeadlineError(Exception):
    """Not an InputError, so that nothing takes it for one analysis's fault."""


class _Alarm(BaseException):
    """Passes through a library's `except Exception`."""


def guarded(view: Callable[[Limits], Response], limits: Limits) -> Callable[[], Response]:
    def run() -> Response:
        gc.disable()  # parsed JSON has no cycles, yet the collector would walk its million lists many times
        try:
            with deadline(limits.deadline_seconds):
                return view(limits)
        except Exception as error:
            _release(error)
            raise
        finally:
            # All that this request made, so that none of it adds to the next one's peak. That keeps the
            # collector from ever starting by itself, so the older objects get a turn here too.
            gc.collect(2 if gc.get_count()[1] >= _REQUESTS_BETWEEN_FULL_COLLECTIONS else 0)
            gc.enable()

    return run


def _release(error: BaseException | None) -> None:
    """A traceback holds the variables of its frames, and so the whole body."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """A signal ends even CPU-bound work. Only a main thread gets one, as in gunicorn's sync worker.

    Once it has come, nothing that the work returns or raises stands: a library may have caught the alarm,
    and skipped some rows or blamed the file.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    alarms: list[_Alarm] = []

    def ring(*_: object) -> None:
        alarms.append(_Alarm())
        raise alarms[-1]

    previous = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, _ALARM_REPEATS)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
        if alarms:
            raise DeadlineError().with_traceback(alarms[0].__traceback__) from None
