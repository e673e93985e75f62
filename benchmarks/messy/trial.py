"""Sends a file with no options, and takes the first suggestion of each refusal."""

import math
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.messy.files import CLEAN, MESSY
from benchmarks.messy.studies import study
from tests.support.cases import following

QUESTIONS = 4


class Outcome(NamedTuple):
    seed: int
    way: str
    clean: bool
    verdict: str  # right, wrong or refused
    questions: int
    path: str
    reply: dict


def saved(seed, way):
    with suppress(ZeroDivisionError):  # gaps may leave one label, and so no kappa
        return way(study(Random(seed)), Random(f"{seed} {way.__name__}"))
    return None


def trials(client, seeds, ways=(*CLEAN, *MESSY)):
    for seed in seeds:
        for way in ways:
            if file := saved(seed, way):
                yield Outcome(seed, way.__name__, way in CLEAN, *_send(client, file))


def _send(client, file):
    case = {"path": file.path}
    for questions in range(QUESTIONS + 1):
        reply = client.post(case["path"], data=file.body, content_type="text/csv")
        assert reply.status_code < 500, case["path"]
        if reply.status_code == 200:
            right = math.isclose(_headline(reply.json), file.right, abs_tol=1e-9)
            return "right" if right else "wrong", questions, case["path"], reply.json
        if not reply.json.get("suggestions"):
            break
        case = following(case, reply.json["suggestions"][0])
    return "refused", questions + 1, case["path"], reply.json


def _headline(report):
    coefficients = report.get("overall") or report.get("icc") or {}
    names = (name for name in ("cohen_kappa", "fleiss_kappa", "agreement_single") if name in coefficients)
    estimate = next((coefficients[name]["estimate"] for name in names), None)
    return math.nan if estimate is None else estimate
