"""A busy server seldom looks for garbage, so play must make none that only the collector can free."""

import gc
import weakref

import pytest

from branchline.api.server import process
from branchline.api.server.socket_protocol import SocketProtocol
from branchline.api.sockets.outbox import Outbox
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from testkit.ticket_to_ride.seeded_games import TITLE, moves, terms_of
from testkit.waiting import eventually


@pytest.fixture(autouse=True)
def no_collector():
    thresholds = gc.get_threshold()
    gc.disable()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    gc.enable()


class Knot:
    def __init__(self):
        self.itself = self


def test_a_game_with_advice_leaves_no_cycle():
    terms = terms_of("europe", 3, 3)
    played = list(moves(terms, EasyBot))
    advice_source = TITLE.advice_source(terms.board, terms.options)
    gc.freeze()
    for move in played:
        TITLE.apply(move.before, move.seat, move.action)
        TITLE.legal(move.after, 0).compact()
        advice_source.advice(TITLE.view(move.after, 0), (), None)
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    # Other tests' servers may be at work on their threads.
    makers = {str(getattr(part, "__module__", "")) for part in gc.garbage}
    gc.garbage.clear()
    assert not [maker for maker in makers if maker.startswith("branchline.rules")]


def test_a_socket_that_has_gone_is_freed_at_once(ada, game):
    gc.freeze()
    socket = ada.socket(game, advice=True)

    def parts():
        return [type(part) for part in gc.get_objects() if type(part) in (SocketProtocol, Outbox)]

    assert set(parts()) == {SocketProtocol, Outbox}
    socket.connection.close()
    eventually(lambda: not parts())


def test_young_collections_go_on_for_as_long_as_they_find_garbage(monkeypatch):
    monkeypatch.setattr(process, "SHARE_OF_TIME", 1e-12)
    monkeypatch.setattr(process.GcPolicy, "_collect_all", lambda _: gc.freeze())
    gc_policy = process.GcPolicy()

    def frees(count):
        knots = [weakref.ref(Knot()) for _ in range(count)]
        gc_policy.tick(1)
        return not any(knot() for knot in knots)

    assert [frees(process.LITTLE_GARBAGE), frees(process.LITTLE_GARBAGE), frees(1)] == [True] * 3
    assert not frees(1)


def test_a_heap_that_has_grown_is_collected_whole(monkeypatch):
    gc_policy, old = process.GcPolicy(), Knot()
    gc_policy.tick(1)
    knot, old = weakref.ref(old), None
    gc_policy.tick(process.TICKS_A_HEAP_CHECK)
    assert knot() is not None
    monkeypatch.setattr(process.sys, "getallocatedblocks", lambda: 10**10)
    gc_policy.tick(process.TICKS_A_HEAP_CHECK)
    assert knot() is None
