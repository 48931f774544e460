import json
import re
from random import Random

import pytest

from branchline.bots.ticket_to_ride.hints import LINES
from branchline.bots.ticket_to_ride.levels import MediumBot
from branchline.rules import ticket_to_ride as ttr
from branchline.titles import MANIFESTS
from testkit import ROOT
from testkit.ticket_to_ride.bot_games import Game
from testkit.ticket_to_ride.positions import claim, position, situation

hint = MANIFESTS["ticket_to_ride"].hint


def test_a_hint_names_the_route_and_its_ticket():
    state = position(
        "3 pink",
        routes={0: ["sarajevo:sofia"]},
        tickets={0: ["budapest:sofia"]},
        trains={1: 3},
        hands={1: "9 white"},
    )
    assert hint(situation(state, 0, Random(0))) == (
        claim("budapest:sarajevo", "3 pink"),
        {
            "code": "hint_ticket_route",
            "detail": "Claim Budapest–Sarajevo: it is on your way for Budapest–Sofia.",
            "params": {"route": "budapest:sarajevo", "ticket": "budapest:sofia"},
        },
    )


@pytest.mark.parametrize("options", [{}, {"board": "uk", "event_cards": True}])
def test_every_hint_of_a_game_is_a_legal_move_with_one_line(options):
    game, codes = Game(2, 5, trains=22, **options), set()
    for seat in game.moves([MediumBot()] * 2):
        if seat == 0:
            action, reason = hint(game.situation(seat))
            ttr.apply(game.state, seat, action)
            assert re.fullmatch(r"[^{}\n]{20,170}\.", reason["detail"])
            assert json.loads(json.dumps(reason)) == reason
            codes.add(reason["code"])
    assert len(codes) >= 5


def test_the_manual_lists_each_code_with_its_parameters_and_line():
    manual = (ROOT / "docs" / "reference/ticket-to-ride.md").read_text(encoding="utf-8")
    assert dict(re.findall(r"^\| `hint_(\w+)` \| (.+) \|$", manual, re.MULTILINE)) == LINES
