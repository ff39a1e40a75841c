"""Small things that many tests need."""

import importlib.util
import json
import os
import random
import re
import shutil
from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from cribbage.library.views import View
from cribbage.notation.spelling import read_card
from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Claim, Lay, Throw
from cribbage.rules.game.setup import Deal, Setup
from cribbage.rules.game.view import view_of
from cribbage.rules.variants import rules_for

ROOT = Path(__file__).parent.parent

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905


def cases(name):
    return json.loads((ROOT / f"tests/cases/{name}.json").read_text())


def code_blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def cards(text):
    return tuple(read_card(name) for name in text.split())


def plays(text):
    """`"K 1:Q go"` as a request's plays."""
    entries = []
    for word in text.split():
        seat, _, what = word.rpartition(":")
        entry = {"go": True} if what == "go" else {"card": what}
        entries.append(entry | ({"seat": int(seat)} if seat else {}))
    return entries


def new_history(players=2, seed="test", variant="six_card", target=None, **choices):
    rules = rules_for(variant, players, target)
    defaults = {"seats": ("human",) * players, "scores": (0,) * rules.sides}
    return History.begin(Setup(rules, seed=seed, **defaults | choices))


def scripted(hands, starter, **choices):
    return new_history(
        len(hands), dealer=0, deals=(Deal(tuple(map(cards, hands)), *cards(starter)),), **choices
    )


def move_with(game, seat, chosen):
    return Throw(seat, tuple(chosen)) if game.phase == "throw" else Lay(seat, *chosen)


def random_move(game, rng):
    seat = rng.choice(game.to_act)
    if game.showing:
        return Claim(seat, rng.randrange(10))
    return move_with(game, seat, rng.sample(game.legal_cards(seat), 1 if game.play else game.rules.thrown))


def random_game(players, seed, **choices):
    """Every position of a game of random moves, the last included."""
    rng = random.Random(f"{players}/{seed}")
    history = new_history(players, str(seed), **choices)
    yield history
    while history.game.to_act:
        history = history.after(random_move(history.game, rng))
        yield history


def first_legal(view):
    if view["phase"] == "count":
        return {"type": "claim", "seat": view["seat"], "points": 4}
    size = view["throw_size"] if view["phase"] == "throw" else 1
    return {"type": view["phase"], "seat": view["seat"], "cards": view["legal_cards"][:size]}


def unavailable(why):
    (pytest.fail if os.environ.get("SKIP_NOTHING") else pytest.skip)(why)


def need_program(*names):
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None) or unavailable(
        f"{names[0]} is not installed"
    )


def need_module(name):
    return (
        importlib.import_module(name)
        if importlib.util.find_spec(name)
        else unavailable(f"{name} is not installed")
    )


def as_then(now, then):
    """The answer, less any fields added since."""
    if isinstance(then, dict):
        return {name: as_then(now[name], value) for name, value in then.items()}
    if isinstance(then, list):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@cache
def hands_up_to_suits(size):
    """One hand for each way of renaming the suits, with how many hands it stands for."""
    examples, counts = {}, Counter()
    for hand in combinations(DECK, size):
        by_suit = dict.fromkeys(SUITS, 0)
        for card in hand:
            by_suit[card.suit] |= 1 << card.rank
        pattern = tuple(sorted(by_suit.values()))
        examples[pattern] = hand
        counts[pattern] += 1
    return [(examples[pattern], count) for pattern, count in counts.items()]


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


def hint_for(game, seat, level):
    return View(**vars(view_of(game, seat))).hint(level)
