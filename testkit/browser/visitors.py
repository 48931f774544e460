"""Players who are set up through the API, and then look at a page."""

import time

import httpx
from playwright.sync_api import expect

from testkit import ROOT
from testkit.browser.games import bot_game
from testkit.server.live import store_position

JSQR = ROOT / "static" / "node_modules" / "jsqr" / "dist" / "jsQR.js"
SCAN = """async (svg) => {
    const copy = svg.cloneNode(true);
    for (const side of ["width", "height"]) copy.setAttribute(side, 400);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
    await image.decode();
    const canvas = new OffscreenCanvas(400, 400).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return jsQR(canvas.getImageData(0, 0, 400, 400).data, 400, 400)?.data;
}"""


def request(server, player, method, path, body=None):
    headers = {"Authorization": f"Bearer {player['token']}"}
    # Plain HTTP, which spares loading the certificates for each call.
    url = f"{server.url}/api/v1{path}"
    return httpx.request(method, url, json=body, headers=headers, verify=False, timeout=60)


def call(server, player, method, path, body=None):
    response = request(server, player, method, path, body).raise_for_status()
    return response.json() if response.content else None


def reader(server, game_id, someone):
    """Reads the API as this person, to decide what they will click."""
    url = f"{server.url}/api/v1/games/{game_id}/"
    client = httpx.Client(
        base_url=url, headers={"Authorization": f"Bearer {token_of(someone)}"}, verify=False, timeout=60
    )
    return lambda path: client.get(path).raise_for_status().json()


def token_of(someone):
    [token] = {cookie["value"] for cookie in someone.context.cookies()}
    return token


def visit(someone, player, url):
    someone.sign_in(player)
    someone.page.goto(url)
    return someone


def lobby_of(server, host, *friends, **terms):
    """Returns the game's path, which is the same in the API and in the browser."""
    path = "/games/" + call(server, host, "POST", "/games", {"preset": "europe", **terms})["id"]
    for friend in friends:
        call(server, friend, "POST", f"{path}/seats", {})
    return path


def finished_game(server, sitters):
    """Returns its path and its final state. A sitter is a player, or a bot's level."""
    state = bot_game("europe", len(sitters), 4)[-1][3]
    return f"/games/{store_position(server.database, state, sitters)}", state


def record_of_a_game(server, player):
    """A short one that is really played, by bots once its only person has resigned."""
    path = lobby_of(server, player, options={"trains": 10})
    call(server, player, "POST", f"{path}/seats", {"bot": "easy"})
    call(server, player, "POST", f"{path}/start")
    call(server, player, "POST", f"{path}/seats/0/resign")
    give_up = time.monotonic() + 60
    while (response := request(server, player, "GET", f"{path}/record")).status_code == 409:
        assert time.monotonic() < give_up, "The bots did not finish"
        time.sleep(0.1)
    return response.raise_for_status().content


def scan(someone):
    """What a camera would read from the QR code on show."""
    code = someone.page.locator(".qr-code")
    expect(code.locator("path")).not_to_have_attribute("d", "")
    someone.page.evaluate(f"() => {{ {JSQR.read_text()} }}")
    return code.evaluate(SCAN)
