import random
from itertools import islice

import numpy as np
import pytest

import cribbage
from cribbage.games.computers import position_of
from cribbage.rules.cards import SUITLESS
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.strategy.counting.rank_sets import rank_sets, unseen_ranks
from cribbage.strategy.expert.opponent import appeal_under
from cribbage.strategy.expert.playouts.experience import CERTAIN
from cribbage.strategy.expert.playouts.play import deal_unseen
from cribbage.strategy.expert.playouts.play_out import play_out
from cribbage.strategy.expert.tables import load
from tests.helpers import random_game
from tests.strategy.plain_search import state_of
from training.experience.pegging import pegging_of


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
        if rank is None and (fitting := {each for each in hand if play.fits(SUITLESS[each])}):
            need = keeper.board.needs(rules.side_of(play.turn))
            situation = state_of(machine, play.series), range(13), play.left[rules.next_seat(play.turn)]
            liking = appeal_under(rules.lowest_wins, machine, *map(np.array, situation))
            goes_out = [rules.point_worth * (play.would_peg(card) >= need) for card in SUITLESS]
            *_, rank = max((goes_out[each], liking[each], each) for each in fitting)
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
        needs, state = position.board.needs_from(0), state_of(machine, position.play.series)
        pegs = play_out(machine, position.play, hands, needs, state, np.full(5, first))
        for deal in range(5):
            assert pegs[:, deal].tolist() == plain_play_out(
                position, [hand[:, deal].tolist() for hand in hands], first
            )


def test_a_card_that_goes_out_is_a_sure_win():
    def best(**board):
        return cribbage.recommend_play("5C 9D KH QS", seat=0, dealer=1, players=3, plays="TD", **board)

    assert (best().level, best().options[0].card) == ("expert", "5C")
    assert best(scores=[119, 0, 0]).reasons[0].code == "wins_game"
    assert best(scores=[119, 0, 0]).options[0].win_probability == 1


@pytest.mark.parametrize(
    ("variant", "hand"), [("five_card", "2C 7D 9H JS KD"), ("lowball", "2C 7D 9H JS KD QC")]
)
def test_a_variants_throw_allows_for_what_the_opponent_really_throws(variant, hand):
    def crib(level, own_crib):
        options = cribbage.recommend_throw(hand, own_crib=own_crib, variant=variant, level=level).options
        return next(option.crib.mean for option in options if option.throw == ("7D", "9H"))

    is_fed = [crib("expert", own_crib) > crib("standard", own_crib) for own_crib in (False, True)]
    assert is_fed == ([False, True] if variant == "lowball" else [True, False])


@pytest.mark.parametrize(("role", "ours", "theirs"), [(0, 0, 3), (1, 0, 1)])
def test_a_keep_is_played_out_from_its_own_seat(role, ours, theirs):
    """Three kings lead K A K A A, and lose a pair and the go. As dealer's, A K A K A loses just the go."""
    aces, kings = np.zeros((2, 3, 1), dtype=int), rank_sets(3).numbers[12, 12, 12]
    reached = pegging_of(rules_for("five_card"), aces, kings)[role]
    assert (reached[:, 1:].sum(axis=1) / CERTAIN).tolist() == [ours, theirs]
