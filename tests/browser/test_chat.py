"""Talk at the table: rooms, unread messages and muting."""

import pytest
from playwright.sync_api import expect

from testkit.browser.tables import Table, last_moves
from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow


def messages(someone):
    return someone.page.get_by_role("region", name="Messages")


def say(someone, text):
    someone.page.get_by_role("textbox", name="Say something").press_sequentially(text)
    someone.page.keyboard.press("Enter")
    expect(messages(someone)).to_contain_text(text)


def test_messages_count_as_unread_until_the_chat_is_opened(server, person):
    table = Table(server, position())
    ada = table.seat(person())
    for text in ("<b>Hello</b>", "Anyone?"):
        table.call(1, "POST", "/chat", {"text": text})
    ada.click("Chat: 2 unread")
    expect(messages(ada)).to_contain_text("Brunel <b>Hello</b>")
    say(ada, "Yes / no")  # Neither key is the table's while one types.
    expect(ada.page.locator("dialog")).to_have_count(0)
    assert table.call(1, "GET", "/chat")["messages"][-1]["text"] == "Yes / no"
    ada.page.keyboard.press("Escape")
    expect(ada.button("Chat", exact=True)).to_be_focused()
    table.call(1, "POST", "/chat", {"text": "Good"})
    ada.page.reload()
    expect(ada.button("Chat: 1 unread")).to_be_visible()


def test_a_player_hides_messages_and_the_host_mutes_for_all(server, person):
    table = Table(server, position())
    table.call(1, "POST", "/chat", {"text": "Boo"})
    ada, brunel = table.seat(person()), table.seat(person(), 1)
    for someone in (ada, brunel):
        someone.click("Chat")
    ada.click("Brunel", exact=True)
    ada.click("Mute for everyone")
    expect(brunel.page.locator(".chat")).to_contain_text("The host has muted you")
    ada.click("Hide their messages")
    expect(messages(ada)).not_to_contain_text("Boo")
    ada.page.get_by_text("2 muted").click()
    ada.click("Show Brunel’s messages")
    expect(messages(ada)).to_contain_text("Boo")
    ada.click("Let Brunel speak")
    say(brunel, "Sorry")


def test_players_read_the_spectators_only_at_the_end(server, person):
    table, steps = last_moves(server, 1, left=1)
    ada, watcher = table.seat(person()), person()
    ada.click("Chat", exact=True)
    watcher.page.goto(table.call(0, "GET")["watch_link"])
    watcher.click("Chat", exact=True)
    watcher.click("Join the chat")
    watcher.page.get_by_label("Your name").fill("Wanda")
    watcher.page.keyboard.press("Enter")
    say(watcher, "She will lose")
    say(ada, "Nearly there")
    expect(messages(ada)).not_to_contain_text("She will lose")
    table.act(*steps[-1][1:3])
    expect(messages(ada)).to_contain_text("Wanda spectator She will lose")
    expect(messages(watcher)).not_to_contain_text("Nearly there")
