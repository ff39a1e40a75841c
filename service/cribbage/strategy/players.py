"""How a computer chooses, at each level."""

from cribbage.rules.cards import Card, Cards
from cribbage.rules.shuffle import Chance
from cribbage.strategy.advisor import ranked_cards, ranked_throws
from cribbage.strategy.counting.outcomes import Outcomes, possible_throws
from cribbage.strategy.positions import PlayPosition, ThrowPosition


def choose_throw(position: ThrowPosition, level: str, chance: Chance) -> Cards:
    match level:
        case "random":
            return chance.pick(possible_throws(position.hand))
        case "easy":
            outcomes = Outcomes(position.hand)
            return outcomes.throws[int(outcomes.hands.sure_scores().sum(axis=1).argmax())]
        case "greedy":
            return ranked_throws(position, "standard")[0].throw
    return ranked_throws(position, level)[0].throw


def choose_card(position: PlayPosition, level: str, chance: Chance) -> Card:
    match level:
        case "random" | "easy":
            return chance.pick(position.legal_cards)
        case "greedy":
            return max(position.legal_cards, key=lambda card: (position.play.lay(card).points, card.rank))
    return ranked_cards(position, level)[0].card
