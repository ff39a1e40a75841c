import re

import pytest
from playwright.sync_api import expect

from tests.web.player import button, names

SIX = "2C-3D-5H-5S-JD-KC"


def tap(page, *cards):
    for card in cards:
        page.locator(f".picker [value='{card}']:visible").click()


def type_in(page, text):
    page.get_by_role("textbox", name="Type or paste").fill(text)
    page.keyboard.press("Enter")


def test_counting_a_hand_gives_an_address_to_share(page):
    page.goto("/#count")
    tap(page, "5H", "5C", "5S", "JD", "5D")
    expect(page).to_have_url(re.compile("5H-5C-5S-JD-5D"))
    page.reload()
    expect(page.locator(".total")).to_have_text("29")
    page.locator(".combinations li").last.focus()
    expect(page.locator(".shown .idle")).to_have_count(4)


def test_the_starter_stays_the_starter(page):
    page.goto("/#count")
    tap(page, "2H", "4H", "6H", "9H", "KS", "9H")
    page.reload()
    tap(page, "TH")
    expect(page.locator(".total")).to_have_text("4")
    tap(page, "AC")
    expect(page.locator("#count .remarks")).to_contain_text("Every slot is full")
    page.locator("#count").get_by_label("Five-card").check()
    expect(page.locator(".total")).to_have_text("3")
    expect(button(page, "Starter: take out the king of spades")).to_be_visible()


def test_a_change_of_players_loses_no_card(page):
    page.goto(f"/#throw?cards={SIX}&crib=mine&level=standard")
    rows = page.locator(".throws tbody tr")
    expect(rows.first).to_contain_text("19.30")
    page.locator("#throw").get_by_label("Three").check()
    expect(rows).to_have_count(5)
    page.reload()
    page.locator("#throw").get_by_label("Two").check()
    expect(rows).to_have_count(15)


@pytest.mark.parametrize(
    ("settings", "total", "complaint"),
    [
        ("", "4", ""),
        ("&crib=true", "0", ""),
        ("&Crib=YES", "0", ""),
        ("&crib=false", "4", ""),
        ("&crib=perhaps", "4", "crib=perhaps"),
        ("&is_crib=true", "4", "is_crib=true"),
        ("&crib=on&crib=off", "4", "crib=on"),
    ],
)
def test_an_address_is_followed_or_the_page_says_what_was_not(page, settings, total, complaint):
    page.goto(f"/#count?cards=2H-4H-6H-10H-KS{settings}")
    expect(page.locator(".total")).to_have_text(total)
    said = complaint and f"The address also says {complaint}, which could not be used."
    expect(page.locator("#count .remarks")).to_have_text(said)


def test_an_extra_card_is_set_aside_and_their_crib_counts_against_us(page):
    page.goto(f"/#throw?cards={SIX}-9H&crib=Theirs")
    expect(page.locator(".throws tbody tr").first.locator("td").nth(1)).to_contain_text("−")
    assert names(page.locator("#throw .slots .note")) == ["9 of hearts"]
    expect(page.locator(".axis").first).to_have_text(re.compile(r"^0\d\d$"))


def test_the_choice_that_is_lit_is_the_one_that_was_answered(page):
    page.goto(f"/#throw?cards={SIX}&variant=lowball&level=expert&players=3")
    expect(page.locator("#throw .answer h2")).to_contain_text("Expert throws")
    expect(page.locator("#throw").get_by_label("Two", exact=True)).to_be_checked()
    expect(page.locator("#throw .remarks")).to_contain_text("players=3")


def test_with_the_scores_a_throw_is_for_the_win(page):
    page.goto("/#throw?cards=5C-5D-7H-8S-JH-QC&crib=theirs")
    page.get_by_label("Your score").fill("81")
    page.keyboard.press("Tab")
    expect(page.locator("#throw .answer")).to_contain_text("takes both scores")
    page.keyboard.type("116\n")
    expect(page.get_by_role("columnheader", name="Win")).to_be_visible()
    assert names(page.locator("#throw .gist")) == ["7 of hearts", "8 of spades"]


def test_typed_cards_fill_the_slots_and_say_what_was_assumed(page):
    page.goto("/#count")
    type_in(page, "555J5")
    expect(page.locator(".total")).to_have_text("28")
    expect(page.locator("#count .remarks")).to_contain_text("no flush or nobs")
    expect(page).to_have_url(re.compile("5-5-5-J-5"))
    type_in(page, "(king of spades) 2♥ 4♥ 6♥ 10♥")
    expect(page.locator(".total")).to_have_text("4")
    expect(button(page, "Starter: take out the king of spades")).to_be_visible()


def test_typed_cards_that_do_not_fit_are_explained_and_kept(page):
    page.goto("/#throw")
    type_in(page, "2355J")
    expect(page.locator("#throw .refusal")).to_contain_text("6")
    page.locator("#throw").get_by_label("Three").check()
    expect(page.locator(".throws tbody tr")).to_have_count(5)
    expect(page.locator("#throw .remarks")).to_contain_text("Assumed")


def test_typing_and_tapping_go_together(page):
    page.goto("/#count")
    field = page.get_by_role("textbox")
    field.fill("2h 4h 6h 10h")
    tap(page, "KS")
    expect(page.locator(".total")).to_have_text("4")
    expect(field).to_have_value("2H 4H 6H TH KS")
    field.fill("2H 4H 6H 9H KS")
    page.get_by_label("It is the crib").click(delay=200)
    expect(page.locator(".show h2")).to_have_text("The crib 4")


def test_a_line_of_play_is_checked(page):
    page.goto("/#pegging")
    gist, answer = page.locator("#pegging .gist p"), page.locator("#pegging .answer")
    type_in(page, "7 8 (15-2) 9 (24-2)")
    expect(gist).to_have_text("The line is legal, with 1 miscount: 3 to seat 0, 2 to seat 1.")
    page.reload()
    expect(answer).to_contain_text("(24-2) is wrong: the count was 24, for 3 points.")
    type_in(page, "7 8 9 A 2 K Q J")
    expect(answer.get_by_role("listitem")).to_have_text("7 to seat 0, 3 to seat 1")
    type_in(page, "K Q J 5 go")
    expect(gist).to_contain_text("Not legal. 5 would take the count from 30 to 35")


def test_text_in_the_address_stays_text(page):
    page.goto("/#count?cards=<img/src=x>&<b>bold</b>=1")
    expect(page.locator("#count .refusal")).to_contain_text("is not a card")
    expect(page.locator("#count .remarks")).to_contain_text("<b>bold</b>")
    expect(page.get_by_role("textbox")).to_have_value("<img/src=x>")
