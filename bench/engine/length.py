"""How long each Ticket to Ride preset lasts, in turns of `medium` bots.

python -m bench.engine.length [GAMES] [PRESET...]
"""

import sys
from random import Random
from statistics import mean, stdev

from branchline.bots.core.bot_game import game_secret, play_game
from branchline.bots.ticket_to_ride.levels import MediumBot
from branchline.rules.core.protocol import Json, Terms
from branchline.titles import PRESETS, TITLES

TITLE = TITLES["ticket_to_ride"]
PLAYERS = 3


def play(preset: str, number: int) -> tuple[int, Json]:
    """Returns the turns taken after the opening choice of tickets, and the result."""
    options = TITLE.check_options(PRESETS[preset].options)
    board = TITLE.read_board(TITLE.board_file(options))
    terms = Terms(board, options, PLAYERS, TITLE.rules_version, game_secret(0, number, "deal"))
    actors: list[int | None] = []
    randoms = [Random(game_secret(0, number, f"seat {seat}")) for seat in range(PLAYERS)]
    ending = play_game(TITLE, terms, [MediumBot()] * PLAYERS, randoms, lambda seat, *_: actors.append(seat))
    actors = actors[1 + PLAYERS :]
    return sum(seat != before for seat, before in zip(actors, [None, *actors], strict=False)), ending.result


def main(games: int, presets: list[str]) -> None:
    for preset in presets:
        turns, results = zip(*(play(preset, number) for number in range(games)), strict=True)
        players = [player for result in results for player in result["players"]]
        kept = mean(len(player["tickets"]) for player in players)
        completed = mean(player["tickets_completed"] for player in players)
        error = 1.96 * stdev(turns) / games**0.5
        print(
            f"{preset:18} {mean(turns):4.0f} ± {error:.0f} turns, {completed:.1f} of {kept:.1f} tickets each"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12, sys.argv[2:] or ["europe", "europe-short"])
