"""The story of one seat's game: its tickets, the route whose loss hurt, what it wasted, and its tunnels."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from branchline.bots.core.review.replay import Moment, Replay
from branchline.bots.core.review.result import StoryLine
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.indexed_board import bit_set, indexed_board_of
from branchline.bots.ticket_to_ride.model.scoring import ticket_points
from branchline.bots.ticket_to_ride.model.weights import MEDIUM
from branchline.bots.ticket_to_ride.review.lines import line
from branchline.bots.ticket_to_ride.review.shortest_ways import trains_needed
from branchline.rules.core.protocol import Json

DETOUR_THAT_HURTS = 2
CARDS_THAT_COUNT = 4
TICKETS_FOLLOWED = 12
"""The dearest, in the search for the route whose loss hurt."""
WASTED = ("gave_up", "claim_failed", "passed")


def story(replay: Replay) -> list[StoryLine]:
    """What happened after the seat resigned is no part of it."""
    moments = list(takewhile(lambda moment: replay.seat not in moment.position.resigned, replay.moments))
    return list(_Teller(replay, moments).lines()) if moments else []


class _Teller:
    def __init__(self, replay: Replay, moments: Sequence[Moment]) -> None:
        self.replay, self.moments, self.seat = replay, moments, replay.seat
        self.last = self._model(moments[-1])
        self.result = moments[-1].position.verdict
        self.completed: Sequence[str] = self.result["workings"][self.seat]["completed"] if self.result else ()

    def lines(self) -> Iterator[StoryLine]:
        if self.result:
            yield from self._tickets(self.result["workings"][self.seat])
        yield from self._lost_route()
        yield from self._waste()
        yield from self._tunnels()

    def _model(self, moment: Moment) -> GameModel:
        return GameModel(self.replay.situation(moment), MEDIUM)

    def _line(self, moment: Moment | None, code: str, **params: Any) -> StoryLine:
        return {
            **line(self.last.board, code, **params),
            "version": moment.position.version if moment else None,
        }

    def _events(self, *types: str) -> Iterator[tuple[Moment, Moment, Json]]:
        """Each event of these types, with the moments before and after it."""
        for before, after in pairwise(self.moments):
            yield from ((before, after, event) for event in after.events if event["type"] in types)

    def _tickets(self, workings: Json) -> Iterator[StoryLine]:
        model, end = self.last, self.moments[-1]
        plain = indexed_board_of(model.board)  # Without any share of a bonus in the tickets' points.
        spare = workings.get("spare_track")
        lent = bit_set([model.link(track) for track in workings["borrowed"].values()])
        goals = sorted((plain.goals[ticket] for ticket in model.view["tickets"]), key=lambda g: -g.points)
        networks = [
            (after, plain.pieces(self._model(after).ground.mine))
            for _, after, event in self._events("route_claimed", "tickets_kept")
            if event["seat"] == self.seat
        ]
        for goal in (goal for goal in goals if goal.id in self.completed):
            helped = 1 << model.link(spare["route"]) if spare and spare["ticket"] == goal.id else 0
            points = ticket_points(plain, plain.pieces(model.ground.mine | lent | helped), [goal], (), 0)
            joined = (
                moment
                for moment, pieces in networks
                if goal.id in moment.position.state.players[self.seat].tickets
                and ticket_points(plain, pieces, [goal], (), 0) >= points
            )
            yield self._line(
                next(joined, end), "story_ticket_completed", ticket=goal.id, points=round(points)
            )
        for goal in (goal for goal in goals if goal.id not in self.completed):
            trains, points = trains_needed(model, goal, lent), round(goal.points)
            if trains < math.inf:
                yield self._line(
                    end, "story_ticket_missed", ticket=goal.id, points=points, trains=int(trains)
                )
            else:
                yield self._line(end, "story_ticket_cut_off", ticket=goal.id, points=points)

    def _lost_route(self) -> Iterator[StoryLine]:
        """The loss that lengthened a ticket's way most. A ticket that then failed counts for more."""
        found: list[tuple[float, StoryLine]] = []
        for before, after, event in self._events("route_claimed", "route_lost", "tracks_closed"):
            taken = event["type"] == "route_claimed"
            if event["seat"] == self.seat if taken else event["seat"] not in (self.seat, None):
                continue
            old, new = self._model(before), self._model(after)
            route = event.get("route") or event["routes"][0]
            for goal in sorted(old.goals, key=lambda goal: -goal.points)[:TICKETS_FOLLOWED]:
                was, now = trains_needed(old, goal), trains_needed(new, goal)
                cut = now > new.players[self.seat]["trains"]
                if was > old.players[self.seat]["trains"] or now - was < (1 if cut else DETOUR_THAT_HURTS):
                    continue
                params: dict[str, Any] = {"route": route, "ticket": goal.id}
                if not taken:
                    told = self._line(after, "story_route_closed", **params)
                elif cut:
                    told = self._line(after, "story_route_cut", seat=event["seat"], **params)
                else:
                    longer = int(now - was)
                    told = self._line(after, "story_route_lost", seat=event["seat"], trains=longer, **params)
                failed = bool(self.result) and goal.id not in self.completed
                found.append((min(now - was, goal.points) + goal.points * failed, told))
        if found:
            yield max(found, key=lambda each: each[0])[1]

    def _waste(self) -> Iterator[StoryLine]:
        if wasted := [after for _, after, event in self._events(*WASTED) if event["seat"] == self.seat]:
            yield self._line(wasted[0], "story_turns_wasted", turns=len(wasted))
        cards = sum(self.last.hand)
        ran_its_course = any(event["reason"] != "claimed" for _, _, event in self._events("game_ended"))
        if ran_its_course and cards >= CARDS_THAT_COUNT:
            yield self._line(self.moments[-1], "story_cards_left", cards=cards, turns=cards // 2)

    def _tunnels(self) -> Iterator[StoryLine]:
        tunnels = extra = 0
        expected = variance = 0.0
        for before, _, event in self._events("tunnel_revealed"):
            state, turned = before.position.state, len(event["revealed"])
            if event["seat"] == self.seat and turned:
                pool = state.deck if len(state.deck) >= turned else (*state.deck, *state.discards)
                hit = sum(card == "locomotive" or card in event["cards"] for card in pool) / max(1, len(pool))
                tunnels, extra = tunnels + 1, extra + event["extra"]
                expected, variance = expected + turned * hit, variance + turned * hit * (1 - hit)
        if tunnels:
            unusual = abs(extra - expected) > max(1.0, math.sqrt(variance))
            luck = ("lucky" if extra < expected else "unlucky") if unusual else "usual"
            counts = {"tunnels": tunnels, "extra": extra, "expected": round(expected, 1)}
            yield self._line(None, f"story_tunnels_{luck}", **counts)
