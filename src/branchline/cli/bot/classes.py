"""Finding a bot by the name given on the command line."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import cast

import click

from branchline.bots import Bot, RandomBot
from branchline.rules.errors import shorten
from branchline.titles import MANIFESTS


def load_bot(name: str, title_id: str) -> Callable[[], Bot]:
    """What makes the bot called `random`, a level of the title, or `module:Class`.

    Raises `click.ClickException`, with one line that says why, if there is no such bot.
    """
    built_in: dict[str, Callable[[], Bot]] = {
        "random": RandomBot,
        **(MANIFESTS[title_id].bots if title_id in MANIFESTS else {}),
    }
    if name in built_in:
        return built_in[name]
    if ":" not in name:
        raise click.ClickException(
            f'There is no bot "{shorten(name)}". Name {", ".join(built_in)}, or your own as module:Class.'
        )
    module_name, _, class_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise click.ClickException(
            f'"{shorten(name)}" is not of the form module:Class. For MyBot in my_bot.py, write my_bot:MyBot.'
        )
    return _bot_class(_import(module_name), class_name)


def describe_failure(error: BaseException) -> str:
    """An exception from someone's code, and where it was raised, in one line."""
    words = shorten(f"{type(error).__name__}: {error}".removesuffix(": "), 300)
    frames = traceback.extract_tb(error.__traceback__)
    if isinstance(error, SyntaxError) or not frames:
        return words  # A syntax error names its own place.
    return f"{words} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"


def _import(name: str) -> ModuleType:
    # An installed command, unlike `python -m`, does not look in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise click.ClickException(
                f'There is no module "{shorten(name)}" in the current folder or among the installed packages.'
            ) from None
        raise click.ClickException(f"Importing {name} failed: {describe_failure(error)}") from None


def _bot_class(module: ModuleType, class_name: str) -> Callable[[], Bot]:
    name = f"{module.__name__}:{class_name}"
    found = getattr(module, class_name, None)
    if found is None:
        place = getattr(module, "__file__", None) or module.__name__
        raise click.ClickException(f'{place} has no class "{shorten(class_name)}".')
    if not inspect.isclass(found):
        raise click.ClickException(f"{name} is not a class.")
    if not callable(getattr(found, "choose", None)):
        raise click.ClickException(f"{name} has no method choose(self, situation).")
    try:
        inspect.signature(found).bind()
    except TypeError as error:
        raise click.ClickException(f"{name} must take no arguments, but is {error}.") from None
    except ValueError:
        pass  # A class that extends a built-in type may have no signature to check.
    return cast(type[Bot], found)
