"""Every screen in Firefox and WebKit, which Playwright cannot drive as Debian builds them."""

import os
import subprocess
from contextlib import contextmanager

import pytest

from tests.helpers import need_module, need_program
from tests.server import wait_until
from tests.web.player import LEGAL, NO_PAUSES, WAITING

# Selenium's WebKit driver warns of an argument that it passes itself.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

ENTER = "\ue007"

NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


@contextmanager
def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = need_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(need_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(webdriver):
    program = need_program("WebKitWebDriver")
    screen = [need_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environ = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=environ)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class Window:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def one(self, selector):
        return wait_until(lambda: self.all(selector))[0]

    def follow(self, screen):
        link = self.one(f"nav [href^='#{screen}']")
        if not link.is_displayed():
            self.one("nav button").click()
        link.click()
        self.one(f"#{screen}:not([hidden])")

    def text(self, selector):
        """A panel has none until it has begun to fade in."""
        return wait_until(lambda: self.one(selector).text)


@pytest.fixture(params=[firefox, webkit])
def window(request, server):
    with request.param(need_module("selenium.webdriver")) as driver:
        driver.get(server.url)
        driver.execute_script(NO_PAUSES + NOTE_ERRORS)
        yield Window(driver)
        assert driver.execute_script("return errors") == []


def test_a_short_game(window):
    window.one("#setup:not([hidden]) label:has([value='61'])").click()
    window.one("#setup .primary").click()
    while window.one(WAITING) and not window.all(".result"):
        legal, confirm = window.all(LEGAL), window.one("#confirm")
        if not confirm.is_displayed():
            legal[0].click()
            continue
        for card in legal[:2]:
            card.click()
        confirm.click()
    assert "61" in window.text(".final")
    assert window.text(".review .verdict")
    assert window.one(".ratings").size["height"] > 50
    assert window.one(".race").size["height"] > 100


def test_each_other_screen(window):
    for tool, typed, answer in [
        ("count", "5H 5C 5S JD 5D", "twenty-nine"),
        ("throw", "2 3 5 5 J K", "Expert throws"),
        ("pegging", "7 8 9", "3 to the leader, 2 to the dealer"),
    ]:
        window.follow(tool)
        window.one(f"#{tool} .typed input").send_keys(typed + ENTER)
        assert answer in window.text(f"#{tool} .answer .panel")

    window.follow("review")
    window.one("#deal-crib label").click()
    for rank in "346Q9K9K274J":
        window.one(f"#deal-ranks [value='{rank}']").click()
    assert "Now play" in window.text("#review .now")
    window.one("#review-example").click()
    assert "Blunder" in window.text("#review .review")
    assert window.one(".chances").size["height"] > 100

    window.follow("practice")
    for card in window.all(".held button")[:2]:
        card.click()
    window.one("#check").click()
    assert window.text("#marking .verdict")

    window.follow("rules")
    window.one("#rules label:has([value='lowball'])").click()
    assert "as little as you can" in window.text(".aim")
