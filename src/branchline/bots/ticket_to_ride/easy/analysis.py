"""What a bot works out about its position before it chooses. Each part is built only when it is read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from branchline.bots.core.bot import Situation
from branchline.bots.ticket_to_ride.board_capacity import trains_in_play
from branchline.bots.ticket_to_ride.easy.paths import Pathfinder, RoutePlan, Shortcut, best_shortcut
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms
from branchline.rules.ticket_to_ride.editions import known_state
from branchline.rules.ticket_to_ride.play.cards import LOCOMOTIVE, Color

SHORTCUT_CARDS = ("compulsory-purchase", "government-meddling")
MOST_CLAIMS = 4000
"""A large hand on a large board has too many to weigh."""


class Analysis:
    """The bot's analysis of its position."""

    def __init__(self, situation: Situation) -> None:
        self.view = view = situation.view
        self.state = known_state(situation.board, situation.options, view)
        self.seat: int = view["you"]
        self.me = self.state.players[self.seat]
        self.random = situation.random
        self.last_turn = self.state.final_turns is not None
        self.legal: defaultdict[str, list[Json]] = defaultdict(list)
        for action in situation.legal:
            self.legal[action["type"]].append(action)
        if len(claims := self.legal["claim_route"]) > MOST_CLAIMS:
            self.legal["claim_route"] = _one_for_each_route(claims)
        pack = view.get("event_cards")
        self.playable: list[str] = pack["hand"] if pack and not pack["late_ban"] else []
        self._displayed: list[str] = pack["players"][self.seat]["displayed"] if pack else []

    @cached_property
    def pathfinder(self) -> Pathfinder:
        return Pathfinder(self.state, self.seat)

    @cached_property
    def plan(self) -> RoutePlan:
        """The routes to claim for the bot's tickets, over the tracks that are free."""
        return self.pathfinder.plan(self.me.tickets)

    @cached_property
    def shortcut(self) -> Shortcut | None:
        """A rival's track that a card in hand reaches, and that makes the plan shorter."""
        places = {_place(route) for route in self._in_reach.values()}
        held = [track for track in self.state.owners if _place(self.routes[track]) in places]
        return best_shortcut(self.state, self.seat, self.plan, held)

    @property
    def wanted(self) -> list[Route]:
        return (self.shortcut.plan if self.shortcut else self.plan).routes

    def wants(self, track: str) -> bool:
        """Whether the plan needs this track. Either track of a double route will do."""
        return _place(self.routes[track]) in self._wanted_places

    @cached_property
    def needs(self) -> Counter[Color]:
        """What the plan takes beyond the hand. A grey route gets the colour with most to spare."""
        needs: Counter[Color] = Counter({color: -count for color, count in self.me.hand.items()})
        for route in sorted(self.wanted, key=lambda route: (route.bill.color is None, -route.length)):
            terms = self.terms(route)
            bill = terms.bill.main
            color = min(bill.colors(), key=needs.__getitem__)
            needs[color] += bill.cards - bill.locomotives + terms.turns_cards
            needs[LOCOMOTIVE] += bill.locomotives
        return needs

    @cached_property
    def routes(self) -> Mapping[str, Route]:
        """The board's tracks, and those that a card in hand could add."""
        return {**self.state.setup.board.routes, **self._in_reach}

    def terms(self, route: Route, events: Iterable[str] = ()) -> ClaimTerms:
        """What a claim of the bot's own takes, with these cards and those that it displays."""
        return ClaimTerms.printed(route).changed_by(CARDS[card] for card in (*events, *self._displayed))

    @cached_property
    def trains_in_time(self) -> int:
        """Roughly how many trains can be placed before someone ends the game."""
        setup = self.state.setup
        left = trains_in_play(setup.board, setup.options.trains, [p.trains for p in self.state.players])
        return min(left[self.seat], min(left) + 5)

    @cached_property
    def _wanted_places(self) -> set[frozenset[str]]:
        return {_place(route) for route in self.wanted}

    @cached_property
    def _in_reach(self) -> dict[str, Route]:
        found: dict[str, Route] = {}
        for card in self.playable:
            if card in SHORTCUT_CARDS and (reach := CARDS[card].reach):
                found.update(reach(self.state, self.seat))
        return found


def _one_for_each_route(claims: list[Json]) -> list[Json]:
    """One claim for each route: the first, with fewest event cards and then fewest locomotives."""
    return list({claim["route"]: claim for claim in reversed(claims)}.values())[::-1]


def _place(route: Route) -> frozenset[str]:
    return frozenset((route.a, route.b))
