"""What happens in a game. Everyone is told all of it."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.age_of_steam.board import Color, Coordinates
from branchline.rules.age_of_steam.state import SpecialAction
from branchline.rules.core.protocol import BaseGameEnded


class TurnBegan(TypedDict):
    """A turn of the game begins, with its shares."""

    type: Literal["turn_began"]
    seat: None
    turn: int


class SharesIssued(TypedDict):
    """The seat issued so many shares, perhaps none."""

    type: Literal["shares_issued"]
    seat: int
    count: int
    cash: int


class BidMade(TypedDict):
    """The seat has the highest bid."""

    type: Literal["bid_made"]
    seat: int
    amount: int


class Waited(TypedDict):
    """The seat stays in the auction without a bid."""

    type: Literal["waited"]
    seat: int


class PlaceTaken(TypedDict):
    """The seat left the auction, or was the last in it."""

    type: Literal["place_taken"]
    seat: int
    place: Annotated[int, Field(description="From 1.")]
    paid: int


class ActionChosen(TypedDict):
    """The seat has this action for the turn."""

    type: Literal["action_chosen"]
    seat: int
    action: SpecialAction


class DraftChanged(TypedDict):
    """The seat's route or delivery is not complete yet. The view has it."""

    type: Literal["draft_changed"]
    seat: int


class RouteBuilt(TypedDict):
    """The seat built a route through these hexes."""

    type: Literal["route_built"]
    seat: int
    hexes: list[Coordinates]
    towns: Annotated[list[Coordinates], Field(description="Those that it made.")]
    cost: int


class Restationed(TypedDict):
    """The seat moved a city onto a town, and left a blank city behind."""

    type: Literal["restationed"]
    seat: int
    city: str
    hex: Coordinates
    left: Coordinates


class Passed(TypedDict):
    """The seat did nothing more in this phase or round."""

    type: Literal["passed"]
    seat: int
    phase: Literal["build", "restation", "move"]


class TrainImproved(TypedDict):
    """The seat's train is now this one."""

    type: Literal["train_improved"]
    seat: int
    links: int
    capacity: int


class Delivered(TypedDict):
    """The seat delivered cubes."""

    type: Literal["delivered"]
    seat: int
    stops: Annotated[list[Coordinates], Field(description="From the source on.")]
    edges: Annotated[list[int], Field(description="By which it left each stop.")]
    cubes: dict[Color, int]
    income: Annotated[list[int], Field(description="What each seat gained.")]
    locomotive: Annotated[bool, Field(description="It took the Locomotive's bonus.")]


class Restocked(TypedDict):
    """A city got the top cubes of its column."""

    type: Literal["restocked"]
    seat: int
    city: str
    cubes: list[Color]


class BillSettled(TypedDict):
    """The seat received its income, and paid for its shares and its train."""

    type: Literal["bill_settled"]
    seat: int
    received: int
    bill: int
    shortfall: Annotated[int, Field(description="What it could not pay, and lost in income.")]
    reduction: int
    out: bool


Event = (
    TurnBegan
    | SharesIssued
    | BidMade
    | Waited
    | PlaceTaken
    | ActionChosen
    | DraftChanged
    | RouteBuilt
    | Restationed
    | Passed
    | TrainImproved
    | Delivered
    | Restocked
    | BillSettled
    | BaseGameEnded
)
TaggedEvent = Annotated[Event, Field(discriminator="type")]
Log = list[Event]
