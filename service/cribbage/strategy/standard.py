"""Level `standard`: the exact throw, and in the play a look one reply ahead.

For the throw, the starter and the rest of the crib range over every unseen card, in every variant. In
`six_card` for two, `counting` gives the same numbers as scoring all 683,100 cribs.

In the play, a reply is the most that the next seat could peg (in lowball, the least), averaged over the
unseen cards that its gos leave possible. A partner's reply is added, not taken off. The point for the go
counts once every other seat has passed or is out of cards.
"""

from cribbage.rules.cards import Card
from cribbage.strategy.advice import PlayOption, ThrowOption, rounded
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.replies import replies_to


def throw_options(position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    return as_options(Outcomes(position.rules, position.hand, by_rank=False), position.own_crib, detail)


def play_options(position: PlayPosition) -> list[PlayOption]:
    return [_weigh(position, card) for card in position.legal_cards]


def _weigh(position: PlayPosition, card: Card) -> PlayOption:
    net = float(position.sure_points(card))
    if not position.goes_out_with(card) and (replies := replies_to(position, card)):
        reply = replies.expected()
        net += reply if replies.by_partner else -reply
    return PlayOption(card, position.play.would_peg(card), rounded(net))
