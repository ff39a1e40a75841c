"""Whether the expert's forecasts come true in self-play: python -m benchmarks.calibration [GAMES] [SEED]"""

import sys
from collections import defaultdict
from dataclasses import astuple

import click

import cribbage
from cribbage.cores import on_all_cores
from cribbage.library.actions import read_action
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.variants import SIX_CARD
from cribbage.training.arena import pair_seeds
from cribbage.training.standings import estimate
from cribbage.training.tables.self_play import net_pegged
from tests.helpers import hint_for


def play(seed):
    """Each forecast of one arena game, with what then happened, under the name of its row in the report."""
    history = History.begin(Setup(SIX_CARD, ("expert", "expert"), seed, (0, 0), dealer=0))
    chances, throws = [], []
    while (game := history.game).to_act:
        seat = game.to_act[0]
        hint = hint_for(game, seat, "expert")
        chances.append((hint.action.type, seat, (hint.throw or hint.play).options[0].win_probability))
        if hint.throw:
            odds = cribbage.board_odds(game.board.scores, dealer=game.dealer)
            chances += [
                ("board", seat, odds.win_probability[seat]),
                ("skunk", seat, odds.skunk_probability[seat]),
            ]
            throws.append((game, seat, hint.throw.options[0]))
        history = history.after(read_action(hint.action))

    rows = defaultdict(list)
    for kind, seat, chance in chances:
        happened = game.outcome.winner == seat and (kind != "skunk" or any(game.outcome.skunks))
        rows[f"{kind}: {min(int(10 * chance), 9)}0s"].append((100 * chance, 100 * happened))
    for then, seat, option in throws:
        events = [event for event in history.events if event.deal == then.number]
        # Whether a deal is finished depends on its scores, so those that might not be are all left out.
        if max(then.board.scores) < 85 and then.number < game.number:
            role = "dealer" if seat == then.dealer else "pone"
            shown = {(event.type, event.seat): event.points for event in events}
            pegged = net_pegged(events, seat)
            rows[f"{role}: hand"].append((option.hand.mean, shown["show", seat]))
            rows[f"{role}: crib"].append((option.crib.mean, shown["crib", then.dealer]))
            rows[f"{role}: pegging"].append((option.pegging, pegged))
    return rows


if __name__ == "__main__":
    seeds = pair_seeds(
        sys.argv[2] if len(sys.argv) > 2 else "2026", int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    )
    with click.progressbar(on_all_cores(play, seeds), len(seeds), file=sys.stderr) as bar:
        games = list(bar)
    print(f"{'':18}{'cases':>8}{'forecast':>10}{'outcome':>9}  95% interval")
    for name in sorted({name for rows in games for name in rows}):
        forecasts = [forecast for rows in games for forecast, _ in rows[name]]
        forecast = sum(forecasts) / len(forecasts)
        error = estimate([[outcome - forecast for forecast, outcome in rows[name]] for rows in games])
        mean, low, high = (forecast + each for each in astuple(error))
        flag = "" if low <= forecast <= high else "  outside"
        print(f"{name:18}{len(forecasts):8}{forecast:10.2f}{mean:9.2f}  {low:.2f} to {high:.2f}{flag}")
