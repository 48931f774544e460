"""What the levels share: which decision is asked for, and taking over a person's draft."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random

from branchline.bots.age_of_steam import moves
from branchline.bots.core.bot import Situation
from branchline.rules.age_of_steam import auction, building, views
from branchline.rules.age_of_steam.actions import Step
from branchline.rules.age_of_steam.state import SpecialAction, State
from branchline.rules.core.protocol import Json
from branchline.rules.core.shuffle import Stream

_UNUSED = Stream(bytes(32))
"""Nothing is random after the set-up."""


def read(situation: Situation) -> State:
    return views.state_of(situation.board, situation.options, situation.view, _UNUSED)


class Level(ABC):
    def choose(self, situation: Situation) -> Json:
        return moves.one_move(self.steps(read(situation), situation.random))

    def steps(self, state: State, random: Random) -> list[Step]:
        if state.route:
            backs: list[Step] = [{"type": "back"} for _ in state.route.hexes]
            if state.backs + len(backs) > building.MOST_BACKS:
                return [moves.PASS]
            return backs + self.build(replace(state, route=None), random)
        if state.delivery:
            return moves.complete_delivery(state, state.delivery, self.restock)
        match state.phase:
            case "shares":
                return [{"type": "issue", "count": self.shares(state, random)}]
            case "auction":
                return [self._auction_step(state, random)]
            case "actions":
                return [{"type": "choose", "action": self.action(state, random)}]
            case "build" | "restation":
                return self.build(state, random)
            case "restock":
                return [self.restock(state)]
        return self.move(state, random)

    def _auction_step(self, state: State, random: Random) -> Step:
        if {"type": "wait"} in auction.auction_steps(state):
            return {"type": "wait"}
        amount = auction.lowest_bid(state)
        if amount <= state.player.cash and self.will_bid(state, amount, random):
            return {"type": "bid", "amount": amount}
        return {"type": "drop"}

    @abstractmethod
    def shares(self, state: State, random: Random) -> int: ...

    @abstractmethod
    def will_bid(self, state: State, amount: int, random: Random) -> bool: ...

    @abstractmethod
    def action(self, state: State, random: Random) -> SpecialAction: ...

    @abstractmethod
    def build(self, state: State, random: Random) -> list[Step]:
        """All that is left of the seat's build, which may be only its restation."""

    @abstractmethod
    def move(self, state: State, random: Random) -> list[Step]: ...

    @abstractmethod
    def restock(self, state: State) -> Step: ...
