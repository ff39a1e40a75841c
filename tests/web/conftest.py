import pytest
from cryptography.fernet import Fernet
from playwright.sync_api import expect, sync_playwright

from tests.helpers import need_program
from tests.server import Server
from tests.web.player import phone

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
    with phone(browser, server) as opened:
        yield opened
