"""Why one throw is better than another: what it gains, and what it gives up for that."""

from collections.abc import Iterator, Sequence
from typing import Literal

from cribbage.rules.cards import Cards
from cribbage.strategy.advice import ThrowOption
from cribbage.strategy.coaching.board import board_reason, dealer_always_pegs, near_the_end
from cribbage.strategy.coaching.comparison import compare, too_close, wins_gained
from cribbage.strategy.coaching.sentences import places_for, reason
from cribbage.strategy.positions import ThrowPosition
from cribbage.strategy.reasons import Reason

Part = Literal["hand", "crib", "pegging"]

_TELLING = 0.05  # in points


def throw_reasons(position: ThrowPosition, best: ThrowOption, others: Sequence[ThrowOption]) -> list[Reason]:
    """`others` are in order, the best first."""
    rival = _rival(position, best, others)
    board, comparison = list(near_the_end(position, best, rival)), compare(best, rival, position)
    counted, is_sure = _parts_that_count(position, best), _is_sure(position, best)
    if comparison.code == "points" and (is_sure or not counted):  # more points would change nothing
        comparison = too_close(best, rival)
    if _is_sure(position, rival) and not is_sure:
        wins_more = wins_gained(best, rival) > 0
        sure_hand = reason(
            "sure_hand", rival.cards, rival.hand.min, least=rival.hand.min, wins_more=wins_more
        )
        # A sure hand has ended the game before the crib is counted.
        before_the_crib = [part for part in counted if part != "crib"]
        return [*board, sure_hand, comparison, *_gained_and_given_up(position, best, rival, before_the_crib)]
    if not counted:
        return [*board, reason("pegging_decides", best.keep), comparison]
    if is_sure:
        return [
            *board,
            reason("hand", best.keep, best.hand.mean, least=best.hand.min, is_sure=True),
            comparison,
        ]
    gains_nothing = not any(_gain(position, best, rival, part) >= _TELLING for part in counted)
    if gains_nothing and not board and comparison.code in ("win_chance", "skunks"):
        board = [board_reason(position, decides=True)]
    return [*board, comparison, *_gained_and_given_up(position, best, rival, counted)]


def _rival(position: ThrowPosition, best: ThrowOption, others: Sequence[ThrowOption]) -> ThrowOption:
    """A hand that is sure to go out, if the best gives one up. Otherwise, the next throw of other ranks."""
    sure = [] if _is_sure(position, best) else [each for each in others if _is_sure(position, each)]
    unlike = [each for each in others if _ranks(each.throw) != _ranks(best.throw)]
    return (sure or unlike or others)[0]


def _gained_and_given_up(
    position: ThrowPosition, best: ThrowOption, rival: ThrowOption, counted: Sequence[Part]
) -> Iterator[Reason]:
    gains = {part: _gain(position, best, rival, part) for part in counted}
    in_order = sorted(gains, key=gains.__getitem__)
    gained = [part for part in in_order[-1:] if gains[part] >= _TELLING]
    given_up = [part for part in in_order[:1] if gains[part] <= -_TELLING]
    for part in gained + given_up:
        ours, theirs = _mean(best, part), _mean(rival, part)
        figures = {
            "ours": ours,
            "theirs": theirs,
            "gap": abs(ours - theirs),
            "places": places_for(ours, theirs),
            "gives_up": part in given_up,
            "own_crib": position.own_crib,
        }
        yield reason(part, best.throw if part == "crib" else best.keep, ours, **figures)


def _gain(position: ThrowPosition, best: ThrowOption, rival: ThrowOption, part: Part) -> float:
    is_theirs = part == "crib" and not position.own_crib
    return position.rules.point_worth * (-1 if is_theirs else 1) * (_mean(best, part) - _mean(rival, part))


def _mean(option: ThrowOption, part: Part) -> float:
    return {"hand": option.hand.mean, "crib": option.crib.mean, "pegging": option.pegging or 0}[part]


def _parts_that_count(position: ThrowPosition, best: ThrowOption) -> list[Part]:
    """Where a dealer always pegs one, a pone seldom fails to peg or show two."""
    every_part: list[Part] = ["hand", "crib", "pegging"]
    if position.needs is None or best.win_probability is None or position.rules.lowest_wins:
        return every_part
    if not dealer_always_pegs(position.rules):
        return every_part
    dealer, pone = position.needs if position.own_crib else position.needs[::-1]
    if dealer == 1 or (pone <= 2 and position.own_crib):
        return []
    return every_part if pone > 2 else ["hand", "pegging"]


def _is_sure(position: ThrowPosition, option: ThrowOption) -> bool:
    """Whether the hand goes out, whatever the starter, if it is counted."""
    if position.needs is None or option.win_probability is None or position.rules.lowest_wins:
        return False
    return option.hand.min >= position.needs[0]


def _ranks(cards: Cards) -> list[int]:
    return [card.rank for card in cards]
