"""The commands and their flags, from click."""

import inspect
from collections.abc import Iterator

import click

from branchline.cli import main
from tools.reference.markdown import join, table


def page() -> str:
    return join("# Commands", *_sections(main, click.Context(main, info_name="branchline")))


def _paragraph(text: str) -> str:
    """In click's help, a paragraph that starts with a backspace keeps its layout."""
    return f"```{text[1:]}\n```" if text.startswith("\b") else text


def _sections(command: click.Command, context: click.Context) -> Iterator[str]:
    if context.parent:
        records = (each.get_help_record(context) for each in command.params if isinstance(each, click.Option))
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        yield join(
            f"## {context.command_path}",
            f"`{usage}`",
            *map(_paragraph, inspect.cleandoc(command.help or "").split("\n\n")),
            table(("Option", "Does"), ((f"`{record[0]}`", record[1]) for record in records if record)),
        )
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            if under := command.get_command(context, name):
                yield from _sections(
                    under, under.context_class(under, context, name, **under.context_settings)
                )
