"""Requests that are meant to exhaust a worker. Each must be answered in a few seconds, nearly all refused."""

from functools import partial

from benchmarks.resilience.bodies import (
    AGREEMENT,
    AGREEMENTS,
    CSV,
    FULL,
    HTML,
    LONG,
    PANEL,
    PANELS,
    SMALL,
    TABLE,
    WIDE,
    Case,
    batch,
    codes,
    columns,
    long_labels,
    numbered,
    record,
    refused,
    refused_csv,
    repeated,
    rows,
    scattered,
    sheet,
    weight_matrix,
)
from service.limits import MIB

direct = partial(Case, direct=True)
THOUSAND = list(range(1000))
TINY = {"pairs": [[0, 1], [1, 1]]}
MARKS = "\u0315\u0300" * 495  # out of canonical order, so that normalising has to sort them
COLLIDING = 2**61 - 1  # Python hashes integers modulo this


def in_pairs(piece, size=FULL):
    return lambda: repeated('{"pairs":[', piece, "]}", size)


def padded(piece):
    """Brackets among enough commas to pass for data."""
    return lambda: repeated(f'{{"items":["{WIDE}",', piece, "]}")


BODIES = [
    Case("34 MiB body", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413),
    Case("34 MiB body, chunked", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413, chunk=2**16),
    direct("34 MiB body, no gateway", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413),
    direct("34 MiB body, chunked, no gateway", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413, chunk=2**16),
    direct("34 MiB body to no route, no gateway", "/v1/nothing", lambda: b" " * 34 * MIB, 404),
    direct("100,000 one-byte chunks, no gateway", AGREEMENT, lambda: b" " * 100_000, 400, chunk=1),
    Case("32 MiB of spaces", AGREEMENT, lambda: b" " * FULL, 400),
    Case("32 MiB that is not UTF-8", AGREEMENT, lambda: b"\n" * FULL + b"\xff", 400),
    Case(
        "32 MiB as punycode",
        AGREEMENT,
        lambda: b"a-" + b"9" * FULL,
        400,
        {"Content-Type": "text/csv; charset=punycode"},
    ),
    Case("nesting 200,000 deep", AGREEMENT, lambda: "[" * 200_000 + "]" * 200_000, 400),
    Case("objects 200,000 deep", AGREEMENT, lambda: '{"a":' * 200_000 + "1" + "}" * 200_000, 400),
    Case("a number of 32 million digits", AGREEMENT, lambda: b"9" * FULL, 400),
    Case(
        "an unclosed string of backslashes",
        AGREEMENT,
        lambda: '"' + "[" * 2_000_000 + "\\\\" * 15_000_000,
        400,
    ),
    Case(
        "a lone surrogate after 32 MiB",
        AGREEMENT,
        lambda: repeated('{"pairs":[', "[1,2]", ',["\\ud800",1]]}'),
        400,
    ),
    Case("a syntax error after 32 MiB", AGREEMENT, lambda: repeated('{"pairs":[', "[1,2]", "]]"), 400),
    refused("a label 900 deep", AGREEMENT, lambda: '{"pairs":[[' + "[" * 900 + "]" * 900 + ",1]]}"),
    refused("30 MiB of empty lists", AGREEMENT, in_pairs("[]", 30 * MIB)),
    refused("32 MiB of empty objects", AGREEMENT, in_pairs("{}")),
    refused("32 MiB of nested empty lists", AGREEMENT, in_pairs("[" * 20 + "]" * 20)),
    refused("empty lists among numbers", AGREEMENT, padded("[],0")),
    refused("nested lists among numbers", AGREEMENT, padded("[" * 10 + "0" + "]" * 10 + ",0" * 18)),
    refused("one-key objects among numbers", AGREEMENT, padded('{"":0},0,0,0')),
    refused("lists of short texts", AGREEMENT, padded('["ā","ā"]')),
    refused("nested lists of short texts", AGREEMENT, padded('[["ā"]],"ā","ā","ā"')),
    refused(
        "nested lists hidden by quoted commas", AGREEMENT, padded("[" * 20 + '"' + "," * 40 + '"' + "]" * 20)
    ),
    refused(
        "nested lists among short texts",
        AGREEMENT,
        padded("[" * 20 + '"' + "," * 14 + '"' + "]" * 20 + ',"ā"' * 20),
    ),
    refused(
        "nested lists, texts and numbers",
        AGREEMENT,
        padded("[" * 20 + "0" + "]" * 20 + ',"ā"' * 9 + ",0" * 27),
    ),
    refused("brackets in 8 million strings", AGREEMENT, padded('"["')),
    refused("empty lists among 6 million strings", AGREEMENT, padded('"",[],""')),
    refused("6 million short texts", AGREEMENT, padded('"ā"')),
    refused("32 MiB of 4,000-digit numbers", AGREEMENT, in_pairs(f"[{'9' * 4000},1]")),
    refused("100,000 unknown keys", AGREEMENT, lambda: {f"key{i}": 1 for i in range(100_000)}),
    refused("3 million keys in one object", AGREEMENT, lambda: numbered("{", lambda i: f'"{i:x}":0', "}")),
    refused(
        "3 million keys in small objects",
        AGREEMENT,
        lambda: numbered(
            '{"items":[', lambda i: "{" + ",".join(f'"{i:x}{j}":0' for j in range(6)) + "}", "]}"
        ),
    ),
    refused("a key of 32 MiB", AGREEMENT, lambda: {"k" * FULL: 1}),
]

