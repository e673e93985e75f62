"""Options that ask for far more than the size of the request."""

from benchmarks.resilience.bodies import (
    AGREEMENT,
    HTML,
    PANEL,
    SMALL,
    THOUSAND,
    TINY,
    columns,
    long_labels,
    refused,
    repeated,
)

CASES = [
    refused("a million values of r", AGREEMENT, lambda: {"table": SMALL, "r": [0.5] * 10**6}),
    refused(
        "10,000 values of r, 1,000 categories",
        AGREEMENT,
        lambda: {**TINY, "categories": THOUSAND, "r": [i / 10_000 for i in range(10_000)]},
    ),
    refused(
        "10,000 families, 1,000 categories",
        AGREEMENT,
        lambda: {**TINY, "categories": THOUSAND, "families": [{"r": 0.5}] * 10_000},
    ),
    refused("a million categories", AGREEMENT, lambda: {**TINY, "categories": list(range(10**6))}),
    refused("a million missing labels", AGREEMENT, lambda: {**TINY, "missing": list(range(10**6))}),
    refused("190,000 recodes", AGREEMENT, lambda: {**TINY, "recode": {str(i): i for i in range(190_000)}}),
    refused(
        "pairwise, 10,000 raters",
        PANEL,
        lambda: {"ratings": columns(10_000, 100, 4), "include_pairwise": True},
    ),
    refused(
        "pairwise, 7,000 raters of 2 items",
        PANEL,
        lambda: {"ratings": columns(7_000, 2, 4), "include_pairwise": True},
    ),
    refused(
        "pairwise, 100 raters, 1,000 weighted categories",
        PANEL,
        lambda: {"ratings": columns(100, 5000, 1000), "include_pairwise": True, "weights": "linear"},
    ),
    refused(
        "pairwise, 600 long names",
        PANEL,
        lambda: {"ratings": dict.fromkeys(long_labels(600), (0, 1, 1)), "include_pairwise": True},
    ),
    refused(
        "every disagreement of 5 million pairs",
        AGREEMENT,
        lambda: repeated('{"max_disagreements":1e15,"pairs":[', "[1,2]", "]}"),
    ),
    refused(
        "every disagreement of 10 million ratings",
        PANEL,
        lambda: {"ratings": columns(10, 10**6, 4), "max_disagreements": 10**15},
    ),
    refused(
        "every disagreement of 5 million counts",
        PANEL,
        lambda: repeated('{"max_disagreements":1e15,"counts":[', "[1,1]", "]}"),
    ),
    refused(
        "disagreements recoded to long labels",
        AGREEMENT,
        lambda: {
            "pairs": [[0, 1], [1, 0]] * 250_000,
            "recode": dict(zip("01", long_labels(2), strict=True)),
            "max_disagreements": 10**6,
        },
    ),
    refused("a refusal that asks for HTML", AGREEMENT, lambda: {"table": [["x"] * 500] * 500}, headers=HTML),
]
