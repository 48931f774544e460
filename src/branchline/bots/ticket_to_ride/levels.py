"""The bots that a host can seat."""

from collections.abc import Callable, Mapping

from branchline.bots.core.bot import Bot, Situation
from branchline.bots.ticket_to_ride.beginner import BeginnerBot
from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from branchline.bots.ticket_to_ride.hard.inference import InferredModel
from branchline.bots.ticket_to_ride.hard.turn import DeepTurn
from branchline.bots.ticket_to_ride.medium import steps
from branchline.bots.ticket_to_ride.medium.choice import Choice
from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.model.game import GameModel
from branchline.bots.ticket_to_ride.model.weights import HARD, HARD_WITHOUT_STATIONS, MEDIUM, Weights
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.editions import read_options


class MediumBot:
    """Plans one network for all its tickets, and follows it."""

    def __init__(self, weights: Weights = MEDIUM) -> None:
        self.weights = weights

    def choose(self, situation: Situation) -> Json:
        return self.decide(situation).action

    def decide(self, situation: Situation) -> Choice:
        turn = self.turn(situation)
        return steps.choose(turn) if "event_cards" in situation.view else turn.choose()

    def turn(self, situation: Situation) -> Turn:
        return Turn(GameModel(situation, self.weights))


class HardBot(MediumBot):
    """Also counts cards, reads its rivals, blocks them, and plays the end of the game out."""

    def __init__(self, weights: Weights = HARD, without_stations: Weights = HARD_WITHOUT_STATIONS) -> None:
        self.weights, self.without_stations = weights, without_stations

    def turn(self, situation: Situation) -> DeepTurn:
        has_stations = read_options(situation.options, situation.board).stations
        return DeepTurn(InferredModel(situation, self.weights if has_stations else self.without_stations))


LEVELS: Mapping[str, Callable[[], Bot]] = {
    "beginner": BeginnerBot,
    "easy": EasyBot,
    "medium": MediumBot,
    "hard": HardBot,
}
