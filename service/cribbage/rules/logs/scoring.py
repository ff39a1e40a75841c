"""Scoring a logged play, or a whole logged deal. A broken rule is an answer, not an error."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from cribbage.rules.assumptions import GOS_MENDED, GOS_UNWRITTEN, Assumptions
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, OneDeck
from cribbage.rules.events import GameEvent
from cribbage.rules.logs.deals import WrittenDeal, follow_deal
from cribbage.rules.logs.log import Log, Miscount
from cribbage.rules.logs.readings import readings_of
from cribbage.rules.logs.referee import Referee, Violation
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.variants import Rules
from cribbage.rules.wording import columns

Scores = Annotated[tuple[int, ...], "The board now, by side."]
Winner = Annotated[int | None, "The side that has won the game."]
Miscounts = Annotated[tuple[Miscount, ...], "The wrong marks in a `plays` text. They do not make it invalid."]


@dataclass(frozen=True)
class Reading:
    """One way in which the cards could have been laid, as far as any win."""

    seats: Annotated[tuple[int, ...], "Who laid each card, in order."]
    totals: Annotated[tuple[int, ...], "What each side then pegged."]


@dataclass(frozen=True)
class ScoredPlay:
    """The legal part of the log, scored."""

    valid: Annotated[bool, "True if no rule was broken."]
    violation: Annotated[Violation | None, "If no reading is legal, that of the one that got furthest."]
    events: Annotated[tuple[GameEvent, ...], "Each card, go and last card, implied ones included."]
    totals: Annotated[tuple[int, ...], "What each side pegged, even past the target."]
    scores: Scores
    count: Annotated[int, "The live count: 0 once a count has ended."]
    series: Annotated[Cards, "The cards of the live count."]
    to_play: Annotated[int | None, "The seat to act."]
    complete: Annotated[bool, "True when the play is over, or a side has won."]
    winner: Winner
    assumptions: Assumptions
    readings: Annotated[
        tuple[Reading, ...],
        "When other gos would give other totals: one reading for each total, the answered one first. "
        "A log with no gos gets these even without `infer_gos`, if it is legal as far as any win. "
        "A text with some gos gets those in which another side wins.",
    ]
    miscounts: Miscounts

    def __repr__(self) -> str:
        return _in_words(self)


@dataclass(frozen=True)
class ScoredDeal:
    """A deal, scored as far as it goes."""

    valid: Annotated[bool, "True if no rule was broken before the game was won."]
    violation: Violation | None
    events: Annotated[tuple[GameEvent, ...], "The starter, the play, each show and the crib."]
    complete: Annotated[bool, "True once the crib is counted or a side has won."]
    totals: Annotated[tuple[int, ...], "What each side scored so far, even past the target."]
    scores: Scores
    winner: Winner
    assumptions: Assumptions
    miscounts: Miscounts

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
        events=tuple([event.in_full() for event in keeper.events]),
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

    deal = WrittenDeal(
        dealer, hands, crib=crib, starter=starter, scores=starting_scores, plays=plays, infer_gos=infer_gos
    )
    followed = follow_deal(rules, deal, keeper)
    keeper = followed.keeper
    return ScoredDeal(
        valid=followed.violation is None,
        violation=followed.violation,
        events=tuple([event.in_full() for event in keeper.events]),
        totals=keeper.totals(),
        scores=keeper.board.scores,
        winner=keeper.winner,
        assumptions=followed.assumptions,
        miscounts=plays.miscounts(keeper.events) if plays else (),
        complete=followed.complete,
    )
