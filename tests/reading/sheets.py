"""Seeded synthetic studies, and a client that takes the first suggestion of each refusal."""

from random import Random

import pytest

from service import jobs
from service.errors import InputError
from service.formats.sheet import File
from service.routes import ROUTES

N = 40


def study(scale, raters, seed):
    """Each rater gives the true category four times in five, and otherwise any."""
    random = Random(seed)
    truths = random.choices(scale, k=N)
    return [
        [true if random.random() < 0.8 else random.choice(scale) for _ in range(raters)] for true in truths
    ]


def scores(raters, seed):
    random = Random(seed)
    truths = [random.gauss(100, 20) for _ in range(N)]
    return [[round(random.gauss(true, 3), 1) for _ in range(raters)] for true in truths]


WORDS, GRADES, SCORES = study(["yes", "no"], 3, 1), study([1, 2, 3, 4, 5], 3, 2), scores(3, 3)
OTHER_GRADES = study([1, 2, 3, 4, 5], 3, 4)


def text(*lines):
    return "".join((line if isinstance(line, str) else ",".join(map(str, line))) + "\n" for line in lines)


def wide(header, data, row):
    """`row` takes an item's number, its labels and a source of noise."""
    random = Random(header)
    return text(header, *(row(i, labels, random) for i, labels in enumerate(data)))


def long(header, data, raters, row):
    random = Random(header)
    return text(header, *(row(i, j, own[j], random) for i, own in enumerate(data) for j in range(raters)))


def run(path, body, **options):
    """The report of a text, or of several by their names."""
    named = body if isinstance(body, dict) else {"ratings.csv": body}
    files = [File(each.encode(), name) for name, each in named.items()]
    return jobs.run(ROUTES[f"/v1/{path}"], options, files).to_dict()


def refused(path, body, **options):
    with pytest.raises(InputError) as caught:
        run(path, body, **options)
    return caught.value


def answered(path, body, **options):
    """The route and the report at which first suggestions end, and how many questions it took."""
    for questions in range(5):
        try:
            return path, run(path, body, **options), questions
        except InputError as error:
            way = error.suggestions[0]
            path, options = way.get("path", path).removeprefix("/v1/"), options | way["options"]
    raise AssertionError(options)


def headline(report):
    coefficients = report.get("overall") or report["icc"]
    name = next(name for name in ("cohen_kappa", "fleiss_kappa", "agreement_single") if name in coefficients)
    return coefficients[name]["estimate"]
