import random
from itertools import islice

import pytest

from cribbage.games.computers import computer_move, position_of
from cribbage.games.stored.state import write_state
from cribbage.rules.cards import DECK, without
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.game.setup import Deal
from cribbage.rules.game.view import view_of
from cribbage.strategy.levels import SEAT_LEVELS
from tests.helpers import cards, hint_for, move_with, new_history, random_game, scripted


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", SEAT_LEVELS)
def test_computers_finish_a_game_the_same_way_every_time(api, level, players):
    request = {"seats": [level] * (players - 1) + ["human"], "seed": "again", "target": 61}
    first, second = (api.play_out(api.ok("/v1/games", **request)) for _ in range(2))
    assert first == second
    assert max(first["view"]["scores"]) == 61


def with_hidden_cards_changed(history, seat, rng):
    """The same first deal and moves, with other cards wherever `seat` has not looked."""
    game = history.game
    view = view_of(history.game, seat)
    seen = (*game.deal.hands[seat], view.starter, *(entry.card for entry in view.plays))
    hidden = without(DECK, seen)
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def change(group):
        return tuple(swap.get(card, card) for card in group)

    deal = Deal(tuple(map(change, game.deal.hands)), *change((game.deal.starter, game.deal.crib)))
    setup = game.setup
    twin = new_history(
        setup.rules.players, setup.seed, seats=setup.seats, scores=setup.scores, dealer=0, deals=(deal,)
    )
    for move in history.moves:
        if not set(change(move.cards)) <= set(twin.game.legal_cards(move.seat)):
            return None
        twin = twin.after(move_with(twin.game, move.seat, change(move.cards)))
    same_gos = view_of(twin.game, seat).plays == view.plays
    return twin if same_gos else None


@pytest.mark.parametrize(
    ("players", "level"),
    [(2, level) for level in SEAT_LEVELS] + [(3, "standard"), (4, "standard"), (3, "expert"), (4, "expert")],
)
def test_hidden_cards_change_no_move_hint_or_view(players, level):
    rng = random.Random(players)
    compared = 0
    for seed in range(4):
        scores = (100,) * (3 if players == 3 else 2)
        for history in islice(
            random_game(players, seed, dealer=0, seats=(level,) * players, scores=scores), 4 * players
        ):
            seat = history.game.to_act[0]
            if twin := with_hidden_cards_changed(history, seat, rng):
                assert view_of(twin.game, seat) == view_of(history.game, seat)
                assert computer_move(twin.game, seat) == computer_move(history.game, seat)
                assert hint_for(twin.game, seat, "expert") == hint_for(history.game, seat, "expert")
                compared += 1
    assert compared > 15


def test_easy_keeps_the_best_hand_whatever_it_gives_the_crib():
    hands = ["2C 3C 4C 9D TD KS", "7H 8H 8S 9H 5C 5D"]
    assert computer_move(scripted(hands, "AS", seats=("human", "easy")).game, 1).cards == cards("5C 5D")


def test_in_lowball_easy_keeps_the_worst_hand():
    hands = ["2C 3C 4C 9D TD KS", "2H 4D 8S KH 5C 5D"]
    game = scripted(hands, "AS", seats=("human", "easy"), variant="lowball").game
    assert computer_move(game, 1).cards == cards("5C 5D")


@pytest.mark.parametrize(("level", "limit"), [("novice", 3.5), ("casual", 2)])
def test_a_level_that_errs_varies_its_choice_but_is_never_absurd(level, limit):
    losses = []
    for seed in range(150):
        game = new_history(seed=str(seed), seats=(level, level), dealer=0).game
        options = hint_for(game, 0, "standard").throw.options
        values = {
            each.throw: each.hand.mean if level == "novice" else each.expected_points for each in options
        }
        losses.append(max(values.values()) - values[computer_move(game, 0).cards])
        history = scripted(
            ["2C 5C 4H QD AS AD", "7H JH KH 9H 3C 3D"],
            "6S",
            seed=str(seed),
            seats=(level, level),
            scores=(119, 0),
        )
        for move in (Throw(0, cards("AS AD")), Throw(1, cards("3C 3D")), Lay(1, *cards("KH"))):
            history = history.after(move)
        assert computer_move(history.game, 0).card == "5C"
    assert limit / 2 < max(losses) <= limit
    assert losses.count(0) > 40


def test_each_random_choice_is_drawn_afresh():
    *_, history = random_game(2, "afresh", seats=("random", "random"))
    throws = [(game, move.seat) for game, move in history.turns() if move.type == "throw"]
    places = {tuple(map(game.hands[seat].index, computer_move(game, seat).cards)) for game, seat in throws}
    assert len(places) > 7


def test_a_position_has_every_sides_need_round_the_table_from_its_own():
    assert position_of(new_history(3, scores=(100, 50, 110)).game, 1).needs == (71, 11, 21)


def test_greedy_pegs_the_most_now_and_else_its_highest_rank():
    history = scripted(["2C 5C 4H QD AS AD", "7H JH KH 9H 3C 3D"], "6S", seats=("greedy", "greedy"))
    history = history.after(Throw(0, cards("AS AD"))).after(Throw(1, cards("3C 3D")))
    lead = computer_move(history.game, 1)
    assert (lead.cards, computer_move(history.after(lead).game, 0).cards) == (("KH",), ("5C",))


@pytest.mark.parametrize(
    ("players", "level"), [(2, "standard"), (2, "expert"), (3, "standard"), (4, "expert")]
)
def test_a_hint_is_what_recommend_says_there(api, players, level):
    for history in islice(random_game(players, "hints"), 25):
        state, seat = write_state(history), history.game.to_act[0]
        view = api.ok("/v1/games/view", state=state, seat=seat)["view"]
        asked = {name: view[name] for name in ("hand", "players", "target")} | {"level": level}
        asked |= {name: view[name] for name in ("seat", "dealer", "scores")}
        if view["phase"] == "play":
            asked |= {name: view[name] for name in ("plays", "thrown", "starter")}
        given = api.ok("/v1/games/hint", state=state, seat=seat, level=level)
        advice = given[view["phase"]]
        assert advice == api.ok(f"/v1/{view['phase']}/recommend", **asked)
        assert advice["level"] == level
        assert api.ok("/v1/games/advance", state=state, action=given["action"])


def test_there_is_no_hint_without_a_move(api):
    state = api.move(api.ok("/v1/games"))["state"]
    assert api.refusal("/v1/games/hint", state=state, seat=0)[:2] == (409, "not_your_turn")


@pytest.mark.parametrize("level", [level for level in SEAT_LEVELS if level != "random"])
@pytest.mark.parametrize(("variant", "wins_by_pegging"), [("six_card", True), ("lowball", False)])
def test_only_random_overlooks_a_card_that_ends_the_game(level, variant, wins_by_pegging):
    for seed in "abcdefgh":
        table = {"seats": (level, "human"), "scores": (119, 100), "variant": variant, "seed": seed}
        history = scripted(["2C 5H 8D 9S KC KD", "TD 3C 4C 7H QS QH"], "6C", **table)
        for move in (Throw(0, cards("KC KD")), Throw(1, cards("QS QH")), Lay(1, *cards("TD"))):
            history = history.after(move)
        assert (computer_move(history.game, 0).card == "5H") == wins_by_pegging
