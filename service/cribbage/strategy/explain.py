"""Advice in words that a beginner can follow."""

from collections.abc import Sequence

from cribbage.rules.calls import name_of
from cribbage.rules.english import counted, listed
from cribbage.rules.play import play_combinations
from cribbage.rules.variants import Rules
from cribbage.strategy.advice import OneKind, Option, PlayOption, ThrowOption, are_equal
from cribbage.strategy.positions import PlayPosition, ThrowPosition
from cribbage.strategy.replies import replies_to


def explain_throw(position: ThrowPosition, options: Sequence[ThrowOption]) -> str:
    best, rival = options[0], _next_different(options)
    whose = "your crib" if position.own_crib else "the opponent's crib"
    parts = [f"your hand scores {best.hand.mean:.1f}", f"{whose} {best.crib.mean:.1f}"]
    if best.pegging is not None:
        parts.append(f"you {_net(best.pegging)} in the play")
    advice = f"Throw {listed(best.throw)}: on average {listed(parts)}"
    if rival is None:
        return f"{advice}. Every other throw is just as good."
    return f"{advice}. {_compare(best, rival, 'throwing ' + listed(rival.throw), position.rules)}"


def explain_play(position: PlayPosition, options: Sequence[PlayOption]) -> str:
    if not options:
        return f"No card fits on {position.play.total} without passing 31, so say go."
    best, rival = options[0], _next_different(options)
    after = position.play.lay(best.card)
    made = [name_of(combination) for combination in play_combinations(after.series)]
    effect = f"pegs {best.points} for {listed(made)}" if made else f"makes the count {after.total}"
    advice = f"Play {best.card}: it {effect}"
    if position.goes_out_with(best.card):
        ending = "loses the game, as any card would" if position.rules.lowest_wins else "wins the game"
        return f"{advice}, and {ending}."
    if len(options) == 1:
        return f"{advice}, and it is your only card that fits."
    if rival is None:
        return f"{advice}. Your other cards are just as good."
    comparison = _compare(best, rival, f"playing {rival.card}", position.rules)
    return f"{advice}{_safety(position, best, rival)}. {comparison}"


def _safety(position: PlayPosition, best: PlayOption, rival: PlayOption) -> str:
    """Said only where it is a reason to prefer the best card."""
    if position.rules.lowest_wins:
        return ""
    ours, theirs = replies_to(position, best.card), replies_to(position, rival.card)
    if not ours or not theirs or ours.by_partner or ours.scoring() >= theirs.scoring():
        return ""
    answers = f"only {counted(ours.scoring(), 'unseen card')}" if ours.scoring() else "no card"
    return f", and {answers} can score in reply ({theirs.scoring()} after {rival.card})"


def explain_choice(chosen: Option, best: Option, rules: Rules) -> str:
    verb = "throwing" if isinstance(best, ThrowOption) else "playing"
    choice = f"{verb} {listed(chosen.cards)}"
    if are_equal(chosen, best):
        return f"Nothing was better than {choice}."
    return f"{verb.capitalize()} {listed(best.cards)} was better. {_compare(best, chosen, choice, rules)}"


def _next_different(options: Sequence[OneKind]) -> OneKind | None:
    return next((option for option in options if not are_equal(option, options[0])), None)


def _net(points: float) -> str:
    return f"{'gain' if points >= 0 else 'lose'} {abs(points):.1f}"


def _compare(best: Option, rival: Option, doing: str, rules: Rules) -> str:
    ours, theirs = best.win_probability, rival.win_probability
    if ours is not None and theirs is not None and ours != theirs:
        high, low = _apart(100 * ours, 100 * theirs, 1)
        claim, low = f"That wins the game {high}% of the time", low and f"{low}%"
    else:
        high, low = _apart(best.expected_points, rival.expected_points, 2)
        claim = f"That nets {high} points on average"
    if rules.lowest_wins:
        contrast = f"against {low} for" if low else "a hair less than"
        return f"{claim}, {contrast} {doing}, and here the lowest is best."
    return f"{claim}, against {low} for {doing}." if low else f"{claim}, a hair more than {doing}."


def _apart(high: float, low: float, places: int) -> tuple[str, str | None]:
    """Two numbers, with one more place if they need it to differ. Closer than that, just the first."""
    for each in (places, places + 1):
        if round(high, each) != round(low, each):
            return f"{high:z.{each}f}", f"{low:z.{each}f}"
    return f"{high:z.{places}f}", None
