"""Examples for the OpenAPI schema, taken from a real deal so that they cannot go out of date."""

from dataclasses import replace
from typing import Any

from branchline.api.openapi.tournament_examples import tournament_examples
from branchline.api.routes.lobbies import describe_preset
from branchline.api.routes.mixes import describe_mix
from branchline.rules.core.capabilities import GivesAdvice
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.core.table_events import told
from branchline.service.boards import saved_boards
from branchline.service.boards.balance_jobs import describe
from branchline.service.game.access import Visitor
from branchline.service.game.chat_messages import shown
from branchline.service.game.settings import check_settings
from branchline.service.game.summary import GameSummary, summarise
from branchline.service.lobby import board_sharing
from branchline.service.play.reissues import REISSUE_SECONDS
from branchline.service.players.identity import LINK_SECONDS
from branchline.service.records import record_file
from branchline.service.reviews import review_jobs
from branchline.service.support.public_url import PublicUrl
from branchline.service.table.diff import diff
from branchline.store.queries.balance_jobs import Job, Queue
from branchline.store.queries.chat import Message
from branchline.store.queries.games import Game, Seat
from branchline.store.queries.mixes import Mix
from branchline.store.queries.moves import Move
from branchline.store.queries.players import Player
from branchline.store.queries.reviews import ReviewRow
from branchline.store.queries.shared_boards import Shared
from branchline.titles import PRESETS, TITLES
from branchline.workshop import board_tools, checks, ticket_making
from branchline.workshop.sheets.board_files import File, read_board

_SITE = PublicUrl("https://trains.example", "public")
_TOKEN = "kq3X0-example"
_CODE = "7Q2MX-K9D4T-0BWZ5-HC38R"
_LISTED = 3


