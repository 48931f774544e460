"""Where the commands keep tokens, so that a bot which is started again gets its seat back."""

import hashlib
import os
from pathlib import Path

import click

from branchline.rules.errors import Malformed
from branchline.workshop.sheets.encodings import decode

LONGEST = 1000


def usual_file(server: str, name: str) -> Path:
    """One for each server and name, so that no token is ever sent to a server that did not issue it."""
    return _file("bots", f"{server} {name}")


def own_file(server: str) -> Path:
    """For the API token of the person who runs the command."""
    return _file("players", server)


def _file(folder: str, subject: str) -> Path:
    key = hashlib.sha256(subject.encode(errors="replace")).hexdigest()[:32]
    return Path(click.get_app_dir("branchline")) / folder / f"{key}.token"


def read(file: Path) -> str | None:
    try:
        with file.open("rb") as opened:
            content = opened.read(2 * LONGEST + 4)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    try:
        return decode(content).text.strip() or None
    except Malformed:
        raise click.ClickException(f"{file} is not text, so it holds no token.") from None


def write(file: Path, token: str) -> None:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as opened:
            file.chmod(0o600)  # It may have been there before, empty and open to all.
            opened.write(f"{token}\n")
    except OSError as error:
        raise click.ClickException(
            f"Cannot keep the token in {file}: {error.strerror}. Name another place with --token-file."
        ) from None
