"""How long the bots think, in CPU time, beside `easy` in the same positions.

    python -m bench.bots.thinking --games 6 --preset europe --players 2

"Warm" is a process that has followed the game and remembers its searches, as the simulator does. "Cold" has
only met the board: the worst that a server's worker can be.
"""

import hashlib
import time
from collections import defaultdict
from random import Random
from statistics import fmean

import click

from branchline.bots.core.bot import Situation
from branchline.bots.core.bot_game import play_game
from branchline.rules.core.protocol import Json, Terms
from branchline.titles import MANIFESTS, PRESETS, TITLES
from testkit.ticket_to_ride.bot_caches import forget_searches


class Recorder:
    """Plays as `hard`, and keeps the situations that it meets."""

    def __init__(self) -> None:
        self.situations: list[Situation] = []

    def choose(self, situation: Situation) -> Json:
        # Built now, so that the timings leave the engine out.
        parts = situation.view, list(situation.legal), situation.events
        title = TITLES["ticket_to_ride"]
        self.situations.append(Situation(situation.board, situation.options, *parts, Random(0), title))
        return MANIFESTS["ticket_to_ride"].bots["hard"]().choose(situation)


@click.command(help=__doc__.partition("\n")[0])
@click.option("--games", type=click.IntRange(1), default=6, show_default=True)
@click.option("--preset", type=click.Choice(["europe", "uk-cynical"]), default="europe")
@click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True)
def main(games: int, preset: str, players: int) -> None:
    title = TITLES[PRESETS[preset].title]
    options = title.check_options(PRESETS[preset].options)
    board, levels = title.read_board(title.board_file(options)), MANIFESTS[title.id].bots
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for game in range(games):
        seed = hashlib.sha256(f"thinking:{game}".encode()).digest()
        recorder = Recorder()
        bots = [recorder, *(levels["medium"]() for _ in range(players - 1))]
        play_game(
            title, Terms(board, options, players, title.rules_version, seed), bots, [Random(0)] * players
        )
        for level, make in levels.items():
            for memory in ("warm", "cold") if level != "easy" else ("cold",):
                forget_searches()
                for situation in recorder.situations:
                    if memory == "cold":
                        forget_searches()
                    began = time.process_time()
                    make().choose(situation)
                    times[level, memory].append(1000 * (time.process_time() - began))
    easy = fmean(times["easy", "cold"])
    click.echo(f"{len(times['easy', 'cold'])} moves    mean ms  slowest ms  × easy")
    for (level, memory), moves in times.items():
        click.echo(f"{level:7}{memory} {fmean(moves):9.1f} {max(moves):11.0f} {fmean(moves) / easy:7.1f}")


if __name__ == "__main__":
    main()
