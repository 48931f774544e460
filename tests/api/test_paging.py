"""The list of games, and a game's log, a page at a time."""

from testkit.server.client import refusal
from testkit.ticket_to_ride.positions import draw


def listed(caller, **query):
    found, cursor = [], None
    while True:
        page = caller.ok("GET", "/games", cursor=cursor, **query)
        found += [game["id"] for game in page["games"]]
        if (cursor := page["next"]) is None:
            return found


def test_pages_hold_each_game_once_newest_first(server, ada):
    at_one_moment = [ada.lobby() for _ in range(5)]
    server.advance(0.001)
    newest = ada.lobby()
    assert listed(ada, mine=True, limit=2) == [newest, *sorted(at_one_moment, reverse=True)]
    assert len(ada.ok("GET", "/games", mine=True, limit=2)["games"]) == 2


def test_others_see_only_public_lobbies_that_are_still_open(api, ada, bob):
    private, public, started = ada.lobby(), ada.lobby(public=True), ada.start(bob, public=True)
    assert {private, public, started} & set(listed(api.stranger)) == {public}
    assert {private, public, started} & set(listed(bob)) == {public, started}
    assert listed(bob, mine=True) == [started]
    assert listed(api.stranger, mine=True) == []


def test_the_list_says_whose_turn_it_is(ada, bob, game):
    def turns():
        return [player.ok("GET", "/games", mine=True)["games"][0]["your_turn"] for player in (ada, bob)]

    assert turns() == [True, False]
    ada.act(game, draw())
    ada.act(game, draw())
    assert turns() == [False, True]


def test_a_made_up_cursor_is_refused(ada):
    assert refusal(ada.call("GET", "/games", cursor="nan_1")) == (422, "malformed_request")


def test_pages_of_events_add_up_to_the_log(ada, bob):
    game = ada.start(bob)
    for player, action in [(ada, None), (bob, None), (ada, draw()), (ada, draw())]:
        player.act(game, action)
    whole = ada.get(game, "events")
    assert ({event["version"] for event in whole["events"]}, whole["next"]) == ({0, 1, 2, 3, 4}, None)
    pages = [ada.get(game, "events", limit=2)]
    while pages[-1]["next"] is not None:
        pages.append(ada.get(game, "events", limit=2, since=pages[-1]["next"]))
    assert len(pages) == 3
    assert [event for page in pages for event in page["events"]] == whole["events"]
    assert ada.get(game, "events", since=99) == {"events": [], "next": None}
