"""A round whose tables share a deal keeps it secret until the last of them ends."""

import json

from testkit.server.tables import attempt
from testkit.server.tournaments import Event


def test_nothing_gives_the_deal_away_until_the_round_ends(server, api, ada):
    event = Event(ada, [ada, *(api.player(name) for name in "BCD")], same_deal=True)
    early, late = sorted(event.start(), key=lambda table: 1 in table)  # The organiser plays on.
    winner, slow = event.people[early[0]], event.people[late[0]]
    game, running = event.game_of(early[0]), event.game_of(late[0])
    assert winner.view(game)["hand"] == slow.view(running)["hand"]
    socket = winner.socket(game)
    event.concede(early[1], early[0])
    server.settle()

    info, summary = event.get(), winner.get(game)
    assert (summary["status"], summary["seed"], summary["tournament"]["sealed"]) == ("finished", None, True)
    assert [table["watch_id"] for table in info["rounds"][0]["tables"]] == [None, None]
    for part, query in (
        ("record", {}),
        ("views", {"version": 0}),
        ("events", {"everything": True}),
        ("seats/0/review", {}),
        *((part, {"seat": 1}) for part in ("view", "events", "advice")),
    ):
        assert attempt(winner, "GET", game, part, **query) == (403, "sealed_deal"), part
    for part, body in (("seats/0/review", None), ("play-on", {"version": 0})):
        assert attempt(winner, "POST", game, part, body) == (403, "sealed_deal"), part
    for outsider, known_id in ((ada, game), (api.stranger, summary["watch_id"]), (winner, running)):
        for part in ("", "view", "events", "advice", "scores", "chat", "record"):
            assert attempt(outsider, "GET", known_id, part) == (403, "sealed_deal"), part
        peeking = outsider.dial(known_id)
        peeking.send({"type": "hello", "token": outsider.token})
        assert peeking.next()["code"] == "sealed_deal"
    rematch = winner.ok("POST", f"/games/{game}/rematch")
    assert (rematch["tournament"], rematch["seed_hash"] == summary["seed_hash"]) == (None, False)
    socket.news()
    told = [socket.frames[:], winner.socket(game, since=0).frames, winner.get(game, "events")]
    assert all("game_ended" in json.dumps(each) for each in told)
    told += [info, winner.ok("GET", "/games"), rematch]

    event.concede(late[1], late[0])
    server.settle()
    seed = api.stranger.get(event.get()["rounds"][0]["tables"][0]["watch_id"], "record")["seed"]
    assert winner.get(game)["seed"] == slow.get(running)["seed"] == seed
    assert winner.get(game, "events")["events"][-1]["seed"] == seed
    assert seed in json.dumps(socket.news())
    assert seed not in json.dumps(told)

    event.start()
    assert ada.get(event.game_of(1))["seed_hash"] != summary["seed_hash"]


def test_without_the_option_each_table_has_its_own_deal(ada):
    event = Event(ada, 4)
    event.start()
    tables = event.get()["rounds"][0]["tables"]
    assert len({ada.get(table["watch_id"])["seed_hash"] for table in tables}) == 2