VALUES = [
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

OPTIONS = [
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

BATCHES = [
    refused("1,000 analyses of 1,000 categories", AGREEMENTS, lambda: batch(TINY, categories=THOUSAND)),
    refused(
        "1,000 panels of 1,000 categories",
        PANELS,
        lambda: batch(
            {"ratings": {"a": [0, 1], "b": [1, 1]}}, categories=THOUSAND, include_per_category=False
        ),
    ),
    refused("a million analyses", AGREEMENTS, lambda: batch({"table": SMALL}, 10**6)),
    refused(
        "1,000 analyses share a 1,000 x 1,000 matrix",
        AGREEMENTS,
        lambda: batch(TINY, categories=THOUSAND, agreement_weights=weight_matrix(1000)),
    ),
    refused("1,000 analyses share 10,000 values of r", AGREEMENTS, lambda: batch(TINY, r=[0.5] * 10_000)),
    refused(
        "1,000 analyses share 10,000 families",
        AGREEMENTS,
        lambda: batch(TINY, families=[{"r": 0.5}] * 10_000),
    ),
    refused(
        "1,000 analyses, each 10,000 values of r", AGREEMENTS, lambda: batch({**TINY, "r": [0] * 10_000})
    ),
    refused(
        "1,000 analyses of 300 raters, pairwise",
        PANELS,
        lambda: batch({"ratings": columns(300, 3, 3)}, include_pairwise=True),
    ),
    refused("1,000 analyses of 15,000 ratings", PANELS, lambda: batch({"ratings": columns(3, 5000, 3)})),
    refused("1,000 analyses of 2,500 raters", PANELS, lambda: batch({"ratings": columns(2500, 1, 3)})),
    # Within its budget, a batch answers 200, with a problem for each bad analysis.
    Case(
        "1,000 analyses do not fit the shared matrix",
        AGREEMENTS,
        lambda: batch(TINY, agreement_weights=weight_matrix(1000)),
    ),
    Case(
        "1,000 analyses share an asymmetric matrix",
        PANELS,
        lambda: batch(
            {"ratings": {"a": [0, 1], "b": [1, 1]}},
            1000,
            categories=THOUSAND[:40],
            disagreement_weights=[[max(i - j, 0) for j in range(40)] for i in range(40)],
        ),
    ),
    Case(
        "1,000 analyses miss 1,000 long categories",
        AGREEMENTS,
        lambda: batch(TINY, categories=long_labels(1000)),
    ),
    Case(
        "1,000 analyses miss 10,000 long raters",
        PANELS,
        lambda: batch({"ratings": {"a": [0], "b": [1]}}, raters=long_labels(10_000)),
    ),
    Case(
        "1,000 analyses of 20 unknown keys",
        AGREEMENTS,
        lambda: batch({f"include_per_categories_{i:017}": 1 for i in range(20)}),
    ),
    refused(
        "1,000 analyses, each 4,000 missing labels",
        AGREEMENTS,
        lambda: batch({"pairs": [[0, 1]], "missing": list(range(4000))}),
    ),
    refused(
        "1,000 analyses, each 2,000 recodes",
        AGREEMENTS,
        lambda: batch({"pairs": [[None, 1]], "recode": {str(i): i for i in range(2000)}}),
    ),
    refused(
        "1,000 analyses, each 700 families",
        AGREEMENTS,
        lambda: batch({"pairs": [[None, 1]], "families": [{"r": 0, "s": 0}] * 700}),
    ),
    refused(
        "1,000 analyses, each 5,000 labels",
        AGREEMENTS,
        lambda: batch({"pairs": [[i, i + 2500] for i in range(2500)]}),
    ),
    Case(
        "1,000 analyses, each a bad matrix",
        AGREEMENTS,
        lambda: batch({**TINY, "agreement_weights": [[0] * 125] * 125}),
    ),
    refused(
        "1,000 analyses need 1,000 labels ordered",
        AGREEMENTS,
        lambda: batch({"pairs": [[f"c{i}"] * 2 for i in range(1000)]}, weights="linear"),
    ),
]

SHEETS = [
    refused_csv("CSV of 32 million blank lines", AGREEMENT, lambda: b"\n" * FULL),
    refused_csv("CSV of 32 million commas", AGREEMENT, lambda: b"," * FULL),
    refused_csv("CSV of 16 million title lines", AGREEMENT, lambda: b"a\n" * (FULL // 2)),
    refused_csv("CSV of 16 million empty rows", AGREEMENT, lambda: b"a,b\n" + b",\n" * (FULL // 2)),
    refused_csv("CSV of 16 million short rows", AGREEMENT, lambda: b"a,b\n" + b"1\n" * (FULL // 2)),
    refused_csv(
        "CSV of 16 million rows, no header", AGREEMENT + "?header=false", lambda: b"1\n" * (FULL // 2)
    ),
    refused_csv("CSV of 16 million ratings", PANEL, lambda: sheet(16, 10**6, 4)),
    refused_csv("CSV of 2 million columns", PANEL, lambda: repeated("", "1," * 2_000_000, between="\n")),
    refused_csv(
        "CSV of 4 million empty columns",
        PANEL,
        lambda: repeated("a,b" + "," * 4_000_000 + "\n", "1", size=8 * MIB, between="\n"),
    ),
    refused_csv("CSV of 500,000 named columns", PANEL + "?raters=x&raters=y", lambda: sheet(500_000, 2, 4)),
    refused_csv("CSV of 2 million different labels", AGREEMENT, lambda: rows("a,b", lambda i: f"{i},x{i}")),
    refused_csv(
        "CSV of one label in 10,000 paddings",
        AGREEMENT,
        lambda: rows("a,b", lambda i: f"1{' ' * (i % 10_000)},"),
    ),
    refused_csv(
        "CSV of 100,000-character labels", AGREEMENT, lambda: rows("a,b", lambda i: f"{i}{'x' * 100_000},1")
    ),
    Case("CSV with an unclosed quote", AGREEMENT, lambda: b'a,b\n"' + b"1,2\n" * (FULL // 4), 400, CSV),
    refused_csv(
        "long CSV, a rater for each row", PANEL + LONG, lambda: rows("item,rater,label", lambda i: f"1,{i},1")
    ),
    refused_csv(
        "long CSV of 16 million footnotes", PANEL + LONG, lambda: b"item,rater,label\n" + b"1\n" * (FULL // 2)
    ),
    refused_csv(
        "CSV, a 700-column id over short rows",
        PANEL + "?" + "&".join(f"item=r{i}" for i in range(700)),
        lambda: sheet(702, 0, 4) + b"1\n" * 4_000_000,
    ),
    refused_csv("CSV by 3 million groups", AGREEMENTS + "?by=g", lambda: rows("g,a,b", lambda i: f"{i},1,2")),
    refused_csv(
        "CSV by 1,000 groups of 1,000 categories",
        AGREEMENTS + "?by=g",
        lambda: rows("g,a,b", lambda i: f"{i % 1000},{i // 1000 % 1000},{scattered(i, 1000)}"),
    ),
    Case(
        "CSV by 1,000 groups, 500,000 columns",
        AGREEMENTS + "?by=r0",
        lambda: sheet(500_000, 0, 4) + "".join(f"{i},1,2,1\n" for i in range(1000)).encode(),
        422,
        CSV,
    ),
    Case(
        "CSV by 1,000 groups of 9,000 labels",
        AGREEMENTS + "?by=g",
        lambda: rows("g,a,b", lambda i: f"{i % 1000},{i // 1000},{scattered(i, 9000)}"),
        422,
        CSV,
    ),
    refused_csv("cross-tab of 3 million rows", AGREEMENT + TABLE, lambda: rows(",a,b", lambda i: f"{i},1,2")),
    refused_csv("cross-tab of 500,000 columns", AGREEMENT + TABLE, lambda: sheet(500_000, 20, 9)),
    refused_csv(
        "cross-tab of 16 million footnotes", AGREEMENT + TABLE, lambda: b",a,b\n" + b"x\n" * (FULL // 2)
    ),
    refused_csv(
        "cross-tab of 4,000-digit counts",
        AGREEMENT + TABLE,
        lambda: "\n".join([",a,b"] + [f"{i},{'9' * 4000},{'9' * 20_000}" for i in range(1000)]),
    ),
]

HOSTILE = [*BODIES, *VALUES, *OPTIONS, *BATCHES, *SHEETS]
