"""Response windows: how long they last, and that they give no hand away."""

import re
from concurrent.futures import ThreadPoolExecutor

import jsonpatch
import pytest

from branchline.service.timing.outage_clock import BEAT_SECONDS, RESTART_GRACE_SECONDS
from branchline.store.errors import StoreError
from branchline.store.queries import moves as log
from branchline.store.queries import progress
from testkit.server.client import PATIENCE, Api, refusal
from testkit.server.live import LiveServer, store_position
from testkit.server.threaded import ThreadedServer
from testkit.ticket_to_ride.cynical_positions import HOLD_ON, discard, event, position
from testkit.ticket_to_ride.positions import PASS, claim, draw

WINDOW, BOT_DELAY = 5, 1
CLAIM = claim("berlin:essen", "2 blue")
SOFA, LEAVES = "sofa-on-the-lines", "leaves-on-the-tracks"
UNPLAYABLE = "busing"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These tests move the clock, so they do not share it with others."""
    with ThreadedServer(tmp_path_factory.mktemp("windows"), BOT_DELAY) as running:
        yield running


@pytest.fixture
def cy(api):
    return api.player("Cy")


def seat(server, sitting, **rest):
    """A game in which the first sitter is to move. `sitting` pairs each sitter with their event cards."""
    events = {number: held for number, (_, held) in enumerate(sitting)}
    state = position("2 blue red", players=len(sitting), events=events, **rest)
    sitters = [sitter if isinstance(sitter, str) else sitter.registration for sitter, _ in sitting]
    return store_position(server.database, state, sitters, "uk-cynical")


def claimed(server, sitting, **rest):
    """The same, with the window of the first sitter's claim just opened, at version 1."""
    game = seat(server, sitting, **rest)
    assert sitting[0][0].act(game, CLAIM) == 1
    return game


@pytest.fixture
def game(server, ada, bob, cy):
    return claimed(server, [(ada, []), (bob, [SOFA]), (cy, [LEAVES])])


def left(caller, game):
    """The seconds that the open window has to run, or None."""
    return caller.get(game, "legal").get("countdown", {}).get("seconds_left")


def logged(server, game):
    return [(move.seat, move.action) for move in server.run(server.store.read(log.between, game, 1))]


@pytest.mark.parametrize("held", [SOFA, UNPLAYABLE])
@pytest.mark.parametrize("seconds", [1, WINDOW, 60])
def test_a_window_lasts_the_hosts_time_whatever_is_held(server, ada, bob, held, seconds):
    game = claimed(server, [(ada, []), (bob, [held])], options={"window_seconds": seconds})
    assert ada.get(game, "legal")["countdown"] == {"seconds": seconds, "seconds_left": seconds}
    server.advance(seconds - 0.25)
    assert left(bob, game) == 0.25
    server.advance(0.25)
    assert (left(bob, game), ada.view(game)["players"][0]["routes"]) == (None, [CLAIM["route"]])


def test_one_entry_passes_for_all_silent_seats(server, game):
    server.advance(WINDOW)
    assert logged(server, game) == [(None, {"type": "time_up"})]


def test_a_pass_leaves_the_time_as_it_is_until_all_have_passed(server, ada, bob, cy, game):
    server.advance(2)
    bob.act(game, PASS)
    assert left(ada, game) == WINDOW - 2
    assert bob.post(game, bob.move(game, PASS)).json()["detail"] == "You are not being asked to respond."
    cy.act(game, PASS)
    assert (left(ada, game), ada.view(game)["turn"]) == (None, 1)
    server.advance(WINDOW)
    assert logged(server, game) == [(1, PASS), (2, PASS)]


def test_a_card_gets_a_whole_window_of_its_own(server, ada, bob, cy, game):
    server.advance(WINDOW - 1)
    bob.act(game, event(SOFA))
    for seconds, remaining, stack in [(1, WINDOW - 1, 1), (WINDOW - 1, WINDOW, 0)]:
        server.advance(seconds)
        assert (left(cy, game), len(ada.view(game)["event_cards"]["stack"])) == (remaining, stack)


