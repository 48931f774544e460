"""Games on boards at the limits, and the work that a server does at their costliest moments."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random

import orjson

from branchline.bots.core.bot import RandomBot, Situation
from branchline.rules.core.protocol import Json, Terms
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.pack import Holder, pack_of, with_pack
from branchline.rules.ticket_to_ride.play.cards import COLORS
from branchline.rules.ticket_to_ride.state import State
from branchline.titles import MANIFESTS
from testkit.ticket_to_ride.odd_boards import OddBoard
from testkit.ticket_to_ride.seeded_games import TITLE

EVERY_CARD = {"event_cards": True, "extension_cards": [card.id for card in CARDS.values() if card.extension]}


def situation(odd: OddBoard, state: State, random: Random) -> Situation:
    seat = TITLE.waiting_for(state)[0]
    view, options = partial(TITLE.view, state, seat), state.setup.options.model_dump()
    return Situation(odd.board, options, view, TITLE.legal(state, seat), (), random, TITLE)


def random_game(odd: OddBoard, options: Json) -> list[State]:
    """Every state, from the deal to the end."""
    terms = Terms(odd.board, {**odd.options, **options}, odd.seats, TITLE.rules_version, bytes(32))
    states, random = [TITLE.set_up(terms)[0]], Random(0)
    while (state := states[-1]).phase != "finished":
        if waiting := TITLE.waiting_for(state):
            states.append(
                TITLE.apply(state, waiting[0], RandomBot().choose(situation(odd, state, random)))[0]
            )
        else:
            states.append(TITLE.time_up(state)[0])
    return states


def with_everything(state: State) -> State:
    """The player whose turn it is holds every ticket, nine of each train card, and many event cards."""
    offered = {ticket for player in state.players for ticket in player.offered}
    tickets = tuple(ticket for ticket in state.setup.board.tickets if ticket not in offered)
    rich = state.player._replace(tickets=tickets, hand=dict.fromkeys(COLORS, 9))
    players = tuple(
        rich if player is state.player else player._replace(tickets=()) for player in state.players
    )
    held = tuple(card.id for card in CARDS.values() if card.acts_on_claim or card.aim == "route")
    holders = tuple(Holder((*held, "busing") if player is rich else ()) for player in players)
    return with_pack(state._replace(players=players, ticket_pile=()), holders=holders)


def moments(states: list[State]) -> Iterator[State]:
    """The opening, three turns, a later offer of tickets, and a last turn."""
    turns = [s for s in states if s.phase == "action" and not pack_of(s).window and not s.claim]
    turns = [s for s in turns if "draw_card" in TITLE.legal(s, s.turn).types()] or turns
    yield states[0]
    yield from turns[len(turns) // 6 :: len(turns) // 3 + 1]
    yield from [s for s in states if s.phase == "tickets" and not pack_of(s).window][-1:]
    yield turns[-1]._replace(final_turns=2)


def jobs(odd: OddBoard, state: State) -> Mapping[str, Callable[[], object]]:
    asked = situation(odd, state, Random(0))
    view, levels = asked.view, MANIFESTS[TITLE.id].bots
    about = {"type": "keep_tickets", "tickets": view["offered"]} if view["offered"] else None
    return {
        "read": lambda: TITLE.read_board(odd.file),
        "legal": lambda: orjson.dumps(TITLE.legal(state, view["you"]).compact()),
        "advice": lambda: TITLE.advice(odd.board, asked.options, view, (), about),
        "score": lambda: TITLE.result(state._replace(phase="finished")),
        **{level: partial(levels[level]().choose, asked) for level in ("easy", "medium", "hard")},
    }
