import subprocess
import sys

import pytest
import requests

from tests.damage import EXAMPLES
from tests.helpers import ROOT
from tests.server import Server

WEB = ROOT / "service/cribbage/web"


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_every_route(tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    pip = [tmp_path / "venv/bin/pip", "--quiet"]
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", "--constraint", ROOT / "requirements/run.txt", package], check=True)

    pages = ["/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json", "/metrics"]
    pages += [f"/web/{file.relative_to(WEB)}" for file in WEB.rglob("*.*")]
    with Server(command=tmp_path / "venv/bin/cribbage") as server:
        assert [path for path, example in EXAMPLES if server.post(path, example)[0] != 200] == []
        assert [path for path in pages if not requests.get(server.url + path, timeout=30).ok] == []
