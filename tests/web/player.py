"""Using the page, as a player would."""

from contextlib import contextmanager

from playwright.sync_api import expect

LEGAL = '#hand button[aria-disabled="false"]'
WAITING = f'{LEGAL}, #confirm[aria-disabled="false"], .result'

# Whole seconds are time limits, and are left alone. A test sets `window.isSlow` to have the pauses back.
NO_PAUSES = """{
  const wait = setTimeout;
  const isPause = (time) => !window.isSlow && time % 1000 !== 0;
  window.setTimeout = (then, time) => wait(then, isPause(time) ? 0 : time);
}"""


@contextmanager
def phone(browser, server):
    """One where the game never pauses. An error in a script, in any tab, fails the test."""
    errors = []
    screen = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
    with browser.new_context(base_url=server.url, **screen) as context:
        context.add_init_script(NO_PAUSES)
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        yield context.new_page()
    failed_calls = "Failed to load resource: "
    assert [error for error in errors if not error.startswith(failed_calls) or "404" in error] == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def rig(page, **setup):
    """Adds to the next new game what the page has no control for, such as a seed."""

    def add(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": "page"} | setup)

    page.route("**/v1/games", add, times=1)


def choose(page, *choices):
    if choices:
        page.locator("#more").evaluate("more => { more.open = true }")
    for choice in choices:
        page.locator("#setup").get_by_label(choice, exact=True).check()


def deal(page, *choices, **setup):
    page.goto("/")
    rig(page, **setup)
    choose(page, *choices)
    button(page, "Deal").click()


def turn(page):
    """Waits for the page to want something: Throw, Play, Claim, Continue, a card, or nothing more."""
    page.wait_for_selector(WAITING)
    return page.evaluate("""() => {
      const confirm = document.getElementById("confirm");
      return document.querySelector(".result") ? null : confirm.hidden ? "a card" : confirm.textContent;
    }""")


def hand(page):
    page.wait_for_selector(LEGAL)
    return page.locator("#hand svg").evaluate_all("cards => cards.map(card => card.dataset.card)")


def ask_for_a_hint(page):
    button(page, "Hint").click()
    page.wait_for_selector("#hand .hinted, #prompt:has-text('It is worth')")


def step(page):
    """Taps the first thing that will do. False once the game is over."""
    wanted = turn(page)
    if wanted in ("Throw", "Play", "a card"):
        page.locator(LEGAL).first.click()
    if wanted == "Throw" and button(page, wanted).is_disabled():
        page.locator(LEGAL).last.click()
    if wanted not in ("a card", None):
        button(page, wanted).click()
    return wanted is not None


def play_until(page, wanted):
    while turn(page) != wanted:
        assert step(page)


def play_out(page):
    play_until(page, None)
    expect(page.locator(".result .review")).to_be_visible()


def resign(page):
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    expect(page.locator(".result .review")).to_be_visible()


def follow(page, link):
    """On a narrow screen, some links are in a menu."""
    found = page.get_by_role("navigation").get_by_role("link", name=link, exact=True)
    if not found.count():
        button(page, "More").click()
    found.click()


def type_in(page, text):
    notes(page).fill(text)
    page.keyboard.press("Enter")


def notes(page):
    return page.get_by_role("textbox", name="Type or paste")


def keys(page, ranks):
    for rank in ranks:
        page.locator(f"#deal-ranks [value='{rank}']").click()


def log(page):
    return page.locator("#log").inner_text()


def saved(page):
    return page.evaluate("JSON.parse(localStorage['cribbage.game']).carried")


def position(page):
    return page.evaluate("JSON.parse(localStorage['cribbage.game']).position")


def names(within):
    """Of the cards drawn there."""
    return within.locator("[role=img]").evaluate_all("cards => cards.map(card => card.ariaLabel)")
