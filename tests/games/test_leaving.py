"""Resigning, handing a seat over, forced cards and stakes; and what the end of a game may reveal."""

import json
import re

import pytest

from cribbage.rules.cards import DECK
from tests.helpers import first_legal

ADVANCE = "/v1/games/advance"
CLUB = {"win": 2, "skunk": 3, "double_skunk": 4}


def act(api, game, type, seat, **details):
    return api.ok(ADVANCE, state=game["state"], action={"type": type, "seat": seat, **details})


@pytest.mark.parametrize(
    ("scores", "skunks", "prize"),
    [
        ([0, 0], 0, 2),
        ([10, 60], 0, 2),
        ([10, 61], 1, 3),
        ([61, 90], 0, 2),
        ([90, 91], 1, 3),
        ([60, 91], 2, 4),
    ],
)
def test_a_resignation_is_skunked_only_by_lines_that_the_winner_has_passed(api, scores, skunks, prize):
    result = act(api, api.ok("/v1/games", scores=scores, stakes=CLUB), "resign", 0)["view"]["result"]
    assert result == {"winner": 1, "reason": "resigned", "skunks": [skunks, 0], "game_points": [0, prize]}


@pytest.mark.parametrize(
    "table", [{}, {"players": 4}, {"variant": "lowball"}, {"counting": "manual"}], ids=str
)
def test_any_person_may_resign_at_any_time(api, table):
    game = api.ok("/v1/games", **table, seed="resign")
    while game["view"]["deal"] == 1:
        for seat, side in enumerate(game["view"]["sides"]):
            over = act(api, game, "resign", seat)
            view = over["view"]
            assert [(event["type"], event["seat"]) for event in over["events"]] == [
                ("resign", seat),
                ("game_over", seat),
            ]
            assert (view["result"]["winner"], view["scores"]) == (1 - side, game["view"]["scores"])
            assert (view["version"], view["showing"], over["state"]["format"]) == (
                game["view"]["version"] + 1,
                None,
                2,
            )
            assert api.ok("/v1/games/view", state=over["state"], seat=seat)["view"] == view
        game = api.move(game)


@pytest.mark.parametrize(
    ("seats", "action", "refusal"),
    [
        (["human"] * 3, {"type": "resign", "seat": 0}, (409, "cannot_resign")),
        (["human", "easy"], {"type": "hand_over", "seat": 0, "level": "easy"}, (409, "last_human")),
        (["human", "easy"], {"type": "resign", "seat": 1}, (409, "not_your_turn")),
        (["human", "easy"], {"type": "play", "seat": 1, "cards": ["5H"]}, (409, "not_your_turn")),
        (["human", "human"], {"type": "hand_over", "seat": 0, "level": "human"}, (422, "invalid_field")),
        (["human", "human"], {"type": "hand_over", "seat": 0}, (422, "invalid_field")),
        (["human", "human"], {"type": "resign", "seat": 0, "level": "easy"}, (422, "invalid_field")),
    ],
)
def test_who_may_not_leave(api, seats, action, refusal):
    assert api.refusal(ADVANCE, state=api.ok("/v1/games", seats=seats)["state"], action=action)[:2] == refusal


@pytest.mark.parametrize(
    "moves", [["1 resign"], ["0 hand_over easy"], ["0 claim 0"], ["0 resign", "0 resign"], ["0  resign"]]
)
def test_a_state_with_a_move_that_could_not_have_been_made(api, moves):
    state = api.ok("/v1/games", seats=["human", "easy"])["state"]
    forged = state | {"format": 2, "moves": state["moves"] + moves}
    assert api.refusal("/v1/games/view", state=forged)[:2] == (422, "invalid_state")


def test_a_computer_that_takes_a_seat_moves_at_once_and_its_key_only_looks(api):
    game = api.ok("/v1/games", sealed=True, target=61, counting="manual", dealer=0, seed="away")
    keys = game["seat_keys"]
    while game["view"]["phase"] != "count":
        game = api.move(game, keys)
    choices = api.ok("/v1/games/review", token=game["token"], seat_key=keys[1])
    leave = {"type": "hand_over", "level": "standard"}
    game = api.ok(ADVANCE, token=game["token"], seat_key=keys[1], action=leave)
    assert [(event["type"], event["seat"]) for event in game["events"]] == [("hand_over", 1), ("show", 1)]
    assert (game["view"]["seats"], game["view"]["to_act"]) == (["human", "standard"], [0])
    away = {"token": game["token"], "seat_key": keys[1]}
    assert api.refusal(ADVANCE, **away, action={"type": "resign"})[:2] == (409, "not_your_turn")
    later = api.ok("/v1/games/review", token=api.play_out(game, keys)["token"], seat_key=keys[1])
    assert (later["decisions"], later["skill"]) == (choices["decisions"], choices["skill"])


@pytest.mark.parametrize("table", [{}, {"players": 3}, {"players": 4}, {"variant": "five_card"}], ids=str)
def test_forced_cards_are_laid_and_change_nothing_else(api, table):
    game = api.ok("/v1/games", **table, seed="forced", target=61, play_forced=True)
    while game["view"]["to_act"]:
        view = api.ok("/v1/games/view", state=game["state"], seat=game["view"]["to_act"][0])["view"]
        assert len(view["legal_cards"]) > 1
        game = api.ok(ADVANCE, state=game["state"], action=first_legal(view))
    by_hand = api.play_out(api.ok("/v1/games", **table, seed="forced", target=61))
    assert game["state"]["moves"] == by_hand["state"]["moves"]


