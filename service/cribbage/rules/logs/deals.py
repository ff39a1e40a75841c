"""Following a written deal from the cut to the crib, and counting all that is known of it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from cribbage.rules.assumptions import GOS_MENDED, GOS_UNWRITTEN, PLAY_UNFINISHED, SUITS_UNKNOWN, Assumption
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, OneDeck, check_one_each, in_order
from cribbage.rules.errors import InvalidInput
from cribbage.rules.logs.log import Log
from cribbage.rules.logs.readings import readings_of
from cribbage.rules.logs.referee import Referee, Violation
from cribbage.rules.play import GO, Play
from cribbage.rules.scorekeeper import Scorekeeper, Showing, order_of_showing
from cribbage.rules.show_assumptions import suits_matter
from cribbage.rules.suits import left_after, with_suits_shown
from cribbage.rules.variants import Rules


class Counts(NamedTuple):
    """What people who counted for themselves made of a deal, where that was not the truth."""

    for_cards: Mapping[Card, int] = MappingProxyType({})
    for_shows: Mapping[tuple[int, bool], int] = MappingProxyType({})  # by seat, and whether it is the crib
    muggins: bool = False
    shows_made: int | None = None  # if the deal stopped there


class WrittenDeal(NamedTuple):
    """`hands` and `thrown` are by seat, and empty where they are not known.

    A hand is the cards kept or, if the deal stops before that seat's throw, the cards dealt.
    """

    dealer: int
    hands: Sequence[Cards]
    thrown: Sequence[Cards] = ()
    crib: Cards = ()
    starter: Card | None = None
    scores: Sequence[int] | None = None
    plays: Log | None = None
    infer_gos: bool | None = True
    counts: Counts = Counts()
    number: int = 1
    claims: Mapping[tuple[int, bool], int] = MappingProxyType({})  # as `Counts.for_shows`, but never pegged

    @property
    def known_crib(self) -> Cards:
        return self.crib or sum(self.thrown, ())

    def check(self, rules: Rules) -> None:
        """Raises InvalidInput unless one deck could have supplied it."""
        rules.check_seat(self.dealer, "dealer")
        Board.at(rules, self.scores)
        check_one_each(self.hands, rules.players)
        deck = OneDeck()
        for seat, (hand, thrown) in enumerate(zip(self.hands, self.thrown, strict=True)):
            is_as_dealt = len(hand) == rules.dealt and not thrown
            if is_as_dealt and self.plays:
                detail = (
                    f"Seat {seat}'s hand has all {rules.dealt} cards. Say which were thrown, in brackets."
                )
                raise InvalidInput("wrong_card_count", detail, f"/hands/{seat}")
            size = None if is_as_dealt or not hand else rules.kept
            deck.take_all(hand, f"seat {seat}'s hand", f"/hands/{seat}", size)
            deck.take_all(thrown, f"seat {seat}'s throw", f"/thrown/{seat}", rules.thrown if thrown else None)
        if self.crib:
            others = left_after(self.crib, sum(self.thrown, ()))
            if others is None or len(self.crib) != rules.crib_size:
                detail = f"The crib must have {rules.crib_size} cards, with those that were thrown."
                raise InvalidInput("invalid_field", detail, "/crib")
            deck.take_all(others, "the crib", "/crib")
        if self.starter:
            deck.take(self.starter, "the starter", "/starter")


class FollowedDeal(NamedTuple):
    """`board` is as it stood for the throws, and `hands` have whatever the play showed of them.

    `showings` are those whose cards and starter are known, whether or not the deal reached them.
    """

    keeper: Scorekeeper
    board: Board
    hands: Sequence[Cards]
    play: Play | None
    violation: Violation | None
    complete: bool
    assumptions: tuple[Assumption, ...]
    showings: Sequence[Showing]

    @property
    def has_shows(self) -> bool:
        return any(event.type == "show" for event in self.keeper.events)

    @property
    def is_whole(self) -> bool:
        """Without its play, a deal is whole only if heels ended it."""
        return self.complete and (self.play is not None or not self.has_shows)

    def is_turn_of(self, seat: int) -> bool:
        return self.play is not None and self.play.turn == seat and not self.violation


def follow_deal(rules: Rules, deal: WrittenDeal, keeper: Scorekeeper) -> FollowedDeal:
    """As far as a win, a broken rule or the end of an unfinished play. With no `plays`, none is needed."""
    if deal.scores is not None:
        keeper.give_any_head_start(deal.dealer)
    board, hands, play, violation, assumptions = keeper.board, deal.hands, None, None, []
    if deal.starter:
        keeper.turn_starter(deal.dealer, deal.starter)
    if deal.plays is not None:
        aside = (*deal.known_crib, *filter(None, [deal.starter]))
        start = Referee(deal.plays, keeper, deal.dealer, deal.infer_gos, hands, aside, deal.counts.for_cards)
        referee, *others = readings_of(start)
        keeper, play = referee.keeper, referee.play
        violation = None if keeper.outcome else referee.violation
        hands = [_as_shown(rules, hand, play.laid_by(seat)) for seat, hand in enumerate(hands)]
        if referee.mends_gos:
            assumptions.append(GOS_MENDED)
        elif deal.infer_gos and any(other.layers != referee.layers for other in others):
            assumptions.append(GOS_UNWRITTEN)
        if not (play.turn is None or violation or keeper.outcome):
            assumptions.append(PLAY_UNFINISHED)
    complete = keeper.outcome is not None
    showings = order_of_showing(deal.dealer, list(map(in_order, hands)), in_order(deal.known_crib))
    if deal.starter and not (complete or violation) and (play is None or play.turn is None):
        complete = _count_shows(keeper, showings, deal.starter, deal.counts)
        known = sum(hands, deal.known_crib)
        shows = [event for event in keeper.events if event.type in ("show", "crib")]
        if any(suits_matter(event.cards, deal.starter, event.type == "crib", known) for event in shows):
            assumptions.append(SUITS_UNKNOWN)
    countable = [each for each in showings if deal.starter and len(each.cards) == rules.show_size(each.crib)]
    return FollowedDeal(keeper, board, hands, play, violation, complete, tuple(assumptions), countable)


def _as_shown(rules: Rules, hand: Cards, laid: Cards) -> Cards:
    if hand:
        return with_suits_shown(hand, laid)
    return laid if len(laid) == rules.kept else ()


def _count_shows(keeper: Scorekeeper, showings: Sequence[Showing], starter: Card, counts: Counts) -> bool:
    """Whether every one was counted that could be before a side won."""
    none_missed = True
    for place, showing in enumerate(showings):
        if keeper.outcome:
            break
        was_made = counts.shows_made is None or place < counts.shows_made
        if was_made and len(showing.cards) == keeper.rules.show_size(showing.crib):
            keeper.show(showing, starter, counts.for_shows.get((showing.seat, showing.crib)))
        else:
            none_missed = False
    return none_missed


def follow_alone(rules: Rules, deal: WrittenDeal) -> FollowedDeal:
    """From the deal's own scores. Without them, nobody can go out."""
    board = Board.endless(rules) if deal.scores is None else Board.at(rules, deal.scores)
    return follow_deal(rules, deal, Scorekeeper(rules, board, muggins=deal.counts.muggins))


def at_turn_of(rules: Rules, deal: WrittenDeal, seat: int) -> WrittenDeal:
    """To ask what to play is to say that the others have nothing more to lay first."""
    if deal.plays and deal.plays.asks:
        for gos in range(rules.players + 1):
            asked = deal._replace(plays=deal.plays._replace(entries=deal.plays.entries + (GO,) * gos))
            if follow_alone(rules, asked).is_turn_of(seat):
                return asked
    return deal
