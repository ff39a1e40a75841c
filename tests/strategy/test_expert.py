import random

import numpy as np
import pytest

import cribbage
from cribbage.notation.plays import read_line
from cribbage.rules.cards import DECK, JACK, without
from cribbage.rules.show import show_total
from cribbage.rules.variants import SIX_CARD
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import rank_sets, unseen_ranks
from cribbage.strategy.expert.hands import COPIES
from cribbage.strategy.expert.search import throw
from cribbage.strategy.expert.search.beliefs import read_opponent
from cribbage.strategy.expert.tables import DEALER, Needs, load
from cribbage.strategy.position_reader import play_account
from tests.helpers import cards, plays


def odds(api, scores, dealer=0, target=121):
    return api.ok("/v1/board/odds", scores=scores, dealer=dealer, target=target)["win_probability"]


def test_the_first_dealer_wins_about_56_in_100(api):
    first, second = odds(api, [0, 0])
    assert first == pytest.approx(0.56, abs=0.01)
    assert odds(api, [0, 0], dealer=1) == pytest.approx([second, first])
    assert first + second == pytest.approx(1)


def test_the_short_game_is_the_second_half_of_the_long(api):
    assert odds(api, [5, 20], target=61) == odds(api, [65, 80])


def test_a_point_never_hurts():
    wins = load().odds.wins[DEALER, 0, 1:, 1:]
    assert np.diff(wins, axis=0).max() < 1e-9
    assert np.diff(wins, axis=1).min() > -1e-9


@pytest.mark.parametrize(
    ("body", "pointer"),
    [({"dealer": 2}, "/dealer"), ({"scores": [0, 0, 0]}, "/scores"), ({"target": 61}, "/scores/1")],
)
def test_odds_are_for_two_players_below_the_target(api, body, pointer):
    request = {"scores": [0, 61], "dealer": 0} | body
    assert api.refusal("/v1/board/odds", **request) == (422, "invalid_field", pointer)


def test_the_expert_is_the_default_and_plays_to_win_when_it_knows_the_board(api):
    dealt = {"hand": cards("2C 3D 5H 5S JD KC"), "own_crib": False}
    turn = {"seat": 0, "dealer": 0, "hand": cards("4C 5H 6D KS"), "plays": plays("T")}
    stuck = turn | {"hand": cards("9C 9D 8H"), "plays": plays("K Q 5")}
    for path, position, extra, objective in [
        ("throw", dealt, {}, "points"),
        ("throw", dealt, {"own_score": 0, "opponent_score": 0}, "win"),
        ("play", stuck, {"scores": [0, 0], "starter": "2H"}, "win"),
        ("play", turn, {}, "points"),
        ("play", turn, {"scores": [0, 0]}, "win"),
        ("play", turn, {"scores": [0, 0], "starter": "2H"}, "win"),
    ]:
        advice = api.ok(f"/v1/{path}/recommend", **position, **extra)
        assert (advice["level"], advice["objective"]) == ("expert", objective)
        ranked = [
            option["win_probability" if objective == "win" else "expected_points"]
            for option in advice["options"]
        ]
        assert ranked == sorted(ranked, reverse=True)


@pytest.mark.parametrize("dealt", ["2H 5H 9H JH QH KS", "5C TD JC JD JH JS"])
def test_the_weighted_crib_equals_a_plain_enumeration(dealt):
    hand, bias = cards(dealt), load().habits.thrown[0]
    outcomes = Outcomes(SIX_CARD, hand, bias)
    for number in (0, 9, 14):
        expected = np.zeros(30)
        for starter in outcomes.unseen.cards:
            rest = without(outcomes.unseen.cards, (starter,))
            pairs = [(first, second) for place, first in enumerate(rest) for second in rest[:place]]
            scores = [show_total((*outcomes.throws[number], *pair), starter, crib=True) for pair in pairs]
            weights = np.array([bias[starter.rank, rank_sets(2).number(pair)] for pair in pairs])
            expected += np.bincount(scores, weights / weights.sum(), 30) / len(outcomes.unseen.cards)
        assert outcomes.crib[number].sum(axis=0) == pytest.approx(expected, abs=1e-12)
        assert outcomes.cribs.means_by_starter()[number].mean() == pytest.approx(expected @ np.arange(30))


