"""Entering a deal in Review by tapping."""

import re
from itertools import islice

import pytest
from playwright.sync_api import expect

import cribbage
from tests.helpers import random_game
from tests.web.player import button, keys, names, notes

pytestmark = pytest.mark.slow


@pytest.fixture
def gist(page):
    page.goto("/#review")
    return page.locator("#review .gist p")


def choose(page, *labels):
    for label in labels:
        page.locator("#review").get_by_label(label, exact=True).check()


def test_each_step_is_judged_and_followed_by_what_to_do(page, server, gist):
    keys(page, "346")
    expect(gist).to_have_text("Add 3 more cards to your hand.")
    keys(page, "Q9K")
    expect(gist).to_have_text("Say whose crib it is.")
    choose(page, "Mine")
    page.locator("#review").get_by_label("Your score").fill("96")
    page.locator("#review").get_by_label("Their score").fill("109")
    expect(gist).to_have_text("Now throw QK.")
    button(page, "Throw the 9").click()
    expect(gist).to_have_text("Throw 1 more card.")
    keys(page, "K")
    expect(gist).to_have_text(
        re.compile(r"^You threw 9K. Mistake: cost .*% in winning chances. Best was QK.It is their turn")
    )
    keys(page, "27")
    button(page, "Play the 4").click()
    keys(page, "J")
    written = "My crib\nMe 96, Opponent 109\nMe: 3 4 6 Q (9 K)\nCut: 2\nPlay: 7 4 J"
    review = server.ok("/v1/records/review", text=written)
    for _ in ("as tapped", "from the address"):
        expect(notes(page)).to_have_value(written)
        expect(gist).to_contain_text(f"cost {review['decisions'][-1]['cost']}. Best was Q.Now play Q.")
        expect(page.locator("#deal-play .ours")).to_have_text("4")
        expect(page.locator(".counts")).to_have_text("Deal 1: your hand 7.")
        expect(page.locator(".options tbody th")).to_have_text(["Q", "6", "3"])
        page.reload()


def test_a_puzzle_may_give_only_the_cards_kept(page, gist):
    choose(page, "Mine")
    keys(page, "789Q")
    expect(gist).to_contain_text("go to Starter if you kept just these")
    choose(page, "Play")
    keys(page, "KQ5")
    expect(gist).to_contain_text("Now say go.")
    button(page, "Go").click()
    keys(page, "A")
    expect(notes(page)).to_have_value("My crib\nMe: 7 8 9 Q\nPlay: K Q 5 go A")
    expect(gist).to_contain_text("It is their turn.")
    expect(page.locator("#deal-prompt")).to_have_text("Count 26. Tap their card, or Go if they cannot play.")


def test_back_undoes_one_thing_at_a_time(page, gist):
    choose(page, "Theirs")
    keys(page, "A23TJK" + "JK" + "5" + "T4")
    for left in ("(J K)\nCut: 5\nPlay: 10", "(J K)\nCut: 5", "(J K)", "K (J)", "K J", "K"):
        button(page, "Back").click()
        expect(notes(page)).to_have_value(f"Their crib\nMe: A 2 3 10 {left}")


def test_a_tap_that_cannot_be_right_says_why_and_changes_nothing(page, gist):
    remarks = page.locator("#review .remarks")
    choose(page, "Theirs")
    keys(page, "A23TJK9")
    expect(remarks).to_contain_text("That card is not in your hand.")
    keys(page, "JK59")
    expect(remarks).to_contain_text("It is your turn, and you do not hold that card.")
    keys(page, "T")
    for name, said in [
        ("Go", "Any card fits at 10"),
        ("Play the 2", "It is their turn."),
        ("Play the 10", "already"),
    ]:
        button(page, name).click()
        expect(remarks).to_contain_text(said)
    expect(notes(page)).to_have_value("Their crib\nMe: A 2 3 10 (J K)\nCut: 5\nPlay: 10")
    page.locator("#review").get_by_label("Your score").fill("121")
    page.locator("#review").get_by_label("Their score").fill("3")
    expect(gist).to_have_text(re.compile("^Your score must be from 0 to 120"))


