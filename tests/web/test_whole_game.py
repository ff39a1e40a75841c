"""The page's quick tests. Its others are in the slow suite."""

import re

from playwright.sync_api import expect

from cribbage.rules.variants import EVERY_PRESET, VARIANTS, rules_for
from cribbage.strategy.levels import SEAT_LEVELS
from tests.web.player import (
    ask_for_a_hint,
    button,
    deal,
    hand,
    play_out,
    saved,
    step,
)


def test_a_game_with_a_hint_a_reload_and_all_that_follows(page, server):
    page.context.grant_permissions(["clipboard-read"])
    deal(page, scores=[100, 100])
    assert len(hand(page)) == 6
    ask_for_a_hint(page)
    reasons = server.ok("/v1/games/hint", **saved(page))["throw"]["reasons"]
    expect(page.locator("#prompt li")).to_have_count(len(reasons))
    expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(2)
    button(page, "Throw").click()
    step(page)

    before = hand(page), page.locator("#scores").inner_text(), page.locator("#log").inner_text()
    page.reload()
    assert (hand(page), page.locator("#scores").inner_text(), page.locator("#log").inner_text()) == before
    assert saved(page)["state"] is None

    calls = []
    page.on("request", lambda request: "/advance" in request.url or calls.append(request.post_data_json))
    play_out(page)
    assert [call.get("level") for call in calls] == [None, "standard", None]  # only the last is a review
    assert not any("text" in call for call in calls)
    summary, review, transcript = (
        server.ok(f"/v1/games/{call}", **saved(page)) for call in ("summary", "review", "transcript")
    )
    expect(page.locator(".final")).to_contain_text("121")
    expect(page.locator(".race polyline")).to_have_count(2)
    hands = page.locator(".sources tr", has_text="Hands").locator("td")
    expect(hands).to_have_text([str(side["hands"]) for side in summary["sides"]])
    expect(page.locator(".balance tr").first).to_contain_text(f"{abs(summary['luck']['deal']):.1f}")
    expect(page.locator(".balance tr").last).to_contain_text(f"{abs(review['points_lost']):.1f}")
    verdicts = [re.compile(f"^{each['verdict']}", re.IGNORECASE) for each in review["decisions"]]
    expect(page.locator(".deal .verdict")).to_have_text(verdicts)
    expect(page.locator(".chances circle")).to_have_count(len(verdicts) + 1)  # and the result
    expect(page.locator(".transcript pre")).to_have_text(transcript["text"])
    with page.expect_download() as download:
        button(page, "Save").click()
    assert download.value.path().read_text() == transcript["text"]
    button(page, "Copy").click()
    expect(page.locator(".transcript")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").strip() == transcript["text"].strip()
    button(page, "Copy this review’s address").click()
    expect(page.get_by_text("Copied.")).to_have_count(2)
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator("#review .deal .verdict")).to_have_text(verdicts)


def test_the_page_knows_the_variants_and_levels_that_the_service_does(page):
    page.goto("/")
    known = page.evaluate("import('./web/js/common/variants.js').then((module) => module.VARIANTS)")
    assert tuple(known) == VARIANTS
    for variant, sizes in known.items():
        presets, usual = [rules for rules in EVERY_PRESET if rules.variant == variant], rules_for(variant)
        assert sizes["dealt"] == {str(rules.players): rules.dealt for rules in presets}
        assert sizes["targets"] == [rules.target for rules in presets if rules.players == 2]
        assert (sizes["kept"], sizes["crib"]) == (usual.kept, usual.crib_size)
        assert sizes.get("lowestWins", False) == usual.lowest_wins
        assert sizes.get("singleCount", False) == usual.single_count
    levels = page.locator("#setup [name=level]").evaluate_all("inputs => inputs.map(input => input.value)")
    assert levels == [*SEAT_LEVELS, "friend"]
