"""What is settled before the first card: the table, the board, and where the cards come from."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple, get_args

from cribbage.rules.board import Board
from cribbage.rules.cards import Card, Cards, OneDeck, in_order
from cribbage.rules.errors import InvalidInput, check_choice
from cribbage.rules.outcome import EVEN_STAKES, Stakes
from cribbage.rules.seating import seats_after
from cribbage.rules.shuffle import CUT, DEAL, Chance
from cribbage.rules.variants import Rules

HUMAN = "human"

Counting = Literal["auto", "manual", "muggins"]


class Deal(NamedTuple):
    """The cards of one deal. `crib` is the card dealt to it, in the games that have one."""

    hands: tuple[Cards, ...]
    starter: Card
    crib: Card | None = None

    def check(self, rules: Rules) -> None:
        deck = OneDeck()
        deck.take_hands(self.hands, rules.players, rules.dealt)
        deck.take(self.starter, "the starter", "/starter")
        if bool(self.crib) != bool(rules.dealt_to_crib):
            detail = "This game deals " + (
                "no card to the crib: leave crib out."
                if self.crib
                else "a card to the crib: give it as crib."
            )
            raise InvalidInput("wrong_card_count", detail, "/crib")
        if self.crib:
            deck.take(self.crib, "the crib", "/crib")


@dataclass(frozen=True, slots=True)
class Setup:
    """Raises InvalidInput if its parts do not fit together. With no `dealer`, the seats cut."""

    rules: Rules
    seats: tuple[str, ...]
    seed: str
    scores: tuple[int, ...]
    dealer: int | None = None
    deals: tuple[Deal, ...] = ()
    seed_given: bool = True
    counting: Counting = "auto"
    play_forced: bool = False
    stakes: Stakes = EVEN_STAKES

    def __post_init__(self) -> None:
        if len(self.seats) != self.rules.players:
            detail = f"seats must name each of the {self.rules.players} players, not {len(self.seats)}."
            raise InvalidInput("invalid_field", detail, "/seats")
        self.board()
        if self.rules.lowest_wins:
            check_choice(
                "counting", self.counting, ("auto",), f" in {self.rules.variant}, where a miscount would pay"
            )
        check_choice("counting", self.counting, get_args(Counting))
        if self.counting != "auto" and self.play_forced:
            detail = (
                "play_forced needs counting to be auto, since a card laid for a person could not be claimed."
            )
            raise InvalidInput("invalid_field", detail, "/play_forced")
        if self.dealer is not None:
            self.rules.check_seat(self.dealer, "dealer")
        elif self.deals:
            raise InvalidInput("invalid_field", "deals needs dealer, to say whose crib is first.", "/dealer")
        for index, deal in enumerate(self.deals):
            try:
                deal.check(self.rules)
            except InvalidInput as fault:
                raise fault.in_item("deals", index) from None

    def board(self) -> Board:
        return Board.at(self.rules, self.scores)

    def cut_for_deal(self) -> tuple[int, list[tuple[int, Card]]]:
        """The first dealer, and each card cut on the way. Seats tied for lowest cut again."""
        seats, cuts = list(range(self.rules.players)), []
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
        return _shuffled(self.rules, self.seed, number, dealer)


@lru_cache(maxsize=2048)  # every move replays each deal before it
def _shuffled(rules: Rules, seed: str, number: int, dealer: int) -> Deal:
    players, in_hands = rules.players, rules.players * rules.dealt
    *cards, starter = Chance(DEAL, seed, number).top_cards(in_hands + rules.dealt_to_crib + 1)
    order = seats_after(dealer, players)
    hands = [in_order(cards[order.index(seat) : in_hands : players]) for seat in range(players)]
    return Deal(tuple(hands), starter, *cards[in_hands:])
