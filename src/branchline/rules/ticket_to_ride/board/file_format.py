"""The board file format. docs/map-makers/boards.md explains it."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.ticket_to_ride.board.limits import MAX_BOARD_NAME, MAX_CITIES, MAX_ROUTES, MAX_TICKETS

VERSION = 1
MAX_NAME = 40
MAX_COORDINATE = 20_000
MAX_POINTS = 99
LONGEST_ROUTE = 8
RING_CITIES = 4

# No colon, which joins ids into a route's, and no leading digit, which would look like a track's number.
ID_PATTERN = f"^[a-z][a-z0-9_-]{{0,{MAX_NAME - 1}}}$"
# One line, with nothing that reorders the text around it or that XML cannot hold.
TEXT_PATTERN = r"^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufffe\uffff]*$"
PATH_PATTERN = r"^[MmLlHhVvCcSsQqTtAaZz0-9Ee.,+ \n-]*$"

RouteColor = Literal["red", "orange", "yellow", "green", "blue", "pink", "white", "black", "grey"]
CityId = Annotated[str, Field(pattern=ID_PATTERN)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME, pattern=TEXT_PATTERN)]
Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE, allow_inf_nan=False)]
Extent = Annotated[float, Field(ge=1, le=MAX_COORDINATE, allow_inf_nan=False)]
Point = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]
Path = Annotated[str, Field(max_length=400_000, pattern=PATH_PATTERN, description="SVG path data.")]


class LabelEntry(TypedDict):
    dx: Coordinate
    dy: Coordinate
    anchor: Literal["start", "middle", "end"]


class CityEntry(TypedDict):
    id: CityId
    name: Name
    lat: NotRequired[Annotated[float, Field(ge=-90, le=90, allow_inf_nan=False)]]
    lon: NotRequired[Annotated[float, Field(ge=-180, le=180, allow_inf_nan=False)]]
    x: NotRequired[Coordinate]
    y: NotRequired[Coordinate]
    label: NotRequired[LabelEntry]


class RouteEntry(TypedDict):
    """One track. The later entry between two cities is the second track of a double route."""

    a: CityId
    b: CityId
    length: Annotated[int, Field(ge=1, le=LONGEST_ROUTE)]
    color: RouteColor
    tunnel: bool
    ferry: Annotated[int, Field(ge=0, le=LONGEST_ROUTE, description="How many locomotives the route needs.")]
    bridge: NotRequired[Annotated[bool, Field(description="A bridge costs one card more than its length.")]]
    bend: NotRequired[Coordinate]
    via: NotRequired[Annotated[list[Point], Field(max_length=16)]]


class TicketEntry(TypedDict):
    a: CityId
    b: CityId
    points: Annotated[int, Field(ge=1, le=MAX_POINTS)]
    long: bool


class District(TypedDict):
    name: Name
    x: Coordinate
    y: Coordinate
    radius: Extent


class Scenery(TypedDict):
    width: Extent
    height: Extent
    land: Path
    lakes: NotRequired[Path]
    graticule: NotRequired[Path]
    mountains: NotRequired[Annotated[list[Point], Field(max_length=1000)]]
    districts: NotRequired[Annotated[list[District], Field(max_length=20)]]
    compass: NotRequired[Point]
    cartouche: NotRequired[Point]


class BoardFile(TypedDict):
    version: NotRequired[Annotated[int, Field(ge=1, le=VERSION, description="Of the format; 1 if absent.")]]
    name: NotRequired[Annotated[str, Field(max_length=MAX_BOARD_NAME, pattern=TEXT_PATTERN)]]
    cities: Annotated[list[CityEntry], Field(max_length=MAX_CITIES)]
    routes: Annotated[list[RouteEntry], Field(max_length=MAX_ROUTES)]
    tickets: Annotated[list[TicketEntry], Field(max_length=MAX_TICKETS)]
    london: NotRequired[
        Annotated[
            list[CityId],
            Field(max_length=RING_CITIES, description="The cities of the London ring, in order."),
        ]
    ]
    scenery: NotRequired[Scenery]