def examples() -> dict[str, Any]:
    """One example for each named schema."""
    preset = next(preset for preset in PRESETS.values() if isinstance(TITLES[preset.title], GivesAdvice))
    title, player, seed = TITLES[preset.title], Player("5f0c7e1ab2934d6c8e01f3a7", "Ada"), bytes(32)
    assert isinstance(title, GivesAdvice)
    options = title.check_options(preset.options)
    game = Game(
        id="9d41c0b7e2a85f36017cde94",
        watch_id="c3a1187f0e6b4d25a9f07b38",
        title=title.id,
        preset=preset.id,
        options=options,
        settings=check_settings({}),
        board_hash="",
        rules_version=title.rules_version,
        seed=seed,
        host_id=player.id,
        public=False,
        status="playing",
        result=None,
        created_at=1_800_000_000,
        seats=(Seat(player.name, "red", player.id), Seat("Rocket", "blue", bot="easy")),
    )
    summary = summarise(game, Visitor(player), _SITE)
    board = title.read_board(title.board_file(options))
    dealt, set_up = Position.opening(title, Terms(board, options, len(game.seats), title.rules_version, seed))
    legal = {"prompt": dealt.prompt(0), "actions": dealt.legal(0)[:2]}
    moved, caused = dealt.advance(0, dealt.legal(0)[0])
    view, events = {"version": 0, "view": dealt.view(0)}, told(title, 1, caused, 0)
    said = Message("table", "Good luck!", None, player.id, player.name, 1, game.created_at)
    board_file = _abridged(title.board_file(options))
    log = [Move(0, None, None, None, set_up, 0), Move(1, 0, None, dealt.legal(0)[0], caused, 0)]
    result = {"players": [{"total": 104}, {"total": 87}], "winners": [0]}
    references = (
        title.reference(
            title.read_board(title.board_file(other.options)),
            title.check_options(other.options),
            title.rules_version,
        )
        for other in title.presets
    )
    hello, snapshot = {"type": "hello", "token": _TOKEN, "legal": True}, {"type": "snapshot", **view}
    mix = Mix(
        "71be02c95d8a4f6e3c10a7d2", player.id, "Sunday rules", preset.id, dict(options), game.created_at
    )
    clocks = [{"seconds_left": 871.5, "running": True}] * 2
    return {
        **_of_players(player, summary["created_at"], preset.id),
        **_of_boards(),
        **tournament_examples(game, _SITE),
        **_of_community(player, summary),
        "BalanceJob": describe(
            Job("4be0d1c7a95f2e8306b1d7f4", player.id, "running", 200, 35, None, None, game.created_at, 0),
            Queue(),
        ),
        "ReviewJob": review_jobs.describe(0, ReviewRow("running", 0.4, False, None, None)),
        "Board": board_file,
        "Reference": _abridged(max(references, key=lambda reference: len(str(reference)))),
        "Advice": _abridged(title.advice(board, options, dealt.view(0), told(title, 0, set_up, 0), None)),
        "Record": record_file.write(replace(game, result=result), log, board_file),
        "Hint": {
            "prompt": "v2s0",
            "action": {"type": "draw_card", "slot": None},
            "reason": {
                "code": "hint_draw_blind",
                "detail": "Draw from the deck: it promises more than the cards on display.",
                "params": {},
            },
        },
        "AllViews": {"version": 0, "views": [dealt.view(seat) for seat in range(len(game.seats))]},
        "Scores": {"steps": [{"version": 0, "points": [0, 0]}, {"version": 9, "points": [4, 0]}]},
        "Clocks": {"clocks": clocks},
        "Orders": {"orders": [{"type": "counter"}]},
        "TakeBackRequest": {"version": 1},
        "NewHost": {"seat": 1},
        "Pace": {"fast_bots": True},
        "SeatChange": {"color": "green"},
        "RematchRequest": {"edit": False},
        "Reissued": {
            "code": _CODE,
            "link": _SITE.seat_link(game.id, _CODE),
            "opens_in": 300,
            "opens_at": "2027-01-15T08:05:00+00:00",
            "seconds_left": 300 + REISSUE_SECONDS,
        },
        "ChatMessage": shown(game, said),
        "ChatPage": {"messages": [shown(game, said)], "next": None, "room": "table"},
        "Health": {"status": "ok"},
        "SocketFrames": {"client": hello, "server": snapshot},
        "PlayerInfo": {"id": player.id, "name": player.name},
        "Registration": {"id": player.id, "name": player.name, "token": _TOKEN},
        "PresetInfo": describe_preset(preset),
        "MixInfo": describe_mix(mix, player, _SITE),
        "MixList": {"mixes": [describe_mix(mix, player, _SITE)]},
        "GameSummary": summary,
        "SeatTaken": {"seat": 0, **summary},
        "GameList": {"games": [{**summary, "your_turn": True}], "next": None},
        "VersionedView": view,
        "EventPage": {"events": events, "next": None},
        "LegalActions": legal,
        "Accepted": {"version": 1},
        "Hello": hello,
        "Act": {"type": "act", "id": "move-1", "prompt": dealt.prompt(0), "action": dealt.legal(0)[0]},
        "SnapshotFrame": snapshot,
        "PatchFrame": {
            "type": "patch",
            "from": 0,
            "version": 1,
            "ops": diff(dealt.view(0), moved.view(0)),
            "events": events,
        },
        "LegalFrame": {"type": "legal", **legal},
        "AckFrame": {"type": "ack", "id": "move-1", "version": 1},
        "ErrorFrame": {
            "type": "error",
            "id": "move-2",
            "code": "stale_prompt",
            "detail": "It is not your turn.",
            "params": {},
        },
        "HeartbeatFrame": {"type": "heartbeat", "version": 1},
        "CountdownFrame": {"type": "countdown", "seconds": 5, "seconds_left": 4.98},
        "ClocksFrame": {"type": "clocks", "clocks": clocks},
        "TakeableFrame": {"type": "takeable", "version": 1},
        "ChatFrame": {"type": "chat", "message": shown(game, said)},
        "LobbiesFrame": {"type": "lobbies", "games": []},
        "GameFrame": {"type": "game", "game": summary},
        "PresenceFrame": {"type": "presence", "connected": [0], "spectators": 2},
    }


