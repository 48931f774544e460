"""Someone who plays by pointer in Firefox or WebKit. Everything is found by a CSS selector."""

import os
from contextlib import contextmanager
from pathlib import Path

from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.interaction import POINTER_MOUSE
from selenium.webdriver.common.actions.pointer_input import PointerInput

from testkit.browser.screen_checks import SCREEN_FAULTS
from testkit.waiting import eventually

PHONE, DESKTOP = (375, 553), (1366, 768)
PATIENCE_SECONDS = 40
_SCREENSHOTS = os.environ.get("SCREENSHOTS")

_WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
_UNPAINTED = "document.documentElement.style.opacity = 0"
"""The page is laid out and takes input as ever. To paint it would take most of the CPU."""
_HASTY = "document.documentElement.style.setProperty('--settle-ms', 0)"
"""A test presses faster than anyone could read, which the tap guard would refuse."""
_LOOK = f"""const findFaults = {SCREEN_FAULTS}
const frame = () => new Promise(requestAnimationFrame);
return frame().then(frame).then(frame).then(() => findFaults(arguments[0]));"""
_WAIT = """const [selector, text, seconds] = arguments;
const shown = (element) => element.getClientRects().length > 0 && element.textContent.includes(text);
const find = () => [...document.querySelectorAll(selector)].find(shown);
return (async () => {
    for (const start = performance.now(); performance.now() < start + seconds * 1000; ) {
        const answer = (%s)(find());
        if (answer) return answer;
        await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 30));
    }
    throw new Error(`In vain: ${selector} ${text} ${faults}\\n${document.body.innerText}`);
})();"""
_AT_REST_AND_ON_TOP = """(element) => {
    if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
    if (document.fonts.status === "loading") return null;
    // A map works out for itself which of its marks was meant.
    const map = element.closest(".map-window");
    if (!map) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const resting = element.lastSeenAt === `${middle}`;
    element.lastSeenAt = `${middle}`;
    const target = map ?? element.closest("label") ?? element;
    if (!resting || !target.contains(document.elementFromPoint(...middle))) return null;
    delete element.lastSeenAt;
    return middle;
}"""


class Visitor:
    def __init__(self, engine, server):
        self.engine, self.driver, self.server = engine, engine.driver, server
        self.driver.set_script_timeout(2 * PATIENCE_SECONDS)
        self._name = self.size = None
        self._faults = []

    @contextmanager
    def visit(self, name, size):
        """At its end, no page may have thrown, and no screen may have had a fault."""
        self._name, self.size, self._faults = name, size, []
        self.engine.resize(*size)
        yield
        self._collect_faults()
        assert self._faults == [], self._faults

    def open(self, url):
        self._collect_faults()
        self.driver.get(url)
        self._watch()

    def reload(self):
        self._collect_faults()
        self.driver.refresh()
        self._watch()

    def sit(self, table):
        """Opens a stored game for its first seat, on the server whose page is showing."""
        player = table.players[0]
        self.driver.add_cookie({"name": player["cookie"], "value": player["token"], "path": "/"})
        self.open(table.url)
        self.see(".table[data-connection=live]")

    def _watch(self):
        """WebKit's driver tells of no error, so the page is asked to keep its own."""
        scripts = [_WATCH, _HASTY, "" if _SCREENSHOTS else _UNPAINTED, "return [innerWidth, innerHeight]"]
        assert tuple(self.driver.execute_script(";".join(scripts))) == self.size

    def _collect_faults(self):
        self._faults += self.driver.execute_script("return window.faults?.splice(0) ?? []")

    def until(self, selector, test, text=""):
        """Waits for a JavaScript function of the first match that shows, and returns its true answer."""
        try:
            return self.driver.execute_script(_WAIT % test, selector, text, PATIENCE_SECONDS)
        except JavascriptException as error:
            self._picture("failure")
            raise AssertionError(error.msg) from None

    def see(self, selector, text=""):
        self.until(selector, "Boolean", text)

    def see_no(self, selector):
        self.until(selector, "(element) => !element")

    def text(self, selector):
        return self.until(selector, "(element) => element?.textContent.trim()")

    def where(self, selector, text=""):
        return self.until(selector, _AT_REST_AND_ON_TOP, text)

    def press(self, selector, text=""):
        self._stroke(self.where(selector, text))

    def press_when_allowed(self, selector):
        """With the tap guard on, presses a button until that goes. The guard reads the engine's clocks."""
        self.driver.execute_script("document.documentElement.style.removeProperty('--settle-ms')")
        gone_or_ready = f"(element) => element ? ({_AT_REST_AND_ON_TOP})(element) : 'gone'"

        def press():
            if (middle := self.until(selector, gone_or_ready)) != "gone":
                self._stroke(middle)
            return middle == "gone"

        eventually(press)
        self.driver.execute_script(_HASTY)

    def type(self, selector, text):
        self.press(selector)
        self.driver.switch_to.active_element.send_keys(text)

    def drag(self, selector, right, down):
        x, y = self.where(selector)
        self._stroke((x, y), (x + right // 2, y + down // 2), (x + right, y + down))

    def _stroke(self, first, *rest):
        kind = self.engine.finger if self.size == PHONE else POINTER_MOUSE
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def press_on_map(self, selector):
        self.press(".map-zoom > button:last-child")
        self.press(selector)

    def show(self, pane):
        """A phone shows one pane at a time."""
        if self.size == PHONE:
            self.press(f"[data-tab={pane}]")

    def look(self, name):
        """Notes what cannot be read or reached, by the checks that Chromium's screens get."""
        self._picture(name)
        found = self.driver.execute_script(_LOOK, self.size == PHONE)
        self._faults += [f"{name}: {fault}" for fault in found]

    def _picture(self, name):
        if _SCREENSHOTS:
            path = Path(
                _SCREENSHOTS, f"{type(self.engine).__name__} {self.size[0]}", f"{self._name}, {name}.png"
            )
            path.parent.mkdir(parents=True, exist_ok=True)
            # WebKit's driver waits for the next paint, which on a still page never comes.
            self.driver.execute_script("document.body.animate({ opacity: [1, 0.99] }, 5000)")
            self.driver.save_screenshot(path)
