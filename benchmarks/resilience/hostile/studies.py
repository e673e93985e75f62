"""Sets, clusters, comparisons, measurements, plans and inspections that ask for too much."""

from benchmarks.resilience.bodies import (
    AGREEMENT,
    AGREEMENTS,
    COMPARE,
    INSPECT,
    LONG,
    MEASUREMENTS,
    PANEL,
    PANELS,
    SAMPLE_SIZE,
    SMALL,
    as_csv,
    batch,
    codes,
    columns,
    csv,
    numbered,
    record,
    refused,
    refused_csv,
    rows,
    sheet,
)

PLAN = {"kappa": 0.8, "lower": 0.6, "shares": [0.5, 0.5]}
SETS = AGREEMENT + "?label_separator=|"


def members(i):
    return "|".join(f"m{bit}" for bit in range(20) if (i + 1) >> bit & 1)


CASES = [
    refused_csv("400,000 different sets", SETS, lambda: rows("a,b", lambda i: f"{members(i)},m0")),
    refused("a set of 4 million labels", AGREEMENT, lambda: {"pairs": [[list(range(4_000_000)), [1]]]}),
    refused(
        "1,000 sets of 3,000 labels of their own",
        AGREEMENT,
        lambda: {"pairs": [[list(range(i * 3000, i * 3000 + 3000)), [1]] for i in range(999)]},
    ),
    refused_csv("cells of 100,000 separators", SETS, lambda: rows("a,b", lambda i: f"{i}{'|' * 100_000},1")),
    refused(
        "a bad cluster after 2 million",
        AGREEMENT,
        lambda: {"pairs": codes(5, 2_000_000, 2), "clusters": [*range(1_999_999), {}]},
    ),
    refused_csv(
        "items that lie in two clusters",
        PANEL + LONG + "&cluster=c",
        lambda: rows("item,rater,label,c", lambda i: f"{i // 2},{i % 2},{i % 5},{i % 1001}"),
    ),
    refused("499,500 differences", COMPARE, lambda: batch({"table": SMALL})),
    refused_csv("9,999 raters against a reference", COMPARE + "?reference=r0", lambda: sheet(10_000, 500, 4)),
    refused_csv(
        "10,000 raters against the majority",
        AGREEMENTS + "?reference=majority",
        lambda: sheet(10_000, 500, 4),
    ),
    refused_csv(
        "100 raters against a reference, in 1,000 groups",
        AGREEMENTS + "?reference=r1&by=r0",
        lambda: as_csv(columns(101, 50_000, 4) | {"r0": codes(1000, 50_000)}),
    ),
    refused_csv(
        "10,000 questions in the headings",
        PANELS + "?headings={question}_{rater}",
        lambda: (
            ",".join(f"q{i // 2}_r{i % 2}" for i in range(20_000)).encode()
            + b"\n"
            + sheet(20_000, 400, 4).partition(b"\n")[2]
        ),
    ),
    refused(
        "comparing 300 scales that share no label",
        COMPARE,
        lambda: {"analyses": [{"pairs": [[i * 30 + j] * 2 for j in range(30)]} for i in range(300)]},
    ),
    refused("16 million scores", MEASUREMENTS, lambda: {"ratings": columns(16, 10**6, 9)}),
    refused("scores from 190,000 raters", MEASUREMENTS, lambda: {"ratings": columns(190_000, 2, 9)}),
    refused("scores of 1e308", MEASUREMENTS, lambda: {"pairs": [[1e308, -1e308], [-1e308, 1e308]] * 500_000}),
    refused_csv("2 million scores that are words", MEASUREMENTS, lambda: rows("a,b", lambda i: f"x{i},y{i}")),
    refused(
        "a score each from 9,999 raters of 700,000 items",
        MEASUREMENTS,
        lambda: numbered('{"records":[', lambda i: record(i, i % 9999, i % 97), "]}"),
    ),
    refused("a plan with a million shares", SAMPLE_SIZE, lambda: PLAN | {"shares": [1e-6] * 10**6}),
    refused("a plan with no room above its limit", SAMPLE_SIZE, lambda: PLAN | {"lower": 0.8 - 1e-15}),
    refused("a rate with no room above its limit", SAMPLE_SIZE, lambda: {"rate": 0.8, "lower": 0.8 - 1e-15}),
    refused("a plan with a share of 1e-300", SAMPLE_SIZE, lambda: PLAN | {"shares": [1e-300, 1]}),
    csv("inspecting 500,000 columns", INSPECT, lambda: sheet(500_000, 20, 9)),
    csv("inspecting 2 million different labels", INSPECT, lambda: rows("a,b", lambda i: f"{i},x{i}")),
    csv(
        "inspecting cells of 100,000 characters",
        INSPECT,
        lambda: rows("a,b", lambda i: f"{i}{'x' * 100_000},1"),
    ),
]
