"""The wheel holds all that the service needs, with no checkout beside it."""

import subprocess
import sys
import zipfile

import pytest

from tests.support.cases import WARRENS
from tests.support.server import ROOT, running


def test_the_wheel_serves_the_report_and_the_pages(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    (site / "service/web/static/marker.txt").write_text("from the wheel")

    with running(PYTHONPATH=site) as server:
        assert server.send("/static/marker.txt").body == b"from the wheel"
        kappa = server.send("/v1/agreement", {"table": WARRENS}).json["overall"]["cohen_kappa"]
        assert kappa["wald_ci"] == pytest.approx([0.341, 0.522], abs=0.0005)  # Warrens (2014)
        assert server.send("/v1/agreement", {"table": WARRENS}, {"Accept": "text/html"}).status == 200
        assert server.send("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
        pages = ["/", "/docs", "/static/docs.js", "/static/swagger-ui-bundle.js"]
        assert [server.send(page).status for page in pages] == [200] * 4
