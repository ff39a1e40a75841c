import json
import subprocess
from dataclasses import replace

import pytest

import cribbage
from tests.server import COMMAND

BOTS = """
def advised(view):
    return view.hint("standard").action.cards

wrong = lambda view: "KS"

def quits(view):
    raise SystemExit("no model file")
"""


def first_legal(view):
    return view.legal_cards[: view.throw_size] if view.phase == "throw" else view.legal_cards[0]


@pytest.mark.parametrize("table", [{}, {"players": 3}, {"players": 4}, {"variant": "five_card"}], ids=str)
def test_a_bot_that_follows_a_levels_advice_does_as_that_level_does(table):
    bot = cribbage.arena(lambda view: view.hint("standard").action.cards, "easy", pairs=2, **table)
    assert bot == replace(cribbage.arena("standard", "easy", pairs=2, **table), a="<lambda>")


def test_a_bot_is_shown_only_its_own_cards():
    views = []
    result = cribbage.arena(lambda view: views.append(view) or first_legal(view), first_legal, pairs=2)
    assert (result.win_rate.mean, result.b) == (0.5, "first_legal")
    for view in views:
        known = {*view.hand, *view.thrown, view.starter, *(entry.card for entry in view.plays)}
        assert {card for card in cribbage.DECK if f"'{card}'" in repr(vars(view))} <= known
        assert view.shuffle.seed is None


@pytest.mark.parametrize(
    ("choose", "code", "named"),
    [
        (lambda view: view.hand[:1], "wrong_throw_size", "with"),
        (lambda view: view.hand[:2], "wrong_card_count", "a play must have 1|A play must have 1"),
        (lambda view: view.hand[:2] if view.phase == "throw" else view.thrown[0], "card_not_in_hand", "hold"),
        (lambda view: None, "invalid_field", "must be a list"),
        (lambda view: "5 6", "invalid_card", "no suit"),
    ],
)
def test_an_illegal_choice_stops_the_run(choose, code, named):
    with pytest.raises(cribbage.InvalidInput, match=r"The bot <lambda> .*in deal 1 .*arena/0") as refusal:
        cribbage.arena("easy", choose)
    assert refusal.value.code == code
    assert refusal.match(named)


def test_a_bots_own_failure_says_where_it_was():
    with pytest.raises(ZeroDivisionError, match="choosing in deal 1"):
        cribbage.arena(lambda view: 1 / 0, "easy")


@pytest.mark.parametrize("side", ["best", "no_such_module:bot", "json:nothing", "json:__name__", 7])
def test_a_side_that_is_neither_a_level_nor_a_bot(side):
    with pytest.raises(cribbage.InvalidInput, match=str(side)):
        cribbage.arena(side, "easy")


def test_the_command_finds_a_bot_in_the_current_folder(tmp_path):
    def run(bot):
        command = [COMMAND, "arena", bot, "standard", "--pairs", "2", "--json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)

    (tmp_path / "mybots.py").write_text(BOTS)
    figures = json.loads(run("mybots:advised").stdout)
    assert (figures["a"], figures["win_rate"]) == ("mybots:advised", {"mean": 0.5, "low": 0.5, "high": 0.5})
    stopped = run("mybots:wrong")
    assert stopped.returncode == 2
    assert "The bot mybots:wrong went wrong with KS, in deal 1" in stopped.stderr.splitlines()[-1]
    assert "no model file" in run("mybots:quits").stderr


def test_a_rates_interval_stays_between_none_and_all():
    assert cribbage.arena("standard", "novice", pairs=3, seed="few").win_rate.high == 1
