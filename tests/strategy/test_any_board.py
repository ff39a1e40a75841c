"""Playing for the win in the variants, and with three or four players."""

import random
from dataclasses import replace

import numpy as np
import pytest

import cribbage
from cribbage.games.computers import position_of
from cribbage.rules.cards import DECK, without
from cribbage.rules.show import show_total
from cribbage.rules.variants import EVERY_PRESET, SIX_CARD, rules_for
from cribbage.strategy.expert.playouts.experience import experience_of, scorers
from cribbage.strategy.expert.playouts.race import Race
from cribbage.strategy.expert.playouts.shows import show_spreads
from cribbage.strategy.expert.tables import DEALER, PONE, SHIPPED, has_tables, load
from cribbage.strategy.rounding import ALMOST_CERTAIN
from tests.helpers import random_game

PLAYED_OUT = [rules for rules in EVERY_PRESET if not has_tables(rules)]
CLUB = {"win": 2, "skunk": 3}


def named(rules):
    return f"{rules.title}, {rules.players}"


at_every_table = pytest.mark.parametrize("rules", PLAYED_OUT, ids=named)


def table(rules):
    return {"variant": rules.variant, "players": rules.players, "target": rules.target}


def test_a_five_card_pone_keeps_the_four_points_that_it_needs():
    position = {"own_crib": False, "own_score": 57, "opponent_score": 55, "variant": "five_card"}
    advice = cribbage.recommend_throw("3H 9S 3S 4S 4H", **position)
    assert (advice.objective, advice.options[0].hand.min) == ("win", 4)
    assert advice.reasons[0].text == "You need 4 and they need 6, and you count first."
    assert cribbage.grade_throw("3H 9S 3S 4S 4H", advice.options[0].throw, **position).verdict == "best"


@pytest.mark.parametrize("rules", [rules for rules in PLAYED_OUT if not rules.lowest_wins], ids=named)
def test_the_first_to_count_never_gives_up_a_hand_that_is_sure_to_go_out(rules):
    """Only a rival that might peg out first gives any reason to, and one that needs 25 cannot."""
    rng, checked = random.Random(0), 0
    for _ in range(25):
        need = rng.randrange(2, 9)
        scores = [rules.target - need, *[rules.target - 25] * (rules.sides - 1)]
        asked = {"seat": 0, "dealer": rules.players - 1, "scores": scores}
        options = cribbage.recommend_throw(rng.sample(DECK, rules.dealt), **asked, **table(rules)).options
        if any(option.hand.min >= need for option in options):
            checked += 1
            assert options[0].hand.min >= need or options[0].win_probability == ALMOST_CERTAIN
    assert checked


def test_in_lowball_a_sure_point_is_thrown_away_on_the_last_hole():
    options = cribbage.recommend_throw(
        "2C 4D 6H 8S KC KD", own_crib=False, own_score=120, opponent_score=118, variant="lowball"
    ).options
    assert options[0].hand.min == 0 < options[0].win_probability
    assert max(option.win_probability for option in options if option.hand.min) < options[0].win_probability


def test_the_order_of_counting_decides_a_close_finish():
    def chance(seat):
        asked = {"players": 3, "seat": seat, "dealer": 2, "scores": [111] * 3}
        return cribbage.recommend_throw("5C 5D JH QS 2C", **asked).options[0].win_probability

    assert chance(0) > 0.85 > chance(1) > chance(2)


def test_with_three_players_it_minds_whichever_rival_is_about_to_go_out():
    """Pairing the six is worth the risk, unless it is the next seat that needs the reply."""

    def card(scores):
        asked = {"seat": 0, "dealer": 2, "players": 3, "plays": "5S 4S 6D", "starter": "2H", "thrown": "9H"}
        return cribbage.recommend_play("6C KH TD", scores=scores, **asked).options[0].card

    assert (card([117, 119, 60]), card([117, 60, 119])) == ("TD", "6C")


def test_with_three_players_the_reason_names_each_rival_that_is_near():
    def advice(scores):
        asked = {"seat": 1, "dealer": 2, "players": 3, "plays": "TD", "starter": "3S", "thrown": "2H"}
        return cribbage.recommend_play("5C 4D 4H 7S", scores=scores, **asked)

    for scores, said in [
        ([115, 100, 60], "before you needs 6."),
        ([60, 100, 115], "after you needs 6."),
        ([114, 100, 115], "after you needs 6. The other counts before you, and needs 7."),
        ([115, 100, 114], "before you needs 6. The other counts after you, and needs 7."),
    ]:
        throw = cribbage.recommend_throw("5C 4D 4H 7S 2H", scores=scores, seat=1, dealer=2, players=3)
        assert throw.reasons[0].text == f"You need 21, and a rival who counts {said}"
        chance = advice(scores).options[0].win_probability
        assert chance < advice([60, 100, 60]).options[0].win_probability - 0.5


