"""On small screens, and without scrolling, nothing that matters is hidden."""

from itertools import cycle, product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.player import ask_for_a_hint, button, choose, deal, keys, play_until, step, turn

pytestmark = pytest.mark.slow

COVERED = Path(__file__).with_name("covered.js").read_text()
ON_THE_TABLE = "nav :is(a, button), #scores :is(span, b), #opponents .tag, .bubble, "
ON_THE_TABLE += "#first-screen :is(svg.card, .laid .tag), #controls :is(button, input), .notice button"

SIZES = [(320, 568), (568, 320), (375, 553), (844, 340), (853, 480), (390, 844), (1280, 720)]
GAMES = [["Four", "Muggins"], ["Seven-card"], ["Three"], ["Lowball"]]
# The two smallest screens get every game, and each of the others gets one.
TABLES = [*product(SIZES[:2], GAMES), *zip(SIZES[2:], cycle(GAMES))]


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def covered(page, selector):
    assert page.locator(selector).count()
    return page.evaluate(COVERED, selector)


@pytest.mark.parametrize(("size", "choices"), TABLES, ids=str)
def test_no_card_or_control_is_covered_in_a_whole_deal(page, size, choices):
    resize(page, size)
    deal(page, *choices)
    page.route("**/advance", lambda route: route.abort(), times=1)
    step(page)
    expect(button(page, "Retry")).to_be_visible()
    assert covered(page, ON_THE_TABLE) == []
    button(page, "Dismiss").click()
    while (wanted := turn(page)) and page.locator(".deal-entry").count() == 1:
        assert covered(page, ON_THE_TABLE) == []
        if wanted != "Continue":
            ask_for_a_hint(page)
            assert covered(page, ON_THE_TABLE) == []
        page.locator("#hand .hinted" if wanted == "a card" else "#confirm").click()


def test_one_tap_deals_and_an_answer_is_in_sight_at_every_size(page):
    for size in SIZES:
        resize(page, size)
        page.goto("/#play")
        assert covered(page, "nav :is(a, button), #setup .primary") == [], size
        page.goto("/#throw?cards=2C-3D-5H-5S-JD-KC&own_score=100&opponent_score=110")
        expect(page.locator(".throws")).to_be_visible()
        assert covered(page, "#throw :is(.slots svg.card, .gist p, .onward)") == [], size


def test_a_deal_is_tapped_in_and_answered_on_one_small_screen(page):
    resize(page, (320, 568))
    page.goto("/#review")
    page.locator("#deal-crib").get_by_label("Mine").check()
    keys(page, "346Q9K9K274J")
    expect(page.locator(".now")).to_contain_text("Now play")
    assert covered(page, "#deal-form :is(legend, [inputmode], svg.card, button), .now") == []
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("choice", ["Three", "Seven-card"])
def test_the_pegs_can_be_seen_on_a_long_board(page, choice):
    resize(page, (360, 640))
    deal(page, choice)
    turn(page)
    assert page.locator(".peg .head").first.bounding_box()["width"] >= 10


def test_a_resignation_that_came_too_late_says_so_under_the_board(page):
    resize(page, (360, 640))
    deal(
        page,
        dealer=1,
        scores=[112, 100],
        deals=[{"hands": ["AC 5C 5D 5H JS KS", "2C 2H 4S 6D 8C KH"], "starter": "5S"}],
    )
    play_until(page, "Continue")
    for name in ("Resign", "Yes, resign"):
        button(page, name).click()
    expect(page.locator(".result .review")).to_be_visible()
    expect(page.get_by_text("It was too late to resign")).to_be_in_viewport(ratio=1)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_the_cue_leads_to_the_answer(page):
    resize(page, (375, 553))
    page.goto("/#throw?cards=2C-3D-5H-5S-JD-KC")
    page.get_by_role("button", name="See why").click()
    expect(page.locator("#throw .answer h2")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (568, 320)], ids=str)
