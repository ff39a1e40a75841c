"""Cards and plays in forms that people really send."""

import pytest

from tests.helpers import cases

DEAL = {"hands": ["KH KD 9H AH 3C 3D", "QS,QC,9S,6D,3H,3S"], "starter": "2C"}


def digest(status, answer):
    """An answer in the short form that the cases use."""
    each = {"assumptions": "code", "readings": "totals", "miscounts": "index"}
    short = {name: [item[key] for item in answer[name]] for name, key in each.items() if name in answer}
    return answer | short | answer.get("options", [{}])[0] | {"status": status, "refused": answer.get("code")}


@pytest.mark.parametrize("case", cases("written")["cases"], ids=lambda case: str(case["body"]))
def test_as_it_was_written(server, case):
    answer = digest(*server.post(case["path"], case["body"]))
    assert {name: answer[name] for name in case["expected"]} == case["expected"]


def test_a_game_takes_text_but_needs_suits(api):
    state = api.ok("/v1/games", dealer=0, deals=[DEAL])["state"]
    throw = {"type": "throw", "seat": 0, "cards": "3c3d"}
    assert api.ok("/v1/games/advance", state=state, action=throw)["view"]["thrown"] == ["3C", "3D"]
    for bare, pointer in [("3 3", "/action/cards"), (["3C", "3"], "/action/cards/1")]:
        refusal = api.refusal("/v1/games/advance", state=state, action=throw | {"cards": bare})
        assert refusal == (422, "invalid_card", pointer)


@pytest.mark.parametrize("size", [4, 5, 7])
def test_a_wrong_hand_size_names_the_size_for_that_game(api, size):
    hand = ["2H", "4H", "5H", "6H", "7H", "8H", "TH"][:size]
    for path, body in [
        ("/v1/games", {"dealer": 0, "deals": [DEAL | {"hands": [hand, DEAL["hands"][1]]}]}),
        ("/v1/throw/recommend", {"hand": hand, "own_crib": True}),
    ]:
        _, problem = api.post(path, body)
        assert problem["code"] == "wrong_card_count"
        assert f"must have 6 cards, not {size}" in problem["detail"]


def advise(api, hand, line, **position):
    return api.ok("/v1/play/recommend", **{"seat": 0, "dealer": 1, "hand": hand, "plays": line} | position)


def test_advice_works_out_the_gos_from_the_seat_and_its_hand(api):
    assert advise(api, "3 9", "K Q 5") == advise(api, "3 9", "K Q 5 go")
    assert advise(api, "9", "K Q 5 3 8") == advise(api, "9", "K Q 5 go 3 go 8")
    assert advise(api, "2 K", "8 J 6 5 A A", seat=1) == advise(api, "2 K", "8 J 6 5 A go A", seat=1)


def test_advice_reads_a_line_with_some_gos_and_says_so(api):
    advice = advise(api, "8", "K Q 9 K 7 6 go", seat=1)
    assert (advice["options"][0]["points"], advice["assumptions"][0]["code"]) == (5, "gos_unwritten")


def test_advice_says_when_other_gos_would_change_it(api):
    advice = advise(api, "9 K 8", "K Q 2 3 A 4 7", players=4, dealer=3)
    assert [each["code"] for each in advice["assumptions"]] == ["gos_unwritten"]


def test_a_jack_without_a_suit_is_worth_its_chance_of_nobs_in_the_play(api):
    def best(jack, **board):
        advice = advise(api, f"2H 4D 8S {jack}", "", starter="KC", **board)
        return advice["options"][0]["win_probability"], [each["code"] for each in advice["assumptions"]]

    (nobs, sure), (none, _), (average, guessed) = (best(jack, scores=[90, 95]) for jack in ("JC", "JH", "J"))
    assert average == pytest.approx((nobs + 3 * none) / 4, abs=1e-4)
    assert nobs > none + 0.01
    assert (sure, guessed, best("J")[1]) == ([], ["suits_unknown"], [])
