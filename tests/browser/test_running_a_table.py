"""Clocks, stand-ins, hosting, take-backs and hints, from the browser."""

import re

import pytest
from playwright.sync_api import expect

from testkit.browser.games import NAMES
from testkit.browser.people import PHONE
from testkit.browser.tables import Table, from_menu, notices, toast
from testkit.server.threaded import PUBLIC_URL, ThreadedServer
from testkit.ticket_to_ride.positions import claim, draw, position

pytestmark = pytest.mark.slow


@pytest.fixture
def timed(tmp_path):
    """A server whose time stands still until it is moved, and whose bots wait an hour."""
    with ThreadedServer(tmp_path, bot_delay=3600) as running:
        yield running


def player(someone, seat):
    return someone.page.locator(".player").nth(seat)


def test_a_clock_runs_out_and_its_owner_comes_back(timed, person):
    table = Table(timed, position(), clock="bank", bank_minutes=2, increment_seconds=5)
    table.act(0, draw(), draw())
    brunel = table.seat(person(PHONE), 1)
    expect(player(brunel, 0).get_by_role("timer")).to_have_text("2:05")
    expect(player(brunel, 1).get_by_role("timer")).to_have_text(re.compile(r"1:\d\d"))
    timed.advance(121)
    expect(toast(brunel)).to_contain_text("Brunel ran out of time")
    expect(notices(brunel)).to_contain_text("A bot is playing for you")
    expect(player(brunel, 1).get_by_role("img", name="Away: a bot plays")).to_be_visible()
    brunel.click("I’m back")
    expect(player(brunel, 1).get_by_role("timer")).to_have_attribute("data-low", "true")
    expect(notices(brunel)).to_be_empty()


def test_the_others_vote_a_bot_into_an_absent_seat(timed, person):
    table = Table(timed, position(players=3), NAMES[:3])
    table.act(0, draw(), draw())
    ada, clara = table.seat(person()), table.seat(person(), 2)
    timed.advance(301)
    ada.click("Let a bot play")
    expect(notices(clara)).to_contain_text("Brunel has not moved for a while. Ada would let a bot play.")
    ada.click("Keep waiting")
    expect(notices(clara)).not_to_contain_text("Ada")
    for someone in (clara, ada):
        someone.click("Let a bot play")
    expect(toast(clara)).to_contain_text("a bot plays for Brunel")
    expect(player(ada, 1)).to_contain_text("away")


def test_the_host_pauses_and_hands_over_and_the_next_abandons(server, person):
    table = Table(server, position())
    ada, brunel = table.seat(person()), table.seat(person(), 1)
    from_menu(ada, "Pause")
    expect(notices(brunel)).to_contain_text("The game is paused. The host can resume it")
    expect(ada.slot(0)).to_be_disabled()
    expect(ada.page).to_have_title("Branchline")
    ada.click("Resume")
    expect(ada.slot(0)).to_be_enabled()
    from_menu(ada, "Make host: Brunel")
    expect(toast(brunel)).to_have_text("Brunel is now the host.")
    from_menu(brunel, "Abandon the game")
    assert table.call(0, "GET")["status"] == "playing"
    brunel.click("Yes, abandon it")
    expect(notices(ada)).to_contain_text("abandoned, with no result")
    expect(ada.slot(0)).to_be_disabled()
    ada.click("Chat", exact=True)
    expect(ada.page.locator(".chat-notice")).to_have_count(4)


def test_resigning_leaves_a_seat_that_cannot_move(timed, person):
    ada = Table(timed, position()).seat(person())
    from_menu(ada, "Resign")
    ada.click("Yes, resign")
    expect(notices(ada)).to_contain_text("You have resigned")
    expect(ada.log).to_contain_text("Ada resigned.")
    expect(ada.slot(0)).to_be_disabled()


def test_abandoning_takes_agreement_and_the_one_who_is_left_claims_the_win(timed, person):
    table = Table(timed, position(turn=1))
    table.act(1, draw(), draw())
    ada, brunel = table.seat(person()), table.seat(person(PHONE), 1)
    from_menu(ada, "Abandon the game")
    ada.click("Yes, abandon it")
    expect(notices(brunel)).to_contain_text("Ada would abandon the game")
    brunel.click("Play on")
    expect(toast(ada)).to_have_text("Brunel wants to play on.")
    table.call(0, "POST", "/seats/0/resign")
    brunel.click("Claim the win")
    brunel.click("Yes, end the game")
    expect(brunel.button("Rematch", exact=True)).to_be_visible()
    assert table.call(0, "GET")["winners"] == [1]