def test_each_asked_seat_can_hold_on_once_and_is_not_named(server, ada, bob, cy):
    game = claimed(server, [(ada, []), (bob, [SOFA]), (cy, [UNPLAYABLE])])
    socket, cys_move = ada.socket(game), cy.move(game, HOLD_ON)
    server.advance(4)
    bob.act(game, HOLD_ON)
    assert refusal(bob.post(game, bob.move(game, HOLD_ON))) == (422, "held_already")
    assert cy.post(game, cys_move).is_success
    socket.news()
    timings = [(frame["seconds"], frame["seconds_left"]) for frame in socket.of_type("countdown")]
    assert timings == [(5, 5), (25, 21), (45, 41)]
    assert [(patch["ops"], patch["events"][0]["seat"]) for patch in socket.of_type("patch")] == [
        ([], None)
    ] * 2
    server.advance(40)
    assert left(ada, game) == 1
    server.advance(1)
    assert left(ada, game) is None


@pytest.mark.parametrize("held", [SOFA, UNPLAYABLE])
def test_bots_answer_at_one_moment_which_holding_on_does_not_move(server, ada, bob, held):
    game = claimed(server, [(ada, []), (bob, ["eu-directive"]), ("easy", [held]), ("easy", [LEAVES])])
    server.advance(BOT_DELAY - 0.25)
    bob.act(game, HOLD_ON)
    assert logged(server, game)[1:] == []
    server.advance(0.25)
    assert logged(server, game)[1:] == [(2, PASS), (3, PASS)]


def test_bots_answer_in_time_in_a_window_shorter_than_their_pause(server, ada):
    game = claimed(server, [(ada, []), ("easy", [SOFA])], options={"window_seconds": 1})
    server.advance(0.5)
    assert logged(server, game) == [(1, PASS)]


def everything(caller, game):
    """All that the caller can learn about the game by asking."""
    asked = [("view", {"version": version}) for version in range(4)]
    asked += [("events", {"since": since, "limit": 1}) for since in range(3)]
    asked += [(part, {}) for part in ("", "view", "events", "legal", "advice")]
    answers = [
        caller.call("GET", f"/games/{game}/{part}".rstrip("/"), **query).json() for part, query in asked
    ]
    for since in (None, 0, 1, 2):
        socket = caller.socket(game, since=since, legal=True)
        socket.news()
        answers.append([frame for frame in socket.frames if frame["type"] != "presence"])
    moves = re.findall(r"^branchline_moves_total .*", caller.api.http.get("/metrics").text, re.MULTILINE)
    return answers, moves, caller.ok("GET", "/games")


def test_nobody_else_can_tell_that_a_seat_has_passed(server, api, ada, bob, cy):
    game = claimed(server, [(ada, []), (bob, [SOFA]), (cy, [LEAVES])], options={"window_seconds": 60})
    others = [ada, cy, api.stranger]
    before = [everything(caller, game) for caller in others]
    own, *sockets = (caller.socket(game, legal=True) for caller in (bob, *others))
    for socket in sockets:
        socket.news()

    assert own.act(bob.move(game, PASS))["version"] == own.version == 1
    assert (own.view["waiting_for"], own.view["prompt"], own.of_type("patch")[0]["events"]) == ([], None, [])
    assert [socket.news() for socket in sockets] == [[], [], []]
    assert [everything(caller, game) for caller in others] == before
    server.advance(BEAT_SECONDS)
    assert [socket.next("heartbeat")["version"] for socket in (own, *sockets)] == [1, 1, 1, 1]

    cy.act(game, PASS)
    for caller, socket in zip((bob, *others), (own, *sockets), strict=True):
        assert socket.until(2) == caller.view(game)
    for caller, socket in zip(others, sockets, strict=True):
        assert caller.socket(game, since=1).of_type("patch") == socket.of_type("patch")


