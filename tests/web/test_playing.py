import re

import pytest
from playwright.sync_api import expect

from tests.web.player import (
    LEGAL,
    ask_for_a_hint,
    button,
    choose,
    deal,
    hand,
    names,
    play_out,
    play_until,
    resign,
    step,
    turn,
)

pytestmark = pytest.mark.slow

# Our first and last cards are thrown, which leaves a hand worth nothing.
BLANK = {"hands": ["AC 2H 4S 6D 8C KH", "5C 5D 5H JS QS KS"], "starter": "QD"}


@pytest.mark.parametrize(
    ("choices", "dealt", "target", "sides"),
    [
        (["Three", "61", "Novice"], 5, 61, 3),
        (["Four", "Casual", "Muggins"], 5, 121, 2),
        (["Five-card", "Lay forced cards for me"], 5, 61, 2),
        (["Seven-card", "You count"], 7, 181, 2),
        (["Lowball"], 6, 121, 2),
    ],
)
def test_every_kind_of_game_is_played_out_on_its_own_board(page, choices, dealt, target, sides):
    deal(page, *choices, scores=[target - 12] * sides)
    assert len(hand(page)) == dealt
    expect(page.locator(".hole")).to_have_count(sides * (target + 1) + 1)
    expect(button(page, "Resign")).to_be_visible(visible=sides == 2)
    play_out(page)
    expect(page.locator(".final")).to_contain_text(str(target))
    has_won = page.locator(".result h2").inner_text() == "You win!"
    expect(page.locator(".chances circle").last).to_have_attribute("cy", "10" if has_won else "140")
    expect(page.locator(".progress")).to_contain_text("Only two-player six-card games are rated.")
    expect(page.locator(".transcript")).not_to_contain_text("seat")


def test_with_partners_the_crib_and_the_seats_have_their_names(page):
    deal(page, "Four", dealer=2)
    step(page)
    resign(page)
    expect(page.locator(".decision").first).to_contain_text("to your partner’s crib")
    expect(page.locator(".transcript")).to_contain_text("West (expert)")


def test_a_hints_claim_goes_when_another_card_is_chosen(page):
    deal(
        page,
        "Muggins",
        dealer=0,
        deals=[{"hands": ["2C 5H 5S 5D 7C KH", "TC TD TH TS 3S 8S"], "starter": "9D"}],
    )
    play_until(page, "Play")
    expect(page.locator("#prompt")).to_contain_text("Gos and last cards are pegged for you.")
    ask_for_a_hint(page)
    expect(page.get_by_label("Points to claim")).to_have_value("2")
    page.locator("#hand [value='7C']").click()
    expect(page.get_by_label("Points to claim")).to_have_value("0")


@pytest.mark.parametrize(
    ("scores", "cost"), [([91, 100], ""), ([90, 95], "a skunk"), ([20, 95], "a double skunk")]
)
def test_resigning_says_what_it_will_cost(page, scores, cost):
    deal(page, scores=scores)
    hand(page)
    button(page, "Resign").click()
    expect(page.locator("#resign-cost")).to_have_text(cost and f"It will count as {cost}.")
    button(page, "Yes, resign").click()
    expect(page.locator(".result .review")).to_be_visible()
    expect(page.locator(".skunked")).to_have_count(1 if cost else 0)


def test_table_talk_stays_where_it_is_being_read(page):
    talk = page.locator("#log")
    deal(page)
    play_until(page, "Continue")
    assert talk.evaluate("log => log.scrollTop") > 0
    talk.evaluate("log => new Promise(done => { log.addEventListener('scroll', done); log.scrollTop = 0 })")
    play_until(page, "Throw")
    assert talk.evaluate("log => log.scrollTop") == 0


def test_a_choice_that_a_variant_rules_out_is_unlit_and_comes_back(page):
    page.goto("/")
    lit = page.locator("#setup .choice :checked + span")
    choose(page, "Four", "Muggins", "Lowball")
    expect(lit).to_have_text(["Expert", "Two", "121", "Lowball", "The table"])
    choose(page, "Six-card")
    expect(lit).to_have_text(["Expert", "Four", "121", "Six-card", "Muggins"])


def test_the_choices_outlast_a_reload(page):
    deal(page, "Easy", "Five-card", "121", "Lay forced cards for me")
    hand(page)
    resign(page)
    expect(page.locator(".result")).to_contain_text("You resigned.")
    page.reload()
    button(page, "Play again").click()
    with page.expect_request("**/v1/games") as sent:
        button(page, "Deal").click()
    asked = {"seats": ["human", "easy"], "variant": "five_card", "target": 121, "play_forced": True}
    assert sent.value.post_data_json.items() >= asked.items()


