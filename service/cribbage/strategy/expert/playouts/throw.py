"""The expert's throw: the exact hand, a crib that good players have thrown to, and how the keep pegs.

Given the board, these are put together in the order of counting, as if each were independent of the rest.
"""

import numpy as np

from cribbage.rules.cards import JACK
from cribbage.rules.combinations import HEELS
from cribbage.strategy.advice import ThrowOption
from cribbage.strategy.counting.options import as_options
from cribbage.strategy.counting.outcomes import Outcomes
from cribbage.strategy.counting.rank_sets import Array
from cribbage.strategy.expert.playouts.experience import CERTAIN, PLAY_OUT_PEGS, Experience, first_show
from cribbage.strategy.expert.playouts.race import race_for
from cribbage.strategy.expert.worth import forecast
from cribbage.strategy.positions import ThrowPosition


def throw_options(experience: Experience, position: ThrowPosition, detail: bool = False) -> list[ThrowOption]:
    roles = position.possible_roles
    outcomes = Outcomes(position.rules, position.hand, experience.crib[roles].mean(axis=0), by_rank=False)
    pegging = experience.pegging[np.ix_(roles, outcomes.hands.numbers)].mean(axis=0) / CERTAIN
    forecasts = None
    if position.needs:
        forecasts = list(
            map(forecast, _worth(experience, position, position.needs, outcomes, pegging).tolist())
        )
    means = pegging[..., 1:].sum(axis=-1)  # [throw, side]
    return as_options(outcomes, position.own_crib, detail, means[:, 0] - means[:, 1:].mean(axis=1), forecasts)


def _worth(
    experience: Experience,
    position: ThrowPosition,
    ours_first: tuple[int, ...],
    outcomes: Outcomes,
    pegging: Array,
) -> Array:
    """[throw, measure]. `pegging` is [throw, side from ours on, pegs]: the chance of that many or more."""
    rules, (role,) = position.rules, position.possible_roles
    race, ours = race_for(rules, experience), rules.side_of(role)
    shows = list(experience.spreads[first_show(rules) :])
    shows[role], shows[-1] = outcomes.hand[:, 0], outcomes.crib[:, 0]
    jack_turned = outcomes.unseen.by_rank[JACK] / outcomes.unseen.count
    not_out = []
    for side in range(rules.sides):
        needs = race.needs_by_margin(ours_first[side - ours])
        reached = pegging[:, None, side - ours] * race.pace[side]  # [throw, step, points or more]
        if side == rules.sides - 1:
            reached += jack_turned * (reached.take(PLAY_OUT_PEGS - HEELS, axis=-1, mode="clip") - reached)
        reached[..., -1] = 0
        pegged = reached[:, -1, :-1] - reached[:, -1, 1:]
        in_the_play = 1 - reached.take(needs, axis=-1, mode="clip").swapaxes(1, 2)
        not_out.append(np.concatenate([in_the_play, race.not_out(side, needs, pegged, shows)], axis=-1))
    return race.worth(ours, race.wins(not_out), position.stakes)
