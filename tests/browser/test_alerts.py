"""Turn alerts. No test reaches a push service: subscribing is faked, and DevTools delivers the messages."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from testkit.browser import chromium
from testkit.browser.games import StoredGame
from testkit.browser.people import PLAIN_HOST
from testkit.browser.visitors import call, visit
from testkit.server.live import BRANCHLINE, LiveServer
from testkit.ticket_to_ride.positions import draw, position

pytestmark = pytest.mark.slow

SWITCH = "Alert me when it is my turn"
NO_PUSH = "PushManager.prototype.subscribe = () => Promise.reject(new DOMException('', 'AbortError'))"
FAKE_PUSH = """PushManager.prototype.subscribe = async () => {
    const pair = await crypto.subtle.generateKey({ name: "ECDH", namedCurve: "P-256" }, true, ["deriveBits"]);
    const point = new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey));
    const p256dh = btoa(String.fromCharCode(...point)).replaceAll("+", "-").replaceAll("/", "_");
    const keys = { p256dh, auth: "A".repeat(22) };
    return { toJSON: () => ({ endpoint: `${location.origin}/push`, keys }) };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body }) => `${title}: ${body}`)"""
# Chromium may forget a notification that is listed while it is being shown, so the tests wait for this count.
COUNT = """() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    self.notified = 0;
    ServiceWorkerRegistration.prototype.showNotification = function (...what) {
        return showNotification.apply(this, what).then(() => { self.notified++; });
    };
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# Only a real click may open a window, so the worker's wish to is recorded.
CLICK = """async () => {
    let opened, handled;
    clients.openWindow = async (url) => { opened = url; };
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent("notificationclick", { notification });
    click.waitUntil = (work) => { handled = work; };
    dispatchEvent(click);
    await handled;
    return opened;
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with chromium.launch(playwright, whole=True) as whole:
        yield whole


def switch_on(someone, player, server, push):
    someone.context.grant_permissions(["notifications"])
    someone.context.add_init_script(push)
    visit(someone, player, f"{server.url}/me").page.get_by_label(SWITCH).click()
    return someone.page.locator(".alerts-switch .hint")


def wait_until(page, condition):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up, page.evaluate(SHOWN)
        page.wait_for_timeout(50)


def expect_shown(page, notifications):
    wait_until(page, lambda: page.evaluate(SHOWN) == notifications)


def test_a_hidden_tab_notifies_and_a_look_takes_it_away(server, person):
    game, brunel = StoredGame(server, position()), person()
    state = switch_on(brunel, game.players[1], server, NO_PUSH)
    expect(state).to_contain_text("On while the game’s tab is open")
    game.seat(brunel, 1)
    brunel.page.evaluate(COUNT)
    brunel.page.evaluate(HIDE, True)
    for _ in range(2):
        game.act(0, draw())
    wait_until(brunel.page, lambda: brunel.page.evaluate("notified"))
    expect_shown(brunel.page, ["Your turn: Ticket to Ride: Europe, with Ada"])
    brunel.page.evaluate(HIDE, False)
    expect_shown(brunel.page, [])


def test_a_push_is_subscribed_to_worded_and_opens_its_game(tmp_path, person):
    with LiveServer(tmp_path, command=["env", "BRANCHLINE_PUSH_ALLOW=127.0.0.1/32", *BRANCHLINE]) as server:

        def endpoints():
            with closing(sqlite3.connect(server.database)) as database:
                return [endpoint for (endpoint,) in database.execute("select endpoint from subscriptions")]

        ada = person()
        state = switch_on(ada, server.register("Ada"), server, FAKE_PUSH)
        expect(state).to_have_text("On, even with the tab closed.")
        assert endpoints() == [f"{server.url}/push"]

        devtools, registrations = ada.context.new_cdp_session(ada.page), []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"])
        )
        devtools.send("ServiceWorker.enable")
        wait_until(ada.page, lambda: registrations)
        target = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
        (worker,) = ada.context.service_workers
        for kind, title in (("turn", "Your turn"), ("respond", "You can respond")):
            alert = {"type": kind, "game": "abc", "preset": "uk-cynical", "others": ["Brunel", "<李>"]}
            worker.evaluate(COUNT)
            devtools.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(alert)})
            wait_until(ada.page, lambda: worker.evaluate("notified"))
            expect_shown(ada.page, [f"{title}: UK Cynical Edition, with Brunel and <李>"])
        assert worker.evaluate(CLICK) == "/games/abc"
        expect_shown(ada.page, [])

        # Alerts stay on through signing in as someone else, whose token then has the subscription.
        brunel = server.register("Brunel")
        ada.click("Make a recovery code")
        expect(ada.page.get_by_label("Your recovery code")).to_be_visible()
        ada.page.goto(call(server, brunel, "POST", "/players/me/device-link")["link"])
        with ada.page.expect_response("**/players/me/push"):
            ada.click("Replace Ada and sign in")
        assert endpoints() == [f"{server.url}/push"]

        ada.page.get_by_role("link", name="Profile and devices").click()
        ada.page.get_by_label(SWITCH).click()
        expect(state).to_contain_text("A notification on this device")
        assert endpoints() == []


def test_plain_http_and_a_blocking_browser_are_named(server, person):
    someone = person()
    someone.context.add_init_script("Object.defineProperty(Notification, 'permission', { value: 'denied' })")
    for host, why in ((PLAIN_HOST, "only over HTTPS"), ("127.0.0.1", "blocks notifications")):
        someone.page.goto(f"http://{host}:{server.port}")
        someone.page.get_by_label("Your name").fill("Ada")
        someone.click("Invite friends")
        expect(someone.page.get_by_label(SWITCH)).to_be_disabled()
        expect(someone.page.locator(".alerts-switch")).to_contain_text(why)
