import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.web.player import button, names, notes, type_in

pytestmark = pytest.mark.slow

SIX = "2C-3D-5H-5S-JD-KC"


def tap(page, *cards):
    for card in cards:
        page.locator(f".picker [value='{card}']:visible").click()


def choose(page, label):
    page.locator(".tool:visible").get_by_label(label, exact=True).check()


def test_counting_a_hand_gives_an_address_to_share(page):
    page.goto("/#count")
    tap(page, "5H", "5C", "5S", "JD", "5D")
    expect(page).to_have_url(re.compile(r"#count\?cards=5H\+5C\+5S\+JD\+cut\+5D$"))
    page.reload()
    expect(page.locator(".total")).to_have_text("29")
    expect(page.locator("#count .remarks")).to_be_empty()
    page.locator(".combinations li").last.focus()
    expect(page.locator(".shown .idle")).to_have_count(4)
    heart = page.locator("#count .picker [aria-pressed=true] .suit-H")
    expect(heart).to_have_css("color", "rgb(192, 33, 31)")


def test_the_starter_stays_the_starter(page):
    page.goto("/#count")
    tap(page, "2H", "4H", "6H", "9H", "KS", "9H")
    expect(page.locator("#count .gist")).to_have_text("Add 1 more card.")
    page.reload()
    tap(page, "TH")
    expect(page.locator(".total")).to_have_text("4")
    tap(page, "AC")
    expect(page.locator("#count .remarks")).to_contain_text("Every slot is full")
    choose(page, "Five-card")
    expect(page.locator("#count .gist")).to_contain_text("Take out 1 card")
    tap(page, "4H")
    expect(page.locator(".total")).to_have_text("3")
    expect(button(page, "Starter: take out the king of spades")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "choices", "total"),
    [
        ("JH 5C 5S 2D 5H", ["Five-card", "It is the crib"], "15"),
        ("JH 2C 4D 6S 8C 9H", ["Seven-card"], "5"),
        ("2h-4h-6h-_-10h-ks", ["It is the crib", "Lowball"], "0"),
        ("king of clubs, a 5, a 5, a 5, a jack", [], "20"),
    ],
)
def test_the_answer_is_to_the_text_whatever_was_chosen_on_the_way(page, text, choices, total):
    page.goto("/#count")
    page.get_by_role("textbox").fill(text)
    for choice in choices:
        choose(page, choice)
    for _ in ("as typed", "from the address"):
        expect(page.locator(".total")).to_have_text(total)
        expect(page.get_by_role("textbox")).to_have_value(text)
        page.reload()


def test_what_was_assumed_outlasts_a_choice_and_a_reload(page):
    page.goto("/#count")
    type_in(page, "5 5 5 5 J")
    for change in (lambda: choose(page, "It is the crib"), page.reload):
        change()
        expect(page.locator("#count .remarks")).to_contain_text(re.compile("last card.*no flush or nobs"))


def test_an_answer_goes_as_soon_as_its_question_changes(page):
    page.goto(f"/#throw?cards={SIX}")
    for field in (
        page.locator("#throw").get_by_label("Your score"),
        page.get_by_role("textbox", name="Type or paste"),
    ):
        expect(page.locator(".throws")).to_be_visible()
        left = field.evaluate("""field => {
          field.value += "1";
          field.dispatchEvent(new InputEvent("input", {bubbles: true}));
          return document.querySelector("#throw .answer").textContent;
        }""")
        assert left == ""


def test_a_change_of_players_loses_no_card(page):
    page.goto(f"/#throw?cards={SIX}&crib=mine&level=standard")
    rows = page.locator(".throws tbody tr")
    expect(rows.first).to_contain_text("19.30")
    choose(page, "Three")
    expect(page.locator("#throw .gist")).to_have_text("Take out 1 card: this game has 5.")
    page.reload()
    choose(page, "Two")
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
    page.goto(f"/#count?cards=2H-4H-6H-10H-cut-KS{settings}")
    expect(page.locator(".total")).to_have_text(total)
    said = complaint and f"The address also says {complaint}, which could not be used."
    expect(page.locator("#count .remarks")).to_have_text(said)


