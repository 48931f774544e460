"""The bots that a host can seat. Each works from its view, which tells nothing of the stack's order."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from random import Random

from branchline.bots.carcassonne.moves import Care, Move, odds_after_turn, ranked
from branchline.bots.carcassonne.search import Search
from branchline.bots.carcassonne.weights import JUDGEMENT, POINTS_NOW, Weights
from branchline.bots.core.bot import Situation
from branchline.rules.carcassonne.geometry import Square
from branchline.rules.carcassonne.legal_actions import placements
from branchline.rules.carcassonne.saving import ViewReader
from branchline.rules.carcassonne.state import State
from branchline.rules.core.protocol import Json

GLANCES = 2
_EQUAL = 1e-9


class _Level(ABC):
    def __init__(self) -> None:
        self._reader: ViewReader | None = None

    def choose(self, situation: Situation) -> Json:
        if "draw_tile" in situation.legal.types():
            return {"type": "draw_tile"}
        moves = self.moves(self.read(situation), situation.random)
        return situation.random.choice(
            [move.action for move in moves if move.worth > moves[0].worth - _EQUAL]
        )

    def read(self, situation: Situation) -> State:
        """The state that the view shows.

        The reader is only a cache, so one bot can play any number of games.
        """
        if self._reader is None or not self._reader.reads(situation.board, situation.options):
            self._reader = ViewReader(situation.board, situation.options)
        return self._reader.state(situation.view)

    @abstractmethod
    def moves(self, state: State, random: Random) -> list[Move]:
        """The candidate moves, best first."""


class EasyBot(_Level):
    """Takes the best points now. Between equals, it takes what would score if the game ended now."""

    def moves(self, state: State, random: Random) -> list[Move]:
        # It moves on the event loop, which playing out every relocation would hold up.
        odds = odds_after_turn(state, {}, POINTS_NOW if state.stack else JUDGEMENT)
        return ranked(state, odds, Care(play_outs=0, squares=self.squares(state, random)))

    def squares(self, state: State, random: Random) -> Collection[Square] | None:
        """Where it tries the tile; None for everywhere."""
        return None


class BeginnerBot(EasyBot):
    """Tries the tile on its cities, where it might finish its road or monastery, and in two other places."""

    def squares(self, state: State, random: Random) -> Collection[Square] | None:
        if state.phase != "tile" or not state.stack:
            return None
        fitting = [square for square, _ in placements(state)]
        noticed = set(random.sample(fitting, min(len(fitting), GLANCES)))
        for feature in state.land.features.values():
            watched = feature.kind == "city" or (feature.kind != "field" and len(feature.gaps) == 1)
            if watched and any(owner == state.turn for _, owner in feature.meeples):
                noticed |= feature.gaps
        return noticed


class MediumBot(_Level):
    """Values unfinished features, fields and meeples in hand. It knows the box, but counts no tiles."""

    def __init__(self, weights: Weights = JUDGEMENT) -> None:
        super().__init__()
        self.weights = weights

    def moves(self, state: State, random: Random) -> list[Move]:
        box = state.setup.tile_set.counts(state.setup.options.roads_of_europe)
        share = len(state.stack) / sum(box.values())
        counts = {tile: count * share for tile, count in box.items()}
        return ranked(state, odds_after_turn(state, counts, self.weights))


class HardBot(MediumBot):
    """Counts the tiles still to come, has learnt from self-play, and searches the next player's replies."""

    def moves(self, state: State, random: Random) -> list[Move]:
        return Search(state, self.weights).moves()
