import random
import re
from dataclasses import astuple
from itertools import combinations
from statistics import fmean

import pytest

from cribbage.games.luck import AVERAGE_DEAL, luck_of
from cribbage.games.standings import estimate
from cribbage.games.stored.state import write_state
from cribbage.rules.cards import DECK, without
from cribbage.rules.variants import EVERY_PRESET, rules_for
from scripts.average_deal import average_deal
from tests.helpers import cards, random_game
from tests.rules import plain_rules

TABLES = [
    {"players": 2},
    {"players": 3, "target": 61},
    {"players": 4, "target": 61, "counting": "muggins"},
    {"players": 2, "variant": "five_card", "counting": "manual"},
    {"players": 2, "variant": "seven_card", "target": 121},
    {"players": 2, "variant": "lowball", "target": 61},
]


def finished(table, seed="summary"):
    *_, history = random_game(seed=seed, **table)
    return history


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_figures_add_up_to_what_was_pegged_and_to_the_review(api, table):
    history = finished(table)
    asked = {"state": write_state(history), "seat": 1, "level": "standard"}
    summary, review = (api.ok(f"/v1/games/{path}", **asked) for path in ("summary", "review"))
    kinds = {"pegging": "play last_card", "hands": "show", "cribs": "crib", "heels": "starter"}
    kinds |= {"muggins": "muggins", "other": "three_for_last"}
    for side, sources in enumerate(summary["sides"]):
        ours = [event for event in history.events if event.side == side]
        assert sources == {
            name: sum(e.points for e in ours if e.type in types.split()) for name, types in kinds.items()
        }
        total = sum(deal["points"][side] for deal in summary["deals"])
        assert total == sum(sources.values())
        assert min(total, history.game.rules.target) == summary["deals"][-1]["scores"][side]
        assert total - summary["past_target"][side] == history.game.board.scores[side]
    choices = [each for each in review["decisions"] if not each["between_equals"]]
    assert summary["skill"] == {
        "decisions": len(choices),
        "best": sum(each["verdict"] == "best" for each in choices),
        "points_lost": review["points_lost"],
        "win_probability_lost": None,
        **dict.fromkeys(["rated_deals", "rated_decisions", "rated_best", "rated_points_lost"], 0),
    }
    last, game = summary["deals"][-1], history.game
    assert (last["deal"], last["dealer"], last["crib"]) == (game.number, game.dealer, list(game.crib))
    assert (last["hands"], last["thrown"]) == (list(map(list, game.kept)), list(map(list, game.thrown)))
    assert api.ok("/v1/games/summary", **asked, deal=2)["deals"] == summary["deals"][1:2]


@pytest.mark.parametrize("table", TABLES[1:5], ids=str)
def test_a_summary_or_transcript_in_mid_game_has_only_cards_that_the_viewer_has_seen(api, table):
    def named(text):
        return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", str(text)))

    for history in list(random_game(seed="seen", **table))[:24]:
        asked = {"state": write_state(history), "seat": 1}
        events = api.ok("/v1/games/view", **asked)["events"]
        seen = named([event for event in events if event["type"] != "cut_for_deal"])
        assert named(api.ok("/v1/games/summary", **asked, level="standard")) == seen
        assert named(api.ok("/v1/games/transcript", **asked)["text"]) == seen


def test_luck_is_the_deal_against_the_average_and_the_cut_against_the_keep(api):
    history = finished({"players": 2, "target": 61})
    deal_luck = cut_luck = 0
    summary = api.ok("/v1/games/summary", state=write_state(history), seat=0)
    for deal in summary["deals"]:
        dealt = cards(" ".join(deal["hands"][0] + deal["thrown"][0]))
        means = [
            fmean(plain_rules.show(keep, cut) for cut in without(DECK, dealt))
            for keep in combinations(dealt, 4)
        ]
        deal_luck += max(means) - AVERAGE_DEAL[6, 4, False]
        cut_luck += plain_rules.show(dealt[:4], deal["starter"]) - means[0]
    assert summary["luck"] == pytest.approx({"deal": deal_luck, "cut": cut_luck})
    review = api.ok("/v1/games/review", state=write_state(history), seat=0)["decisions"]
    assert summary["skill"]["win_probability_lost"] == pytest.approx(
        sum(e["win_probability_lost"] for e in review)
    )


def test_luck_counts_a_hand_once_it_is_dealt_and_a_cut_once_it_is_turned(api):
    def luck(moves):
        return api.ok("/v1/games/summary", state=state | {"moves": moves}, seat=0)["luck"]

    deal = {"hands": ["5C 5H 5S JD KC 2C", "7S QC QS 4D AH AS"], "starter": "5D"}
    state = api.ok("/v1/games", dealer=0, deals=[deal])["state"]
    dealt, cut = luck([]), luck(["0 2C KC", "1 AH AS"])
    assert (dealt["cut"], cut["deal"]) == (0, dealt["deal"])
    assert (dealt["deal"] > 8, cut["cut"] > 12) == (True, True)


