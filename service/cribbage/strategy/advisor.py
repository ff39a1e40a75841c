"""Advice at a level: every option, best first, and why."""

from cribbage.strategy import standard
from cribbage.strategy.advice import Objective, PlayAdvice, PlayOption, ThrowAdvice, ThrowOption
from cribbage.strategy.expert import play as expert_play
from cribbage.strategy.expert import throw as expert_throw
from cribbage.strategy.expert.tables import load
from cribbage.strategy.explain import explain_play, explain_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.rank_sets import crib_table


def level_for(level: str, players: int) -> str:
    return level if players == 2 else "standard"


def ranked_throws(position: ThrowPosition, level: str, detail: bool = False) -> list[ThrowOption]:
    if level_for(level, position.players) == "expert":
        return expert_throw.throw_options(load(), position, detail)
    return standard.throw_options(position, detail)


def ranked_cards(position: PlayPosition, level: str) -> list[PlayOption]:
    if level_for(level, position.players) == "expert":
        options = expert_play.play_options(load(), position)
    else:
        options = standard.play_options(position)
    return sorted(options, key=lambda option: not position.wins_with(option.card))


def advise_throw(position: ThrowPosition, level: str, detail: bool = False) -> ThrowAdvice:
    level = level_for(level, position.players)
    options = ranked_throws(position, level, detail)
    return ThrowAdvice(level, _objective(level, position.needs), options, explain_throw(position, options))


def advise_play(position: PlayPosition, level: str) -> PlayAdvice:
    level = level_for(level, position.players)
    options = ranked_cards(position, level)
    objective = _objective(level, position.board and position.starter)
    return PlayAdvice(level, objective, options, explain_play(position, options))


def _objective(level: str, knows_the_board: object) -> Objective:
    return "win" if level == "expert" and knows_the_board else "points"


def warm_up() -> None:
    """Do now what the first request would otherwise wait for."""
    load()
    for thrown in (1, 2):
        crib_table(thrown)
