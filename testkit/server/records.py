"""The same short game with event cards every time, as a record."""

import json
from dataclasses import replace
from random import Random

from branchline.rules.core.position import Position
from branchline.rules.core.protocol import Terms
from branchline.service.records import record_file
from branchline.store.queries.games import Game, Seat
from branchline.store.queries.moves import Move
from branchline.titles import PRESETS, TITLES


def finished_record(choices=1):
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
