"""The last release's expert, choosing in a game of ours."""

from functools import cache

from cribbage.games.stored.moves import write_move
from tests.release import import_from


@cache
def _modules(folder):
    return import_from(folder, "rules.variants", "rules.game.setup", "games.stored.moves", "games.computers")


def released_choice(folder, history, seat):
    variants, setups, moves, computers = _modules(folder)
    ours = history.game.setup
    rules = variants.rules_for(ours.rules.variant, ours.rules.players)
    setup = setups.Setup(rules, ours.seats, ours.seed, ours.scores, dealer=ours.dealer)
    game = moves.replay(setup, list(map(write_move, history.moves))).game
    return computers.computer_move(game, seat).cards
