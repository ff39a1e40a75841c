import os
import subprocess
import sys
import tomllib

import pytest
import requests
import yaml
from cryptography.fernet import Fernet

from tests.damage import EXAMPLES
from tests.helpers import ROOT
from tests.server import COMMAND, Server

UV = COMMAND.with_name("uv")
WEB = ROOT / "service/cribbage/web"


def lowest_versions():
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [each.split(",")[0].replace(">=", "==") for each in allowed if ">=" in each]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git", "lowest versions"])
def test_an_installed_copy_serves_every_route(tmp_path, source):
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, tmp_path / "venv"], check=True)
    package = f"git+{ROOT.as_uri()}" if source == "git" else ROOT
    if source == "wheel":
        subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    versions = (
        lowest_versions() if source == "lowest versions" else ["--constraint", ROOT / "requirements/run.txt"]
    )
    subprocess.run(
        [UV, "pip", "install", "--quiet", "--python", tmp_path / "venv", *versions, package], check=True
    )

    assert not list((tmp_path / "venv").glob("**/training"))
    scored = subprocess.check_output(
        [tmp_path / "venv/bin/cribbage", "score", "5H 5C 5S JD 5D"], cwd=tmp_path
    )
    assert scored.endswith(b"Total: 29\n")

    pages = ["/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json", "/metrics"]
    pages += [f"/web/{file.relative_to(WEB)}" for file in WEB.rglob("*.*")]
    settings = {"CRIBBAGE_SEAL_KEYS": Fernet.generate_key().decode(), "CRIBBAGE_CORS_ORIGINS": "*"}
    with Server(command=tmp_path / "venv/bin/cribbage", **settings) as server:
        assert [path for path, example in EXAMPLES if server.post(path, example)[0] != 200] == []
        assert [path for path in pages if not requests.get(server.url + path, timeout=30).ok] == []
        assert server.get("/openapi.json") == yaml.safe_load((ROOT / "openapi/openapi.yaml").read_text())
        game = server.ok("/v1/games", seats=["human", "expert"], scores=[110, 110], sealed=True)
        assert server.play_out(game, game["seat_keys"])["view"]["result"]


@pytest.mark.slow
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
@pytest.mark.parametrize("system", ["apple-darwin", "manylinux_2_28"])
def test_the_lock_needs_no_compiler(tmp_path, processor, system):
    command = [
        UV,
        "pip",
        "install",
        "--dry-run",
        "--only-binary",
        ":all:",
        "--target",
        tmp_path,
    ]
    command += [
        "--python-version",
        "3.12",
        "--python-platform",
        f"{processor}-{system}",
        "--requirement",
        ROOT / "requirements/run.txt",
    ]
    assert subprocess.run(command, env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "15.0"}).returncode == 0
