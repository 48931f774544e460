"""A program that was written against a release keeps working."""

import json

import click
import jsonpatch
import pytest

from tests.promises.breaks import breaks
from tests.promises.releases import RELEASES
from tests.promises.surface import command_names, python_names, surface

C = "/schemas/components"
VIEW = "GET ~1api~1v1~1games~1{id}~1view"
TEXT = {"type": "string"}
NEW_FRAME = {"type": "object", "properties": {"type": {"const": "emote"}}, "required": ["type"]}


@pytest.fixture(scope="module")
def today():
    return json.loads(json.dumps(surface()))


def test_there_is_a_release_to_hold_to():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_nothing_that_a_release_offered_is_broken(today, release):
    found = breaks(json.loads((release / "programs.json").read_text()), today)
    assert not found, "\n".join(found)


def changed(document, op, path, value=None):
    return jsonpatch.apply_patch(document, [{"op": op, "path": path, "value": value}])


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (("remove", f"/names/{VIEW}"), "/view is gone"),
        (("remove", f"/schemas/sent/{VIEW} query version"), "query version is gone"),
        (("add", f"/names/{VIEW}/needs/-", "version"), "now needs version"),
        (("remove", f"{C}/TicketToRideEuropeView/properties/deck"), "EuropeView.deck is gone"),
        (("remove", f"{C}/TicketToRidePlayerView/required/0"), "PlayerView.trains may now be missing"),
        (
            ("replace", f"{C}/TicketToRidePlayerView/properties/score/type", "number"),
            "score may now be number",
        ),
        (("add", f"{C}/SeatSummary/properties/name", {"anyOf": [TEXT, {"type": "null"}]}), "may now be null"),
        (
            ("replace", f"{C}/TicketToRidePlayerView/properties/routes/items/type", "integer"),
            "routes[] may now be",
        ),
        (("remove", f"{C}/Problem/properties/code"), "Problem.code is gone"),
        (("remove", f"{C}/PatchFrame/properties/from"), "PatchFrame.from is gone"),
        (("replace", f"{C}/AckFrame/properties/type/const", "ok"), "can no longer be ack"),
        (
            ("replace", f"{C}/TicketToRideDrawCard/properties/type/const", "take"),
            "can no longer be draw_card",
        ),
        (("add", f"{C}/Hello/required/-", "token"), "Hello.token is now required"),
        (("add", f"{C}/Hello/additionalProperties", False), "Hello now refuses fields"),
        (("remove", f"{C}/Hello/properties/legal/anyOf/1"), 'can no longer be "compact"'),
        (("replace", f"{C}/ActionRequest/properties/id/maxLength", 8), "id has a stricter maxLength"),
        (("replace", f"{C}/NewGame/properties/public/default", True), "public has another default"),
        (("remove", "/schemas/sent/settings/properties/clock/enum/1"), 'can no longer be "bank"'),
        (("remove", "/names/preset europe"), "preset europe is gone"),
        (("replace", "/names/error codes/offers", []), "has lost: stale_prompt"),
        (("remove", "/names/branchline.client.Client"), "Client is gone"),
        (("replace", "/names/branchline serve/offers", []), "has lost: --port from BRANCHLINE_PORT"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_breaking_change_is_named(today, change, found):
    assert found in "\n".join(breaks(today, changed(today, *change)))


@pytest.mark.parametrize(
    "change",
    [
        ("add", "/names/GET ~1new", {"offers": [], "needs": ["id"]}),
        ("add", f"/schemas/sent/{VIEW} query brief", TEXT),
        ("add", f"{C}/TicketToRidePlayerView/properties/mood", TEXT),
        ("add", f"{C}/Hello/properties/language", TEXT),
        ("add", f"{C}/ServerFrame/oneOf/-", NEW_FRAME),
        ("add", f"{C}/ClientFrame/oneOf/-", NEW_FRAME),
        ("add", f"{C}/SeatSummary/properties/color/enum/-", "white"),
        ("replace", f"{C}/SeatSummary/properties/total", {"type": "integer"}),
        ("replace", f"{C}/ActionRequest/properties/id/maxLength", 1000),
        ("remove", f"{C}/NewGame/required/0"),
    ],
    ids=lambda change: change[1],
)
def test_an_addition_passes(today, change):
    assert breaks(today, changed(today, *change)) == []


def test_so_does_renaming_a_component(today):
    assert (
        breaks(today, json.loads(json.dumps(today).replace('"TicketToRidePlayerView"', '"SeatView"'))) == []
    )


def between(old, new):
    schemas = {"sent": {}, "received": {}, "components": {}}
    return breaks({"names": old, "schemas": schemas}, {"names": new, "schemas": schemas})


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        (lambda game, seat=0, fast=False: None, True),
        (lambda game=None, seat=0: None, True),
        (lambda seat=0, game=None: None, False),
        (lambda table, seat=0: None, False),
        (lambda game, seat=1: None, False),
        (lambda game, *, seat=0: None, False),
        (lambda game, seat=0, *, fast: None, False),
    ],
)
def test_a_function_may_only_gain_optional_parameters(now, kept):
    assert (between(python_names("f", lambda game, seat=0: None), python_names("f", now)) == []) is kept


def test_a_class_keeps_its_methods_attributes_and_kind():
    class Before(ValueError):
        def __init__(self):
            self.code = self._private = 1

        def explain(self): ...

    class After(Exception):
        def __init__(self): ...

    found = between(python_names("E", Before), python_names("E", After))
    assert found == ["E has lost: code", "E has lost: is a ValueError", "E.explain is gone"]


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ([click.Option(["--games", "-n"], default=1), click.Option(["--json"], is_flag=True)], True),
        ([click.Option(["--count"], default=1)], False),
        ([click.Option(["--games"], default=2)], False),
        ([click.Option(["--games"], default=1), click.Argument(["file"])], False),
    ],
)
def test_a_command_may_only_gain_optional_flags(now, kept):
    before = command_names("c", click.Command("c", params=[click.Option(["--games"], default=1)]))
    assert (between(before, command_names("c", click.Command("c", params=now))) == []) is kept
