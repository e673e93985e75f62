"""The examples in the README and the docs run, and print what they say."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from statsmodels.stats.proportion import proportion_confint

from tests.support.cases import assert_same, leaves
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.fixture
def run(server, tmp_path):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)

    def output(language, code):
        program = sys.executable if language == "python" else "sh"
        code = code.replace("localhost:8000", f"127.0.0.1:{server.port}")
        return subprocess.check_output([program, "-c", code], cwd=tmp_path, text=True)

    return output


@needs_curl
def test_the_readmes_example(run):
    _, command, (_, shown) = blocks("README.md")[:3]
    report, expected = leaves(json.loads(run(*command))), leaves(json.loads(shown))
    assert_same({pointer: report[pointer] for pointer in expected}, expected, 0.0005)


@needs_curl
@pytest.mark.parametrize("page", ["docs/input.md"])
def test_curl_examples_give_reports(run, page):
    replies = [json.loads(run(*block)) for block in blocks(page)]
    assert replies
    for reply in replies:
        assert all("overall" in each["report"] for each in reply.get("results", [{"report": reply}]))


def wilson(count):
    return "(95% CI {:.1%} to {:.1%})".format(*proportion_confint(count, 10, method="wilson"))


# Counted by hand from docs/samples.
PRINTED = [
    f"kappa {(4 / 5 - 12 / 25) / (1 - 12 / 25):.3f} on 5 tasks\nrecall {3 / 3:.2f}, precision {3 / 4}\n",
    "smoker 0.75 [{'item': '104', 'labels': {'1': '1', '2': 'empty'}}]\n"
    "nyha_class 0.75 [{'item': '103', 'labels': {'1': '3', '2': '2'}}]\n",
    f"linear kappa {1 - (1 / 6) / (34 / 36):.3f} on 6 specimens\n",  # steps apart, observed over expected
    f"PPA 90.0% {wilson(9)}\nNPA 80.0% {wilson(8)}\n",
    f"kappa {(0.8 - 0.5) / (1 - 0.5):.3f}, 1 not read twice\n",
    "[0.341 0.522]\n[0.457 0.534 0.482 0.312]\n",  # as in Warrens (2014)
]


@pytest.mark.parametrize("index", range(len(PRINTED)))
def test_python_examples(run, index):
    found = blocks("docs/recipes.md") + blocks("docs/methods.md")
    examples, outputs = ([code for kind, code in found if kind == wanted] for wanted in ("python", "text"))
    assert len(examples) == len(PRINTED)
    assert run("python", examples[index]) == outputs[index] == PRINTED[index]


@needs_curl
def test_the_recipe_for_a_page(run, tmp_path):
    (command,) = (block for block in blocks("docs/recipes.md") if block[0] == "sh")
    run(*command)
    assert "Cohen" in (tmp_path / "validation.html").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
