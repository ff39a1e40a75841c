"""The expert deals to itself and plays for points, noting what is scored at each step."""

import numpy as np

from cribbage.games.computers import position_of
from cribbage.rules.game.history import History
from cribbage.rules.game.moves import Lay, Move, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.variants import Rules
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.playouts.experience import Experience, first_show, scorers
from cribbage.strategy.expert.playouts.play import foresee
from cribbage.strategy.expert.playouts.throw import throw_options
from cribbage.strategy.expert.tables import load
from cribbage.strategy.positions import ThrowPosition
from cribbage.strategy.ranking import best_first


def play_deal(rules: Rules, experience: Experience, seed: str) -> Array:
    """[step]. A seat's number is its role."""
    players = rules.players
    history = History.begin(Setup(rules, ("expert",) * players, seed, (0,) * rules.sides, dealer=players - 1))
    while history.game.number == 1 and history.game.to_act:
        history = history.after(_move(history.game, experience))

    scored = np.zeros(len(scorers(rules)), dtype=np.int8)
    laid = [0] * players
    for event in history.events:
        laid[event.seat] += event.type == "play"
        card = 1 + (laid[event.seat] - 1) * players + event.seat
        steps = {
            "starter": 0,
            "play": card,
            "last_card": card,
            "show": first_show(rules) + event.seat,
            "crib": -1,
        }
        if event.type in steps:
            scored[steps[event.type]] += event.points
    return scored


def _move(game: Snapshot, experience: Experience) -> Move:
    seat = game.to_act[0]
    position = position_of(game, seat)
    if isinstance(position, ThrowPosition):
        throws = throw_options(experience, position._replace(needs=None))
        return Throw(seat, best_first(throws, game.rules)[0].throw)
    if len({card.rank for card in position.legal_cards}) == 1:
        return Lay(seat, position.legal_cards[0])
    cards = foresee(load().machine, experience, position._replace(board=None)).options
    return Lay(seat, best_first(cards, game.rules)[0].card)
