import pytest
from playwright.sync_api import expect

from testkit.browser.tables import Table, from_menu
from testkit.server.records import finished_record
from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow


def test_its_uploader_deletes_a_record_from_the_menu(server, person):
    table = Table(server, position())
    link = table.call(0, "POST", "~/records", finished_record())["link"]
    ada, visitor = table.seat(person()), person()
    for someone in (ada, visitor):
        someone.page.goto(link)
    visitor.click("Table menu")
    expect(visitor.button("Check the shuffle")).to_be_visible()
    expect(visitor.button("Delete this record")).to_have_count(0)
    from_menu(ada, "Delete this record")
    ada.click("Delete", exact=True)
    expect(ada.page.get_by_role("heading", name="My games")).to_be_visible()
    assert [game["uploaded"] for game in table.call(0, "GET", "~/games?mine=true")["games"]] == [False]
    expect(visitor.page.get_by_text("This game has been deleted.")).to_be_visible()
