"""Records of short games, the same every time."""

import json
from dataclasses import replace
from random import Random

from branchline.bots.core.bot_game import play_game
from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Terms
from branchline.service.game.seating import SEAT_COLORS
from branchline.service.records import record_file
from branchline.store.queries.games import Game, Seat
from branchline.store.queries.moves import Move
from branchline.titles import MANIFESTS, PRESETS, TITLES


def finished_record(choices=1):
    """Of random moves, with event cards."""
    preset, random, seed = PRESETS["uk-cynical"], Random(choices), bytes(32)
    title = TITLES[preset.title]
    options = title.check_options({**preset.options, "trains": 10})
    board = title.board_file(options)
    position, events = Position.opening(
        title, Terms(title.read_board(board), options, 2, title.rules_version, seed)
    )
    moves = [Move(0, None, None, None, events, 0)]
    while not position.result():
        seat = position.waiting_for()[0]
        action = random.choice(position.legal(seat))
        position, events = position.advance(seat, action)
        moves.append(Move(position.version, seat, None, action, events, 0))
    seats = (Seat("Ada", "red"), Seat("Zoë", "blue", bot="easy"))
    game = Game("", "", title.id, preset.id, options, {}, "", title.rules_version, seed, "", 0, seats)
    return json.loads(json.dumps(record_file.write(replace(game, result=position.result()), moves, board)))


def record_among_bots(preset_id, players=None, **options):
    """Ada has seat 0, though `easy` chose her moves too."""
    preset = PRESETS[preset_id]
    manifest, players = MANIFESTS[preset.title], players or preset.min_players
    title = manifest.rules
    options = title.check_options({**preset.options, **manifest.short_options, **options})
    board = title.board_file(options)
    terms = Terms(title.read_board(board), options, players, title.rules_version, bytes(32))
    position, events = Position.opening(title, terms)
    moves = [Move(0, None, None, None, events, 0)]

    def note(seat, action, _):
        nonlocal position
        if action:
            position, events = position.advance(seat, action)
            moves.append(Move(position.version, seat, None, action, events, 0))

    bots = [manifest.bots["easy"]() for _ in range(players)]
    play_game(title, terms, bots, [Random(seat) for seat in range(players)], note)
    rivals = (Seat(manifest.bot_names[n], SEAT_COLORS[n], bot="easy") for n in range(1, players))
    seats = (Seat("Ada", SEAT_COLORS[0]), *rivals)
    game = Game("", "", title.id, preset.id, options, {}, "", title.rules_version, terms.seed, "", 0, seats)
    return json.loads(json.dumps(record_file.write(replace(game, result=position.result()), moves, board)))
