"""Two friends play by a link, each in their own browser."""

import re
import time

import pytest
from cryptography.fernet import Fernet
from playwright.sync_api import expect

from tests.server import Server
from tests.web.player import (
    LEGAL,
    WAITING,
    button,
    deal,
    hand,
    names,
    phone,
    position,
    resign,
    saved,
    step,
    turn,
)

pytestmark = pytest.mark.slow

VIEW = "**/v1/games/view"


@pytest.fixture
def friend(browser, server):
    with phone(browser, server) as page:
        yield page


def invite(page, *choices, **setup):
    deal(page, "A friend", *choices, **setup)
    expect(page.get_by_role("dialog")).to_contain_text("on trust")
    link = page.get_by_role("textbox", name="The link").input_value()
    button(page, "To the table").click()
    return link


def play_together(pages, until):
    """Each does whatever their own page asks for."""
    deadline = time.monotonic() + 60
    while not until():
        assert time.monotonic() < deadline
        for page in pages:
            if page.locator(WAITING).count():
                step(page)


def test_a_whole_game_through_a_restart_that_loses_the_ledger(browser, tmp_path):
    settings = {"CRIBBAGE_SEAL_KEYS": Fernet.generate_key().decode(), "CRIBBAGE_LEDGER": f"{tmp_path}/first"}
    with Server(**settings) as server, phone(browser, server) as ann, phone(browser, server) as bob:
        addresses = []
        bob.on("request", lambda request: addresses.append(request.url))
        link = invite(ann, scores=[112, 112], dealer=0)
        bob.goto(link)
        expect(bob.get_by_role("alert")).to_contain_text("on trust")
        assert bob.url == f"{server.url}/#play"
        dealt = hand(bob)
        step(bob)
        play_together([ann, bob], until=lambda: int(position(ann).split("/")[1]) >= 6)
        true_position = "{game_id}/{version}".format(**server.ok("/v1/games/view", **saved(ann))["view"])
        true_throw = names(bob.locator(".throw-entry"))

        # Ann sleeps through the loss. Bob, with nothing saved, opens the old link and throws other cards.
        while position(ann) != true_position:
            ann.wait_for_timeout(50)
        for page in (ann, bob):
            page.goto("about:blank")
        bob.goto("/#rules")
        bob.evaluate("localStorage.clear()")
        server.restart(CRIBBAGE_LEDGER=f"{tmp_path}/second")
        bob.goto(link)
        assert hand(bob) == dealt
        for card in bob.locator(LEGAL).all()[1:3]:
            card.click()
        button(bob, "Throw").click()
        expect(bob).to_have_title("Friend’s turn · Cribbage")

        ann.goto("/")
        expect(bob.get_by_role("alert")).to_contain_text("had gone further")
        expect(bob.locator(".starter-entry")).to_be_attached()
        assert names(bob.locator(".throw-entry")) == true_throw
        assert position(bob) == position(ann) == true_position

        server.restart(CRIBBAGE_LEDGER=f"{tmp_path}/third")  # and this time both phones are awake
        play_together([ann, bob], until=lambda: all(page.locator(".result").count() for page in (ann, bob)))
        for page in (ann, bob):
            expect(page.locator(".result .review")).to_be_visible()
            expect(page).to_have_title("Game over · Cribbage")
        scores = [re.findall(r"\d+", page.locator(".final").inner_text()) for page in (ann, bob)]
        assert scores[0] == scores[1][::-1]
        headings = {page.locator(".result h2").inner_text() for page in (ann, bob)}
        assert headings == {"You win!", "Game to Friend"}
        assert not any(saved(bob)["seat_key"] in address.partition("#")[0] for address in addresses)


def test_a_throw_disturbs_nobody_and_a_resignation_leads_to_a_rematch(page, friend):
    link = invite(page, "Five-card", dealer=0)
    expect(button(page, "Hint")).to_be_hidden()
    page.locator(LEGAL).first.click()
    friend.goto(link)
    step(friend)
    expect(friend.locator("#prompt")).to_have_text("Your friend’s turn to throw.")
    expect(page.locator("#log")).to_contain_text("Friend throws")
    expect(page.locator('#hand [aria-pressed="true"]')).to_be_focused()
    expect(button(page, "Send the link")).to_be_hidden()
    assert saved(friend)["seat_key"] not in page.evaluate("JSON.stringify(localStorage) + invitation.value")

    resign(page)
    expect(friend.locator(".result")).to_contain_text("Your friend resigned.")
    expect(friend.locator(".deal dt")).to_have_text(["You"])  # the other hand stays closed
    for name in ("Play again", "Deal"):
        button(friend, name).click()
    page.goto(friend.get_by_role("textbox", name="The link").input_value())
    assert len(hand(page)) == 5


