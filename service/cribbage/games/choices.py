"""The choices that a seat had in a written deal. No other hand can sway them, as none is in a position."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cribbage.notation.records.record import WrittenRecord
from cribbage.rules.board import Board
from cribbage.rules.cards import Cards, in_order, without
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal
from cribbage.rules.play import Entry, Play
from cribbage.rules.suits import matched
from cribbage.strategy.positions import PlayPosition, ThrowPosition, throw_at


class Choice(NamedTuple):
    """What a seat chose, and all that it could see. `board` is None if the scores are not known."""

    deal: int
    seat: int
    dealer: int
    board: Board | None
    position: ThrowPosition | PlayPosition
    cards: Cards


def choices_in(record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal) -> Iterator[Choice]:
    rules, seat, stakes = record.rules, record.seat, record.stakes
    kept, thrown = in_order(followed.hands[seat]), in_order(deal.thrown[seat])
    if len(kept) != rules.kept:
        return
    knows_scores = deal.scores is not None
    if thrown and record.is_own(deal.number, turn=0):
        board = followed.board if knows_scores else None
        position = throw_at(rules, seat, deal.dealer, in_order((*kept, *thrown)), board, stakes)
        yield Choice(deal.number, seat, deal.dealer, board, position, thrown)
    if followed.play is None:
        return
    events = followed.keeper.events
    boards = [followed.board, *(event.board for event in events)]
    before_cards = [board for board, event in zip(boards, events, strict=False) if event.type == "play"]
    steps = _with_own_suits(followed.play, seat, kept).steps(deal.dealer)
    laid = [(play, entry.seat, entry.card) for play, entry, _ in steps if entry.card]
    for turn, ((play, layer, card), before) in enumerate(zip(laid, before_cards, strict=True), 1):
        hand = without(kept, play.laid_by(seat))
        if layer == seat and len(play.playable(hand)) > 1 and record.is_own(deal.number, turn):
            board = before if knows_scores else None
            at_turn = PlayPosition(seat, deal.dealer, hand, play, thrown, deal.starter, board, stakes)
            yield Choice(deal.number, seat, deal.dealer, board, at_turn, (card,))


def are_all_known(record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal) -> bool:
    """Whether the seat made every choice itself, from its throw to the last card or the winning point."""
    is_played_out = followed.play is not None and followed.play.turn is None
    # With no play written, a win that the shows bring says nothing of the cards that were laid.
    won_before_the_show = followed.keeper.outcome is not None and not followed.has_shows
    cards_laid = sum(event.type == "play" for event in followed.keeper.events)
    is_own = record.is_own(deal.number, turn=cards_laid)
    return bool(deal.thrown[record.seat]) and is_own and (is_played_out or won_before_the_show)


def position_now(
    record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal
) -> ThrowPosition | PlayPosition | None:
    """The seat's choice at which the deal stops, if it stops at one."""
    rules, seat, stakes = record.rules, record.seat, record.stakes
    hand, thrown = in_order(followed.hands[seat]), in_order(deal.thrown[seat])
    if followed.violation or followed.keeper.outcome or record.handed_over or deal.claims:
        return None
    if len(hand) == rules.dealt:
        board = None if deal.scores is None else followed.board
        return throw_at(rules, seat, deal.dealer, hand, board, stakes)
    play = followed.play or Play.begin(rules, deal.dealer)
    if play.turn != seat or not hand:
        return None
    play, board = _with_own_suits(play, seat, hand), None if deal.scores is None else followed.keeper.board
    hand = without(hand, play.laid_by(seat))
    return PlayPosition(seat, deal.dealer, hand, play, thrown, deal.starter, board, stakes)


def _with_own_suits(play: Play, seat: int, kept: Cards) -> Play:
    """A seat knew the suits of its cards, though the line of play may not give them."""
    own = iter(matched(kept, play.laid_by(seat)))
    entries = [
        Entry(seat, next(own)) if entry.card and entry.seat == seat else entry for entry in play.entries
    ]
    return replace(play, entries=tuple(entries))
