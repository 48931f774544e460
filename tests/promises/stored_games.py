"""Fills a database with games of every preset, at each stage that is stored in its own way."""

from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools
from testkit.presets import shortest
from testkit.server.threaded import ThreadedServer
from tests.promises.playing import Sitting, belongings, readings, unchecked_api

BOT_DELAY = 1
MOST_TRIES = 40


class Maker:
    def __init__(self, server, api):
        self.server = server
        self.players = {name: api.player(name) for name in ("Ada", "Bob", "Zoë 鉄")}
        self.host = self.players["Ada"]

    def start(self, preset, people=2, **settings):
        """With a bot in the last seat."""
        players = list(self.players.values())[:people]
        game = self.host.start(*players[1:], "easy", preset=preset, settings=settings, **shortest(preset))
        return Sitting(self.server, game, enumerate(players))

    def eventful(self, preset):
        """In mid-play, with clocks, chat, a take-back and a resignation."""
        sitting = self.start(preset, 3, clock="bank", bank_minutes=180, take_backs=True)

        def taken_back(view):
            for seat, person in sitting.people.items():
                if version := person.get(sitting.game, "legal").get("takeable"):
                    return sitting.call(seat, "POST", "take-back", {"version": version})
            return None

        sitting.call(0, "POST", "chat", {"text": "Good luck <b>all</b>"})
        sitting.call(2, "POST", "chat", {"text": "よろしく 🚂"})
        sitting.play_until(lambda view: self.host.get(sitting.game, "view")["version"] > 20)
        if not sitting.play_until(taken_back):
            return None
        sitting.call(2, "POST", "seats/2/resign")
        del sitting.people[2]
        goal = self.host.get(sitting.game, "view")["version"] + 8
        reached = sitting.play_until(
            lambda view: view["waiting_for"] == [0] and self.host.get(sitting.game, "view")["version"] > goal
        )
        return sitting if reached else None

    def finished(self, preset):
        sitting = self.eventful(preset)
        if sitting and self.host.get(sitting.game)["interrupts"]:
            if not sitting.play_until(lambda view: view["phase"] == "window"):
                return None
            for _ in range(2):  # Nobody answers this one.
                self.server.advance(10)
        if sitting:
            sitting.finish()
        return sitting

    def in_a_tunnel(self, preset):
        sitting = self.start(preset)
        return sitting if sitting.play_until(lambda view: view["tunnel"] and view["turn"] < 2) else None

    def in_a_relocation(self, preset):
        sitting = self.start(preset, 3)
        return sitting if sitting.play_until(lambda view: view["displaced"] and view["turn"] < 3) else None

    def in_a_window(self, preset):
        """In a game of days. One seat has passed, unseen, and another has left orders."""
        sitting = self.start(preset, 3, clock="days")
        if not sitting.play_until(lambda view: view["phase"] == "window" and view["turn"] == 0):
            return None
        prompts = [sitting.people[seat].view(sitting.game)["prompt"] for seat in (1, 2)]
        if None in prompts:
            return None
        sitting.call(2, "PUT", "orders", {"orders": [{"type": "counter"}]})
        sitting.move(1, prompts[0], {"type": "pass"})
        return sitting

    def paused(self, preset):
        """After the host's first action."""
        sitting = self.start(preset, clock="bank")
        sitting.step(sitting.view())
        sitting.call(0, "POST", "pause")
        return sitting

    def abandoned(self, preset):
        sitting = self.start(preset)
        sitting.call(0, "POST", "abandon")
        return sitting

    def lobby(self, preset):
        game = self.host.lobby("easy", preset=preset, public=True, **shortest(preset))
        return Sitting(self.server, game, {0: self.host})

    def bot_to_move(self, preset):
        return self.start(preset, 1)

    def on_own_board(self):
        """With house rules. The board stays in the host's library too."""
        board = self.host.ok("POST", "/boards", board_tools.template())["id"]
        body = {"preset": "europe", "board": board, "options": {"bonus": "most_tickets", "tunnels": False}}
        sitting = Sitting(self.server, self.host.ok("POST", "/games", body)["id"], {0: self.host})
        sitting.call(0, "POST", "seats", {"bot": "easy"})
        sitting.call(0, "POST", "start")
        sitting.step(sitting.view())
        return sitting

    def played_on(self, earlier):
        """Its record holds later releases to the same fresh deal."""
        body = {"version": self.host.get(earlier, "view")["version"] // 2, "seat": 0, "level": "easy"}
        game = self.host.ok("POST", f"/games/{earlier}/play-on", body)["id"]
        sitting = Sitting(self.server, game, {0: self.host})
        sitting.finish()
        return sitting

    def make(self, stage, preset):
        """Seeds are secret and random, so a game may end before it reaches its stage."""
        for _ in range(MOST_TRIES):
            if sitting := getattr(self, stage)(preset):
                return sitting
        raise RuntimeError(f"No game of {preset} reached the stage {stage}.")


# Time passes while games are played, so those that it would change come last.
_STAGES = (
    "finished",
    "eventful",
    "in_a_tunnel",
    "in_a_relocation",
    "in_a_window",
    "paused",
    "abandoned",
    "lobby",
    "bot_to_move",
)
_AT_EVERY_STAGE = ("europe", "uk-cynical", "carcassonne-roads-of-europe")
"""The other presets are stored just as one of these is."""
_ONLY_IF = {
    "in_a_tunnel": lambda lobby: lobby["options"].get("tunnels"),
    "in_a_relocation": lambda lobby: lobby["options"].get("roads_of_europe"),
    "in_a_window": lambda lobby: lobby["interrupts"],
}


def fill(folder):
    """Returns the database's path, what its players read of it, and each preset's record."""
    with ThreadedServer(folder, BOT_DELAY) as server, unchecked_api(server) as api:
        maker, games, records = Maker(server, api), {}, {}
        host, names = maker.host, {player: name for name, player in maker.players.items()}
        lobbies = {preset: host.get(host.lobby(preset=preset)) for preset in PRESETS}
        for preset in PRESETS:
            if preset in _AT_EVERY_STAGE or preset == TITLES[PRESETS[preset].title].presets[0].id:
                sitting = maker.played_on(maker.make("finished", preset).game)
                games[f"{preset} played on and finished"] = sitting
                records[f"{preset}-played-on"] = host.get(sitting.game, "record")
        for stage in _STAGES:
            for preset in PRESETS:
                wanted = preset in _AT_EVERY_STAGE or stage in ("finished", "eventful")
                if wanted and (stage not in _ONLY_IF or _ONLY_IF[stage](lobbies[preset])):
                    games[f"{preset} {stage}"] = maker.make(stage, preset)
        games["own board"] = maker.on_own_board()
        mix = {"name": "Zoë's Sunday", "preset": "europe-mega", "options": {"bonus": "both"}}
        host.ok("POST", "/mixes", mix)
        for preset in PRESETS:
            records[preset] = host.get(games[f"{preset} finished"].game, "record")
            uploaded = host.ok("POST", "/records", records[preset])["id"]
            games[f"{preset} uploaded"] = Sitting(server, uploaded, {0: host})
        expected = {
            "time": server.clock.time,
            "players": {name: player.registration for name, player in maker.players.items()},
            "profile": host.ok("GET", "/players/me/profile"),
            "belongings": belongings(host),
            "games": {
                name: {
                    "id": sitting.game,
                    "people": [[seat, names[person]] for seat, person in sitting.people.items()],
                    "last_move": sitting.last_move,
                    "readings": {
                        names[person]: readings(person, sitting.game) for person in sitting.people.values()
                    },
                }
                for name, sitting in games.items()
            },
        }
    return server.database, expected, records
