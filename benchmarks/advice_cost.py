"""What the expert's choices and advice cost, over a release's: python -m benchmarks.advice_cost [COMMIT]"""

import sys
import tempfile
from statistics import fmean

from cribbage.cores import use_one_blas_thread

use_one_blas_thread()

from benchmarks.expert_speed import seconds  # noqa: E402
from benchmarks.speed import report  # noqa: E402
from cribbage.games import computers  # noqa: E402
from cribbage.games.arena import play_game  # noqa: E402
from cribbage.games.stored.state import write_state  # noqa: E402
from cribbage.library import games  # noqa: E402
from cribbage.rules.variants import rules_for  # noqa: E402
from cribbage.strategy.advisor import advise_play  # noqa: E402
from tests.release import RELEASE, import_from, unpack  # noqa: E402

GAMES = 6


def costs(games, computers, state):
    """By the kind of work, the seconds of each time that it is done in one game."""
    game = games.open_game(state)
    turns = [
        (before, move.seat)
        for before, move in game._history.turns()
        if len(before.legal_cards(move.seat)) > 1
    ]
    views = [games.View(**vars(games.view_of(*turn))) for turn in turns]
    return {
        "A computer's move": sum(seconds(computers.computer_move, *turn) for turn in turns if turn[1]),
        "A hint": sum(seconds(view.hint) for view in views),
        "A review": seconds(game.review, 0),
    }


def compare(rules, theirs, commit):
    ours, totals = (games, computers), {}
    for seed in range(GAMES):
        state = write_state(play_game(rules, ("expert",) * rules.players, f"cost/{seed}"))
        state["setup"]["seats"] = ["human", *state["setup"]["seats"][1:]]
        rounds = [[costs(*side, state) for side in (ours, theirs)] for _ in range(3)]
        for kind in rounds[0][0]:
            least = [min(each[side][kind] for each in rounds) for side in range(2)]
            totals.setdefault(kind, []).append(least)
    for kind, pairs in totals.items():
        now, then = map(sum, zip(*pairs, strict=True))
        report(f"{kind} in {rules.variant} for {rules.players}, over {commit}'s", now / then)


def without_a_starter():
    history = play_game(rules_for(), ("expert", "expert"), "cost")
    turns = [(game, move.seat) for game, move in history.turns() if game.play]
    positions = [computers.position_of(*turn) for turn in turns]
    with_it, without = (
        fmean(seconds(advise_play, position._replace(**change), "expert") for position in positions)
        for change in ({}, {"starter": None})
    )
    report("A card with no starter, over one with it", without / with_it)


if __name__ == "__main__":
    commit = sys.argv[1] if sys.argv[1:] else RELEASE
    with tempfile.TemporaryDirectory() as folder:
        unpack(folder, commit)
        released = import_from(folder, "library.games", "games.computers")
        for rules in (rules_for(), rules_for(players=4), rules_for("five_card")):
            compare(rules, released, commit)
    without_a_starter()
