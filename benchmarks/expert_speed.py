"""What the expert's decisions cost, in bare Flask requests of the same run."""

import time
from statistics import fmean

from cribbage.cores import use_one_blas_thread

use_one_blas_thread()


from benchmarks.bare import app  # noqa: E402
from benchmarks.speed import report, seconds_each  # noqa: E402
from cribbage.games.computers import computer_move  # noqa: E402
from cribbage.rules.game.history import History  # noqa: E402
from cribbage.rules.game.setup import Setup  # noqa: E402
from cribbage.rules.variants import PLAYER_COUNTS, VARIANTS, rules_for  # noqa: E402
from cribbage.strategy.advisor import warm_up  # noqa: E402
from tests.helpers import hint_for  # noqa: E402

GAMES = 10


def seconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return time.process_time() - began


def choices(rules, seed):
    """Each real choice of one game."""
    history = History.begin(Setup(rules, ("expert",) * rules.players, seed, (0,) * rules.sides))
    while (game := history.game).to_act:
        seat = game.to_act[0]
        if len(game.legal_cards(seat)) > 1:
            yield game, seat
        history = history.after(computer_move(game, seat))


def in_bare_requests(rules):
    client, cards, throws = app.test_client(), [], []
    for number in range(GAMES):
        unit = seconds_each(client.get, [("/healthz",)] * 300)
        for game, seat in choices(rules, f"speed/{number}"):
            (cards if game.play else throws).append(seconds(hint_for, game, seat, "expert") / unit)
    report(f"A card in {rules.variant} for {rules.players}, in bare requests", fmean(cards))
    report("The same, at worst", max(cards))
    report("A throw", fmean(throws))


if __name__ == "__main__":
    warm_up()
    for players in PLAYER_COUNTS:
        in_bare_requests(rules_for(players=players))
    for variant in VARIANTS[1:]:
        in_bare_requests(rules_for(variant))
