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
from service.web.query import parameters

from service import __version__
from service.web.app import create_app
from service.web.settings import Settings
from tests.support.contract import CONTRACT, check_request, resolved
from tests.support.server import ROOT

SCHEMAS = CONTRACT["components"]["schemas"]
POSTS = {path: item["post"] for path, item in CONTRACT["paths"].items() if "post" in item}
PAIRED = {
    "AgreementRequest": schemas.AgreementRequest,
    "AgreementAnalysis": schemas.AgreementAnalysis,
    "AgreementOptions": schemas.AgreementOptions,
    "AgreementBatch": schemas.BatchRequest,
    "PanelRequest": schemas.PanelRequest,
    "PanelAnalysis": schemas.PanelAnalysis,
    "PanelOptions": schemas.PanelOptions,
    "PanelBatch": schemas.BatchRequest,
    "Family": schemas.FamilySchema,
}


def assert_agree(declared, field):
    if isinstance(field, fields.Choice):
        assert [choice for choice in declared["enum"] if choice is not None] == list(field.choices)
    if isinstance(field, fields.Number):
        assert (declared["minimum"], declared.get("maximum", field.most)) == (field.least, field.most)


def nodes(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from nodes(child)


@pytest.mark.parametrize("name", PAIRED)
def test_request_fields_are_the_schemas(name):
    declared, own = SCHEMAS[name]["properties"], PAIRED[name].names()
    assert set(declared) == set(own)
    for key, field in own.items():
        assert_agree(resolved(declared[key]), field)


@pytest.mark.parametrize("path", POSTS)
def test_query_options_are_the_schemas(path):
    options = schemas.PanelOptions if "panel" in path else schemas.AgreementOptions
    own = parameters(options, batch=path.endswith("batch"))
    declared = {
        each["name"]: each for each in map(resolved, POSTS[path]["parameters"]) if each["in"] == "query"
    }
    assert set(declared) == set(own)
    for key, field in own.items():
        assert_agree(declared[key]["schema"], field)


def test_routes_and_version_are_the_apps(app):
    routes = {rule.rule for rule in app.url_map.iter_rules() if not rule.rule.startswith("/static/")}
    assert (routes, __version__) == (set(CONTRACT["paths"]), CONTRACT["info"]["version"])


def test_every_field_is_described_and_has_no_default():
    for node in nodes(CONTRACT["components"]):
        assert "default" not in node
        for name, field in node.get("properties", {}).items():
            assert field.get("description") or resolved(field).get("description"), name


def test_no_description_is_cut_by_a_comma():
    # In YAML's {a: b, c} form an unquoted comma starts a new key, whose value is null.
    assert not [key for node in nodes(CONTRACT["components"]) for key, value in node.items() if value is None]


@pytest.mark.parametrize("path", POSTS)
def test_examples_run(post, path):
    content, batch = POSTS[path]["requestBody"]["content"], path.endswith("batch")
    replies = []
    for example in content["application/json"]["examples"].values():
        check_request(path, example["value"])
        replies.append(post(path, example["value"]))
    for kind in ("text/csv", "text/tab-separated-values"):
        replies.append(post(path + "?by=site" * batch, content[kind]["example"], content_type=kind))
    reports = [result.get("report") for reply in replies for result in reply["results"]] if batch else replies
    assert all(report["n"] > 0 for report in reports)


def test_the_same_bytes_are_served(server):
    assert server.send("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()


generated = schemathesis.openapi.from_dict(CONTRACT)
generated.app = create_app(Settings())


generated.config.phases.coverage.enabled = False  # slow, and test_refusals.py varies each value already


@generated.include(method="POST").parametrize()
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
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
