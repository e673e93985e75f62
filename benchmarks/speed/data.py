"""Seeded request bodies of any size, in every form."""

import json
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

WORDS = np.array(["benign", "atypical", "in situ", "invasive", "unclear"])


def codes(items, raters, k=5):
    """(raters, items): each rater gives the item's true category three times in four."""
    random = np.random.default_rng(7)
    shape = (raters, items)
    return np.where(random.random(shape) < 0.75, random.integers(0, k, items), random.integers(0, k, shape))


def dumps(document):
    return json.dumps(document, separators=(",", ":")).encode()


def lines(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]).encode()


def text_ratings(items):
    return dumps({"ratings": dict(zip("ab", WORDS[codes(items, 2)].tolist(), strict=True))})


def panel_with_gaps(items):
    labels = codes(items, 5).astype(object)
    labels[np.random.default_rng(8).random(labels.shape) < 0.2] = None
    return dumps({"ratings": dict(zip("abcde", labels.tolist(), strict=True))})


def small_tables(count):
    return (np.random.default_rng(9).poisson(4 + 30 * np.eye(4), (count, 4, 4))).tolist()


def long_rows(items):
    return [
        (i, who, label)
        for who, own in zip("ab", WORDS[codes(items, 2)].tolist(), strict=True)
        for i, label in enumerate(own)
    ]


def as_records(rows):
    return dumps({"records": [{"item": item, "rater": rater, "label": label} for item, rater, label in rows]})


def crowd(items):
    """Three ratings an item, from 5,000 raters over 500 categories."""
    first, labels = np.random.default_rng(10).integers(0, 5000, items).tolist(), codes(items, 3, 500).tolist()
    return as_records(
        (i, f"r{(first[i] + 977 * j) % 5000}", labels[j][i]) for i in range(items) for j in range(3)
    )


def square(cells):
    k = round(cells**0.5)
    return np.random.default_rng(11).poisson(1 + 500 * np.eye(k)).tolist()


def csv_table(cells):
    rows = square(cells)
    return lines(",".join(["a", *map(str, range(len(rows)))]), ([i, *row] for i, row in enumerate(rows)))


def wide_csv(items):
    return lines("id,a,b", zip(range(items), *WORDS[codes(items, 2)].tolist(), strict=True))


def with_frequencies(items):
    return dumps(
        {"pairs": WORDS[codes(items, 2)].T.tolist(), "frequencies": [1 + i % 9 for i in range(items)]}
    )


def with_ids(items):
    return text_ratings(items)[:-1] + b',"items":' + dumps([f"p{i}" for i in range(items)]) + b"}"


class Form(NamedTuple):
    name: str
    path: str
    body: Callable[[int], bytes]
    sizes: tuple[int, ...]  # a million items, and the most that the limits allow

    @property
    def headers(self):
        return {"Content-Type": "text/csv" if "CSV" in self.name else "application/json"}


MILLION = 10**6
FORMS = [
    Form("table (cells)", "/v1/agreement", lambda n: dumps({"table": square(n)}), (MILLION,)),
    Form(
        "pairs",
        "/v1/agreement",
        lambda n: dumps({"pairs": WORDS[codes(n, 2)].T.tolist()}),
        (MILLION, 1_460_000),
    ),
    Form(
        "pairs of digits",
        "/v1/agreement",
        lambda n: dumps({"pairs": codes(n, 2).T.tolist()}),
        (MILLION, 5_000_000),
    ),
    Form("pairs, frequencies", "/v1/agreement", with_frequencies, (MILLION, 1_340_000)),
    Form("ratings", "/v1/agreement", text_ratings, (MILLION, 1_600_000)),
    Form("ratings, items", "/v1/agreement", with_ids, (MILLION,)),
    Form("records", "/v1/agreement", lambda n: as_records(long_rows(n)), (360_000,)),
    Form(
        "CSV, wide",
        "/v1/agreement?item=id",
        wide_csv,
        (MILLION, 1_390_000),
    ),
    Form(
        "CSV, long",
        "/v1/agreement?layout=long",
        lambda n: lines("item,rater,label", long_rows(n)),
        (970_000,),
    ),
    Form("CSV, table (cells)", "/v1/agreement?layout=table", csv_table, (MILLION,)),
    Form("panel, ratings", "/v1/panel", panel_with_gaps, (MILLION, 2_490_000)),
    Form(
        "panel, counts",
        "/v1/panel",
        lambda n: dumps({"counts": (codes(n, 3)[..., None] == range(5)).sum(0).tolist()}),
        (MILLION, 2_790_000),
    ),
    Form("panel, crowd", "/v1/panel", crowd, (100_000, 250_000)),
]
