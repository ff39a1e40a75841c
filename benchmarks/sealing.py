"""What the ledger costs, and how long computers think: python -m benchmarks.sealing [COMMIT]"""

import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from secrets import token_hex
from statistics import median, quantiles

from cryptography.fernet import Fernet

import cribbage
from benchmarks.speed import ROUNDS, report, send
from cribbage.games.stored.sealing import Seal, Sealer
from cribbage.games.stored.state import write_state
from cribbage.library.actions import write_action
from cribbage.library.ledger import Ledger
from cribbage.library.line_of_play import HOLD_SECONDS
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.strategy.advisor import warm_up
from tests.helpers import random_game
from tests.release import unpack
from tests.server import Redis, Server

KEY = Fernet.generate_key().decode()

NO_LEDGER = """
def post_worker_init(worker):
    from cribbage.library.ledger import Ledger
    Ledger.read, Ledger.replace = (lambda *_: []), (lambda *_: True)
"""


def moves_of_a_game(seed):
    """In order, as far as a game between people who can play would go."""
    seal, sealer = Seal.new(["human"] * 2), Sealer([KEY])
    return [
        {
            "token": sealer.seal(write_state(before), seal),
            "seat_key": seal.seat_keys[after.moves[-1].seat],
            "action": write_action(after.moves[-1]),
        }
        for before, after in pairwise(random_game(2, seed))
        if before.game.number <= 9
    ]


def cost_of_a_move(folder, commit):
    """Over one with no ledger or, given a commit, over one with the same kind of ledger there."""
    (folder / "no_ledger.py").write_text(NO_LEDGER)

    def server(ledger, flags=(), **settings):
        return Server(flags=flags, CRIBBAGE_SEAL_KEYS=KEY, CRIBBAGE_LEDGER=str(ledger), **settings)

    def yardstick(ledger):
        if commit:
            return server(ledger, PYTHONPATH=f"{folder}/service")
        return server(folder / "unused", ["-c", folder / "no_ledger.py"])

    if commit:
        unpack(folder, commit)
    with Redis() as redis, Redis() as other:
        kinds = {"SQLite": (folder / "ledger", folder / "other"), "Redis": (redis.address, other.address)}
        for name, (ledger, other_ledger) in kinds.items():
            with server(ledger) as ours, yardstick(other_ledger) as theirs:
                ratios = [
                    send(ours, "/v1/games/advance", moves)[0] / send(theirs, "/v1/games/advance", moves)[0]
                    for moves in map(moves_of_a_game, range(ROUNDS))
                ]
            report(
                f"A sealed move with {name}, over one {f'at {commit}' if commit else 'with no ledger'}",
                median(ratios),
            )


def size_in_a_flood(folder):
    ledger, most = Ledger(str(folder / "flood")), 0
    for _ in range(300):
        for _ in range(1000):
            ledger.replace(token_hex(16), [], ["0 2C 3D", "1 AH QS", "1 4S"])
        most = max(most, sum(file.stat().st_size for file in folder.glob("flood*")))
    report("The ledger's files, at most, over 300,000 new games", most / 1e6, " MB")


def thinking(rules, games=6):
    """The seconds of each move whose answer has an expert's card."""
    for seed in range(games):
        seats = ["human", *["expert"] * (rules.players - 1)]
        game = cribbage.new_game(seats, variant=rules.variant, seed=seed)
        while not game.result:
            action, seen, began = game.hint(0, "standard").action, game.event_count, time.perf_counter()
            game = cribbage.open_game(game.state).advance(action)
            seconds = time.perf_counter() - began
            if any(event.type == "play" and event.seat for event in game.events(0, seen)):
                yield seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        cost_of_a_move(Path(scratch), sys.argv[1] if sys.argv[1:] else None)
        size_in_a_flood(Path(scratch))
    warm_up()
    for rules in [*(rules_for(players=players) for players in (2, 3, 4)), *map(rules_for, VARIANTS[1:])]:
        slow = quantiles(thinking(rules), n=100, method="inclusive")[-1]
        report(f"99% of thinking in {rules.variant} for {rules.players}, over the hold", slow / HOLD_SECONDS)
