"""A page for each title, from its manifest and its schemas."""

import sys
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from branchline.bots.core.manifest import Manifest
from branchline.rules.core.title import AnyTitle
from tools.reference import errors
from tools.reference.markdown import join, literal, table
from tools.reference.schemas import Definitions, Schema

_EVENTS = (
    "Each also has `seat`, which is null for what the table does by itself, and on a server `version`. "
    "[A few more](objects.md#events-of-every-title) belong to no title."
)
_SECTIONS = {
    "action": ("Actions", ""),
    "compact_action": (
        "Compact actions",
        'A socket that asks for `legal: "compact"` also gets these groups.',
    ),
    "view": ("View", ""),
    "event": ("Events", _EVENTS),
    "advice": ("Advice", ""),
    "order": ("Standing orders", ""),
    "board": ("Board", "`GET /games/{id}/board` gives this."),
    "reference": ("Reference", "`GET /games/{id}/reference` gives this."),
}
"""The heading and the introduction for each field of `Schemas`."""


def file_name(title_id: str) -> str:
    return f"{title_id.replace('_', '-')}.md"


def page(manifest: Manifest) -> str:
    title = manifest.rules
    roots, definitions = schemas_of(title)
    return join(
        f"# The title `{title.id}`",
        f"New games have rules version {title.rules_version}. Its bots are "
        f"{', '.join(map(literal, manifest.bots))}. A field marked ? may be absent.",
        "## Presets",
        _presets(title),
        "## Options",
        "For a form, the schema gives an option's `x-group`, and in `x-needs` the option without which it "
        "does not matter. `x-leaves-out` marks a list of what is not in play.",
        definitions.fields(roots["options"], "Option"),
        definitions.linked_objects(3),
        *_sections(roots, definitions),
        "## Refusals",
        f"These have status 422, beside the [errors of every title](errors.md). {errors.MESSAGES}",
        errors.refusals_of(title.id),
        _hints(manifest),
    )


def schemas_of(title: AnyTitle) -> tuple[dict[str, Schema], Definitions]:
    """The JSON Schema for each field of the title's `Schemas`, and the definitions that they share."""
    kinds = {name: getattr(title.schemas, name) for name in ("options", *_SECTIONS)}
    adapters: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(kind) for name, kind in kinds.items() if kind}
    roots, shared = TypeAdapter.json_schemas([(name, "validation", each) for name, each in adapters.items()])
    return {name: root for (name, _), root in roots.items()}, Definitions(shared.get("$defs", {}))


def _presets(title: AnyTitle) -> str:
    defaults, rows = title.check_options({}), []
    for preset in title.presets:
        options = title.check_options(preset.options).items()
        changes = (f"`{name}`: {literal(value)}" for name, value in options if value != defaults[name])
        players = f"{preset.min_players} to {preset.max_players}"
        rows.append((f"`{preset.id}`", preset.name, players, ", ".join(changes)))
    return table(("Preset", "Name", "Players", "Options that differ from the defaults"), rows)


def _sections(roots: dict[str, Schema], definitions: Definitions) -> Iterator[str]:
    actions = list(definitions.members(roots["action"]))
    for name, (heading, introduction) in _SECTIONS.items():
        members = list(definitions.members(roots[name])) if name in roots else []
        if name == "compact_action":
            members = [member for member in members if member not in actions]
        if not members:
            continue
        if all("type" in member.get("properties", ()) for member in members):
            body = definitions.tagged(members, without=("seat",) if name == "event" else ())
        else:
            body = f"It is {definitions.type_of(roots[name])}."
        yield join(f"## {heading}", introduction, body, definitions.linked_objects(3))


def _hints(manifest: Manifest) -> str:
    """The module of a title's `hint` has their wording, in `LINES`."""
    lines = getattr(sys.modules[manifest.hint.__module__], "LINES", {})
    rows = [(f"`hint_{why}`", line) for why, line in lines.items()]
    introduction = "A hint's `reason` has one of these codes, and `params` has a key for each name in braces."
    return join("## Hints", introduction, table(("Code", "Line"), rows)) if rows else ""
