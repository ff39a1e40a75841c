"""Level `standard`: the exact throw, and in the play a look one reply ahead.

For the throw, the starter and the rest of the crib range over every unseen card, in every variant. In
`six_card` for two, `counting` gives the same numbers as scoring all 683,100 cribs.

In the play, a reply is the most that the next seat could peg (in lowball, the least), averaged over the
unseen cards that its gos leave possible. A partner's reply is added, not taken off. The point for the go
counts once every other seat has passed or is out of cards.
"""

from functools import partial

import numpy as np

from cribbage.rules.cards import SUITLESS, Card
from cribbage.strategy.advice import PlayOption, ThrowOption
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import rank_sets, unseen_ranks
from cribbage.strategy.foresight import FIGURES, Foresight, PossibleHands, Reading
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.replies import replies_to
from cribbage.strategy.rounding import rounded


def throw_options(position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    return as_options(Outcomes(position.rules, position.hand, by_rank=False), position.own_crib, detail)


def foresee(position: PlayPosition) -> Foresight:
    return Foresight([_weigh(position, card) for card in position.legal_cards], partial(_read, position))


def _weigh(position: PlayPosition, card: Card) -> PlayOption:
    net = float(position.sure_points(card))
    if not position.goes_out_with(card) and (replies := replies_to(position, card)):
        reply = replies.expected()
        net += reply if replies.by_partner else -reply
    return PlayOption(card, position.play.would_peg(card), rounded(net))


def _read(position: PlayPosition) -> Reading:
    hands = {seat: _by_counting(position, seat) for seat in position.others_with_cards}
    replies = {card.rank: (card, replies_to(position, card)) for card in position.legal_cards}
    replier = next((each.seat for _, each in replies.values() if each), None)
    chance = np.ones(1) if replier is None else hands[replier].chance
    figures = {}
    for rank, (card, answer) in replies.items():
        figures[rank] = by_case = np.zeros((len(FIGURES), len(chance)))
        by_case[FIGURES.index("our_pegs")] = position.sure_points(card)
        if answer and not position.goes_out_with(card):
            figure = FIGURES.index("our_pegs" if answer.by_partner else "their_pegs")
            by_case[figure] += answer.from_each(hands[answer.seat].holds)
    return Reading(hands, replier, chance, figures)


def _by_counting(position: PlayPosition, seat: int) -> PossibleHands:
    possible = [position.play.could_hold(seat, rank) for rank in SUITLESS]
    hands = rank_sets(position.play.left[seat])
    ways = hands.ways(np.array(unseen_ranks(position.seen)) * possible)
    return PossibleHands(ways / max(ways.sum(), 1), ~hands.lacks)
