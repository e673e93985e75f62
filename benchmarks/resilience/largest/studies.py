"""Sets, clusters, studies of one data set, and comparisons."""

import numpy as np

from benchmarks.resilience.bodies import (
    AGREEMENT,
    AGREEMENTS,
    COMPARE,
    COMPARE_PANELS,
    PANEL,
    PANELS,
    Case,
    agreeing,
    as_csv,
    batch,
    codes,
    columns,
    csv,
    rows,
    sheet,
)
from service.limits import MIB


def members(code):
    return [bit for bit in range(10) if code >> bit & 1]


def clustered(raters, items, k, clusters):
    return {"ratings": columns(raters, items, k), "clusters": codes(clusters, items)}


def pairs_of_sets(i):
    return ",".join("|".join(map(str, members(1 + agreeing(i, rater, 1000)))) for rater in (0, 1))


CASES = [
    csv(
        "900,000 pairs of 1,000 sets",
        AGREEMENT + "?label_separator=|",
        lambda: rows("a,b", pairs_of_sets, 18 * MIB),
    ),
    Case(
        "10 raters' sets as JSON lists",
        PANEL,
        lambda: {
            "ratings": {
                f"r{r}": [members(c) for c in column.tolist()]
                for r, column in enumerate(codes(1000, 10, 190_000))
            }
        },
    ),
    Case(
        "1,000 sets of 1,000 labels",
        AGREEMENT,
        lambda: {"pairs": [[[(i + j) % 1000 for j in range(9)]] * 2 for i in range(300_000)]},
    ),
    Case("2.8 million pairs in a million clusters", AGREEMENT, lambda: clustered(2, 2_800_000, 5, 10**6)),
    Case("4 million pairs in 30 clusters", AGREEMENT, lambda: clustered(2, 4_000_000, 5, 30)),
    Case(
        "1,000 weighted categories in 100,000 clusters",
        AGREEMENT,
        lambda: clustered(2, 2_000_000, 1000, 10**5) | {"weights": "quadratic"},
    ),
    Case(
        "10 raters in 100,000 clusters, pairwise",
        PANEL,
        lambda: clustered(10, 10**6, 5, 10**5) | {"include_pairwise": True, "weights": "linear"},
    ),
    Case(
        "50 raters, 1,000 categories, in 10,000 clusters", PANEL, lambda: clustered(50, 160_000, 1000, 10**4)
    ),
    csv("999 raters against the majority", AGREEMENTS + "?reference=majority", lambda: sheet(999, 5000, 4)),
    csv(
        "1,000 questions in the headings",
        PANELS + "?headings={question}_{rater}",
        lambda: (
            ",".join(f"q{i // 3}_r{i % 3}" for i in range(3000)).encode()
            + b"\n"
            + sheet(3000, 3000, 4).partition(b"\n")[2]
        ),
    ),
    Case("44,850 differences of tables", COMPARE, lambda: batch({"table": codes(99, 5, 5)}, 300)),
    csv("44,850 paired differences", COMPARE + "?reference=r0", lambda: sheet(301, 16_000, 4)),
    csv("999 raters against a baseline", COMPARE + "?reference=r0&baseline=r1", lambda: sheet(1000, 5000, 4)),
    csv("2 raters compared on 2.5 million items", COMPARE + "?reference=r0", lambda: sheet(3, 2_500_000, 4)),
    csv(
        "200 panels compared on 4,000 ids",
        COMPARE_PANELS + "?by=g&item=id",
        lambda: rows(
            "g,id,a,b,c",
            lambda i: f"{i % 200},{i // 200},{agreeing(i, 0)},{agreeing(i, 1)},{agreeing(i, 2)}",
            12 * MIB,
        ),
    ),
    csv(
        "100 raters compared in 10,000 clusters",
        COMPARE + "?reference=r0&cluster=c",
        lambda: as_csv(columns(101, 49_000, 4) | {"c": np.arange(49_000) % 10_000}),
    ),
]
