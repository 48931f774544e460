"""The API's pages are true."""

import doctest

import pytest

from branchline.service.game.settings import Settings
from branchline.titles import TITLES
from testkit import docs
from testkit.server import contract


def test_the_example_plays_a_whole_game(server):
    before = server.service.play.moves_made
    docs.play_the_example_game(server.url)
    assert server.service.play.moves_made > before + 10


@pytest.mark.parametrize("page", ["programmers/ticket-to-ride.md", "programmers/carcassonne.md"])
def test_the_engine_does_at_a_prompt_what_the_page_shows(page):
    session = doctest.DocTestParser().get_doctest(docs.block(page, "pycon"), {}, page, None, 0)
    outcome = doctest.DocTestRunner().run(session)
    assert (outcome.failed, outcome.attempted > 5) == (0, True)


def test_the_pages_name_every_call_frame_action_event_and_option():
    schema = contract.openapi()
    page = "".join(file.read_text("utf-8") for file in (docs.DOCS / "reference").iterdir())
    names = [
        f"{method.upper()} {path.removeprefix('/api/v1')}`"
        for path, operations in schema["paths"].items()
        for method in operations
        if path.startswith("/api/v1") and not path.endswith("/socket")
    ]
    for union in ("ClientFrame", "ServerFrame", "Action", "Event", "Order"):
        described = schema["components"]["schemas"][union]
        for part in described.get("anyOf", [described]):
            named = schema["components"]["schemas"].get(part.get("$ref", "").rpartition("/")[2], part)
            names += named["discriminator"]["mapping"]
    names += [name for title in TITLES.values() for name in title.schemas.options.model_fields]
    names += Settings.model_fields
    assert [name for name in names if f"| `{name}`" not in page and f"### `{name}" not in page] == []
