from itertools import pairwise

import pytest

import cribbage
from cribbage.games.review import review
from cribbage.games.stored.state import write_state
from cribbage.rules.outcome import Stakes
from tests.helpers import random_game
from tests.strategy.reason_checks import figures

PATH = "/v1/games/review"


def ranking(option):
    return [option[name] or 0 for name in ("win_probability", "expected_skunks", "expected_points")]


def verdict_for(decision, best, chosen):
    if ranking(best) == ranking(chosen):
        return "best"
    chance, points = decision["win_probability_lost"], decision["points_lost"]
    bounds = (
        [chance >= each for each in (0.005, 0.02, 0.05)]
        if chance
        else [points >= each for each in (0.3, 1, 2.5)]
    )
    return ["good", "inaccuracy", "mistake", "mistake" if chance == 0 else "blunder"][sum(bounds)]


@pytest.mark.parametrize(("players", "level"), [(2, "expert"), (2, "standard"), (4, "expert")])
def test_each_real_choice_is_judged_as_the_hint_then_was(api, players, level):
    histories = list(random_game(players, "review", target=61))
    review = api.ok(PATH, state=write_state(histories[-1]), seat=1, level=level)
    turns = [
        (before, after.moves[-1])
        for before, after in pairwise(histories)
        if after.moves[-1].seat == 1 and len(before.game.legal_cards(1)) > 1
    ]
    for (before, move), decision in zip(turns, review["decisions"], strict=True):
        hint = api.ok("/v1/games/hint", state=write_state(before), seat=1, level=level)
        options = hint[move.type]["options"]
        chosen = next(each for each in options if each.get("throw", [each.get("card")]) == list(move.cards))
        if chosen.get("share") and verdict_for(decision, options[0], chosen) != "best":
            assert (decision["verdict"], decision["reasons"][0]["code"]) == ("best", "mixed")
            assert (decision["best"], decision["points_lost"]) == (list(move.cards), 0)
            continue
        if move.type == "play" and ranking(chosen) > ranking(options[0]):
            assert (decision["verdict"], decision["best"], decision["points_lost"]) == (
                "best",
                list(move.cards),
                0,
            )
            continue
        assert (decision["chosen"], decision["best"]) == (list(move.cards), hint["action"]["cards"])
        assert decision["points_lost"] == pytest.approx(
            options[0]["expected_points"] - chosen["expected_points"]
        )
        if level == "expert":
            lost = options[0]["win_probability"] - chosen["win_probability"]
            assert decision["win_probability_lost"] == pytest.approx(lost, abs=1e-9)
        else:
            assert decision["win_probability_lost"] is None
        faulted = decision["verdict"] != "best"
        assert decision["verdict"] == verdict_for(decision, options[0], chosen)
        assert (decision["chosen_points"], decision["best_points"]) == (
            chosen["expected_points"],
            options[0]["expected_points"],
        )
        view = api.ok("/v1/games/view", state=write_state(before), seat=1)["view"]
        assert (decision["starter"], decision["count"]) == (view["starter"], view["count"])
        assert decision["own_crib"] == (view["dealer"] % 2 == 1)
        assert decision["explanation"].endswith(decision["reasons"][-1]["text"])
        assert (" was better than " in decision["explanation"].removeprefix("Nothing was")) == faulted
        assert all(
            card.replace("T", "10") in decision["explanation"]
            for card in decision["chosen"] + decision["best"] * faulted
        )
        assert (decision["hand"], decision["dealer"]) == (list(before.game.hands[1]), before.game.dealer)
        assert decision["series"] == list(before.game.play.series if before.game.play else ())
        assert decision["scores"] == list(before.game.board.scores)
    assert review["points_lost"] == pytest.approx(sum(each["points_lost"] for each in review["decisions"]))
    second = api.ok(PATH, state=write_state(histories[-1]), seat=1, level=level, deal=2)["decisions"]
    assert second == [each for each in review["decisions"] if each["deal"] == 2] != []


def test_the_expert_finds_no_fault_with_itself(api):
    game = api.play_out(api.ok("/v1/games", seats=["human", "expert"], seed="self", target=61))
    decisions = api.ok(PATH, state=game["state"], seat=1)["decisions"]
    assert {(each["points_lost"], each["win_probability_lost"]) for each in decisions} == {(0, 0)}


@pytest.mark.parametrize("level", ["standard", "expert"])
@pytest.mark.parametrize(("card", "verdict"), [("2D", "best"), ("5H", "best"), ("KH", "blunder")])
def test_any_card_that_wins_at_once_is_best_and_missing_one_is_a_blunder(api, level, card, verdict):
    deal = {"hands": ["4C 2D 5H KH 9S 9D", "3C 3D 7S 8S QC QD"], "starter": "TS"}
    state = api.ok("/v1/games", dealer=0, deals=[deal], scores=[120, 119])["state"]
    state["moves"] = ["0 9D 9S", "1 QC QD", "1 3C", "0 4C", "1 3D", f"0 {card}"]
    decision = api.ok(PATH, state=state, seat=0, level=level)["decisions"][-1]
    assert (decision["verdict"], decision["reasons"][0]["code"]) == (verdict, "wins_game")
    if verdict == "best":
        assert (decision["best"], decision["points_lost"], bool(decision["win_probability_lost"])) == (
            [card],
            0,
            False,
        )


@pytest.mark.parametrize(
    "table",
    [
        {"scores": (95, 112)},
        {"scores": (75, 108), "stakes": Stakes(2, 3, 3)},
        {"variant": "lowball", "scores": (110, 105)},
    ],
    ids=str,
)
def test_a_cost_is_the_gap_between_the_figures_of_its_explanation(table):
    costs = 0
    for seed in range(6):
        *_, history = random_game(2, seed, **table)
        for decision in review(history, 0, "expert").decisions:
            compared = [each for each in decision.reasons if each.code in ("win_chance", "skunks", "points")]
            assert bool(decision.cost) == bool(compared and decision.verdict != "best")
            if decision.cost:
                ours, theirs, *_ = *map(float, figures(compared[-1].text)), 0
                assert float(figures(decision.cost)[0]) == pytest.approx(ours - theirs)
                assert ("%" in decision.cost) == ("%" in compared[-1].text)
                costs += 1
    assert costs > 5


def test_a_review_holds_only_the_cards_that_its_seat_has_seen():
    for history in random_game(2, "seen", counting="manual", variant="five_card"):
        game = cribbage.open_game(write_state(history))
        seen = {card for event in game.events(0) if event.deal == history.game.number for card in event.cards}
        (deal,) = review(history, 0, "standard", history.game.number).deals
        laid = {entry.card for entry in deal.plays if entry.card}
        assert {*deal.hands[0], *deal.hands[1], *deal.thrown[0], *laid} <= seen
        assert deal.thrown[1] == ()
        assert history.game.outcome or deal.shows == []