def test_counting_your_own_hand_under_muggins(page):
    deal(page, "Muggins", dealer=1, deals=[BLANK | {"starter": "7D"}])
    play_until(page, "Claim")
    assert names(page.locator(".show"))[-1] == "7 of diamonds"
    expect(page.locator(".show .total, .combinations")).to_have_count(0)
    for _ in range(2):
        button(page, "One point more").click()
    button(page, "Claim").click()
    assert turn(page) == "Continue"
    ruling = "You claimed 2, but your hand is worth 7. Expert takes 5 by muggins."
    expect(page.locator("#words")).to_have_text(ruling, use_inner_text=True)
    expect(page.locator(".show")).not_to_contain_text("Claimed")
    expect(page.locator("#log li", has_text="Muggins for five.")).to_contain_text("+5")
    button(page, "Continue").click()
    expect(page.locator(".show h2")).to_contain_text("Expert’s hand")


def test_a_claim_in_the_play_is_confirmed_or_waits_to_be_read(page):
    deal(page, "Muggins", dealer=1, deals=[BLANK])
    play_until(page, "Play")
    step(page)
    assert turn(page) == "Play"
    expect(page.locator("#ruling")).to_have_text("Right: your 2 is worth 0.")
    page.locator(LEGAL).first.click()
    page.get_by_label("Points to claim").fill("9")
    button(page, "Play").click()
    assert turn(page) == "Continue"
    expect(page.locator("#ruling")).to_contain_text(re.compile("^You claimed 9, but .* by muggins.$"))
    assert "4 of spades" in names(page.locator(".series"))


def test_a_claim_for_a_card_that_ends_the_count_tells_of_its_point(page):
    hands = ["AC 8D 9D TD QD KH", "TC TS JS QS KC KS"]
    deal(page, "You count", dealer=1, deals=[{"hands": hands, "starter": "7D"}])
    play_until(page, "Play")
    for _ in ("8D", "9D"):
        step(page)
    assert turn(page) == "Play"
    ruling = "Right: your 9 pegs 1 for the go without a claim, and nothing more."
    expect(page.locator("#ruling")).to_have_text(ruling)


def test_resigning_in_a_show_tells_of_the_hands_not_yet_shown(page):
    deal(page, dealer=1, deals=[BLANK])
    play_until(page, "Continue")
    resign(page)
    page.reload()
    expect(page.locator(".unshown li").first).to_contain_text("Expert’s hand is")
    shown = sum(map(int, page.locator("#log b").all_inner_texts()[-page.locator(".unshown li").count() :]))
    assert sum(map(int, page.locator(".unshown b").all_inner_texts())) == shown


def test_back_from_a_new_game_is_the_table_and_hints_can_be_turned_off(page):
    deal(page)
    dealt = hand(page)
    page.get_by_label("Offer hints").uncheck()
    button(page, "New game").click()
    page.reload()
    expect(button(page, "Deal")).to_be_visible()
    page.go_back()
    assert hand(page) == dealt
    expect(button(page, "Hint")).to_have_count(0)


def test_a_learner_is_told_what_each_thing_is(page):
    deal(page, dealer=1, deals=[BLANK])
    play_until(page, "Continue")
    expect(page.locator(".total")).to_have_text("0")
    expect(page.locator(".show")).to_contain_text("“Nineteen” is what players call a hand")
    expect(page.locator(".deal-entry")).to_have_text("Deal 1. Expert deals")
    assert names(page.locator(".show-entry"))[-1] == "queen of diamonds"
    resign(page)
    throw, lead = (page.locator(".decision > p:first-of-type").nth(place) for place in (0, 1))
    expect(throw).to_have_text("Holding A2468K, you threw AK to their crib.")
    expect(lead).to_have_text("Holding 2468 at a count of 0, you led 2.")


def test_with_four_each_card_and_seat_shows_whose_it_is(page):
    page.add_init_script("window.isSlow = true")
    deal(page, "Four")  # West cuts lowest, so Partner leads
    expect(page.locator(".cut figcaption")).to_have_text(["You", "West", "Partner", "East"])
    expect(page.locator(".cut")).to_contain_text("Cut for the deal")
    page.evaluate("window.isSlow = false")
    play_until(page, "a card")
    seats = page.locator("#opponents .tag").evaluate_all("tags => tags.map(tag => tag.className)")
    assert seats == ["tag side-1", "tag side-0", "tag side-1"]
    assert names(page.locator(".series"))[1::2] == ["laid by Partner", "laid by East"]


def test_in_a_game_as_good_as_lost_a_bad_throw_is_not_called_best(page):
    deal(
        page,
        dealer=0,
        scores=[10, 118],
        deals=[{"hands": ["5C 5D 5H 9S TS JS", "AC 2C 3C 4C 6C 7C"], "starter": "KD"}],
    )
    hand(page)
    for card in ("5C", "5D"):
        page.locator(f"#hand [value='{card}']").click()
    button(page, "Throw").click()
    play_out(page)
    expect(page.locator(".deal .verdict").first).to_have_text(re.compile(r": cost \d\.\d+ points"))


def test_the_api_docs_can_be_tried_and_lead_back(page, server):
    page.goto("/docs")
    expect(page.locator(".servers option")).to_have_text(server.url)
    page.get_by_text("Score a show").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("twenty-nine")
    page.get_by_role("link", name="Play cribbage").click()
    expect(button(page, "Deal")).to_be_visible()
