"""How a computer chooses, at each level."""

from cribbage.rules.cards import Card, Cards, without
from cribbage.rules.shuffle import Chance
from cribbage.strategy.advisor import ranked_cards, ranked_throws
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.outcomes import possible_throws
from cribbage.strategy.counting.unseen import Unseen
from cribbage.strategy.positions import PlayPosition, ThrowPosition


def choose_throw(position: ThrowPosition, level: str, chance: Chance) -> Cards:
    match level:
        case "random":
            return chance.pick(possible_throws(position.rules, position.hand))
        case "easy":
            return _for_the_hand_alone(position)
        case "greedy":
            return ranked_throws(position, "standard")[0].throw
    return ranked_throws(position, level)[0].throw


def choose_card(position: PlayPosition, level: str, chance: Chance) -> Card:
    match level:
        case "random" | "easy":
            return chance.pick(position.legal_cards)
        case "greedy":
            worth = position.rules.point_worth
            return max(
                position.legal_cards, key=lambda card: (worth * position.play.lay(card).points, card.rank)
            )
    return ranked_cards(position, level)[0].card


def _for_the_hand_alone(position: ThrowPosition) -> Cards:
    throws = possible_throws(position.rules, position.hand)
    hands = KeptHands([without(position.hand, throw) for throw in throws], Unseen(position.hand))
    return throws[int((position.rules.point_worth * hands.sure_scores().sum(axis=1)).argmax())]
