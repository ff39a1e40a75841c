import json
import pickle

import numpy as np
import pytest

import cribbage
from tests.library.test_functions import as_json

SEATS = ["human", "standard"]


def finished(**choices):
    game = cribbage.new_game(**{"seats": SEATS, "seed": "x", "target": 61} | choices)
    while game.result is None:
        game = game.advance(game.hint(game.to_act[0], "standard").action)
    return game


@pytest.mark.parametrize(
    "table", [{"seats": SEATS}, {"players": 3, "counting": "muggins"}, {"variant": "five_card"}], ids=str
)
def test_a_game_passes_between_python_and_the_service_and_looks_the_same(api, table):
    table = table | {"seed": "both", "target": 61, "stakes": {"win": 2, "skunk": 3}}
    game, served = cribbage.new_game(**table), api.ok("/v1/games", **table)
    while True:
        assert game.state == served["state"] == json.loads(json.dumps(game.state))
        assert game == cribbage.open_game(served["state"])
        assert as_json(game.view(game.seat)) == served["view"]
        if game.result:
            break
        action = game.hint(game.to_act[0], "standard").action
        served = api.ok("/v1/games/advance", state=game.state, action=action)
        game = game.advance(action)
    for name in ("review", "summary"):
        answer = api.ok(f"/v1/games/{name}", state=game.state, seat=0, level="standard")
        assert as_json(getattr(game, name)(0, "standard")) == answer
    assert game.transcript(0) == api.ok("/v1/games/transcript", state=game.state, seat=0)["text"]


def test_a_game_never_changes():
    game = cribbage.new_game(SEATS, seed="x")
    before = game.state
    game.state["moves"].append("0 resign")
    after = game.advance({"type": "throw", "seat": 0, "cards": game.view(0).hand[:2]})
    assert (game.state, after == game, pickle.loads(pickle.dumps(after))) == (before, False, after)
    with pytest.raises(AttributeError):
        game.seat = 1


@pytest.mark.parametrize(
    "action",
    [
        {"type": "play", "seat": 0, "cards": ["5H"]},
        {"type": "throw", "seat": 1, "cards": ["5H", "5C"]},
        {"type": "throw", "seat": 5, "cards": ["5H", "5C"]},
        {"type": "throw", "seat": 0, "cards": "5 5"},
        {"type": "throw", "seat": 0},
        {"type": "throw", "cards": []},
        {"type": "claim", "seat": 0, "points": 47},
        {"type": "hand_over", "seat": 0, "level": "best"},
        {"type": "fold", "seat": 0},
        {"type": "resign", "seat": 0, "card": "5H"},
        "resign",
    ],
    ids=str,
)
def test_a_bad_move_has_the_services_code(api, action):
    game = cribbage.new_game(SEATS, seed="x")
    with pytest.raises(cribbage.InvalidInput) as refusal:
        game.advance(action)
    assert refusal.value.code == api.refusal("/v1/games/advance", state=game.state, action=action)[1]


@pytest.mark.parametrize(
    "choices",
    [
        {"seats": ["human", "best"]},
        {"seats": ["expert", "expert"]},
        {"seats": "human"},
        {"seed": 7.5},
        {"seed": "x" * 65},
        {"counting": "mine"},
        {"play_forced": 1},
        {"dealer": 0, "deals": [{"hands": ["2 3 4 5 6 7"] * 2, "starter": "KS"}]},
        {"dealer": 0, "deals": [{}] * 33},
    ],
    ids=lambda choices: str(choices)[:40],
)
def test_a_bad_setup_has_the_services_code_and_place(api, choices):
    with pytest.raises(cribbage.InvalidInput) as refusal:
        cribbage.new_game(**choices)
    assert (422, refusal.value.code, refusal.value.pointer) == api.refusal("/v1/games", **choices)


