"""What the expert's decisions cost, beside the last release's and bare Flask requests in the same run."""

import tempfile
import time
from collections import Counter
from functools import partial
from statistics import fmean

from cribbage.cores import use_one_blas_thread

use_one_blas_thread()

from benchmarks.bare import app  # noqa: E402
from benchmarks.released_expert import ReleasedExpert  # noqa: E402
from benchmarks.speed import report, seconds_each  # noqa: E402
from cribbage.games.computers import computer_move  # noqa: E402
from cribbage.games.hint import hint  # noqa: E402
from cribbage.rules.game.record import Record  # noqa: E402
from cribbage.rules.game.setup import Setup  # noqa: E402
from cribbage.rules.variants import PLAYER_COUNTS, SIX_CARD, rules_for  # noqa: E402
from cribbage.strategy.advisor import warm_up  # noqa: E402
from tests.release import unpack  # noqa: E402

GAMES = 30


def seconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def choices(rules, seed, released=None):
    """Each real choice of one game. `released`, made from the setup, follows the game too."""
    record = Record.begin(Setup(rules, ("expert",) * rules.players, seed, (0,) * rules.sides))
    beside = released and released(record.game.setup)
    while (game := record.game).to_act:
        seat = game.to_act[0]
        if len(game.legal_cards(seat)) > 1:
            yield game, seat, beside
        record = record.after(computer_move(game, seat))
        if beside:
            beside.follow(record.moves[-1])


def against_the_release(folder):
    ours, theirs = Counter(), Counter()
    for number in range(GAMES):
        for game, seat, released in choices(SIX_CARD, f"speed/{number}", partial(ReleasedExpert, folder)):
            for call, old in ((hint, released.advise), (computer_move, released.choose)):
                ours[call, game.phase] += seconds(call, game, seat, *["expert"] * (call is hint))
                theirs[call, game.phase] += seconds(old, seat)
    for what, cost, limit in (
        ("Advice on a throw", (hint, "throw"), 1),
        ("Advice on a card", (hint, "play"), 1),
        ("A computer's card", (computer_move, "play"), 0.5),
    ):
        report(f"{what}, over the release's", ours[cost] / theirs[cost], limit)


def in_bare_requests(players):
    client, costs = app.test_client(), []
    for number in range(GAMES // 3):
        unit = seconds_each(client.get, [("/healthz",)] * 300)
        for game, seat, _ in choices(rules_for(players=players), f"speed/{number}"):
            costs += [seconds(hint, game, seat, "expert") / unit] if game.play else []
    report(f"A card with {players} players, in bare requests", fmean(costs), 100)
    report("The same, at worst", max(costs), 500)


if __name__ == "__main__":
    warm_up()
    with tempfile.TemporaryDirectory() as release:
        unpack(release)
        against_the_release(release)
    for players in PLAYER_COUNTS:
        in_bare_requests(players)
