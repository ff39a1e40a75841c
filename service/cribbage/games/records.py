"""The review of a game that was played anywhere, from what someone wrote down."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated

from cribbage.games.review import Choice, Decisions, PointsLost, costliest_in_words, judge_choices
from cribbage.games.skill import Skill, skill_of
from cribbage.notation.records.lines import SkippedLine
from cribbage.notation.records.record import WrittenRecord
from cribbage.rules.assumptions import SCORES_DIFFER, SUITS_AVERAGED, Assumption, Assumptions
from cribbage.rules.cards import Card, Cards, in_order, without
from cribbage.rules.logs.deals import FollowedDeal, WrittenDeal, follow_deal, keeper_for
from cribbage.rules.logs.log import Miscount
from cribbage.rules.logs.referee import Violation
from cribbage.rules.play import Entry, Play, PlayEntry
from cribbage.rules.show import show_total
from cribbage.rules.show_assumptions import possible_totals
from cribbage.rules.suits import matched
from cribbage.rules.wording import listed
from cribbage.strategy.advice import LevelUsed, PlayAdvice, ThrowAdvice
from cribbage.strategy.advisor import advise_play, advise_throw
from cribbage.strategy.positions import PlayPosition, throw_at


@dataclass(frozen=True)
class Misclaim:
    """A count that the text says a person made, and that no suits could make right."""

    seat: int
    type: Annotated[str, "What was counted: `play`, `show` or `crib`."]
    cards: Annotated[Cards, "The card laid, or the cards shown."]
    claimed: int
    points: Annotated[int, "The true count."]

    def __str__(self) -> str:
        cards = " ".join(self.cards)
        return f"Miscounted: {self.claimed} was claimed for {cards}, which made {self.points}."


@dataclass(frozen=True)
class ShowCounted:
    """What a hand or the crib is worth."""

    seat: int
    crib: bool
    total: Annotated[int, "Without any points that hang on suits that were not given."]


@dataclass(frozen=True)
class NextChoice:
    """Advice on the choice at which the record stops. The one that does not apply is null."""

    throw: ThrowAdvice | None = None
    play: PlayAdvice | None = None


@dataclass(frozen=True)
class DealUnderstood:
    """One deal, as it was understood."""

    number: Annotated[int, "Its number in the text, or else its place, from 1."]
    dealer: Annotated[int, "The dealer's seat."]
    scores: Annotated[tuple[int, ...], "The board before it, by side. Empty if that is not known."]
    hands: Annotated[list[Cards], "By seat: the cards kept, if they were given or all laid."]
    thrown: Annotated[list[Cards], "By seat: the cards thrown, if they were given."]
    starter: Annotated[Card | None, "Null if it is not known."]
    plays: Annotated[tuple[PlayEntry, ...], "The legal part of the play, with every seat and go written."]
    totals: Annotated[tuple[int, ...], "By side: all that can be counted from what is known."]
    shows: Annotated[list[ShowCounted], "Each hand or crib whose cards and starter are known, in order."]
    complete: Annotated[bool, "True if nothing is missing from `totals`, as far as the crib or a win."]
    violation: Annotated[Violation | None, "It ends this deal, and not the review."]
    miscounts: Annotated[tuple[Miscount, ...], "The wrong marks in its play."]
    misclaims: Annotated[list[Misclaim], "The wrong counts that people claimed."]

    def faults(self) -> Iterator[str]:
        if self.violation:
            yield f"Not legal: {self.violation.detail}"
        yield from map(str, (*self.miscounts, *self.misclaims))


@dataclass(frozen=True)
class RecordReview:
    """One seat's choices against the best, with each deal as it was understood."""

    seat: Annotated[int, "The seat that was reviewed."]
    level: LevelUsed
    variant: Annotated[str, "Such as `six_card`."]
    players: int
    target: int
    deals: Annotated[list[DealUnderstood], "In order."]
    decisions: Decisions
    points_lost: PointsLost
    skill: Skill
    next: Annotated[NextChoice | None, "Null unless the last deal stops at this seat's throw or card."]
    skipped: Annotated[list[SkippedLine], "In order. Show these before any verdict or advice."]
    assumptions: Assumptions

    def __repr__(self) -> str:
        dealt = "dealt" if self.deals[0].dealer == self.seat else "did not deal"
        lines = list(map(str, self.skipped))
        lines += [f"Seat {self.seat}, who {dealt} first: {costliest_in_words(self.decisions)}"]
        lines += [f"Deal {deal.number}. {fault}" for deal in self.deals for fault in deal.faults()]
        lines += map(str, self.assumptions)
        if self.next:
            lines += ["What to do now:", str(self.next.throw or self.next.play)]
        return "\n".join(lines)


