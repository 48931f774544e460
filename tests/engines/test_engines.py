"""A little of each title in Firefox and WebKit, on a phone and a desktop.

A title has a module in `titles/`, named by its id. `first_move(visitor)` moves in a new game against bots.
`LAST_MOVES` has a function for each preset to be tried, which stores a game and plays it to its end.
"""

from importlib import import_module

import pytest

from branchline.titles import TITLES
from testkit.engines.engines import Firefox, WebKit
from testkit.engines.visitor import DESKTOP, PHONE, Visitor
from testkit.server.live import LiveServer

pytestmark = pytest.mark.slow

SHEET = "(sheet) => sheet?.getBoundingClientRect().toJSON()"


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_each_title_can_be_played(engine, tmp_path, subtests):
    """One test for an engine, or each of pytest's workers would start the browser anew."""
    with engine.launch(tmp_path) as running, LiveServer(tmp_path) as server:
        visitor = Visitor(running, server)
        for title in (import_module(f"tests.engines.titles.{name}") for name in TITLES):
            for preset, last_moves in title.LAST_MOVES.items():
                with subtests.test(f"{preset}: a new game"), visitor.visit(preset, PHONE):
                    start_from_home(visitor, preset)
                    title.first_move(visitor)
                    visitor.reload()
                    pan_and_zoom(visitor)
                    read_the_rules(visitor)
                for size in (PHONE, DESKTOP):
                    with subtests.test(f"{preset}: the end, at {size}"), visitor.visit(preset, size):
                        last_moves(server, visitor)
                        visitor.where(".score-sheet .account-total")
                        visitor.look("the score sheet")
        with pytest.raises(AssertionError, match="no such thing"), visitor.visit("an error", DESKTOP):
            visitor.driver.execute_script("reportError(new Error('no such thing'))")


def start_from_home(visitor, preset):
    visitor.driver.delete_all_cookies()
    visitor.open(visitor.server.url)
    visitor.press(f"[name=preset][value={preset}]")
    visitor.type("[name=name]", "Ada")
    visitor.look("home")
    visitor.press("[value=bots]")
    visitor.see(".table[data-connection=live] .map-sheet")
    visitor.look("a new game")


def pan_and_zoom(visitor):
    fit, zoom_in = ".map-zoom > button:last-child", ".map-zoom > button:first-child"
    visitor.press(fit)
    visitor.where(".map-window")
    whole = visitor.until(".map-sheet", SHEET)["width"]
    for _ in range(2):
        visitor.press(zoom_in)
    visitor.until(".map-sheet", f"(sheet) => sheet.getBoundingClientRect().width > {1.5 * whole}")
    visitor.where(".map-window")
    left = visitor.until(".map-sheet", SHEET)["left"]
    visitor.drag(".map-window", -30, 0)
    visitor.until(".map-sheet", f"(sheet) => Math.abs(sheet.getBoundingClientRect().left - {left - 30}) < 3")


def read_the_rules(visitor):
    visitor.press(".status-bar > button")
    visitor.see("dialog[open] h3")
    visitor.look("the rules")
    visitor.press(".dialog-heading > button")
    visitor.see_no("dialog[open]")
