"""What the expert thinks that the others hold, and why not another card."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.player import ask_for_a_hint, button, deal, hand, names, play_until, saved, step
from tests.web.test_keyboard import tab_to

pytestmark = pytest.mark.slow


def chances_spoken(chart):
    return [int(each) for each in re.findall(r"(\d+)%", chart.get_attribute("aria-label"))]


def chances_of(holdings, seat):
    return sorted((round(100 * each["chance"]) for each in holdings if each["seat"] == seat), reverse=True)


def without_suits(reasons):
    """A chip draws its suit."""
    return [re.sub(r"\b(10|[A2-9JQK])[CDHS]\b", r"\1", reason["text"]) for reason in reasons]


@pytest.mark.parametrize(("players", "others"), [("Two", ["Expert"]), ("Four", ["West", "Partner", "East"])])
def test_a_hint_charts_each_hand_and_the_keyboard_asks_why_not(page, server, players, others):
    page.set_viewport_size({"width": 320, "height": 568})
    deal(page, players)
    play_until(page, "a card")
    held = hand(page)
    ask_for_a_hint(page)
    advice = server.ok("/v1/games/hint", **saved(page))["play"]
    for seat, name in enumerate(others, 1):
        chart = page.get_by_role("img", name=f"Chance that {name} holds")
        assert chances_spoken(chart) == chances_of(advice["holdings"], seat)

    tab_to(page, page.locator(".questions button").first, "Shift+Tab")
    for option in advice["options"][1:]:
        page.keyboard.press("Enter")
        answer = page.locator(".why-not li")
        expect(answer).to_have_text(without_suits(option["why_not"]) or ["It is just as good."])
        expect(answer.first).to_be_in_viewport()
        page.keyboard.press("ArrowRight")
    assert hand(page) == held
    page.route("**/advance", lambda route: route.abort(), times=1)
    step(page)
    button(page, "Dismiss").click()
    expect(page.locator(".holdings, .why-not")).to_have_count(0)


def test_a_review_shows_the_same_and_plays_for_the_win_with_no_starter(page, server):
    text = "Me (100*): 4 6 10 K (9 2)\nOpponent (100):\nPlay: 7 6 2 ?"
    review = server.ok("/v1/records/review", text=text)
    page.goto(f"/#review?text={text.replace(chr(10), '%0A')}")
    expect(page.locator(".options")).to_contain_text("Win")
    advice, other = review["next"]["play"], 1 - review["seat"]
    assert chances_spoken(page.locator(".review > .holdings")) == chances_of(advice["holdings"], other)
    judged = review["decisions"][-1]
    assert chances_spoken(page.locator(".decision .holdings")) == chances_of(judged["holdings"], other)
    page.locator(".questions button").last.click()
    reasons = without_suits(advice["options"][-1]["why_not"]) or ["It is just as good."]
    expect(page.locator(".why-not li")).to_have_text(reasons)


def test_cards_in_a_sentence_are_drawn_and_numbers_are_not(page):
    page.goto("/#rules")
    sentence = "Play 7. After 10H, TS or the K, you peg 2 with the 10. A 5 scores the 2.5, the 10% or the 31."
    page.evaluate(
        """async (text) => {
          const { withChips } = await import("./web/js/common/cards.js");
          document.querySelector("#rules-title").replaceChildren(...withChips(text));
        }""",
        sentence,
    )
    assert names(page.locator("#rules-title")) == ["7", "10 of hearts", "10 of spades", "king", "10"]
    expect(page.locator("#rules-title")).to_have_text(sentence.replace("10H, TS", "10, 10"))
