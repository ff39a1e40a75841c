import re

import pytest
from playwright.sync_api import expect

from tests.server import Server

LEGAL = '#hand button[aria-disabled="false"]'
WAITING = f"{LEGAL}, #confirm:text('Continue'):visible, .review"
NO_PAUSES = "{ const slow = setTimeout; window.setTimeout = (then) => slow(then, 0); }"


def deal(page, server, *choices):
    page.add_init_script(NO_PAUSES)
    page.goto(server.url)
    for choice in choices:
        page.locator("#setup").get_by_label(choice, exact=True).check()
    page.get_by_role("button", name="Deal").click()


def hand(page):
    page.wait_for_selector(LEGAL)
    return page.locator("#hand svg").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def step(page):
    """Do whatever the page is waiting for, by keyboard. False once the game is reviewed."""
    page.wait_for_selector(WAITING, state="attached")
    if page.locator(".review").count():
        return False
    if page.locator(".show").is_visible() and not page.locator(LEGAL).count():
        page.keyboard.press("Enter")
    elif page.locator("#confirm").is_visible():
        page.locator(LEGAL).first.press("Space")
        page.locator(LEGAL).last.press("Space")
        page.locator("#confirm").press("Enter")
    else:
        page.locator(LEGAL).first.press("Enter")
    return True


def test_a_whole_game_with_a_hint_and_a_reload(page, server):
    deal(page, server)
    assert len(hand(page)) == 6
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#prompt")).to_contain_text("on average")
    expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(2)
    page.get_by_role("button", name="Throw").click()
    step(page)

    before = hand(page), page.locator("#scores").inner_text(), page.locator("#log").inner_text()
    page.reload()
    assert (hand(page), page.locator("#scores").inner_text(), page.locator("#log").inner_text()) == before
    assert page.evaluate("JSON.parse(localStorage['cribbage.game']).carried.state") is None

    while step(page):
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator("#scores")).to_contain_text("121")
    expect(page.locator(".review li")).to_have_count(3)
    expect(page.locator(".peg")).to_have_count(4)


@pytest.mark.parametrize("players", ["Three", "Four"])
def test_more_players(page, server, players):
    deal(page, server, players, "61", "Easy")
    assert len(hand(page)) == 5
    while step(page):
        pass
    expect(page.locator(".final")).to_contain_text("61")


def test_a_failed_request_keeps_the_game_and_offers_a_retry(page, server):
    deal(page, server)
    page.route("**/advance", lambda route: route.abort(), times=1)
    step(page)
    page.get_by_role("button", name="Retry").click()
    assert len(hand(page)) == 4
    assert "ERR_FAILED" in page.errors.pop()


def test_a_saved_game_that_will_not_open_leaves_a_way_on(page, server):
    page.add_init_script(
        "localStorage['cribbage.game'] = JSON.stringify({carried: {token: 'stale'}, shown: 0})"
    )
    page.add_init_script(NO_PAUSES)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("sealed with a key")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Deal").click()
    assert len(hand(page)) == 6
    expect(page.locator("#trouble")).to_be_hidden()
    assert "422" in page.errors.pop()


def test_it_asks_for_a_key_and_plays_unsealed_where_it_must(page):
    with Server(CRIBBAGE_API_KEYS="sesame") as guarded:
        deal(page, guarded)
        page.get_by_label("API key", exact=True).fill("sesame")
        page.keyboard.press("Enter")
        step(page)
        assert len(hand(page)) == 4
    assert "401" in page.errors.pop()


def test_counting_a_hand_gives_an_address_to_share(page, server):
    page.goto(f"{server.url}/#count")
    for name in ("5 of hearts", "5 of clubs", "5 of spades", "jack of diamonds", "5 of diamonds"):
        page.get_by_role("button", name=name).click()
    expect(page).to_have_url(re.compile("5H-5C-5S-JD-5D"))
    page.reload()
    expect(page.locator(".total")).to_have_text("29")
    page.locator(".combinations li").last.focus()
    expect(page.locator(".five .idle")).to_have_count(4)


def test_analysing_a_throw(page, server):
    page.goto(f"{server.url}/#throw?cards=2C-3D-5H-5S-JD-KC&crib=mine&level=standard")
    expect(page.locator(".throws tbody tr")).to_have_count(15)
    expect(page.locator(".throws tbody tr").first).to_contain_text("19.30")
    page.locator("#throw").get_by_label("Three").check()
    expect(page.locator(".throws tbody tr")).to_have_count(5)


def test_text_in_the_address_stays_text(page, server):
    page.goto(f"{server.url}/#count?cards=5H-<img/src=x>")
    expect(page.locator("#count .answer")).to_contain_text("<IMG/SRC=X>")


def test_the_api_docs_load_and_can_be_tried(page, server):
    page.goto(f"{server.url}/docs")
    page.get_by_text("Score a show").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("twenty-nine")
