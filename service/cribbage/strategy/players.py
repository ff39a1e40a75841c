"""How a computer chooses, at each level."""

from math import exp
from typing import NamedTuple, TypeVar

from cribbage.rules.cards import Card, Cards
from cribbage.rules.shuffle import Chance
from cribbage.strategy.advisor import card_shares, ranked_cards, ranked_throws
from cribbage.strategy.counting.groups import possible_throws
from cribbage.strategy.counting.outcomes import mean_hands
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
NOVICE_THROW, NOVICE_CARD = Looseness(1.8, 3.5), Looseness(4, 4)
CASUAL_THROW, CASUAL_CARD = Looseness(0.7, 2), Looseness(0.8, 2)


def choose_throw(position: ThrowPosition, level: str, chance: Chance) -> Cards:
    worth = position.rules.point_worth
    match level:
        case "random":
            return chance.pick(possible_throws(position.rules, position.hand))
        case "novice":
            return NOVICE_THROW.choose(mean_hands(position.rules, position.hand), worth, chance)
        case "easy":
            hands = mean_hands(position.rules, position.hand)
            return max(hands, key=lambda throw: worth * hands[throw])
        case "casual":
            nets = {option.throw: option.expected_points for option in ranked_throws(position, "standard")}
            return CASUAL_THROW.choose(nets, worth, chance)
        case "greedy":
            return ranked_throws(position, "standard")[0].throw
    return ranked_throws(position, level)[0].throw


def choose_card(position: PlayPosition, level: str, chance: Chance) -> Card:
    worth = position.rules.point_worth
    match level:
        case "random":
            return chance.pick(position.legal_cards)
        case "easy":
            return chance.pick(_not_absurd(position))
        case "novice":
            points = {card: float(position.sure_points(card)) for card in _not_absurd(position)}
            return NOVICE_CARD.choose(points, worth, chance)
        case "casual":
            nets = {option.card: option.expected_points for option in ranked_cards(position, "standard")}
            return CASUAL_CARD.choose({card: nets[card] for card in _not_absurd(position)}, worth, chance)
        case "greedy":
            return max(
                position.legal_cards, key=lambda card: (worth * position.play.would_peg(card), card.rank)
            )
    return chance.weighted(card_shares(position, level))


def _not_absurd(position: PlayPosition) -> Cards:
    """Only `random` overlooks a card that ends the game."""
    wants_out = not position.rules.lowest_wins
    cards = tuple(card for card in position.legal_cards if position.goes_out_with(card) == wants_out)
    return cards or position.legal_cards
