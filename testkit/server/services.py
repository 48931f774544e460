"""Real PostgreSQL and Redis on loopback, in temporary folders."""

import atexit
import os
import shutil
import socket
import subprocess
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

from testkit.waiting import eventually

PASSWORD = "sw0rdfish"


def program(name, *folders):
    """CI sets REQUIRE_SERVICES, so that there a missing program fails and is never skipped."""
    newest_first = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = [*map(str, [*folders, *newest_first]), os.environ["PATH"], "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join(places)):
        return found
    return (pytest.fail if os.environ.get("REQUIRE_SERVICES") else pytest.skip)(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class PostgreSQL:
    def __init__(self):
        initdb, self._names = program("initdb"), count()
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="branchline-postgresql-")), free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # It will not run as root.
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        self._run(
            initdb,
            *("-D", "data", "-U", "branchline", "--pwfile=password", "-A", "scram-sha-256"),
            *("-E", "UTF8", "--no-locale", "--no-sync"),
        )
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off -c shared_buffers=16MB"
        self._run(program("pg_ctl"), "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self):
        self._run(program("pg_ctl"), "stop", "-D", "data", "-m", "immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://branchline:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"games{next(self._names)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, *command):
        done = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True, check=False)
        assert done.returncode == 0, done.stderr


@cache
def postgresql():
    """One for each test process."""
    started = PostgreSQL()
    atexit.register(started.remove)
    return started


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


class Redis:
    """Comes back on the same port after `kill`."""

    def __init__(self, folder):
        self._folder, self.port = folder, free_port()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--requirepass", PASSWORD]
        self.process = subprocess.Popen(
            [program("redis-server"), *options], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        with self.client() as client:
            eventually(client.ping, redis.ConnectionError)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def client(self):
        return redis.Redis.from_url(self.url)
