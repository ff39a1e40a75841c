"""The expert against the last release's, on duplicate deals: python -m benchmarks.against_release --help"""

import random
import sys
import tempfile
from dataclasses import astuple
from functools import partial

import click

from benchmarks.released_expert import released_choice
from benchmarks.tables import players_option, variant_option
from cribbage.cores import on_all_cores
from cribbage.games.arena import pair_seeds
from cribbage.games.computers import computer_move
from cribbage.games.standings import estimate
from cribbage.rules.cards import Card
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import rules_for
from tests.helpers import move_with
from tests.release import RELEASE, unpack


def wins(folder, rules, seed, scores, our_side):
    history = History.begin(Setup(rules, ("expert",) * rules.players, seed, scores, dealer=0))
    while (game := history.game).to_act:
        seat = game.to_act[0]
        if rules.side_of(seat) == our_side or len(game.legal_cards(seat)) == 1:
            move = computer_move(game, seat)
        else:
            move = move_with(game, seat, map(Card, released_choice(folder, history, seat)))
        history = history.after(move)
    return game.outcome.winner == our_side


def play_pair(folder, rules, late, seed):
    starts = range(rules.target - 21, rules.target) if late else [0]
    scores = tuple(random.Random(seed).choices(starts, k=rules.sides))
    return [wins(folder, rules, seed, scores, side) for side in range(rules.sides)]


@click.command()
@click.argument("pairs", default=500)
@variant_option
@players_option
@click.option("--late", is_flag=True, help="Begin with each side 1 to 21 from the end.")
def main(pairs, variant, players, late):
    seeds = pair_seeds("2026", pairs)
    with tempfile.TemporaryDirectory() as release:
        unpack(release)
        played = on_all_cores(partial(play_pair, release, rules_for(variant, players), late), seeds)
        with click.progressbar(played, pairs, file=sys.stderr) as bar:
            mean, low, high = astuple(estimate(list(bar)))
    print(f"Against {RELEASE}'s expert, over {pairs:,} pairs, it wins {mean:.2%} ({low:.2%} to {high:.2%})")


if __name__ == "__main__":
    main()