def test_throws_cross_and_each_is_told_of_the_others_miscount(page, friend):
    hands = ["AC 2H 4S 6D 8C KH", "2C 3D 5H 9S QS KS"]
    link = invite(page, "Muggins", dealer=0, deals=[{"hands": hands, "starter": "QD"}])
    friend.goto(link)
    turn(friend)
    friend.route(VIEW, lambda route: route.abort())
    friend.evaluate("dispatchEvent(new Event('online'))")  # which drops the call that was waiting
    step(page)
    expect(page).to_have_title("Friend’s turn · Cribbage")
    step(friend)
    assert turn(friend) == "Play"
    expect(friend.locator(".throw-entry")).to_have_count(2)
    friend.locator(LEGAL).first.click()
    friend.get_by_label("Points to claim").fill("2")
    button(friend, "Play").click()
    expect(page.locator("#ruling")).to_contain_text("Friend claimed 2, but their 3 is worth 0. You take 2")
    expect(friend.locator("#out-of-touch")).to_be_visible()
    friend.unroute(VIEW)
    expect(friend.locator("#out-of-touch")).to_be_hidden()


def test_an_early_answer_brings_a_pause_and_an_older_one_is_not_kept(page, server):
    invite(page)
    older = server.ok("/v1/games/view", **saved(page))
    step(page)
    expect(page).to_have_title("Friend’s turn · Cribbage")
    before, asked = position(page), []

    def answer_at_once(route):
        asked.append((time.monotonic(), route.request.post_data_json))
        route.fulfill(json=older)

    page.route(VIEW, answer_at_once)
    page.evaluate("dispatchEvent(new Event('online'))")
    while len(asked) < 2:
        page.wait_for_timeout(100)
    (first, body), (second, _) = asked[:2]
    assert second - first > 0.9
    assert (body["wait"], body["from_event"] > 0) == (15, True)
    assert position(page) == before


def test_a_link_never_costs_a_game_unasked(page, friend):
    link = invite(page)
    own = hand(page)
    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("for your friend to open")
    assert hand(page) == own

    deal(friend, seed="another")
    other_game = hand(friend)
    for damaged in (link[:-5], link[:90], link.replace("token=", "token=x")):
        friend.goto(damaged)
        expect(friend.get_by_role("alert")).to_contain_text("does not open a game")
        assert friend.url.endswith("/#new")
    friend.goto(link)
    expect(friend.get_by_text("the one in this link replaces it")).to_be_visible()
    expect(friend.get_by_text("Your friend will not be told")).to_be_hidden()
    button(friend, "Keep it").click()
    assert (hand(friend), friend.url.endswith("/#play")) == (other_game, True)
    friend.goto(link)
    button(friend, "Discard it").click()
    step(friend)
    expect(friend).to_have_title("Friend’s turn · Cribbage")

    second_tab = friend.context.new_page()
    second_tab.goto(link)
    expect(second_tab.locator("#prompt")).to_have_text("Your friend’s turn to throw.")
    step(page)
    for tab in (friend, second_tab):
        expect(tab.locator("#log")).to_contain_text("The starter is")
        expect(tab.get_by_role("alert")).to_have_count(0)


def test_a_move_made_while_the_server_is_away_is_sent_when_it_is_back(page):
    invite(page)
    turn(page)
    page.route("**/v1/games/*", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#out-of-touch")).to_be_visible()
    step(page)
    expect(page.get_by_role("alert")).to_have_text(["The server did not answer. Nothing is lost."])
    page.unroute("**/v1/games/*")
    expect(page).to_have_title("Friend’s turn · Cribbage")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_sender_is_warned_of_a_local_link_and_of_leaving_a_friend_waiting(page):
    invite(page)
    button(page, "Send the link").click()
    expect(page.get_by_text("works only on this computer")).to_be_visible()
    page.goto("/#new")
    page.reload()
    button(page, "Deal").click()
    expect(page.get_by_text("Your friend will not be told")).to_be_visible()


def test_a_server_with_no_seal_key_says_what_it_needs(page, server):
    page.route("**/health", lambda route: route.fulfill(json=server.get("/health") | {"sealing": False}))
    deal(page, "A friend")
    expect(page.get_by_role("alert")).to_contain_text("CRIBBAGE_SEAL_KEYS")
    expect(page.locator("#setup").get_by_label("Three")).to_be_disabled()
