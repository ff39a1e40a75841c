"""What one seat, or a spectator, may see. Nothing else decides that."""

from typing import NamedTuple

from cribbage.rules import shuffle
from cribbage.rules.board import SKUNK_LINES, Result
from cribbage.rules.cards import Card, Cards
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game, Phase
from cribbage.rules.game.record import Record
from cribbage.rules.play import Entry
from cribbage.rules.seating import deal_size, side_of, throw_size


class Shuffle(NamedTuple):
    commitment: str
    seed: str | None
    chosen_by_caller: bool


class View(NamedTuple):
    game_id: str
    version: int
    seat: int | None
    players: int
    seats: tuple[str, ...]
    sides: tuple[int, ...]
    target: int
    skunk_lines: tuple[int, ...]
    phase: Phase
    deal: int
    dealer: int
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    to_act: tuple[int, ...]
    hand: Cards
    thrown: Cards
    throw_size: int
    hand_sizes: tuple[int, ...]
    crib_size: int
    starter: Card | None
    count: int  # type: ignore[assignment]
    series: Cards
    plays: tuple[Entry, ...]
    legal_cards: Cards
    result: Result | None
    shuffle: Shuffle


def see(record: Record, seat: int | None, from_event: int | None = None) -> tuple[View, list[Event]]:
    """The position, and the events from that index on (by default, none)."""
    game = record.game
    setup, board, play = game.setup, game.board, game.play
    players = setup.players
    view = View(
        game_id=shuffle.game_id(setup.seed),
        version=len(record.moves),
        seat=seat,
        players=players,
        seats=setup.seats,
        sides=tuple([side_of(each, players) for each in range(players)]),
        target=board.target,
        skunk_lines=SKUNK_LINES[board.target],
        phase=game.phase,
        deal=game.number,
        dealer=game.dealer,
        scores=board.scores,
        back_pegs=board.back_pegs,
        to_act=game.to_act,
        hand=() if seat is None else game.hands[seat],
        thrown=() if seat is None else game.thrown[seat],
        throw_size=throw_size(players),
        hand_sizes=tuple(map(len, game.hands)),
        crib_size=len(game.crib),
        starter=game.deal.starter if play else None,
        count=play.total if play else 0,
        series=play.series if play else (),
        plays=play.entries if play else (),
        legal_cards=() if seat is None else game.legal_cards(seat),
        result=board.result,
        shuffle=Shuffle(
            commitment=shuffle.commitment(setup.seed),
            seed=setup.seed if game.phase == "over" else None,
            chosen_by_caller=setup.seed_given or bool(setup.deals),
        ),
    )
    events = () if from_event is None else record.events[from_event:]
    return view, [_as_seen(event, game, seat) for event in events]


def _as_seen(event: Event, game: Game, seat: int | None) -> Event:
    if event.type == "deal":
        size = deal_size(game.setup.players)
        return event._replace(cards=() if seat is None else event.cards[seat * size : (seat + 1) * size])
    if event.type == "throw" and event.seat != seat:
        return event._replace(cards=())
    return event
