"""Players who build, restation, deliver and restock on Age of Steam's map."""

from collections import Counter

from playwright.sync_api import expect

from branchline.rules.age_of_steam.board import DIRECTIONS
from testkit.browser.people import Person

ON_THE_MAP = ("steps", "restation", "pass", "improve", "restock")
"""The types of action that `play_on_map` makes."""

FINGER = 32
"""With fewer pixels from hex to hex, a finger means a city that is near."""

LOCATE = """async (layer, [q, r]) => {
    const pitch = 50 * Math.sqrt(3);
    for (let before; ; await new Promise(requestAnimationFrame)) {
        const [box, units] = [layer.getBoundingClientRect(), layer.viewBox.baseVal];
        const scale = box.width / units.width;
        const [x, y] = [box.x + (75 * q - units.x) * scale, box.y + (pitch * (r + q / 2) - units.y) * scale];
        const inSight = Boolean(document.elementFromPoint(x, y)?.closest(".map-window"));
        if (`${x} ${y}` === before) return { x, y, inSight, pitch: pitch * scale };
        before = `${x} ${y}`;
    }
}"""


def key(at):
    return f"{at[0]},{at[1]}"


class MapPlayer(Person):
    """Plays on the map and in its panel, by mouse or finger."""

    @property
    def panel(self):
        return self.page.locator(".map-decision")

    @property
    def commit_button(self):
        return self.panel.locator("[type=submit]")

    @property
    def drafted(self):
        return self.page.locator(".draft-route")

    def option(self, name, value):
        return self.panel.locator(f'[name={name}][value="{value}"]')

    def locate(self, at):
        """Where a hex is on the screen, once the map has come to rest."""
        return self.page.locator(".sun-map .grid-layer").first.evaluate(LOCATE, list(at))

    def pick_hex(self, at):
        if not (place := self.locate(at))["inSight"]:
            self.press(self.page.locator(".map-zoom > button").last)
            place = self.locate(at)
        while self._touch and place["pitch"] < FINGER:
            self.page.mouse.move(place["x"], place["y"])
            self.page.mouse.wheel(0, -400)
            place = self.locate(at)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(place["x"], place["y"])

    def expect_route(self, *hexes):
        expect(self.drafted).to_have_attribute("data-route", " ".join(map(key, hexes)))

    def play_on_map(self, action):
        """Makes an action of the build or move phase, and waits for the server to take it.

        A route or a delivery must be whole. A restation or a restock among its steps is a move of its own.
        """
        steps = list(action["steps"]) if action["type"] == "steps" else [action]
        table = self.page.locator(".table")
        while steps:
            expect(self.panel).to_be_visible()
            version, first = table.get_attribute("data-version"), steps.pop(0)
            rest = []
            while steps and steps[0]["type"] in ("lay", "finish", "go"):
                rest.append(steps.pop(0))
            self._make(first, [step for step in rest if step["type"] != "finish"])
            expect(table).not_to_have_attribute("data-version", version)

    def _make(self, first, rest):
        match first["type"]:
            case "pass":
                self._pass()
                return
            case "begin":
                self.draw_route(first["hex"], rest)
            case "load":
                self.load(first["hex"], first["cubes"])
                self.press(self.option("way", "".join(str(go["edge"]) for go in rest)))
            case "restation":
                if (opener := self.panel.locator("[data-plan=restation]")).count():
                    self.press(opener)
                self.press(self.option("city", first["city"]))
                self.press(self.option("town", key(first["hex"])))
            case "improve":
                self.press(self.panel.locator("[data-plan=improve]"))
                self.press(self.option("improve", first["what"]))
            case "restock":
                self.press(self.option("city", first["city"]))
        self.press(self.commit_button)

    def _pass(self):
        """A pass that makes a shortfall certain is asked about twice."""
        button = self.panel.locator("[data-act=pass], [data-plan=pass]")
        risky = button.get_attribute("data-plan")
        self.press(button)
        if risky:
            self.press(self.commit_button)

    def draw_route(self, start, lays):
        hexes = [start]
        self.pick_hex(start)
        for lay in lays:
            self.expect_route(*hexes)
            step = DIRECTIONS[lay["edge"]]
            hexes.append((hexes[-1][0] + step[0], hexes[-1][1] + step[1]))
            self.pick_hex(hexes[-1])
        self.expect_route(*hexes)
        for at, lay in zip(hexes, lays, strict=False):
            if lay["town"] and not self.option("town", key(at)).is_checked():
                self.press(self.option("town", key(at)))
                expect(self.page.locator(f'[data-new-town="{key(at)}"]')).to_be_attached()

    def load(self, source, cubes):
        """The city offers its best load, which is put back unless it is the one wanted."""
        self.press(self.panel.locator(f'[data-source="{key(source)}"]'))
        expect(self.commit_button).to_be_enabled()
        loaded = self.panel.locator("[name=cube]:checked")
        if Counter(loaded.evaluate_all("(boxes) => boxes.map((box) => box.value)")) == cubes:
            return
        on_map = self.page.locator(".map-cube[data-state=loaded]")
        for left in reversed(range(loaded.count())):
            self.press(loaded.first)
            expect(on_map).to_have_count(left)
        for count, color in enumerate(Counter(cubes).elements(), 1):
            self.press(self.option("cube", color).and_(self.panel.locator(":not(:checked)")).first)
            expect(on_map).to_have_count(count)
