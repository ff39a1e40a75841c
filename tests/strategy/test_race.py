"""The race against a plain simulation, which deals the same scores out one step at a time."""

import random

import numpy as np
import pytest

from cribbage.rules.variants import rules_for
from cribbage.strategy.expert.playouts.experience import experience_of, first_show, scorers
from cribbage.strategy.expert.playouts.race import race_for

RACES = 4000
CLOSE_ENOUGH = 0.03  # nearly four standard errors

TABLES = [
    (rules_for("five_card"), (25, 30)),
    (rules_for("five_card"), (12, 9)),
    (rules_for("lowball"), (30, 22)),
    (rules_for(players=3), (30, 22, 36)),
    (rules_for(players=4), (45, 60)),
]
at_some_tables = pytest.mark.parametrize(
    ("rules", "needs"), TABLES, ids=lambda each: getattr(each, "title", str(each))
)


def later_deals(rules, deals, rng, passed):
    """Each step's side and points. The sides are independent, so each draws a deal of its own."""
    while True:
        drawn = [rng.choice(deals) for _ in range(rules.sides)]
        for step, place in enumerate(scorers(rules)):
            yield (place + passed) % rules.sides, drawn[place][step]
        passed += 1


def winner(rules, needs, *steps):
    needs = list(needs)
    for side, points in (step for some in steps for step in some):
        needs[side] -= points
        if needs[side] <= 0:
            return 1 - side if rules.lowest_wins else side
    raise AssertionError("the deals never end")


def shares(winners, rules):
    return pytest.approx(np.bincount(winners, minlength=rules.sides) / RACES, abs=CLOSE_ENOUGH)


@at_some_tables
def test_before_a_deal(rules, needs):
    experience, rng = experience_of(rules), random.Random(0)
    deals = experience.scored.tolist()
    winners = [winner(rules, needs, later_deals(rules, deals, rng, passed=0)) for _ in range(RACES)]
    assert race_for(rules, experience).before_a_deal(needs)[:, 0] == shares(winners, rules)


@at_some_tables
def test_from_the_show(rules, needs):
    experience, rng = experience_of(rules), random.Random(1)
    race, deals = race_for(rules, experience), experience.scored.tolist()
    shows, sides = experience.spreads[first_show(rules) :], scorers(rules)[first_show(rules) :]

    def this_show():
        return [
            (side, rng.choices(range(len(show)), show)[0])
            for side, show in zip(sides, shows.tolist(), strict=True)
        ]

    winners = [
        winner(rules, needs, this_show(), later_deals(rules, deals, rng, passed=1)) for _ in range(RACES)
    ]
    not_out = [
        race.not_out(side, race.needs_by_margin(need), np.ones(1), shows)[None]
        for side, need in enumerate(needs)
    ]
    assert race.wins(not_out)[:, 0, 0] == shares(winners, rules)