@at_every_table
def test_with_scores_every_option_has_its_chances(rules):
    history = next(each for each in random_game(rules.players, 0, variant=rules.variant) if each.game.play)
    seat, game = history.game.play.turn, history.game
    asked = {"seat": seat, "dealer": game.dealer, "scores": [20] * rules.sides, **table(rules)}
    for stakes, objective in [(None, "win"), (CLUB, "game_points")]:
        for advice in (
            cribbage.recommend_throw(game.deal.hands[seat], stakes=stakes, **asked),
            cribbage.recommend_play(game.hands[seat], stakes=stakes, **asked),
            cribbage.recommend_play(game.hands[seat], starter=game.deal.starter, stakes=stakes, **asked),
        ):
            ranked = [
                each.expected_game_points if stakes else each.win_probability for each in advice.options
            ]
            assert (advice.objective, advice.assumptions, ranked) == (
                objective,
                (),
                sorted(ranked, reverse=True),
            )
            assert all(0.02 < each.win_probability < 0.98 for each in advice.options)


@pytest.mark.parametrize(("own_crib", "seat"), [(False, 0), (True, 2)])
def test_two_scores_for_three_players_leave_the_third_out_of_the_race(api, own_crib, seat):
    dealt = {"hand": "5C 5D JH QS 2C", "players": 3}
    guessed = api.ok("/v1/throw/recommend", **dealt, own_crib=own_crib, own_score=110, opponent_score=110)
    told = api.ok("/v1/throw/recommend", **dealt, seat=seat, dealer=2, scores=[110, 0, 110])
    assert ([each["code"] for each in guessed["assumptions"]], told["assumptions"]) == (["seat_unknown"], [])
    assert [each["win_probability"] for each in guessed["options"]] == [
        each["win_probability"] for each in told["options"]
    ]


def test_with_two_players_either_way_to_give_the_scores_is_the_same():
    dealt = "2C 3D 5H 5S JD KC"
    assert cribbage.recommend_throw(dealt, seat=1, dealer=0, scores=[114, 110]) == cribbage.recommend_throw(
        dealt, own_crib=False, own_score=110, opponent_score=114
    )


@pytest.mark.parametrize(
    ("asked", "pointer"),
    [
        ({}, "/own_crib"),
        ({"seat": 0}, "/dealer"),
        ({"scores": [1, 2], "dealer": 0}, "/seat"),
        ({"seat": 0, "dealer": 0, "own_crib": False}, "/own_crib"),
        ({"seat": 0, "dealer": 0, "own_score": 3}, "/own_score"),
        ({"seat": 2, "dealer": 0}, "/seat"),
        ({"seat": 0, "dealer": 0, "scores": [0, 121]}, "/scores/1"),
    ],
)
def test_the_two_ways_are_not_mixed_or_left_half_given(api, asked, pointer):
    assert api.refusal("/v1/throw/recommend", hand="2C 3D 5H 5S JD KC", **asked) == (
        422,
        "invalid_field",
        pointer,
    )


def test_an_empty_list_of_scores_is_none(api):
    assert (
        api.ok("/v1/throw/recommend", hand="2C 3D 5H 5S JD KC", own_crib=True, scores=[])["objective"]
        == "points"
    )


@at_every_table
@pytest.mark.parametrize("needs", [(40, 52, 45), (9, 14, 5)])
def test_the_odds_are_near_those_of_running_the_recorded_deals_to_the_end(rules, needs):
    scored, needs = experience_of(rules).scored.astype(int), needs[: rules.sides]
    rng, games = np.random.default_rng(0), 10_000
    left = np.tile(np.array(needs)[:, None], games)  # side 0 counts first in the first deal
    for deal in range(14):
        for side, points in zip(scorers(rules), scored[rng.integers(len(scored), size=games)].T, strict=True):
            left[(side + deal) % rules.sides] -= points * (left > 0).all(axis=0)
    won = (left > 0) if rules.lowest_wins else (left <= 0)
    skunks = won & ((left > 30).sum(axis=0) == rules.sides - 1) & (not rules.lowest_wins)
    scores = [rules.target - need for need in needs]
    odds = cribbage.board_odds(scores, dealer=rules.players - 1, **table(rules))
    assert odds.win_probability == pytest.approx(won.mean(axis=1), abs=0.025)
    assert odds.skunk_probability == pytest.approx(skunks.mean(axis=1), abs=0.025)
    assert (sum(odds.win_probability), sum(odds.expected_game_points)) == pytest.approx((1, 0), abs=1e-9)


