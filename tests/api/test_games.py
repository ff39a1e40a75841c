import json
import random
import re

import pytest

from cribbage.games.stored.state import write_state
from cribbage.rules.cards import DECK
from tests.damage import damaged
from tests.helpers import random_game

DEAL = {
    "hands": [["KH", "KD", "9H", "AH", "3C", "3D"], ["QS", "QC", "9S", "6D", "3H", "3S"]],
    "starter": "2C",
}


def state_after(api, moves="", **choices):
    state = api.ok("/v1/games", dealer=0, deals=[DEAL], seed="s", **choices)["state"]
    return state | {"moves": moves.split(",") if moves else []}


def test_defaults(api):
    game = api.ok("/v1/games")
    view = game["view"]
    assert (view["players"], view["target"], view["seat"], view["to_act"]) == (2, 121, 0, [0, 1])
    assert (game["token"], game["seat_keys"], view["shuffle"]["chosen_by_caller"]) == (None, None, False)
    assert view["game_id"] != api.ok("/v1/games")["view"]["game_id"]


@pytest.mark.parametrize("seed", ["", "é" * 32])
def test_a_seed_makes_the_same_game(api, seed):
    assert api.ok("/v1/games", seed=seed) == api.ok("/v1/games", seed=seed, players=None, target=121.0)


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"seats": ["easy", "easy"]}, "invalid_field", "/seats"),
        ({"seats": ["human"]}, "invalid_field", "/seats"),
        ({"seats": ["easy"]}, "invalid_field", "/seats"),
        ({"seats": ["human", "greedy"]}, "invalid_field", "/seats/1"),
        ({"seats": ["human", "easy"], "players": 3}, "invalid_field", "/seats"),
        ({"seats": ["human", "easy"], "seat": 1}, "invalid_field", "/seat"),
        ({"seat": 2}, "invalid_field", "/seat"),
        ({"seed": "é" * 33}, "invalid_field", "/seed"),
        ({"scores": [61, 0], "target": 61}, "invalid_field", "/scores/0"),
        ({"scores": [0, 0, 0, 0], "players": 4}, "invalid_field", "/scores"),
        ({"target": 100}, "invalid_field", "/target"),
        ({"deals": [DEAL]}, "invalid_field", "/dealer"),
        ({"deals": [DEAL] * 33, "dealer": 0}, "invalid_field", "/deals"),
        ({"deals": [DEAL | {"starter": "KH"}], "dealer": 0}, "duplicate_card", "/deals/0/starter"),
        ({"deals": [DEAL | {"crib": "7H"}], "dealer": 0}, "wrong_card_count", "/deals/0/crib"),
    ],
)
def test_a_game_that_cannot_be_set_up(api, body, code, pointer):
    assert api.refusal("/v1/games", **body) == (422, code, pointer)


THROWN = "0 3C 3D,1 3H 3S"


@pytest.mark.parametrize(
    ("moves", "action", "refusal"),
    [
        ("", "play 1 2S", (409, "wrong_phase", "/action/type")),
        (THROWN, "throw 0 KH", (409, "wrong_phase", "/action/type")),
        ("0 3C 3D", "throw 0 2S", (409, "not_your_turn", "/action/seat")),
        (THROWN, "play 0 2S", (409, "not_your_turn", "/action/seat")),
        ("", "throw 0 2S", (409, "wrong_throw_size", "/action/cards")),
        ("", "throw 0 KH QS", (409, "card_not_in_hand", "/action/cards/1")),
        (THROWN + ",1 QS,0 KH,1 6D", "play 0 KD", (409, "count_exceeds_31", "/action/cards/0")),
        ("", "throw 0 KH kh", (422, "duplicate_card", "/action/cards/1")),
        (THROWN, "play 1 QS QC", (422, "wrong_card_count", "/action/cards")),
        ("", "throw 2 KH KD", (422, "invalid_field", "/action/seat")),
    ],
)
def test_a_forbidden_move_gets_the_first_code_that_applies(api, moves, action, refusal):
    kind, seat, *cards = action.split()
    move = {"type": kind, "seat": int(seat), "cards": cards}
    assert api.refusal("/v1/games/advance", state=state_after(api, moves), action=move) == refusal


