"""CSV files with too many rows, columns, labels or groups."""

from benchmarks.resilience.bodies import (
    AGREEMENT,
    AGREEMENTS,
    CSV,
    FULL,
    LONG,
    PANEL,
    TABLE,
    Case,
    refused_csv,
    repeated,
    rows,
    scattered,
    sheet,
)
from service.limits import MIB

CASES = [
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
