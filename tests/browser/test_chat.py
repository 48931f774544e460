"""Talk at the table: rooms, unread messages and muting."""

import pytest
from playwright.sync_api import expect

from testkit.browser.tables import Table, last_moves, toast
from testkit.browser.visitors import lobby_of, visit
from testkit.ticket_to_ride.positions import position

pytestmark = pytest.mark.slow

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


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
    ada.click("Mute Brunel")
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


def test_nothing_typed_or_pasted_is_lost(server, person):
    table = Table(server, position())
    ada = table.seat(person())
    ada.click("Chat", exact=True)
    field, lines = ada.page.get_by_role("textbox", name="Say something"), messages(ada).locator(".chat-line")
    held = []
    ada.page.route("**/chat", lambda route: route.continue_() if held else held.append(route))
    with ada.page.expect_request("**/chat"):
        field.press_sequentially("One\n")
    field.press_sequentially("Two\n")
    field.fill("\u202a+44 20 7946 0958\u202c")
    field.press("Enter")
    held[0].continue_()
    expect(lines).to_contain_text(["One", "Two", "+44 20 7946 0958"])

    field.fill("🚂" * 607)
    field.press("Enter")
    expect(ada.page.locator(".chat").get_by_role("alert")).to_contain_text("107 characters too many")
    expect(field).to_have_value("🚂" * 607)
    ada.page.route("**/chat", lambda route: route.abort())
    field.fill("Offline")
    field.press("Enter")
    expect(toast(ada)).to_be_visible()
    expect(field).to_have_value("Offline")
    ada.page.keyboard.press("Escape")
    ada.click("Chat", exact=True)
    expect(field).to_have_value("Offline")


def test_whoever_holds_a_shared_device_speaks_under_their_own_name(server, person):
    table = Table(server, position(turn=1), ["Ada", "Ada"])
    device = table.seat(person())
    device.press(device.page.locator(".cover .button.primary"))
    device.click("Chat", exact=True)
    say(device, "My turn")
    device.page.get_by_label("Who speaks").select_option(label="Ada")
    say(device, "Hurry")
    expect(messages(device).locator(".chat-line")).to_contain_text(["Brunel My turn", "Ada Hurry"])


def test_a_deleted_players_words_go_and_a_watch_link_says_why_it_is_silent(server, person):
    table = Table(server, position())
    table.call(1, "POST", "/chat", {"text": "Regrettable"})
    ada = table.seat(person())
    ada.click("Chat")
    expect(messages(ada)).to_contain_text("Regrettable")
    table.call(1, "DELETE", "~/players/me")
    expect(messages(ada)).not_to_contain_text("Regrettable")
    ada.page.goto(table.call(0, "GET")["watch_link"])
    ada.click("Chat", exact=True)
    expect(ada.page.locator(".chat")).to_contain_text("Chat from your own seat.")


def test_an_invited_friend_is_heard_before_sitting_down(server, person):
    ada = server.register("Ada")
    url = server.url + lobby_of(server, ada)
    host, friend = visit(person(), ada, url), person()
    friend.page.goto(url)
    friend.click("Join the chat")
    name = friend.page.locator(".chat").get_by_label("Your name")
    name.evaluate(PASTE, "Brunel" * 7)
    expect(toast(friend)).to_contain_text("only 40 characters fit")
    name.fill("Brunel")
    name.press("Enter")
    say(friend, "Two minutes")
    expect(messages(host)).to_contain_text("Two minutes")
    say(host, "Hurry")
    expect(messages(friend)).to_contain_text("Hurry")
