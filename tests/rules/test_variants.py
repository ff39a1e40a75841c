import random
from collections import Counter
from itertools import count

import pytest

import cribbage
from cribbage.rules.cards import DECK, without
from cribbage.rules.game.moves import Lay, Throw
from cribbage.rules.show import show_total
from tests.helpers import ROOT, hands_up_to_suits, new_history
from tests.rules import plain_rules

VARIANTS = ["five_card", "seven_card", "lowball"]


@pytest.mark.parametrize(
    ("size", "crib", "best", "mean", "hands"),
    [
        (3, False, 20, 2.592350, 1_082_900),
        pytest.param(5, False, 46, 8.189653, 122_151_120, marks=pytest.mark.slow),
        pytest.param(5, True, 46, 8.181435, 122_151_120, marks=pytest.mark.slow),
    ],
)
def test_the_best_and_the_mean_of_every_hand(size, crib, best, mean, hands):
    scores = Counter()
    for hand, times in hands_up_to_suits(size):
        for starter in without(DECK, hand):
            scores[show_total(hand, starter, crib)] += times
    assert (max(scores), scores.total()) == (best, hands)
    assert sum(score * times for score, times in scores.items()) / hands == pytest.approx(mean, abs=5e-7)


@pytest.mark.parametrize("variant", VARIANTS)
def test_shows_agree_with_the_plain_rules_and_the_call_ends_on_the_total(variant):
    rng = random.Random(variant)
    words = {"Nineteen.": 0}
    for deck in [DECK, DECK[8:24], DECK[::4], DECK[16:20] + DECK[36:]] * 400:
        crib = rng.random() < 0.3
        *hand, starter = rng.sample(deck, max(plain_rules.KEPT[variant], 4 * crib) + 1)
        show = cribbage.score_show(hand, starter, crib=crib, variant=variant)
        assert show.total == plain_rules.show(hand, starter, crib) == show_total(hand, starter, crib)
        assert sum(each.points for each in show.combinations) == show.total
        assert words.setdefault(show.call.split()[-1], show.total) == show.total
    assert len(set(words.values())) == len(words) > 12


@pytest.mark.parametrize(
    ("six", "ending"),
    [
        ("AC 2D 3H JS QC KD", "and two runs of three is twelve."),
        ("2C 2D 4H 4S QC QD", "Three pairs is six."),
        ("2C 2D 2H 4S 4C 4D", "Two threes of a kind is twelve."),
        ("2C 2D 2H 2S QC QD", "Four of a kind with a pair is fourteen."),
        (
            "4C 4D 5H 5S 6C 6D",
            "fifteen sixteen, three pairs is twenty-two, and eight runs of three is forty-six.",
        ),
        ("5C 5D 5H 5S JC QD", "fifteen twenty-four, and four of a kind is thirty-six."),
        ("8H 9H TH JH QH KH", "A run of six is six, a flush is twelve, and his nobs is thirteen."),
    ],
)
def test_six_cards_are_called_as_at_the_table(six, ending):
    assert ending in cribbage.score_show(six, variant="seven_card").call


def plain_game(variant, target, setup, rng):
    """The moves of a random game, each score that it makes, and the winner."""
    moves, scored, scores = [], [], [0, 0]

    def choose(seat, fitting):
        moves.append(Lay(seat, rng.choice(fitting)))
        return moves[-1].card

    def every_score():
        yield 1 - setup.dealer, 3 * (variant == "five_card")
        for number in count(1):
            dealer = (setup.dealer + number - 1) % 2
            deal = setup.deal(number, dealer)
            assert list(map(len, deal.hands)) == [plain_rules.KEPT[variant] + 2] * 2
            assert bool(deal.crib) == (variant == "seven_card")
            thrown = [tuple(rng.sample(hand, 2)) for hand in deal.hands]
            moves.extend(map(Throw, range(2), thrown))
            crib = [*thrown[0], *thrown[1], *filter(None, [deal.crib])]
            kept = [[card for card in hand if card not in crib] for hand in deal.hands]
            yield from plain_rules.deal_scores(variant, dealer, kept, crib, deal.starter, choose)

    for seat, points in every_score():
        scores[seat] += points
        scored += [(seat, points)] * (points > 0)
        if scores[seat] >= target:
            break
    return moves, scored, 1 - seat if variant == "lowball" else seat


@pytest.mark.parametrize(
    ("variant", "target", "lines"),
    [
        ("six_card", 121, [90, 60]),
        ("five_card", 61, [30]),
        ("five_card", 121, [90, 60]),
        ("seven_card", 181, [150, 120]),
        ("seven_card", 121, [90, 60]),
        ("lowball", 121, []),
        ("lowball", 61, []),
    ],
)
def test_whole_games_agree_with_a_plain_referee(variant, target, lines):
    for seed in range(40):
        history = new_history(seed=str(seed), variant=variant, target=target, dealer=seed % 2)
        moves, scored, winner = plain_game(variant, target, history.game.setup, random.Random(seed))
        for move in moves:
            history = history.after(move)
        outcome, loser = history.game.outcome, history.game.board.scores[1 - winner]
        assert [(event.seat, event.points) for event in history.events if event.points] == scored
        assert (outcome.winner, outcome.skunks[winner]) == (winner, 0)
        assert outcome.skunks[1 - winner] == sum(loser <= line for line in lines)
        assert (history.events[-1].type, history.events[-1].seat) == ("game_over", scored[-1][0])


def test_three_for_last_comes_before_the_first_deal_and_only_from_nothing():
    *_, last, deal = new_history(variant="five_card").events
    assert (last.type, last.seat, last.points, last.in_full().call) == (
        "three_for_last",
        1 - deal.seat,
        3,
        "Three for last.",
    )
    assert new_history(variant="five_card", scores=(0, 1)).game.board.scores == (0, 1)


def test_only_the_presets_know_a_variant_by_name():
    source = ROOT / "service/cribbage"
    naming = [
        path.name for path in source.rglob("*.py") for name in VARIANTS if f'"{name}"' in path.read_text()
    ]
    assert set(naming) == {"variants.py"}
