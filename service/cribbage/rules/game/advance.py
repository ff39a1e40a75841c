"""How a game goes on: each move, and then every step that is no one's choice."""

from dataclasses import replace
from typing import Self

from cribbage.rules.cards import in_order, without
from cribbage.rules.events import Event
from cribbage.rules.game.legality import check_move
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Resign, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.game.snapshot import Snapshot
from cribbage.rules.outcome import resigned
from cribbage.rules.play import Play
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.seating import at_seat


def begin(setup: Setup) -> tuple[Snapshot, list[Event]]:
    table = GameUnderWay.begin(setup)
    return table.game, table.events


def advance(game: Snapshot, move: Move) -> tuple[Snapshot, list[Event]]:
    """Pure. Raises IllegalMove for a move that the rules forbid."""
    muggins = game.setup.counting == "muggins"
    table = GameUnderWay(
        replace(game), Scorekeeper(game.rules, game.board, game.number, game.event_count, muggins)
    )
    table.make(move)
    return table.game, table.events


class GameUnderWay:
    """Scratch paper for a run of moves. It changes its `game` in place, which nothing else may do."""

    def __init__(self, game: Snapshot, keeper: Scorekeeper) -> None:
        self.game = game
        self.events = keeper.events
        self._keeper = keeper

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        keeper = Scorekeeper(setup.rules, setup.board(), 1, 0, muggins=setup.counting == "muggins")
        dealer = setup.dealer
        if dealer is None:
            dealer, cuts = setup.cut_for_deal()
            for seat, card in cuts:
                keeper.record("cut_for_deal", seat, cards=(card,))
        keeper.give_any_head_start(dealer)
        table = cls(Snapshot(setup, setup.seats, 1, dealer, setup.deal(1, dealer), keeper.board), keeper)
        table._hand_out()
        table.game.event_count = len(keeper.events)
        return table

    def make(self, move: Move) -> None:
        """Raises IllegalMove for a move that the rules forbid."""
        game, keeper, events_before = self.game, self._keeper, len(self.events)
        check_move(game, move)
        if isinstance(move, Lay):
            self._lay(move)
        elif isinstance(move, Throw):
            self._throw(move)
        elif isinstance(move, Claim):
            self._claim(move)
        elif isinstance(move, Resign):
            self._resign(move)
        else:
            self._hand_over(move)
        game.board, game.outcome = keeper.board, keeper.outcome
        game.version += 1
        game.event_count += len(self.events) - events_before

    def _hand_out(self) -> None:
        game = self.game
        game.hands = game.kept = game.deal.hands
        game.thrown = ((),) * len(game.seats)
        game.play, game.shown = None, 0
        self._keeper.deal = game.number
        self._keeper.record("deal", game.dealer, cards=sum(game.hands, ()))

    def _throw(self, throw: Throw) -> None:
        game, seat, cards = self.game, throw.seat, in_order(throw.cards)
        self._keeper.record("throw", seat, cards=cards)
        game.hands = game.kept = at_seat(game.hands, seat, without(game.hands[seat], cards))
        game.thrown = at_seat(game.thrown, seat, cards)
        if all(game.thrown):
            self._keeper.turn_starter(game.dealer, game.deal.starter)
            game.play = Play.begin(game.rules, game.dealer)

    def _lay(self, lay: Lay) -> None:
        game, keeper = self.game, self._keeper
        assert game.play is not None
        game.hands = at_seat(game.hands, lay.seat, without(game.hands[lay.seat], (lay.card,)))
        claimed = (lay.points or 0) if game.counts_own(lay.seat) else None
        play = keeper.lay(game.play, lay.card, claimed)
        # A hand is kept in order, so its first card is its lowest.
        while play.turn is not None and not keeper.outcome and not play.fits(game.hands[play.turn][0]):
            play = keeper.go(play)
        game.play = play
        if play.turn is None:
            self._show()

    def _claim(self, claim: Claim) -> None:
        game = self.game
        self._keeper.show(game.showings[game.shown], game.deal.starter, claim.points)
        game.shown += 1
        self._show()

    def _resign(self, resign: Resign) -> None:
        rules = self.game.rules
        self._keeper.record("resign", resign.seat)
        self._keeper.end_game(resign.seat, resigned(rules, self.game.board, rules.side_of(resign.seat)))

    def _hand_over(self, hand_over: HandOver) -> None:
        self._keeper.record("hand_over", hand_over.seat)
        self.game.seats = at_seat(self.game.seats, hand_over.seat, hand_over.level)
        if self.game.phase == "count":
            self._show()

    def _show(self) -> None:
        """Count until a person must count their own, or else deal again."""
        game = self.game
        for showing in game.showings[game.shown :]:
            if game.counts_own(showing.seat):
                return
            self._keeper.show(showing, game.deal.starter)
            game.shown += 1
        if not self._keeper.outcome:
            game.number, game.dealer = game.number + 1, game.rules.next_seat(game.dealer)
            game.deal = game.setup.deal(game.number, game.dealer)
            self._hand_out()
