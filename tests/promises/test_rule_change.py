"""A later release changes two rules. Games from before it, finished or not, keep theirs."""

import pytest

from branchline.rules.ticket_to_ride.editions import known_state
from branchline.rules.ticket_to_ride.title import TicketToRide
from branchline.rules.ticket_to_ride.variant import Variant
from branchline.service.records import record_file
from tests.promises.opening import opened
from tests.promises.playing import Sitting
from tests.promises.releases import RELEASES, unpack

RELEASE = RELEASES[0]
NEXT = TicketToRide.rules_version + 1
BONUS = 1000


def change_rules(monkeypatch, applies):
    """The deck is cut after each turn, and everyone scores a bonus."""
    after_turn, holding = Variant.after_turn, Variant.holding

    def cut(variant, state):
        state = after_turn(variant, state)
        return state._replace(deck=state.deck[1:] + state.deck[:1]) if applies(state.setup) else state

    def with_bonus(variant, state, seat, held):
        held = holding(variant, state, seat, held)
        return held._replace(bonus_points=BONUS) if applies(state.setup) else held

    monkeypatch.setattr(TicketToRide, "rules_version", NEXT)
    monkeypatch.setattr(Variant, "after_turn", cut)
    monkeypatch.setattr(Variant, "holding", with_bonus)


def old_record():
    return record_file.read(unpack(RELEASE / "record-europe.json.xz"))


def best(result):
    return max(player["total"] for player in result["players"])


def test_old_games_keep_their_rules_and_new_games_get_the_new(monkeypatch, tmp_path):
    with monkeypatch.context() as later:
        change_rules(later, lambda setup: setup.rules_version >= NEXT)
        assert record_file.verify(old_record()) == old_record()["result"]
        with opened(RELEASE, tmp_path) as old:
            assert old.losses("europe finished") + old.losses("europe eventful") == []
            assert old.host.get(old.sitting("europe finished").game, "record")["log"] == old_record()["log"]
            begun_before = old.sitting("europe eventful")
            begun_after = Sitting(old.server, old.host.start("easy", trains=10), {0: old.host})
            for sitting in (begun_before, begun_after):
                sitting.finish()
            before, after = (old.host.get(each.game, "record") for each in (begun_before, begun_after))
            # Advice and bots work from a view, and must reason by the game's own rules too.
            board = TicketToRide().read_board(before["board"])
            for sitting, record in ((begun_before, before), (begun_after, after)):
                known = known_state(board, record["options"], sitting.view())
                assert known.setup.rules_version == record["rules_version"]
        assert (before["rules_version"], after["rules_version"]) == (old_record()["rules_version"], NEXT)
        assert (
            best(record_file.verify(record_file.read(before)))
            < BONUS / 2
            < best(record_file.verify(record_file.read(after)))
        )

    # Without the change: the old game was played on by the old rules alone, and the new one is refused.
    assert record_file.verify(record_file.read(before)) == before["result"]
    with pytest.raises(record_file.Malformed, match="Upgrade"):
        record_file.read(after)


def test_the_same_change_without_a_new_version_is_caught(monkeypatch):
    change_rules(monkeypatch, lambda setup: True)
    with pytest.raises(record_file.Unsound):
        record_file.verify(old_record())
