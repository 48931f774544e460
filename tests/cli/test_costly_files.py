"""`score` and `replay` get through any file in bounded memory, with one line to say what is wrong."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from branchline.cli import main
from branchline.rules.core.validation import MOST_ITEMS
from branchline.service.support.json_depth import MOST_CONTAINERS
from testkit.server.records import finished_record

LIMITED = """
from branchline.service.support.process_pool import limit_memory
limit_memory()
import branchline.cli.__main__
"""


def run(command, document):
    return CliRunner().invoke(main, [command, "-"], input=json.dumps(document))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit")
def test_ten_megabytes_of_bad_players_are_refused_within_a_workers_memory():
    file = b'{"players":[' + b"1," * 5_000_000 + b"1]}"
    done = subprocess.run([sys.executable, "-c", LIMITED, "score", "-"], input=file, capture_output=True)
    assert done.stderr == b"Error: That is not a position: players.0: Input should be a valid dictionary\n"


@pytest.mark.parametrize(
    ("document", "said"),
    [
        ({"players": [{}] * MOST_CONTAINERS}, "over 600,000 lists and objects"),
        ({"players": [{}] * 6}, "The game takes 2 to 5 players, not 6."),
        ({"players": [{}] * (MOST_ITEMS + 1)}, "players: List should have at most 1000 items"),
        ({"players": [{"routes": [1] * 900}] * 900}, "players.0.routes.0: Input should be a valid string\n"),
        ({"players": [], "options": dict.fromkeys(map(str, range(9000)), 1)}, "not permitted; and more\n"),
        ({"players": 2, "turns": [{"tile": "E", "relocations": [1] * 900}]}, "a valid dictionary\n"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_position_is_refused_for_its_first_fault(document, said):
    result = run("score", document)
    assert (result.exit_code, said in result.output) == (1, True)


def test_a_long_run_of_accents_in_a_name_is_cut_before_it_is_normalised():
    name, record = "a" + "\u0301\u0316" * 500 + "\u0327" * 1000, finished_record()
    record["seats"][0]["name"] = name
    for result in (run("score", {"players": [{"name": name}, {}]}), run("replay", record)):
        # Normalising the whole name would sort the cedillas to its front.
        assert (result.exit_code, "\u0316" in result.output, "\u0327" in result.output) == (0, True, False)
