"""Measures the built client in Chromium, against a server of its own on loopback: `python -m bench.table`."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Locator, Request, WebSocket, expect, sync_playwright

from testkit.browser import carcassonne, chromium
from testkit.browser.chromium import FRIENDLY_HOST
from testkit.browser.games import PRESETS, StoredGame, bot_game, own_turn, played_to
from testkit.browser.people import DESKTOP, Person
from testkit.server.live import LiveServer

PROBE = Path(__file__).with_name("probe.js")
THROTTLE = 4
REPEATS = 5
PAN_FRAMES = 120
SETTLE_MS = 900
"""Longer than a card's flight and the camera's glide, so that their cost is counted too."""


class Meter:
    """The page's main thread, in CPU time."""

    def __init__(self, someone: Person) -> None:
        self.page = someone.page
        self.devtools = someone.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def throttle(self, rate: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def spent(self) -> float:
        """Milliseconds of script, style and layout so far."""
        metrics = {m["name"]: m["value"] for m in self.devtools.send("Performance.getMetrics")["metrics"]}
        return 1000 * sum(metrics[f"{part}Duration"] for part in ("Script", "RecalcStyle", "Layout"))

    def measure(self, work: Callable[[], object]) -> dict[str, float]:
        self.page.wait_for_timeout(SETTLE_MS)
        components = self.page.evaluate("() => probe.start()")
        before = self.spent()
        work()
        return {
            "ms": self.spent() - before,
            "components": components,
            **self.page.evaluate("() => probe.counts()"),
        }


def arrive(browser: Browser) -> Person:
    someone = Person(browser, DESKTOP)
    someone.page.emulate_media(reduced_motion="no-preference")
    someone.context.add_init_script(path=PROBE)
    return someone


def download(browser: Browser, url: str, preset: str, compression: str) -> None:
    """A first visit: the home page, a game against bots, and its board with the opening tickets' advice."""
    someone = arrive(browser)
    page = someone.page
    requests: list[Request] = []
    frames: list[bytes] = []

    def listen(socket: WebSocket) -> None:
        socket.on("framereceived", lambda text: frames.append(str(text).encode()))

    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", listen)
    page.goto(url)
    page.locator("[name=name]").fill("Ada")
    page.locator(f"[name=preset][value={preset}]").check()
    someone.click("Play against bots")
    expect(page.locator(".offer .ticket-note").first).to_be_visible()
    page.wait_for_timeout(SETTLE_MS)
    sizes = {"script": 0, "stylesheet": 0, "font": 0, "other": sum(map(len, frames))}
    for request in requests:
        size = request.sizes()
        kind = request.resource_type if request.resource_type in sizes else "other"
        sizes[kind] += size["responseBodySize"] + size["responseHeadersSize"]
    parts = ", ".join(f"{kind} {size / 1000:.0f}" for kind, size in sizes.items())
    print(f"  download with {compression}: {sum(sizes.values()) / 1000:.0f} KB ({parts})")
    someone.context.close()


def pan(someone: Person, meter: Meter) -> None:
    def drag() -> None:
        places = someone.page.evaluate("(frames) => probe.pan(frames)", PAN_FRAMES)
        assert places > PAN_FRAMES / 2, "The map did not move"

    for _ in range(2):
        someone.click("Zoom in")
    for rate in (1, THROTTLE):
        meter.throttle(rate)
        runs = [meter.measure(drag) for _ in range(REPEATS)]
        renders = sum(run["renders"] for run in runs)
        each = median(run["ms"] for run in runs) / PAN_FRAMES
        print(f"  pan at {rate}×: {each:.2f} ms a frame, {renders} renders")
    meter.throttle(1)
    someone.click("Show the whole map")


def click(
    someone: Person, meter: Meter, name: str, target: Locator, effect: str, repeats: int = REPEATS
) -> None:
    page = someone.page
    frames: list[int] = []

    def press() -> None:
        page.mouse.down()
        page.mouse.up()
        frames.append(page.evaluate("() => probe.shown"))

    runs = []
    for _ in range(repeats):
        target.hover()
        page.evaluate("(selector) => { probe.await(selector) }", effect)
        runs.append(meter.measure(press))
        page.keyboard.press("Escape")
    assert all(run["renders"] for run in runs), "The probe no longer sees components render"
    print(f"  click on {name}: shown by frame {max(frames)}, {median(run['ms'] for run in runs):.0f} ms")


def patches(someone: Person, meter: Meter, stored: StoredGame, steps: list[tuple[Any, ...]]) -> None:
    """The moves that follow, each made over the API while seat 0 looks on."""
    runs: dict[str, list[dict[str, float]]] = {}
    for _, seat, action, _, events in steps:

        def move(seat: int = seat, action: object = action) -> None:
            stored.act(seat, action)
            someone.page.wait_for_timeout(SETTLE_MS)

        run = meter.measure(move)
        if any(event["type"] == "route_claimed" for event in events):
            runs.setdefault("a claim", []).append(run)
        elif action["type"] == "draw_card":
            runs.setdefault("a draw", []).append(run)
    for name, found in runs.items():
        typical = {key: median(run[key] for run in found) for key in found[0]}
        most_routes = max(run["routes"] for run in found)
        print(
            f"  patch for {name} ({len(found)}): {typical['renders']:.0f} renders among "
            f"{typical['components']:.0f} components, at most {most_routes:.0f} routes redrawn, "
            f"{typical['ms']:.0f} ms"
        )


def table(browser: Browser, server: LiveServer, preset: str) -> None:
    game = bot_game(preset, 5, 4)
    step = own_turn(game, 0.9)
    stored = played_to(server, game, step, preset)
    someone = stored.seat(arrive(browser))
    meter = Meter(someone)
    print(f"  position: 5 players, {len(game[step][0].owners)} routes claimed")
    pan(someone, meter)
    patches(someone, meter, stored, game[step : step + 16])

    played_to(server, game, own_turn(game, 0.6), preset).seat(someone)
    page = someone.page
    click(someone, meter, "a route", page.locator("[data-route][data-claimable] .car").first, ".decision")
    click(someone, meter, "a city", page.locator("[data-site] .city-dot").first, ".decision")
    # The card shrinks at once. If the server's answer comes within the same frame, the card is in flight.
    click(someone, meter, "the deck", someone.slot(None), '[data-taken="true"], .flight', repeats=1)
    someone.context.close()


def tiles(browser: Browser, server: LiveServer) -> None:
    """Carcassonne's largest map."""
    finished, _ = carcassonne.bot_game(6, roads_of_europe=True)[-1]
    someone = carcassonne.stored(server, finished).seat(arrive(browser))
    laid, paths = (someone.page.locator(part).count() for part in ("[data-tile]", ".map-sheet path"))
    print(f"  position: {laid} tiles in {paths} paths")
    pan(someone, Meter(someone))
    someone.context.close()


def main() -> None:
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), public_host=FRIENDLY_HOST) as server,
        sync_playwright() as driver,
    ):
        browser = chromium.launch(driver)
        print(f"Chromium {browser.version}")
        for preset in PRESETS:
            print(preset)
            download(browser, server.url, preset, "Brotli")
            # Over plain HTTP, browsers ask for Brotli only from their own machine.
            download(browser, f"http://{FRIENDLY_HOST}:{server.port}", preset, "gzip")
            table(browser, server, preset)
        print("carcassonne-roads-of-europe")
        tiles(browser, server)


if __name__ == "__main__":
    main()
