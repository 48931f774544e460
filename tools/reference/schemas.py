"""JSON Schemas as Markdown tables."""

from collections.abc import Iterator, Mapping
from typing import Any

from tools.reference.markdown import join, literal, one_line, table

Schema = Mapping[str, Any]


class Definitions:
    """Describes the schemas that share one set of named definitions.

    A named object is written as a link. `linked_objects` then gives the sections that the links lead to.
    """

    def __init__(self, named: Mapping[str, Schema], links: Mapping[str, str] | None = None) -> None:
        """`links` has the address of each name that another page describes."""
        self._named = named
        self._links = links or {}
        self._linked: list[str] = []
        self._written: set[str] = set()
        self.page = ""
        """The page that holds the objects' sections, if it is not the one being written."""

    def resolve(self, schema: Schema) -> Schema:
        return self._named[_name(schema)] if "$ref" in schema else schema

    def members(self, schema: Schema) -> Iterator[Schema]:
        """The alternatives of a union, however deeply it is nested."""
        schema = self.resolve(schema)
        for part in _alternatives(schema):
            yield from self.members(part)
        if not _alternatives(schema):
            yield schema

    def type_of(self, schema: Schema) -> str:
        if "$ref" in schema:
            return self._reference(_name(schema))
        if parts := _alternatives(schema):
            for name in self._links:
                if list(self.members(schema)) == list(self.members(self._named[name])):
                    return self._reference(name)
            return " or ".join(dict.fromkeys(map(self.type_of, parts)))
        if "const" in schema:
            return literal(schema["const"])
        if "enum" in schema:
            return ", ".join(map(literal, schema["enum"]))
        if "prefixItems" in schema:
            return f"\\[{', '.join(map(self.type_of, schema['prefixItems']))}\\]"
        if schema.get("items"):
            return f"list{_bounds(schema, 'minItems', 'maxItems')} of {self._nested(schema['items'])}"
        if isinstance(values := schema.get("additionalProperties"), dict) and values:
            return f"object of {self._nested(values)}"
        bounds = _bounds(schema, "minimum", "maximum") or _bounds(schema, "minLength", "maxLength")
        if "exclusiveMaximum" in schema and schema.get("type") == "integer":
            bounds = _bounds({**schema, "maximum": schema["exclusiveMaximum"] - 1}, "minimum", "maximum")
        return f"{schema.get('type', 'any')}{bounds}"

    def fields(self, schema: Schema, heading: str = "Field") -> str:
        """A table of an object's fields."""
        return table((heading, "Type", "Default", "Meaning"), self._rows(self.resolve(schema)))

    def tagged(self, members: list[Schema], without: tuple[str, ...] = ()) -> str:
        """A table of objects that are told apart by their `type`, with a row for each."""
        rows = []
        for member in members:
            fields = (
                f"{name}: {kind}." + (f" Default {default}." if default else "") + f" {meaning}".rstrip()
                for name, kind, default, meaning in self._rows(member, without=("type", *without))
            )
            tag = self.type_of(member["properties"]["type"])
            rows.append((tag, member.get("description", ""), "<br>".join(fields)))
        return table(("`type`", "Meaning", "Fields"), rows)

    def linked_objects(self, level: int, alphabetical: bool = False) -> str:
        """A section for each object that has been linked to and has none yet, and for those within them."""
        sections = {}
        while self._linked:
            name = self._linked.pop(0)
            if name not in self._written:
                self._written.add(name)
                schema = self._named[name]
                about = one_line(schema.get("description"))
                sections[name] = join(f"{'#' * level} {name}", about, self.fields(schema))
        return join(*(sections[name] for name in (sorted(sections) if alphabetical else sections)))

    def _reference(self, name: str) -> str:
        if name in self._links:
            return f"[{name}]({self._links[name]})"
        if "properties" not in self._named[name]:
            return self.type_of(self._named[name])
        self._linked.append(name)
        return f"[{name}]({self.page}#{name.lower()})"

    def _nested(self, schema: Schema) -> str:
        return f"({self.type_of(schema)})" if _alternatives(schema) else self.type_of(schema)

    def _rows(self, schema: Schema, without: tuple[str, ...] = ()) -> Iterator[tuple[str, str, str, str]]:
        for name, field in schema.get("properties", {}).items():
            if name not in without:
                optional = name not in schema.get("required", ()) and "default" not in field
                default = literal(field["default"]) if "default" in field else ""
                yield f"`{name}`{'?' * optional}", self.type_of(field), default, field.get("description", "")


def _name(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _alternatives(schema: Schema) -> list[Schema]:
    return [*schema.get("anyOf", ()), *schema.get("oneOf", ())]


def _bounds(schema: Schema, least: str, most: str) -> str:
    low, high = (f"{schema[key]:,.0f}" if key in schema else "" for key in (least, most))
    if low and high:
        return f" ({low} to {high})"
    return f" (from {low})" if low else f" (up to {high})" if high else ""
