import os
import subprocess
import sys
from dataclasses import fields

import pytest

from service.limits import Limits
from service.web.settings import Settings, SettingsError
from tests.support.server import COMMAND, ROOT, running
from tests.support.wire import EXAMPLE, ROUTE, kappa, refusal

LIMITS = {f"KAPPA_{limit.name.upper()}": limit for limit in fields(Limits)}


def last_words(*command, **environment):
    run = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


def test_the_defaults_listen_on_loopback_only():
    assert Settings.from_environment({}) == Settings("127.0.0.1", 8000, 2, Limits())


@pytest.mark.parametrize("name", LIMITS)
def test_each_limit_is_a_setting(name):
    assert Settings.from_environment({name: " 7 "}).limits == Limits(**{LIMITS[name].name: 7})


@pytest.mark.parametrize("name", LIMITS)
def test_the_docs_give_each_limit_and_its_default(name):
    assert f"| `{name}` | {LIMITS[name].default:,}" in (ROOT / "docs/settings.md").read_text("utf-8")


@pytest.mark.parametrize("value", ["0", "-1", "2.5", "32MB", "1e6", "1_000", "٣", "9" * 5000])
@pytest.mark.parametrize("name", ["PORT", "WEB_CONCURRENCY", "KAPPA_MAX_BODY_BYTES"])
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(SettingsError, match=f"{name} must be a whole number from 1 to"):
        Settings.from_environment({name: value})


def test_what_kubernetes_injects_is_no_misspelt_limit():
    assert Settings.from_environment({"KAPPA_SERVICE_HOST": "a", "KAPPA_PORT": "tcp://a:1"}) == Settings()


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("WEB_CONCURRENCY", "many", "WEB_CONCURRENCY must be a whole number"),
        ("PORT", "70000", "PORT must be a whole number from 1 to 65535"),
        ("KAPPA_MAX_BODY", "5", "KAPPA_MAX_BODY is not a setting"),
        ("PROBE_PORT", "8000", "PROBE_PORT and PORT must differ"),
        ("SCRIPT_NAME", "/kappa", "SCRIPT_NAME is not supported"),
    ],
)
def test_the_command_stops_with_one_line(name, value, message):
    assert last_words(COMMAND, **{name: value}).startswith(f"kappa-service: {message}")


def test_a_probe_port_that_is_taken_is_named(server):
    assert f"PROBE_PORT {server.port} cannot be opened" in last_words(COMMAND, PROBE_PORT=str(server.port))


@pytest.mark.parametrize("lack", ["del os.fork", "sys.modules['resource'] = None"])
def test_the_command_says_that_it_needs_posix(lack):
    script = f"import os, sys; {lack}; from service.web.server import main; main()"
    assert "needs a POSIX system" in last_words(sys.executable, "-c", script)


def test_a_limit_reaches_the_workers_and_blank_means_default():
    with running(KAPPA_MAX_CATEGORIES=3, WEB_CONCURRENCY="", KAPPA_MAX_RATERS="") as server:
        assert refusal(server.send(ROUTE, EXAMPLE)) == (422, "limit_exceeded")
        assert kappa(server.send(ROUTE, {"table": [[1, 0], [0, 1]]})) == 1
