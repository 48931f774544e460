import pytest
from playwright.sync_api import expect

from branchline.service.boards.balance_runner import INTERRUPTED
from tests.browser.balance_screens import end, open_panel, run, small_report

pytestmark = pytest.mark.slow


def test_a_report_is_cancelled_interrupted_and_then_read(server, person):
    maker = person()
    page, panel = maker.page, maker.page.locator(".balance")
    open_panel(server, maker)
    run(maker)
    with page.expect_response(lambda answer: answer.request.method == "DELETE" and answer.status == 204):
        panel.get_by_role("button", name="Cancel").click()

    end(server, run(maker), error=INTERRUPTED)
    expect(panel.get_by_role("alert")).to_contain_text("The server stopped")

    job = run(maker)
    page.keyboard.press("Escape")
    end(server, job, report := small_report())
    maker.click("Balance report")
    expect(panel.locator(".balance-findings li")).to_have_count(len(report["findings"]))
    expect(panel).to_contain_text("Bots are not people")
    expect(panel).not_to_contain_text("has changed since")

    route = max(report["routes"], key=lambda route: route["claimed"]["value"])
    panel.get_by_role("radio", name="Claimed").check()
    expect(panel.locator(f'.heat-line[data-route="{route["id"]}"]')).to_have_attribute("data-heat", "4")
    panel.get_by_role("combobox", name="Route").select_option(route["id"])
    expect(panel.locator(".heat-route p")).to_contain_text(f"Claimed {route['claimed']['value']:.0%}")
    panel.get_by_text("Every route").click()
    expect(panel.get_by_role("table", name="Every route").get_by_role("rowheader")).to_have_count(6)
