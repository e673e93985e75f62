"""Replies in HTML and CSV."""

from functools import partial

from benchmarks.resilience.bodies import (
    AGREEMENT,
    AGREEMENTS,
    COMPARE,
    MEASUREMENTS,
    PANEL,
    WIDE,
    Case,
    batch,
    codes,
    columns,
    html,
    long_labels,
    numbered,
    record,
    scores,
    sparse,
)

tidy = partial(Case, headers={"Accept": "text/csv"})


def many_r(categories):
    return {"table": codes(99, 16, 16), "categories": categories, "r": [i / 10_000 for i in range(10_000)]}


CASES = [
    html(
        "HTML of 1,000 weighted categories",
        AGREEMENT,
        lambda: {"table": codes(99, 1000, 1000), "weights": "quadratic"},
    ),
    html(
        "HTML of 1,000 labels to escape",
        AGREEMENT,
        lambda: {
            "table": codes(99, 1000, 1000),
            "categories": [WIDE + label for label in long_labels(1000, "&", 999)],
        },
    ),
    html(
        "HTML of 10,000 values of r",
        AGREEMENT,
        lambda: {"table": codes(99, 16, 16), "r": [i / 10_000 for i in range(10_000)]},
    ),
    html(
        "HTML of 10,000 families",
        AGREEMENT,
        lambda: {"table": codes(99, 25, 25), "families": [{"r": i / 10_000} for i in range(10_000)]},
    ),
    html(
        "HTML of 600,000 disagreements",
        AGREEMENT,
        lambda: {"pairs": codes(5, 10**6, 2), "max_disagreements": 600_000},
    ),
    html(
        "HTML of 700 raters, pairwise",
        PANEL,
        lambda: {"ratings": columns(700, 20, 5), "include_pairwise": True},
    ),
    html(
        "HTML of sparse disagreements, 10,000 raters",
        PANEL,
        lambda: numbered('{"max_disagreements":400000,"records":[', lambda i: record(*sparse(i)), "]}"),
    ),
    html("HTML of 1,000 analyses", AGREEMENTS, lambda: batch({"table": codes(99, 5, 5)})),
    html("HTML of 44,850 differences", COMPARE, lambda: batch({"table": codes(99, 5, 5)}, 300)),
    html("HTML of 5 million pairs of scores", MEASUREMENTS, lambda: {"ratings": scores(2, 5_000_000, 0)}),
    html("HTML of 10,000 raters' scores", MEASUREMENTS, lambda: {"ratings": scores(10_000, 20)}),
    tidy("a tidy table of 1,000 analyses", AGREEMENTS, lambda: batch({"table": codes(99, 12, 12)})),
    tidy("a tidy table of 44,850 differences", COMPARE, lambda: batch({"table": codes(99, 5, 5)}, 300)),
    tidy("a tidy table of 10,000 values of r", AGREEMENT, lambda: many_r(long_labels(16, WIDE, 30))),
    tidy(
        "a tidy table of long ids and labels",
        AGREEMENTS,
        lambda: {
            "defaults": {"categories": long_labels(8, WIDE, 30)},
            "analyses": [{"id": name, "table": codes(99, 8, 8)} for name in long_labels(1000, length=200)],
        },
    ),
    tidy("a tidy table far larger than its report", AGREEMENT, lambda: many_r(long_labels(16)), 422),
]
