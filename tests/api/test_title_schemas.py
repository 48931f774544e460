"""Each title's types are in the OpenAPI schema under its own prefix."""

from typing import Any, Literal

import pytest
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from branchline.api import schemas as unions
from branchline.api.openapi.title_schemas import add_titles
from branchline.rules.core.protocol import Schemas

UNIONS = ("Action", "CompactAction", "View", "Event", "Advice", "Board", "Reference", "Order")


def shapes(piece, piece_name="Piece"):
    """A title's types, whose classes have the same names every time."""
    of_piece = TypedDict(piece_name, {piece: int})
    view = TypedDict("View", {"pieces": list[of_piece]})  # noqa: UP013
    move = TypedDict("Move", {"type": Literal["move"]})  # noqa: UP013
    moved = TypedDict("Moved", {"type": Literal["moved"]})  # noqa: UP013
    return Schemas(options=Any, action=move, view=view, event=moved)


def described(titles, **others):
    adapters = [(name, "validation", TypeAdapter(getattr(unions, name))) for name in UNIONS]
    components = {**TypeAdapter.json_schemas(adapters)[1]["$defs"], **others}
    add_titles(components, titles)
    return components


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def test_two_titles_may_give_their_classes_the_same_names():
    components = described({"go": shapes("stone"), "nine_mens": shapes("man")})
    assert components["View"] == {"anyOf": [ref("GoView"), ref("NineMensView")]}
    assert components["NineMensView"]["properties"]["pieces"]["items"] == ref("NineMensPiece")
    assert [components[name]["required"] for name in ("GoPiece", "NineMensPiece")] == [["stone"], ["man"]]
    assert components["NineMensPiece"]["x-title"] == "nine_mens"
    assert components["GoMoved"]["required"] == ["type", "version"]


@pytest.mark.parametrize(
    ("titles", "others", "name"),
    [
        ({"go": shapes("stone")}, {"GoPiece": {"type": "string"}}, "GoPiece"),
        ({"go": shapes("stone", "FishPiece"), "go_fish": shapes("card")}, {}, "GoFishPiece"),
        ({"go": shapes("stone", "Action")}, {}, "GoAction"),
    ],
    ids=["with the server", "between titles", "with the title's own union"],
)
def test_a_clash_of_names_is_refused(titles, others, name):
    with pytest.raises(ValueError, match=f"{name} is taken"):
        described(titles, **others)