@pytest.mark.parametrize("level", ["standard", "expert"])
def test_a_choice_between_two_kings_shows_no_skill(api, level):
    deal = {"hands": ["2C 3H KH KD 9C 9D", "4S 4C 6S 8D AH AS"], "starter": "JC"}
    state = api.ok("/v1/games", dealer=1, deals=[deal])["state"]
    state["moves"] = ["0 9C 9D", "1 AH AS", "0 2C", "1 4S", "0 3H", "1 4C", "0 KH"]
    asked = {"state": state, "seat": 0, "level": level}
    decisions = api.ok("/v1/games/review", **asked)["decisions"]
    assert [each["between_equals"] for each in decisions] == [False, False, False, True]
    assert api.ok("/v1/games/summary", **asked)["skill"]["decisions"] == 3


@pytest.mark.parametrize(
    ("variant", "players"),
    [("six_card", 2), ("six_card", 3), ("five_card", 2), ("seven_card", 2), ("lowball", 2)],
)
def test_mean_luck_is_zero(variant, players):
    rng, rules = random.Random(variant), rules_for(variant, players)
    drawn = (tuple(rng.sample(DECK, rules.dealt + 1)) for _ in range(3000))
    lucks = [luck_of(rules, each[: rules.kept], each[rules.kept : -1], each[-1]) for each in drawn]
    for values in zip(*map(astuple, lucks), strict=True):
        mean, low, high = astuple(estimate([[value] for value in values]))
        assert abs(mean) < 0.75 * (high - low)  # three standard errors


def test_every_preset_has_an_average_deal():
    assert {(rules.dealt, rules.kept, rules.lowest_wins) for rules in EVERY_PRESET} == set(AVERAGE_DEAL)


@pytest.mark.slow
def test_the_average_deals_are_what_the_script_works_out():
    assert {game: average_deal(*game) for game in AVERAGE_DEAL} == pytest.approx(AVERAGE_DEAL, abs=1e-9)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_each_play_line_of_a_transcript_scores_as_the_game_did(api, table):
    for seed in range(3):
        history = finished(table, seed)
        rules = history.game.rules
        paragraphs = api.ok("/v1/games/transcript", state=write_state(history), seat=0)["text"].split("\n\n")
        assert len(paragraphs) == history.game.number + 2
        for number, lines in enumerate(map(str.splitlines, paragraphs[1:-1]), 1):
            assert len(lines) <= 5
            played = [event for event in history.events if event.deal == number and event.play]
            if not played:
                continue
            dealer = (played[0].seat - 1) % rules.players
            assert lines[0].split()[2].split("-")[rules.side_of(dealer)].rstrip(",").endswith("*")
            scored = api.ok(
                "/v1/play/score", plays=lines[2], players=rules.players, variant=rules.variant, dealer=dealer
            )
            truth = [(event.type, event.seat, event.worth) for event in played]
            again = [(event["type"], event["seat"], event["points"]) for event in scored["events"]]
            # The game may have ended on a card, before the count could close.
            assert (again[: len(truth)] if number == history.game.number else again) == truth
            assert (scored["valid"], scored["miscounts"]) == (True, [])


def test_a_last_card_that_wins_is_marked_with_its_own_points(api):
    deal = {"hands": ["KC KH 9C 3S AC AD", "QD TS 2H 3H AH AS"], "starter": "8C"}
    state = api.ok("/v1/games", dealer=1, deals=[deal], scores=[0, 117])["state"]
    state["moves"] = ["0 AC AD", "1 AH AS", "0 KC", "1 QD", "0 9C", "1 2H", "0 KH", "1 TS", "0 3S", "1 3H"]
    line = api.ok("/v1/games/transcript", state=state)["text"].splitlines()[5]
    assert line == "KC QD 9C 2H (31-2) KH TS 3S 3H (26-2)"


def test_a_transcript_reads_like_this(api):
    deal = {"hands": ["8C 9H KH KD 3C 3D", "7S QC QS 5D AH AS"], "starter": "JC"}
    state = api.ok("/v1/games", dealer=0, deals=[deal], scores=[85, 61], counting="muggins", seed="s")[
        "state"
    ]
    state["moves"] = ["0 3C 3D", "1 AH AS", "1 7S", "0 8C", "1 QC", "1 5D", "0 9H", "1 QS", "0 KH", "0 KD"]
    state["moves"] += ["1 claim 8", "1 resign"]
    assert api.ok("/v1/games/transcript", state=state, seat=1)["text"].splitlines() == [
        "Six-card cribbage to 121, for opponent (human) and me (human).",
        "As I saw it.",
        "",
        "Deal 1: 85*-61, opponent deals",
        "5D 7S QC QS (AH AS) cut JC",
        "7S 8C (15-2) QC go 5D (30-1) go 9H QS KH (29-1) go KD (10-1)",
        "I have 5D 7S QC QS for 8.",
        "Opponent has two for his heels; opponent claims 0 for 8C; I take 2 by muggins; I resign.",
        "",
        "Final: 89-72. Opponent wins, for 1 game point.",
        "Key: scores are in the players' order, and a star marks the dealer's. "
        "Cards in brackets were thrown. (15-2) is the count, then the points.",
    ]
    named = api.ok("/v1/games/transcript", state=state, seat=1, names=["Ann", " Bo\nB "])["text"]
    assert "for Ann (human) and Bo B (human).\nAs Bo B saw it.\n\nDeal 1: 85*-61, Ann deals" in named
