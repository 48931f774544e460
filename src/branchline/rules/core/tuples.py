"""Quicker copies of named tuples, which every action makes several of."""

from typing import Any, TypeVar

T = TypeVar("T", bound=type[tuple[Any, ...]])


def quick_replace(named_tuple: T) -> T:
    """Gives it a `_replace` that visits only the fields that change. The standard one visits them all."""
    cls: Any = named_tuple
    places, new = {name: place for place, name in enumerate(cls._fields)}, tuple.__new__

    def _replace(self: tuple[Any, ...], /, **changes: Any) -> Any:
        fields = [*self]
        for name in changes:
            fields[places[name]] = changes[name]
        return new(cls, fields)

    cls._replace = _replace
    return named_tuple
