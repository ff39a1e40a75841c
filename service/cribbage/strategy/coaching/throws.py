"""Why a throw is best."""

from collections.abc import Iterator, Sequence

from cribbage.rules.cards import Cards
from cribbage.strategy.advice import Reason, ThrowOption
from cribbage.strategy.coaching.board import board_reasons, dealer_always_pegs
from cribbage.strategy.coaching.comparison import compare
from cribbage.strategy.coaching.sentences import reason
from cribbage.strategy.positions import ThrowPosition

_NO_RUN = 5  # ranks further apart than this share no run, even of six cards


def throw_reasons(position: ThrowPosition, best: ThrowOption, rivals: Sequence[ThrowOption]) -> list[Reason]:
    _, comparison = compare(best, rivals, position.rules)
    parts = list(_parts(position, best))
    points_are_idle = parts[0].code == "pegging_decides" or _hand_is_enough(position, best)
    if comparison.code == "points" and points_are_idle:
        all_tie = all(rival.win_probability == best.win_probability for rival in rivals)
        comparison = reason("all_equal", has_chance=True, same_chance=all_tie)
    board = list(board_reasons(position, best, rivals))
    return [*board, comparison, *parts] if board else [*parts, comparison]


def _parts(position: ThrowPosition, best: ThrowOption) -> Iterator[Reason]:
    hand_counts, crib_counts = _what_will_be_counted(position, best)
    if hand_counts:
        yield reason("hand", best.keep, best.hand.mean, mean=best.hand.mean, least=best.hand.min)
    else:
        yield reason("pegging_decides", best.keep)
    if crib_counts:
        gifts = {name: True for name, is_given in _gifts(best.throw, position.own_crib).items() if is_given}
        figures = {"mean": best.crib.mean, "own_crib": position.own_crib, "has_gift": bool(gifts)}
        yield reason("crib", best.throw, best.crib.mean, **figures, **gifts)
    if hand_counts and (net := best.pegging) and round(net, 1):
        lowest_wins = position.rules.lowest_wins
        yield reason("pegging", best.keep, net, gain=max(net, 0), loss=max(-net, 0), lowest_wins=lowest_wins)


def _what_will_be_counted(position: ThrowPosition, best: ThrowOption) -> tuple[bool, bool]:
    """Our hand, and the crib. Where a dealer always pegs one, a pone seldom fails to peg or show two."""
    if position.needs is None or best.win_probability is None or position.rules.lowest_wins:
        return True, True
    if not dealer_always_pegs(position.rules):
        return True, not _hand_is_enough(position, best)
    dealer, pone = position.needs if position.own_crib else position.needs[::-1]
    if dealer == 1:
        return False, False
    crib_counts = pone > 2 and not _hand_is_enough(position, best)
    return pone > 2 or not position.own_crib, crib_counts


def _hand_is_enough(position: ThrowPosition, best: ThrowOption) -> bool:
    if position.needs is None or best.win_probability is None or position.rules.lowest_wins:
        return False
    return best.hand.min >= position.needs[0]


def _gifts(throw: Cards, own_crib: bool) -> dict[str, bool]:
    has_five = any(card.value == 5 for card in throw)
    apart = abs(throw[0].rank - throw[-1].rank) if len(throw) > 1 else None
    if apart == 0:
        return {"pair_of_fives": has_five, "pair": not has_five}
    fifteen = sum(card.value for card in throw) == 15
    gifts = {"fifteen": fifteen, "five": has_five and not fifteen, "neighbours": apart == 1}
    return gifts if any(gifts.values()) else {"far_apart": (apart or 0) > _NO_RUN and not own_crib}
