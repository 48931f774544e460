"""Plays games among the bots and keeps them, for `tools.fit_review` and `bench.bots.review`.

    python -m tools.bot_games games.jsonl europe:hard,hard:200 usa:hard,medium,medium:40

Each game is a line of JSON with its `preset`, `bots`, `seed` and `actions`. The file is added to.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import click

from branchline.bots.core.bot_game import game_secret
from branchline.bots.core.review.replay import Entry
from branchline.titles import MANIFESTS, PRESETS
from testkit.reviews import Played, play, terms_of

HELD_OUT_ONE_IN = 3

files_argument = click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
title_argument = click.argument("title", type=click.Choice(list(MANIFESTS)))


class Stored(NamedTuple):
    preset: str
    bots: list[str]
    game: Played

    @property
    def held_out(self) -> bool:
        """Whether the fit must not see it. It goes by the deal, which several games may share."""
        return self.game.terms.seed[0] % HELD_OUT_ONE_IN == 0


def stored_line(preset: str, bots: list[str], game: Played) -> str:
    actions = [[entry.seat, entry.action] for entry in game.log]
    return json.dumps({"preset": preset, "bots": bots, "seed": game.terms.seed.hex(), "actions": actions})


def read_games(title: str, files: Iterable[Path]) -> Iterator[Stored]:
    for file in files:
        for line in map(json.loads, file.read_text().splitlines()):
            if (preset := PRESETS[line["preset"]]).title == title:
                manifest, seed = MANIFESTS[title], bytes.fromhex(line["seed"])
                terms = terms_of(manifest, preset.options, len(line["bots"]), seed)
                log = [Entry(seat, action) for seat, action in line["actions"]]
                yield Stored(preset.id, line["bots"], Played(manifest, terms, log))


@click.command(help=__doc__.partition("\n")[0])
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("series", nargs=-1, required=True, metavar="PRESET:LEVEL,LEVEL:GAMES...")
@click.option("--seed", default=0, help="Change it to add other games to a series.")
def main(file: Path, series: tuple[str, ...], seed: int) -> None:
    for each in series:
        name, levels, count = each.split(":")
        preset, bots = PRESETS[name], levels.split(",")
        manifest = MANIFESTS[preset.title]
        for number in range(int(count)):
            deal = game_secret(seed, number, f"{name}:{levels}")
            game = play(manifest, preset.options, [manifest.bots[level]() for level in bots], deal)
            with file.open("a") as out:
                print(stored_line(name, bots, game), file=out)


if __name__ == "__main__":
    main()
