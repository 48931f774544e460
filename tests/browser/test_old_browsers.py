"""Old browsers. Chromium plays one, by being sent what it does not know."""

import re

import pytest
from playwright.sync_api import expect

from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow

NOTICE = "This browser is too old for Branchline"


@pytest.mark.parametrize("unknown", [":has(a)", "1dvh"])
def test_a_browser_that_lacks_a_feature_gets_a_message_and_no_client(server, person, unknown):
    def garble(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(unknown, f"{unknown[0]}unknown"))

    page = person().page
    page.route(re.compile(r"\.(js|css)$"), garble)
    page.goto(f"{server.url}/games/any", wait_until="networkidle")
    expect(page.get_by_role("heading")).to_have_text(NOTICE)
    expect(page.get_by_text("Safari or iOS 15.4")).to_be_visible()
    expect(page.locator("#app > *")).to_have_count(0)


def test_the_message_needs_no_script_and_a_new_browser_never_shows_it(server, person):
    page = person().page
    page.route("**/*.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_text(NOTICE)).to_be_hidden()
    page.route("**/*.css", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text(NOTICE)).to_be_visible()


def test_without_overflow_clip_only_the_camera_moves_the_map(seated):
    page = seated(position()).page
    scrolled = page.locator(".map-window").evaluate("""(frame) => {
        frame.style.setProperty("--clip", "hidden");
        frame.scrollTo(20, 20);
        return frame.scrollLeft + frame.scrollTop;
    }""")
    assert scrolled > 0
    expect(page.locator(".map-window")).to_have_js_property("scrollLeft", 0)
    expect(page.locator(".map-window")).to_have_js_property("scrollTop", 0)
