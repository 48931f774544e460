"""The `branchline` command."""

import click

from branchline.cli.backup import backup
from branchline.cli.balance import balance
from branchline.cli.board import board
from branchline.cli.bot import bot
from branchline.cli.move_database import move_database
from branchline.cli.remove import remove
from branchline.cli.replay import replay
from branchline.cli.restore import restore
from branchline.cli.score import score
from branchline.cli.serve import serve
from branchline.cli.sign_in_link import sign_in_link
from branchline.cli.simulate import simulate


@click.group(
    commands=[
        serve,
        score,
        simulate,
        bot,
        replay,
        board,
        backup,
        restore,
        remove,
        sign_in_link,
        move_database,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="branchline")
def main() -> None:
    """A self-hosted multiplayer server for Ticket to Ride: Europe and Carcassonne."""


board.add_command(balance)