@pytest.mark.parametrize(("scores", "prize"), [([120, 95, 10], 2), ([120, 80, 10], 3), ([120, 20, 10], 4)])
def test_with_three_players_the_nearer_loser_pays(api, scores, prize):
    deal = {"hands": [DECK[seat:15:3] for seat in range(3)], "starter": "JS", "crib": "KH"}
    game = api.play_out(api.ok("/v1/games", players=3, scores=scores, dealer=0, deals=[deal], stakes=CLUB))
    assert (game["view"]["stakes"], game["view"]["result"]["game_points"]) == (CLUB, [prize, 0, 0])


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"stakes": {"win": 3, "skunk": 2}}, "/stakes/skunk"),
        ({"stakes": {"skunk": 3, "double_skunk": 2}}, "/stakes/double_skunk"),
        ({"stakes": {"win": 0}}, "/stakes/win"),
        ({"stakes": {"win": 101}}, "/stakes/win"),
        ({"counting": "manual", "variant": "lowball"}, "/counting"),
        ({"counting": "muggins", "play_forced": True}, "/play_forced"),
    ],
)
def test_choices_that_do_not_fit(api, body, pointer):
    assert api.refusal("/v1/games", **body) == (422, "invalid_field", pointer)


def test_a_caller_who_asks_for_nothing_new_meets_nothing_new(api):
    defaults = {"variant": "six_card", "counting": "auto", "play_forced": False, "stakes": {"win": 1}}
    game = api.ok("/v1/games", seats=["human", "expert"], seed="old", target=61, **defaults)
    met = set()
    while game["view"]["to_act"]:
        action = api.ok("/v1/games/hint", state=game["state"], seat=0, level="standard")["action"]
        game = api.ok(ADVANCE, state=game["state"], action=action)
        met |= {game["view"]["phase"], *(event["type"] for event in game["events"])}
        assert list(action) == ["type", "seat", "cards"]
        assert " ".join(game["state"]["setup"]) == "players target seats seed seed_given dealer scores deals"
    assert met == {"throw", "play", "over", "deal", "starter", "go", "last_card", "show", "crib", "game_over"}


OURS = ["2C", "3D", "5H", "5S", "JD", "KC"]
TWINS = [["AH", "4S", "7C", "8D", "9H", "QS"], ["AD", "4S", "6H", "8S", "TC", "KH"]]


def everything_told(api, game, key):
    """Every answer that a seat or a spectator can get, refusals too."""
    seat = {"token": game["token"], "seat_key": key}
    asked = [
        (path, seat | other)
        for path in ("view", "review", "summary", "transcript")
        for other in ({}, {"seat": 1})
    ]
    asked += [("hint", seat), ("view", {"token": game["token"]}), ("transcript", {"token": game["token"]})]
    asked += [("advance", seat | {"action": {"type": "play", "cards": [card]}}) for card in ("7C", "6H")]
    answers = [api.post(f"/v1/games/{path}", body) for path, body in asked]
    return re.sub(r'"(token|game_id)": "[^"]+"', lambda secret: str(len(secret[0])), json.dumps(answers))


@pytest.mark.parametrize("moves", range(5))
def test_twins_that_differ_in_hidden_cards_look_the_same_before_and_after_a_resignation(api, moves):
    def told(theirs, starter):
        later = {"hands": [theirs, OURS], "starter": starter}
        deals = [{"hands": [OURS, theirs], "starter": "6C" if moves > 1 else starter}, later]
        game = api.ok("/v1/games", dealer=0, deals=deals, sealed=True, seed="twins")
        keys = game["seat_keys"]
        script = [(1, "throw", theirs[-2:]), (0, "throw", OURS[:2]), (1, "play", ["4S"]), (0, "play", ["JD"])]
        for seat, type, cards in script[:moves]:
            game = api.ok(
                ADVANCE, token=game["token"], seat_key=keys[seat], action={"type": type, "cards": cards}
            )
        over = api.ok(ADVANCE, token=game["token"], seat_key=keys[0], action={"type": "resign"})
        assert over["view"]["shuffle"]["seed"] is None
        return everything_told(api, game, keys[0]), everything_told(api, over, keys[0])

    assert told(TWINS[0], "9S") == told(TWINS[1], "JH")


@pytest.mark.parametrize(
    ("choices", "overclaim", "is_open"),
    [
        ({}, None, True),
        ({"counting": "muggins"}, 0, True),
        ({"counting": "muggins"}, 46, False),
        ({"variant": "lowball"}, None, False),
    ],
)
def test_a_sealed_game_opens_unless_it_could_have_been_ended_at_will(api, choices, overclaim, is_open):
    game = api.ok("/v1/games", sealed=True, seed="end", scores=[110, 110], dealer=0, **choices)
    keys = game["seat_keys"]
    while to_act := game["view"]["to_act"]:
        seat = {"token": game["token"], "seat_key": keys[to_act[0]]}
        action = api.ok("/v1/games/hint", **seat, level="standard")["action"]
        game = api.ok(
            ADVANCE, **seat, action=action | ({"points": 46} if overclaim and "points" in action else {})
        )
    ours = {"token": game["token"], "seat_key": keys[0]}
    assert bool(api.ok("/v1/games/summary", **ours)["deals"][-1]["thrown"][1]) == is_open
    for path in ("view", "review", "summary", "transcript"):
        assert api.post(f"/v1/games/{path}", ours | {"seat": 1})[0] == (200 if is_open else 403)
        assert api.post(f"/v1/games/{path}", {"token": game["token"], "seat": 1})[0] == 403
    assert api.post("/v1/games/hint", ours | {"seat": 1})[0] == 403
