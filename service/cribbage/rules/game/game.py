"""A whole game. `begin` and `advance` are pure, and make every step that is no one's choice."""

from typing import Literal, NamedTuple

from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, in_order, without
from cribbage.rules.english import counted
from cribbage.rules.errors import IllegalMove
from cribbage.rules.events import Event
from cribbage.rules.game.setup import Deal, Setup
from cribbage.rules.play import Play
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.seating import throw_size

MoveType = Literal["throw", "play"]
Phase = Literal["throw", "play", "over"]


class Move(NamedTuple):
    type: MoveType
    seat: int
    cards: Cards


class Game(NamedTuple):
    """`hands` are the cards still held. `play` is None until the starter is turned."""

    setup: Setup
    number: int
    dealer: int
    deal: Deal
    thrown: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    play: Play | None
    board: Board
    event_count: int

    @property
    def phase(self) -> Phase:
        if self.board.winner is not None:
            return "over"
        return "throw" if self.play is None else "play"

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.board.winner is not None:
            return ()
        if self.play is None:
            return tuple([seat for seat, thrown in enumerate(self.thrown) if not thrown])
        return () if self.play.turn is None else (self.play.turn,)

    @property
    def crib(self) -> Cards:
        return in_order(sum(self.thrown, (self.deal.crib,) if self.deal.crib else ()))

    def legal_cards(self, seat: int) -> Cards:
        if seat not in self.to_act:
            return ()
        return self.hands[seat] if self.play is None else self.play.playable(self.hands[seat])


def begin(setup: Setup) -> tuple[Game, list[Event]]:
    keeper = Scorekeeper(setup.board(), deal=1, first_index=0)
    dealer = setup.dealer
    if dealer is None:
        dealer, cuts = setup.cut_for_deal()
        for seat, card in cuts:
            keeper.record("cut_for_deal", seat, (card,))
    return _deal(setup, 1, dealer, keeper, 0), keeper.events


def advance(game: Game, move: Move) -> tuple[Game, list[Event]]:
    """Raises IllegalMove for a move that the rules forbid."""
    type, seat, cards = move
    check_turn(game, seat, type)
    if type == "throw" and len(cards) != (size := throw_size(game.setup.players)):
        detail = f"Throw {counted(size, 'card')} to the crib, not {len(cards)}."
        raise IllegalMove("wrong_throw_size", detail, "/cards")
    hand = game.hands[seat]
    for card in cards:
        if card not in hand:
            detail = f"Seat {seat} does not hold {card}."
            raise IllegalMove("card_not_in_hand", detail, f"/cards/{cards.index(card)}")
    hands = (*game.hands[:seat], without(hand, cards), *game.hands[seat + 1 :])
    keeper = Scorekeeper(game.board, game.number, game.event_count)
    if game.play is None:
        return _throw(game, seat, in_order(cards), hands, keeper), keeper.events
    return _lay(game, game.play, cards[0], hands, keeper), keeper.events


def check_turn(game: Game, seat: int, type: MoveType | None = None) -> None:
    """Raise IllegalMove unless the seat has a move, of that type if one is given."""
    phase = game.phase
    if phase == "over":
        raise IllegalMove("game_over", f"The game is over: side {game.board.winner} won.")
    if type and type != phase:
        now = "The throws are done: play a card." if game.play else "Every seat must throw before the play."
        raise IllegalMove("wrong_phase", now, "/type")
    if game.play is None:
        if game.thrown[seat]:
            raise IllegalMove("not_your_turn", f"Seat {seat} has already thrown.", "/seat")
    elif seat != game.play.turn:
        raise IllegalMove("not_your_turn", f"It is seat {game.play.turn}'s turn, not seat {seat}'s.", "/seat")


def _deal(setup: Setup, number: int, dealer: int, keeper: Scorekeeper, earlier_events: int) -> Game:
    deal = setup.deal(number, dealer)
    keeper.deal = number
    keeper.record("deal", dealer, sum(deal.hands, ()))
    events = earlier_events + len(keeper.events)
    return Game(setup, number, dealer, deal, ((),) * setup.players, deal.hands, None, keeper.board, events)


def _throw(game: Game, seat: int, cards: Cards, hands: tuple[Cards, ...], keeper: Scorekeeper) -> Game:
    setup, number, dealer, deal, thrown, _, play, _, events = game
    keeper.record("throw", seat, cards)
    thrown = (*thrown[:seat], cards, *thrown[seat + 1 :])
    if all(thrown):
        keeper.turn_starter(dealer, deal.starter)
        play = Play.begin(setup.players, dealer)
    return Game(setup, number, dealer, deal, thrown, hands, play, keeper.board, events + len(keeper.events))


def _lay(game: Game, play: Play, card: Card, hands: tuple[Cards, ...], keeper: Scorekeeper) -> Game:
    setup, number, dealer, deal, thrown, _, _, _, events = game
    try:
        play = keeper.lay(play, card)
    except IllegalMove as refusal:
        raise refusal.under("/cards/0") from None
    # A hand is kept in order, so its first card is its lowest.
    while play.turn is not None and keeper.board.winner is None and not play.fits(hands[play.turn][0]):
        play = keeper.go(play)
    if not any(play.left):
        keeper.show(dealer, list(map(without, deal.hands, thrown)), game.crib, deal.starter)
        if keeper.board.winner is None:
            return _deal(setup, number + 1, (dealer + 1) % setup.players, keeper, events)
    return Game(setup, number, dealer, deal, thrown, hands, play, keeper.board, events + len(keeper.events))
