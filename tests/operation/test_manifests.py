"""What no validator checks: that the deployment files are safe, and fit the service and each other."""

import re
from dataclasses import fields

import pytest
import yaml

from service import __version__
from service.limits import Limits
from service.web.settings import Settings
from tests.support.server import ROOT

DEPLOY = ROOT / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
KUSTOMIZATION = yaml.safe_load((DEPLOY / "kustomization.yaml").read_text())
OBJECTS = [
    each for path in KUSTOMIZATION["resources"] for each in yaml.safe_load_all((DEPLOY / path).read_text())
]
PODS = {
    each["metadata"]["name"]: each["spec"]["template"]["spec"]
    for each in OBJECTS
    if each["kind"] == "Deployment"
}
LONGEST_REQUEST = Settings().patience


def test_compose_has_no_default_key_and_publishes_only_the_gateway_on_loopback():
    assert COMPOSE["gateway"]["environment"]["GATEWAY_API_KEYS"].startswith("${GATEWAY_API_KEYS:?")
    assert COMPOSE["gateway"]["ports"] == ["127.0.0.1:8080:8080"]
    assert "ports" not in COMPOSE["service"]


@pytest.mark.parametrize("name", COMPOSE)
def test_a_container_keeps_nothing_on_disk_and_may_finish_its_request(name):
    assert COMPOSE[name]["read_only"]
    assert COMPOSE[name]["memswap_limit"] == COMPOSE[name]["mem_limit"]
    assert int(COMPOSE[name]["stop_grace_period"].removesuffix("s")) > LONGEST_REQUEST


def test_compose_passes_on_every_limit():
    assert {f"KAPPA_{limit.name.upper()}" for limit in fields(Limits)} < set(
        COMPOSE["service"]["environment"]
    )


@pytest.mark.parametrize("name", PODS)
def test_a_pod_keeps_nothing_on_disk_and_may_finish_its_request(name):
    pod = PODS[name]
    (container,) = pod["containers"]
    assert container["securityContext"]["readOnlyRootFilesystem"]
    assert all(
        each["emptyDir"]["medium"] == "Memory" for each in pod.get("volumes", []) if "emptyDir" in each
    )
    _, delay = container["lifecycle"]["preStop"]["exec"]["command"]
    assert pod["terminationGracePeriodSeconds"] > int(delay) + LONGEST_REQUEST


def test_every_probe_asks_the_images_probe_port():
    (port,) = map(int, re.findall(r"PROBE_PORT=(\d+)", (DEPLOY / "Dockerfile").read_text()))
    (service,), (gateway,) = PODS["kappa-service"]["containers"], PODS["kappa-gateway"]["containers"]
    probes = [service[f"{kind}Probe"]["httpGet"] for kind in ("startup", "readiness", "liveness")]
    assert probes == [{"path": "/healthz", "port": "probe"}] * 3
    assert {"name": "probe", "containerPort": port} in service["ports"]
    assert {"name": "GATEWAY_PROBE_PORT", "value": str(port)} in gateway["env"]
    assert COMPOSE["gateway"]["environment"]["GATEWAY_PROBE_PORT"] == port
    specs = {each["kind"]: each["spec"] for each in OBJECTS if each["metadata"]["name"] == "kappa-service"}
    assert {"name": "probe", "port": port, "targetPort": "probe"} in specs["Service"]["ports"]
    assert {"port": port} in specs["NetworkPolicy"]["ingress"][0]["ports"]


def test_versions_agree():
    assert COMPOSE["service"]["image"] == f"kappa-service:{__version__}"
    assert KUSTOMIZATION["images"][0]["newTag"] == __version__
    assert PODS["kappa-gateway"]["containers"][0]["image"] == COMPOSE["gateway"]["image"]
    (uv,) = re.findall(r"uv==\S+", (ROOT / "Makefile").read_text())
    assert uv in (DEPLOY / "Dockerfile").read_text()
