"""Arrays, spreadsheets and written games: python -m benchmarks.bulk"""

import subprocess
import time
from functools import partial
from statistics import median

import numpy as np
from cribbage_scorer import cribbage_scorer

import cribbage
from benchmarks.speed import finished_games, report, seconds_each
from tests.server import COMMAND

rng = np.random.default_rng(0)


def drawn(rows, size):
    return rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (rows, 1)), axis=1)[:, :size]


def seconds(function):
    began = time.perf_counter()
    function()
    return time.perf_counter() - began


def arrays():
    rows = drawn(1_000_000, 5)
    ours = partial(cribbage.score_shows, rows[:, :4], rows[:, 4])
    first, later = seconds(ours), min(seconds(ours) for _ in range(5))
    as_theirs = [(card.rank + 1, card.suit) for card in cribbage.DECK]
    theirs = [(as_theirs[row[4]], [as_theirs[card] for card in row[:4]]) for row in rows[:100_000].tolist()]
    loop = len(rows) * seconds_each(cribbage_scorer.show_calc_score, theirs)
    report(
        f"score_shows on a million ({later * 1e3:.0f} ms), times faster than cribbage-scorer", loop / later
    )
    report("The same, in the first call, which loads it and fills its tables", loop / first)


def sheet(command, header, size, sizes):
    def run(rows):
        hands = ([cribbage.DECK[card] for card in row] for row in drawn(rows, size).tolist())
        table = "\n".join([header, *(f"{' '.join(hand)},{' '.join(hand[: size - 4])},x" for hand in hands)])
        arguments = {"input": table, "text": True, "capture_output": True, "check": True}
        return seconds(lambda: subprocess.run([COMMAND, command, "--csv", "-"], **arguments))

    few, many = map(run, sizes)
    report(f"cribbage {command} --csv, {sizes[1]:,} rows ({many:.1f} s), over {sizes[0]:,}", many / few)


def review_game(state):
    return cribbage.open_game(state).review(0)


def records():
    ratios = []
    for body in finished_games(9):
        text = cribbage.open_game(body["state"]).transcript(0)
        as_a_game = min(seconds(partial(review_game, body["state"])) for _ in range(3))
        ratios.append(min(seconds(partial(cribbage.review_record, text)) for _ in range(3)) / as_a_game)
    report("The review of a transcript, over that of its game", median(ratios))


if __name__ == "__main__":
    arrays()
    records()
    sheet("score", "hand,note,crib", 5, (10_000, 100_000))
    sheet("throw", "hand,thrown,own_crib", 6, (1_000, 10_000))
