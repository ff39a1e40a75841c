"""Whether opponents hold what the expert thinks they do: python -m benchmarks.reading --help"""

import sys
from collections import defaultdict
from functools import partial

import click

from benchmarks.tables import players_option, variant_option
from cribbage.cores import on_all_cores
from cribbage.games.arena import pair_seeds
from cribbage.games.computers import let_computers_move, position_of
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import rules_for
from cribbage.strategy.advisor import cards_with_reading

BANDS = 10
FEWEST_CASES = 300  # in a band that counts towards the worst


def play(rules, opponent, seed):
    """Each chance that seat 0 was told when it had a choice, and whether the rank was held."""
    seats = ("expert", *[opponent] * (rules.players - 1))
    history, told = let_computers_move(History.begin(Setup(rules, seats, seed, (0,) * rules.sides))), []
    for game, move in history.turns():
        if game.play and move.seat == 0 and len(game.legal_cards(0)) > 1:
            for each in cards_with_reading(position_of(game, 0), "expert").holdings:
                told.append((each.chance, any(card.rank == each.rank.rank for card in game.hands[each.seat])))
    return told


def report(played):
    bands = defaultdict(list)
    for told in played:
        for chance, was_held in told:
            bands[min(int(BANDS * chance), BANDS - 1)].append((chance, was_held))
    print(f"{'from':>5}{'cases':>9}{'told':>8}{'held':>8}")
    worst = 0
    for band, cases in sorted(bands.items()):
        told, held = (sum(column) / len(cases) for column in zip(*cases, strict=True))
        print(f"{band / BANDS:5.0%}{len(cases):9}{told:8.1%}{held:8.1%}")
        if len(cases) >= FEWEST_CASES:
            worst = max(worst, abs(told - held))
    print(f"The worst band of {FEWEST_CASES} cases or more is out by {100 * worst:.1f} points.")


@click.command()
@click.argument("games", default=500)
@variant_option
@players_option
@click.option("--opponent", default="expert")
@click.option("--seed", default="2027")
def main(games, variant, players, opponent, seed):
    played = on_all_cores(partial(play, rules_for(variant, players), opponent), pair_seeds(seed, games))
    with click.progressbar(played, games, file=sys.stderr) as bar:
        report(list(bar))


if __name__ == "__main__":
    main()
