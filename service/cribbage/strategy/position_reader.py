"""From a caller's account of a position to the position. Each raises InvalidInput if it cannot arise."""

from collections.abc import Sequence

from cribbage.rules.board import Board, check_score
from cribbage.rules.cards import Card, Cards, OneDeck, in_order
from cribbage.rules.errors import IllegalMove, InvalidInput
from cribbage.rules.logs.log import Log
from cribbage.rules.logs.readings import readings_of, with_gos_mended
from cribbage.rules.logs.referee import Referee
from cribbage.rules.outcome import EVEN_STAKES, Stakes
from cribbage.rules.scorekeeper import Scorekeeper
from cribbage.rules.variants import Rules
from cribbage.rules.wording import counted
from cribbage.strategy.positions import PlayAccount, PlayPosition, ThrowPosition, out_of_the_race, throw_at

_NOTHING_PLAYED = Log()


def throw_position(
    rules: Rules,
    hand: Cards,
    own_crib: bool,
    own_score: int | None = None,
    opponent_score: int | None = None,
    stakes: Stakes = EVEN_STAKES,
) -> ThrowPosition:
    """With scores, the seat is the dealer or the first to count, and the opponent is the other of those."""
    position = ThrowPosition(rules, _dealt(rules, hand), own_crib, None, stakes)
    if own_score is None and opponent_score is None:
        return position
    ours, theirs = (
        _need("own_score", own_score, rules.target),
        _need("opponent_score", opponent_score, rules.target),
    )
    third = [out_of_the_race(rules)] * (rules.sides - 2)
    return position._replace(
        needs=(ours, theirs, *third) if own_crib else (ours, *third, theirs),
        role=rules.players - 1 if own_crib else 0,
        seat_guessed=rules.players > 2,
    )


def seated_throw_position(
    rules: Rules, hand: Cards, seat: int, dealer: int, scores: Sequence[int] | None, stakes: Stakes
) -> ThrowPosition:
    rules.check_seat(seat)
    rules.check_seat(dealer, "dealer")
    board = None if scores is None else Board.at(rules, scores)
    return throw_at(rules, seat, dealer, _dealt(rules, hand), board, stakes)


def _dealt(rules: Rules, hand: Cards) -> Cards:
    OneDeck().take_all(hand, "a hand dealt in this game", "/hand", rules.dealt)
    return in_order(hand)


def _need(name: str, score: int | None, target: int) -> int:
    if score is None:
        raise InvalidInput("invalid_field", f"{name} is missing: give both scores or neither.", f"/{name}")
    check_score(score, target, name, f"/{name}")
    return target - score


def play_account(
    rules: Rules,
    seat: int,
    dealer: int,
    hand: Cards,
    plays: Log = _NOTHING_PLAYED,
    thrown: Cards = (),
    starter: Card | None = None,
    scores: Sequence[int] | None = None,
    infer_gos: bool | None = None,
    stakes: Stakes = EVEN_STAKES,
) -> PlayAccount:
    board = Board.at(rules, scores)
    rules.check_seat(seat)
    # The scores already hold what was pegged, so the log is followed on a board where nobody goes out.
    keeper = Scorekeeper(rules, Board.endless(rules))
    start, faults = Referee(plays, keeper, dealer, infer_gos), []
    for read in (readings_of, with_gos_mended):
        fitting = []
        for referee in read(start):
            try:
                _bring_to_turn(referee, seat)
                _check_cards(plays, hand, thrown, starter, rules)
                _check_hand(referee, seat, hand)
                fitting.append(referee)
            except InvalidInput as fault:
                faults.append(InvalidInput(*fault.args))  # a copy holds no frames, and so makes no cycle
                if not referee.infer_gos:
                    break
        if fitting:
            known_board = None if scores is None else board
            position, *others = (
                PlayPosition(
                    seat, dealer, in_order(hand), each.play, in_order(thrown), starter, known_board, stakes
                )
                for each in fitting
            )
            return PlayAccount(position, others, fitting[0].mends_gos)
    raise InvalidInput(*faults[0].args)


def _bring_to_turn(referee: Referee, seat: int) -> None:
    if broken := referee.violation:
        detail = f"plays[{broken.index}] breaks a rule. {broken.detail}"
        raise InvalidInput("illegal_sequence", detail, f"/plays/{broken.index}")
    turn = referee.play.turn
    may_imply_go = (
        referee.may_pass if referee.infer_gos or referee.log.asks else referee.only_closing_go_is_left
    )
    while referee.play.turn != seat and may_imply_go():
        referee.say_go()
    if referee.play.turn != seat:
        state = "the play is over" if turn is None else f"it is seat {turn}'s turn"
        raise InvalidInput("illegal_sequence", f"Seat {seat} has no move: after plays, {state}.", "/seat")


def _check_cards(plays: Log, hand: Cards, thrown: Cards, starter: Card | None, rules: Rules) -> None:
    deck = OneDeck()
    for index, (_, card) in enumerate(plays.entries):
        if card:
            deck.take(card, "the cards played", f"/plays/{index}/card")
    deck.take_all(hand, "the hand", "/hand")
    if thrown:
        deck.take_all(thrown, "the throw", "/thrown", rules.thrown)
    if starter:
        deck.take(starter, "the starter", "/starter")


def _check_hand(referee: Referee, seat: int, hand: Cards) -> None:
    left = referee.play.left[seat]
    if len(hand) != left:
        played = counted(referee.play.rules.kept - left, "card")
        detail = f"Seat {seat} has played {played}, so its hand must have {left}, not {len(hand)}."
        raise InvalidInput("wrong_card_count", detail, "/hand")
    for index, card in enumerate(hand):
        try:
            referee.check_no_renege(seat, card)
        except IllegalMove as renege:
            raise InvalidInput("illegal_sequence", renege.detail, f"/hand/{index}") from None
