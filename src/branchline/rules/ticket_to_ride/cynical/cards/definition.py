"""What an event card is made of. The cards themselves are in `catalogue.py`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Route
from branchline.rules.ticket_to_ride.play.events import Log
from branchline.rules.ticket_to_ride.state import State

if TYPE_CHECKING:
    from branchline.rules.ticket_to_ride.cynical.claims.terms import ClaimTerms

Timing = Literal["in_turn", "as_turn", "out_of_turn", "any_time", "end_game"]
Aim = Literal["player", "route", "take", "cards"]

Need = Callable[[State, "Play"], None]
"""Raises `IllegalAction` unless the card may be played so."""
Effect = Callable[[State, "Play", Log], State]
ClaimChange = Callable[["ClaimTerms"], "ClaimTerms"]
ClaimNeed = Callable[["ClaimTerms"], None]


@dataclass(frozen=True, eq=False, repr=False)
class EventCard:
    """One card: its text, timing, conditions and effect."""

    title: str
    """With Minister, Government or Gov. in it, this is a government card."""
    timing: Timing
    """When it can be played. A counter is an Any Time card."""
    text: str
    """What it does, as players read it."""
    quip: str
    """The joke under its title."""

    aim: Aim | None = None
    """The field of `play_event` that names its target."""
    needs: tuple[Need, ...] = ()
    """Conditions on playing it at that target. Each raises the reason that players are shown."""
    effect: Effect | None = None
    """What happens when it settles: a function of the state, the play and the log."""

    on_claim: ClaimChange | None = None
    """How it changes the claim that it is played on or, once displayed, each of its owner's claims.

    Use `costs(-1)`, `costs(any_color=1)`, or `makes(tunnel=True)` with any field of `ClaimTerms`.
    """
    claim_needs: tuple[ClaimNeed, ...] = ()
    """Conditions on that claim. A card with any, with `on_claim` or with `reach` is played on a claim."""
    min_length: int = 1
    """It cannot be played on a shorter route, and lapses if the claim is moved to one."""
    reach: Callable[[State, int], Mapping[str, Route]] | None = None
    """The tracks that it lets a seat claim, in place of the free ones."""
    displayed: bool = False
    """It stays on the table, and its `on_claim` changes all its owner's claims."""
    waiver: bool = False
    """It may still be played once a tunnel's cards are turned."""

    counters: Callable[["Play", int], bool] | None = None
    """Whether, from this seat's hand, it cancels that play. `these("sofa-on-the-lines")` names cards."""
    spare_track: bool = False
    """At the end, one ticket may use one more track. It is the only End Game power."""
    extension: bool = False
    """It is in the pack only if the host chooses it."""
    needs_ring: bool = False
    """It is left out on a board without a London ring."""
    about: Literal["tunnels", "ferries"] | None = None
    """It leaves the pack when the host turns these off."""

    @cached_property
    def id(self) -> str:
        return "-".join(re.findall(r"[a-z0-9]+", self.title.lower()))

    @cached_property
    def government(self) -> bool:
        return re.search(r"Minister|Government|Gov\.", self.title) is not None

    @cached_property
    def acts_on_claim(self) -> bool:
        return not self.displayed and bool(self.on_claim or self.claim_needs or self.reach)

    @cached_property
    def helps_claim(self) -> bool:
        """Whether a claimer could want it on their own claim."""
        return self.acts_on_claim and (self.waiver or self.timing in ("in_turn", "as_turn"))

    def __repr__(self) -> str:
        return f"<{self.title}>"


class Play(NamedTuple):
    """A card that has been played, and not yet settled."""

    card: EventCard
    seat: int
    target: Json
    """The action's fields, other than `type` and `card`."""
    on: int | None = None
    """The seat that it is played on."""
    counter: bool = False
    """It is played to cancel the card beneath it, not for its own effect."""
