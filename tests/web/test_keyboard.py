"""Only real key presses: nothing here clicks, or puts the focus anywhere."""

import pytest
from playwright.sync_api import expect

from tests.web.player import LEGAL, button, notes, rig, turn

pytestmark = pytest.mark.slow


def tab_to(page, target, key="Tab"):
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def deal(page, **setup):
    page.goto("/")
    rig(page, **setup)
    tab_to(page, button(page, "Deal"))
    page.keyboard.press("Enter")


def move(page):
    """Holds the focus to be on what the game wants, and then makes the move."""
    wanted = turn(page)
    points = page.get_by_label("Points to claim")
    focus = {None: button(page, "Play again"), "Continue": button(page, "Continue"), "Claim": points}
    expect(focus.get(wanted, page.locator(LEGAL).first)).to_be_focused()
    if wanted == "Throw":
        for key in ("Space", "ArrowRight", "Space"):
            page.keyboard.press(key)
        tab_to(page, button(page, "Throw"))
    if wanted == "Play":
        page.keyboard.press("Space")
        expect(points).to_be_focused()
    if wanted in ("Play", "Claim"):
        page.keyboard.press("4")
    if wanted:
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement !== document.body")
    return wanted


@pytest.mark.parametrize(
    ("counting", "moves"),
    [("auto", {"Throw", "a card", "Continue"}), ("manual", {"Throw", "Play", "Claim", "Continue"})],
)
def test_the_focus_is_on_what_the_game_wants_after_every_move(page, counting, moves):
    deal(page, scores=[105, 100], counting=counting)
    assert set(iter(lambda: move(page), None)) == moves


@pytest.mark.parametrize(("control", "key"), [("nav [href='#review']", "Shift+Tab"), ("#quick", "Tab")])
def test_a_turn_that_arrives_leaves_the_focus_on_a_control_elsewhere(page, control, key):
    deal(page)
    held = []
    page.route("**/advance", lambda route: held.append(route), times=1)
    move(page)
    expect(page.locator("#words")).to_be_focused()
    tab_to(page, page.locator(control), key)
    held[0].continue_()
    assert turn(page) == "a card"
    expect(page.locator(control)).to_be_focused()


@pytest.mark.parametrize("way", [("New game", "Back to the game"), ("Resign", "Play on")])
def test_the_focus_comes_back_with_the_game(page, way):
    deal(page)
    turn(page)
    for name in way:
        tab_to(page, button(page, name))
        page.keyboard.press("Enter")
    assert move(page) == "Throw"


def test_a_hand_is_picked_from_the_deck(page):
    page.goto("/#count")
    tab_to(page, button(page, "ace of clubs"))
    for key in ["Space", "ArrowRight"] * 4 + ["ArrowDown", "ArrowDown", "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".total")).to_have_text("11")
    tab_to(page, button(page, "Starter: take out the 5 of diamonds"), "Shift+Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Starter: an empty slot")).to_be_focused()


def test_a_deal_is_entered(page):
    page.goto("/#review")
    tab_to(page, page.locator("#deal-crib").get_by_label("Mine"))
    page.keyboard.press("Space")
    tab_to(page, button(page, "ace"))
    for key in ["Space", "ArrowRight"] * 6:
        page.keyboard.press(key)
    tab_to(page, button(page, "Throw the 6"), "Shift+Tab")
    for key in ("Space", "Shift+Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".judged")).to_contain_text("You threw 56.")
    expect(button(page, "Take back the 5")).to_be_focused()
    tab_to(page, page.locator("#deal-ranks [tabindex='0']"))
    for key in ("k", "9", "Backspace", "1", "0"):
        page.keyboard.press(key)
    expect(notes(page)).to_have_value("My crib\nMe: A 2 3 4 (6 5)\nCut: K\nPlay: 10")


def test_the_menu_the_review_and_a_drill(page):
    def press(target, key="Tab"):
        tab_to(page, target, key)
        page.keyboard.press("Enter")

    page.goto("/#practice")
    tab_to(page, page.locator(".held button").first)
    for key in ("Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    press(button(page, "Check"))
    expect(button(page, "Next hand")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".held button").first).to_be_focused()
    press(page.get_by_role("link", name="Review"), "Shift+Tab")
    press(button(page, "Try an example"))
    expect(page.locator(".review")).to_be_visible()
    press(button(page, "More"), "Shift+Tab")
    press(page.get_by_role("link", name="How to play"))
    press(page.get_by_role("link", name="To the table"))
    expect(page.locator("#play")).to_be_focused()
