"""Games in which people count their own points."""

import json
import random
from itertools import pairwise

import pytest

from cribbage.rules.game.moves import Claim, Lay
from tests.helpers import new_history, random_game
from tests.rules import plain_rules

TABLES = [{}, {"players": 3}, {"players": 4}, {"variant": "five_card"}, {"variant": "seven_card"}]

# Seat 0 deals, and pegs 3 to 2. Then seat 1 has 9 to show.
DEAL = {"hands": ["8C 9H KH KD 3C 3D", "7S QC QS 5D AH AS"], "starter": "6C"}
PLAYED = ["0 3C 3D", "1 AH AS", "1 7S", "0 8C 2", "1 QC", "1 5D", "0 9H", "1 QS", "0 KH", "0 KD"]


def truth(game, move):
    if showing := game.showing:
        return plain_rules.show(showing.cards, game.deal.starter, showing.crib)
    return plain_rules.pegs([*game.play.series, move.card])


def replayed(auto, counting, claim, **table):
    """The same cards in the same order, with `claim` making a claim from each true count."""
    history = new_history(seed=auto.game.setup.seed, counting=counting, **table)
    for move in auto.moves:
        if history.game.to_act and isinstance(move, Lay):
            move = Lay(move.seat, move.card, claim(truth(history.game, move)))
        history = history.after(move) if history.game.to_act else history
        while showing := history.game.showing:
            history = history.after(Claim(showing.seat, claim(truth(history.game, None))))
    return history


@pytest.mark.parametrize("counting", ["manual", "muggins"])
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_claiming_the_truth_gives_the_automatic_game(table, counting):
    for seed in range(6):
        *_, auto = random_game(**{"players": 2} | table, seed=seed)
        counted = replayed(auto, counting, lambda points: points, **table)
        assert [event._replace(claim=None) for event in counted.events] == list(auto.events)
        assert {event.missed for event in counted.events if event.type in ("play", "show", "crib")} == {0}


@pytest.mark.parametrize("counting", ["manual", "muggins"])
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_points_pegged_missed_and_taken_add_up(table, counting):
    rng = random.Random(str(table))
    for seed in range(6):
        *_, auto = random_game(**{"players": 2} | table, seed=seed)
        history = replayed(auto, counting, lambda points: max(0, points + rng.choice([0, 0, -2, 1])), **table)
        rules, events = history.game.rules, history.events
        taken = 0
        for event, following in zip(events, [*events[1:], None], strict=True):
            if event.type not in ("play", "show", "crib"):
                assert (event.claimed, event.missed) == (None, None)
                continue
            worth = sum(combination.points for combination in event.combinations)
            assert (event.points, event.missed) == (min(event.claimed, worth), worth - event.claimed)
            if counting == "muggins" and event.missed and following.type != "game_over":
                taker = (event.seat + 1) % rules.players
                assert (following.type, following.seat, following.points) == (
                    "muggins",
                    taker,
                    abs(event.missed),
                )
                taken += 1
        assert [event.type for event in events].count("muggins") == taken
        pegged = [sum(event.points for event in events if event.side == side) for side in range(rules.sides)]
        assert list(history.game.board.scores) == [min(points, rules.target) for points in pegged]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_one_point_more_is_right_just_when_the_card_takes_the_go(table):
    forgiven = 0
    for before, after in pairwise(random_game(**{"players": 2} | table, seed=0, counting="muggins")):
        if isinstance(move := after.moves[-1], Lay):
            own_points = truth(before.game, move)
            exact = before.after(Lay(move.seat, move.card, own_points))
            if not exact.game.outcome:
                takes_the_go = "last_card" in [event.type for event in exact.events[len(before.events) :]]
                assert (before.after(Lay(move.seat, move.card, own_points + 1)) == exact) == takes_the_go
                forgiven += takes_the_go
    assert forgiven > 3