def test_their_crib_counts_against_us(page):
    page.goto(f"/#throw?cards={SIX}&crib=Theirs")
    expect(page.locator(".throws tbody tr").first.locator("td").nth(1)).to_contain_text("−")
    expect(page.locator(".axis").first).to_have_text(re.compile(r"^0\d\d$"))


def test_the_choice_that_is_lit_is_the_one_that_was_answered(page):
    page.goto(f"/#throw?cards={SIX}&variant=lowball&level=expert&players=3")
    expect(page.locator("#throw .answer h2")).to_contain_text("Expert throws")
    expect(page.locator("#throw").get_by_label("Two", exact=True)).to_be_checked()
    expect(page.locator("#throw .remarks")).to_contain_text("players=3")


def test_with_the_scores_a_throw_is_for_the_win(page):
    page.goto("/#throw?cards=5C-5D-7H-8S-JH-QC&crib=theirs")
    page.locator("#throw").get_by_label("Your score").fill("81")
    page.keyboard.press("Tab")
    expect(page.locator("#throw .answer")).to_contain_text("takes every score")
    page.keyboard.type("116\n")
    expect(page.get_by_role("columnheader", name="Win")).to_be_visible()
    assert names(page.locator("#throw .gist")) == ["7 of hearts", "8 of spades"]


def test_typed_cards_fill_the_slots_and_say_what_was_assumed(page):
    page.goto("/#count")
    type_in(page, "555J5")
    expect(page.locator(".total")).to_have_text("28")
    expect(page.locator("#count .remarks")).to_contain_text("no flush or nobs")
    assert names(page.locator("#count .slots")) == ["5", "5", "5", "jack", "5"]
    type_in(page, "(king of spades) 2♥ 4♥ 6♥ 10♥")
    expect(page.locator(".total")).to_have_text("4")
    expect(button(page, "Starter: take out the king of spades")).to_be_visible()


def test_typed_cards_that_do_not_fit_are_explained_and_kept(page):
    page.goto("/#throw")
    type_in(page, "2355J")
    expect(page.locator("#throw .refusal")).to_contain_text("6")
    choose(page, "Three")
    expect(page.locator(".throws tbody tr")).to_have_count(4)  # the two fives are one throw
    expect(page.locator("#throw .remarks")).to_contain_text("Assumed")


@pytest.mark.parametrize(
    ("typed", "then"),
    [
        ("2h 4h 6♥ 10h", "2H 4H 6H TH cut KS"),
        ("2H4H6H ten of hearts", "2H4H6H ten of hearts KS"),
        ("2♥️4♥️ 6❤️ 10♡", "2H 4H 6H TH cut KS"),
    ],
)
def test_a_tap_adds_to_what_was_typed(page, typed, then):
    page.goto("/#count")
    page.get_by_role("textbox").fill(typed)
    tap(page, "KS")
    expect(page.locator(".total")).to_have_text("4")
    expect(page.get_by_role("textbox")).to_have_value(then)


@pytest.mark.parametrize(
    "typed",
    [
        "JH 5C 5S | 5H",
        "JH 5C 5S+5♥️",
        "JH 5C 5S starter: 5H",
        "jack of hearts, 5C, 5S / five of hearts",
        "5H | JH 5C 5S",
        "cut 5H JH 5C 5S",
        "JH 5C 5S (5H)",
        "JH 5C 5S with 5H turned up",
        "JH 5C, 5H cut, 5S",
    ],
)
def test_a_tap_leaves_a_typed_starter_as_the_starter(page, typed):
    page.goto("/#count")
    page.get_by_role("textbox").fill(typed)
    tap(page, "2D")
    expect(page.locator(".total")).to_have_text("15")