@pytest.mark.parametrize("then", [HOLD_ON, event(LEAVES), PASS, None], ids=str)
def test_nor_can_they_tell_afterwards(server, api, ada, bob, cy, then):
    def watch(passes):
        sitting = [(ada, []), (bob, [UNPLAYABLE]), (cy, [LEAVES]), (di, [SOFA])]
        game, others = claimed(server, sitting), (ada, cy, api.stranger)
        sockets = [caller.socket(game, legal=True) for caller in others]
        if passes:
            bob.act(game, PASS)
        move = then and cy.move(game, then, id="same")
        seen = [cy.post(game, move).json() for _ in range(2) if move]
        for _ in range(2):
            server.advance(WINDOW + 20)
            for caller, socket in zip(others, sockets, strict=True):
                socket.news()
                asked = [(part, {}) for part in ("view", "events", "legal", "scores")]
                asked += [("view", {"version": version}) for version in range(6)]
                seen += [caller.call("GET", f"/games/{game}/{part}", **query).json() for part, query in asked]
                frames = (*socket.frames, *caller.socket(game, since=1).frames)
                seen += [frame for frame in frames if frame["type"] not in ("game", "presence", "heartbeat")]
        versions = [patch["version"] for patch in sockets[-1].of_type("patch")]
        assert versions == list(range(2, versions[-1] + 1))
        return seen

    di = api.player("Di")
    assert watch(passes=True) == watch(passes=False)


def test_a_pass_does_not_displace_the_events_of_its_version(ada, bob, game):
    ada.get(game, "events", since=-1, limit=1)
    bob.act(game, PASS)
    told = ada.get(game, "events", since=0)["events"]
    assert [each["type"] for each in told] == ["claim_declared", "window_opened"]


def test_a_socket_catches_up_whether_or_not_it_heard_of_its_own_pass(server, ada, bob, cy, game):
    before = bob.view(game)
    move = bob.move(game, PASS)
    bob.post(game, move)
    after = bob.view(game)
    server.restart()
    assert (bob.view(game), bob.post(game, move).json()) == (after, {"version": 1})
    cy.act(game, HOLD_ON)
    [patch] = bob.socket(game, since=1).of_type("patch")
    assert before != after
    assert [jsonpatch.apply_patch(held, patch["ops"]) for held in (before, after)] == [bob.view(game)] * 2


def test_a_silent_seats_cards_change_no_frame_version_or_time_for_anyone_else(server, api, ada, bob, cy):
    def watch(bobs_cards):
        sitting = [(ada, ["electrification"]), (bob, bobs_cards), (cy, [LEAVES]), ("easy", ["son-of-brunel"])]
        game, seen = seat(server, sitting), []
        sockets = [caller.socket(game, legal=True) for caller in (ada, cy, api.stranger)]
        moves = {0: (ada, CLAIM), 2: (cy, event(LEAVES)), 3: (ada, PASS), 9: (ada, PASS)}
        for second in range(14):
            if second in moves:
                seen.append(moves[second][0].act(game, moves[second][1]))
            # Heartbeats keep the server's time, not the game's.
            seen.append([[f for f in socket.news() if f["type"] != "heartbeat"] for socket in sockets])
            server.advance(1)
        assert sockets[0].view["phase"] == "new_payment"
        return seen

    assert watch([SOFA, "pending-general-election", "public-outrage"]) == watch(
        [UNPLAYABLE, "grant-from-eu", "transport-monopoly"]
    )


def test_two_cards_at_once_are_put_in_order_and_the_later_seat_is_asked_again(ada, bob, cy, game):
    moves = {bob: bob.move(game, event(SOFA)), cy: cy.move(game, event(LEAVES))}
    sockets = {caller: caller.socket(game, legal=True) for caller in moves}
    with ThreadPoolExecutor() as pool:
        answers = dict(
            zip(moves, pool.map(lambda caller: caller.post(game, moves[caller]), moves), strict=True)
        )
    first, later = sorted(moves, key=lambda caller: answers[caller].status_code)
    assert (answers[first].json(), refusal(answers[later])) == ({"version": 2}, (409, "stale_prompt"))
    sockets[later].news()
    asked_again = sockets[later].of_type("legal")[-1]
    assert moves[later]["action"] in asked_again["actions"]
    assert later.post(game, {**moves[later], "prompt": asked_again["prompt"]}).json() == {"version": 3}


def test_a_pass_meant_for_one_window_does_not_answer_the_next(server, bob, cy, game):
    bob.act(game, event(SOFA))
    late = cy.move(game, PASS)
    server.advance(WINDOW)
    assert (refusal(cy.post(game, late)), cy.view(game)["waiting_for"]) == ((409, "stale_prompt"), [2])