def test_a_claim_for_the_last_card_is_right_and_a_stored_overclaim_replays_as_it_did(api):
    state = at_the_show(api, moves=[*PLAYED[:6], "0 KH", "1 QS", "0 9H"])
    action = {"type": "play", "seat": 0, "cards": ["KD"], "points": 1}
    game = api.ok("/v1/games/advance", state=state, action=action)
    assert (told(game), game["state"]["moves"][-1]) == ([("play", 0, 0), ("last_card", 0, 1)], "0 KD 0")
    stored = api.ok("/v1/games/view", state=state | {"moves": [*state["moves"], "0 KD 1"]})
    assert told(stored)[-3:] == [("play", 0, 0), ("muggins", 1, 1), ("last_card", 0, 1)]


def at_the_show(api, counting="muggins", moves=PLAYED, **choices):
    state = api.ok("/v1/games", dealer=0, deals=[DEAL], seed="s", counting=counting, **choices)["state"]
    return state | {"moves": moves}


def claim(api, state, seat, points):
    return api.ok("/v1/games/advance", state=state, action={"type": "claim", "seat": seat, "points": points})


def told(game):
    return [(event["type"], event["seat"], event["points"]) for event in game["events"]]


def test_the_cards_that_are_up_are_shown_to_all_and_a_hint_counts_them(api):
    state = at_the_show(api)
    for seat in (None, 0, 1):
        view = api.ok("/v1/games/view", state=state, seat=seat)["view"]
        assert (view["phase"], view["to_act"], view["legal_cards"]) == ("count", [1], [])
        assert view["showing"] == {"seat": 1, "cards": ["5D", "7S", "QC", "QS"], "crib": False}
    action = {"type": "claim", "seat": 1, "cards": [], "points": 9}
    assert api.ok("/v1/games/hint", state=state, seat=1) == {"action": action, "throw": None, "play": None}


@pytest.mark.parametrize("counting", ["manual", "muggins"])
def test_a_hint_gives_a_card_with_its_points(api, counting):
    state = at_the_show(api, counting, PLAYED[:3])
    action = api.ok("/v1/games/hint", state=state, seat=0, level="standard")["action"]
    assert action == {"type": "play", "seat": 0, "cards": ["8C"], "points": 2}


def test_a_card_without_its_points_claims_nothing(api):
    action = {"type": "play", "seat": 0, "cards": ["8C"]}
    game = api.ok("/v1/games/advance", state=at_the_show(api, moves=PLAYED[:3]), action=action)
    assert told(game) == [("play", 0, 0), ("muggins", 1, 2)]
    assert [event["call"] for event in game["events"]] == [
        "Fifteen for two. Claimed nothing.",
        "Muggins for two.",
    ]


@pytest.mark.parametrize(
    ("counting", "scores", "points", "events", "winner"),
    [
        pytest.param(
            "muggins",
            [115, 50],
            5,
            [("show", 1, 5), ("muggins", 0, 4), ("game_over", 0, 0)],
            0,
            id="a win by muggins",
        ),
        pytest.param(
            "muggins",
            [50, 109],
            12,
            [("show", 1, 9), ("muggins", 0, 3)],
            None,
            id="an overclaim that would have won",
        ),
        pytest.param("manual", [50, 109], 12, [("show", 1, 9)], None, id="the same with no muggins"),
        pytest.param(
            "muggins",
            [116, 114],
            20,
            [("show", 1, 9), ("game_over", 1, 0)],
            1,
            id="out before muggins can be called",
        ),
    ],
)
def test_a_miscount_at_the_end_of_the_board(api, counting, scores, points, events, winner):
    game = claim(api, at_the_show(api, counting, scores=scores), 1, points)
    assert (told(game), (game["view"]["result"] or {}).get("winner")) == (events, winner)


def test_computers_count_right_and_do_not_wait(api):
    game = claim(
        api, at_the_show(api, seats=["standard", "human"], moves=[*PLAYED[:3], "0 8C", *PLAYED[4:]]), 1, 9
    )
    assert [(event["type"], event["claimed"]) for event in game["events"][:4]] == [
        ("show", 9),
        ("show", None),
        ("crib", None),
        ("deal", None),
    ]


