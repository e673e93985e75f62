"""Labels, ids and counts that are too many, too long or too large."""

from benchmarks.resilience.bodies import (
    AGREEMENT,
    FULL,
    PANEL,
    codes,
    columns,
    long_labels,
    numbered,
    record,
    refused,
    repeated,
)

MARKS = "\u0315\u0300" * 495  # out of canonical order, so that normalising has to sort them
COLLIDING = 2**61 - 1  # Python hashes integers modulo this


CASES = [
    refused("250,000 bad cells", AGREEMENT, lambda: {"table": [["x"] * 500] * 500}),
    refused("huge counts", AGREEMENT, lambda: {"table": [[2**62, 2**62], [2**62, 2**62]]}),
    refused("a million counts of 1e308", AGREEMENT, lambda: {"table": [[1e308] * 1000] * 1000}),
    refused(
        "5 million counts of 1e308",
        PANEL,
        lambda: repeated('{"counts":[', "[" + "1e308," * 9 + "1e308]", "]}"),
    ),
    refused("infinite counts", AGREEMENT, lambda: '{"table":[[1e999,1],[1,1]]}'),
    refused("huge frequencies", AGREEMENT, lambda: {"pairs": [[0, 1]] * 4096, "frequencies": [2**52] * 4096}),
    refused("10^15 raters of an item", PANEL, lambda: {"counts": [[10**15, 10**15], [1, 1]]}),
    refused(
        "labels that collide in a dict",
        AGREEMENT,
        lambda: numbered('{"pairs":[', lambda i: f"[{i * COLLIDING},1]", "]}"),
    ),
    refused(
        "ids that collide in a dict",
        PANEL,
        lambda: numbered('{"records":[', lambda i: record(i * COLLIDING, 1, 1), "]}"),
    ),
    refused(
        "2 million different numbers",
        AGREEMENT,
        lambda: numbered('{"pairs":[', lambda i: f"[{i}.5,{i}]", "]}"),
    ),
    refused("a label of 32 MiB", AGREEMENT, lambda: {"pairs": [["x" * FULL, "y"]]}),
    refused("a label of 32 MiB of accents", AGREEMENT, lambda: {"pairs": [["a" + MARKS * 16_000, "y"]]}),
    refused(
        "10,000 labels of 990 accents",
        AGREEMENT,
        lambda: {"pairs": [[f"{i}{MARKS}", "y"] for i in range(9_999)]},
    ),
    refused(
        "10,000 long numbers as text",
        AGREEMENT,
        lambda: {"pairs": [[x, x] for x in long_labels(10_000, "7")]},
    ),
    refused(
        "10,000 look-alike labels",
        AGREEMENT,
        lambda: {"pairs": [[f"{i:014b}".replace("0", "a").replace("1", "A")] * 2 for i in range(10_000)]},
    ),
    refused("a table of 4,000 x 4,000", AGREEMENT, lambda: {"table": codes(9, 4000, 4000)}),
    refused("a table of one row", AGREEMENT, lambda: repeated('{"table":[[', "1", "]]}")),
    refused("16 million ratings", PANEL, lambda: {"ratings": columns(16, 1_000_000, 4)}),
    refused("190,000 raters", PANEL, lambda: {"ratings": columns(190_000, 2, 4)}),
    refused(
        "a rater for each record", PANEL, lambda: numbered('{"records":[', lambda i: record(1, i, 1), "]}")
    ),
    refused(
        "an item for each record",
        PANEL,
        lambda: numbered('{"records":[', lambda i: record(i, i % 9999, 1), "]}"),
    ),
    refused(
        "a million conflicting records",
        PANEL,
        lambda: numbered('{"records":[', lambda i: record(1, i % 2, i % 7), "]}"),
    ),
    refused(
        "6 million nulls", PANEL, lambda: {"ratings": {"a": [None] * 3_000_000, "b": [None] * 3_000_000}}
    ),
    refused("16 million zero counts", PANEL, lambda: repeated('{"counts":[', "[0,0]", "]}")),
]
