"""The pages that come from the OpenAPI schema: calls, frames, objects and settings."""

from collections import defaultdict
from collections.abc import Iterator

from branchline.api.app import Api
from branchline.service.game.settings import Settings
from branchline.titles import TITLES
from tools.reference import titles
from tools.reference.markdown import join, literal, table
from tools.reference.schemas import Definitions, Schema

_PREFIX = "/api/v1"
_BY_TITLE = ("Action", "CompactAction", "View", "Event", "Advice", "Order", "Board", "Reference")
"""The unions over all titles, whose members are on the titles' own pages."""


def pages() -> dict[str, str]:
    openapi = Api().openapi()
    named = openapi["components"]["schemas"]
    definitions = Definitions(named, dict.fromkeys(_BY_TITLE, "objects.md#what-depends-on-the-title"))
    definitions.page = "objects.md"
    return {
        "calls.md": _calls(openapi["paths"], definitions),
        "frames.md": _frames(openapi["paths"], definitions),
        "objects.md": _objects(named["Event"], definitions),
        "settings.md": _settings(),
    }


def _calls(paths: Schema, definitions: Definitions) -> str:
    by_tag = defaultdict(list)
    for path, operations in paths.items():
        for method, operation in operations.items():
            call = f"{method.upper()} {path.removeprefix(_PREFIX)}"
            by_tag[operation["tags"][0]].append(_call(call, operation, definitions))
    return join(
        "# Calls",
        f"Every path is under `{_PREFIX}`, except those for monitoring. In a path, `{{id}}` is a game's id "
        "and `{n}` a seat. [The API](../programmers/api.md) explains tokens, prompts and retries.",
        *(join(f"## {tag}", *calls) for tag, calls in by_tag.items()),
    )


def _call(call: str, operation: Schema, definitions: Definitions) -> str:
    parameters = [each for each in operation.get("parameters", ()) if each["in"] != "path"]
    query = {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each["required"]],
    }
    facts = (
        [f"Body: {_content(operation['requestBody'], definitions)}."] if "requestBody" in operation else []
    )
    for status, response in operation["responses"].items():
        if status == "101":
            facts.append("See the [frames](frames.md).")
        elif int(status) < 400:
            facts.append(f"Answer {status}: {_content(response, definitions) or 'empty'}.")
    return join(
        f"### `{call}`", operation["description"], " ".join(facts), definitions.fields(query, "Parameter")
    )


def _content(message: Schema, definitions: Definitions) -> str:
    kinds = (
        definitions.type_of(content["schema"])
        if media_type == "application/json" and content.get("schema")
        else literal(media_type)
        for media_type, content in message.get("content", {}).items()
    )
    return " or ".join(kinds)


def _frames(paths: Schema, definitions: Definitions) -> str:
    return join(
        "# Socket frames",
        "Frames are JSON text, and a field marked ? may be absent. "
        "[The API](../programmers/api.md#the-socket) explains their order and the close codes.",
        *(
            section
            for path, operations in paths.items()
            for section in _socket(path, operations, definitions)
        ),
    )


def _socket(path: str, operations: Schema, definitions: Definitions) -> Iterator[str]:
    if upgrade := operations.get("get", {}).get("responses", {}).get("101"):
        frames = definitions.resolve(upgrade["content"]["application/json"]["schema"])
        sides = frames["properties"] if "client" in frames.get("properties", ()) else {"server": frames}
        for side, union in sides.items():
            yield f"## From the {side} on `{path.removeprefix(_PREFIX)}`"
            yield definitions.tagged(list(definitions.members(union)))


def _objects(any_event: Schema, definitions: Definitions) -> str:
    of_titles: set[str] = set()
    for title in TITLES.values():
        roots, own = titles.schemas_of(title)
        of_titles.update(map(_tag, own.members(roots["event"])))
    shared = [event for event in definitions.members(any_event) if _tag(event) not in of_titles]
    links = ", ".join(f"[`{title_id}`]({titles.file_name(title_id)})" for title_id in TITLES)
    return join(
        "# Objects",
        "These are the JSON objects in [calls](calls.md) and [frames](frames.md). "
        "A field marked ? may be absent.",
        "## What depends on the title",
        f"Actions, views, events, advice, orders, boards and references are on each title's page: {links}.",
        "## Events of every title",
        definitions.tagged(shared),
        definitions.linked_objects(2, alphabetical=True),
    )


def _tag(event: Schema) -> str:
    return str(event["properties"]["type"]["const"])


def _settings() -> str:
    schema = Settings.model_json_schema()
    conditions = (
        (f"`{name}`", _when(field), "Yes" if field.get("x-interrupts") else "")
        for name, field in schema["properties"].items()
        if field.get("x-when") or field.get("x-interrupts")
    )
    return join(
        "# Table settings",
        "The host sets these in the lobby, for any title. In the API they are a game's `settings`.",
        Definitions(schema.get("$defs", {})).fields(schema, "Setting"),
        "Some matter only in certain games, which the schema gives as `x-when` and `x-interrupts`.",
        table(("Setting", "Only when", "Only if the game `interrupts`"), conditions),
    )


def _when(field: Schema) -> str:
    conditions = field.get("x-when", {}).items()
    return " and ".join(f"`{name}` is {' or '.join(map(literal, values))}" for name, values in conditions)
