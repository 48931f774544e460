"""What the migrations work out from the rows of 0.1.0, on both kinds of database."""

import asyncio
from contextlib import closing

from alembic import command
from sqlalchemy import MetaData, insert

from branchline.store.backends.backend import backend_of
from branchline.store.database import Database
from branchline.store.migrations import alembic_config
from branchline.store.queries import games
from branchline.store.queries import moves as log

DRAW, PASS = {"type": "draw_card", "slot": None}, {"type": "pass"}
BLANK = {"JSON": {}, "BOOLEAN": False, "BLOB": b"", "BYTEA": b"", "VARCHAR": ""}


def write_old_game(url, moves, notices):
    engine = backend_of(url).connect(migrating=True)
    with engine.begin() as connection:
        command.upgrade(alembic_config(connection), "0001")
        (schema := MetaData()).reflect(connection)

        def add(name, **row):
            required = (column for column in schema.tables[name].columns if not column.nullable)
            blank = {column.name: BLANK.get(str(column.type), 0) for column in required}
            connection.execute(insert(schema.tables[name]), blank | row)

        add("players")
        add("boards")
        add("games", status="playing", rematch_id="again")
        add("games", id="again", watch_id="watch", status="lobby")
        for number, issued in enumerate((None, 100)):
            add("seats", number=number, color="red", votes=[], orders=[], reissued_at=issued)
        for version, (seat, action_id, action) in enumerate(moves, 1):
            add("moves", version=version, seat=seat, action_id=action_id, action=action, made_at=version)
        for number, (code, seat, time) in enumerate(notices):
            add("messages", number=number, room="notices", text=code, seat=seat, said_at=time)
    engine.dispose()


def test_a_running_game_remembers_its_stand_ins_and_reissued_seats(url):
    moves = [
        (0, "client:a", DRAW, "owner"),
        (0, "deadline:forced", DRAW, None),
        (0, "deadline:b", DRAW, "stand_in"),
        (0, "deadline:answer", PASS, None),
        (1, "deadline:orders", DRAW, None),
        (0, "deadline:after-returning", DRAW, None),
        (1, "client:answer", PASS, None),
    ]
    notices = [
        ("out_of_time", 0, 2.5),
        ("host_changed", 0, 2.5),
        ("returned", 0, 5.5),
        ("seat_claimed", 1, 8),
    ]
    write_old_game(url, [move[:3] for move in moves], notices)
    with closing(Database(url)) as database:
        upgraded = asyncio.run(database.read(log.between, "", 0))
        seats = asyncio.run(database.read(games.find, "")).seats
        assert asyncio.run(database.read(games.find, "again")).rematch_of == ""
    assert [(move.seat, move.action_id, move.action, move.maker) for move in upgraded] == moves
    assert [(seat.changed_hands, seat.reissue_opens_at) for seat in seats] == [(False, None), (True, 43_300)]
