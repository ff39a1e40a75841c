"""Entering a deal in Review by tapping."""

import random
import re
from itertools import islice
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import cribbage
from tests.helpers import random_game
from tests.web.player import button, keys, names, notes

pytestmark = pytest.mark.slow


@pytest.fixture
def gist(page):
    page.goto("/#review")
    return page.locator("#review .gist > p")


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
    written = "My crib\nScore: Me 96, Opponent 109\nMe: 3 4 6 Q (9 K)\nCut: 2\nPlay: 7 4 J"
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
    expect(gist).to_contain_text("Starter if you kept just these")
    choose(page, "Play")
    keys(page, "KQ5")
    expect(gist).to_contain_text("Now say go.")
    button(page, "Go").click()
    keys(page, "A")
    expect(notes(page)).to_have_value("My crib\nMe: 7 8 9 Q\nPlay: K Q 5 go A")
    expect(gist).to_contain_text("It is their turn.")
    expect(page.locator("#deal-prompt")).to_have_text("Count 26. Tap their card, or Go.")


def test_a_puzzle_may_give_the_throw_after_the_cards_kept(page, gist):
    choose(page, "Mine")
    keys(page, "559Q")
    choose(page, "Throw")
    keys(page, "5")
    expect(gist).to_have_text("Throw 1 more card.")
    page.reload()
    keys(page, "K2")
    expect(notes(page)).to_have_value("My crib\nMe: 5 5 9 Q (5 K)\nCut: 2")
    expect(gist).to_contain_text("You threw 5K.")


def test_the_crib_is_counted_and_the_other_player_is_reviewed_from_the_play(page, gist):
    choose(page, "Mine")
    keys(page, "346Q9K" + "9K" + "2" + "74J3768Q")
    choose(page, "Crib")
    keys(page, "5")
    expect(gist).to_have_text("Add 1 more card to the crib.")
    keys(page, "5")
    page.reload()
    expect(page.locator(".counts")).to_contain_text("your crib 6.")
    assert names(page.locator("#review .slots")) == ["9", "king", "5", "5", "2"]
    button(page, "Review the other player").click()
    expect(page.locator(".decision p").first).to_contain_text("Holding 778J")


@pytest.mark.parametrize(("play", "who"), [("44", "You"), ("3QQ", "They")])
def test_no_card_is_taken_once_someone_has_pegged_out(page, gist, play, who):
    page.goto("/#review?text=My crib%0AScore: Me 120, Opponent 119%0AMe: 3 4 6 Q (9 K)%0ACut: 2")
    keys(page, play)
    expect(page.locator("#deal-prompt")).to_have_text(f"{who} reached 121, so the game is over.")
    before = notes(page).input_value()
    keys(page, "66")
    expect(page.locator("#review .remarks")).to_contain_text("the game is over")
    expect(notes(page)).to_have_value(before)
    button(page, "Back").click()
    expect(page.locator("#deal-prompt")).to_contain_text("Count")


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_back_takes_away_the_gos_that_a_wrong_card_added(page, gist, is_reloaded):
    written = "My crib\nMe: 7 8 9 Q\nPlay: K Q 5"
    page.goto(f"/#review?text={quote(written)}")
    keys(page, "7")
    expect(notes(page)).to_have_value(f"{written} go go 7")
    if is_reloaded:
        page.reload()
    button(page, "Back").click()
    keys(page, "6")
    expect(notes(page)).to_have_value(f"{written} go 6")


# Each number picks something to tap. Gives what stood before each tap that changed anything, and after Back.
TAP_AND_UNDO = """(numbers) => {
  const form = document.getElementById("deal-form");
  const standing = () => JSON.stringify([
    document.querySelector("#review textarea").value,
    form.querySelector("#deal-steps :checked").value,
    form.textContent,
  ]);
  const controls = () => form.querySelectorAll(
    "#deal-ranks button, #deal-deck [value$=H], #deal-go, .slots button, [type=radio]"
  );
  return numbers.flatMap((number) => {
    const tap = () => controls()[number % controls().length].click();
    const before = standing();
    tap();
    if (standing() === before) return [];
    document.getElementById("deal-back").click();
    const after = standing();
    tap();
    return [[before, after]];
  });
}"""


@pytest.mark.parametrize("begun", ["", "My crib\nMe: 3 4 6 Q (9 K)\nCut: 2\nPlay: K Q"])
def test_back_undoes_any_one_tap_wholly(page, gist, begun):
    page.route("**/review", lambda route: route.abort())
    page.goto(f"/#review?text={quote(begun)}")
    pairs = page.evaluate(TAP_AND_UNDO, random.Random(begun).choices(range(10_000), k=150))
    assert len(pairs) > 40
    assert [after for _, after in pairs] == [before for before, _ in pairs]


def test_after_a_reload_back_takes_one_thing_at_a_time(page, gist):
    choose(page, "Theirs")
    keys(page, "A23TJK" + "JK" + "5" + "T4")
    page.reload()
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
    expect(gist).to_have_text("Give the scores from before the deal, which are below 121.")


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


@pytest.mark.parametrize("game", [{"target": 61}, {"variant": "five_card"}], ids=str)
def test_a_transcripts_game_does_not_stick_to_the_next_deal(page, gist, game):
    begun = cribbage.new_game(["human", "easy"], seed="form", **game)
    title = page.locator("#review .answer h2")
    notes(page).fill(begun.advance(begun.hint(0).action).transcript(0).text)
    button(page, "Review").click()
    expect(title).to_contain_text("to 61")
    choose(page, "Starter")
    keys(page, "9")
    expect(notes(page)).to_have_value(re.compile("Cut: 9"))
    expect(title).to_contain_text("to 61")
    notes(page).fill("Me (96*): 3 4 6 Q (9 K)\nOpponent (109):")
    button(page, "Review").click()
    expect(title).to_contain_text("Six-card to 121")


def test_suits_and_other_games(page, server, gist):
    page.get_by_text("Another player, or another game").click()
    choose(page, "Five-card", "With suits", "Theirs")
    for card in ("3H", "9S", "KD", "KD", "3S", "4S", "4H"):
        page.locator(f"#deal-deck [value='{card}']").click()
    page.locator("#review").get_by_label("Your score").fill("57")
    page.locator("#review").get_by_label("Their score").fill("55x")
    expect(notes(page)).to_have_value("Their crib\nScore: Me 57, Opponent 55\nMe: 3H 9S 3S 4S 4H")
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
        "My crib\nScore: Me 17, Opponent 21\nMe: 3 4 6 Q (9 K)\nCut: 2\nPlay: 7 3 7 4 8"
    )
    button(page, "Put them back").click()
    expect(notes(page)).to_have_value(pasted)
    expect(page.locator("#deal-play")).to_have_text("737")
    keys(page, "4")
    button(page, "Back").click()
    expect(notes(page)).to_have_value(pasted)
    expect(page.locator("#deal-play")).to_have_text("737")
    keys(page, "4")
    page.reload()
    page.go_back()
    expect(notes(page)).to_have_value(pasted)