@pytest.mark.parametrize(("state", "code"), [("{}", "invalid_state"), ({"format": 9}, "unsupported_format")])
def test_a_state_that_cannot_be_opened(state, code):
    with pytest.raises(cribbage.InvalidInput) as refusal:
        cribbage.open_game(state)
    assert refusal.value.code == code


def test_a_view_gives_the_advice_of_the_public_functions():
    game = cribbage.new_game(seed="advice", dealer=0, scores=[90, 95])
    for _ in range(6):
        view = game.view(game.to_act[0])
        hint = view.hint()
        if hint.play:
            known = {name: getattr(view, name) for name in ("seat", "dealer", "plays", "thrown", "starter")}
            assert hint.play == cribbage.recommend_play(
                view.hand, **known, scores=view.scores, stakes=view.stakes
            )
        game = game.advance(hint.action)
    with pytest.raises(cribbage.InvalidInput, match="no move"):
        game.view().hint()


def test_numpys_values_are_taken_wherever_pythons_are():
    zero, yes, hand = np.int64(0), np.True_, np.array(["2C", "3D", "5H", "5S", "JD", "KC"])
    table = {"players": np.int8(2), "variant": np.str_("six_card"), "target": np.uint16(61)}
    plain = cribbage.new_game(SEATS, seed="x", dealer=0, target=61, scores=[3, 4], stakes={"win": 2})
    game = cribbage.new_game(
        np.array(SEATS),
        seed=np.str_("x"),
        dealer=zero,
        scores=np.array([3, 4]),
        stakes={"win": zero + 2},
        **table,
    )
    assert json.dumps(game.state) == json.dumps(plain.state)
    move = {"type": np.str_("throw"), "seat": zero, "cards": np.array(game.view(zero).hand[:2])}
    assert json.dumps(game.advance(move).state)
    assert game.review(zero, np.str_("standard"), deal=zero + 1).decisions == []
    assert cribbage.score_show(hand[:4], hand[4], crib=yes).crib is True
    assert cribbage.score_play(
        [{"card": hand[0], "seat": zero}], dealer=zero + 1, infer_gos=yes, **table
    ).valid
    scores = {"own_score": zero, "opponent_score": zero}
    assert len(cribbage.recommend_throw(hand, own_crib=yes, limit=zero + 2, **scores, **table).options) == 2
    assert cribbage.grade_throw(hand, hand[:2], own_crib=yes, **scores, **table).verdict == "best"
    assert cribbage.recommend_play(hand[:4], seat=zero, dealer=zero + 1, scores=np.zeros(2, int)).options
    assert cribbage.board_odds(np.zeros(2, int), dealer=zero) == cribbage.board_odds([0, 0], dealer=0)


def test_a_game_prints_as_its_last_mover_sees_it():
    deal = {"hands": ["2C 3D 5H 5S JD KC", "AH 4S 7C 8D 9H QS"], "starter": "6C"}
    game = cribbage.new_game(dealer=0, deals=[deal], scores=[7, 100])
    for seat, type, cards in [(1, "throw", "AH QS"), (0, "throw", "2C 3D"), (1, "play", "4S")]:
        game = game.advance({"type": type, "seat": seat, "cards": cards})
    assert repr(game).splitlines() == [
        "Six-card cribbage to 121, deal 1",
        "  Seat 0  human    7  dealer",
        "  Seat 1  human  100",
        "Starter: 6C",
        "Count: 4, from 4S",
        "Seat 1 holds 7C 8D 9H (threw AH QS)",
        "Seat 0 to play.",
    ]
    assert str(finished()).endswith(" won.")


def test_a_whole_number_as_a_seed_means_its_decimal_text():
    assert cribbage.new_game(seed=42) == cribbage.new_game(seed="42")
    assert cribbage.arena("random", "random", 2, seed=42.0) == cribbage.arena(
        "random", "random", 2, seed="42"
    )
    with pytest.raises(cribbage.InvalidInput, match="seed must be text"):
        cribbage.new_game(seed=True)
