"""Nothing is lost, whatever the server, the browser or a hasty finger does."""

import pytest
from playwright.sync_api import expect

from tests.web.player import (
    LEGAL,
    button,
    deal,
    follow,
    hand,
    log,
    play_until,
    position,
    resign,
    saved,
    step,
    turn,
)

pytestmark = pytest.mark.slow


def fail_once(page, path):
    page.route(f"**/{path}", lambda route: route.abort(), times=1)


@pytest.mark.parametrize("file", ["js/main.js", "js/common/cards.js", "css/play.css"])
def test_a_page_that_lacks_a_file_says_so_and_reloads_at_the_same_address(page, file):
    fail_once(page, f"web/{file}")
    page.goto("/#rules")
    expect(page.get_by_role("alert")).to_contain_text("has not finished loading")
    page.get_by_role("link", name="Reload").click()
    expect(page.locator("#unloaded")).to_have_count(0)
    expect(page.locator("#rules")).to_be_visible()


def test_a_page_with_no_script_at_all_says_so_too(page):
    page.route("**/*.js", lambda route: route.fulfill(status=429))
    page.goto("/")
    expect(page.get_by_role("link", name="Reload")).to_be_visible()
    page.unroute("**/*.js")
    page.get_by_role("link", name="Reload").click()
    expect(button(page, "Deal")).to_be_visible()


def test_a_game_starts_on_a_host_that_keeps_healthz_for_itself(page):
    page.route("**/healthz", lambda route: route.abort())
    deal(page)
    assert len(hand(page)) == 6


def test_after_a_failed_deal_the_game_goes_on(page):
    deal(page)
    dealt = hand(page)
    fail_once(page, "v1/games")
    for name in ("New game", "Deal", "Discard it"):
        button(page, name).click()
    expect(button(page, "Retry")).to_be_visible()
    button(page, "Back to the game").click()
    step(page)
    assert hand(page) == dealt[1:-1]
    expect(page.locator(".notice")).to_have_count(0)


def test_enter_again_and_again_discards_nothing(page):
    deal(page)
    before = hand(page), saved(page)
    button(page, "New game").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Discard the game in progress?")
    page.keyboard.press("Enter")
    button(page, "Back to the game").click()
    assert (hand(page), saved(page)) == before


def test_a_double_tap_on_continue_skips_no_hand(page):
    deal(page, dealer=1)
    play_until(page, "Continue")
    page.evaluate("window.isSlow = true")
    button(page, "Continue").dblclick(delay=20)
    turn(page)
    expect(page.locator(".show h2")).to_contain_text("Expert’s hand")


def test_a_double_tap_does_not_fall_through_to_the_next_screen(page):
    page.set_viewport_size({"width": 375, "height": 553})
    deal(page)
    hand(page)
    resign(page)
    button(page, "Play again").dblclick(delay=20)
    expect(page.locator("#setup .choice :checked + span")).to_contain_text(["Expert", "Two", "121"])


def test_a_failed_resignation_skips_no_hand(page):
    deal(page, dealer=1)
    play_until(page, "Continue")
    before = log(page)
    fail_once(page, "advance")
    for name in ("Resign", "Yes, resign", "Dismiss"):
        button(page, name).click()
    assert (turn(page), log(page)) == ("Continue", before)
    expect(page.locator(".show h2")).to_contain_text("Your hand")


def test_full_storage_is_reported_and_the_game_goes_on(page):
    page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    deal(page)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    step(page)
    assert len(hand(page)) == 4
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    for name in ("New game", "Deal"):
        button(page, name).click()
    expect(page.get_by_role("dialog")).to_contain_text("Discard the game in progress?")


def test_a_failed_move_can_be_retried_or_dismissed_and_stays_on_its_screen(page):
    deal(page)
    fail_once(page, "advance")
    step(page)
    expect(button(page, "Retry")).to_be_focused()
    follow(page, "Count a hand")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("link", name="Play", exact=True).click()
    button(page, "Dismiss").click()
    expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(2)
    fail_once(page, "advance")
    button(page, "Throw").click()
    button(page, "Retry").click()
    assert len(hand(page)) == 4


def test_a_game_whose_answer_was_lost_catches_up_at_the_next_move_or_reload(page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    def step_unanswered():
        page.route("**/advance", lose_the_answer, times=1)
        step(page)
        button(page, "Dismiss").click()

    deal(page, dealer=0)
    dealt, before = hand(page), log(page)
    step_unanswered()
    page.locator(LEGAL).nth(1).click()
    button(page, "Throw").click()
    expect(page.get_by_role("alert")).to_contain_text("already been made")
    assert hand(page) == dealt[1:-1]
    assert "Expert" in log(page).removeprefix(before)

    step_unanswered()
    behind = position(page)
    page.reload()
    assert hand(page) == dealt[2:-1]
    assert position(page) != behind
    step(page)
    assert hand(page) == dealt[3:-1]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_slow_server_is_seen_to_be_slow(page):
    deal(page)
    held = []
    page.route("**/advance", lambda route: held.append(route), times=1)
    step(page)
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    held[0].continue_()
    assert len(hand(page)) == 4
    expect(page.get_by_text("Waiting for the server")).to_have_count(0)


@pytest.mark.parametrize("carried", ["{token: 'stale'}", "{state: {format: 99}}", "7"])
def test_a_saved_game_that_will_not_open_says_so_and_leaves_a_way_on(page, carried):
    page.add_init_script(f"localStorage['cribbage.game'] = JSON.stringify({{carried: {carried}, shown: 0}})")
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("can no longer be opened")
    expect(button(page, "Retry")).to_have_count(0)
    button(page, "Deal").click()
    assert len(hand(page)) == 6


def test_a_saved_game_waits_for_a_server_that_is_down(page):
    deal(page)
    dealt = hand(page)
    fail_once(page, "view")
    page.reload()
    button(page, "Dismiss").click()
    button(page, "Back to the game").click()
    assert hand(page) == dealt


@pytest.mark.parametrize("was_made", [True, False])
def test_a_resignation_counts_while_retry_is_showing(page, was_made):
    def lose(route):
        if was_made:
            route.fetch()
        route.abort()

    deal(page)
    page.route("**/advance", lose, times=1)
    step(page)
    expect(button(page, "Retry")).to_be_visible()
    resign(page)
    expect(page.locator(".result")).to_contain_text("You resigned.")
    expect(page.locator(".decision")).to_have_count(int(was_made))


@pytest.mark.parametrize("is_answered", [True, False])
def test_resigning_tells_of_a_skunk_that_a_move_on_its_way_has_made(page, is_answered):
    heels = {"hands": ["AC 2H 4S 6D 8C KH", "5C 5D 5H JS QS KS"], "starter": "JD"}
    deal(page, dealer=1, scores=[80, 89], deals=[heels])
    held = []
    page.route("**/advance", lambda route: held.append(route), times=1)
    step(page)
    button(page, "Resign").click()
    expect(page.locator("#resign-cost")).to_be_empty()
    answer = held[0].fetch()
    if is_answered:
        held[0].fulfill(response=answer)
    else:
        button(page, "Yes, resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("It will count as a skunk.")
    page.get_by_role("button", name="Yes, resign").press("Enter")
    expect(page.locator(".skunked")).to_have_text("You got skunked.")
