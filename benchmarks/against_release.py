"""The expert against the last release's, on duplicate deals: python -m benchmarks.against_release --help"""

import random
import sys
import tempfile
from dataclasses import astuple
from functools import partial

import click

from benchmarks.released_expert import released_choice
from cribbage.cores import on_all_cores
from cribbage.games.computers import computer_move
from cribbage.rules.cards import Card
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import SIX_CARD
from cribbage.training.arena import pair_seeds
from cribbage.training.standings import estimate
from tests.helpers import move_with
from tests.release import RELEASE, unpack


def wins(folder, seed, scores, our_seat):
    history = History.begin(Setup(SIX_CARD, ("expert", "expert"), seed, scores, dealer=0))
    while (game := history.game).to_act:
        seat = game.to_act[0]
        if seat == our_seat:
            move = computer_move(game, seat)
        else:
            move = move_with(game, seat, map(Card, released_choice(folder, history, seat)))
        history = history.after(move)
    return game.outcome.winner == our_seat


def play_pair(folder, late, seed):
    scores = tuple(random.Random(seed).choices(range(100, 121), k=2)) if late else (0, 0)
    return [wins(folder, seed, scores, seat) for seat in range(2)]


@click.command()
@click.argument("pairs", default=500)
@click.option("--late", is_flag=True, help="Begin with each side on 100 to 120.")
def main(pairs, late):
    seeds = pair_seeds("2026", pairs)
    with tempfile.TemporaryDirectory() as release:
        unpack(release)
        played = on_all_cores(partial(play_pair, release, late), seeds)
        with click.progressbar(played, pairs, file=sys.stderr) as bar:
            mean, low, high = astuple(estimate(list(bar)))
    print(f"Against {RELEASE}'s expert, over {pairs:,} pairs, it wins {mean:.2%} ({low:.2%} to {high:.2%})")


if __name__ == "__main__":
    main()
