"""The recipes run as they are printed, and give the numbers that their samples hold."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa
from statsmodels.stats.proportion import proportion_confint

from tests.support.server import ROOT


def section(title, page="recipes"):
    return (ROOT / f"docs/{page}.md").read_text("utf-8").partition(f"# {title}")[2].partition("\n## ")[0]


def block(title, language, page="recipes"):
    (code,) = re.findall(rf"^```{language}\n(.*?)^```", section(title, page), re.MULTILINE | re.DOTALL)
    return code


@pytest.fixture
def run(server, tmp_path):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}

    def output(title, language, more="", page="recipes"):
        code = block(title, language, page).replace("localhost:8000", f"127.0.0.1:{server.port}")
        command = [sys.executable if language == "python" else "sh", "-c", code.rstrip() + more]
        return subprocess.check_output(command, cwd=tmp_path, text=True, env=environment)

    return output


def kappa(report):
    return report["overall"]["cohen_kappa"]["estimate"]


def test_label_studio(run):
    results = json.loads(run("Label Studio", "sh", " --format json"))["results"]
    # Four of five tasks agree, with 3 and 2 of them positive; and five of six, with 3 and 4 positive.
    expected = {"2": (4 / 5 - 12 / 25) / (1 - 12 / 25), "v1": (5 / 6 - 1 / 2) / (1 - 1 / 2)}
    assert {each["id"]: kappa(each["report"]) for each in results} == pytest.approx(expected)
    assert "{:.3f} and {:.3f}".format(*expected.values()) in section("Label Studio")


def test_fhir_with_references_that_are_partly_absolute(run, tmp_path):
    expected = 1 - (1 / 6) / (34 / 36)  # steps apart, observed over expected
    assert f"{expected:.3f}" in section("FHIR")
    sample = tmp_path / "observations.json"
    for text in (
        plain := sample.read_text(),
        plain.replace('"Specimen/', '"https://example.org/Specimen/', 7),
    ):
        sample.write_text(text)
        assert kappa(json.loads(run("FHIR", "sh", " --format json"))) == pytest.approx(expected)


def test_redcap(run):
    printed = run("REDCap", "python")
    assert printed == block("REDCap", "text")
    assert re.findall(r"\S+ of \d", printed) == [f"{3 / 4:.2f} of 4", f"{2 / 4:.2f} of 4"]


@pytest.mark.parametrize(
    ("parts", "rows", "printed"),
    [
        ([], [("1", 1, 1), ("2", 1, 0), ("3", "", ""), ("4", "", "")], "0.50 of 2"),
        (["event_name"], [("1 a", 1, 1), ("1 b", 0, 0), ("1 c", 1, 0), ("2 a", 1, 1)], "0.75 of 4"),
        (
            ["repeat_instrument", "repeat_instance"],
            [("1 med 1", 1, 1), ("1 med 2", 0, 0), ("1 med 3", 1, 0), ("1 lab 1", "", ""), ("2 med 1", 1, 1)],
            "0.75 of 4",
        ),
    ],
    ids=["two blanks", "events", "repeating instruments"],
)
def test_redcaps_items(run, tmp_path, parts, rows, printed):
    lines = [["record_id", *(f"redcap_{part}" for part in parts), "smoker", "route"]]
    for key, *values in rows:
        record, *others = key.split()
        lines += [[f"{record}--{entry}", *others, value, value] for entry, value in enumerate(values, 1)]
    (tmp_path / "redcap.csv").write_text("".join(",".join(map(str, line)) + "\n" for line in lines))
    assert run("REDCap", "python").startswith(f"smoker: {printed}\n")


def test_a_labs_new_method(run, tmp_path):
    def wilson(count):
        return "(95% CI {:.1%} to {:.1%})".format(*proportion_confint(count, 10, method="wilson"))

    expected = f"PPA 90.0% {wilson(9)}\nNPA 80.0% {wilson(8)}\n"
    assert run("A lab", "python") == block("A lab", "text") == expected
    run("A lab", "sh")
    assert "Cohen" in (tmp_path / "validation.html").read_text("utf-8")


def test_sql(run, tmp_path):
    reads = duckdb.read_parquet(str(tmp_path / "reads.parquet")).df().drop(columns="study").dropna()
    expected = f"kappa {fleiss_kappa(aggregate_raters(reads.to_numpy(str))[0]):.3f} on {len(reads)} items\n"
    assert run("SQL", "python") == block("SQL", "text") == expected


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_form_on_the_page_of_formats(run):
    report = json.loads(run("Formats", "sh", page="formats"))
    assert kappa(report) == pytest.approx((17 / 20 - 1 / 2) / (1 - 1 / 2))