def test_unfinished_text_with_emoji_suits_is_drawn(page):
    page.goto("/#count?cards=5♥️ J♠️")
    assert names(page.locator("#count .slots")) == ["5 of hearts", "jack of spades"]


def test_a_figure_is_rounded_as_the_service_rounds_it(page):
    chances = [number / 10_000 for number in range(5, 10_000, 10)]
    page.goto("/")
    script = "all => import('./web/js/common/words.js').then(words => all.map(each => words.percent(each)))"
    assert page.evaluate(script, chances) == [f"{chance:.1%}" for chance in chances]


def test_the_skunks_that_rank_a_throw_are_shown_on_the_smallest_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/#throw?cards=2C-3D-5H-5S-TD-TC&own_score=119&opponent_score=85&crib=theirs")
    expect(page.locator(".throws thead")).to_contain_text("Skunks")
    skunks = [float(text) for text in page.locator(".throws td small").all_inner_texts()]
    assert skunks == sorted(skunks, reverse=True) != []
    expect(page.locator(".throws caption")).to_contain_text("A double skunk counts as two.")
    assert page.locator("#throw .wide:has(table)").evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_a_failed_call_leaves_the_keyboard_with_whoever_is_typing(page):
    page.goto("/#pegging")
    page.route("**/score", lambda route: route.abort(), times=1)
    page.get_by_role("textbox", name="Type or paste").fill("7 8")
    expect(button(page, "Retry")).to_be_visible()
    page.keyboard.type(" 9")
    expect(page.locator("#pegging .gist")).to_contain_text("3 to the leader")


def test_a_card_that_cannot_be_read_is_pointed_out(page):
    page.goto("/#count")
    type_in(page, "10H 1 5S JD 5D")
    expect(page.locator("#count mark")).to_have_text("1")
    expect(page.get_by_role("textbox")).to_have_attribute("aria-invalid", "true")


def test_a_line_of_play_is_checked(page):
    page.goto("/#pegging")
    gist, answer = page.locator("#pegging .gist p"), page.locator("#pegging .answer")
    type_in(page, "7 8 (15-2) 9 (24-2)")
    expect(gist).to_have_text("The line is legal, and has 1 miscount: 3 to the leader, 2 to the dealer.")
    page.reload()
    expect(answer).to_contain_text("(24-2) is wrong: the count was 24, for 3 points.")
    type_in(page, "7 8 9 A 2 K Q J")
    expect(answer.get_by_role("listitem")).to_have_text(
        "If the leader said go at 25, and the dealer laid 8A2Q: 7 to the leader, 3 to the dealer."
    )
    type_in(page, "K Q J 5 go")
    expect(gist).to_contain_text("Not legal. 5 would take the count from 30 to 35")
    type_in(page, "K go")
    expect(gist).to_contain_text("The dealer cannot say go at 10")


@pytest.mark.parametrize(
    ("line", "assumed"), [("K Q 5 9 (34)", ["Dealer", "Leader"]), ("K Q 5 go 9", ["Leader"])]
)
def test_every_go_that_was_not_written_is_marked(page, line, assumed):
    page.goto(f"/#pegging?cards={line}")
    expect(page.locator(".line tr:has(mark) th")).to_have_text(assumed)
    expect(page.locator("#pegging .gist")).to_contain_text(f"{len(assumed)} unwritten go")