def test_the_same_method_comes_near_six_cards_exact_table():
    with np.load(SHIPPED) as tables:
        by_role = tables["scored"].astype(int)
    scored = np.zeros((len(by_role), len(scorers(SIX_CARD))), dtype=int)
    scored[:, 0], scored[:, -3:] = by_role[:, DEALER, 0], by_role[..., -3:].sum(axis=1)
    scored[:, 1:3] = by_role[..., 1:-3].sum(axis=2)
    race = Race(SIX_CARD, replace(experience_of(rules_for("lowball")), scored=scored))
    needs = [(pone, dealer) for pone in range(11, 122, 10) for dealer in range(11, 122, 10)]
    errors = [
        race.before_a_deal(each)[PONE, 0] - load().odds.wins[PONE, 0, each[1], each[0]] for each in needs
    ]
    assert np.abs(errors).mean() < 0.01
    assert np.abs(errors).max() < 0.05


def test_odds_turn_with_the_seats(api):
    def odds(scores, dealer):
        return api.ok("/v1/board/odds", scores=scores, dealer=dealer, players=3)["win_probability"]

    first, second, third = odds([100, 90, 80], dealer=0)
    assert odds([80, 100, 90], dealer=1) == pytest.approx([third, first, second], abs=1e-5)


def test_five_cards_odds_at_the_start_allow_for_three_for_last():
    at_the_start, after = (
        cribbage.board_odds(each, dealer=0, variant="five_card") for each in ([0, 0], [0, 3])
    )
    assert at_the_start == after


@pytest.mark.parametrize("table", [{"players": 4}, {"players": 2, "variant": "seven_card"}], ids=str)
def test_a_hand_that_has_been_seen_is_counted_exactly(table):
    checked = 0
    for history in random_game(seed=1, **table):
        game = history.game
        if game.phase == "play" and game.play.turn is not None:
            spreads = show_spreads(experience_of(game.rules), position_of(game, game.play.turn))
            assert [spread.sum() for spread in spreads] == pytest.approx([1] * len(spreads))
            for seat, kept in enumerate(game.kept):
                spread, total = (
                    spreads[game.rules.role_of(seat, game.dealer)],
                    show_total(kept, game.deal.starter),
                )
                is_seen = seat == game.play.turn or not game.hands[seat]
                assert spread[total] == pytest.approx(1) if is_seen else spread[total] > 0
                checked += is_seen and seat != game.play.turn
    assert checked


def test_a_hand_is_not_counted_with_a_card_that_its_go_rules_out():
    checked = 0
    for history in random_game(seed=1, players=4):
        game = history.game
        if game.phase != "play" or game.play.turn is None:
            continue
        position = position_of(game, game.play.turn)
        spreads = show_spreads(experience_of(game.rules), position)
        for seat in position.others_with_cards:
            laid, go = game.play.laid_by(seat), game.play.lowest_go[seat]
            may_be_a_flush = len({card.suit for card in laid}) == 1
            if len(game.hands[seat]) == 1 and go < 31 and not may_be_a_flush:
                possible = [card for card in without(DECK, position.seen) if go + card.value > 31]
                totals = {show_total((*laid, card), position.starter) for card in possible}
                with_nobs = totals | {total + 1 for total in totals}
                assert set(spreads[game.rules.role_of(seat, game.dealer)].nonzero()[0]) <= with_nobs
                checked += 1
    assert checked


@pytest.mark.parametrize(
    ("scores", "plays"), [([60, 120], "2C 6D 3C 6H AS 7C"), ([60, 120, 120], "AC 2D 4C AH 2S 4D AS 2C 4H")]
)
def test_rivals_who_need_a_point_and_will_lay_the_last_card_are_sure_to_peg_out(scores, plays):
    asked = {"players": len(scores), "seat": 0, "dealer": len(scores) - 1, "starter": "KH"}
    (option,) = cribbage.recommend_play("AD", plays=plays, scores=scores, **asked).options
    assert (option.we_peg_out, option.they_peg_out) == (0, 1)
