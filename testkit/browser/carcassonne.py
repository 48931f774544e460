"""Stored games of Carcassonne, and players who make its moves by pointer or by keyboard."""

from functools import cache
from random import Random

from playwright.sync_api import expect

from branchline.bots.carcassonne.levels import EasyBot
from branchline.bots.core.bot import Situation
from branchline.rules import carcassonne
from testkit.browser.games import NAMES
from testkit.browser.people import IN_SIGHT, Person
from testkit.browser.tables import Table
from testkit.browser.typist import Typist

SEED = bytes(range(32))


def position(*moves, tiles, players=2, **options):
    """The state after these moves. `tiles` are all that are to be drawn, in order."""
    first, *stack = tiles.split()
    state = carcassonne.new_game(players, SEED, first_player=0, **options)
    state = state._replace(tile=first, stack=tuple(stack), phase="tile")
    for move in moves:
        state, _ = carcassonne.apply(state, state.turn, move)
    return state


def lay(x, y, rotation, meeple=None):
    return {"type": "place_tile", "x": x, "y": y, "rotation": rotation, "meeple": meeple}


TWO_THIEVES = (lay(1, 0, 1, "e"), lay(1, 1, 3, "e"), lay(2, 1, 1))
"""With the tiles U V V: each player has a thief on a road that runs into the square (2, 0)."""

CROSSING = (lay(1, 0, 0), lay(-1, 0, 0))
"""With the tiles EU W X: the crossing at (1, -1) has eight free spots, and completes a quarantined road."""


@cache
def bot_game(players, **options):
    """Each state of a whole game, with the move that was made from it."""
    state, steps, luck = carcassonne.new_game(players, SEED, first_player=0, **options), [], Random(1)
    terms = state.setup.tile_set, state.setup.options.model_dump(mode="json")
    while carcassonne.waiting_for(state):
        view, legal = carcassonne.view(state, state.turn), carcassonne.legal(state, state.turn)
        move = EasyBot().choose(Situation(*terms, view.copy, legal, list, luck))
        steps.append((state, move))
        state, _ = carcassonne.apply(state, state.turn, move)
    return [*steps, (state, None)]


def stored(server, state, sitters=None, **settings):
    preset = "carcassonne-roads-of-europe" if state.setup.options.roads_of_europe else "carcassonne"
    return Table(server, state, sitters or NAMES[: len(state.points)], preset, seed=SEED, **settings)


def played_to(server, game, step, logged=6, **settings):
    """Stores the game as it stood before this step. Its last moves are really made, so that it has a log."""
    table = stored(server, game[step - logged][0], **settings)
    for state, move in game[step - logged : step]:
        table.act(state.turn, move)
    return table


class Builder(Person):
    """Plays on the map, by mouse or finger."""

    @property
    def trial(self):
        return self.page.locator("[data-trial]")

    @property
    def main_button(self):
        return self.page.locator(".turn .primary")

    @property
    def note(self):
        return self.page.locator(".turn-note")

    @property
    def inspector(self):
        return self.page.locator(".inspector")

    def square(self, x, y):
        return self.page.locator(f'[data-square="{x},{y}"] > rect')

    def spot(self, segment):
        return self.page.locator(f'[data-spot="{segment}"]')

    def meeple(self, segment):
        return self.page.locator(f'[data-meeple="{segment}"]')

    def touch(self, mark):
        """Marks take no pointer themselves: the map works out what was meant."""
        if not mark.evaluate(IN_SIGHT):
            self.press(self.page.locator(".map-zoom > button").last)
        x, y = middle(mark)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)

    def pick_square(self, x, y):
        self.touch(self.square(x, y))

    def turn_tile(self, x, y):
        self.touch(self.square(x, y))

    def pick_spot(self, segment):
        self.touch(self.spot(segment))

    def go_on(self):
        expect(self.main_button).to_have_attribute("aria-disabled", "false")
        self.press(self.main_button)

    def lay(self, x, y, rotation):
        self.pick_square(x, y)
        expect(self.trial).to_have_attribute("data-trial", f"{x},{y}")
        for _ in range(3):
            if (shown := self.trial.get_attribute("data-rotation")) != str(rotation):
                self.turn_tile(x, y)
                expect(self.trial).not_to_have_attribute("data-rotation", shown)
        expect(self.trial).to_have_attribute("data-rotation", str(rotation))

    def play(self, move):
        """Makes a whole turn, and waits for the server to take it."""
        table = self.page.locator(".table")
        self.lay(move["x"], move["y"], move["rotation"])
        version = table.get_attribute("data-version")
        if self.main_button.inner_text() == "Place":
            self.go_on()
            expect(self.page.locator(".turn-meeple")).to_be_visible()
        if move.get("meeple"):
            segment = f"{move['x']},{move['y']},{move['meeple']}"
            self.pick_spot(segment)
            expect(self.spot(segment)).to_have_attribute("data-chosen", "true")
        self.go_on()
        self.wait_for_table("version", version, past=True)


class TypingBuilder(Builder, Typist):
    """Plays with the map's keys alone."""

    def type_on_map(self, *keys):
        window = self.page.get_by_role("application")
        self.reach(window)
        for key in keys:
            self.page.keyboard.press(key)

    def pick_square(self, x, y):
        expect(self.square(x, y)).to_be_attached()
        self._browse_to(self.page.locator(f'[data-trial="{x},{y}"]'))

    def turn_tile(self, x, y):
        self.type_on_map("r")

    def pick_spot(self, segment):
        expect(self.spot(segment)).to_be_attached()
        self._browse_to(self.page.locator(f'[data-spot="{segment}"][data-chosen="true"]'))

    def go_on(self):
        expect(self.main_button).to_have_attribute("aria-disabled", "false")
        self.type_on_map("Enter")

    def _browse_to(self, mark):
        self.type_on_map()
        self._type_until(lambda: "here" if mark.count() else "]")


def middle(mark):
    """Where it is once the map has come to rest."""
    return mark.evaluate("""async (mark) => {
        for (let before; ; await new Promise(requestAnimationFrame)) {
            const { x, y, width, height } = mark.getBoundingClientRect();
            const now = [x + width / 2, y + height / 2];
            if (`${now}` === `${before}`) return now;
            before = now;
        }
    }""")
