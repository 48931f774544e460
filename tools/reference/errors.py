"""Error codes, a title's refusals and a board's faults."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from branchline.api import problems
from branchline.rules.errors import RuleError
from branchline.service.support.errors import ServiceError
from branchline.titles import TITLES
from branchline.workshop import faults
from tools.reference import limits, source
from tools.reference.markdown import join, literal, table

_HELPERS = {"require": "{}", "parse": "{}: …", "clean_text": "{} is empty, or holds control characters."}
"""Functions that take a code and some words, and raise a 422. Each has the message that the words go into."""
_BOARD_READERS = "workshop/sheets/"
MESSAGES = "In a message, `{name}` and … stand for parts that vary."


class Refusal(NamedTuple):
    status: int
    code: str
    message: str
    params: tuple[str, ...] = ()


def page() -> str:
    elsewhere = (_BOARD_READERS, "cli/", "client/", *(f"rules/{title_id}/" for title_id in TITLES))
    found = [
        *_raised(lambda path: not path.startswith(elsewhere)),
        *(Refusal(status, *words) for status, words in problems._HTTP.items()),
        *(Refusal(429, count.code, f"The limit of {count.what} is reached.") for count in limits.counts()),
    ]
    return join(
        "# Errors",
        "These are the codes of [problem documents](../programmers/api.md#errors) and `error` frames. "
        "A frame has no status. "
        "Each [title](README.md) has more, and so have [board files](board-faults.md). " + MESSAGES,
        *(
            join(f"## {status}", _table(each for each in found if each.status == status))
            for status in sorted({each.status for each in found})
        ),
    )


def refusals_of(title_id: str) -> str:
    return _table(_raised(lambda path: path.startswith(f"rules/{title_id}/")))


def board_faults_page() -> str:
    return join(
        "# Board faults",
        "A check of [a board](../map-makers/boards.md) gives a list of [faults](calls.md#boards). "
        + MESSAGES,
        "## Reading the file",
        "A file that is read in part, or by a guess, gets a warning. The rest are errors.",
        _table(_raised(lambda path: path.startswith(_BOARD_READERS))),
        "## Errors",
        _table(Refusal(422, *each) for each in faults.ERRORS.items()),
        "## Warnings",
        "A board with only warnings can be played.",
        _table(Refusal(200, *each) for each in faults.WARNINGS.items()),
    )


def _table(refusals: Iterable[Refusal]) -> str:
    messages, params = defaultdict(set), defaultdict[str, set[str]](set)
    for each in refusals:
        messages[each.code].add(each.message)
        params[each.code].update(each.params)
    rows = (
        (
            literal(code),
            "<br>".join(sorted(messages[code] - {""})),
            ", ".join(map(literal, sorted(params[code]))),
        )
        for code in sorted(messages)
    )
    return table(("Code", "Messages", "`params`"), rows)


def _raised(wanted: Callable[[str], bool]) -> Iterator[Refusal]:
    """Every refusal in the modules whose paths are wanted."""
    statuses = {**dict(_statuses(ServiceError)), **dict(_statuses(RuleError)), **dict.fromkeys(_HELPERS, 422)}
    for path, module in source.modules().items():
        for node in ast.walk(module) if wanted(path) else ():
            if isinstance(node, ast.Call):
                yield from _of_call(node, module, statuses)
            elif path.startswith("rules/"):
                yield from _of_lookup_table(node, module)


def _statuses(base: type[Any]) -> Iterator[tuple[str, int]]:
    """The HTTP status of each error class, by its name."""
    if base is not ServiceError:
        yield base.__name__, problems.problem_for(base("", ""))["status"]
    for kind in base.__subclasses__():
        yield from _statuses(kind)


def _of_call(call: ast.Call, module: ast.Module, statuses: dict[str, int]) -> Iterator[Refusal]:
    name, status = source.callee(call), statuses.get(source.callee(call))
    if name == "problem" and isinstance(call.args[0], ast.Constant):
        status = ast.literal_eval(call.args[0])
    params = {ast.unparse(each.value): each.arg for each in call.keywords if each.arg}
    for first, second in pairwise(call.args):
        if status and (code := source.identifier(first)):
            for text in list(source.texts(second, module, params)) or [""]:
                yield Refusal(status, code, _HELPERS.get(name, "{}").format(text), tuple(params.values()))


def _of_lookup_table(node: ast.AST, module: ast.Module) -> Iterator[Refusal]:
    """The rules keep some refusals as data: a code beside a sentence, in a tuple or a dict."""
    pairs: Iterable[tuple[ast.expr | None, ast.expr]] = ()
    if isinstance(node, ast.Tuple):
        pairs = pairwise(node.elts)
    elif isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
    for first, second in pairs:
        if (code := source.identifier(first)) and "_" in code:
            yield from (
                Refusal(422, code, text) for text in source.texts(second, module) if text.endswith(".")
            )
