"""What is settled before the first card: the table, the board, and where the cards come from."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from cribbage.rules.board import LONG_GAME, Board
from cribbage.rules.cards import Card, Cards, OneDeck, in_order
from cribbage.rules.errors import InvalidInput
from cribbage.rules.seating import check_seat, deal_size, dealt_to_crib, seats_after
from cribbage.rules.shuffle import CUT, DEAL, Chance

HUMAN = "human"


class Deal(NamedTuple):
    """The cards of one deal. `crib` is the card dealt to it when three play."""

    hands: tuple[Cards, ...]
    starter: Card
    crib: Card | None = None

    def check(self, players: int) -> None:
        deck = OneDeck()
        deck.take_hands(self.hands, players, deal_size(players))
        deck.take(self.starter, "the starter", "/starter")
        if bool(self.crib) != bool(dealt_to_crib(players)):
            detail = "A card is dealt to the crib when three play, and only then: " + (
                "leave crib out." if self.crib else "give it as crib."
            )
            raise InvalidInput("wrong_card_count", detail, "/crib")
        if self.crib:
            deck.take(self.crib, "the crib", "/crib")


@dataclass(frozen=True, slots=True)
class Setup:
    """Raises InvalidInput if its parts do not fit together. With no `dealer`, the seats cut."""

    players: int
    seats: tuple[str, ...]
    seed: str
    scores: tuple[int, ...]
    target: int = LONG_GAME
    dealer: int | None = None
    deals: tuple[Deal, ...] = ()
    seed_given: bool = True

    def __post_init__(self) -> None:
        if len(self.seats) != self.players:
            detail = f"seats must name each of the {self.players} players, not {len(self.seats)}."
            raise InvalidInput("invalid_field", detail, "/seats")
        self.board()
        if self.dealer is not None:
            check_seat(self.dealer, self.players, "dealer")
        elif self.deals:
            raise InvalidInput("invalid_field", "deals needs dealer, to say whose crib is first.", "/dealer")
        for index, deal in enumerate(self.deals):
            try:
                deal.check(self.players)
            except InvalidInput as fault:
                detail = f"deals[{index}]: {fault.detail}"
                raise InvalidInput(fault.code, detail, f"/deals/{index}{fault.pointer}") from None

    def board(self) -> Board:
        return Board.at(self.scores, self.players, self.target)

    def cut_for_deal(self) -> tuple[int, list[tuple[int, Card]]]:
        """The first dealer, and each card cut on the way. Seats tied for lowest cut again."""
        seats, cuts = list(range(self.players)), []
        rounds = count(1)
        while len(seats) > 1:
            cut = list(zip(seats, Chance(CUT, self.seed, next(rounds)).top_cards(len(seats)), strict=True))
            cuts += cut
            lowest = min(card.rank for _, card in cut)
            seats = [seat for seat, card in cut if card.rank == lowest]
        return seats[0], cuts

    def deal(self, number: int, dealer: int) -> Deal:
        if number <= len(self.deals):
            scripted = self.deals[number - 1]
            return scripted._replace(hands=tuple(map(in_order, scripted.hands)))
        players = self.players
        in_hands = players * deal_size(players)
        *cards, starter = Chance(DEAL, self.seed, number).top_cards(in_hands + dealt_to_crib(players) + 1)
        order = seats_after(dealer, players)
        hands = [in_order(cards[order.index(seat) : in_hands : players]) for seat in range(players)]
        return Deal(tuple(hands), starter, *cards[in_hands:])
