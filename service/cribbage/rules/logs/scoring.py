"""Scoring a logged play, or a whole logged deal. A broken rule is an answer, not an error."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.rules.assumptions import GOS_MENDED, GOS_UNWRITTEN, Assumption
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, OneDeck
from cribbage.rules.events import Event
from cribbage.rules.logs.deals import WrittenDeal, follow_deal
from cribbage.rules.logs.log import Log, Miscount
from cribbage.rules.logs.readings import readings_of
from cribbage.rules.logs.referee import Referee, Violation
from cribbage.rules.scorekeeper import Scorekeeper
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
    lines += map(str, (*scored.miscounts, *scored.assumptions))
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
    return tuple(Reading(referee.layers, totals) for totals, referee in first_with.items())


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

    deal = WrittenDeal(dealer, hands, crib=crib, starter=starter, plays=plays, infer_gos=infer_gos)
    followed = follow_deal(rules, deal, keeper)
    keeper = followed.keeper
    return ScoredDeal(
        valid=followed.violation is None,
        violation=followed.violation,
        events=tuple(keeper.events),
        totals=keeper.totals(),
        scores=keeper.board.scores,
        winner=keeper.winner,
        assumptions=followed.assumptions,
        miscounts=plays.miscounts(keeper.events) if plays else (),
        complete=followed.complete,
    )
