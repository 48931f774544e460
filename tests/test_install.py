"""What is committed, installed outside the checkout, serves a playable game."""

import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import hatch_build
from testkit.docs import play_the_example_game
from testkit.server.client import Api
from testkit.server.live import LiveServer, clean_environment

ROOT = Path(__file__).parents[1]


def attempt(*command, **settings):
    environment = clean_environment(PYTHONPATH="", **settings)
    return subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def run(*command):
    finished = attempt(*command)
    assert finished.returncode == 0, finished.stdout


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.mark.slow
@pytest.mark.first
def test_a_fresh_install_serves_its_pages_and_a_whole_game(clone, tmp_path):
    venv, home = tmp_path / "venv", tmp_path / "home"
    home.mkdir()
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{clone.as_uri()}")
    clone.rename(tmp_path / "gone")
    # Without the lock file, as people install it. uv takes a fraction of pip's time over the libraries.
    run(sys.executable, "-m", "uv", "venv", "--python", sys.executable, venv)
    run(sys.executable, "-m", "uv", "pip", "install", "--python", venv, *tmp_path.glob("*.whl"))

    with LiveServer(home, command=[venv / "bin" / "branchline"]) as server, Api(server.url) as api:
        for path in ("/", "/games/any", "/docs"):
            files = re.findall(r'(?:src|href)="([^"]+)"', api.http.get(path).raise_for_status().text)
            kinds = [api.http.get(file).raise_for_status().headers["content-type"] for file in files]
            assert any("javascript" in kind for kind in kinds), path
        play_the_example_game(server.url)
        assert api.player().socket(api.player().start("easy")).view["phase"] == "opening_tickets"


def test_the_sdist_has_every_file_that_goes_into_a_wheel(clone):
    folders = [path for name in ("src", "alembic", "static") for path in (clone / name).rglob("*")]
    files = [clone / name for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE")]
    needed = {path.relative_to(clone).as_posix() for path in (*folders, *files) if path.is_file()}
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", clone)
    (built,) = (clone / "dist").glob("*.tar.gz")
    with tarfile.open(built) as sdist:
        assert needed - {name.partition("/")[2] for name in sdist.getnames()} == set()


def test_a_build_without_node_says_so_plainly(tmp_path):
    command = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path, ROOT]
    finished = attempt(*command, PATH=str(tmp_path))
    assert finished.returncode != 0
    assert "needs Node.js 20 or later, with npm, and it is not on PATH" in finished.stdout
    assert "Traceback" not in finished.stdout


def test_a_build_with_an_old_node_names_its_version(tmp_path, monkeypatch):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.19.0\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(SystemExit, match=r"this machine has v18\.19\.0"):
        hatch_build.find_npm()
