"""Practice, and how to play."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.player import button, deal, hand, names

pytestmark = pytest.mark.slow


def throw(page, *cards):
    for card in cards:
        page.locator(f".held [value='{card}']").click()
    button(page, "Check").click()


def count(page, points):
    page.get_by_label("Points", exact=True).fill(str(points))
    page.keyboard.press("Enter")


def test_a_throw_gets_its_verdict_and_reason_and_a_hand_counts_once(page):
    marking, streak = page.locator("#marking"), page.locator("#streak")
    page.goto("/#practice?drill=throw&cards=2C-3D-5H-5S-JD-KC&crib=mine")
    throw(page, "2C")
    expect(marking).to_have_text("Choose two cards first.")
    throw(page, "3D")
    expect(marking).to_contain_text(re.compile("^Best.*It keeps"))
    expect(streak).to_have_text("Streak: 1. Best: 1.")
    page.reload()
    throw(page, "2C", "3D")
    expect(marking).to_contain_text("answered this hand before")
    expect(streak).to_have_text("Streak: 1. Best: 1.")
    page.goto("/#practice?drill=throw&cards=2C-3D-5H-5S-JD-KC&crib=theirs")
    throw(page, "5H", "5S")
    expect(marking).to_contain_text(re.compile(r"^Blunder: cost \d+\.\d+ points"))
    expect(streak).to_have_text("Streak: 0. Best: 1.")
    page.get_by_role("link", name="See every throw").click()
    expect(page.locator("#throw").get_by_label("Theirs")).to_be_checked()
    expect(page.locator(".throws")).to_be_visible()


def test_the_cards_cannot_be_changed_while_they_are_being_marked(page):
    held = []
    page.goto("/#practice?drill=throw&cards=2C-3D-5H-5S-JD-KC&crib=mine")
    page.route("**/grade-batch", lambda route: held.append(route), times=1)
    throw(page, "5H", "5S")
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    expect(page.locator(".held [value='2C']")).to_be_disabled()
    held[0].abort()
    button(page, "Dismiss").click()
    throw(page, "2C", "3D")
    expect(page.locator("#marking .verdict")).to_have_text("Best")


def test_a_count_is_marked_and_each_new_hand_has_its_address(page):
    page.goto("/#practice?drill=count&cards=2H-4H-6H-10H-KS&crib=on")
    count(page, 4)
    expect(page.locator("#marking .verdict")).to_have_text("It scores 0, not 4")
    expect(page.locator("#marking")).to_contain_text("In a crib, a flush counts only if the starter")
    page.goto("/#practice?drill=count&cards=2H-4H-6H-10H-KS")
    count(page, 4)
    expect(page.locator("#marking")).to_contain_text("Right: 4 points")
    expect(page.locator(".combinations li")).to_have_count(1)
    expect(button(page, "Next hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Points", exact=True)).to_be_focused()
    dealt = names(page.locator("#drill-cards")), page.locator("#question").inner_text()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#streak")).to_have_text("Streak: 1. Best: 1.")
    assert (names(other.locator("#drill-cards")), other.locator("#question").inner_text()) == dealt


@pytest.mark.parametrize(
    "given", ["2C-3D-5H", "2C-2C-5H-5S-JD-KC", "2-3-5-5-J-K", "2C-3D-5H-5S-JD-KC&crib=x"]
)
def test_an_address_without_a_whole_hand_says_so(page, given):
    page.goto(f"/#practice?cards={given}")
    expect(page.locator("#marking")).to_contain_text("Here is another.")
    assert len(set(names(page.locator(".held")))) == 6


def test_the_table_leads_to_the_rules_of_its_own_game_and_back(page):
    deal(page, "Five-card")
    dealt = hand(page)
    page.locator("aside").get_by_role("link", name="How to play").click()
    rules = page.locator("#rules")
    expect(rules).to_contain_text(
        re.compile("Keep three.*3 for a hand of one suit", re.S), use_inner_text=True
    )
    for choice in ("Six-card", "Four"):
        rules.get_by_label(choice).check()
    expect(rules).to_contain_text(re.compile("Partners.*throw one.*4 for a hand", re.S), use_inner_text=True)
    expect(rules).not_to_contain_text("Keep three", use_inner_text=True)
    page.get_by_role("link", name="To the table").click()
    assert hand(page) == dealt
