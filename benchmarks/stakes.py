"""What knowing the stakes is worth to the expert, against itself: python -m benchmarks.stakes [PAIRS]"""

import sys
from dataclasses import astuple, replace

import click

from cribbage.cores import on_all_cores
from cribbage.games.arena import pair_seeds
from cribbage.games.computers import computer_move
from cribbage.games.standings import estimate
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.outcome import Stakes
from cribbage.rules.variants import SIX_CARD

CLUB = Stakes(2, 3, 3)


def lead_in_game_points(seed, knowing_seat):
    history = History.begin(Setup(SIX_CARD, ("expert", "expert"), seed, (0, 0), dealer=0))
    with_stakes = replace(history.game.setup, stakes=CLUB)
    while (game := history.game).to_act:
        seat = game.to_act[0]
        as_told = replace(game, setup=with_stakes) if seat == knowing_seat else game
        history = history.after(computer_move(as_told, seat))
    points = game.outcome.game_points(CLUB)
    return points[knowing_seat] - points[1 - knowing_seat]


def play_pair(seed):
    return [lead_in_game_points(seed, seat) for seat in range(2)]


if __name__ == "__main__":
    seeds = pair_seeds("stakes", int(sys.argv[1]) if len(sys.argv) > 1 else 500)
    with click.progressbar(on_all_cores(play_pair, seeds), len(seeds), file=sys.stderr) as bar:
        mean, low, high = astuple(estimate(list(bar)))
    print(f"At stakes of 2, 3 and 3 it gains {mean:.4f} game points a game ({low:.4f} to {high:.4f})")
