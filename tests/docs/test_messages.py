"""The browser's English catalogues have a message for all that the titles name."""

import json
from typing import get_args

import pytest

from branchline.bots.ticket_to_ride.review.lines import LINES
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.tramways.events import Event
from branchline.rules.tramways.refusals import REFUSALS
from branchline.titles import TITLES
from testkit import ROOT

CLIENT = ROOT / "static" / "src"


def english(folder, pattern="**/en.json"):
    files = (CLIENT / folder / "locales").glob(pattern)
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


@pytest.mark.parametrize("title", TITLES.values(), ids=list(TITLES))
def test_the_home_page_and_the_lobby_have_a_message_for_each_preset_and_option(title):
    names = english(f"titles/{title.id}", "names/en.json")
    presets = {f"preset.{preset.id}{part}" for preset in title.presets for part in ("", ".hint")}
    assert {"title.name", *presets} - names.keys() == set()
    lobby = names | english(f"titles/{title.id}", "options/en.json") | english("", "options/en.json")
    options = title.schemas.options.model_json_schema()["properties"]
    wanted = {f"option.{name}" for name in options}
    wanted |= {f"option.group.{option['x-group']}" for option in options.values() if "x-group" in option}
    wanted |= {f"option.{name}.{value}" for name in options for value in options[name].get("enum", ())}
    assert wanted - lobby.keys() == set()


def test_the_cards_that_translators_see_are_those_that_the_server_sends():
    parts = ("title", "text", "quip")
    sent = {f"card.{card.id}.{part}": getattr(card, part) for card in CARDS.values() for part in parts}
    assert english("titles/ticket_to_ride", "cards/en.json") == sent


def test_every_line_of_a_ticket_to_ride_review_has_its_words():
    assert {f"advice.{code}" for code in LINES} - english("titles/ticket_to_ride").keys() == set()


def test_every_tile_has_its_name():
    title = TITLES["carcassonne"]
    tiles = title.board_file(title.check_options({}))["tiles"]
    assert {f"tile.{tile['id']}": tile["name"] for tile in tiles}.items() <= english(
        "titles/carcassonne"
    ).items()


def test_every_refusal_and_event_of_tramways_has_its_words():
    events = {get_args(event.__annotations__["type"])[0] for event in get_args(Event)} - {"step_taken"}
    wanted = {f"error.{code}" for code in REFUSALS} | {f"told.{event}" for event in events}
    assert wanted - english("titles/tramways").keys() == set()
