"""Why a throw is best."""

from collections.abc import Iterator, Sequence

from cribbage.rules.cards import Cards
from cribbage.rules.wording import listed
from cribbage.strategy.advice import Reason, ThrowOption
from cribbage.strategy.coaching.board import board_reasons
from cribbage.strategy.coaching.comparison import compare
from cribbage.strategy.positions import ThrowPosition

_NO_RUN = 5  # ranks further apart than this share no run, even of six cards


def throw_reasons(position: ThrowPosition, best: ThrowOption, rivals: Sequence[ThrowOption]) -> list[Reason]:
    _, comparison = compare(best, rivals, position.rules)
    parts = list(_parts(position, best))
    points_are_idle = parts[0].code == "pegging_decides" or _hand_is_enough(position, best)
    if comparison.code == "points" and points_are_idle:
        all_tie = all(rival.win_probability == best.win_probability for rival in rivals)
        same = "the same" if all_tie else "much the same"
        comparison = Reason("all_equal", f"The chance of winning is {same} either way.")
    board = (
        [*board_reasons(position.rules, position.needs, position.own_crib, best, rivals)]
        if position.needs
        else []
    )
    return [*board, comparison, *parts] if board else [*parts, comparison]


def _parts(position: ThrowPosition, best: ThrowOption) -> Iterator[Reason]:
    hand_counts, crib_counts = _what_will_be_counted(position, best)
    if hand_counts:
        sure = f", and at least {best.hand.min}" if best.hand.min else ""
        text = f"It keeps {' '.join(best.keep)}, which scores {best.hand.mean:.1f} on average{sure}."
        yield Reason("hand", text, best.keep, best.hand.mean)
    else:
        text = "The game will hardly last until your hand is counted, so what matters is how it pegs."
        yield Reason("pegging_decides", text, best.keep)
    if crib_counts:
        whose, gift = "Your" if position.own_crib else "Their", _gift(best.throw, position.own_crib)
        text = f"{whose} crib {f'gets {gift}, and ' if gift else ''}scores {best.crib.mean:.1f} on average."
        yield Reason("crib", text, best.throw, best.crib.mean)
    if hand_counts and best.pegging and round(best.pegging, 1):
        text = f"In the play you {'gain' if best.pegging > 0 else 'lose'} {abs(best.pegging):.1f} on average."
        yield Reason("pegging", text, best.keep, best.pegging)


def _what_will_be_counted(position: ThrowPosition, best: ThrowOption) -> tuple[bool, bool]:
    """Our hand, and the crib. A dealer always pegs one, and a pone seldom fails to peg or show two."""
    if position.needs is None or best.win_probability is None:
        return True, True
    dealer, pone = position.needs if position.own_crib else position.needs[::-1]
    if dealer == 1:
        return False, False
    crib_counts = pone > 2 and not _hand_is_enough(position, best)
    return pone > 2 or not position.own_crib, crib_counts


def _hand_is_enough(position: ThrowPosition, best: ThrowOption) -> bool:
    if position.needs is None or best.win_probability is None:
        return False
    return best.hand.min >= position.needs[0]


def _gift(throw: Cards, own_crib: bool) -> str:
    ranks, gifts = sorted(card.rank for card in throw), []
    fives = sum(card.value == 5 for card in throw)
    apart = ranks[-1] - ranks[0] if len(throw) > 1 else None
    if apart == 0:
        return "a pair of fives" if fives else "a pair"
    if sum(card.value for card in throw) == 15:
        gifts.append("a fifteen")
    elif fives:
        gifts.append("a five")
    if apart == 1:
        gifts.append("two cards towards a run")
    if gifts:
        return listed(gifts)
    return "two cards too far apart for a run" if apart and apart > _NO_RUN and not own_crib else ""
