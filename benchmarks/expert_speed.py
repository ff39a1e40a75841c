"""What the expert's decisions cost, in bare Flask requests timed in the same process and run."""

import time
from collections import defaultdict
from statistics import fmean

from cribbage.hosting.cores import use_one_blas_thread

use_one_blas_thread()

from benchmarks.echo import app  # noqa: E402
from benchmarks.speed import report, seconds_each  # noqa: E402
from cribbage.games.hint import hint  # noqa: E402
from cribbage.rules.game.record import Record  # noqa: E402
from cribbage.rules.game.setup import Setup  # noqa: E402
from cribbage.rules.variants import rules_for  # noqa: E402
from cribbage.strategy.advisor import warm_up  # noqa: E402

GAMES = {2: 60, 3: 10, 4: 10}  # by the number of players


def decisions(rules, seed):
    """The type of each real choice in one game, and the seconds that its hint took."""
    record = Record.begin(Setup(rules, ("expert",) * rules.players, seed, (0,) * rules.sides))
    while (game := record.game).to_act:
        seat = game.to_act[0]
        began = time.perf_counter()
        move = hint(game, seat, "expert").action
        if len(game.legal_cards(seat)) > 1:
            yield move.type, time.perf_counter() - began
        record = record.after(move)


if __name__ == "__main__":
    warm_up()
    client = app.test_client()
    costs, units = defaultdict(list), []
    for players, games in GAMES.items():
        for game in range(games):
            units.append(seconds_each(client.get, [("/healthz",)] * 300))
            for type, seconds in decisions(rules_for(players=players), f"speed/{game}"):
                costs[players, type].append(seconds)
    unit = fmean(units)
    print(f"The unit is {unit * 1e6:.0f} µs; turns with one legal card are left out")
    report("A throw with scores, mean", fmean(costs[2, "throw"]) / unit, 40)
    report("A card, mean", fmean(costs[2, "play"]) / unit, 60)
    report("A card, worst", max(costs[2, "play"]) / unit, 500)
    for players in (3, 4):
        report(f"A card with {players} players, mean", fmean(costs[players, "play"]) / unit, 100)
