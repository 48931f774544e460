"""The public Python names, from their docstrings."""

import importlib
import inspect
from collections.abc import Iterator
from typing import Any

from branchline.titles import TITLES
from tools.reference import source
from tools.reference.markdown import join, one_line, table

_OPAQUE = ("State",)
"""Their members are internal."""


def page() -> str:
    modules = [
        "branchline.client",
        "branchline.bots",
        "branchline.rl",
        *(f"branchline.rules.{each}" for each in TITLES),
    ]
    return join(
        "# Python names",
        "These are public, and keep working from release to release. All else may change.",
        *map(_module, modules),
    )


def _module(name: str) -> str:
    module = importlib.import_module(name)
    values = {each: getattr(module, each) for each in getattr(module, "__all__", ())}
    functions = (_row(each, value) for each, value in values.items() if not inspect.isclass(value))
    classes = (_class(each, value) for each, value in values.items() if inspect.isclass(value))
    return join(f"## {name}", table(("Function", "Does"), functions), *classes)


def _class(name: str, kind: type) -> str:
    if name in _OPAQUE:
        return join(f"### {name}", "It is opaque: read it through the module's functions.")
    constructor = next((vars(base)["__init__"] for base in _ours(kind) if "__init__" in vars(base)), None)
    written_by_hand = constructor and constructor.__code__.co_filename == inspect.getfile(kind)
    return join(
        f"### {name}",
        f"`{name}{_signature(constructor)}`" if written_by_hand else "",
        one_line(kind.__doc__),
        table(("Member", "Meaning"), dict(_members(kind)).items()),
    )


def _ours(kind: type) -> list[type]:
    return [base for base in kind.__mro__ if base.__module__.startswith("branchline.")]


def _members(kind: type) -> Iterator[tuple[str, str]]:
    for base in reversed(_ours(kind)):
        meanings = source.attribute_docstrings(base)
        for name in (*inspect.get_annotations(base), *vars(base).get("__slots__", ())):
            if not name.startswith("_"):
                yield f"`{name}`", meanings.get(name, "")
        for name, member in vars(base).items():
            if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
                yield _row(name, getattr(kind, name))


def _row(name: str, value: Any) -> tuple[str, str]:
    return f"`{name}{_signature(value) if callable(value) else ''}`", inspect.getdoc(value) or ""


def _signature(function: Any) -> str:
    """Without `self` and the annotations."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature(bare))
