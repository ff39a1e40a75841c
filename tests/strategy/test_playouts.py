import random
from itertools import islice

import numpy as np
import pytest

import cribbage
from cribbage.games.computers import position_of
from cribbage.rules.cards import SUITLESS
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.variants import VARIANTS, Rules, rules_for
from cribbage.strategy.advisor import advise_throw
from cribbage.strategy.counting.rank_sets import unseen_ranks
from cribbage.strategy.expert.opponent import appeal_under
from cribbage.strategy.expert.playouts.play import deal_unseen, play_out
from cribbage.strategy.expert.playouts.throw import mean_net_pegging
from cribbage.strategy.expert.tables import load
from cribbage.strategy.positions import ThrowPosition
from tests.helpers import cards, random_game
from tests.strategy.plain_search import state_of


def positions(players, **choices):
    for seed in range(3):
        for history in islice(random_game(players, seed, **choices), 10 * players):
            if history.game.phase == "play":
                yield position_of(history.game, history.game.play.turn)


@pytest.mark.parametrize("players", [3, 4])
def test_every_deal_fits_the_cards_seen_and_the_gos(players):
    gos = 0
    for position in positions(players):
        hands, play = deal_unseen(position), position.play
        others = [seat for seat in range(players) if seat != position.seat]
        assert [len(hand) for hand in hands] == list(play.left)
        dealt = (np.vstack([hands[seat] for seat in others])[..., None] == np.arange(13)).sum(axis=0)
        assert (dealt <= unseen_ranks(position.seen)).all()
        assert all(
            play.could_hold(seat, SUITLESS[rank]) for seat in others for rank in np.unique(hands[seat])
        )
        gos += any(play.lowest_go[seat] < 31 and play.left[seat] for seat in others)
    assert gos > 10


def plain_play_out(position, hands, first):
    """The same players, through the rules themselves."""
    machine, rules = load().machine, position.rules
    keeper, play, rank = Scorekeeper(rules, position.board), position.play, first
    while play.turn is not None and not keeper.outcome:
        hand = hands[play.turn]
        if rank is None and hand:
            need = keeper.board.needs(rules.side_of(play.turn))
            situation = state_of(machine, play.series), hand, play.left[rules.next_seat(play.turn)], need
            liking = appeal_under(rules, machine, *map(np.array, situation))
            rank = hand[liking.argmax()] if liking.any() else None
        if rank is not None:
            hand.remove(rank)
        play, rank = keeper.go(play) if rank is None else keeper.lay(play, SUITLESS[rank]), None
    return list(keeper.totals())


@pytest.mark.parametrize(
    ("players", "scores", "variant"),
    [
        *[(3, scores, "six_card") for scores in [(0, 0, 0), (117, 116, 118)]],
        *[(4, scores, "six_card") for scores in [(0, 0), (115, 116)]],
        *[(2, scores, variant) for scores in [(0, 0), (115, 116)] for variant in VARIANTS[1:]],
    ],
)
def test_a_deal_is_played_out_as_the_rules_would_have_it(players, scores, variant):
    rng, machine = random.Random(players), load().machine
    for position in positions(players, scores=scores, variant=variant, target=121):
        hands = [hand[:, :5] for hand in deal_unseen(position)]
        first = rng.choice(position.legal_cards).rank
        pegs = play_out(machine, position, hands, state_of(machine, position.play.series), np.full(5, first))
        for deal in range(5):
            assert pegs[:, deal].tolist() == plain_play_out(
                position, [hand[:, deal].tolist() for hand in hands], first
            )


def test_the_scores_change_the_card():
    """Fifteen for two is well worth a pair in reply, unless that pair wins the game."""

    def best(**board):
        return cribbage.recommend_play("5C 9D KH QS", seat=0, dealer=1, players=3, plays="TD", **board)

    assert (best().level, best().options[0].card) == ("expert", "5C")
    assert best(scores=[119, 0, 0]).reasons[0].code == "wins_game"
    assert best(scores=[0, 119, 0]).options[0].expected_points < best().options[0].expected_points - 1


@pytest.mark.parametrize(
    ("variant", "hand"), [("five_card", "2C 7D 9H JS KD"), ("lowball", "2C 7D 9H JS KD QC")]
)
def test_a_variants_throw_allows_for_what_the_opponent_really_throws(variant, hand):
    def crib(level, own_crib):
        options = cribbage.recommend_throw(hand, own_crib=own_crib, variant=variant, level=level).options
        return next(option.crib.mean for option in options if option.throw == ("7D", "9H"))

    is_fed = [crib("expert", own_crib) > crib("standard", own_crib) for own_crib in (False, True)]
    assert is_fed == ([False, True] if variant == "lowball" else [True, False])


def test_a_new_preset_has_an_expert_too():
    rules = Rules("six_card_with_one_count", single_count=True)
    advice = advise_throw(ThrowPosition(rules, cards("2C 3D 5H 5S JD KC"), True, None), "expert")
    assert (advice.level, advice.options[0].throw) == ("expert", ("2C", "3D"))
    assert len({option.pegging for option in advice.options}) > 1


@pytest.mark.parametrize(("own_crib", "net"), [(False, -3), (True, -1)])
def test_a_keep_is_played_out_from_its_own_seat(own_crib, net):
    """Three kings lead K A K A A, and lose a pair and the go. As dealer's, A K A K A loses just the go."""
    position = ThrowPosition(rules_for("five_card"), (), own_crib, None)
    kings, aces = np.full((3, 1), 12), np.full((3, 1), 0)
    assert mean_net_pegging(load().machine, position, kings, aces).tolist() == [net]