def test_a_deadline_that_fires_twice_ends_one_window(server, bob, game):
    bob.act(game, event(SOFA))

    async def fire_twice():
        server.clock.advance(WINDOW)
        server.service.context.timers.set(game, 0)
        server.clock.advance(0)

    server.run(fire_twice())
    server.settle()
    assert (len(logged(server, game)), left(bob, game)) == (2, WINDOW)


@pytest.mark.parametrize(("action", "remaining"), [(event(SOFA), WINDOW), (HOLD_ON, 20), (PASS, None)])
def test_a_move_that_beats_the_deadline_to_the_table_counts(server, bob, game, held_write, action, remaining):
    reached, release = held_write

    async def fall_due():
        server.clock.advance(0)

    server.settle()
    server.clock.time += WINDOW
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(bob.act, game, action)
        assert reached.wait(PATIENCE)
        server.run(fall_due())
        release.set()
        assert answer.result() == (1 if action is PASS else 2)
    server.settle()
    assert (len(logged(server, game)), left(bob, game)) == (1 if remaining else 2, remaining)


def test_a_windows_end_that_landed_but_reported_failure_happens_once(server, ada, game, monkeypatch):
    write, socket = server.store.write_with_others, ada.socket(game)

    async def land_then_fail(query, entry):
        await write(query, entry)
        if entry.game_id == game:
            raise StoreError("The database went quiet.")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "write_with_others", land_then_fail)
        server.advance(WINDOW)
    server.advance(WINDOW)
    assert (len(logged(server, game)), socket.until(2)["turn"]) == (1, 1)


def test_an_optional_action_has_a_prompt_but_holds_nobody_up(server, ada, bob):
    sitting = [(ada, []), (bob, ["public-outrage", SOFA, LEAVES]), ("easy", [UNPLAYABLE])]
    game = seat(server, sitting)
    move = ada.move(game, draw())
    for action in (event("public-outrage"), discard(SOFA)):
        assert action in bob.get(game, "legal")["actions"]
        bob.act(game, action)
        assert (bob.view(game)["waiting_for"], left(bob, game)) == ([0], None)
        deadlines = server.run(server.store.read(progress.of, game)).timing.deadlines
        assert {deadline.seat for deadline in deadlines} == {0}
    assert [listed["your_turn"] for listed in bob.ok("GET", "/games", mine=True)["games"]] == [False]
    assert ada.post(game, move).json() == {"version": 3}


@pytest.mark.slow
def test_a_window_survives_a_kill_with_its_passes_and_gets_time_to_come_back(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        ada, bob, cy = (api.player(name) for name in ("Ada", "Bob", "Cy"))
        game = claimed(server, [(ada, []), (bob, [SOFA]), (cy, [LEAVES])], options={"window_seconds": 60})
        bob.act(game, PASS)
        views, move = [caller.get(game, "view") for caller in (ada, bob, cy)], cy.move(game, HOLD_ON)
        server.kill()
        server.start()
        assert [caller.get(game, "view") for caller in (ada, bob, cy)] == views
        assert cy.post(game, move).json() == {"version": 2}
        assert ada.get(game, "legal")["countdown"]["seconds"] == 60 + 20


def test_no_window_ends_until_browsers_have_had_time_to_come_back(tmp_path):
    with ThreadedServer(tmp_path, BOT_DELAY) as server, Api(server.url) as api:
        ada, bob = api.player("Ada"), api.player("Bob")
        was_open = claimed(server, [(ada, []), (bob, [SOFA])])
        # Here the bot's next move opens one, just after the start.
        about_to_open = seat(
            server, [(ada, [SOFA]), ("easy", [])], hands={1: "3 pink"}, tickets={1: ["budapest:sofia"]}
        )
        ada.act(about_to_open, draw())
        ada.act(about_to_open, draw())
    server = ThreadedServer(tmp_path, BOT_DELAY)
    server.clock.time += 3600
    with server, Api(server.url) as api:
        games = (was_open, about_to_open)
        assert [left(api.stranger, game) for game in games] == [RESTART_GRACE_SECONDS, None]
        server.advance(BOT_DELAY)
        assert [left(api.stranger, game) for game in games] == [RESTART_GRACE_SECONDS - BOT_DELAY] * 2
        server.advance(RESTART_GRACE_SECONDS - BOT_DELAY)
        assert [left(api.stranger, game) for game in games] == [None, None]
