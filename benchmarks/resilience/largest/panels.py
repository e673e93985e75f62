"""Panels, in JSON."""

from benchmarks.resilience.bodies import PANEL, Case, codes, columns, numbered, record, repeated, sparse

CASES = [
    Case(
        "10 raters, a million items",
        PANEL,
        lambda: {"ratings": columns(10, 10**6, 5), "weights": "linear", "alpha_level": "ordinal"},
    ),
    Case(
        "10 raters, a million items, pairwise",
        PANEL,
        lambda: {"ratings": columns(10, 10**6, 5), "include_pairwise": True, "weights": "linear"},
    ),
    Case(
        "2 raters, 5 million items, pairwise",
        PANEL,
        lambda: {
            "ratings": columns(2, 5 * 10**6, 9),
            "include_pairwise": True,
            "weights": "linear",
            "alpha_level": "ratio",
        },
    ),
    Case("10,000 raters, 1,000 items", PANEL, lambda: {"ratings": columns(10_000, 1000, 5)}),
    Case(
        "10,000 raters, 1,000 weighted categories",
        PANEL,
        lambda: {"ratings": columns(10_000, 840, 1000), "weights": "linear", "alpha_level": "ordinal"},
    ),
    Case(
        "50 raters, 1,000 weighted categories",
        PANEL,
        lambda: {"ratings": columns(50, 168_000, 1000), "weights": "linear", "alpha_level": "ordinal"},
    ),
    Case(
        "3 raters, 1,000 weighted categories",
        PANEL,
        lambda: {"ratings": columns(3, 2_800_000, 1000), "weights": "linear", "alpha_level": "ordinal"},
    ),
    Case(
        "10 raters, 100 weighted categories",
        PANEL,
        lambda: {"ratings": columns(10, 10**6, 100), "weights": "linear", "alpha_level": "ordinal"},
    ),
    Case(
        "700 raters, pairwise",
        PANEL,
        lambda: {"ratings": columns(700, 200, 5), "include_pairwise": True, "weights": "linear"},
    ),
    Case(
        "6 raters, 1,000 weighted categories, pairwise",
        PANEL,
        lambda: {"ratings": columns(6, 10**6, 1000), "include_pairwise": True, "weights": "linear"},
    ),
    Case(
        "sparse records, 10,000 raters, 1,000 categories",
        PANEL,
        lambda: numbered('{"include_pairwise":true,"records":[', lambda i: record(*sparse(i)), "]}"),
    ),
    Case(
        "counts of 5 million items",
        PANEL,
        lambda: repeated('{"counts":[', "[1,1],[2,0],[0,2]", "]}", 29_900_000),
    ),
    Case(
        "counts of 16,000 items x 1,000",
        PANEL,
        lambda: {"counts": codes(2, 16_000, 1000), "weights": "quadratic", "alpha_level": "ordinal"},
    ),
    Case(
        "300,000 disagreements of 10 raters",
        PANEL,
        lambda: {"ratings": columns(10, 10**6, 5), "max_disagreements": 300_000},
    ),
]
