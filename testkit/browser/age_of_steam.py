"""Stored games of Age of Steam, and a player who makes any of its moves."""

from testkit.browser.games import NAMES
from testkit.browser.sun_map import MapPlayer
from testkit.browser.tables import Table


def stored(server, state, sitters=None, **settings):
    return Table(server, state, sitters or NAMES[: len(state.players)], "age-of-steam-sun", **settings)


class SunPlayer(MapPlayer):
    def play(self, action):
        match action["type"]:
            case "issue":
                self.page.locator(".forecast[data-danger]").wait_for()
                self.page.get_by_role("slider").fill(str(action["count"]))
            case "bid":
                slider = self.page.get_by_role("slider")
                lowest = int(slider.get_attribute("aria-valuetext").removeprefix("$"))
                for _ in range(action["amount"] - lowest):
                    self.click("More", exact=True)
            case "choose":
                self.press(self.page.locator(f"[name=action][value={action['action']}]"))
            case "wait" | "drop":
                self.press(self.page.locator(f"[data-step={action['type']}]"))
                return
            case _:
                self.play_on_map(action)
                return
        self.press(self.page.locator(".decision [type=submit]"))
