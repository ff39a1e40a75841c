"""Advice at a level: every option, best first, and why."""

from collections.abc import Sequence

from cribbage.rules.assumptions import GOS_UNWRITTEN, SUITS_AVERAGED, Assumption
from cribbage.rules.doubts import suits_matter
from cribbage.rules.suits import chance_of_nobs
from cribbage.rules.variants import EVERY_PRESET, Rules
from cribbage.strategy import standard
from cribbage.strategy.advice import (
    BoardOdds,
    Objective,
    PlayAdvice,
    PlayOption,
    ThrowAdvice,
    ThrowOption,
    best_first,
)
from cribbage.strategy.counting.rank_sets import crib_table, show_table
from cribbage.strategy.expert import play as expert_play
from cribbage.strategy.expert import throw as expert_throw
from cribbage.strategy.expert.odds import board_odds
from cribbage.strategy.expert.tables import knows, load
from cribbage.strategy.explain import explain_play, explain_throw
from cribbage.strategy.positions import PlayPosition, ThrowPosition


def level_for(level: str, rules: Rules) -> str:
    return level if knows(rules) else "standard"


def ranked_throws(position: ThrowPosition, level: str, detail: bool = False) -> list[ThrowOption]:
    if level_for(level, position.rules) == "expert":
        options = expert_throw.throw_options(load(), position, detail)
    else:
        options = standard.throw_options(position, detail)
    return best_first(options, position.rules)


def ranked_cards(position: PlayPosition, level: str) -> list[PlayOption]:
    rules = position.rules
    if level_for(level, rules) == "expert":
        options = expert_play.play_options(load(), position)
    else:
        options = standard.play_options(position)
    # A card that wins the game comes first, and one that loses it last, whatever their points.
    ranked = best_first(options, rules)
    return sorted(ranked, key=lambda option: -rules.point_worth * position.goes_out_with(option.card))


def advise_throw(position: ThrowPosition, level: str, detail: bool = False) -> ThrowAdvice:
    level = level_for(level, position.rules)
    options = ranked_throws(position, level, detail)
    explanation = explain_throw(position, options)
    return ThrowAdvice(
        level, _objective(level, position.needs), options, explanation, throw_assumptions(position)
    )


def advise_play(
    position: PlayPosition, level: str, other_readings: Sequence[PlayPosition] = ()
) -> PlayAdvice:
    """`other_readings` are the positions that other gos in the log would have led to."""
    level = level_for(level, position.rules)
    options = ranked_cards(position, level)
    objective = _objective(level, position.board and position.starter)
    assumptions = []
    if objective == "win" and options and _suits_could_score(position):
        assumptions.append(SUITS_AVERAGED)
    if any(ranked_cards(other, level) != options for other in other_readings):
        assumptions.append(GOS_UNWRITTEN)
    return PlayAdvice(level, objective, options, explain_play(position, options), tuple(assumptions))


def advise_odds(rules: Rules, scores: Sequence[int], dealer: int) -> BoardOdds:
    return BoardOdds(board_odds(load().odds, rules, scores, dealer))


def throw_assumptions(position: ThrowPosition) -> tuple[Assumption, ...]:
    """Any card could be thrown into a flush, so every suit has a bearing on the figures."""
    return () if all(card.suit for card in position.hand) else (SUITS_AVERAGED,)


def _suits_could_score(position: PlayPosition) -> bool:
    starter, seen = position.starter, position.seen
    assert starter is not None
    nobs_in_doubt = 0 < chance_of_nobs(position.thrown, starter, seen) < 1
    return nobs_in_doubt or suits_matter(position.kept, starter, False, seen)


def _objective(level: str, knows_the_board: object) -> Objective:
    return "win" if level == "expert" and knows_the_board else "points"


def warm_up() -> None:
    """Do now what the first request would otherwise wait for."""
    load()
    for rules in EVERY_PRESET:
        show_table(rules.kept)
        crib_table(rules.thrown, rules.crib_size)