def review_written(record: WrittenRecord, level: str) -> RecordReview:
    rules = record.rules
    followed = [(deal, follow_deal(rules, deal, keeper_for(rules, deal))) for deal in record.deals]
    choices = [choice for each in followed for choice in _choices(record, *each)]
    reviewed = judge_choices(choices, level)
    return RecordReview(
        seat=record.seat,
        level=reviewed.level,
        variant=rules.variant,
        players=rules.players,
        target=rules.target,
        deals=[_understood(*each) for each in followed],
        decisions=reviewed.decisions,
        points_lost=reviewed.points_lost,
        skill=skill_of(reviewed, rules),
        next=_next_choice(record, *followed[-1], level),
        skipped=list(record.skipped),
        assumptions=(*_assumptions(record, followed), *record.assumptions),
    )


def _choices(record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal) -> Iterator[Choice]:
    """Each is made of the seat's own cards and those laid so far, so no other hand can sway it."""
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


def _next_choice(
    record: WrittenRecord, deal: WrittenDeal, followed: FollowedDeal, level: str
) -> NextChoice | None:
    rules, seat, stakes = record.rules, record.seat, record.stakes
    hand, thrown = in_order(followed.hands[seat]), in_order(deal.thrown[seat])
    if followed.violation or followed.keeper.outcome or record.handed_over or deal.claims:
        return None
    if len(hand) == rules.dealt:
        board = None if deal.scores is None else followed.board
        return NextChoice(throw=advise_throw(throw_at(rules, seat, deal.dealer, hand, board, stakes), level))
    play = followed.play or Play.begin(rules, deal.dealer)
    if play.turn != seat or not hand:
        return None
    play, board = _with_own_suits(play, seat, hand), None if deal.scores is None else followed.keeper.board
    hand = without(hand, play.laid_by(seat))
    position = PlayPosition(seat, deal.dealer, hand, play, thrown, deal.starter, board, stakes)
    return NextChoice(play=advise_play(position, level))


def _with_own_suits(play: Play, seat: int, kept: Cards) -> Play:
    """A seat knew the suits of its cards, though the line of play may not give them."""
    own = iter(matched(kept, play.laid_by(seat)))
    entries = [
        Entry(seat, next(own)) if entry.card and entry.seat == seat else entry for entry in play.entries
    ]
    return replace(play, entries=tuple(entries))


def _understood(deal: WrittenDeal, followed: FollowedDeal) -> DealUnderstood:
    keeper = followed.keeper
    return DealUnderstood(
        number=deal.number,
        dealer=deal.dealer,
        scores=tuple(deal.scores or ()),
        hands=list(map(in_order, followed.hands)),
        thrown=list(map(in_order, deal.thrown)),
        starter=deal.starter,
        plays=followed.play.told() if followed.play else (),
        totals=keeper.totals(),
        shows=[
            ShowCounted(each.seat, each.crib, show_total(each.cards, deal.starter, each.crib))
            for each in followed.showings
            if deal.starter
        ],
        complete=_is_whole(followed),
        violation=followed.violation,
        miscounts=deal.plays.miscounts(keeper.events) if deal.plays else (),
        misclaims=list(_misclaims(deal, followed)),
    )


def _misclaims(deal: WrittenDeal, followed: FollowedDeal) -> Iterator[Misclaim]:
    for event in followed.keeper.events:
        if event.claim:
            yield Misclaim(event.seat, event.type, event.cards, *event.claim)
    known = sum(followed.hands, deal.known_crib)
    for each in followed.showings:
        if deal.starter and (claimed := deal.claims.get((each.seat, each.crib))) is not None:
            totals = possible_totals(each.cards, deal.starter, each.crib, known)
            if claimed not in totals and not (
                claimed == 19 and 0 in totals
            ):  # by custom, nineteen means none
                yield Misclaim(each.seat, "crib" if each.crib else "show", each.cards, claimed, min(totals))


def _is_whole(followed: FollowedDeal) -> bool:
    """Without its play, a deal is whole only if heels ended it."""
    has_shows = any(event.type == "show" for event in followed.keeper.events)
    return followed.complete and (followed.play is not None or not has_shows)


def _assumptions(
    record: WrittenRecord, followed: list[tuple[WrittenDeal, FollowedDeal]]
) -> Iterator[Assumption]:
    """One for each code, which names its deals."""
    guesses = []
    for deal, each in followed:
        if not all(card.suit for card in (*each.hands[record.seat], *deal.thrown[record.seat])):
            guesses.append((SUITS_AVERAGED, deal.number))
        guesses += [(guess, deal.number) for guess in each.assumptions]
    for (earlier, each), (deal, _) in pairwise(followed):
        follows = deal.number == earlier.number + 1 and earlier.scores and deal.scores and _is_whole(each)
        if follows and tuple(deal.scores or ()) != each.keeper.board.scores:
            guesses.append((SCORES_DIFFER, deal.number))
    for code in dict.fromkeys(guess.code for guess, _ in guesses):
        alike = [(guess, number) for guess, number in guesses if guess.code == code]
        numbers = list(dict.fromkeys(number for _, number in alike))
        yield Assumption(
            code, f"{'Deal' if len(numbers) == 1 else 'Deals'} {listed(numbers)}: {alike[0][0].detail}"
        )
