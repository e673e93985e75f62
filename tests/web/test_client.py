"""A client that openapi-python-client makes from the contract works."""

import importlib
import io
import subprocess
import sys

import pytest

from tests.support.cases import WARRENS, assert_same
from tests.support.contract import CONTRACT
from tests.support.server import ROOT

POSTS = {path: item["post"] for path, item in CONTRACT["paths"].items() if "post" in item}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "config.yaml").write_text("post_hooks: []")
    flags = [
        "--path",
        ROOT / "openapi.yaml",
        "--meta",
        "none",
        "--output-path",
        "made",
        "--config",
        "config.yaml",
    ]
    subprocess.run(
        [sys.executable, "-m", "openapi_python_client", "generate", *flags], cwd=folder, check=True
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda name: importlib.import_module(f"made.{name}")


@pytest.fixture
def client(generated, server):
    with generated("client").Client(server.url, httpx_args={"trust_env": False}) as made:
        yield made


@pytest.mark.parametrize("path", POSTS)
def test_every_example_goes_and_its_reply_comes_back_whole(generated, client, server, path):
    module = path.removeprefix("/v1/").replace("/", "_").replace("-", "_")
    operation = generated(f"api.{POSTS[path]['tags'][0].lower()}.{module}")
    content = POSTS[path]["requestBody"]["content"]["application/json"]
    model = getattr(generated("models"), content["schema"]["$ref"].rpartition("/")[2])
    for example in content["examples"].values():
        reply = operation.sync_detailed(client=client, body=model.from_dict(example["value"]))
        assert reply.status_code == 200
        assert_same(reply.parsed.to_dict(), server.send(path, example["value"]).json)


def test_a_report_and_a_problem_are_typed(generated, client):
    agreement, models = generated("api.analyses.agreement"), generated("models")
    report = agreement.sync(client=client, body=models.AgreementRequest(table=WARRENS, max_disagreements=1))
    assert report.overall.cohen_kappa.wald_ci == pytest.approx([0.341, 0.522], abs=0.0005)  # Warrens (2014)
    problem = agreement.sync(client=client, body=models.AgreementRequest(pairs=[[1, 1], [2, "NA"], [2, 2]]))
    assert problem.suggestions[0].options["missing"] == ["NA"]


def test_files_go_with_their_options(generated, client):
    file = generated("types").File(io.BytesIO(b"a,b,c\n1,1,1\n2,2,1\n2,1,2\n"), "reads.csv")
    body = generated("models").Upload(file=[file])
    report = generated("api.analyses.agreement").sync(client=client, body=body, raters=["b", "a"])
    assert (report.raters, report.table) == (["b", "a"], [[1, 1], [0, 1]])
