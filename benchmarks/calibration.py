"""Whether the expert's forecasts come true in self-play: python -m benchmarks.calibration --help"""

import sys
from collections import defaultdict
from dataclasses import astuple
from functools import partial

import click

from benchmarks.tables import players_option, variant_option
from cribbage.cores import on_all_cores
from cribbage.games.arena import pair_seeds
from cribbage.games.computers import chance_for, position_of
from cribbage.games.standings import estimate
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Setup
from cribbage.rules.outcome import skunked
from cribbage.rules.variants import rules_for
from cribbage.strategy.advisor import ranked_cards, ranked_throws
from cribbage.strategy.expert.odds import board_odds
from tests.helpers import move_with

SURELY_FINISHED = 37  # the need that a deal hardly ever meets


def play(rules, seed):
    """The chances told in one game, and its throws' points, each with what then happened."""
    history = History.begin(Setup(rules, ("expert",) * rules.players, seed, (0,) * rules.sides, dealer=0))
    chances, throws = [], []
    while (game := history.game).to_act:
        seat = game.to_act[0]
        side, cards = rules.side_of(seat), game.legal_cards(seat)
        if game.play is None:
            option = ranked_throws(position_of(game, seat), "expert")[0]
            odds = board_odds(rules, game.board.scores, game.dealer, game.setup.stakes)
            chances.append(("throw", side, option.win_probability))
            chances += [
                ("board", side, odds.win_probability[side]),
                ("skunk", side, odds.skunk_probability[side]),
            ]
            throws.append((game, seat, option))
            cards = option.throw
        elif len(cards) > 1:
            options = ranked_cards(position_of(game, seat), "expert")
            chances.append(("play", side, options[0].win_probability))
            cards = [
                chance_for(game, seat).weighted({each.card: each.share for each in options if each.share})
            ]
        history = history.after(move_with(game, seat, cards))

    winner, is_skunk = game.outcome.winner, skunked(game.outcome.winner, game.outcome.skunks) > 0
    told = [
        (kind, chance, winner == side and (kind != "skunk" or is_skunk)) for kind, side, chance in chances
    ]
    return told, [row for throw in throws for row in points_of(history, *throw)]


def points_of(history, then, seat, option):
    """Whether a deal is finished depends on its scores, so those that might not be are all left out."""
    rules = then.rules
    if min(then.board.needs_from(0)) < SURELY_FINISHED or then.number == history.game.number:
        return
    events = [event for event in history.events if event.deal == then.number]
    shown = {(event.type, event.seat): event.points for event in events}
    pegs = [(event.side == rules.side_of(seat), event.points) for event in events if event.play]
    role = "dealer" if seat == then.dealer else "pone"
    yield f"{role}: hand", option.hand.mean, shown["show", seat]
    yield f"{role}: crib", option.crib.mean, shown["crib", then.dealer]
    yield (
        f"{role}: pegging",
        option.pegging,
        sum(points if ours else -points / (rules.sides - 1) for ours, points in pegs),
    )


def rows_of(game, parts):
    rows, (told, points) = defaultdict(list), game
    for kind, chance, happened in told:
        rows[f"{kind}: from {100 * min(int(parts * chance), parts - 1) // parts:2}"].append(
            (100 * chance, 100 * happened)
        )
    for name, forecast, outcome in points:
        rows[name].append((forecast, outcome))
    return rows


def report(played, parts):
    games = [rows_of(game, parts) for game in played]
    print(f"{'':18}{'cases':>8}{'forecast':>10}{'outcome':>9}  95% interval")
    for name in sorted({name for rows in games for name in rows}):
        forecasts = [forecast for rows in games for forecast, _ in rows[name]]
        forecast = sum(forecasts) / len(forecasts)
        error = estimate([[outcome - forecast for forecast, outcome in rows[name]] for rows in games])
        mean, low, high = (forecast + each for each in astuple(error))
        flag = "" if low <= forecast <= high else "  outside"
        print(f"{name:18}{len(forecasts):8}{forecast:10.2f}{mean:9.2f}  {low:.2f} to {high:.2f}{flag}")


@click.command()
@click.argument("games", default=2000)
@variant_option
@players_option
@click.option("--seed", default="2026")
@click.option("--parts", default=10, help="Of the range of chances.")
def main(games, variant, players, seed, parts):
    played = on_all_cores(partial(play, rules_for(variant, players)), pair_seeds(seed, games))
    with click.progressbar(played, games, file=sys.stderr) as bar:
        report(list(bar), parts)


if __name__ == "__main__":
    main()
