import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cribbage.cli import main
from tests.server import COMMAND

DEALT = "2C 3D 5H 5S JD KC"


def run(command, input=None):
    return CliRunner().invoke(main, command.split(), input=input, catch_exceptions=False)


@pytest.mark.parametrize(
    ("command", "path", "body"),
    [
        ("score 2H 4H 6H 8H KS --crib", "/v1/show/score", {"hand": "2H 4H 6H 8H KS", "crib": True}),
        (
            "score 555 --starter J --variant five_card",
            "/v1/show/score",
            {"hand": "555|J", "variant": "five_card"},
        ),
        ("play 7 8 (15-2) 9 --players 3", "/v1/play/score", {"plays": "7 8 (15-2) 9", "players": 3}),
        (f"throw {DEALT} --their-crib", "/v1/throw/recommend", {"hand": DEALT, "own_crib": False}),
        (
            f"throw {DEALT} --own-crib --limit 1",
            "/v1/throw/recommend",
            {"hand": DEALT, "own_crib": True, "limit": 1},
        ),
    ],
)
def test_json_is_the_services_own_answer(api, command, path, body):
    assert json.loads(run(f"{command} --json").stdout) == api.ok(path, **body)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dash_reads_standard_input(encoding):
    assert run("score -", "5♥ 5♣ 5♠ J♦ 5♦\r\n".encode(encoding)).stdout == run("score 5H 5C 5S JD 5D").stdout


@pytest.mark.parametrize(("line", "status"), [("K Q 5 go 9", 0), ("K Q 5 go 9 8 4", 1)])
def test_a_broken_rule_exits_1(line, status):
    result = run(f"play {line}")
    assert (result.exit_code, "Not legal" in result.stdout) == (status, bool(status))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score", "Give the cards"),
        ("score 5H 5H 5C JD 5D", "twice"),
        ("score 5H --colour", "No such option"),
        ("score --csv no-such-file", "No such file"),
        ("score 5H --csv -", "not both"),
        ("play 7 1", "an ace or a ten"),
        (f"throw {DEALT}", "--own-crib or --their-crib"),
        (f"throw {DEALT} --own-crib --limit 0", "1 or more"),
        (f"throw {DEALT} --own-crib --level best", "'expert', 'standard'"),
        ("arena easy easy --players 3 --variant lowball", "players must be 2"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(command, cause):
    result = run(command)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_scoring_loads_neither_flask_nor_numpy():
    script = """
import sys
from cribbage.cli import main
main("score 5H 5C 5S JD 5D".split(), standalone_mode=False)
print({"flask", "numpy", "marshmallow", "ftfy"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("Total: 29\nset()\n")


@pytest.mark.parametrize("command", ["score --csv", "review"])
def test_a_huge_file_is_refused(command, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(60 * 2**20)
    result = run(f"{command} {file.name}")
    assert (result.exit_code, result.stderr) == (2, "Error: The file is larger than 50 MB. Split it.\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["score 5H 5C 5S JD 5D", "score --csv -", "--help"])
def test_a_full_disk_is_one_line(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [COMMAND, *command.split()], input="hand\n5555J\n", stdout=full, stderr=subprocess.PIPE, text=True
        )
    told = "Error: The result could not be written in full: No space left on device.\n"
    assert (result.returncode, result.stderr) == (2, told)
