"""Nobody learns a hidden card by losing a copy of a sealed game alone, while they could still play on."""

import random
from itertools import combinations

import pytest

from cribbage.games.computers import is_automatic, let_computers_move
from cribbage.games.secrecy import is_open
from cribbage.rules.game.moves import Claim, HandOver, Lay, Resign, Throw
from cribbage.rules.show import show_total
from tests.helpers import new_history, random_move

ADVANCE = "/v1/games/advance"

TABLES = [
    {"seats": ("human", "human")},
    {"seats": ("human", "human"), "play_forced": True},
    {"seats": ("human", "human"), "counting": "muggins"},
    {"seats": ("human", "human"), "variant": "five_card", "play_forced": True},
    {"seats": ("human", "standard", "human")},
    {"seats": ("human", "standard", "human"), "counting": "muggins"},
    {"seats": ("human", "easy", "human", "standard"), "counting": "manual"},
    {"seats": ("human", "human", "human", "standard"), "play_forced": True},
]


def test_a_computer_that_is_handed_the_game_by_muggins_opens_nothing(api):
    table = {"seats": ["human", "standard", "human"], "counting": "muggins", "dealer": 2}
    game = api.ok("/v1/games", **table, sealed=True, scores=[0, 80, 0], seed="a")
    keys = game["seat_keys"]
    for seat, action in [
        (0, {"type": "throw", "cards": ["6S"]}),
        (2, {"type": "throw", "cards": ["4H"]}),
        (0, {"type": "play", "cards": ["TC"], "points": 40}),
    ]:
        game = api.ok(ADVANCE, token=game["token"], seat_key=keys[seat], action=action)
    ours = {"token": game["token"], "seat_key": keys[0]}
    assert (game["view"]["result"]["winner"], game["view"]["shuffle"]["seed"]) == (1, None)
    assert api.refusal("/v1/games/view", **ours, seat=2)[0] == 403
    assert api.ok("/v1/games/summary", **ours, level="standard")["deals"][-1]["hands"][2] == []


def moves_for(game, seat):
    """Claims are the true count, nothing, and one that leaves the next seat a point from home."""
    if game.seats[seat] != "human":
        return []
    leaving = [HandOver(seat, "standard")] * (game.seats.count("human") > 1)
    leaving += [Resign(seat)] * (game.rules.sides == 2)
    if seat not in game.to_act:
        return leaving
    gift = game.board.needs(game.rules.side_of(game.rules.next_seat(seat))) - 1

    def claims(truth):
        return sorted({0, truth, min(truth + gift, 46)}) if game.counts_own(seat) else [None]

    if showing := game.showing:
        truth = show_total(showing.cards, game.deal.starter, showing.crib)
        return leaving + [Claim(seat, points) for points in claims(truth)]
    if game.play:
        legal = game.legal_cards(seat)
        return leaving + [
            Lay(seat, card, each) for card in legal for each in claims(game.play.would_peg(card))
        ]
    return leaving + [Throw(seat, cards) for cards in combinations(game.hands[seat], game.rules.thrown)]


def reached_alone(history, seat):
    """Every ending that the seat can reach by itself, and every point at which it needs a rival."""
    for move in moves_for(history.game, seat):
        after = let_computers_move(history.after(move))
        game = after.game
        if game.outcome or any(other != seat and not is_automatic(game, other) for other in game.to_act):
            yield after
        else:
            yield from reached_alone(after, seat)


def endgame(table, seed):
    rng, players = random.Random(seed), len(table["seats"])
    scores = tuple(rng.randrange(110, 121) for _ in range(3 if players == 3 else 2))
    history = let_computers_move(new_history(players, str(seed), target=121, scores=scores, **table))
    while not history.game.outcome:
        yield history
        history = let_computers_move(history.after(random_move(history.game, rng)))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_by_search_a_loss_opens_only_where_no_move_would_have_led_on(table):
    opened = kept_shut = 0
    for seed in range(25):
        for history in endgame(table, seed):
            for seat in history.game.to_act:
                reached = list(reached_alone(history, seat))
                could_go_on = any(not each.game.outcome for each in reached)
                for end in (each for each in reached if each.game.outcome):
                    outcome, opens = end.game.outcome, is_open(end)
                    if outcome.winner == history.game.rules.side_of(seat):
                        assert opens
                    elif could_go_on:
                        assert not opens, end.moves
                    opened, kept_shut = opened + opens, kept_shut + (not opens)
    assert min(opened, kept_shut) > 5


def test_between_two_people_a_game_that_is_won_in_the_show_opens():
    shows = 0
    for seed in range(60):
        *_, last = endgame(TABLES[0], seed)
        for end in reached_alone(last, last.game.to_act[0]):
            if end.game.outcome and end.events[-2].type == "show" and max(last.game.board.scores) < 115:
                shows += 1
                assert is_open(end)
    assert shows > 3
