"""`openapi.yaml` and the code cannot drift."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from contract.document import document
from contract.words import read
from service import __version__
from service.web.app import create_app
from service.web.settings import Settings
from tests.support.cases import assert_same
from tests.support.contract import CONTRACT, check_reply, check_request, resolved
from tests.support.server import ROOT

FHIR = "application/fhir+json"
POSTS = {path: item["post"] for path, item in CONTRACT["paths"].items() if "post" in item}


def nodes(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from nodes(child)


def test_the_contract_is_what_make_contract_writes():
    assert_same(CONTRACT, document(), 2e-4)  # example replies are rounded to four places


def test_routes_and_version_are_the_apps(app):
    routes = {rule.rule for rule in app.url_map.iter_rules() if not rule.rule.startswith("/static/")}
    assert (routes, __version__) == (set(CONTRACT["paths"]), CONTRACT["info"]["version"])


def test_every_field_is_described_and_has_no_default():
    for node in nodes(CONTRACT["components"]["schemas"]):
        assert "default" not in node
        for name, field in node.get("properties", {}).items():
            assert field.get("description") or resolved(field).get("description"), name


def test_no_description_is_cut_by_a_comma():
    # In YAML's {a: b, c} form an unquoted comma starts a new key, whose value is null.
    words = [read("replies"), read("requests"), CONTRACT["components"]["schemas"]]
    assert not [key for node in nodes(words) for key, value in node.items() if value is None]


@pytest.mark.parametrize("path", POSTS)
def test_examples_run(post, path):
    """As /docs sends them: with no query string."""
    content, replies = POSTS[path]["requestBody"]["content"], []
    for example in content["application/json"]["examples"].values():
        check_request(path, example["value"])
        replies.append(post(path, example["value"]))
    replies += [
        post(path, each["example"], content_type=kind) for kind, each in content.items() if "example" in each
    ]
    for example in content.get(FHIR, {}).get("examples", {}).values():
        replies.append(post(path, resolved(example)["value"], content_type=FHIR))
    assert len(replies) > 1
    for reply in replies:
        results = [each.get("report", each) for each in reply["results"]] if "results" in reply else [reply]
        assert all(each["n_rows" if path == "/v1/inspect" else "n"] > 0 for each in results)


@pytest.mark.parametrize("path", POSTS)
def test_example_replies_fit_their_schemas(path):
    (example,) = POSTS[path]["responses"]["200"]["content"]["application/json"]["examples"].values()
    check_reply(path, 200, "application/json", example["value"])


def test_the_same_bytes_are_served(server):
    assert server.send("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()


generated = schemathesis.openapi.from_dict(CONTRACT)
generated.app = create_app(Settings())


schemathesis.serializer.alias(["application/jsonl", "application/x-ndjson"], "text/plain")
generated.config.phases.coverage.enabled = False  # slow, and test_refusals.py varies each value already


@generated.include(method="POST").parametrize()
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
def test_generated_requests_get_declared_replies(case):
    checks = [
        not_a_server_error,
        status_code_conformance,
        content_type_conformance,
        response_schema_conformance,
    ]
    # Bare, a JSON body is analysed. With the CSV options that are generated beside it, it is refused.
    for query in (case.query, None):
        case.query = query
        response = case.call(base_url="http://localhost/")
        case.validate_response(response, checks=checks)
        assert response.status_code < 500
