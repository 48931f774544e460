"""The toy's JSON."""

from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from branchline.rules.core.protocol import BaseGameEnded, BaseView
from branchline.rules.core.ranking import StandardResult
from branchline.rules.core.seating import first_player_option
from branchline.rules.core.validation import Closed


class ToyOptions(Closed):
    first_player: int | None = first_player_option(4)


@with_config(ConfigDict(extra="forbid"))
class ToyMove(TypedDict):
    type: Literal["play", "discard", "draw"]
    card: NotRequired[int]


class CardEvent(TypedDict):
    seat: int
    card: NotRequired[int]


class ToyPlayed(CardEvent):
    type: Literal["played"]


class ToyDiscarded(CardEvent):
    type: Literal["discarded"]


class ToyDrawn(CardEvent):
    type: Literal["drawn"]


ToyEvent = Annotated[ToyPlayed | ToyDiscarded | ToyDrawn | BaseGameEnded, Field(discriminator="type")]


class ToyPlayer(TypedDict):
    cards: int
    score: int


class ToyView(BaseView):
    result: StandardResult | None
    players: list[ToyPlayer]
    top: int
    deck: int
    hand: list[int]