@pytest.mark.parametrize("own_crib", [True, False])
@pytest.mark.parametrize(
    "scores", [(0, 0), (100, 108), (117, 119), (120, 116), (80, 115), (118, 87), (52, 108)]
)
def test_the_forecast_equals_counting_the_deal_out(scores, own_crib):
    """Draw each part of the deal from the expert's own spreads, and peg it in order."""
    tables, rng, draws = load(), np.random.default_rng(0), 20_000
    hand = cards("AC 4D 5H 6S JD KC")
    option = cribbage.recommend_throw(
        hand, own_crib=own_crib, own_score=scores[0], opponent_score=scores[1]
    ).options[0]
    outcomes = Outcomes(SIX_CARD, hand, tables.habits.thrown[1 - own_crib])
    number = outcomes.throws.index(option.throw)
    needs = Needs(pone=121 - scores[own_crib], dealer=121 - scores[not own_crib])
    their_hand = throw._their_hand(tables, tables.kept(1 - own_crib, needs), np.array(unseen_ranks(hand)))
    role, keeps = int(own_crib), [rank_sets(4).number(option.keep)]

    def draw(chances):
        return rng.choice(chances.size, draws, p=chances.ravel().clip(0) / chances.sum())

    games, skunks = [], []
    for starter in outcomes.unseen.cards:
        hands = show_total(option.keep, starter), draw(their_hand[starter.rank])
        pone, dealer = after_heels = needs._replace(dealer=needs.dealer - 2 * (starter.rank == JACK))
        parts = np.array(
            throw.split_pegging(tables, after_heels, role, keeps, tables.pegging.of(role, keeps))
        )
        part, _, dealer_pegs, pone_pegs = np.unravel_index(draw(parts), parts.shape)
        assert (dealer_pegs >= dealer)[part == 0].all()
        assert ((dealer_pegs < dealer) | (pone_pegs >= pone))[part == 1].all()
        dealer_left = dealer - dealer_pegs - hands[not own_crib] - draw(outcomes.crib[number, starter.rank])
        pone_left = pone - pone_pegs - hands[own_crib]
        endings = [  # each is who won, and what the loser then needed
            (np.full(draws, dealer <= 0), 1, pone),
            (part == 0, 1, pone - pone_pegs),
            (pone_left <= 0, -1, dealer - dealer_pegs),
            (dealer_left <= 0, 1, pone_left),
        ]
        as_pone, as_dealer = tables.odds.wins[:, :, pone_left.clip(1), dealer_left.clip(1)]
        for worth, margins in ((games, {0: -99}), (skunks, {1: 31, 2: 61})):
            values = [
                sum(sign * (need >= margin) for margin in margins.values()) for _, sign, need in endings
            ]
            goes_on = (as_pone - as_dealer)[list(margins)].sum(axis=0)
            for_dealer = np.select([ended for ended, _, _ in endings], values, goes_on).mean()
            worth.append(for_dealer if own_crib else -for_dealer)
    assert option.win_probability == pytest.approx((np.mean(games) + 1) / 2, abs=0.003)
    assert option.expected_skunks == pytest.approx(np.mean(skunks), abs=0.003)


@pytest.mark.parametrize(
    ("dealt", "own_crib", "scores", "for_points"),
    [
        pytest.param("AH 2H 5C 6C 7C 7H", True, (119, 112), "AH 2H", id="pegging out before the show"),
        pytest.param("AH 6C 6H 7C 8D JC", True, (118, 117), "AH JC", id="a hand that will not be counted"),
        pytest.param("4S 5C 5D 5H 8D 9D", False, (118, 117), "8D 9D", id="enough to show, and a safe lead"),
    ],
)
def test_the_best_throw_for_points_is_not_always_best_for_the_game(dealt, own_crib, scores, for_points):
    def options(**board):
        return cribbage.recommend_throw(cards(dealt), own_crib=own_crib, **board).options

    assert options()[0].throw == cards(for_points)
    best, *others = options(own_score=scores[0], opponent_score=scores[1])
    (greedy,) = [option for option in others if option.throw == cards(for_points)]
    assert best.expected_points < greedy.expected_points - 3
    assert best.win_probability > greedy.win_probability + 0.05


def test_at_120_it_takes_the_sure_point(api):
    rng = random.Random(120)
    for _ in range(20):
        lead, *hand, starter = rng.sample(DECK[16:40], 6)
        position = {"seat": 0, "dealer": 0, "hand": hand, "plays": [{"card": lead}], "starter": starter}
        options = api.ok("/v1/play/recommend", **position, scores=[120, rng.choice([0, 119])])["options"]
        assert [option["win_probability"] == 1 for option in options] == [
            option["points"] > 0 for option in options
        ]
        assert bool(options[0]["points"]) == any(option["points"] for option in options)


def test_it_recovers_from_a_card_that_it_thought_unlikely(api):
    # Leading a five, and then making the count 21, is the last thing that the model expects.
    position = {"seat": 0, "dealer": 0, "hand": cards("2C 9D TS"), "starter": "3H", "scores": [50, 50]}
    best = api.ok("/v1/play/recommend", **position, plays=plays("5H JC 6D"))["options"][0]
    assert best["card"] == "TS"
    assert 0.2 < best["win_probability"] < 0.9


def test_in_a_game_as_good_as_decided_the_options_tie_and_none_is_called_certain(api):
    position = {"seat": 0, "dealer": 1, "hand": cards("4D 5C 2H 3D"), "starter": "AS"}
    for scores, chance in [([13, 110], 0), ([110, 13], 0.9999)]:
        options = api.ok("/v1/play/recommend", **position, scores=scores)["options"]
        assert {option["win_probability"] for option in options} == {chance}
        ties = [(option["expected_skunks"], option["expected_points"]) for option in options]
        assert ties == sorted(ties, reverse=True)


def test_a_race_is_thrown_for_and_the_opponent_is_expected_to_do_the_same():
    tables, number = load(), rank_sets(4).number
    low, for_the_show = number(cards("2 3 4 9")), number(cards("5 J Q K"))
    ordinary, racing = (tables.kept(DEALER, Needs(pone, dealer)) for pone, dealer in ((60, 60), (4, 3)))
    assert (ordinary[low] < ordinary[for_the_show], racing[low] > 5 * racing[for_the_show]) == (True, True)
    out = tables.races.dealer_out[tables.races.place(Needs(pone=10, dealer=1))]
    assert out.mean() > 0.95  # the dealer always pegs a point, unless pone is out first


def test_who_did_not_take_a_win_hardly_holds_the_card():
    def chance_of_a_four(need):
        log = read_line("4 9")
        position = play_account(SIX_CARD, 0, 1, cards("9 T K"), log, scores=(100, 121 - need)).position
        beliefs = read_opponent(load(), position).beliefs
        return beliefs.chance @ (COPIES[beliefs.hand, 3] > 0)

    assert chance_of_a_four(2) < chance_of_a_four(7) / 5
