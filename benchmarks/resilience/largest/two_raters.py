"""Two raters, in JSON."""

from benchmarks.resilience.bodies import (
    AGREEMENT,
    WIDE,
    Case,
    codes,
    columns,
    drawn,
    long_labels,
    numbered,
    record,
    repeated,
    scattered,
    weight_matrix,
)

CASES = [
    Case("5 million pairs", AGREEMENT, lambda: {"pairs": codes(5, 5_000_000, 2)}),
    Case("5 million pairs, chunked", AGREEMENT, lambda: {"pairs": codes(5, 5_000_000, 2)}, chunk=2**16),
    Case(
        "5 million pairs and an escaped emoji",
        AGREEMENT,
        lambda: repeated('{"raters":["\\ud83d\\ude00","b"],"pairs":[', "[1,2],[2,2]", "]}", 30_000_000),
    ),
    Case(
        "4 million pairs with frequencies",
        AGREEMENT,
        lambda: {"pairs": codes(5, 4_000_000, 2), "frequencies": codes(9, 4_000_000)},
    ),
    Case(
        "3 million pairs of decimals",
        AGREEMENT,
        lambda: {"pairs": codes(9, 3_300_000, 2) / 2, "weights": "linear"},
    ),
    Case(
        "2.8 million non-Latin pairs",
        AGREEMENT,
        lambda: repeated(f'{{"raters":["{WIDE}","b"],"pairs":[', '["д","н"],["н","н"],["д","д"]', "]}"),
    ),
    Case(
        "pairs of mixed types",
        AGREEMENT,
        lambda: repeated('{"categories":[1,2,true],"pairs":[', '[1,"1"],[2.0,true],[true,2],[null,1]', "]}"),
    ),
    Case(
        "pairs of 1,000 long labels",
        AGREEMENT,
        lambda: {"pairs": list(zip(drawn(long_labels(1000), 16_000), long_labels(1000) * 16, strict=True))},
    ),
    Case(
        "3 million pairs, 1,000 weighted categories",
        AGREEMENT,
        lambda: {"pairs": codes(1000, 3_300_000, 2), "weights": "quadratic"},
    ),
    Case("two columns of 5 million", AGREEMENT, lambda: {"ratings": columns(2, 5_000_000, 5)}),
    Case(
        "two columns of 2.7 million, with ids",
        AGREEMENT,
        lambda: {"ratings": columns(2, 2_650_000, 5), "items": list(range(2_650_000))},
    ),
    Case(
        "two columns of 2.2 million, with text ids",
        AGREEMENT,
        lambda: {"ratings": columns(2, 2_200_000, 5), "items": [f"я{i:x}" for i in range(2_200_000)]},
    ),
    Case(
        "900,000 records",
        AGREEMENT,
        lambda: numbered('{"records":[', lambda i: record(i // 2, i % 2, scattered(i, 5)), "]}"),
    ),
    Case(
        "records with ids that share their low bits",
        AGREEMENT,
        lambda: numbered('{"records":[', lambda i: record(i // 2 << 32, i % 2, scattered(i, 5)), "]}"),
    ),
    Case(
        "1,000 x 1,000 table, quadratic",
        AGREEMENT,
        lambda: {"table": codes(10**9, 1000, 1000), "weights": "quadratic"},
    ),
    Case(
        "1,000 x 1,000 table and matrix",
        AGREEMENT,
        lambda: {"table": codes(99, 1000, 1000), "agreement_weights": weight_matrix(1000)},
    ),
    Case(
        "1,000 categories, 120 values of r",
        AGREEMENT,
        lambda: {"table": codes(99, 1000, 1000), "r": [i / 120 for i in range(120)]},
    ),
    Case(
        "1,000 categories, 200 families",
        AGREEMENT,
        lambda: {
            "table": codes(99, 1000, 1000),
            "families": [{"r": i / 200, "s": 0.5, "chance": "pooled"} for i in range(200)],
        },
    ),
    Case(
        "16 categories, 10,000 values of r",
        AGREEMENT,
        lambda: {"table": codes(99, 16, 16), "r": [i / 10_000 for i in range(10_000)]},
    ),
    Case(
        "25 categories, 10,000 families",
        AGREEMENT,
        lambda: {
            "table": codes(99, 25, 25),
            "families": [{"r": i / 10_000, "s": 0.5, "chance": "independent"} for i in range(10_000)],
        },
    ),
    Case(
        "a table that totals 2^53",
        AGREEMENT,
        lambda: {"table": [[2**51, 2**51 + 10**6], [2**51 - 10**6, 2**51]]},
    ),
    Case(
        "600,000 disagreements of 5 million pairs",
        AGREEMENT,
        lambda: {"pairs": codes(5, 5_000_000, 2), "max_disagreements": 600_000},
    ),
]
