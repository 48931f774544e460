"""Builds Ticket to Ride positions from a few words, and plays games out."""

import hashlib
from collections import Counter
from random import Random

from branchline.bots.core.bot import RandomBot, Situation
from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.board.built_in import built_in
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, plus
from branchline.rules.ticket_to_ride.state import Player
from branchline.titles import TITLES

EUROPE = built_in("europe")
SEED = hashlib.sha256(b"1").digest()


def row(text):
    """'2 red loco -' is two reds, a locomotive and a gap."""
    found, count = [], 1
    for word in text.split():
        if word.isdigit():
            count = int(word)
        else:
            found += [{"loco": "locomotive", "-": None}.get(word, word)] * count
            count = 1
    return tuple(found)


def cards(text):
    return dict(Counter(row(text)))


def position(
    hand="",
    *,
    players=2,
    display="red blue green yellow black",
    deck="20 white",
    discards="",
    hands=None,
    routes=None,
    stations=None,
    tickets=None,
    trains=None,
    options=None,
    **fields,
):
    """Seat 0 is to act. `hands`, `routes`, `stations`, `tickets` and `trains` are keyed by seat."""
    state = ttr.new_game(players, SEED, **(options or {}))
    hands, routes, tickets = {0: hand, **(hands or {})}, routes or {}, tickets or {}
    seated = []
    for seat in range(players):
        own = [state.setup.board.routes[route] for route in routes.get(seat, ())]
        seated.append(
            Player(
                hand=plus(EMPTY_HAND, row(hands.get(seat, ""))),
                trains=(trains or {}).get(
                    seat, state.setup.options.trains - sum(route.length for route in own)
                ),
                score=sum(route.points for route in own),
                tickets=tuple(tickets.get(seat, ())),
            )
        )
    held = {ticket for own in tickets.values() for ticket in own}
    defaults = {
        "players": tuple(seated),
        "display": row(display),
        "deck": row(deck),
        "discards": row(discards),
        "ticket_pile": tuple(ticket for ticket in state.ticket_pile if ticket not in held),
        "owners": {route: seat for seat, own in routes.items() for route in own},
        "stations": {city: seat for seat, own in (stations or {}).items() for city in own},
        "turn": 0,
        "phase": "action",
    }
    return state._replace(**{**defaults, **fields})


def draw(slot=None):
    return {"type": "draw_card", "slot": slot}


def claim(route, paid):
    return {"type": "claim_route", "route": route, "cards": cards(paid)}


def extra(paid):
    return {"type": "pay_extra", "cards": cards(paid)}


def station(city, paid):
    return {"type": "build_station", "city": city, "cards": cards(paid)}


def keep(*tickets):
    return {"type": "keep_tickets", "tickets": list(tickets)}


GIVE_UP = {"type": "give_up"}
PASS = {"type": "pass"}
DRAW_TICKETS = {"type": "draw_tickets"}


def play(state, *actions):
    """Each action is taken by whoever's turn it then is."""
    for action in actions:
        state, _ = ttr.apply(state, state.turn, action)
    return state


def refusal(state, action, seat=None):
    """The error that the action meets. It must not be on offer either."""
    seat = state.turn if seat is None else seat
    assert action not in ttr.legal(state, seat).all()
    try:
        ttr.apply(state, seat, action)
    except ttr.RuleError as error:
        return error
    raise AssertionError(f"{action} was accepted")


def hand_of(state, seat=0):
    return {color: count for color, count in state.players[seat].hand.items() if count}


def situation(state, seat, random, events=()):
    return Situation(
        board=built_in(state.setup.options.board),
        options=state.setup.options.model_dump(),
        view=ttr.view(state, seat),
        legal=ttr.legal(state, seat).all(),
        events=events,
        random=random,
        title=TITLES["ticket_to_ride"],
    )


def steps(state, seed, bots=None):
    """Plays to the end, and yields (state before, seat, action, state after, events) for each action."""
    random = Random(seed)
    bots = bots or [RandomBot()] * len(state.players)
    for _ in range(5000):
        if ttr.result(state):
            return
        seat = random.choice(ttr.waiting_for(state))
        action = bots[seat].choose(situation(state, seat, random))
        after, events = ttr.apply(state, seat, action)
        yield state, seat, action, after, events
        state = after
    raise AssertionError("The game did not end")


def finish(state, seed, bots=None):
    *_, (_, _, _, last, _) = steps(state, seed, bots)
    return last
