"""Lists of legal actions."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Protocol, overload

from branchline.rules.core.protocol import Json


class Legal(Protocol):
    """One seat's legal actions, grouped by type. A title with many builds a group only when it is read."""

    def types(self) -> Sequence[str]:
        """The types of which at least one action is legal."""

    def of_type(self, action_type: str) -> Sequence[Json]: ...

    def all(self) -> Sequence[Json]: ...

    def compact(self) -> Sequence[Json]:
        """The same choices in fewer bytes, for browsers."""


class ActionList:
    """A `Legal` made from a plain list."""

    __slots__ = ("_actions",)

    def __init__(self, actions: Iterable[Json]) -> None:
        self._actions = list(actions)

    def types(self) -> Sequence[str]:
        return list(dict.fromkeys(action["type"] for action in self._actions))

    def of_type(self, action_type: str) -> Sequence[Json]:
        return [action for action in self._actions if action["type"] == action_type]

    def all(self) -> Sequence[Json]:
        return self._actions

    def compact(self) -> Sequence[Json]:
        return self._actions


class LazyActions(Sequence[Json]):
    """A sequence of actions that are built only when read. It slices, compares and prints like a list."""

    __slots__ = ()

    @abstractmethod
    def _at(self, index: int) -> Json:
        """The action at an index that is in range, and not negative."""

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Json]: ...
    def __getitem__(self, index: int | slice) -> Json | Sequence[Json]:
        return list(self)[index] if isinstance(index, slice) else self._at(range(len(self))[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
