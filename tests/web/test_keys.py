"""A server that needs an API key, and cannot seal games."""

import pytest
from playwright.sync_api import expect

from tests.server import Server
from tests.web.player import button, follow, hand, step, type_in

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with Server(CRIBBAGE_API_KEYS="sesame") as guarded:
        yield guarded


def give(page, key):
    page.get_by_label("API key", exact=True).fill(key)
    page.keyboard.press("Enter")


def test_it_asks_for_a_key_until_it_is_right_and_plays_unsealed(page):
    page.goto("/")
    button(page, "Deal").click()
    give(page, "barley")
    expect(page.get_by_role("dialog")).to_contain_text("That key was refused", use_inner_text=True)
    button(page, "Cancel").click()
    expect(page.get_by_role("alert")).to_have_text("This server needs an API key.")
    button(page, "Retry").click()
    give(page, "sesame")
    step(page)
    assert len(hand(page)) == 4


def test_a_key_given_in_one_tab_serves_the_others(page):
    idle, asking = page.context.new_page(), page.context.new_page()
    idle.goto("/#count")
    for tab in (asking, page):
        tab.goto("/#count?cards=5-5-5-J-5")
        expect(tab.get_by_role("dialog")).to_be_visible()
    give(page, "sesame")
    expect(asking.locator(".total")).to_have_text("28")
    type_in(idle, "5 5 5 J 5")
    expect(idle.locator(".total")).to_have_text("28")


def test_back_takes_the_dialog_away_with_its_screen(page):
    page.goto("/")
    button(page, "Deal").click()
    give(page, "sesame")
    hand(page)
    page.evaluate("localStorage['cribbage.apiKey'] = JSON.stringify('withdrawn')")
    for screen in ("Practice", "Play"):
        follow(page, screen)
    step(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("localStorage['cribbage.apiKey']") == '"withdrawn"'
    page.go_forward()
    button(page, "Retry").click()
    give(page, "sesame")
    assert len(hand(page)) == 4
