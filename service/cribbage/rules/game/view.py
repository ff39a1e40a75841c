"""What one seat, or a spectator, may see. Nothing else decides that."""

from typing import NamedTuple

from cribbage.rules import shuffle
from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game, Phase
from cribbage.rules.game.record import Record
from cribbage.rules.outcome import Outcome
from cribbage.rules.play import Entry, Play
from cribbage.rules.variants import Rules


class Shuffle(NamedTuple):
    commitment: str
    seed: str | None
    chosen_by_caller: bool


class View(NamedTuple):
    """`rules`, `board` and `play` are whole, since everyone can see all that they hold."""

    game_id: str
    version: int
    seat: int | None
    seats: tuple[str, ...]
    rules: Rules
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
    result: Outcome | None
    shuffle: Shuffle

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


def view_of(game: Game, seat: int | None) -> View:
    setup = game.setup
    return View(
        game_id=shuffle.game_id(setup.seed),
        version=game.version,
        seat=seat,
        seats=setup.seats,
        rules=game.rules,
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
        result=game.outcome,
        shuffle=Shuffle(
            commitment=shuffle.commitment(setup.seed),
            seed=setup.seed if game.outcome else None,
            chosen_by_caller=setup.seed_given or bool(setup.deals),
        ),
    )


def events_seen(record: Record, seat: int | None, from_event: int = 0) -> list[Event]:
    return [_as_seen(event, record.game.rules, seat) for event in record.events[from_event:]]


def _as_seen(event: Event, rules: Rules, seat: int | None) -> Event:
    if event.type == "deal":
        return event._replace(cards=() if seat is None else event.cards[seat * rules.dealt :][: rules.dealt])
    if event.type == "throw" and event.seat != seat:
        return event._replace(cards=())
    return event
