"""What the expert's decisions cost, in bare Flask requests timed in the same process and run."""

import time
from statistics import fmean

from cribbage.hosting.cores import use_one_blas_thread
from cribbage.rules.variants import SIX_CARD

use_one_blas_thread()

from benchmarks.echo import app  # noqa: E402
from benchmarks.speed import report, seconds_each  # noqa: E402
from cribbage.games.hint import hint  # noqa: E402
from cribbage.rules.game.record import Record  # noqa: E402
from cribbage.rules.game.setup import Setup  # noqa: E402
from cribbage.strategy.advisor import warm_up  # noqa: E402

GAMES = 60

if __name__ == "__main__":
    warm_up()
    client = app.test_client()
    costs, units = {"throw": [], "play": []}, []
    for game in range(GAMES):
        units.append(seconds_each(client.get, [("/healthz",)] * 300))
        record = Record.begin(Setup(SIX_CARD, ("expert", "expert"), f"speed/{game}", (0, 0)))
        while record.game.to_act:
            seat = record.game.to_act[0]
            began = time.perf_counter()
            move = hint(record.game, seat, "expert").action
            if len(record.game.legal_cards(seat)) > 1:
                costs[move.type].append(time.perf_counter() - began)
            record = record.after(move)
    unit = fmean(units)
    print(f"{GAMES} games; the unit is {unit * 1e6:.0f} µs; turns with one legal card are left out")
    report("A throw with scores, mean", fmean(costs["throw"]) / unit, 40)
    report("A card, mean", fmean(costs["play"]) / unit, 60)
    report("A card, worst", max(costs["play"]) / unit, 500)
