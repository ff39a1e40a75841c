"""What one seat, or a spectator, may see. Nothing else decides that."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from cribbage.rules import shuffle
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, in_order, without
from cribbage.rules.events import Event, EventType, points_by_side
from cribbage.rules.game.game import Game, Phase
from cribbage.rules.game.record import Record
from cribbage.rules.game.setup import Counting
from cribbage.rules.outcome import Reason, Stakes
from cribbage.rules.play import Entry, Play
from cribbage.rules.scorekeeper import Showing
from cribbage.rules.variants import Rules


class Shuffle(NamedTuple):
    commitment: str
    seed: str | None
    chosen_by_caller: bool


class Result(NamedTuple):
    winner: int
    reason: Reason
    skunks: tuple[int, ...]
    skunked: int
    game_points: tuple[int, ...]


class View(NamedTuple):
    """`rules`, `board` and `play` are whole, since everyone can see all that they hold."""

    game_id: str
    version: int
    seat: int | None
    seats: tuple[str, ...]
    rules: Rules
    counting: Counting
    play_forced: bool
    stakes: Stakes
    phase: Phase
    deal: int
    dealer: int
    board: Board
    to_act: tuple[int, ...]
    hand: Cards
    thrown: Cards
    legal_cards: Cards
    hand_sizes: tuple[int, ...]
    crib_size: int
    starter: Card | None
    play: Play | None
    showing: Showing | None
    result: Result | None
    shuffle: Shuffle

    @property
    def variant(self) -> str:
        return self.rules.variant

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        return self.rules.skunk_lines

    @property
    def throw_size(self) -> int:
        return self.rules.thrown

    @property
    def scores(self) -> tuple[int, ...]:
        return self.board.scores

    @property
    def back_pegs(self) -> tuple[int, ...]:
        return self.board.back_pegs

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(map(self.rules.side_of, range(self.rules.players)))

    @property
    def count(self) -> int:  # type: ignore[override]
        return self.play.total if self.play else 0

    @property
    def series(self) -> Cards:
        return self.play.series if self.play else ()

    @property
    def plays(self) -> tuple[Entry, ...]:
        return self.play.entries if self.play else ()


class DealSeen(NamedTuple):
    """A deal so far. `hands` and `thrown` are by seat, and like `crib` hold only the cards that are known."""

    deal: int
    dealer: int
    starter: Card | None
    hands: list[Cards]
    thrown: list[Cards]
    crib: Cards
    events: list[Event]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.events[-1].scores

    @property
    def points(self) -> list[int]:
        return points_by_side(self.events, len(self.scores))


def result_of(game: Game) -> Result | None:
    if (outcome := game.outcome) is None:
        return None
    game_points = outcome.game_points(game.setup.stakes)
    return Result(outcome.winner, outcome.reason, outcome.skunks, outcome.skunked, game_points)


def view_of(game: Game, seat: int | None, is_open: bool = False) -> View:
    """Only a finished game can be open, and `games/secrecy.py` says which are."""
    setup = game.setup
    return View(
        game_id=shuffle.game_id(setup.seed),
        version=game.version,
        seat=seat,
        seats=game.seats,
        rules=game.rules,
        counting=setup.counting,
        play_forced=setup.play_forced,
        stakes=setup.stakes,
        phase=game.phase,
        deal=game.number,
        dealer=game.dealer,
        board=game.board,
        to_act=game.to_act,
        hand=() if seat is None else game.hands[seat],
        thrown=() if seat is None else game.thrown[seat],
        legal_cards=() if seat is None else game.legal_cards(seat),
        hand_sizes=tuple(map(len, game.hands)),
        crib_size=len(game.crib),
        starter=game.deal.starter if game.play else None,
        play=game.play,
        showing=game.showing,
        result=result_of(game),
        shuffle=Shuffle(
            commitment=shuffle.commitment(setup.seed),
            seed=setup.seed if is_open else None,
            chosen_by_caller=setup.seed_given or bool(setup.deals),
        ),
    )


def events_seen(record: Record, seat: int | None, from_event: int = 0) -> list[Event]:
    return [_as_seen(event, record.game.rules, seat) for event in record.events[from_event:]]


def deals_seen(record: Record, seat: int | None, every_card: bool = False) -> list[DealSeen]:
    """`every_card` is only for a game that is open."""
    setup, deals = record.game.setup, []
    seats = range(setup.rules.players)
    seen_in_full = seats if every_card else [seat]
    by_deal = groupby(record.events if every_card else events_seen(record, seat), attrgetter("deal"))
    for number, happenings in by_deal:
        events = list(happenings)
        dealer = next(event.seat for event in events if event.type == "deal")
        dealt = setup.deal(number, dealer)
        thrown = [_cards_in(events, each, "throw") for each in seats]
        hands = [
            without(dealt.hands[each], thrown[each])
            if each in seen_in_full
            else _cards_in(events, each, "play", "show")
            for each in seats
        ]
        from_deck = (dealt.crib,) if dealt.crib and every_card else ()
        crib = _cards_in(events, dealer, "crib") or in_order(sum(thrown, from_deck))
        starter = next((event.starter for event in events if event.type == "starter"), None)
        deals.append(DealSeen(number, dealer, starter, hands, thrown, crib, events))
    return deals


def _cards_in(events: list[Event], seat: int, *types: EventType) -> Cards:
    return in_order(
        {card for event in events if event.seat == seat and event.type in types for card in event.cards}
    )


def _as_seen(event: Event, rules: Rules, seat: int | None) -> Event:
    if event.type == "deal":
        return event._replace(cards=() if seat is None else event.cards[seat * rules.dealt :][: rules.dealt])
    if event.type == "throw" and event.seat != seat:
        return event._replace(cards=())
    return event
