import importlib
import json
import subprocess

import pytest

from tests.helpers import ROOT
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
    with importlib.import_module("generated").Client(server.url) as client:
        game = create(
            client=client, body=models.NewGameRequest(seats=["human", "standard", "easy"], seed="typed")
        )
        while game.view.result is None:
            assert isinstance(game.state.setup, models.Setup)
            action = hint(client=client, body=models.HintRequest(state=game.state, seat=0)).action
            game = advance(client=client, body=models.AdvanceRequest(state=game.state, action=action))
    assert game.view.scores[game.view.result.winner] == 121


@pytest.mark.slow
def test_schemathesis_finds_no_500_and_no_answer_outside_the_description(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [COMMAND.with_name("schemathesis"), "run", f"{server.url}/openapi.json", "--checks", checks]
    done = subprocess.run(
        [*command, "--seed", "1", "--max-examples", "100"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
