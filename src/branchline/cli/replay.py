import json
import re
from typing import BinaryIO

import click

from branchline.cli.files import LONGEST_NAME, read_json, refusals_in_one_line
from branchline.cli.results import result_table


def _whole_hash(context: click.Context, option: click.Parameter, given: str | None) -> str | None:
    """A hash that was cut short in copying must not look like a game that was rigged."""
    if given is None:
        return None
    digits = "".join(given.split())
    if not re.fullmatch("[0-9a-fA-F]{64}", digits):
        raise click.BadParameter("a hash has 64 hexadecimal digits. Copy the whole of it.")
    return digits


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--hash",
    "hash_seen",
    metavar="H",
    callback=_whole_hash,
    help="The seed's hash as you saw it when the game began.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON alone.")
def replay(file: BinaryIO, hash_seen: str | None, as_json: bool) -> None:
    """Replay a game record from its seed, and print the result.

    Fails if the seed does not match its hash, or the moves, cards or result do not follow from it.
    """
    # Imported here, so that the other commands start without the database's libraries.
    from branchline.service.records import record_file

    document = read_json(file)
    if isinstance(document, dict) and "players" in document and "log" not in document:
        raise click.ClickException("That is a position, not a game record. Give it to `branchline score`.")
    with refusals_in_one_line():
        record = record_file.read(document)
        result = record_file.verify(record, hash_seen)
    if record_file.has_own_board(record):
        click.echo(
            "Note: the record's board differs from this release's. The hash does not cover it.", err=True
        )
    if as_json:
        click.echo(json.dumps(result))
        return
    moves = f"All {len(record['log']) - 1} moves follow"
    if origin := record_file.origin(record):
        click.echo(f"This game was played on from move {origin.version} of another, which had its own seed.")
        moves = "The fresh deal and all later moves follow"
    click.echo(f"{moves} from the seed, whose hash is {record['seed_hash']}.\n")
    click.echo(result_table(result, [seat["name"][:LONGEST_NAME] for seat in record["seats"]]))
