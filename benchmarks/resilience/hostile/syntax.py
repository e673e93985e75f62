"""Bodies that are too long, or JSON that is costly to parse."""

from functools import partial

from benchmarks.resilience.bodies import (
    AGREEMENT,
    FULL,
    WIDE,
    Case,
    numbered,
    refused,
    repeated,
    sheet,
)
from service.limits import MIB

direct = partial(Case, direct=True)


def in_pairs(piece, size=FULL):
    return lambda: repeated('{"pairs":[', piece, "]}", size)


def padded(piece):
    """Brackets among enough commas to pass for data."""
    return lambda: repeated(f'{{"items":["{WIDE}",', piece, "]}")


CASES = [
    Case("34 MiB body", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413),
    Case("34 MiB body, chunked", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413, chunk=2**16),
    direct("34 MiB body, no gateway", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413),
    direct("34 MiB body, chunked, no gateway", AGREEMENT, in_pairs("[1,2]", 34 * MIB), 413, chunk=2**16),
    direct("34 MiB body to no route, no gateway", "/v1/nothing", lambda: b" " * 34 * MIB, 404),
    direct("100,000 one-byte chunks, no gateway", AGREEMENT, lambda: b" " * 100_000, 400, chunk=1),
    *(
        direct(f"a body cut short, then {end}", AGREEMENT, lambda: sheet(2, 10**6, 4), 400, cut_short=end)
        for end in ("closed", "silence")
    ),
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
    refused("a label 190 deep", AGREEMENT, lambda: '{"pairs":[[' + "[" * 190 + "]" * 190 + ",1]]}"),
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
    refused("as many lists as short texts", AGREEMENT, padded("[" * 6 + '"ā"' + "]" * 6 + ',"ā"' * 6)),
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
