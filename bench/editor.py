"""What editing costs on the largest board allowed, beside Europe. Run `python -m bench.editor`."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import expect, sync_playwright

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.built_in import built_in_file
from branchline.rules.ticket_to_ride.board.limits import MAX_CITIES, MAX_ROUTES
from branchline.workshop import board_tools
from testkit.browser import chromium
from testkit.browser.map_maker import MapMaker
from testkit.browser.people import DESKTOP
from testkit.browser.visitors import call, visit
from testkit.server.live import LiveServer

WIDTH = 20
FRAMES = 20
NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def largest() -> Json:
    """A grid of cities, with diagonals, and as many doubles as the limit leaves room for."""
    pairs = [
        (n, n - back)
        for n in range(MAX_CITIES)
        for back in (1, WIDTH, WIDTH + 1)
        if n >= back and (back == WIDTH or n % WIDTH)
    ]
    return {
        "cities": [
            {"id": f"c{n}", "name": f"City {n}", "x": 150 * (n % WIDTH), "y": 150 * (n // WIDTH)}
            for n in range(MAX_CITIES)
        ],
        "routes": [
            {"a": f"c{a}", "b": f"c{b}", "length": 3 + (a - b > WIDTH), "color": "red"}
            for a, b in (pairs * 2)[:MAX_ROUTES]
        ],
        "tickets": [],
    }


def measure(maker: Any, city: str) -> dict[str, float]:
    """Milliseconds of the main thread's CPU time, painting included."""
    page = maker.page
    metrics = maker.context.new_cdp_session(page)
    metrics.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        found = metrics.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in found if metric["name"] == "TaskDuration")) * 1000

    def cost(step: Callable[[int], object], times: int = 1) -> float:
        before = spent()
        for number in range(times):
            step(number)
            page.evaluate(NEXT_FRAME)
        return (spent() - before) / times

    while cost(lambda _: page.wait_for_timeout(1000)) > 5:  # Names are still finding their places.
        pass
    x, y = maker.where(city)
    page.mouse.move(x, y)
    page.mouse.down()
    return {
        "pick up a city": cost(lambda _: page.mouse.move(x + 8, y)),
        "drag, a frame": cost(lambda number: page.mouse.move(x + 9 + number, y), FRAMES),
        "drop": cost(lambda _: page.mouse.up()),
    }


def main() -> None:
    expect.set_options(timeout=120_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        player = server.register("Ada")
        for name, board, city in (
            ("Europe", built_in_file("europe"), "wien"),
            ("Largest", largest(), "c110"),
        ):
            started = time.process_time()
            board = board_tools.with_tickets({**board, "tickets": []}, 0)
            costs = {"generate tickets": (time.process_time() - started) * 1000}
            saved = call(server, player, "POST", "/boards", board)["id"]
            maker = visit(MapMaker(browser, DESKTOP), player, f"{server.url}/editor?board={saved}")
            expect(maker.verdict).to_have_attribute("aria-busy", "false")
            costs |= measure(maker, city)
            print(name, ", ".join(f"{what}: {ms:.0f} ms" for what, ms in costs.items()), flush=True)
            maker.context.close()


if __name__ == "__main__":
    main()
