"""The examples in the README and the manual are run as they are written."""

import doctest
import json
import os
import re
import subprocess
import sys

import pytest

from cribbage.api.errors import CODES
from tests.helpers import ROOT, code_blocks, need_program
from tests.server import COMMAND

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if code_blocks(page, language)], ids=lambda page: page.name
    )


def aimed_at(server, text):
    return text.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")


@pages_with("console")
def test_commands_print_what_is_shown(page, server):
    """Line breaks in the shown output are for the reader, and `…` stands for anything."""
    need_program("curl")
    path = f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"
    for block in code_blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            command = aimed_at(server, command.replace("\n> ", "\n"))
            printed = subprocess.check_output(command, shell=True, text=True, env=os.environ | {"PATH": path})
            pattern = ".*".join(map(re.escape, re.sub(r"\s", "", shown).split("…")))
            assert re.fullmatch(pattern, re.sub(r"\s", "", printed)), printed


@pages_with("pycon")
def test_python_sessions_give_what_is_shown(page, server):
    text = aimed_at(server, "\n".join(code_blocks(page, "pycon")))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_error_code_is_documented():
    page = (ROOT / "docs/errors.md").read_text()
    assert [code for codes in CODES.values() for code in codes if f"`{code}`" not in page] == []


def test_the_example_client_plays_a_game(server):
    printed = subprocess.check_output(  # -S hides every installed package
        [sys.executable, "-S", ROOT / "examples/play_a_game.py", server.url], text=True
    )
    assert printed.splitlines()[-1] in ("You win.", "The expert wins.")


def test_the_documented_state_opens(api):
    (state,) = code_blocks(ROOT / "docs/state.md", "json")
    assert api.ok("/v1/games/view", state=json.loads(state))["view"]["count"] > 0


@pytest.mark.parametrize(
    "table", [{}, {"players": 3}, {"players": 4}, {"variant": "five_card"}, {"variant": "seven_card"}]
)
def test_the_shuffle_script_checks_a_finished_game(api, table):
    (script,) = code_blocks(ROOT / "docs/shuffle.md", "python")
    game = api.ok("/v1/games", **table)
    commitment = game["view"]["shuffle"]["commitment"]
    seen = api.ok("/v1/games/view", state=api.play_out(game)["state"], seat=1)

    def check(answer, promised):
        command = [sys.executable, "-I", "-c", script, promised]
        return subprocess.run(
            command, input=json.dumps(answer | {"state": None}), text=True, capture_output=True
        )

    assert check(seen, commitment).stdout.endswith(
        f"All {seen['view']['deal']} deals follow from the seed.\n"
    )
    assert check(seen, commitment[::-1]).returncode
    last_deal = [event for event in seen["events"] if event["type"] == "deal"][-1]
    last_deal["cards"][0] = last_deal["cards"][1]
    assert check(seen, commitment).returncode
