"""A game as one seat could have written it down, so that one review serves games and records alike."""

from cribbage.notation.records.record import WrittenRecord
from cribbage.rules.game.history import History
from cribbage.rules.game.view import DealSeen, deals_seen
from cribbage.rules.logs.deals import Counts, WrittenDeal
from cribbage.rules.logs.log import Log
from cribbage.rules.play import Entry


def record_of(history: History, seat: int) -> WrittenRecord:
    setup, deals = history.game.setup, deals_seen(history, seat)
    written = [_written(deal, seat, setup.counting == "muggins") for deal in deals]
    handed_over = next(filter(None, (_hand_over_in(deal, seat) for deal in deals)), None)
    return WrittenRecord(setup.rules, setup.stakes, seat, written, handed_over=handed_over)


def _written(deal: DealSeen, seat: int, muggins: bool) -> WrittenDeal:
    shows = [event for event in deal.events if event.type in ("show", "crib")]
    shown = {event.seat for event in shows if event.type == "show"}
    plays = [event for event in deal.events if event.type in ("play", "go")]
    entries = tuple(Entry(event.seat, event.cards[0] if event.cards else None) for event in plays)
    counts = Counts(
        for_cards={event.cards[0]: event.claimed or 0 for event in plays if event.missed},
        for_shows={(event.seat, event.type == "crib"): event.claimed or 0 for event in shows if event.missed},
        muggins=muggins,
        shows_made=len(shows),
    )
    return WrittenDeal(
        dealer=deal.dealer,
        hands=[hand if each == seat or each in shown else () for each, hand in enumerate(deal.hands)],
        thrown=deal.thrown,
        crib=next((event.cards for event in shows if event.type == "crib"), ()),
        starter=deal.starter,
        scores=next(event.board.scores for event in deal.events if event.type == "deal"),
        plays=Log(entries) if entries else None,
        infer_gos=False,
        counts=counts,
        number=deal.deal,
    )


def _hand_over_in(deal: DealSeen, seat: int) -> tuple[int, int] | None:
    """The deal and the turn, as `WrittenRecord` has them."""
    turn = 0
    for event in deal.events:
        if event.type == "hand_over" and event.seat == seat:
            return deal.deal, turn
        if event.type == "play" or (event.type == "throw" and event.seat == seat):
            turn += 1
    return None