def test_points_just_scored_cover_nobodys_score(page, size):
    resize(page, size)
    deal(page, "Three", scores=[100, 100, 100])
    play_until(page, "Continue")
    while turn(page) == "Continue":
        assert covered(page, ON_THE_TABLE) == []
        step(page)


def test_what_is_cut_off_says_that_there_is_more(page):
    resize(page, (375, 667))
    deal(page, dealer=1, deals=[{"hands": ["AC 5C 5D 5H JS KS", "2C 2H 4S 6D 8C KH"], "starter": "5S"}])
    more = page.locator(".more-below button:visible")
    turn(page)
    ask_for_a_hint(page)
    assert covered(page, "#prompt li") == []
    expect(more).to_have_count(0)
    resize(page, (320, 500))
    button(page, "Throw").click()
    turn(page)
    ask_for_a_hint(page)
    expect(more).to_have_count(1)
    play_until(page, "Continue")
    last = page.locator(".combinations li").last
    expect(last).not_to_be_in_viewport()
    while page.locator(".show").evaluate("box => box.scrollTop + box.clientHeight + 6 <= box.scrollHeight"):
        more.click()
    expect(last).to_be_in_viewport()
    expect(more).to_have_count(0)


@pytest.mark.parametrize(
    "address",
    [
        "#play",
        "#count?cards=5H-5C-5S-JD-5D",
        "#throw?cards=2-3-5-5-J-K",
        "#practice",
        "#rules",
        "#review?text=Me (21): 3 4 6 Q (9 K)%0AOpponent (17*):",
    ],
)
def test_big_text_overflows_nothing(page, address):
    resize(page, (320, 568))
    page.goto(f"/{address}")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.wait_for_selector(":is(#setup, #practice, #rules, .answer .panel):visible")
    assert covered(page, "nav :is(a, button)") == []
    if address == "#play":
        choose(page, "Four")
        button(page, "Deal").click()
        turn(page)
        assert covered(page, "#hand svg, #controls button") == []


def test_the_check_itself_sees_a_control_on_the_hand(page):
    deal(page)
    turn(page)
    page.locator("#controls").evaluate("controls => { controls.style.translate = '0 -50px' }")
    assert any("is under" in fault for fault in covered(page, ON_THE_TABLE))


def test_the_keys_are_wide_enough_and_stay_where_they_are(page):
    resize(page, (320, 568))
    page.goto("/#review?text=My crib")
    page.get_by_label("With suits").check()
    first, prompt = page.locator("#deal-deck button").first, page.locator("#deal-prompt")
    top, tops = "key => key.getBoundingClientRect().top + scrollY", set()
    taps = "7H 8H 9H QH 2C 3C 2C 3C 4D KS QH 5S TS 9H TD 8H KD 7H"
    for card in taps.split():
        page.locator(f"#deal-deck [value='{card}']").click()
        tops.add(first.evaluate(top))
        assert prompt.evaluate("line => line.scrollWidth - line.clientWidth") == 0
    expect(prompt).to_contain_text("The play is over")
    assert len(tops) == 1
    assert min(first.bounding_box()[side] for side in ("width", "height")) >= 36


def test_the_table_opens_at_its_board_wherever_it_was_left(page):
    resize(page, (360, 640))
    deal(page)
    turn(page)
    for way in (["Back to the game"], ["Deal", "Discard it"]):
        button(page, "New game").click()
        for name in way:
            button(page, name).press("Enter")
        expect(page.locator("#game")).to_be_visible()
        turn(page)
        page.wait_for_timeout(300)  # a browser restores the scroll a little after going back
        assert page.evaluate("scrollY") == 0, way


def test_the_rules_and_the_api_docs_fit_a_phone(page):
    resize(page, (320, 568))
    page.goto("/#rules")
    expect(page.locator("#rules")).to_be_visible()
    assert min(cell.bounding_box()["width"] for cell in page.locator("#rules td").all()) > 200
    page.goto("/docs")
    page.get_by_text("Score a show").click()
    expect(page.locator(".responses-table")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
