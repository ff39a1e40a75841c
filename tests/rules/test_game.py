import random

import pytest

from cribbage.rules.board import Board
from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalMove
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.game.view import view_of
from cribbage.rules.outcome import pegged_out
from cribbage.rules.variants import rules_for
from tests.helpers import cards, move_with, new_history, random_game, scripted

# Seat 0 deals. The counts run Q K Q (30), K 9 9 (28), and 6 7.
HANDS = ["KH KD 9H 7H 3C 3D", "QS QC 9S 6D 3H 3S"]
MOVES = "0:3C,3D 1:3H,3S 1:QS 0:KH 1:QC 0:KD 1:9S 0:9H 1:6D 0:7H"


def play(history, moves=MOVES):
    for word in moves.split():
        seat, _, names = word.partition(":")
        if history.game.phase != "over":
            history = history.after(move_with(history.game, int(seat), cards(names.replace(",", " "))))
    return history


def test_a_deal_scores_in_order_and_the_deal_passes():
    history = play(scripted(HANDS, "JC"))
    assert [(event.type, event.seat, event.points) for event in history.events if event.points] == [
        ("starter", 0, 2),
        ("last_card", 1, 1),
        ("play", 0, 2),
        ("last_card", 0, 1),
        ("last_card", 0, 1),
        ("show", 1, 4),
        ("show", 0, 2),
        ("crib", 0, 12),
    ]
    assert (history.game.number, history.game.dealer) == (2, 1)
    assert (history.game.board.scores, history.game.board.back_pegs) == ((20, 5), (8, 1))


def test_each_seat_with_cards_says_one_go_a_count():
    history = play(scripted(HANDS, "2C"), MOVES.partition(" 0:KD")[0])
    assert [(event.type, event.seat, event.in_full().ends_count) for event in history.events[-4:]] == [
        ("play", 1, False),
        ("go", 0, False),
        ("go", 1, False),
        ("last_card", 1, True),
    ]


@pytest.mark.parametrize(
    ("starter", "scores", "winning_event", "final"),
    [
        pytest.param("JC", (119, 120), "starter", (121, 120), id="on heels"),
        pytest.param("2C", (120, 120), "last_card", (120, 121), id="on a go"),
        pytest.param("2C", (120, 100), "play", (121, 101), id="mid-play"),
        pytest.param(
            "2C", (116, 118), "show", (120, 121), id="on the first count, though the dealer had enough"
        ),
        pytest.param("2C", (105, 100), "crib", (121, 105), id="on the crib"),
    ],
)
def test_the_game_ends_the_instant_a_side_is_out(starter, scores, winning_event, final):
    history = play(scripted(HANDS, starter, scores=scores))
    winning, over = history.events[-2:]
    assert (winning.type, over.type, over.seat) == (winning_event, "game_over", final.index(121))
    assert history.game.board.scores == final
    assert history.game.to_act == ()


def test_points_are_given_in_full_though_the_board_stops():
    assert play(scripted(HANDS, "2C", scores=(105, 100))).events[-2].points == 12


@pytest.mark.parametrize(
    ("target", "loser", "skunks"),
    [(121, 91, 0), (121, 90, 1), (121, 61, 1), (121, 60, 2), (61, 31, 0), (61, 30, 1), (61, 0, 1)],
)
def test_skunk_lines(target, loser, skunks):
    rules = rules_for(target=target)
    board = Board.at(rules, (loser, target - 1)).peg(1, 1)
    assert pegged_out(rules, board, 1).skunks == (skunks, 0)


def test_the_lowest_cut_deals_and_ties_cut_again():
    recuts = 0
    for seed in range(100):
        history = new_history(4, str(seed))
        cuts, seats = [event for event in history.events if event.type == "cut_for_deal"], [0, 1, 2, 3]
        recuts += len(cuts) > 4
        while len(seats) > 1:
            cut, cuts = cuts[: len(seats)], cuts[len(seats) :]
            assert [event.seat for event in cut] == seats
            lowest = min(event.cards[0].rank for event in cut)
            seats = [event.seat for event in cut if event.cards[0].rank == lowest]
        assert (cuts, seats) == ([], [history.game.dealer])
    assert recuts


def test_the_shuffle_favours_no_card():
    setup = new_history().game.setup
    starters = [setup.deal(number, 0).starter for number in range(1, 10_401)]
    chi_squared = sum((starters.count(card) - 200) ** 2 / 200 for card in DECK)
    assert chi_squared < 88  # 51 degrees of freedom, one chance in a thousand


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_move_is_refused_exactly_when_the_view_says_so(players):
    rng = random.Random(players)
    for history in random_game(players, 1):
        for _ in range(8):
            seat = rng.randrange(players)
            view = view_of(history.game, seat)
            kind = rng.choice(["throw", "play"])
            chosen = rng.sample(sorted({*view.hand, *DECK[:2]}), rng.choice([1, 2]) if kind == "throw" else 1)
            size = view.rules.thrown if kind == "throw" else 1
            move = Throw(seat, tuple(chosen)) if kind == "throw" else Lay(seat, *chosen)
            if kind == view.phase and len(chosen) == size and set(chosen) <= set(view.legal_cards):
                history.after(move)
            else:
                with pytest.raises(IllegalMove):
                    history.after(move)


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        pytest.param("", Throw(0, cards("3C 3C")), "card_not_in_hand", id="one card thrown twice"),
        pytest.param("", Throw(-1, cards("3H 3S")), "not_your_turn", id="seat -1"),
        pytest.param("", Throw(2, cards("3H 3S")), "not_your_turn", id="seat 2"),
        pytest.param("", Throw(0, ()), "wrong_throw_size", id="nothing thrown"),
        pytest.param(
            "0:3C,3D 1:3H,3S", Lay(1, cards("QS QC")), "card_not_in_hand", id="two cards as one play"
        ),
        pytest.param("0:3C,3D 1:3H,3S", Lay(1, None), "card_not_in_hand", id="no card"),
        pytest.param("0:3C,3D 1:3H,3S", Lay(-1, *cards("QS")), "not_your_turn", id="seat -1 in the play"),
    ],
)
def test_the_rules_refuse_what_no_request_could_ask(before, move, code):
    with pytest.raises(IllegalMove) as refusal:
        play(scripted(HANDS, "2C"), before).after(move)
    assert refusal.value.code == code
