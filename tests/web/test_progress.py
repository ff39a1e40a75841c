"""The rating that follows a game."""

import pytest
from playwright.sync_api import expect

from tests.web.player import (
    ask_for_a_hint,
    button,
    deal,
    follow,
    hand,
    play_out,
    play_until,
    resign,
    rig,
    saved,
    step,
)

pytestmark = pytest.mark.slow

LATE = [75, 75]


def again(page, seed):
    button(page, "Play again").click()
    rig(page, seed=seed, scores=LATE)
    button(page, "Deal").click()
    hand(page)


def test_each_game_without_a_hint_counts_once_and_a_level_is_offered(page, server):
    progress, skills = page.locator(".progress"), []
    deal(page, scores=LATE)
    for seed, games in [("second", "one game"), ("third", "your last 2 games")]:
        play_out(page)
        expect(progress).to_contain_text(f"Going by {games}")
        skills.append(server.ok("/v1/games/summary", **saved(page))["skill"])
        page.reload()
        expect(progress.locator("circle")).to_have_count(len(skills))
        again(page, seed)
    ask_for_a_hint(page)
    page.reload()
    play_out(page)
    expect(progress).to_contain_text("not rated, because you took a hint")
    expect(progress.locator("circle")).to_have_count(2)

    rating = server.ok("/v1/players/rate", games=skills)
    mean, low, high = (f"{share:.0%}" for share in rating["wins_against_expert"].values())
    expect(progress).to_contain_text(f"win {mean} of games against Expert: very likely from {low} to {high}.")
    level = rating["plays_like"].title()
    button(page, f"Play {level}, for an even game").click()
    expect(page.locator("#setup").get_by_label(level)).to_be_checked()


def test_the_games_are_forgotten_only_after_a_question(page):
    deal(page, scores=LATE)
    play_out(page)
    for name in ("Forget my games", "Keep them"):
        button(page, name).click()
    follow(page, "Rating")
    expect(page.locator("#progress circle")).to_have_count(1)
    for name in ("Forget my games", "Forget them"):
        button(page, name).click()
    expect(page.locator("#progress")).to_contain_text("will begin again")
    page.goto("/#play")
    page.reload()
    expect(page.locator(".progress")).to_contain_text("will begin again")
    expect(page.locator(".progress circle")).to_have_count(0)


def test_a_game_is_rated_though_the_next_was_dealt_before_its_review_came(page):
    page.goto("/#progress")
    expect(page.locator("#progress")).to_contain_text("no rating yet")
    held = []
    page.route("**/transcript", lambda route: held.append(route), times=1)
    deal(page, scores=LATE)
    play_until(page, None)
    again(page, "second")
    page.reload()
    follow(page, "Rating")
    expect(page.locator("#progress")).to_contain_text("Going by one game")
    expect(page.locator("#progress")).not_to_contain_text("Still to be rated")


def test_one_throw_and_a_resignation_are_not_rated(page):
    deal(page)
    step(page)
    resign(page)
    expect(page.locator(".progress")).to_contain_text("too short to rate")
    expect(page.locator(".result")).not_to_contain_text("What to do now")
