"""Reads what the source code states but no running object lists, such as the codes that it can raise."""

import ast
import inspect
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import branchline

_PACKAGE = Path(branchline.__file__).parent


@cache
def modules() -> dict[str, ast.Module]:
    """Every module of the package, by a path such as `api/problems.py`."""
    paths = sorted(file.relative_to(_PACKAGE).as_posix() for file in _PACKAGE.rglob("*.py"))
    return {path: ast.parse((_PACKAGE / path).read_bytes()) for path in paths}


def callee(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def identifier(node: ast.expr | None) -> str | None:
    """The text of a string literal in snake case."""
    text = node.value if isinstance(node, ast.Constant) else None
    return text if isinstance(text, str) and re.fullmatch("[a-z][a-z_]+", text) else None


def texts(node: ast.expr, module: ast.Module, names: dict[str, str] | None = None) -> Iterator[str]:
    """The strings that an expression may give.

    A value in an f-string becomes `{name}` if `names` has its source text, and otherwise an ellipsis.
    """
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(_part(part, names or {}) for part in parts)
        case ast.IfExp(_, first, second):
            yield from texts(first, module, names)
            yield from texts(second, module, names)
        case ast.Name(name):
            earlier = [
                each
                for each in ast.walk(module)
                if isinstance(each, ast.Assign)
                and each.lineno < node.lineno
                and ast.unparse(each.targets[0]) == name
            ]
            if earlier:
                yield from texts(max(earlier, key=lambda each: each.lineno).value, module, names)
            elif name.isupper():
                yield from _constant(name)


def _constant(name: str) -> Iterator[str]:
    """The text of a constant that was imported from another module."""
    for module in modules().values():
        for each in module.body:
            if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == name:
                yield from texts(each.value, module)


def _part(part: ast.expr, names: dict[str, str]) -> str:
    if isinstance(part, ast.FormattedValue):
        name = names.get(ast.unparse(part.value))
        return f"{{{name}}}" if name else "…"
    return str(ast.literal_eval(part))


def attribute_docstrings(kind: type) -> dict[str, str]:
    """The string under each of a class's annotated attributes, which Python does not keep."""
    definition = ast.parse(inspect.getsource(kind)).body[0]
    found = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = text
    return found
