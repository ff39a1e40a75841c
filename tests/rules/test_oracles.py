"""Agreement with two independent implementations."""

import random
import re
from itertools import pairwise

import pytest
from cribbage_scorer import cribbage_scorer

from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.show import count_show
from tests.helpers import need_module, random_game


def theirs(card):
    return card.rank + 1, card.suit


@pytest.mark.parametrize("crib", [False, True])
def test_shows_agree_with_cribbage_scorer(crib):
    rng = random.Random(crib)
    two_suits = [card for card in DECK if card.suit in "CH"]
    for deck in [DECK, two_suits] * 5000:
        *hand, starter = rng.sample(deck, 5)
        expected, _ = cribbage_scorer.show_calc_score(theirs(starter), list(map(theirs, hand)), crib)
        assert count_show(tuple(hand), starter, crib).total == expected


@pytest.mark.parametrize("players", [2, 3, 4])
def test_pegging_agrees_with_cribbage_scorer(players):
    for seed in range(30):
        *_, history = random_game(players, seed)
        for event in history.events:
            if event.type == "play":
                count, points, _ = cribbage_scorer.play_score_ongoing(list(map(theirs, event.play.series)))
                assert (event.play.total, event.points) == (count, points)
                assert sum(combination.points for combination in event.combinations) == points


class OpenSpiel:
    def __init__(self, players):
        self.state = need_module("pyspiel").load_game("cribbage", {"players": players}).new_initial_state()

    def deal(self, *cards):
        for card in cards:
            assert self.state.is_chance_node()
            self.state.apply_action(13 * SUITS.index(card.suit) + card.rank)

    def choices(self):
        actions = self.state.legal_actions()
        return {frozenset(self.state.action_to_string(action).split()[1:]): action for action in actions}

    def move(self, seat, cards):
        assert self.state.current_player() == seat
        self.state.apply_action(self.choices()[frozenset(cards)])
        while self.state.is_player_node() and frozenset() in self.choices():
            self.state.apply_action(self.choices()[frozenset()])

    def scores(self):
        return [int(score) for score in re.search("Scores: (.*)", str(self.state))[1].split()]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_games_agree_with_open_spiel(players):
    finished = sum(
        follow(OpenSpiel(players), list(random_game(players, seed, dealer=0))) for seed in range(150)
    )
    assert finished > 120


def follow(spiel, histories):
    """Compare after every card. True if the game was followed to its end."""
    for before, after in pairwise(histories):
        game, move = before.game, after.moves[-1]
        if game.phase == "throw" and after.game.play:
            spiel.deal(*sum(game.deal.hands, ()), *filter(None, [game.deal.crib]))
            for seat, thrown in enumerate(after.game.thrown):
                spiel.move(seat, thrown)
            spiel.deal(game.deal.starter)
        elif game.phase == "play":
            assert set(spiel.choices()) == {frozenset([card]) for card in game.legal_cards(move.seat)}
            spiel.move(move.seat, move.cards)
        new = after.events[len(before.events) :]
        suits = {card.suit for card in game.crib}
        if (
            any(event.type == "show" for event in new)
            and len(suits) == 1
            and game.deal.starter.suit not in suits
        ):
            return False  # its first fault: it pays a four-card crib flush
        ours, outcome = after.game.board, after.game.outcome
        scores = [min(score, 121) for score in spiel.scores()][: len(ours.scores)]
        if outcome is None:
            assert scores == list(ours.scores)
        else:  # its second fault: it goes on counting after a side is out
            assert scores[outcome.winner] == 121
            assert all(score >= own for score, own in zip(scores, ours.scores, strict=True))
    return True
