"""What one seat, or a spectator, may see. Nothing else decides that."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Annotated, NamedTuple

from cribbage.rules import shuffle
from cribbage.rules.cards import Card, Cards, in_order, without
from cribbage.rules.events import Event, EventType
from cribbage.rules.game.history import History
from cribbage.rules.game.setup import Counting
from cribbage.rules.game.snapshot import Phase, Snapshot
from cribbage.rules.outcome import Ending, Stakes
from cribbage.rules.play import PlayEntry
from cribbage.rules.scorekeeper import Showing
from cribbage.rules.variants import Rules, rules_for


@dataclass(frozen=True)
class Shuffle:
    """What is needed to check that the cards were fixed before the game began."""

    commitment: Annotated[str, "The SHA-256 of the seed's UTF-8, in hex."]
    seed: Annotated[str | None, "Null until the game is open. A sealed game never shows a chosen seed."]
    chosen_by_caller: Annotated[bool, "True if `seed` or `deals` was given, so the creator knows the cards."]


@dataclass(frozen=True)
class GameResult:
    """How a game ended."""

    winner: Annotated[int, "The winning side."]
    reason: Ending
    skunks: Annotated[tuple[int, ...], "By side: 0, 1 for skunked, or 2 for double-skunked."]
    game_points: Annotated[
        tuple[int, ...], "By side, at the game's stakes. A loser has 0. Of two, the higher decides the prize."
    ]


@dataclass(frozen=True)
class GameView:
    """What one seat, or a spectator, may see."""

    game_id: Annotated[str, "The same throughout a game."]
    version: Annotated[int, "The number of moves made so far, resigning and handing over included."]
    seat: Annotated[int | None, "The viewer, or null for a spectator."]
    variant: Annotated[str, "Such as `six_card`."]
    players: int
    seats: Annotated[tuple[str, ...], "Who sits in each seat now: `human` or a level."]
    sides: Annotated[tuple[int, ...], "Each seat's side."]
    target: Annotated[int, "The score that ends the game."]
    skunk_lines: Annotated[tuple[int, ...], "The scores on or below which a loser is skunked, or doubly."]
    counting: Counting
    play_forced: Annotated[bool, "Whether a person's only legal card is laid for them."]
    stakes: Stakes
    phase: Annotated[Phase, "`count` comes only where people count."]
    deal: Annotated[int, "The deal, from 1."]
    dealer: Annotated[int, "The dealer's seat."]
    scores: Annotated[tuple[int, ...], "The front pegs, by side."]
    back_pegs: Annotated[tuple[int, ...], "Where each side stood before its last score."]
    to_act: Annotated[tuple[int, ...], "The seats that may move. Throws come in any order."]
    hand: Annotated[Cards, "The cards that the viewer still holds."]
    thrown: Annotated[Cards, "What the viewer threw in this deal."]
    throw_size: Annotated[int, "How many cards each seat throws."]
    hand_sizes: Annotated[tuple[int, ...], "How many cards each seat holds."]
    crib_size: Annotated[int, "How many cards are in the crib."]
    starter: Annotated[Card | None, "Null until it is turned."]
    count: Annotated[int, "The live count."]
    series: Annotated[Cards, "The cards of the live count."]
    plays: Annotated[tuple[PlayEntry, ...], "This deal's play, with every seat and go written."]
    legal_cards: Annotated[Cards, "What the viewer may throw or lay now."]
    showing: Annotated[Showing | None, "The cards that wait for a `claim`, when the phase is `count`."]
    result: GameResult | None
    shuffle: Shuffle

    @property
    def rules(self) -> Rules:
        return rules_for(self.variant, self.players, self.target)


class DealSeen(NamedTuple):
    """A deal so far. `hands` and `thrown` are by seat, and like `crib` hold only the cards that are known."""

    deal: int
    dealer: int
    starter: Card | None
    hands: list[Cards]
    thrown: list[Cards]
    crib: Cards
    events: list[Event]


def result_of(game: Snapshot) -> GameResult | None:
    if (outcome := game.outcome) is None:
        return None
    return GameResult(outcome.winner, outcome.reason, outcome.skunks, outcome.game_points(game.setup.stakes))


def view_of(game: Snapshot, seat: int | None, shows_seed: bool = False) -> GameView:
    setup, rules, play = game.setup, game.rules, game.play
    return GameView(
        game_id=shuffle.game_id(setup.seed),
        version=game.version,
        seat=seat,
        variant=rules.variant,
        players=rules.players,
        seats=game.seats,
        sides=tuple(map(rules.side_of, range(rules.players))),
        target=rules.target,
        skunk_lines=rules.skunk_lines,
        counting=setup.counting,
        play_forced=setup.play_forced,
        stakes=setup.stakes,
        phase=game.phase,
        deal=game.number,
        dealer=game.dealer,
        scores=game.board.scores,
        back_pegs=game.board.back_pegs,
        to_act=game.to_act,
        hand=() if seat is None else game.hands[seat],
        thrown=() if seat is None else game.thrown[seat],
        throw_size=rules.thrown,
        hand_sizes=tuple(map(len, game.hands)),
        crib_size=len(game.crib),
        starter=game.deal.starter if play else None,
        count=play.total if play else 0,
        series=play.series if play else (),
        plays=play.written_out() if play else (),
        legal_cards=() if seat is None else game.legal_cards(seat),
        showing=game.showing,
        result=result_of(game),
        shuffle=Shuffle(
            commitment=shuffle.commitment(setup.seed),
            seed=setup.seed if shows_seed else None,
            chosen_by_caller=setup.seed_given or bool(setup.deals),
        ),
    )


def events_seen(history: History, seat: int | None, from_event: int = 0) -> list[Event]:
    return [_as_seen(event, history.game.rules, seat) for event in history.events[from_event:]]


def deals_seen(history: History, seat: int | None, every_card: bool = False) -> list[DealSeen]:
    """`every_card` is only for a game that is open."""
    setup, deals = history.game.setup, []
    seats = range(setup.rules.players)
    seen_in_full = seats if every_card else [seat]
    by_deal = groupby(history.events if every_card else events_seen(history, seat), attrgetter("deal"))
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
