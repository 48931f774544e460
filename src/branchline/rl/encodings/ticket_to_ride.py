"""Ticket to Ride. A claim is its route and then its payment, and a choice of tickets is each one kept."""

from collections.abc import Iterator, Sequence
from typing import get_args

from branchline.rl.encoding import Encoding, Parts, Shapes, Spelling, numbered, words_for
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.cynical.adviser import CynicalCardCount
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.steps import Step
from branchline.rules.ticket_to_ride.play.cards import COLORS, FULL_DECK, Cards
from branchline.rules.ticket_to_ride.play.deck import DISPLAY_SLOTS

_COLORS, _PHASES, _EVENT_CARDS = numbered(COLORS), numbered(get_args(Step)), numbered(CARDS)
_SLOTS = range(DISPLAY_SLOTS)
_TRACKS = range(2, 13)
"""The numbers that a track can have, if an event card adds it."""
_PAYMENTS = [f"pay {count} {color}" for color in COLORS for count in range(1, FULL_DECK.count(color) + 1)]


class TicketToRideEncoding(Encoding[Board]):
    def __init__(self, board: Board, options: Json, seats: int, seat: int) -> None:
        super().__init__(board, options, seats, seat)
        self._routes, self._cities, self._tickets = map(numbered, (board.routes, board.cities, board.tickets))
        self._cynical: bool = options["event_cards"]
        self._count = CynicalCardCount()

    def see(self, event: Json) -> None:
        self._count.see(event)

    def words(self) -> Sequence[str]:
        words = [
            *words_for("draw_card", (*_SLOTS, "deck")),
            *("draw_tickets", "pay_extra", "give_up", "pass"),
            *words_for("route", self._routes),
            *words_for("station", self._cities),
            *words_for("keep", self._tickets),
            *_PAYMENTS,
        ]
        if self._cynical:
            words += ["draw_event", *words_for("play", CARDS), *words_for("discard", CARDS)]
            words += [*words_for("with", CARDS), *words_for("player", range(self.seats))]
            words += words_for("take", (*_SLOTS, "deck", "event_deck", "ticket_pile"))
            words += words_for("added_track", _TRACKS)
        return words

    def spell(self, action: Json, view: Json) -> Spelling | None:
        paid = [f"pay {count} {color}" for color, count in action.get("cards", {}).items()]
        words: tuple[str, ...] = (action["type"],)
        match action["type"]:
            case "claim_route":
                words = self._track(action["route"])
                paid += words_for("with", action.get("events", ()))
            case "build_station":
                words = (f"station {action['city']}",)
            case "draw_card":
                words = (f"draw_card {'deck' if action['slot'] is None else action['slot']}",)
            case "keep_tickets":
                return Spelling((), frozenset(words_for("keep", action["tickets"])))
            case "play_event":
                words = (f"play {action['card']}", *self._target(action))
            case "discard_event":
                words = (f"discard {action['card']}",)
            case "hold_on":
                return None  # No clock runs.
        return Spelling(words, frozenset(paid))

    def _track(self, route: str) -> tuple[str, ...]:
        if route in self._routes:
            return (f"route {route}",)
        first, _, number = route.rpartition(":")
        return f"route {first}", f"added_track {number}"

    def _target(self, action: Json) -> Iterator[str]:
        if "player" in action:
            yield f"player {self.relative(action['player'])}"
        if "route" in action:
            yield from self._track(action["route"])
        if "take" in action:
            yield f"take {action['take']}"

    def _printed(self, route: str) -> int:
        """An added track counts as the first printed one beside it."""
        return self._routes[route if route in self._routes else route.rpartition(":")[0]]

    def shapes(self) -> Shapes:
        seats, colors = self.seats, len(COLORS)
        shapes: Shapes = {
            "phase": (len(_PHASES),),
            "table": (5,),  # The deck, discards and ticket pile; the last round, and its turns left.
            "players": (seats, 6),  # On turn, trains, cards, tickets, score, stations.
            "cards": (seats, colors),  # Your hand, and what each rival is known to hold.
            "display": (DISPLAY_SLOTS, colors),
            "piles": (2, colors),  # Known to be discarded; shuffled into the deck and not seen since.
            "claim": (3, colors),  # Laid out, turned up, and the extra owed in every column.
            "routes": (len(self._routes), seats + 2),  # Each seat's; closed; being claimed.
            "cities": (len(self._cities), seats + 3),  # Each seat's station; reached; wanted; on offer.
            "tickets": (len(self._tickets), 3),  # Held, on offer, joined by your own routes.
        }
        if self._cynical:
            shapes["holders"] = (seats, 4)  # Event cards, bonus points; played the top card, is its target.
            # Displayed by each seat; in hand, just drawn, on the stack, on its top, on the claim.
            shapes["event_cards"] = (len(CARDS), seats + 5)
            shapes["pack"] = (8,)  # The deck, discards, a card played, the late ban; the bill's four counts.
            shapes["targets"] = (len(self._routes),)
            shapes["shown_tickets"] = (len(self._tickets), seats)
        return shapes

    def observe(self, view: Json, parts: Parts) -> None:
        left = view["final_turns"]
        parts["phase"][_PHASES[view["phase"]]] = 1
        piles = view["deck"] / len(FULL_DECK), view["discards"] / len(FULL_DECK), view["ticket_pile"] / 40
        parts["table"][:] = *piles, left is not None, (left or 0) / self.seats
        for seat, player in enumerate(view["players"]):
            row = self.relative(seat)
            counts = (
                player["trains"] / 45,
                player["cards"] / 20,
                player["tickets"] / 10,
                player["score"] / 100,
            )
            parts["players"][row] = seat == view["turn"], *counts, len(player["stations"]) / 3
            parts["cards"][row] = _counts(self._count.held[seat] if row else view["hand"])
            parts["routes"][[self._printed(route) for route in player["routes"]], row] = 1
            parts["cities"][[self._cities[city] for city in player["stations"]], row] = 1
        for slot, card in enumerate(view["display"]):
            if card:
                parts["display"][slot, _COLORS[card]] = 1
        parts["piles"][:] = _counts(self._count.discards), _counts(self._count.pool)
        if claim := view["tunnel"] or view.get("claim"):
            parts["routes"][self._printed(claim["route"]), -1] = 1
            parts["claim"][0] = _counts(claim["cards"])
            parts["claim"][1] = [claim.get("revealed", []).count(color) / 3 for color in COLORS]
            parts["claim"][2] = claim.get("extra", 0) / 3
        self._observe_tickets(view, parts)
        if self._cynical:
            self._observe_event_cards(view, parts)

    def _observe_tickets(self, view: Json, parts: Parts) -> None:
        networks: dict[str, set[str]] = {}
        for name in view["players"][self.seat]["routes"]:
            route = self.board.routes.get(name) or self.board.routes[name.rpartition(":")[0]]
            joined = networks.get(route.a, {route.a}) | networks.get(route.b, {route.b})
            networks |= dict.fromkeys(joined, joined)
        parts["cities"][[self._cities[city] for city in networks], -3] = 1
        for column, names in enumerate((view["tickets"], view["offered"])):
            for name in names:
                ticket = self.board.tickets[name]
                done = ticket.reached(lambda a, b: b in networks.get(a, ())) is not None
                parts["tickets"][self._tickets[name], [column, 2]] = 1, done
                if not done:
                    ends = [self._cities[city] for city in (*ticket.starts, *ticket.ends)]
                    parts["cities"][ends, column - 2] += ticket.points / 20

    def _observe_event_cards(self, view: Json, parts: Parts) -> None:
        pack, claim, stack = view["event_cards"], view["claim"], view["event_cards"]["stack"]
        top = stack[-1] if stack else {}
        parts["routes"][[self._printed(route) for route in view["closed"]], -2] = 1
        parts["targets"][[self._printed(play["route"]) for play in stack if play["route"]]] = 1
        for seat, holder in enumerate(pack["players"]):
            row, counts = self.relative(seat), (holder["cards"] / 5, holder["bonus_points"] / 10)
            parts["holders"][row] = *counts, seat == top.get("seat"), seat == top.get("on")
            parts["event_cards"][[_EVENT_CARDS[card] for card in holder["displayed"]], row] = 1
            parts["shown_tickets"][[self._tickets[name] for name in holder["shown_tickets"]], row] = 1
        played = [play["card"] for play in stack]
        places = pack["hand"], pack["drawn"], played, played[-1:], claim["events"] if claim else ()
        for column, cards in enumerate(places, self.seats):
            parts["event_cards"][[_EVENT_CARDS[card] for card in cards], column] = 1
        parts["pack"][:4] = pack["deck"] / 50, pack["discards"] / 50, pack["played_in_turn"], pack["late_ban"]
        if claim:
            bill = claim["bill"]
            parts["pack"][4:] = bill["cards"] / 6, bill["locomotives"], bill["any_color"], bill["tunnel"]


def _counts(cards: Cards) -> list[float]:
    return [cards.get(color, 0) / 6 for color in COLORS]


ENCODING = TicketToRideEncoding
