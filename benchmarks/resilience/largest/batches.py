"""Batches that list their analyses."""

from benchmarks.resilience.bodies import AGREEMENTS, PANELS, TINY, Case, batch, codes, columns

TINY_PANEL = {"ratings": {"a": [0, 1, 0], "b": [1, 1, 0]}}

CASES = [
    Case("1,000 analyses of 5 x 5", AGREEMENTS, lambda: batch({"table": codes(99, 5, 5)}, weights="linear")),
    Case("1,000 analyses of 5,000 pairs", AGREEMENTS, lambda: batch({"pairs": codes(5, 5000, 2)})),
    Case(
        "1,000 analyses of 80 x 80, overall only",
        AGREEMENTS,
        lambda: batch({"table": codes(9, 80, 80)}, include_per_category=False),
    ),
    Case(
        "8 analyses of 1,000 x 1,000, overall only",
        AGREEMENTS,
        lambda: batch({"table": codes(9, 1000, 1000)}, 8, include_per_category=False),
    ),
    Case(
        "1,000 analyses, each with its own options",
        AGREEMENTS,
        lambda: {
            "analyses": [
                {
                    "table": codes(99, 2 + i % 5, 2 + i % 5),
                    "confidence": 0.5 + i / 2500,
                    "r": [i / 1000],
                    "families": [{"r": i / 1000}],
                    "weights": "linear",
                }
                for i in range(1000)
            ]
        },
    ),
    Case(
        "1,000 analyses share 6,000 missing labels",
        AGREEMENTS,
        lambda: batch(TINY, missing=list(range(2, 6002))),
    ),
    Case(
        "1,000 analyses share 3,000 recodes",
        AGREEMENTS,
        lambda: batch(TINY, recode={str(i): i + 3000 for i in range(3000)}),
    ),
    Case(
        "1,000 panels of 10,000 ratings",
        PANELS,
        lambda: batch(
            {"ratings": columns(10, 1000, 5)}, include_pairwise=True, weights="linear", alpha_level="ordinal"
        ),
    ),
    Case("1,000 panels of 290 raters", PANELS, lambda: batch({"ratings": columns(290, 20, 5)})),
    Case(
        "1,000 panels of 120 categories",
        PANELS,
        lambda: batch(TINY_PANEL, categories=list(range(120)), alpha_level="ordinal"),
    ),
]
