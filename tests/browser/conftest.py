import pytest
from playwright.sync_api import expect, sync_playwright

from testkit.browser import chromium
from testkit.browser.games import StoredGame
from testkit.browser.people import DESKTOP, Person
from testkit.server.live import LiveServer

expect.set_options(timeout=20_000)

UNPAINTED = """const sheet = new CSSStyleSheet();
sheet.replaceSync(":root { opacity: 0 }");
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];"""
"""The page is laid out and takes input as ever, but Chromium draws no pixels: a fifth of a test's CPU."""


@pytest.fixture(scope="package")
def playwright():
    """Not for the session: Playwright keeps an event loop running, beside which no test can run its own."""
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def person(browser):
    """Opens a browser of someone's own. At the end, no page may have thrown or called another host.

    Its pages are blank to the eye. A check of contrast, or a screenshot, needs `painted=True`.
    """
    people = []

    def arrive(device=DESKTOP, kind=Person, *, painted=False):
        people.append(kind(browser, device))
        if not painted:
            people[-1].context.add_init_script(UNPAINTED)
        return people[-1]

    yield arrive
    for someone in people:
        someone.context.close()
    assert [fault for someone in people for fault in someone.faults] == []


@pytest.fixture
def seated(server, person):
    """Stores a position, and opens it for the first `browsers` seats: Ada, Brunel, and so on."""

    def sit(state, browsers=1, device=DESKTOP):
        game = StoredGame(server, state)
        people = [game.seat(person(device), seat) for seat in range(browsers)]
        return people[0] if browsers == 1 else people

    return sit