def test_a_card_tapped_in_the_hand_is_ours_even_after_a_go_that_was_not_tapped(page, gist):
    page.goto("/#review?text=Their crib%0AMe: A 4 7 Q%0ACut: 9%0APlay: Q K 7")
    button(page, "Play the 4").click()
    expect(notes(page)).to_have_value(re.compile("Play: Q K 7 go 4$"))
    expect(gist).to_contain_text("You played 4.")
    expect(page.locator(".laid-down")).to_have_count(3)


@pytest.mark.parametrize("variant", ["six_card", "five_card", "seven_card"])
def test_the_form_knows_whose_turn_it_is_as_a_game_does(page, variant):
    script = """async ([variant, positions]) => {
      const { Turns } = await import("./web/js/review/turns.js");
      const { VARIANTS } = await import("./web/js/common/variants.js");
      const followed = positions.map((deal) => new Turns(deal, VARIANTS[variant]));
      return followed.map(({ turn, count }) => [turn, count]);
    }"""
    positions, expected = [], []
    for history in islice(random_game(2, "turns", variant=variant), 120):
        if history.game.phase == "play":
            game = history.game
            plays = [entry.card or "go" for entry in game.play.entries]
            positions.append({"crib": ["mine", "theirs"][game.dealer], "held": game.kept[0], "plays": plays})
            expected.append([game.play.turn, game.play.total])
    page.goto("/")
    assert page.evaluate(script, [variant, positions]) == expected != []


def test_a_transcript_names_its_own_game_whatever_was_there_before(page, gist):
    for variant, title in [("five_card", "Five-card to 61"), ("six_card", "Six-card to 121")]:
        game = cribbage.new_game(["human", "easy"], variant=variant, seed="form")
        notes(page).fill(game.advance(game.hint(0).action).transcript(0).text)
        button(page, "Review").click()
        expect(page.locator("#review .answer h2")).to_contain_text(title)
        button(page, "Back").click()
        expect(notes(page)).to_have_value(re.compile("^(My|Their) crib"))


def test_suits_and_other_games(page, server, gist):
    page.get_by_text("Another player, or another game").click()
    choose(page, "Five-card", "With suits", "Theirs")
    for card in ("3H", "9S", "KD", "KD", "3S", "4S", "4H"):
        page.locator(f"#deal-deck [value='{card}']").click()
    page.locator("#review").get_by_label("Your score").fill("57")
    page.locator("#review").get_by_label("Their score").fill("55x")
    expect(notes(page)).to_have_value("Their crib\nMe 57, Opponent 55\nMe: 3H 9S 3S 4S 4H")
    expect(page.locator(".next")).to_contain_text("You need 4 and they need 6")
    choose(page, "Six-card")
    expect(gist).to_have_text("Add 1 more card to your hand.")


def test_pasted_notes_fill_the_form_and_can_be_had_back_after_a_tap(page, gist):
    pasted = "What now, 4 or 6?\nPONE (21):\n7-7-8-J\nDealer (17*): 3-4-6-Q (9-K)\ncut: 2\nPlay: 7 3 7"
    notes(page).fill(pasted)
    button(page, "Review").click()
    expect(page.locator("#review .gist > .skipped:first-child")).to_contain_text("Line 1: What now")
    expect(page.locator("#review").get_by_label("Mine")).to_be_checked()
    expect(page.locator("#review").get_by_label("Your score")).to_have_value("17")
    assert names(page.locator("#review .slots")) == ["3", "4", "6", "9", "queen", "king", "2"]
    keys(page, "48")
    expect(notes(page)).to_have_value(
        "My crib\nMe 17, Opponent 21\nMe: 3 4 6 Q (9 K)\nCut: 2\nPlay: 7 3 7 4 8"
    )
    button(page, "Put them back").click()
    expect(notes(page)).to_have_value(pasted)
    expect(page.locator("#deal-play")).to_have_text("737")
    keys(page, "4")
    page.reload()
    page.go_back()
    expect(notes(page)).to_have_value(pasted)
