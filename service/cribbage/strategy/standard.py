"""Level `standard`: the exact throw, and in the play a look one reply ahead."""

from math import comb

from cribbage.rules.cards import RANKS, VALUES, Card
from cribbage.rules.play import LIMIT, Play, pegged
from cribbage.rules.seating import side_of
from cribbage.strategy.advice import PlayOption, ThrowOption, best_first, rounded
from cribbage.strategy.outlook import Outlook
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.rank_sets import unseen_ranks
from cribbage.strategy.throws import rank_throws


def throw_options(position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    return rank_throws(Outlook(position.hand), position.own_crib, detail)


def play_options(position: PlayPosition) -> list[PlayOption]:
    unseen = unseen_ranks(position.seen)
    return best_first(_weigh(position, card, unseen) for card in position.legal_cards)


def _weigh(position: PlayPosition, card: Card, unseen: list[int]) -> PlayOption:
    after = position.play.lay(card)
    reply = 0.0
    if after.turn is not None and after.turn != position.seat and not position.wins_with(card):
        could_hold = [
            count if position.lowest_go[after.turn] + value > LIMIT else 0
            for count, value in zip(unseen, VALUES, strict=True)
        ]
        reply = best_reply(after, could_hold, after.left[after.turn])
        if side_of(after.turn, position.players) == side_of(position.seat, position.players):
            reply = -reply
    return PlayOption(card, after.points, rounded(position.sure_points(card) - reply), None)


def best_reply(play: Play, unseen: list[int], held: int) -> float:
    """The mean of the most that a seat could peg next, holding that many of the unseen cards."""
    ranks = [card.rank for card in play.series]
    replies = [
        (pegged([*ranks, rank], play.total + VALUES[rank]), unseen[rank])
        for rank in RANKS
        if play.total + VALUES[rank] <= LIMIT
    ]
    worse = sum(unseen)
    hands = comb(worse, held)
    total = 0
    for points, count in sorted(replies, reverse=True):
        total += points * (comb(worse, held) - comb(worse - count, held))
        worse -= count
    return total / hands if hands else 0.0