def test_a_line_is_checked_against_hands_and_scores_and_its_own_target(page):
    page.goto("/#pegging?cards=K 5&leader_score=10&dealer_score=59")
    gist, answer = page.locator("#pegging .gist"), page.locator("#pegging .answer")
    expect(answer).to_contain_text("The board is then 10 to the leader, 61 to the dealer.")
    expect(answer).not_to_contain_text("wins")
    page.reload()
    choose(page, "Five-card")
    expect(answer).to_contain_text("The dealer wins the game.")
    for field, cards, said in [
        ("Leader’s hand", "K 2 3", "Give every hand, or none."),
        ("Dealer’s hand", "6 7", "The dealer's hand must have 3 cards, not 2."),
        ("Dealer’s hand", "6 7 8", "It is the dealer's turn, and they do not hold 5."),
    ]:
        page.get_by_label(field).fill(cards)
        expect(gist).to_contain_text(said)
    expect(page.locator("#pegging")).not_to_contain_text(re.compile("seat", re.IGNORECASE))


def test_text_in_the_address_stays_text(page):
    page.goto("/#count?cards=<img/src=x>&<b>bold</b>=1")
    expect(page.locator("#count .refusal")).to_contain_text("is not a card")
    expect(page.locator("#count .remarks")).to_contain_text("<b>bold</b>")
    expect(page.get_by_role("textbox")).to_have_value("<img/src=x>")


def test_another_winner_under_other_gos_is_named(page):
    page.goto("/#pegging?cards=K Q 9 2 8 T 9 go 7&leader_score=119&dealer_score=119")
    expect(page.locator("#pegging .gist")).to_contain_text("But with other gos, the leader wins.")
    expect(page.locator("#pegging .reasons")).to_contain_text(re.compile("said go at 29.*the leader wins"))


@pytest.mark.parametrize(
    ("choices", "table"),
    [
        (
            "players=3&crib=theirs&seat=second&own_score=112&left_score=110&right_score=95",
            {"players": 3, "seat": 1, "dealer": 2, "scores": [95, 112, 110]},
        ),
        (
            "players=4&seat=second&own_score=112&opponent_score=110",
            {"players": 4, "seat": 1, "dealer": 3, "scores": [110, 112]},
        ),
    ],
)
def test_a_throw_takes_the_seat_and_every_score(page, choices, table):
    with page.expect_request("**/recommend") as sent:
        page.goto(f"/#throw?cards=2C-3D-5H-5S-TD&{choices}")
    assert sent.value.post_data_json.items() >= table.items()
    expect(page.get_by_role("columnheader", name="Win")).to_be_visible()
    expect(page.locator("#throw .remarks")).to_be_empty()


def test_a_chance_is_not_rounded_to_a_certainty(page, server):
    table = {"own_score": 117, "opponent_score": 85}
    options = server.ok("/v1/throw/recommend", hand=SIX, own_crib=True, **table)["options"]
    chances = [option["win_probability"] for option in options]
    assert any(0.9995 < chance < 1 for chance in chances)
    page.goto(f"/#throw?cards={SIX}&{urlencode(table)}")
    expect(page.locator(".throws td:last-child")).to_contain_text([f"{chance:.2%}" for chance in chances])


def test_a_score_that_is_no_score_is_refused_at_its_own_field(page):
    for address, label, said in [
        (f"throw?cards={SIX}&own_score=3.5", "Your score", '"3.5" is not a score.'),
        (f"throw?cards={SIX}&own_score=3&opponent_score=130", "Their score", "Their score must be from 0"),
        ("pegging?cards=K 5&leader_score=3&dealer_score=ten", "Dealer’s score", '"ten" is not a score.'),
    ]:
        page.goto(f"/#{address}")
        tool = page.locator(".tool:visible")
        expect(tool.locator(".refusal")).to_contain_text(said)
        expect(tool.get_by_label(label)).to_have_attribute("aria-invalid", "true")


def test_clear_can_be_undone_and_a_double_tap_still_clears(page):
    page.goto(f"/#throw?cards={SIX}&own_score=3")
    button(page, "Clear").dblclick(delay=20)
    expect(notes(page)).to_have_value("")
    expect(button(page, "Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(notes(page)).to_have_value(SIX)
    expect(page.locator("#throw").get_by_label("Your score")).to_have_value("3")
