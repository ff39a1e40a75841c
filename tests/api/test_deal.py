from itertools import pairwise

import pytest

from cribbage.games.stored.state import write_state
from cribbage.rules.cards import without
from tests.helpers import random_game

PATH = "/v1/deal/score"
DEAL = {"dealer": 1, "hands": ["AH AS 6C 8D", "2C 5H JS KD"], "crib": "3D 7H 9C QS", "starter": "JC"}
LINE = "8 J 6 5 A A 2 K"


def deals_of(players, seed):
    """For each deal of a game: the board before it, its cards, and the record at its end."""
    scores = None
    for before, after in pairwise(random_game(players, seed, target=61)):
        if before.game.phase == "throw":
            scores = before.game.board.scores
        if after.game.number > before.game.number:
            yield scores, before.game, after
        elif after.game.phase == "over":
            yield scores, after.game, after


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_deal_scores_as_it_did_in_a_real_game(api, players, seed):
    for scores, game, history in deals_of(players, seed):
        told = api.ok("/v1/games/view", state=write_state(history))["events"]
        events = [
            e for e in told if e["deal"] == game.number and e["type"] not in ("cut_for_deal", "deal", "throw")
        ]
        log = " ".join(e["cards"][0] if e["cards"] else "go" for e in events if e["type"] in ("play", "go"))
        scored = api.ok(
            PATH,
            players=players,
            dealer=game.dealer,
            hands=list(map(without, game.deal.hands, game.thrown)),
            crib=game.crib,
            starter=game.deal.starter,
            plays=log,
            starting_scores=scores,
            target=61,
        )
        apart = {"index": None, "deal": None, "back_pegs": None}
        assert [event | apart for event in scored["events"]] == [event | apart for event in events]
        assert (scored["valid"], scored["scores"]) == (True, events[-1]["scores"])
    assert scored["winner"] == history.game.outcome.winner is not None


@pytest.mark.parametrize(
    ("extra", "last", "totals", "violation"),
    [
        pytest.param({"plays": LINE}, "crib", [10, 11], None, id="whole"),
        pytest.param({}, "crib", [6, 10], None, id="no play"),
        pytest.param({"plays": []}, "starter", [0, 2], None, id="not begun"),
        pytest.param({"plays": "8 J 6"}, "play", [0, 2], None, id="unfinished"),
        pytest.param({"plays": "8 J 7"}, "play", [0, 2], "card_not_in_hand", id="a broken rule"),
        pytest.param({"plays": LINE + " 3"}, "last_card", [4, 3], "play_finished", id="a card too many"),
        pytest.param(
            {"plays": LINE, "starting_scores": [0, 119]}, "game_over", [0, 2], None, id="out on heels"
        ),
    ],
)
def test_where_a_deal_stops(api, extra, last, totals, violation):
    scored = api.ok(PATH, **DEAL, **extra)
    assert (scored["events"][-1]["type"], scored["totals"]) == (last, totals)
    assert (scored["violation"] or {}).get("code") == violation
    assert scored["complete"] == (last in ("crib", "game_over"))
    stops_short = not (scored["complete"] or violation)
    assert [each["code"] for each in scored["assumptions"]] == ["play_unfinished"] * stops_short


@pytest.mark.parametrize("crib", [None, [], DEAL["crib"]])
def test_hands_may_carry_the_throws_that_fill_the_crib(api, crib):
    carried = {"hands": ["AH AS 6C 8D (3D 7H)", "[9C-QS] 2C 5H JS KD"], "crib": crib}
    assert api.ok(PATH, **DEAL | carried, plays=LINE) == api.ok(PATH, **DEAL, plays=LINE)


def test_a_suit_is_in_doubt_only_where_the_rest_of_the_deal_leaves_room(api):
    def guesses(crib):
        deal = {"dealer": 0, "hands": ["2H 4H 6H 8", "AC 3D 5S 7C"], "crib": crib, "starter": "KS"}
        return [each["code"] for each in api.ok(PATH, **deal)["assumptions"]]

    assert (guesses("9C 9D TS 8C"), guesses("9C 9D TS 8H")) == (["suits_unknown"], [])


def test_suits_given_in_the_play_count_in_the_show(api):
    deal = {"dealer": 1, "hands": ["2468", "A5JK"], "crib": "3C 7D 9 Q", "starter": "4S"}
    scored = api.ok(PATH, **deal, plays="2H AC 4H 5C 6H JS 8H KD")
    assert (scored["totals"], scored["assumptions"]) == ([9, 11], [])


@pytest.mark.parametrize(
    ("change", "code", "pointer"),
    [
        ({"dealer": None}, "invalid_field", "/dealer"),
        ({"dealer": 2}, "invalid_field", "/dealer"),
        ({"crib": "3D 7H 9C"}, "wrong_card_count", "/crib"),
        ({"crib": "3D 7H 9C AH"}, "duplicate_card", "/crib"),
        ({"crib": ["3D", "7H", "9C", "AH"]}, "duplicate_card", "/crib/3"),
        ({"crib": None}, "invalid_field", "/crib"),
        ({"crib": None, "hands": ["AH AS 6C 8D (3D 7H)", "2C 5H JS KD"]}, "invalid_field", "/crib"),
        ({"hands": ["AH AS 6C 8D (3D 7S)", "2C 5H JS KD"]}, "invalid_field", "/crib"),
        ({"players": 3}, "invalid_field", "/hands"),
    ],
)
def test_cards_that_no_deal_could_have(api, change, code, pointer):
    assert api.refusal(PATH, **DEAL | change) == (422, code, pointer)


@pytest.mark.parametrize(("scores", "head_start"), [([0, 0], 3), ([0, 1], 0), (None, 0)])
def test_five_card_pegs_three_for_last_from_no_score(api, scores, head_start):
    cards = {"hands": ["2C 4D 6H", "2D 4H 6S"], "crib": "2H 4S 6C 8D", "starter": "KS"}
    scored = api.ok("/v1/deal/score", **cards, dealer=1, variant="five_card", starting_scores=scores)
    assert scored["totals"] == [head_start, 0]
    assert (scored["events"][0]["type"] == "three_for_last") == bool(head_start)
