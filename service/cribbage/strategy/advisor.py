"""Advice at a level: every option, best first, and why."""

from collections.abc import Sequence
from dataclasses import replace

from cribbage.rules.assumptions import GOS_MENDED, GOS_UNWRITTEN, SEAT_UNKNOWN, SUITS_AVERAGED, Assumption
from cribbage.rules.cards import Card
from cribbage.rules.show_assumptions import suits_matter
from cribbage.rules.suits import chance_of_nobs
from cribbage.rules.variants import EVERY_PRESET, Rules
from cribbage.strategy import standard
from cribbage.strategy.advice import Objective, PlayAdvice, PlayOption, ThrowAdvice, ThrowOption
from cribbage.strategy.coaching.cards import CardCoach, no_card_fits
from cribbage.strategy.coaching.sentences import sentence
from cribbage.strategy.coaching.throws import throw_reasons
from cribbage.strategy.counting.rank_sets import crib_table, show_table
from cribbage.strategy.expert.playouts import play as playouts_play
from cribbage.strategy.expert.playouts import throw as playouts_throw
from cribbage.strategy.expert.playouts.experience import experience_of
from cribbage.strategy.expert.search import play as search_play
from cribbage.strategy.expert.search import throw as search_throw
from cribbage.strategy.expert.search.shares import by_the_book_alone
from cribbage.strategy.expert.tables import has_tables, load
from cribbage.strategy.foresight import Foresight
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.ranking import best_first
from cribbage.strategy.read_cards import ReadCards, with_reading
from cribbage.strategy.reasons import Reason


def objective_for(position: ThrowPosition | PlayPosition, level: str) -> Objective:
    if level != "expert" or position.needs is None:
        return "points"
    return "game_points" if position.stakes.reward_skunks else "win"


def _searches(level: str, rules: Rules) -> bool:
    return level == "expert" and has_tables(rules)


def ranked_throws(position: ThrowPosition, level: str, detail: bool = False) -> list[ThrowOption]:
    if _searches(level, position.rules):
        options = search_throw.throw_options(load(), position, detail)
    elif level == "expert":
        options = playouts_throw.throw_options(experience_of(position.rules), position, detail)
    else:
        options = standard.throw_options(position, detail)
    return best_first(options, position.rules)


def _foresee(position: PlayPosition, level: str) -> Foresight:
    if _searches(level, position.rules):
        return search_play.foresee(load(), position)
    if level == "expert":
        return playouts_play.foresee(load().machine, experience_of(position.rules), position)
    return standard.foresee(position)


def ranked_cards(position: PlayPosition, level: str) -> list[PlayOption]:
    """With only the figures that rank them."""
    return _ranked(position, _foresee(position, level).options)


def cards_with_reading(position: PlayPosition, level: str) -> ReadCards:
    foresight = _foresee(position, level)
    return with_reading(position, _ranked(position, foresight.options), foresight.read())


def _ranked(position: PlayPosition, options: list[PlayOption]) -> list[PlayOption]:
    """The card that the level is likeliest to lay, and then the others by their figures."""
    rules = position.rules
    # A card that wins the game comes first, and one that loses it last, whatever their points.
    ranked = best_first(options, rules)
    ranked.sort(key=lambda option: -rules.point_worth * position.goes_out_with(option.card))
    if ranked and not any(option.share for option in ranked):
        ranked[0] = replace(ranked[0], share=1.0)
    if ranked:
        ranked.insert(0, ranked.pop(ranked.index(max(ranked, key=lambda option: option.share))))
    return ranked


def card_shares(position: PlayPosition, level: str) -> dict[Card, float]:
    """The `share` of each card that the level lays here, with no search where the book is enough."""
    if _searches(level, position.rules) and (shares := by_the_book_alone(load().book, position)):
        return shares
    options = sorted(ranked_cards(position, level), key=lambda option: option.card.place)
    return {option.card: option.share for option in options if option.share}


def explanation(lead: str, reasons: Sequence[Reason]) -> str:
    return " ".join([lead, *(reason.text for reason in reasons)])


def advise_throw(position: ThrowPosition, level: str, detail: bool = False) -> ThrowAdvice:
    best, *rivals = options = ranked_throws(position, level, detail)
    reasons = throw_reasons(position, best, rivals)
    return ThrowAdvice(
        level=level,
        objective=objective_for(position, level),
        options=options,
        explanation=explanation(sentence("advise_throw", best.throw), reasons),
        assumptions=throw_assumptions(position, level),
        reasons=reasons,
    )


def advise_play(
    position: PlayPosition, level: str, other_readings: Sequence[PlayPosition] = (), gos_mended: bool = False
) -> PlayAdvice:
    """`other_readings` are the positions that other gos in the log would have led to."""
    foresight, objective = _foresee(position, level), objective_for(position, level)
    ranked = _ranked(position, foresight.options)
    options, holdings, reading = with_reading(position, ranked, foresight.read())
    assumptions = []
    if objective != "points" and ranked and _suits_could_score(position):
        assumptions.append(SUITS_AVERAGED)
    if gos_mended:
        assumptions.append(GOS_MENDED)
    elif any(ranked_cards(other, level) != ranked for other in other_readings):
        assumptions.append(GOS_UNWRITTEN)
    coach = CardCoach(position, reading)
    reasons = coach.reasons_for(options[0], options) if options else [no_card_fits(position)]
    options[1:] = [replace(each, why_not=tuple(coach.why_not(each, options))) for each in options[1:]]
    return PlayAdvice(
        level=level,
        objective=objective,
        options=options,
        explanation=explanation(
            sentence("advise_card", options[0].cards) if options else sentence("advise_go"), reasons
        ),
        holdings=holdings,
        assumptions=tuple(assumptions),
        reasons=reasons,
    )


def throw_assumptions(position: ThrowPosition, level: str) -> tuple[Assumption, ...]:
    # Any card could be thrown into a flush, so every suit has a bearing on the figures.
    suits = () if all(card.suit for card in position.hand) else (SUITS_AVERAGED,)
    return (*suits, SEAT_UNKNOWN) if position.seat_guessed and level == "expert" else suits


def _suits_could_score(position: PlayPosition) -> bool:
    starter, seen = position.starter, position.seen
    if starter is None:
        return not all(card.suit for card in position.kept)
    nobs_in_doubt = 0 < chance_of_nobs(position.thrown, starter, seen) < 1
    return nobs_in_doubt or suits_matter(position.kept, starter, False, seen)


def warm_up() -> None:
    """Do now what the first request would otherwise wait for."""
    load()
    for rules in EVERY_PRESET:
        show_table(rules.kept)
        crib_table(rules.thrown, rules.crib_size)
