"""How well a rating places our own levels: python -m benchmarks.rating --help"""

import sys
from itertools import product
from math import log
from statistics import fmean

import click
import numpy as np

from cribbage import rate_player
from cribbage.cores import on_all_cores
from cribbage.games.arena import play_game
from cribbage.games.rating import WINS_AGAINST_EXPERT
from cribbage.games.review import review
from cribbage.rules.variants import SIX_CARD

LEVELS = ("novice", "easy", "casual", "standard")
OPPONENTS = ("novice", "expert")
GAMES = 10


def skills(match):
    level, opponent, seed = match
    games = []
    for game in range(GAMES):
        seat = game % 2
        players = (opponent, level) if seat else (level, opponent)
        history = play_game(SIX_CARD, players, f"{seed}/{level}/{opponent}/{game}")
        games.append(review(history, seat, "expert").skill)
    return level, opponent, games


def report(played):
    print(f"{'':20}{'ratings':>8}{'true':>7}{'mean':>7}{'holds':>7}{'reach':>7}{'widest':>7}{'named':>7}")
    for level, opponent in product(LEVELS, OPPONENTS):
        ratings = [rate_player(games) for *match, games in played if match == [level, opponent]]
        true, told = WINS_AGAINST_EXPERT[level], [rating.wins_against_expert for rating in ratings]
        reach = [max(each.high - each.mean, each.mean - each.low) for each in told]
        figures = (
            true,
            fmean(each.mean for each in told),
            fmean(each.low <= true <= each.high for each in told),
            fmean(reach),
            max(reach),
            fmean(rating.plays_like == level for rating in ratings),
        )
        print(f"{level:9} v {opponent:8}{len(ratings):8}", *(f"{each:6.1%}" for each in figures))


def fit(played):
    """Least squares through the expert, which loses nothing. Then each level's variance."""
    by_level = {
        level: np.array(
            [
                (game.rated_points_lost, game.rated_decisions - game.rated_best, game.rated_deals)
                for who, _, games in played
                for game in games
                if who == level
            ]
        )
        for level in LEVELS
    }
    losses = [games[:, :2].sum(axis=0) / games[:, 2].sum() for games in by_level.values()]
    handicaps = [log(1 / WINS_AGAINST_EXPERT[level] - 1) for level in LEVELS]
    weights = np.linalg.lstsq(losses, handicaps)[0]
    print("For a point lost, and for a fault:", weights.round(3))
    for (level, games), handicap, fitted in zip(by_level.items(), handicaps, losses @ weights, strict=True):
        variance = ((games @ [*weights, -fitted]) ** 2).sum() / games[:, 2].sum()
        print(f"{level:9} handicap {handicap:.3f}, fitted {fitted:.3f}, variance of a deal {variance:.3f}")


@click.command()
@click.argument("ratings", default=10)
@click.option("--seed", default="2026")
@click.option("--fit", "fitting", is_flag=True, help="Find the scale's constants. Use another seed.")
def main(ratings, seed, fitting):
    """Rate each level so many times against each opponent, from ten games each time."""
    matches = list(product(LEVELS, OPPONENTS, (f"{seed}/{number}" for number in range(ratings))))
    with click.progressbar(on_all_cores(skills, matches), len(matches), file=sys.stderr) as bar:
        (fit if fitting else report)(list(bar))


if __name__ == "__main__":
    main()
