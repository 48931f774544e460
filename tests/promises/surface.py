"""All that a program can rely on, as JSON: calls, frames, options, codes, Python names and commands.

`schemas` holds what is sent or received. In `names`, each name `offers` facts that must stay true, and
`needs` arguments, to which none may be added.
"""

import ast
import dis
import importlib
import inspect
import re
from pathlib import Path

import click

import branchline
from branchline.api.app import Api
from branchline.cli import main
from branchline.service.game.settings import Settings
from branchline.titles import MANIFESTS, PRESETS, TITLES

PUBLIC_MODULES = (
    "branchline.bots",
    "branchline.client",
    "branchline.rl",
    *(f"branchline.rules.{title}" for title in TITLES),
)
OPAQUE = ("State",)

_PROSE = ("title", "description", "examples", "discriminator")
_SPECIAL = re.compile("__(init|call|len|getitem|contains|a?(enter|exit|iter|next))__")
_TAKE_A_CODE = re.compile(
    "Unauthenticated|Forbidden|NotFound|Conflict|Invalid|Broken|Too[A-Z].*|"
    "IllegalAction|Malformed|Unsound|problem|parse|require|clean_text"
)


def surface():
    openapi = Api().openapi()
    components = openapi["components"]["schemas"]
    sent, received, names = {}, {}, {}
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            _add_call(f"{method.upper()} {path}", operation, sent, received, names)
    frames = components.pop("SocketFrames")["properties"]
    sent["socket frames"] = frames["client"]
    received = {
        name: frames["server"] if schema.get("$ref", "").endswith("/SocketFrames") else schema
        for name, schema in received.items()
    }
    sent["settings"] = Settings.model_json_schema()
    for preset in PRESETS.values():
        title = TITLES[preset.title]
        sent[f"options of {title.id}"] = title.schemas.options.model_json_schema()
        names[f"preset {preset.id}"] = _entry(
            [f"{name}={value!r}" for name, value in title.check_options(preset.options).items()]
            + [f"{count} players" for count in range(preset.min_players, preset.max_players + 1)]
            + [f"bot {level}" for level in MANIFESTS[title.id].bots]
        )
    for schema in sent.values():
        components = {**schema.pop("$defs", {}), **components}
    names["error codes"] = _entry(_error_codes())
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in getattr(module, "__all__", ()):
            names.update(python_names(f"{module.__name__}.{name}", getattr(module, name)))
    names.update(command_names("branchline", main))
    schemas = {"sent": sent, "received": received, "components": components}
    return {
        "schemas": {
            part: {name: _bare(each) for name, each in held.items()} for part, held in schemas.items()
        },
        "names": names,
    }


def _entry(offers=(), needs=()):
    return {"offers": sorted(set(offers)), "needs": sorted(needs)}


def _add_call(call, operation, sent, received, names):
    parameters, body = operation.get("parameters", []), operation.get("requestBody", {})
    needs = [each["name"] for each in parameters if each.get("required")] + ["a body"] * body.get(
        "required", False
    )
    names[call] = _entry([f"operationId {operation['operationId']}"], needs)
    for each in parameters:
        sent[f"{call} {each['in']} {each['name']}"] = each["schema"]
    for media_type, content in body.get("content", {}).items():
        sent[f"{call} body {media_type}"] = content["schema"]
    for status, response in operation["responses"].items():
        # Any call may come to have more or fewer ways to fail, but they keep their form.
        name = f"{call} {status}" if int(status) < 400 else "any error"
        for media_type, content in response.get("content", {"": {"schema": {}}}).items():
            received[f"{name} {media_type}".strip()] = content["schema"]


def _bare(schema):
    """Without its prose, which is free to change."""
    if not isinstance(schema, dict):
        return schema
    bare = {key: value for key, value in schema.items() if key not in _PROSE and not key.startswith("x-")}
    for key in bare.keys() & {"items", "additionalProperties", "propertyNames"}:
        bare[key] = _bare(bare[key])
    for key in bare.keys() & {"anyOf", "oneOf", "allOf", "prefixItems"}:
        bare[key] = [_bare(each) for each in bare[key]]
    if "properties" in bare:
        bare["properties"] = {name: _bare(each) for name, each in bare["properties"].items()}
    if "$ref" in bare:
        bare["$ref"] = bare["$ref"].rpartition("/")[2]
    return bare


def _error_codes():
    for file in Path(branchline.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and _TAKE_A_CODE.fullmatch(ast.unparse(node.func).split(".")[-1]):
                words = (each.value for each in node.args if isinstance(each, ast.Constant))
                yield from (word for word in words if re.fullmatch("[a-z][a-z_]+", str(word)))


def python_names(name, value):
    if not inspect.isclass(value):
        return {name: _signature(value) if callable(value) else _entry()}
    if value.__name__ in OPAQUE:
        return {name: _entry()}
    ours = [base for base in value.__mro__ if base.__module__ not in ("builtins", "typing", "abc")]
    caught_as = [base for base in value.__mro__[1:] if issubclass(base, Exception)]
    offers, names = [f"is a {base.__name__}" for base in caught_as], {}
    for base in reversed(ours):
        offers += (field for field in inspect.get_annotations(base) if field[0] != "_")
        for member, held in vars(base).items():
            if member[0] == "_" and not _SPECIAL.fullmatch(member):
                continue
            if member == "__init__" and held.__module__ == "typing":  # A protocol's.
                continue
            if inspect.isfunction(held) or isinstance(held, classmethod | staticmethod):
                names[f"{name}.{member}"] = _signature(getattr(base, member))
            else:
                offers.append(member)
            if member == "__init__":
                stored = (step.argval for step in dis.get_instructions(held) if step.opname == "STORE_ATTR")
                offers += (attribute for attribute in stored if attribute[0] != "_")
    return {name: _entry(offers), **names}


def _signature(function):
    awaited = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    offers, needs = ["async" if awaited else "blocking"], []
    for place, (name, each) in enumerate(inspect.signature(function).parameters.items()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            offers.append(f"any {'keywords' if each.kind is each.VAR_KEYWORD else 'arguments'}")
            continue
        if each.kind is not each.KEYWORD_ONLY:
            offers.append(f"{name} in place {place}")
        if each.kind is not each.POSITIONAL_ONLY:
            offers.append(f"{name} by keyword")
        if each.default is each.empty:
            needs.append(name)
        elif isinstance(each.default, str | int | float | None):
            offers.append(f"{name}={each.default!r}")
    return _entry(offers, needs)


def command_names(name, command):
    offers, needs = [], []
    prefix = command.context_settings.get("auto_envvar_prefix")
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        label = f"argument {arguments.index(each)}" if each in arguments else max(each.opts, key=len)
        if each in arguments:
            offers.append(label)
        else:
            offers += (flag if each.is_flag else f"{flag} VALUE" for flag in each.opts + each.secondary_opts)
            if variable := each.envvar or (prefix and f"{prefix}_{each.name.upper()}"):
                offers.append(f"{label} from {variable}")
        offers += (f"{label} {choice}" for choice in getattr(each.type, "choices", ()))
        if each.required:
            needs.append(label)
        elif isinstance(each.default, str | int | float) and each.default is not False:
            offers.append(f"{label} defaults to {each.default}")
    names = {name: _entry(offers, needs)}
    for word, under in getattr(command, "commands", {}).items():
        names.update(command_names(f"{name} {word}", under))
    return names