def test_a_reissued_seat_changes_hands_unless_its_owner_cancels(timed, person):
    table = Table(timed, position(hands={1: "3 pink"}, turn=1), clock="bank")
    table.act(1, draw())
    ada, brunel, friend = table.seat(person()), table.seat(person(), 1), person()
    expect(brunel.log.get_by_role("img", name="white")).to_be_visible()
    from_menu(ada, "Reissue seat: Brunel")
    expect(toast(ada)).to_have_text("Brunel is connected, so the seat is not lost.")

    def reissue():
        brunel.page.goto("about:blank")
        expect(player(ada, 1).get_by_role("img", name="Not connected", include_hidden=True)).to_be_attached()
        ada.click("Reissue seat: Brunel")
        expect(ada.page.get_by_text("Brunel is alerted, and has 2 min to cancel it")).to_be_visible()

    reissue()
    table.seat(brunel, 1)
    expect(notices(brunel)).to_contain_text("hands your seat to whoever opens it")
    brunel.click("Cancel the link")
    expect(notices(brunel)).to_be_empty()
    reissue()
    ada.page.reload()
    ada.click("Table menu")
    timed.advance(119)
    expect(ada.page.get_by_role("img", name="QR code of the link to Brunel’s seat")).to_be_visible()
    link = ada.page.get_by_role("textbox", name="Link to Brunel’s seat").input_value()
    friend.page.goto(link.replace(PUBLIC_URL, timed.url))
    friend.page.get_by_label("Your name").fill("Isambard")
    friend.page.keyboard.press("Enter")
    expect(friend.page.get_by_text(re.compile(r"Brunel has \d s left to cancel"))).to_be_visible()
    timed.advance(1)
    expect(friend.hand()).to_have_text([re.compile("3 pink"), re.compile("1 white")])
    expect(friend.slot(0)).to_be_enabled()
    table.seat(brunel, 1)
    expect(brunel.log).to_contain_text("drew a card")
    expect(brunel.hand()).to_have_count(0)


def test_a_signed_out_device_goes_on_as_a_spectator(server, person):
    table = Table(server, position("3 pink"))
    ada = table.seat(person())
    (token,) = table.call(0, "GET", "~/players/me/tokens")
    table.call(0, "DELETE", f"~/players/me/tokens/{token['id']}")
    expect(toast(ada)).to_contain_text("signed out")
    expect(ada.hand()).to_have_count(0)
    expect(ada.page.locator(".table")).to_have_attribute("data-connection", "live")


def test_a_claim_is_taken_back_and_counts_no_more(server, person):
    table = Table(server, position("3 black"), take_backs=True)
    ada, brunel = table.seat(person()), table.seat(person(), 1)
    ada.play(claim("amsterdam:bruxelles", "black"))
    expect(brunel.page.locator(".since")).to_contain_text("claimed Amsterdam–Bruxelles")
    expect(brunel.button("Take back")).to_have_count(0)
    ada.click("Take back")
    expect(ada.hand()).to_contain_text("3 black")
    expect(brunel.log.locator("s")).to_contain_text("Amsterdam–Bruxelles")
    table.act(0, draw(), draw())
    expect(brunel.page.locator(".since")).to_have_text("Since your last turn: Ada drew 2 cards.")
    expect(ada.button("Take back")).to_have_count(0)


def test_against_bots_there_are_hints_and_a_faster_pace(server, person):
    state = position("black", tickets={0: ["amsterdam:pamplona"]}, final_turns=1)
    table = Table(server, state, ["Ada", "hard"])
    ada = table.seat(person())
    expect(player(ada, 1)).to_contain_text("hard")
    ada.click("Faster bots")
    expect(ada.button("Faster bots")).to_have_attribute("aria-pressed", "true")
    assert table.call(0, "GET")["fast_bots"]
    reason = table.call(0, "GET", "/hint")["reason"]["detail"]
    ada.click("Hint")
    expect(ada.page.locator(".table-notice")).to_contain_text(reason)
    expect(ada.page.locator("[data-glow=lit]")).to_have_count(1)
    ada.click("Play it")
    expect(ada.log).to_contain_text("Ada claimed")
    expect(ada.page.locator(".table-notice")).to_have_count(0)
