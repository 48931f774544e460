"""Someone at a browser who plays with the keyboard and nothing else."""

from playwright.sync_api import expect

from testkit.browser.people import Person

MOST_KEYS = 60
"""More than there are tab stops on any screen, or routes at any city."""

WHERE_IS = """(target) => {
    const focused = document.activeElement;
    if (focused === target) return "here";
    if (target.type === "radio" && focused.name === target.name) return "ArrowDown";
    if (target.matches(".account-row") && target.closest(".account").contains(focused)) return "ArrowDown";
    return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}"""


class Typist(Person):
    def press(self, locator):
        expect(locator).to_be_enabled()
        self.reach(locator)
        self.page.keyboard.press("Space" if locator.get_attribute("name") or _is_box(locator) else "Enter")

    def reach(self, locator):
        self._type_until(lambda: locator.evaluate(WHERE_IS))

    def pick_city(self, city):
        self._find(city)
        self.page.keyboard.press("Enter")

    def pick_route(self, route):
        self._find(route.split(":")[0])
        self._type_until(lambda: "here" if self.route(route).evaluate(WHERE_IS) == "here" else "]")
        self.page.keyboard.press("Enter")

    def _find(self, city):
        self.page.keyboard.press("/")
        expect(self.page.get_by_role("searchbox")).to_be_focused()
        self.page.keyboard.type(city[:5])
        self.page.keyboard.press("Enter")
        expect(self.city(city)).to_be_focused()

    def _type_until(self, next_key):
        for _ in range(MOST_KEYS):
            if (key := next_key()) == "here":
                return
            self.page.keyboard.press(key)
        raise AssertionError("The keyboard cannot reach it")


def _is_box(locator):
    return locator.get_attribute("type") == "checkbox"
