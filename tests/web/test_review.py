"""The review of a game that was played anywhere."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.player import button, names, notes

pytestmark = pytest.mark.slow

DEAL = "Against Zoë.\nMe (100*):\n3 4 6 Q (9 K)\ncut: 2\n7 4 J 3 (24-2) 7 (31-2)\n"


def paste(page, text):
    page.goto("/#review")
    notes(page).fill(text)
    expect(page.locator("#review .gist")).to_have_text("Press Review when it is ready.")
    button(page, "Review").click()


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": content})


def test_the_example_shows_all_that_a_review_can_and_has_an_address(page, server):
    page.goto("/#review")
    button(page, "Try an example").click()
    expect(page.locator(".review")).to_be_visible()
    page.reload()
    review = server.ok("/v1/records/review", text=notes(page).input_value())
    decisions = review["decisions"]
    assert review["assumptions"] == []
    verdicts = [re.compile(f"^{each['verdict']}", re.IGNORECASE) for each in decisions]
    expect(page.locator(".deal .verdict")).to_have_text(verdicts)
    expect(page.locator(".miscount")).to_have_text("(30-3) is wrong: the count was 30, for 5 points.")
    expect(page.locator(".skipped li")).to_have_text(re.compile("^Line 12: Should I"))
    assert names(page.locator(".deal dd").nth(2)) == ["2 of diamonds"]
    heights = page.locator(".chances circle").evaluate_all("dots => dots.map(dot => dot.cy.baseVal.value)")
    assert heights == pytest.approx([140 - 130 * each["win_probability"] for each in decisions], abs=0.01)


def test_without_scores_there_is_no_chart_and_the_other_player_can_be_reviewed(page):
    paste(page, "Pone: 3 4 6 Q (9 K)\nDealer: 7 7 8 J (2 3)\n4 J Q 7 <b>")
    expect(page.locator(".review")).to_contain_text("No scores were read")
    expect(page.locator(".skipped code")).to_have_text("4 J Q 7 <b>")
    expect(page.locator(".chances")).to_have_count(0)
    button(page, "Review the other player").click()
    expect(page.locator(".decision p").first).to_have_text("Holding 23778J, you threw 23 to your own crib.")
    expect(page.locator("#review .gist")).to_contain_text("“You” are the dealer")
    notes(page).fill("Pone: A 2 3 4 (5 6)\nDealer: 7 7 8 J (2 3)")
    button(page, "Review").click()
    expect(page.locator(".decision p").first).to_have_text("Holding A23456, you threw 56 to their crib.")
    button(page, "Review the other player").click()
    open_file(page, DEAL.encode())
    expect(page.locator(".decision p").first).to_have_text("Holding 3469QK, you threw 9K to your own crib.")


@pytest.mark.parametrize("other_hand", ["", "Pone (102): 4-6-7-9"])
def test_the_player_whose_throw_is_given_is_the_one_reviewed(page, other_hand):
    paste(page, f"Dealer (95*): 2-3-J-K (5-5)\n{other_hand}\nCut: 4")
    expect(page.locator("#review .answer")).to_contain_text("“You” are the dealer in deal 1.")
    expect(page.locator(".decision p").first).to_contain_text("you threw 55")


def test_notes_that_stop_at_your_card_get_advice(page):
    paste(page, "Me*: 2-6-7-9 (9-K)\ncut: 3\n8 ?")
    expect(page.locator(".review .next")).to_contain_text("Play 7")


def test_a_refusal_shows_the_line_at_fault(page):
    paste(page, "A good one.\n3-4-6-Q (9-K)")
    expect(page.locator("#review .refusal")).to_contain_text("Line 2: It cannot be told who dealt.")
    expect(page.locator(".quoted")).to_have_text("3-4-6-Q (9-K)")


def test_a_file_is_read_however_it_was_saved(page):
    page.goto("/#review")
    for encoding, newline in [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]:
        open_file(page, DEAL.replace("\n", newline).encode(encoding))
        expect(page.locator(".miscount")).to_contain_text("(24-2) is wrong")
        expect(notes(page)).to_have_value(DEAL)
        button(page, "Clear").click()
    open_file(page, DEAL.encode("cp1252"))
    expect(page.locator("#review .remarks")).to_contain_text("Save the file as UTF-8")
    open_file(page, b"5" * 1_000_000)
    expect(page.locator("#review .remarks")).to_contain_text("game.txt was not opened")


def test_an_empty_box_or_file_says_so(page):
    page.goto("/#review")
    button(page, "Review").click()
    expect(page.locator("#review .remarks")).to_contain_text("The box is empty.")
    notes(page).fill(DEAL)
    open_file(page, b"\r\n")
    expect(page.locator("#review .remarks")).to_contain_text("game.txt is empty.")
    expect(notes(page)).to_have_value(DEAL)


def test_notes_can_be_had_back_after_an_example_or_a_file(page):
    page.goto("/#review")
    notes(page).fill("Half typed")
    button(page, "Try an example").click()
    open_file(page, DEAL.encode())
    expect(notes(page)).to_have_value(DEAL)
    button(page, "Put them back").click()
    expect(notes(page)).to_have_value("Half typed")
    expect(button(page, "Put them back")).to_have_count(0)
