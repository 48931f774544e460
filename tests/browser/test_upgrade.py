"""A page that stays open while its server is upgraded, and the files that it loads."""

import pytest
from playwright.sync_api import expect

from branchline.api.routes.pages import MEDIA_TYPES
from branchline.resources import WEB
from testkit.browser.map_maker import FILL_STORAGE, MapMaker
from testkit.browser.people import DESKTOP
from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow

SAME_PAGE = "window.samePage"


def lose_files(page, pattern="**/assets/*"):
    """The server lacks them until the page is loaded anew."""
    page.evaluate(f"{SAME_PAGE} = true")
    reloaded = []
    page.on("request", lambda request: request.is_navigation_request() and reloaded.append(request))
    page.route(pattern, lambda route: route.continue_() if reloaded else route.fulfill(status=404))


def announce_new_client(server, page):
    page.route(
        f"{server.url}/",
        lambda route: (
            route.continue_()
            if route.request.is_navigation_request()
            else route.fulfill(body='<script type="module" src="/assets/index-new.js"></script>')
        ),
    )


def expect_no_reload_from(server, page, cause):
    with page.expect_response(f"{server.url}/") as check:
        cause()
    check.value.finished()
    assert page.evaluate(f"fetch('/healthz').then(() => {SAME_PAGE})")


def test_every_kind_of_file_in_the_client_has_a_media_type():
    assert {file.suffix for file in WEB.rglob("*.*")} - {".br", ".gz"} <= set(MEDIA_TYPES)


def test_a_part_of_the_table_that_is_gone_reloads_the_page(server, seated):
    ada = seated(position())
    expect(ada.status).to_contain_text("Your turn")
    lose_files(ada.page, "**/assets/Rules-*")
    announce_new_client(server, ada.page)
    with ada.page.expect_event("load"):
        ada.click("How to play")
    ada.click("How to play")
    expect(ada.page.get_by_role("dialog")).to_contain_text("tunnel")


def test_a_missing_stylesheet_reloads_the_page_but_not_again_and_again(server, person):
    page = person().page
    page.goto(server.url)
    link = page.get_by_role("link", name="I have a code")
    expect(link).to_be_visible()
    lose_files(page, "**/assets/*.css")
    announce_new_client(server, page)
    with page.expect_event("load"):
        link.click()
    expect(page.get_by_label("Code")).to_be_visible()
    page.go_back()
    expect(link).to_be_visible()
    lose_files(page)
    expect_no_reload_from(server, page, page.get_by_role("link", name="Draw a board").click)


def test_a_layout_worker_that_is_gone_reloads_the_page(server, person):
    maker = person(DESKTOP, MapMaker).start(server, "board=europe")
    lose_files(maker.page, "**/assets/worker-*")
    announce_new_client(server, maker.page)
    maker.tab("board")
    with maker.page.expect_event("load"):
        maker.click("Tidy")
    expect(maker.city("paris")).to_be_attached()


def test_a_lost_connection_is_no_reason_to_reload(server, person):
    someone = person()
    page = someone.page
    page.clock.install()
    page.goto(server.url)
    link = page.get_by_role("link", name="I have a code")
    expect(link).to_be_visible()
    page.evaluate(f"{SAME_PAGE} = true")
    someone.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: request.url == f"{server.url}/"):
        link.click()
    expect(page.get_by_role("heading")).to_contain_text("cannot be reached")
    someone.context.set_offline(False)
    expect_no_reload_from(server, page, lambda: page.clock.fast_forward(5_000))


def test_the_editor_is_reloaded_only_if_its_draft_is_kept(server, person):
    maker = person(DESKTOP, MapMaker).start(server)
    page, name = maker.page, maker.page.get_by_label("Name of the board")
    announce_new_client(server, page)

    def miss_a_part():
        page.evaluate("dispatchEvent(new Event('vite:preloadError'))")

    page.evaluate(FILL_STORAGE)
    name.fill("Not kept")
    page.evaluate(f"{SAME_PAGE} = true")
    expect_no_reload_from(server, page, miss_a_part)

    page.evaluate("localStorage.removeItem('ballast')")
    name.fill("Kept")
    page.wait_for_url("**/editor?draft=*")
    with page.expect_event("load"):
        miss_a_part()
    expect(name).to_have_value("Kept")