def _of_boards() -> dict[str, Any]:
    info, file, _ = next(iter(saved_boards.built_in().values()))
    template, revision = board_tools.template(), saved_boards.revision_of(file)
    faulty = checks.check({**template, "cities": template["cities"][1:]})
    about = {"name": template["name"], "counts": board_tools.counts(template)}
    preview = board_sharing.preview(info["title"], template, None)
    shared = Shared(
        "5c1e9a07d3b2f8460ae7d915", "", 1, None, preview, "", "Ada", info["title"], about, 1.8e9, None
    )
    listing = _abridged(board_sharing.describe(shared, None, _SITE))
    return {
        "SharedBoard": listing,
        "Gallery": {"boards": [listing], "next": None},
        "OpenedBoard": {**listing, "board": _abridged(template), "report": None},
        "BoardInfo": info,
        "TicketToRideBoard": _abridged(template),
        "TicketValue": ticket_making.value_tickets(template)[0],
        "BoardWithFile": {**info, "revision": revision, "board": _abridged(file)},
        "SavedBoard": {
            **info,
            "id": "b07d3e91c5a2486f1d0e7c34",
            "built_in": False,
            "revision": revision,
            "faults": [],
        },
        "BoardReading": {
            **read_board([File(b"From,To,Cars,Paint\nBasel,Bern,2,red", "routes.csv")]).as_json(),
            "board": None,
            "draft": None,
        },
        "BoardCheck": {"board": None, "faults": faulty.faults[:1], "suggested": faulty.suggested},
    }


def _of_community(player: Player, game: GameSummary) -> dict[str, Any]:
    rival, moment = {"id": "0b6e4f1d7a3c92e58d04c7f1", "name": "Bob"}, game["created_at"]
    challenge = {
        "id": "a4d92c07e1b85f3609ce7d12",
        "challenger": {"id": player.id, "name": player.name},
        "opponent": rival,
        "status": "open",
        "game_id": None,
        "reason": None,
        "created_at": moment,
        "expires_at": "2027-01-16T08:00:00+00:00",
        **{name: dict(game)[name] for name in ("title", "preset", "options", "board_defaults", "settings")},
        "mix": None,
        "chosen": {},
        "bots": 0,
    }
    line = {**rival, "rank": 1, "rating": 1548, "games": 1, "provisional": True}
    chart = {"people_only": True, "start": 1500, "points": [{"at": moment, "rating": 1548}]}
    return {
        "NewChallenge": {"opponent": rival["id"], "preset": game["preset"]},
        "ChallengeInfo": challenge,
        "ChallengeList": {"incoming": [], "outgoing": [challenge]},
        "PossibleOpponent": {**rival, "program": False, "played": True, "waiting_for": None},
        "Leaderboard": {
            "title": game["title"],
            "players": [line],
            "next": None,
            "you": None,
            "you_listed": False,
        },
        "LeaderboardChoice": {"listed": True},
        "RatingChart": {"title": game["title"], **chart},
    }


def _of_players(player: Player, moment: str, preset: str) -> dict[str, Any]:
    token = {"id": "e81b5d07c4a96f3210db7c55", "created_at": moment, "current": False}
    played = {"games": 5, "wins": 3}
    return {
        "SignIn": {"code": _CODE, "device": "Firefox on Linux"},
        "RecoveryCode": {"code": _CODE},
        "DeviceLink": {"code": _CODE, "link": _SITE.sign_in_link(_CODE), "seconds_left": LINK_SECONDS},
        "TokenInfo": {**token, "kind": "device", "label": "Firefox on Linux"},
        "ApiToken": {**token, "kind": "api", "label": "My bot", "token": _TOKEN},
        "Profile": {
            "id": player.id,
            "name": player.name,
            **played,
            "ratings": [{"title": PRESETS[preset].title, "rating": 1462, "games": 5, "provisional": True}],
            "presets": [
                {"preset": preset, "own_board": False, **played, "mean_score": 98.4, "best_score": 131}
            ],
            "opponents": [
                {"player_id": None, "name": None, "bot": "easy", "games": 5, "ahead": 3, "behind": 2}
            ],
        },
        "PushKey": {"key": "BNcRd-example"},
        "PushSubscription": {
            "endpoint": "https://push.example/send/f3Jk9",
            "keys": {"p256dh": "BOr7x-example", "auth": "tBHI1-example"},
        },
    }


def _abridged(document: Json) -> Json:
    """The first few of each list and map, and none of the long parts that only draw it."""
    kept = {name: part for name, part in document.items() if name != "scenery"}
    for name, part in kept.items():
        if isinstance(part, list):
            kept[name] = part[:_LISTED]
        elif isinstance(part, dict) and all(isinstance(entry, dict) for entry in part.values()):
            kept[name] = dict(list(part.items())[:_LISTED])
    return kept
