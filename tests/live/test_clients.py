import importlib
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.helpers import ROOT, need_program
from tests.server import COMMAND


def test_a_generated_python_client_plays_a_whole_game(server, tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text(json.dumps({"post_hooks": []}))
    generate = [COMMAND.with_name("openapi-python-client"), "generate", "--meta", "none", "--fail-on-warning"]
    paths = ["--path", ROOT / "openapi/openapi.yaml", "--config", "config.json", "--output-path", "generated"]
    subprocess.run([*generate, *paths], cwd=tmp_path, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    models = importlib.import_module("generated.models")
    create, hint, advance = (
        importlib.import_module(f"generated.api.games.{verb}_game").sync
        for verb in ("create", "hint", "advance")
    )
    seats = list(map(models.NewGameRequestSeatsType0Item, ["human", "standard", "easy"]))
    with importlib.import_module("generated").Client(server.url) as client:
        game = create(client=client, body=models.NewGameRequest(seats=seats, seed="typed"))
        while game.view.result is None:
            assert isinstance(game.state.setup, models.Setup)
            action = hint(client=client, body=models.HintRequest(state=game.state, seat=0)).action
            game = advance(client=client, body=models.AdvanceRequest(state=game.state, action=action))
    assert game.view.scores[game.view.result.winner] == 121


def requests_in_the_readme():
    """Those that give cards as lists, which is all that the description declares."""
    for path, text in re.findall(r"8000(/v1/\S+) -d '(.*?)'", (ROOT / "README.md").read_text()):
        if not any(isinstance(json.loads(text).get(name), str) for name in ("hand", "plays")):
            yield f'client.POST("{path}", {{ body: {text} }});'


@pytest.mark.slow
def test_a_typescript_client_compiles_and_plays_a_whole_game(server, tmp_path):
    npm, node = need_program("npm"), need_program("node")
    shutil.copytree(Path(__file__).with_name("typescript"), tmp_path, dirs_exist_ok=True)
    readme = list(requests_in_the_readme())
    assert len(readme) >= 3
    with (tmp_path / "game.ts").open("a") as script:
        script.write("\n".join(["export function readme() {", *readme, "}"]))
    for command in (
        ["ci", "--no-audit", "--no-fund"],
        ["exec", "--no", "--", "openapi-typescript", ROOT / "openapi/openapi.yaml", "-o", "schema.d.ts"],
        ["exec", "--no", "--", "tsc"],
    ):
        subprocess.run([npm, *command], cwd=tmp_path, check=True)
    assert subprocess.check_output([node, "game.js", server.url], cwd=tmp_path, text=True) == "121\n"


@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_answer_outside_the_description(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [COMMAND.with_name("schemathesis"), "run", f"{server.url}/openapi.json", "--checks", checks]
    done = subprocess.run(
        [*command, "--seed", "1", "--max-examples", "60"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
