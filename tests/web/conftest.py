import pytest
from cryptography.fernet import Fernet
from playwright.sync_api import expect, sync_playwright

from tests.helpers import need_program
from tests.server import Server
from tests.web.player import NO_PAUSES

expect.set_options(timeout=20_000)

NO_HOLD = """
def post_worker_init(worker):
    from cribbage.library import line_of_play

    line_of_play.HOLD_SECONDS = 1e-6
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It seals, but does not hold a computer's card, which would add seconds to every game."""
    hook = tmp_path_factory.mktemp("hook") / "no_hold.py"
    hook.write_text(NO_HOLD)
    with Server(workers=2, flags=["-c", hook], CRIBBAGE_SEAL_KEYS=Fernet.generate_key().decode()) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    chromium = need_program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server):
    """A phone, where the game never pauses. An error in a script, in any tab, fails the test."""
    errors = []
    phone = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
    with browser.new_context(base_url=server.url, **phone) as context:
        context.add_init_script(NO_PAUSES)
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        yield context.new_page()
    failed_calls = "Failed to load resource: "
    assert [error for error in errors if not error.startswith(failed_calls) or "404" in error] == []
