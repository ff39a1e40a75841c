"""How a game goes on. `begin` and `advance` are pure, and make every step that is no one's choice."""

from cribbage.rules.cards import in_order, without
from cribbage.rules.events import Event
from cribbage.rules.game.game import Game
from cribbage.rules.game.legality import check_move
from cribbage.rules.game.moves import Claim, HandOver, Lay, Move, Resign, Throw
from cribbage.rules.game.setup import Setup
from cribbage.rules.outcome import resigned
from cribbage.rules.play import Play
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.seating import at_seat


def begin(setup: Setup) -> tuple[Game, list[Event]]:
    keeper = Scorekeeper(setup.rules, setup.board(), deal=1, next_index=0)
    dealer = setup.dealer
    if dealer is None:
        dealer, cuts = setup.cut_for_deal()
        for seat, card in cuts:
            keeper.record("cut_for_deal", seat, cards=(card,))
    if setup.rules.head_start and not any(setup.scores):
        keeper.record("three_for_last", setup.rules.next_seat(dealer), points=setup.rules.head_start)
    game = _deal(setup, setup.seats, 1, dealer, keeper)
    return game._replace(event_count=len(keeper.events)), keeper.events


def advance(game: Game, move: Move) -> tuple[Game, list[Event]]:
    """Raises IllegalMove for a move that the rules forbid."""
    check_move(game, move)
    keeper = Scorekeeper(
        game.rules, game.board, game.number, game.event_count, game.setup.counting == "muggins"
    )
    match move:
        case Throw():
            after = _throw(game, move, keeper)
        case Lay():
            after = _lay(game, move, keeper)
        case Claim():
            after = _claim(game, move, keeper)
        case Resign():
            after = _resign(game, move, keeper)
        case HandOver():
            after = _hand_over(game, move, keeper)
    after = after._replace(
        board=keeper.board,
        outcome=keeper.outcome,
        version=game.version + 1,
        event_count=game.event_count + len(keeper.events),
    )
    return after, keeper.events


def _deal(setup: Setup, seats: tuple[str, ...], number: int, dealer: int, keeper: Scorekeeper) -> Game:
    deal = setup.deal(number, dealer)
    keeper.deal = number
    keeper.record("deal", dealer, cards=sum(deal.hands, ()))
    return Game(
        setup,
        seats,
        number,
        dealer,
        deal,
        hands=deal.hands,
        thrown=((),) * len(deal.hands),
        board=keeper.board,
    )


def _throw(game: Game, throw: Throw, keeper: Scorekeeper) -> Game:
    seat, cards = throw.seat, in_order(throw.cards)
    keeper.record("throw", seat, cards=cards)
    hands = at_seat(game.hands, seat, without(game.hands[seat], cards))
    thrown = at_seat(game.thrown, seat, cards)
    if not all(thrown):
        return game._replace(hands=hands, thrown=thrown)
    keeper.turn_starter(game.dealer, game.deal.starter)
    return game._replace(hands=hands, thrown=thrown, play=Play.begin(game.rules, game.dealer))


def _lay(game: Game, lay: Lay, keeper: Scorekeeper) -> Game:
    assert game.play is not None
    hands = at_seat(game.hands, lay.seat, without(game.hands[lay.seat], lay.cards))
    claimed = (lay.points or 0) if game.counts_own(lay.seat) else None
    play = keeper.lay(game.play, lay.card, claimed)
    # A hand is kept in order, so its first card is its lowest.
    while play.turn is not None and not keeper.outcome and not play.fits(hands[play.turn][0]):
        play = keeper.go(play)
    game = game._replace(hands=hands, play=play)
    return _show(game, keeper) if play.turn is None else game


def _claim(game: Game, claim: Claim, keeper: Scorekeeper) -> Game:
    keeper.show(game.showings[game.shown], game.deal.starter, claim.points)
    return _show(game._replace(shown=game.shown + 1), keeper)


def _resign(game: Game, resign: Resign, keeper: Scorekeeper) -> Game:
    keeper.record("resign", resign.seat)
    keeper.end_game(resign.seat, resigned(game.rules, game.board, game.rules.side_of(resign.seat)))
    return game


def _hand_over(game: Game, hand_over: HandOver, keeper: Scorekeeper) -> Game:
    keeper.record("hand_over", hand_over.seat)
    game = game._replace(seats=at_seat(game.seats, hand_over.seat, hand_over.level))
    return _show(game, keeper) if game.phase == "count" else game


def _show(game: Game, keeper: Scorekeeper) -> Game:
    """Count until a person must count their own, or else deal again."""
    for shown, showing in enumerate(game.showings[game.shown :], game.shown):
        if game.counts_own(showing.seat):
            return game._replace(shown=shown)
        keeper.show(showing, game.deal.starter)
    if keeper.outcome:
        return game
    return _deal(game.setup, game.seats, game.number + 1, game.rules.next_seat(game.dealer), keeper)
