"""Two tabs share one saved game."""

import pytest
from playwright.sync_api import expect

from tests.web.player import button, deal, hand, log, play_until, rig, step, turn

pytestmark = pytest.mark.slow


def second_tab(page):
    other = page.context.new_page()
    other.goto("/")
    hand(other)
    return other


def assert_a_move_only_catches_up(page, other):
    latest = hand(other), log(other)
    step(page)
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    assert (hand(page), log(page)) == latest
    other.reload()
    assert (hand(other), log(other)) == latest


def test_a_move_in_an_older_tab_does_not_overwrite_the_game(page):
    deal(page)
    hand(page)
    other = second_tab(page)
    step(other)
    step(other)
    assert_a_move_only_catches_up(page, other)


def test_a_second_tab_that_only_looks_disturbs_nothing(page):
    deal(page)
    hand(page)
    second_tab(page)
    step(page)
    assert len(hand(page)) == 4
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_older_tab_does_not_overwrite_a_newer_game(page):
    deal(page)
    hand(page)
    other = second_tab(page)
    rig(other, seed="newer")
    for name in ("New game", "Deal", "Discard it"):
        button(other, name).click()
    expect(other.locator("#game")).to_be_visible()
    assert_a_move_only_catches_up(page, other)


@pytest.mark.parametrize("before", ["", "{carried: {token: 'stale'}}"])
def test_a_tab_from_before_the_game_asks_first_and_leads_to_it(page, before):
    page.goto("/")
    if before:
        page.evaluate(f"localStorage['cribbage.game'] = JSON.stringify({before})")
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("can no longer be opened")
    other = page.context.new_page()
    deal(other)
    dealt = hand(other)
    for name in ("Deal", "Keep it", "Back to the game"):
        button(page, name).click()
    assert hand(page) == dealt


def test_a_game_begun_while_a_deal_was_on_its_way_is_not_lost(page):
    held = []
    page.goto("/")
    page.route("**/v1/games", lambda route: held.append(route))
    button(page, "Deal").click()
    other = page.context.new_page()
    deal(other)
    hand(other)
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_contain_text("Discard the game in progress?")


def test_a_game_is_in_progress_until_its_last_show_is_seen(page):
    hands = ["5C 5D 5H JS QS KS", "AC 2H 4S 6D 8C KH"]
    deal(page, dealer=1, scores=[110, 0], deals=[{"hands": hands, "starter": "QD"}])
    play_until(page, "Continue")
    for name in ("New game", "Deal", "Keep it", "Back to the game", "Continue"):
        button(page, name).click()
    for name in ("Play again", "Deal"):
        button(page, name).click()
    assert len(hand(page)) == 6


def test_a_tab_that_is_behind_does_not_wind_the_show_back(page):
    deal(page, dealer=1)
    play_until(page, "Continue")
    other = page.context.new_page()
    other.goto("/")
    turn(other)
    play_until(page, "Throw")
    step(other)
    expect(other.locator(".show h2")).to_contain_text("Expert’s hand")
    page.reload()
    assert turn(page) == "Throw"
