"""The expert's forecasts in the play, against counting the rest of the deal out in order."""

from collections import Counter
from dataclasses import asdict, astuple
from functools import cache
from itertools import combinations

import pytest

import cribbage
from cribbage.rules.cards import DECK, SUITLESS, without
from cribbage.rules.outcome import Stakes
from cribbage.strategy.advisor import advise_play
from cribbage.strategy.counting.rank_sets import rank_sets
from cribbage.strategy.expert.search.beliefs import read_opponent
from cribbage.strategy.expert.search.expectimax import UNLIKELY
from cribbage.strategy.expert.tables import load
from tests.helpers import cards
from tests.strategy.plain_search import PlainSearch, hands_believed, less, positions


def by_rank(cards, starter):
    return cribbage.score_show([card[0] for card in cards], starter[0]).total


def crib_chances(position):
    """Our throw, with every two unseen cards as likely as a good player is to throw them."""
    habit = load().habits.thrown[int(position.seat != position.dealer), position.starter.rank]
    nobs = f"J{position.starter.suit}" in position.thrown
    pairs = Counter((a.rank, b.rank) for a, b in combinations(without(DECK, position.seen), 2))
    chances = Counter()
    for ranks, ways in pairs.items():
        crib = (*position.thrown, *(SUITLESS[rank] for rank in ranks))
        chances[by_rank(crib, position.starter) + nobs] += ways * habit[rank_sets(2).numbers[ranks]]
    return {score: weight / chances.total() for score, weight in chances.items()}


STEEP = Stakes(1, 3, 7)


@cache
def next_deal(scores, dealer, seat, stakes):
    return cribbage.board_odds(scores, dealer=dealer, stakes=asdict(stakes)).expected_game_points[seat]


def counting_out(position):
    """From the pegs and the finished play to our game points, less theirs."""
    us, them, dealer = position.seat, 1 - position.seat, position.dealer
    odds, cribs = load().odds, crib_chances(position)
    our_hand = cribbage.score_show(position.kept, position.starter).total
    spare = odds.overrating[position.play.left[them]]
    extras = Counter()
    for points, chance in enumerate(odds.suit_points):
        extras.update({points: chance * (1 - spare), points + 1: chance * spare})

    def peg(steps):
        scores = list(position.board.scores)
        for seat, points in steps:
            scores[seat] += points
            if scores[seat] >= 121:
                prize = astuple(position.stakes)[(scores[1 - seat] <= 90) + (scores[1 - seat] <= 60)]
                return prize if seat == us else -prize
        return next_deal(tuple(scores), 1 - dealer, us, position.stakes)

    @cache
    def wins(ours, theirs, their_hand):
        total = 0
        for extra, chance in extras.items():
            hands = {us: our_hand, them: their_hand + extra}
            steps = [(us, ours), (them, theirs), (1 - dealer, hands[1 - dealer]), (dealer, hands[dealer])]
            total += chance * sum(share * peg([*steps, (dealer, crib)]) for crib, share in cribs.items())
        return total

    return lambda ours, theirs, play: wins(ours, theirs, by_rank(play.laid_by(them), position.starter))


@pytest.mark.parametrize(
    "scores", [(60, 55), (100, 104), (112, 108), (109, 116), (118, 119), (84, 113), (117, 57)]
)
@pytest.mark.parametrize("stakes", [Stakes(), STEEP])
def test_the_forecast_equals_counting_the_deal_out(scores, stakes):
    tables, roles = load(), Counter()
    for position, their_hand in positions(str(scores)):
        if len(their_hand) > 2 or roles[position.seat == position.dealer] == 3:
            continue
        position = position._replace(board=position.board._replace(scores=scores), stakes=stakes)
        nobs = cards(f"J{position.starter.suit}")
        if roles.total() % 2 and nobs[0] not in position.seen:
            position = position._replace(thrown=position.thrown[:1] + nobs)
        roles[position.seat == position.dealer] += 1
        needs = 121 - scores[position.seat], 121 - scores[1 - position.seat]
        reading = read_opponent(tables, position)
        plain = PlainSearch(
            reading.opponent, position.seat, needs, counting_out(position), UNLIKELY[len(their_hand)]
        )
        hands = hands_believed(reading.beliefs, position)
        ours = tuple(card.rank for card in position.hand)
        for option in advise_play(position, "expert").options:
            rank = option.card.rank
            expected = plain.after(position.play, rank, less(ours, rank), hands, (0, 0))
            if stakes == STEEP:
                assert option.expected_game_points == pytest.approx(expected, abs=1e-4)
            else:
                assert option.win_probability == pytest.approx((expected + 1) / 2, abs=2e-4)
    assert roles == {True: 3, False: 3}