@pytest.mark.parametrize(
    ("counting", "moves", "action", "refusal"),
    [
        (
            "auto",
            3,
            {"type": "play", "seat": 0, "cards": ["8C"], "points": 2},
            (422, "invalid_field", "/points"),
        ),
        ("auto", 3, {"type": "claim", "seat": 0, "points": 2}, (409, "wrong_phase", "/type")),
        ("manual", 10, {"type": "claim", "seat": 0, "points": 2}, (409, "not_your_turn", "/seat")),
        ("manual", 10, {"type": "claim", "seat": 1, "points": 47}, (422, "invalid_field", "/points")),
        ("manual", 10, {"type": "claim", "seat": 1}, (422, "invalid_field", "/points")),
        (
            "manual",
            10,
            {"type": "claim", "seat": 1, "points": 2, "cards": ["5D"]},
            (422, "invalid_field", "/cards"),
        ),
        ("manual", 10, {"type": "play", "seat": 1, "cards": ["5D"]}, (409, "wrong_phase", "/type")),
        (
            "manual",
            0,
            {"type": "throw", "seat": 0, "cards": "3C 3D", "points": 2},
            (422, "invalid_field", "/points"),
        ),
    ],
)
def test_a_claim_out_of_place(api, counting, moves, action, refusal):
    state = at_the_show(api, counting, PLAYED[:moves])
    assert api.refusal("/v1/games/advance", state=state, action=action) == (
        *refusal[:2],
        "/action" + refusal[2],
    )


def test_nothing_but_a_hint_gives_a_count_before_its_claim(api):
    """A crib is up. With other suits in it, it is worth 5 more, and only those cards differ in any answer."""
    crib = {"2C": "2H", "4C": "4H", "8C": "8H", "TC": "TH"}
    moves = ["0 2C 4C", "1 8C TC", "1 7S", "0 8D 2", *PLAYED[4:], "1 claim 0", "0 claim 0"]
    deal = {
        "hands": [["8D", "9H", "KH", "KD", "2C", "4C"], ["7S", "QC", "QS", "5D", "8C", "TC"]],
        "starter": "6C",
    }
    state = api.ok("/v1/games", dealer=0, deals=[deal], seed="s", counting="manual")["state"] | {
        "moves": moves
    }

    def swapped(value):
        text = json.dumps(value)
        for card, other in crib.items():
            text = text.replace(card, other)
        return json.loads(text)

    hints = [
        api.ok("/v1/games/hint", state=each, seat=0)["action"]["points"] for each in (state, swapped(state))
    ]
    assert hints[0] == hints[1] + 5
    for path in ("view", "transcript", "summary"):
        flush, plain = (api.ok(f"/v1/games/{path}", state=each, seat=0) for each in (state, swapped(state)))
        assert swapped(flush) | {"skill": None} == plain | {"skill": None}


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_state_survives_json_and_sealing(api, table):
    rng = random.Random(str(table))
    scores = [40] * (3 if table.get("players") == 3 else 2) if "seven_card" not in str(table) else [150, 150]
    choices = {
        "seed": "json",
        "counting": "muggins",
        "scores": scores,
        "stakes": {"win": 2, "skunk": 3},
    } | table
    plain, sealed = (api.ok("/v1/games", **choices, sealed=each) for each in (False, True))
    keys, phases = sealed["seat_keys"], set()
    while to_act := plain["view"]["to_act"]:
        state = json.loads(json.dumps(plain["state"], sort_keys=True), parse_int=float)
        action = api.ok("/v1/games/hint", state=state, seat=to_act[0], level="standard")["action"]
        if "points" in action:
            action["points"] += rng.choice([0, 0, 3])
        if plain["view"]["version"] == 20:
            action = {"type": "hand_over", "seat": to_act[0], "level": "easy"}
        plain = api.ok("/v1/games/advance", state=state, action=action)
        sealed = api.ok("/v1/games/advance", token=sealed["token"], seat_key=keys[to_act[0]], action=action)
        apart = {"game_id": None, "shuffle": None}
        assert (sealed["view"] | apart, sealed["events"]) == (plain["view"] | apart, plain["events"])
        assert api.ok("/v1/games/view", state=plain["state"], seat=to_act[0])["view"] == plain["view"]
        phases.add(plain["view"]["phase"])
    assert phases == {"throw", "play", "count", "over"}
