"""How a computer chooses, at each level."""

from math import exp
from typing import NamedTuple, TypeVar

from cribbage.rules.cards import Card, Cards, without
from cribbage.rules.shuffle import Chance
from cribbage.strategy.advisor import ranked_cards, ranked_throws
from cribbage.strategy.counting.hands import KeptHands
from cribbage.strategy.counting.outcomes import possible_throws
from cribbage.strategy.counting.unseen import Unseen
from cribbage.strategy.positions import PlayPosition, ThrowPosition

T = TypeVar("T")


class Looseness(NamedTuple):
    """In points: a choice `temperature` worse than the best is made 1/e as often, and none past `limit`."""

    temperature: float
    limit: float

    def choose(self, points: dict[T, float], point_worth: int, chance: Chance) -> T:
        best = max(point_worth * each for each in points.values())
        losses = {choice: best - point_worth * each for choice, each in points.items()}
        return chance.weighted(
            {choice: exp(-loss / self.temperature) for choice, loss in losses.items() if loss <= self.limit}
        )


# A novice sees only its hand and the points before it. A casual player also sees the crib and the reply.
_NOVICE_THROW, _NOVICE_CARD = Looseness(1.8, 3.5), Looseness(4, 4)
_CASUAL_THROW, _CASUAL_CARD = Looseness(0.7, 2), Looseness(0.8, 2)


def choose_throw(position: ThrowPosition, level: str, chance: Chance) -> Cards:
    worth = position.rules.point_worth
    match level:
        case "random":
            return chance.pick(possible_throws(position.rules, position.hand))
        case "novice":
            return _NOVICE_THROW.choose(_mean_hands(position), worth, chance)
        case "easy":
            hands = _mean_hands(position)
            return max(hands, key=lambda throw: worth * hands[throw])
        case "casual":
            nets = {option.throw: option.expected_points for option in ranked_throws(position, "standard")}
            return _CASUAL_THROW.choose(nets, worth, chance)
        case "greedy":
            return ranked_throws(position, "standard")[0].throw
    return ranked_throws(position, level)[0].throw


def choose_card(position: PlayPosition, level: str, chance: Chance) -> Card:
    worth = position.rules.point_worth
    match level:
        case "random" | "easy":
            return chance.pick(position.legal_cards)
        case "novice":
            points = {card: float(position.sure_points(card)) for card in _not_absurd(position)}
            return _NOVICE_CARD.choose(points, worth, chance)
        case "casual":
            nets = {option.card: option.expected_points for option in ranked_cards(position, "standard")}
            return _CASUAL_CARD.choose({card: nets[card] for card in _not_absurd(position)}, worth, chance)
        case "greedy":
            return max(
                position.legal_cards, key=lambda card: (worth * position.play.would_peg(card), card.rank)
            )
    return ranked_cards(position, level)[0].card


def _mean_hands(position: ThrowPosition) -> dict[Cards, float]:
    """By throw."""
    throws = possible_throws(position.rules, position.hand)
    hands = KeptHands([without(position.hand, throw) for throw in throws], Unseen(position.hand))
    return dict(zip(throws, hands.means().tolist(), strict=True))


def _not_absurd(position: PlayPosition) -> Cards:
    """Nobody overlooks a card that ends the game."""
    wants_out = not position.rules.lowest_wins
    cards = tuple(card for card in position.legal_cards if position.goes_out_with(card) == wants_out)
    return cards or position.legal_cards
