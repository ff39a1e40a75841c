"""The expert against the last release's, on duplicate deals: python -m benchmarks.against_release [PAIRS]"""

import sys
import tempfile
from functools import partial

import click

from benchmarks.released_expert import released_choice
from cribbage.cores import on_all_cores
from cribbage.games.computers import computer_move
from cribbage.rules.cards import Card
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import SIX_CARD
from cribbage.training.arena import pair_seeds
from cribbage.training.standings import estimate
from tests.helpers import move_with
from tests.release import RELEASE, unpack


def wins(folder, seed, our_seat):
    record = Record.begin(Setup(SIX_CARD, ("expert", "expert"), seed, (0, 0), dealer=0))
    while (game := record.game).to_act:
        seat = game.to_act[0]
        if seat == our_seat:
            move = computer_move(game, seat)
        else:
            move = move_with(game, seat, map(Card, released_choice(folder, record, seat)))
        record = record.after(move)
    return game.outcome.winner == our_seat


def play_pair(folder, seed):
    return [wins(folder, seed, seat) for seat in range(2)]


if __name__ == "__main__":
    seeds = pair_seeds("2026", int(sys.argv[1]) if len(sys.argv) > 1 else 500)
    with tempfile.TemporaryDirectory() as release:
        unpack(release)
        with click.progressbar(
            on_all_cores(partial(play_pair, release), seeds), len(seeds), file=sys.stderr
        ) as bar:
            mean, low, high = estimate(list(bar))
    print(
        f"Against {RELEASE}'s expert, over {len(seeds):,} pairs, it wins {mean:.1%} ({low:.1%} to {high:.1%})"
    )
