"""The short cut for plain numbers gives what the general reader gives."""

import copy

import numpy as np
import pytest

from service import jobs
from service.errors import InputError
from service.reading import numbers
from service.routes import Route

ODD = [999, -99, True, "2.5", "<0.1", float("nan"), float("inf"), 2**53 + 1, 10**400, 1e300, [1], -0.0]
NAMES = [["a", "b", "c"]] * 5 + [["a", "A", "c"], ["a", " b", "c"], ["a", "", "c"], ["1", "1.0", "é"]]


def request(random):
    n, k = random.integers(1, 9), random.integers(1, 4)
    table = (
        (random.normal(random.choice([0, 20, 20, 1e9]), 3, (k, n))).round(random.integers(3)).astype(object)
    )
    table[random.random((k, n)) < 0.2] = None
    columns = table.tolist()
    if random.random() < 0.3:
        columns[-1][-1] = ODD[random.integers(len(ODD))]
    if random.random() < 0.05:
        columns[0].append(1)
    ratings = dict(zip(NAMES[random.integers(len(NAMES))], columns, strict=False))
    return {"ratings": ratings, "reference": random.choice([None, "a", "b", "B"])}


def outcome(fields):
    try:
        return jobs.run(Route("measurements"), copy.deepcopy(fields)).to_dict()
    except InputError as error:
        return error.errors


@pytest.mark.parametrize("seed", range(2))
def test_both_readers_agree(seed, monkeypatch):
    random, read, taken = np.random.default_rng(seed), numbers.read, []
    requests = [request(random) for _ in range(150)]
    monkeypatch.setattr(numbers, "_BLOCK", 3)
    monkeypatch.setattr(numbers, "_SAMPLE", 5)
    monkeypatch.setattr(numbers, "read", lambda *given: taken.append(read(*given)) or taken[-1])
    quick = list(map(outcome, requests))
    monkeypatch.setattr(numbers, "read", lambda *_: None)
    assert quick == list(map(outcome, requests))
    assert 15 < sum(map(bool, taken)) < 135
