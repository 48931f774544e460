"""Playing stored games of any preset through the API, and noting all that can be read of them."""

from random import Random

from branchline.service.table.history import SNAPSHOT_EVERY
from testkit.server.client import Api

MOST_STEPS = 3000


def unchecked_api(server):
    """Whole games are too slow with every answer held to the schema."""
    api = Api(server.url)
    api.http.event_hooks = {}
    return api


class Sitting:
    """A game and its people, by seat."""

    def __init__(self, server, game, people):
        self.server, self.game, self.people = server, game, dict(people)
        self.random = Random(game)
        self.last_move = None

    def call(self, seat, method, part, body=None):
        return self.people[seat].ok(method, f"/games/{self.game}/{part}", body)

    def view(self):
        return next(iter(self.people.values())).api.stranger.view(self.game)

    def play_until(self, reached):
        """Returns False if the game ended first."""
        for _ in range(MOST_STEPS):
            if reached(view := self.view()):
                return True
            if view["result"]:
                return False
            self.step(view)
        raise AssertionError(f"The game is stuck at {view}")

    def finish(self):
        self.play_until(lambda view: False)

    def step(self, view):
        """One person moves or, if none is asked, time passes."""
        for seat, person in self.people.items():
            if view["waiting_for"] and seat not in view["waiting_for"]:
                continue
            legal = person.get(self.game, "legal")
            if legal["actions"] and (view["waiting_for"] or seat in person.view(self.game)["waiting_for"]):
                return self.move(seat, legal["prompt"], self._choose(legal["actions"]))
        return self.server.advance(3)

    def move(self, seat, prompt, action):
        move = {"id": f"{prompt}-move", "prompt": prompt, "action": action}
        self.last_move = {"seat": seat, "move": move, "answer": self.call(seat, "POST", "actions", move)}

    def _choose(self, actions):
        """Leans to the kinds of action that have many forms, such as claims, which end a game sooner."""
        # A tile that displaces thieves is the only one that has no form which ends the turn.
        ending = {(a["x"], a["y"]) for a in actions if a["type"] == "place_tile" and "meeple" in a}
        actions = [
            a for a in actions if a["type"] == "place_tile" and (a["x"], a["y"]) not in ending
        ] or actions
        kinds = sorted({action["type"] for action in actions})
        if self.random.random() < 0.3:
            kind = self.random.choice(kinds)
            actions = [action for action in actions if action["type"] == kind]
        return self.random.choice(actions)


def readings(player, game):
    """What a player is told of a game, by path."""
    read = {part: player.get(game, part) for part in ("", "legal", "chat", "clocks", "board", "reference")}
    if read[""]["status"] != "lobby":
        read |= {part: player.get(game, part) for part in ("view", "events", "scores")}
        # Each snapshot, and a version that has to be replayed from it.
        for version in range(read["view"]["version"]):
            if version % SNAPSHOT_EVERY in (0, SNAPSHOT_EVERY - 1):
                read[f"view at {version}"] = player.get(game, "view", version=version)
    if read[""]["your_seats"]:
        read["orders"] = player.get(game, "orders")
    return read


def belongings(player):
    """What a player has saved, apart from games."""
    own = [board["id"] for board in player.ok("GET", "/boards") if not board["built_in"]]
    return {"boards": [player.ok("GET", f"/boards/{id}") for id in own], **player.ok("GET", "/mixes")}
