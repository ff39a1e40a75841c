"""Scoring a logged play, or a whole logged deal. A broken rule is an answer, not an error."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.assumptions import GOS_MENDED, GOS_UNWRITTEN, PLAY_UNFINISHED, SUITS_UNKNOWN, Assumption
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, OneDeck, in_order
from cribbage.rules.events import Event
from cribbage.rules.logs.log import Log, Miscount
from cribbage.rules.logs.readings import readings_of
from cribbage.rules.logs.referee import Referee, Violation
from cribbage.rules.scorekeeper import Scorekeeper, order_of_showing
from cribbage.rules.show_assumptions import suits_matter
from cribbage.rules.suits import with_suits_shown
from cribbage.rules.variants import Rules
from cribbage.rules.wording import columns


class Reading(NamedTuple):
    """Who laid each card, and what each side then pegged."""

    seats: tuple[int, ...]
    totals: tuple[int, ...]


class ScoredPlay(NamedTuple):
    """The legal part of a log, scored. `totals` is what each side pegged, even past the target."""

    valid: bool
    violation: Violation | None
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]
    count: int  # type: ignore[assignment]
    series: Cards
    to_play: int | None
    complete: bool
    winner: int | None
    assumptions: tuple[Assumption, ...] = ()
    readings: tuple[Reading, ...] = ()
    miscounts: tuple[Miscount, ...] = ()

    def __repr__(self) -> str:
        return _in_words(self)


class ScoredDeal(NamedTuple):
    """A deal from the cut to the crib, as far as a win, a violation or the end of an unfinished play."""

    valid: bool
    violation: Violation | None
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]
    winner: int | None
    assumptions: tuple[Assumption, ...]
    miscounts: tuple[Miscount, ...]
    complete: bool

    def __repr__(self) -> str:
        return _in_words(self)


def _in_words(scored: ScoredPlay | ScoredDeal) -> str:
    heading = ("Seat", "Cards", "Count", "Points", "")
    rows = [
        (str(each.seat), " ".join(each.cards), str(each.count or ""), str(each.points or ""), each.call or "")
        for each in scored.events
    ]
    lines = columns([heading, *rows], "><>><")
    if scored.violation:
        lines.append(f"Not legal: {scored.violation.detail}")
    lines += [
        f"Miscounted: {each.written} should be ({each.count}-{each.points})." for each in scored.miscounts
    ]
    lines += map(str, scored.assumptions)
    return "\n".join([*lines, f"Totals: {'-'.join(map(str, scored.totals))}"])


def score_play(
    rules: Rules,
    plays: Log,
    dealer: int | None = None,
    hands: Sequence[Cards] | None = None,
    infer_gos: bool | None = None,
    starting_scores: Sequence[int] | None = None,
) -> ScoredPlay:
    """Raises InvalidInput for a log that cannot be read."""
    keeper = Scorekeeper(rules, Board.at(rules, starting_scores, "starting_scores"))
    if hands is not None:
        OneDeck().take_hands(hands, rules.players, rules.kept)
    if dealer is None:
        plays.check_seats(rules.players)
        leader = plays.entries[0].seat if plays.entries else None
        dealer = ((leader or 0) - 1) % rules.players
    referees = readings_of(Referee(plays, keeper, dealer, infer_gos, hands or ()))
    answered = referees[0]
    play, keeper, readings = answered.play, answered.keeper, _with_different_totals(referees)
    to_play = None if keeper.outcome else play.turn
    return ScoredPlay(
        valid=answered.violation is None,
        violation=answered.violation,
        events=tuple(keeper.events),
        totals=keeper.totals(),
        scores=keeper.board.scores,
        count=play.total,
        series=play.series,
        to_play=to_play,
        complete=to_play is None,
        winner=keeper.winner,
        assumptions=(GOS_MENDED,) if answered.mends_gos else (GOS_UNWRITTEN,) if readings else (),
        readings=readings,
        miscounts=plays.miscounts(keeper.events),
    )


def _with_different_totals(referees: list[Referee]) -> tuple[Reading, ...]:
    """The first reading with each total, or none if they all agree."""
    first_with: dict[tuple[int, ...], Referee] = {}
    for referee in referees:
        first_with.setdefault(referee.keeper.totals(), referee)
    if len(first_with) == 1:
        return ()
    return tuple(
        Reading(tuple(event.seat for event in referee.keeper.events if event.type == "play"), totals)
        for totals, referee in first_with.items()
    )


def score_deal(
    rules: Rules,
    hands: Sequence[Cards],
    crib: Cards,
    starter: Card,
    dealer: int,
    plays: Log | None = None,
    infer_gos: bool | None = None,
    starting_scores: Sequence[int] | None = None,
) -> ScoredDeal:
    """Without `plays`, the play is passed over. Raises InvalidInput for cards that no deal could have."""
    keeper = Scorekeeper(rules, Board.at(rules, starting_scores, "starting_scores"))
    rules.check_seat(dealer, "dealer")
    deck = OneDeck()
    deck.take_hands(hands, rules.players, rules.kept)
    deck.take_all(crib, "the crib", "/crib", rules.crib_size)
    deck.take(starter, "the starter", "/starter")

    keeper.turn_starter(dealer, starter)
    violation, played_out, assumptions = None, True, []
    if plays is not None:
        referee = readings_of(Referee(plays, keeper, dealer, infer_gos, hands, (*crib, starter)))[0]
        keeper = referee.keeper
        violation = None if keeper.outcome else referee.violation
        played_out = referee.play.turn is None
        if referee.mends_gos:
            assumptions.append(GOS_MENDED)
        if not (played_out or violation or keeper.outcome):
            assumptions.append(PLAY_UNFINISHED)
        hands = [with_suits_shown(hand, referee.play.laid_by(seat)) for seat, hand in enumerate(hands)]
    if played_out and not violation:
        for showing in order_of_showing(dealer, list(map(in_order, hands)), in_order(crib)):
            keeper.show(showing, starter)

    known = sum(hands, crib)
    shows = [event for event in keeper.events if event.type in ("show", "crib")]
    if any(suits_matter(event.cards, starter, event.type == "crib", known) for event in shows):
        assumptions.append(SUITS_UNKNOWN)
    return ScoredDeal(
        valid=violation is None,
        violation=violation,
        events=tuple(keeper.events),
        totals=keeper.totals(),
        scores=keeper.board.scores,
        winner=keeper.winner,
        assumptions=tuple(assumptions),
        miscounts=plays.miscounts(keeper.events) if plays else (),
        complete=keeper.outcome is not None or (played_out and not violation),
    )
