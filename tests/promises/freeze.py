"""Writes down what this version promises: `python -m tests.promises.freeze`."""

import json
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from branchline.store.admin.backup import back_up
from tests.promises.releases import FOLDER, pack
from tests.promises.stored_games import fill
from tests.promises.surface import surface


def _one_entry_a_line(document, depth):
    if not depth or not isinstance(document, dict) or "offers" in document:
        return json.dumps(document, sort_keys=True)
    lines = (f"{json.dumps(key)}: {_one_entry_a_line(document[key], depth - 1)}" for key in sorted(document))
    return "{\n" + ",\n".join(lines) + "\n}"


@click.command()
@click.option("--replace", is_flag=True, help="Write this version's again. Never once it is released.")
def freeze(replace):
    """Keep this version's public surface, a database and records, for every later one to be held to."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    release = FOLDER / project["version"]
    if release.exists() and not replace:
        raise click.ClickException(
            f"{release.name} is frozen. Raise the version or, if it is not released yet, add --replace."
        )
    with TemporaryDirectory() as scratch:
        (made := Path(scratch, "release")).mkdir()
        (made / "programs.json").write_text(_one_entry_a_line(surface(), 3) + "\n")
        database, expected, records = fill(Path(scratch))
        back_up(str(database), copy := Path(scratch, "copy.db"))
        pack(made / "games.db.xz", copy.read_bytes())
        pack(made / "expected.json.xz", expected)
        for preset, record in records.items():
            pack(made / f"record-{preset}.json.xz", record)
        shutil.rmtree(release, ignore_errors=True)
        shutil.copytree(made, release)
    click.echo(f"Froze {release.name}, with {len(expected['games'])} games.")


if __name__ == "__main__":
    freeze()
