"""Legal actions as callers get them: whole, by type, or in compact form."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from branchline.rules.core.legal import LazyActions
from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.play.bills import Cost
from branchline.rules.ticket_to_ride.play.cards import Cards
from branchline.rules.ticket_to_ride.state import State

Forms = Callable[[State, int], Iterable[Json]]
"""Lists a seat's legal actions of one type, in compact form."""

_TARGET_FIELDS = {"claim_route": "route", "build_station": "city"}


@dataclass(frozen=True, slots=True)
class Kind:
    """How to find a seat's legal actions of one type."""

    forms: Forms
    possible: Callable[[State, int], object]
    """Whether `forms` would list any."""
    actions: Callable[[State, int], Sequence[Json]] | None = None
    """The actions of `forms` in the same order, if there is a quicker way to them."""

    @classmethod
    def of(cls, forms: Forms) -> "Kind":
        """A kind for a type that has no quicker test than finding its first action."""
        return cls(forms, lambda state, seat: next(iter(forms(state, seat)), None))


class LegalActions:
    """One seat's legal actions, grouped by type. A group is built only when it is read."""

    __slots__ = ("_kinds", "_seat", "_state")

    def __init__(self, state: State, seat: int, kinds: Mapping[str, Kind]) -> None:
        self._state = state
        self._seat = seat
        self._kinds = kinds

    def types(self) -> list[str]:
        """The types of which at least one action is legal."""
        state, seat, found = self._state, self._seat, []
        for name, kind in self._kinds.items():
            if kind.possible(state, seat):
                found.append(name)
        return found

    def of_type(self, action_type: str) -> Sequence[Json]:
        """The legal actions of one type.

        Claims and stations, of which there can be hundreds, may be built one by one as they are read.
        """
        kind = self._kinds.get(action_type)
        if kind is None:
            return []
        if kind.actions:
            return kind.actions(self._state, self._seat)
        return [action for form in kind.forms(self._state, self._seat) for action in _expand(form)]

    def all(self) -> list[Json]:
        return [action for action_type in self._kinds for action in self.of_type(action_type)]

    def compact(self) -> list[Json]:
        """The same actions, with routes and cities grouped by the payments that they share."""
        return [form for kind in self._kinds.values() for form in kind.forms(self._state, self._seat)]

    def __repr__(self) -> str:
        return f"<LegalActions: {', '.join(self.types()) or 'none'}>"


def _expand(form: Json) -> list[Json]:
    if "targets" not in form:
        return [form]
    field = _TARGET_FIELDS[form["type"]]
    shared = {name: value for name, value in form.items() if name not in ("targets", "payments")}
    return [
        {**shared, field: target, "cards": dict(cards)}
        for target in form["targets"]
        for cards in form["payments"]
    ]


class Purchases(LazyActions):
    """Each route or city with each way for a hand to pay its bill. Only those read are built."""

    __slots__ = ("_groups", "_hand", "_length", "_type")

    def __init__(self, action_type: str, targets: Mapping[Cost, Sequence[str]], hand: Cards) -> None:
        self._type, self._hand, self._length = action_type, hand, 0
        self._groups: list[tuple[Cost, Sequence[str], int]] = []
        for bill, group in targets.items():
            payments = bill.count_payments(hand)
            self._groups.append((bill, group, payments))
            self._length += len(group) * payments

    def __len__(self) -> int:
        return self._length

    def _at(self, index: int) -> Json:
        for bill, group, payments in self._groups:
            if index < len(group) * payments:
                target, payment = divmod(index, payments)
                cards = next(islice(bill.payments(self._hand), payment, None))
                return {"type": self._type, _TARGET_FIELDS[self._type]: group[target], "cards": cards}
            index -= len(group) * payments
        raise IndexError("There is no legal action with that index.")

    def __iter__(self) -> Iterator[Json]:
        field = _TARGET_FIELDS[self._type]
        for bill, group, _ in self._groups:
            payments = list(bill.payments(self._hand))
            for target in group:
                for cards in payments:
                    yield {"type": self._type, field: target, "cards": {**cards}}
