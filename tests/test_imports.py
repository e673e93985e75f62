"""Data flows from HTTP to statistics, and imports point the same way."""

import ast
import subprocess
import sys

from tests.support.server import ROOT

ARRAYS = {"numpy", "service.stats"}
INPUT = {"service.errors", "service.limits", "service.ratings", *ARRAYS}
ALLOWED = {
    "stats": {"scipy.special", *ARRAYS},
    "ratings": INPUT,
    "analysis": {"orjson", "service.analysis", "service.__version__", *INPUT},
    "render": {"jinja2", "markupsafe", "service.render"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_inward():
    outward = [
        (path.name, name)
        for package, allowed in ALLOWED.items()
        for path in (ROOT / "service" / package).rglob("*.py")
        for name in imports(path)
        if name.split(".")[0] not in sys.stdlib_module_names
        and not any(f"{name}.".startswith(f"{each}.") for each in allowed)
    ]
    assert outward == []


def test_the_statistics_load_no_web_framework():
    code = "import sys, service.stats; print({'flask', 'marshmallow', 'scipy.stats'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
