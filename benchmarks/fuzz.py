"""Coverage-guided fuzzing of the CSV reader and the label rules: `make fuzz`, or with TARGET and SECONDS.

Any reply but a report or a problem that fits the contract is a finding, and so is a report whose
counts do not add up. libFuzzer then writes the input to a crash- file in the current folder.
"""

import json
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["service"], exclude=["service.stats", "service.render"]):
    from service.web.app import create_app

from service.web.settings import Settings
from tests.support.cases import CASES, body_of
from tests.support.contract import check_reply

CLIENT = create_app(Settings()).test_client()
ROUTES = ["/v1/agreement", "/v1/panel", "/v1/agreement/batch", "/v1/panel/batch"]
WORDS = [
    *(
        "yes",
        "Yes",
        "YES",
        "no",
        "No",
        "Aa",
        "AA",
        "1",
        "1.0",
        "01",
        "1.10",
        "1.1",
        "-0",
        "1e3",
        "0,5",
        "1,000",
    ),
    *(
        "NA",
        "n/a",
        "#REF!",
        "Total",
        "All",
        "Mean",
        "é",
        "e\u0301",
        "ß",
        "İ",
        " ",
        "",
        "true",
        "id",
        "a",
        "b",
    ),
]
VALUES = [*WORDS, None, True, False, 0, 1, 1.0, 2.5, -1, 99, 2**53]
TOKENS = [
    *WORDS,
    *(
        "layout=long",
        "layout=table",
        "header=false",
        "header=true",
        "item=",
        "by=",
        "raters=",
        "rater=",
        "label=",
    ),
    *(
        "categories=",
        "missing=",
        "recode=",
        "weights=linear",
        "duplicates=last",
        "max_disagreements=3",
        "sep=;\n",
    ),
    *("reference=", "include_pairwise=true", "alpha_level=ratio", "Column Labels", "\r\n", '""', "\ufeff"),
]


def check(path, body, content_type, query=b""):
    reply = CLIENT.post(
        path,
        data=body,
        content_type=content_type,
        environ_overrides={"QUERY_STRING": query.decode("latin-1")},
    )
    assert reply.status_code in (200, 400, 422), reply.text
    check_reply(path, reply.status_code, reply.mimetype, document := reply.json)
    for report in [each.get("report", {}) for each in document.get("results", [])] or [document]:
        if "categories" in report:
            assert len(set(report["categories"])) == len(report["categories"])
            assert report["n"] > 0
            assert report["n"] == sum(map(sum, report.get("table", [[report["n"]]])))
    return document


def csv_reader(data):
    """A byte for the route, then the query string, a line end and the body."""
    query, _, body = data[1:].partition(b"\n")
    check(ROUTES[sum(data[:1]) % 4], body, "text/csv", query)


def label_rules(data):
    source = atheris.FuzzedDataProvider(data)

    def label():
        pick = source.ConsumeIntInRange(0, len(VALUES) + 5)
        return VALUES[pick] if pick < len(VALUES) else source.ConsumeUnicodeNoSurrogates(5)

    def labels(most, least=0):
        return [label() for _ in range(source.ConsumeIntInRange(least, most))]

    body = {"categories": labels(4), "missing": labels(2), "recode": {str(old): label() for old in labels(3)}}
    body["weights"], first = source.PickValueInList([None, "linear"]), labels(6, 1)
    second, form = [label() for _ in first], source.ConsumeIntInRange(0, 2)
    if form == 0:
        table = [[source.ConsumeIntInRange(0, 3) for _ in second] for _ in first]
        body |= {"table": table, "row_labels": first, "column_labels": second}
    elif form == 1:
        body |= {"records": [{"item": label(), "rater": label(), "label": each} for each in first + second]}
    else:
        body |= {"ratings": {"a": first, "b": second}}
    report = check(ROUTES[form == 1], json.dumps(body), "application/json")
    if form == 2 and "n" in report:
        assert report["n"] + report["n_dropped"] == len(first)


def fuzz(target, seconds):
    warnings.simplefilter("error")
    with tempfile.TemporaryDirectory() as folder:
        (corpus := Path(folder, "corpus")).mkdir()
        for number, case in enumerate(each for each in CASES if "csv" in each.get("type", "")):
            path, _, query = case["path"].partition("?")
            (corpus / str(number)).write_bytes(
                bytes([ROUTES.index(path)]) + f"{query}\n".encode() + body_of(case)[0]
            )
        escaped = ("".join(f"\\x{byte:02x}" for byte in token.encode()) for token in TOKENS if token)
        (words := Path(folder, "words")).write_text("".join(f'"{token}"\n' for token in escaped))
        options = [
            f"-max_total_time={seconds}",
            "-max_len=400",
            "-seed=1",
            "-verbosity=0",
            "-print_final_stats=1",
        ]
        atheris.Setup([sys.argv[0], *options, f"-dict={words}", str(corpus)], target)
        atheris.Fuzz()


if __name__ == "__main__":
    targets = {"csv": csv_reader, "labels": label_rules}
    if sys.argv[1:]:
        fuzz(targets[sys.argv[1]], sys.argv[2])
    runs = [subprocess.Popen([sys.executable, "-m", "benchmarks.fuzz", name, "600"]) for name in targets]
    sys.exit(max(run.wait() for run in runs))
