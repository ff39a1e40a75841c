"""Putting each player's hand together from the statements of one deal."""

from collections.abc import Sequence

from cribbage.notation.records.labels import ME
from cribbage.notation.records.statements import HANDS, Statement, of_kind
from cribbage.notation.records.unread import Unread


def is_the_writers(hand: Statement) -> bool:
    return hand.who is None or hand.who.name == ME


def has_a_writer(deal: Sequence[Statement]) -> bool:
    return any(map(is_the_writers, of_kind(deal, *HANDS)[:1] + of_kind(deal, "hand", "bare hand")))


def if_a_new_deal(number: int) -> str:
    """Advice for a fault in deal `number` that a missing heading would explain."""
    return f"If a new deal has begun, write Deal {number + 1} above its first line."


def whole_hands(deal: Sequence[Statement], number: int, has_writer: bool, unread: Unread) -> list[Statement]:
    """Raises InvalidInput."""
    new_deal = if_a_new_deal(number)
    hands: list[Statement] = []
    for hand in of_kind(deal, *HANDS):
        both = hands[-1].held.with_more(hand.held) if hands else None
        if hands and hand.kind == "more" and has_writer and not is_the_writers(hands[-1]):
            advice = "Write each player's hand on one line, with its throw in brackets."
            raise hand.line.fault(
                f"This could be yours, or belong with line {hands[-1].line.number}. {advice}"
            )
        if both and (hand.kind == "more" or (hands[-1].kind == "more" and is_the_writers(hand))):
            hands[-1] = hands[-1]._replace(held=both, players=hands[-1].players or hand.players)
        elif hands and hand.kind == "more":
            advice = f"Correct them, or put their player's name and a colon before just the cards. {new_deal}"
            raise hand.line.fault(f"These cards do not agree with line {hands[-1].line.number}. {advice}")
        elif any(hand.held.repeats(each.held) for each in hands):
            unread.leave_out(hand, "same cards")
        else:
            for other in hands:
                _check_are_two_players(other, hand, new_deal)
            if len(hands) == 2:
                raise hand.line.fault(f"This would be a third hand. {new_deal} If not, take it out.")
            hands.append(hand)
    return hands


def _check_are_two_players(first: Statement, second: Statement, new_deal: str) -> None:
    """A hand with no name could be the other written again, if their cards agree."""
    labels = [hand.who.title if hand.who else "Me" for hand in (first, second)]
    if labels[0] == labels[1]:
        raise second.line.fault(f"This player already has a hand, at line {first.line.number}. {new_deal}")
    nameless = [hand for hand in (first, second) if not (hand.who and hand.who.name)]
    agree = first.held.is_known and second.held.is_known and first.held.with_more(second.held)
    if nameless and agree and sorted(labels) != ["Dealer", "Pone"]:
        raise nameless[0].line.fault(
            f"Lines {first.line.number} and {second.line.number} could be one player's hand. If they are, "
            "write it on one line, with its throw in brackets. If not, label this one Me or Opponent."
        )
