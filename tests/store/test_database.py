"""Opening and migrating a database, and its one writer. What holds for both kinds is tested on both."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, func, select

from branchline.store import doubt, migrations, schema
from branchline.store.backends import sqlite
from branchline.store.backends.backend import backend_of
from branchline.store.database import Database
from branchline.store.errors import AlreadyStored, InDoubt, Outdated, StoreError
from branchline.store.queries import chat, players, progress
from branchline.store.queries import moves as log
from testkit.server.client import PATIENCE
from testkit.server.live import store_position
from testkit.server.services import postgresql
from testkit.ticket_to_ride.positions import position


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games ?#%é.db"


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, path):
    return str(path) if request.param == "sqlite" else postgresql().new_database()


@pytest.fixture
def database(url):
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture
def game(database, url):
    asyncio.run(database.write(add, "a"))
    return store_position(url, position(), [{"id": "a", "name": "a"}, "easy"])


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def add(connection, name):
    players.add(connection, players.Player(name, name), 0)


async def queued_together(database, names):
    """Adds these players while the writer is busy. Returns their outcomes, and how many commits they took."""
    busy, release, commits = Event(), Event(), []
    event.listen(database._engine, "commit", commits.append)
    first = asyncio.create_task(database.write(lambda _: (busy.set(), release.wait(PATIENCE))))
    await asyncio.to_thread(busy.wait, PATIENCE)
    writes = asyncio.gather(*(database.write(add, name) for name in names), return_exceptions=True)
    asyncio.get_running_loop().call_soon(release.set)
    await first
    return await writes, len(commits) - 1


def test_writes_that_queue_up_share_one_commit(database):
    assert asyncio.run(queued_together(database, "abcde")) == ([None] * 5, 1)


def test_one_bad_write_does_not_take_its_group_with_it(database):
    outcomes, _ = asyncio.run(queued_together(database, "abac"))
    assert [isinstance(outcome, AlreadyStored) for outcome in outcomes] == [False, False, True, False]
    stored = asyncio.run(database.read(lambda connection: connection.scalars(select(schema.players)).all()))
    assert sorted(stored) == ["a", "b", "c"]


def test_a_read_sees_one_moment_whatever_is_written_meanwhile(database):
    def count_twice(connection):
        count = select(func.count()).select_from(schema.players)
        before = connection.scalar(count)
        asyncio.run(database.write(add, "a"))
        return before, connection.scalar(count)

    assert asyncio.run(database.read(count_twice)) == (0, 0)


def entry(game, revision, action_id="id"):
    move = log.Move(revision, 0, action_id, {"z": "\x00", "a": 2**53}, [], 0.1)
    return log.Entry(game, progress.Progress(revision, 0), move)


def test_a_change_to_an_outdated_game_is_refused_and_the_rest_of_its_group_stored(database, url, game):
    other = store_position(url, position(), [{"id": "a", "name": "a"}, "easy"])

    async def both():
        entries = (entry(game, 2), entry(other, 1))
        return await asyncio.gather(
            *(database.write_with_others(log.append, each) for each in entries), return_exceptions=True
        )

    assert [type(outcome) for outcome in asyncio.run(both())] == [Outdated, type(None)]
    assert asyncio.run(database.read(progress.revisions, [game, other, "gone"])) == {game: 0, other: 1}


def test_any_text_and_any_document_come_back_as_they_went_in(database, game):
    ids = ["\x00", "\x010", "\x01", "\x011", "", "%s 🚂"]
    for version, action_id in enumerate(ids, 1):
        asyncio.run(database.write_with_others(log.append, entry(game, version, action_id)))
    moves = asyncio.run(database.read(log.between, game, 0))
    assert repr(moves) == repr([entry(game, *numbered).move for numbered in enumerate(ids, 1)])
    assert [asyncio.run(database.read(log.version_of, game, 0, each)) for each in ids] == [1, 2, 3, 4, 5, 6]
    assert asyncio.run(database.read(players.get, "\x00")) is None


def test_numbers_past_32_bits_and_very_long_lists_can_be_asked_about(database, game):
    assert asyncio.run(database.read(log.between, game, 2**40)) == []
    assert asyncio.run(database.read(chat.after, game, 2**40)) == []
    assert asyncio.run(database.read(progress.revisions, ["gone"] * 70_000 + [game])) == {game: 0}


def test_removing_a_game_takes_all_its_rows(database, game):
    asyncio.run(database.write(log.remove, game, progress.Progress(0, 0)))

    def filled(connection):
        return {
            table.name for table in schema.metadata.sorted_tables if connection.execute(select(table)).first()
        }

    assert asyncio.run(database.read(filled)) == {"players", "boards"}


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_commits_are_synced_to_a_write_ahead_log(database):
    def settings(connection):
        names = ("journal_mode", "synchronous", "foreign_keys", "fullfsync", "checkpoint_fullfsync")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert asyncio.run(database.write(settings)) == ["wal", 2, 1, 1, 1]


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert asyncio.run(database.read(differences)) == []


@pytest.fixture
def upgrade(path, tmp_path, monkeypatch):
    """Stores a game, then opens its database as a later release with this migration would."""
    with closing(Database(str(path))) as database:
        asyncio.run(database.write(add, "a"))
    store_position(path, position(), [{"id": "a", "name": "a"}, "easy"])
    folder = shutil.copytree(migrations.MIGRATIONS, tmp_path / "later")
    monkeypatch.setattr(migrations, "MIGRATIONS", folder)
    [(head,)] = sql(path, "SELECT * FROM alembic_version")

    def run(body):
        (folder / "versions" / "later.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'later', {head!r}\ndef upgrade():\n {body}"
        )
        Database(str(path)).close()

    return run


def test_a_migration_that_rebuilds_the_games_table_keeps_their_moves(path, upgrade):
    upgrade("with op.batch_alter_table('games', recreate='always'): pass")
    assert sql(path, "SELECT count(*) FROM moves") == [(1,)]


@pytest.mark.parametrize("fault", ["op.execute('nonsense')", "op.execute('DELETE FROM players')"])
def test_a_migration_that_fails_or_orphans_rows_changes_nothing(path, upgrade, fault):
    with pytest.raises(StoreError):
        upgrade(f"op.drop_table('snapshots'); {fault}")
    assert sql(path, "SELECT count(*) FROM snapshots, players") == [(1,)]


@pytest.mark.parametrize("revision", [None, "0001", "ae1027a6acf"])
def test_another_programs_database_is_refused_and_left_untouched(path, revision):
    sql(path, "CREATE TABLE recipes (name)")
    if revision:
        sql(path, f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="belongs to another program"):
        Database(str(path))
    assert path.read_bytes() == before


def test_a_database_that_another_program_is_writing_to_is_said_to_be_locked(path, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    Database(str(path)).close()
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="is locked by another program"):
            Database(str(path))
    Database(str(path)).close()


def test_a_servers_writer_keeps_the_log_short_and_no_other_connection_makes_checkpoints(path, monkeypatch):
    def fill(database, name):
        for number in range(100):
            asyncio.run(database.write(add, f"{name}{number}"))
        return Path(f"{path}-wal").stat().st_size // 4096

    def setting(connection):
        return connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar()

    monkeypatch.setattr(sqlite, "CHECKPOINT_PAGES", 20)
    with closing(Database(str(path))) as server, closing(Database(str(path), beside_server=True)) as command:
        assert fill(server, "a") < 30
        before = path.stat().st_mtime_ns
        assert fill(command, "b") > 200
        assert path.stat().st_mtime_ns == before
        ways = (server.write, server.read, command.write, command.read)
        assert [asyncio.run(way(setting)) for way in ways] == [20, 0, 0, 0]


@pytest.mark.parametrize(
    ("fault", "failures", "in_doubt", "commits"),
    [("FSYNC", 1, False, 1), ("FSYNC", 999, True, 0), ("WRITE", 999, False, 0)],
)
def test_a_commit_that_may_be_in_the_log_is_overwritten_or_else_said_to_be_in_doubt(
    path, monkeypatch, fault, failures, in_doubt, commits
):
    left, error = iter(range(failures)), sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorname = f"SQLITE_IOERR_{fault}"

    def commit(dialect, connection):
        if next(left, None) is not None:
            connection.rollback()
            raise error
        connection.commit()

    monkeypatch.setattr(doubt, "FIND_OUT_SECONDS", 0.1)
    with closing(Database(str(path))) as database:
        [(before,)] = sql(path, "PRAGMA user_version")
        monkeypatch.setattr(type(database._engine.dialect), "do_commit", commit)
        with pytest.raises(StoreError) as raised:
            asyncio.run(database.write(add, "a"))
        assert isinstance(raised.value, InDoubt) == in_doubt
        assert sql(path, "PRAGMA user_version") == [(before + commits,)]


def test_a_database_that_a_newer_release_has_upgraded_takes_no_write_and_no_start(database, url):
    engine = backend_of(url).connect()
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    engine.dispose()
    for write in (database.write(add, "a"), database.write_with_others(log.append, entry("game", 1))):
        with pytest.raises(StoreError, match="upgraded by a newer Branchline"):
            asyncio.run(write)
    assert asyncio.run(database.read(players.get, "a")) is None
    database.close()
    with pytest.raises(StoreError, match="written by a newer Branchline"):
        Database(url)
