import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers import need_program
from tests.web.player import ask_for_a_hint, button, choose, deal, play_out, play_until, resign, step, turn

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    shutil.copytree(Path(__file__).with_name("axe"), folder, dirs_exist_ok=True)
    subprocess.run([need_program("npm"), "ci", "--no-audit", "--no-fund"], cwd=folder, check=True)
    return (folder / "node_modules/axe-core/axe.min.js").read_text()


@pytest.fixture(params=[(320, 568), (1280, 720)], ids=str)
def faults(request, page, axe):
    """Gives what axe-core finds serious or critical, on the page as it stands."""
    page.set_viewport_size(dict(zip(("width", "height"), request.param, strict=True)))
    page.add_init_script(axe)

    def find():
        found = page.evaluate("axe.run({preload: false})")
        assert found["passes"]
        serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
        return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]

    return find


def test_every_moment_of_a_game(page, faults):
    deal(page, "Four", "Muggins")
    turn(page)
    ask_for_a_hint(page)
    assert faults() == []
    page.route("**/advance", lambda route: route.abort(), times=1)
    button(page, "Throw").click()
    expect(button(page, "Retry")).to_be_visible()
    assert faults() == []
    button(page, "Retry").click()
    step(page)
    play_until(page, "Play")
    ask_for_a_hint(page)
    page.locator(".questions button").first.press("Enter")
    for wanted in ("Play", "Claim", "Continue"):
        play_until(page, wanted)
        assert faults() == [], wanted
    for name in ("New game", "Deal", "Keep it", "Back to the game"):
        button(page, name).click()
        assert faults() == [], name
    resign(page)
    assert faults() == []
    button(page, "Play again").click()
    choose(page, "A friend")
    button(page, "Deal").click()
    expect(button(page, "Copy the link")).to_be_focused()
    assert faults() == []


def test_the_rating(page, faults):
    deal(page, scores=[75, 75])
    play_out(page)
    page.wait_for_selector(".ratings")
    assert faults() == []
    page.goto("/#progress")
    page.wait_for_selector("#progress .ratings")
    assert faults() == []


def test_every_tool(page, faults):
    for address in (
        "count?cards=5H-5-5-J-5",
        "count?cards=5H-5Z",
        "throw?cards=2C-3D-5H-5S-JD-KC&variant=lowball",
        "pegging?cards=7 8 (15-4) 9 A 2 K Q J",
        "rules?variant=lowball",
    ):
        page.goto(f"/#{address}")
        page.wait_for_selector(":is(.answer .panel, .refusal, #rules):visible")
        assert faults() == [], address


def test_the_review_and_practice(page, faults):
    page.goto("/#review")
    button(page, "Try an example").click()
    page.wait_for_selector(".review")
    assert faults() == []
    page.get_by_label("With suits").check()
    button(page, "Back").click()
    page.wait_for_selector(".review")
    assert faults() == []
    page.goto("/#review?text=Me (110*): 3 4 6 Q (9 K)%0AOpponent (117):")
    page.wait_for_selector(".review")
    assert faults() == []
    page.goto("/#practice")
    for card in page.locator(".held button").all()[:2]:
        card.click()
    assert faults() == []
    button(page, "Check").click()
    page.wait_for_selector("#marking .verdict")
    assert faults() == []
    page.get_by_label("Count this hand").check()
    assert faults() == []
