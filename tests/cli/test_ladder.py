import csv
import json
from collections import Counter

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.titles import MANIFESTS

RANDOM_TOO = "branchline.bots:RandomBot"


def ladder(bots, *options):
    usual = ["--games", "2", "--seed", "1", "--jobs", "1", "--option", "trains=10"]
    return CliRunner().invoke(main, ["ladder", "--bots", bots, *usual, *options], catch_exceptions=False)


def test_every_pair_meets_from_both_seats_and_the_ratings_follow_the_games(tmp_path):
    report = json.loads(ladder("random,beginner,easy", "--json", "--csv", tmp_path / "games.csv").stdout)
    with (tmp_path / "games.csv").open(newline="") as file:
        seats = list(csv.DictReader(file))
    tables = [(first["name"], second["name"]) for first, second in zip(seats[::2], seats[1::2], strict=True)]
    assert len(set(tables)) == len(tables) == report["games"] == 6
    wins = Counter()
    for seat in seats:
        wins[seat["name"]] += float(seat["win"])
    assert {bot["name"]: 4 * bot["score"] for bot in report["bots"]} == wins
    assert [bot["name"] for bot in report["bots"]] == [name for name, _ in wins.most_common()]
    assert {bot["name"]: bot["rating"] for bot in report["bots"]}[report["anchor"]] == 1200


def test_a_clean_sweep_gets_a_finite_rating_and_a_warning():
    lines = ladder("random,easy", "--players", "3", "--option", "trains=15").stdout.splitlines()
    assert lines[1].split() == ["easy", "1200", "anchor", "100.0%", "–", "100%"]
    assert lines[2].split()[:2] == ["random", "920"]  # Odds of ½ to 2½.
    assert "random lost every game" in lines[-2]
    assert lines[-1].startswith("2 games of europe for 3 players, with seed 1")


@pytest.mark.parametrize(
    ("bots", "anchor", "rating"),
    [
        ("random,beginner", "beginner", MANIFESTS["ticket_to_ride"].ratings["beginner"]),
        (f"{RANDOM_TOO},random", RANDOM_TOO, 1500),
    ],
)
def test_without_easy_another_bot_is_the_anchor(bots, anchor, rating):
    report = json.loads(ladder(bots, "--json", "--games", "1").stdout)
    assert (report["anchor"], {bot["name"]: bot["rating"] for bot in report["bots"]}[anchor]) == (
        anchor,
        rating,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["easy"], "Name 2 to 50 bots, not 1"),
        (["easy,hard,easy"], "easy is named twice"),
        (["easy,best"], 'There is no bot "best"'),
        (["easy,hard", "--players", "6"], "europe takes 2 to 5 players, not 6"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    result = ladder(*arguments)
    assert (bool(result.exit_code), result.stdout) == (True, "")
    assert message in result.stderr
