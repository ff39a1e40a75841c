"""How often the expert lays each card."""

from collections import Counter

import pytest

import cribbage
from cribbage.games.computers import computer_move, position_of
from cribbage.rules.game.moves import Throw
from cribbage.strategy.advisor import advise_play, card_shares
from tests.helpers import cards, hint_for, scripted
from tests.strategy.plain_search import positions


@pytest.mark.parametrize("scores", [None, (0, 0), (70, 75), (100, 95), (115, 110)])
def test_the_advice_gives_the_shares_that_a_computer_draws_by(scores):
    mixed = 0
    for position, _ in positions(str(scores)):
        position = position._replace(board=scores and position.board._replace(scores=scores))
        options = advise_play(position, "expert").options
        assert {each.card: each.share for each in options if each.share} == card_shares(position, "expert")
        assert sum(each.share for each in options) == pytest.approx(1)
        mixed += options[0].share < 1
    assert (mixed > 0) == (scores != (115, 110))


def a_lead(seed):
    record = scripted(["AH 4S 7C 8D 9H QS", "4C 5D 6H KS JD KC"], "TC", seed=seed, seats=("human", "expert"))
    return record.after(Throw(0, cards("AH QS"))).after(Throw(1, cards("JD KC"))).game


def test_a_computer_draws_by_them_and_a_hint_gives_the_first():
    game = a_lead("any")
    shares = card_shares(position_of(game, 1), "expert")
    drawn = Counter(computer_move(a_lead(str(seed)), 1).card for seed in range(1000))
    assert len(shares) > 1
    assert {card: times / 1000 for card, times in drawn.items()} == pytest.approx(shares, abs=0.05)
    hint = hint_for(game, 1, "expert")
    assert hint.action.cards == [hint.play.options[0].card]


def test_a_suit_tells_nothing():
    options = cribbage.recommend_play("4C 4H KD KS", seat=0, dealer=1).options
    shares = {option.card: option.share for option in options}
    assert (shares["4C"], shares["KD"]) == (shares["4H"], shares["KS"])


def test_a_card_that_wins_has_the_whole_share_even_with_no_starter():
    options = cribbage.recommend_play("4C 9H KD", seat=0, dealer=0, plays="4H 4D 4S", scores=[110, 0]).options
    assert (options[0].card, options[0].share) == ("4C", 1)