def test_nothing_follows_the_end(api):
    state = state_after(api, THROWN + ",1 QS,0 KH,1 QC,0 AH", scores=[120, 0])
    move = {"type": "throw", "seat": 1, "cards": []}
    assert api.refusal("/v1/games/advance", state=state, action=move)[:2] == (409, "game_over")
    assert api.refusal("/v1/games/hint", state=state, seat=1)[:2] == (409, "game_over")
    view = api.ok("/v1/games/view", state=state)["view"]
    assert view["result"] == {"winner": 0, "reason": "pegged_out", "skunks": [0, 2], "game_points": [1, 0]}
    assert view["shuffle"]["seed"] == "s"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_state_survives_json_at_every_step_and_the_events_join_up(api, players):
    game = api.ok("/v1/games", players=players, seed="json", target=61)
    events = game["events"]
    while game["view"]["phase"] != "over":
        text = json.dumps(game["state"], sort_keys=True)
        travelled = json.loads(text, parse_int=float)
        again = api.ok("/v1/games/view", state=travelled, seat=game["view"]["seat"], from_event=len(events))
        assert again == game | {"events": []}
        so_far = api.ok(
            "/v1/play/score", players=players, dealer=game["view"]["dealer"], plays=game["view"]["plays"]
        )
        assert (so_far["valid"], so_far["count"]) == (True, game["view"]["count"])
        game = api.move(game | {"state": travelled})
        events += game["events"]
    assert [event["index"] for event in events] == list(range(len(events)))
    assert game["view"]["version"] == len(game["state"]["moves"])


def cards_in(value):
    return set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(value)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_is_shown_a_card_that_they_have_not_seen(api, players):
    for history in random_game(players, "secrets", target=61):
        game, state = history.game, write_state(history)
        start = next(
            event.index for event in history.events if event.type == "deal" and event.deal == game.number
        )
        turned = [
            event for event in history.events[start:] if event.type in ("starter", "play", "show", "crib")
        ]
        public = {card for event in turned for card in event.cards}
        for seat in [None, *range(players)]:
            seen = api.ok("/v1/games/view", state=state, seat=seat, from_event=start)
            own = set() if seat is None else set(game.deal.hands[seat])
            assert cards_in([seen["view"], seen["events"]]) == public | own
            assert (seen["view"]["shuffle"]["seed"] is None) == (game.phase != "over")


def test_past_throws_stay_private(api):
    *_, history = random_game(4, "secrets")
    for event in api.ok("/v1/games/view", state=write_state(history), seat=2)["events"]:
        if event["type"] in ("deal", "throw"):
            assert len(event["cards"]) == (5 if event["type"] == "deal" else event["seat"] == 2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_damaged_state_is_refused_or_is_itself_a_legal_game(api, players):
    rng = random.Random(players)
    states = [write_state(history) for history in random_game(players, "damage", target=61)][:30]
    accepted = 0
    for _ in range(300):
        state = damaged(json.loads(json.dumps(rng.choice(states))), rng)
        status, answer = api.post("/v1/games/view", {"state": state})
        if status != 200:
            assert answer["code"] in ("invalid_state", "unsupported_format")
            assert answer["errors"][0]["pointer"].startswith("/state")
            continue
        accepted += 1
        setup = dict(answer["state"]["setup"], seed_given=None)
        game = api.ok("/v1/games", **{name: value for name, value in setup.items() if value is not None})
        if set(setup["seats"]) == {"human"}:
            for move in state["moves"]:
                seat, *cards = move.split()
                action = {"type": game["view"]["phase"], "seat": int(seat), "cards": cards}
                game = api.ok("/v1/games/advance", state=game["state"], action=action)
            assert game["view"]["scores"] == answer["view"]["scores"]
    assert accepted


@pytest.mark.parametrize(
    ("change", "code", "pointer"),
    [
        ({"format": 3, "setup": "new"}, "unsupported_format", "/state/format"),
        ({"format": "1"}, "invalid_state", "/state/format"),
        ({"scores": [5, 5]}, "invalid_state", "/state/scores"),
        ({"moves": ["0 3C 3C"]}, "invalid_state", "/state/moves/0"),
        ({"moves": ["3 3C 3D"]}, "invalid_state", "/state/moves/0"),
        ({"moves": ["0 3C 3D", "1 3H 3S", "1 QS QC"]}, "invalid_state", "/state/moves/2"),
    ],
)
def test_a_state_that_could_not_have_arisen(api, change, code, pointer):
    assert api.refusal("/v1/games/view", state=state_after(api) | change) == (422, code, pointer)


def test_a_state_may_not_stop_at_a_computers_turn(api):
    state = state_after(api, seats=["human", "easy"])
    assert api.refusal("/v1/games/view", state=state) == (422, "invalid_state", "/state/moves")


def test_the_largest_setup_fits_the_limits(api):
    deal = {"hands": [DECK[seat * 5 : seat * 5 + 5] for seat in range(3)], "starter": "KS", "crib": "KH"}
    seats = ["human", "random", "random"]
    game = api.ok("/v1/games", seats=seats, dealer=0, deals=[deal] * 32, seed="\x00" * 64, sealed=True)
    assert len(api.play_out(game, game["seat_keys"])["token"]) < 16 * 1024
