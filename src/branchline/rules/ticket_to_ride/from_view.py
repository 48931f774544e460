"""A state rebuilt from a view."""

from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import Stream
from branchline.rules.ticket_to_ride.play.cards import EMPTY_HAND, LOCOMOTIVE
from branchline.rules.ticket_to_ride.state import Claim, Player, Setup, State

UNKNOWN = "?"


def known_state(setup: Setup, view: Json) -> State:
    """A state with only what the view shows.

    The piles have their true size and no true card. Other players hold nothing.
    """
    shown, you, tunnel = view["players"], view["you"], view["tunnel"]
    players = [Player(EMPTY_HAND, player["trains"], player["score"]) for player in shown]
    if you is not None:
        players[you] = players[you]._replace(
            hand=view["hand"], tickets=tuple(view["tickets"]), offered=tuple(view["offered"])
        )
    return State(
        setup=setup,
        stream=Stream(b""),
        players=tuple(players),
        deck=(LOCOMOTIVE,) * view["deck"],
        discards=(LOCOMOTIVE,) * view["discards"],
        display=tuple(view["display"]),
        ticket_pile=(UNKNOWN,) * view["ticket_pile"],
        tickets_out=(),
        owners={route: seat for seat, player in enumerate(shown) for route in player["routes"]},
        stations={city: seat for seat, player in enumerate(shown) for city in player["stations"]},
        turn=view["turn"],
        phase=view["phase"],
        claim=tunnel and Claim(tunnel["route"], tunnel["cards"], tuple(tunnel["revealed"]), tunnel["extra"]),
        final_turns=view["final_turns"],
    )
