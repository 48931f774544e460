"""The `branchline` command."""

import click

from branchline.cli.backup import backup
from branchline.cli.board.balance import balance
from branchline.cli.board.command import board as board_command
from branchline.cli.bot.command import bot as bot_command
from branchline.cli.export.command import export as export_command
from branchline.cli.invite import invite
from branchline.cli.ladder.command import ladder as ladder_command
from branchline.cli.move_database import move_database
from branchline.cli.operator_role import operator
from branchline.cli.remove import remove
from branchline.cli.replay import replay
from branchline.cli.restore import restore
from branchline.cli.score import score
from branchline.cli.serve.command import serve as serve_command
from branchline.cli.sign_in_link import sign_in_link
from branchline.cli.simulate.command import simulate as simulate_command


@click.group(
    commands=[
        serve_command,
        score,
        simulate_command,
        ladder_command,
        bot_command,
        export_command,
        replay,
        board_command,
        invite,
        operator,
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
    """A self-hosted multiplayer server for board games."""


board_command.add_command(balance)
