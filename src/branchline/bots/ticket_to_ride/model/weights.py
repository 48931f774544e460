"""The numbers behind the bots' judgement, in points unless stated. tools/tune_bots.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Effort, in plans tried.
    plans: int = 7
    plans_per_keep: int = 2
    plans_for_cards: int = 1
    plans_for_claims: int = 1
    payments: int = 2

    # What a plan is worth.
    turn: float = 2.6
    """A turn that the rivals get because the plan takes longer."""
    loose_train: float = 1.2
    """A train for which the plan has no route yet."""
    free_train: float = 0.5
    """A train that no ticket needs, while there is time for more tickets."""
    reach: float = 0.055
    """Each point of the undrawn tickets that the network would complete."""
    risk: float = 3.2
    """A link that tickets need, times the chance that a rival takes it."""
    contest: float = 0.6
    """A multiplier on what a link brings beyond an ordinary one, times that chance."""
    tight: float = 0.2
    """Each point of unfinished tickets, when no train is left for a detour."""
    express: float = 0.7
    """A multiplier on the longest path's bonus."""
    trail_doubt: float = 1.2
    """A multiplier on the uncertainty of who will win it."""
    spare_card: float = 0.4
    spare_locomotive: float = 0.55

    # How long cards take to collect, in turns a card.
    one_color: float = 1.45
    ferry: float = 2.3

    # The rivals' pace.
    rival_route: float = 3.4
    """Trains in one claim."""
    rival_cards: float = 1.06
    """Cards drawn for each train."""
    doubt: float = 0.075
    """The uncertainty of the game's end, for each turn until then."""

    # When to act.
    patience: float = 2.3
    """A claim must beat drawing by this much, as cards in hand keep more plans open."""
    deck_keeps: float = 0.6
    """The share of a blind draw's advantage that putting it off would not lose."""
    urgency: float = 0.42
    """A multiplier on what losing a link would cost, times the chance of it."""
    ticket_bar: float = 3.8
    """What a draw of tickets must be expected to bring."""
    ticket_cost: float = 1.15
    """A multiplier on the cost of the links that an undrawn ticket would add."""
    ticket_backlog: float = 0.05
    """Added to the bar for each train that the present tickets still need."""

    event_card: float = 0.9
    """A multiplier on the worth of an event card that is yet to be drawn."""

    # Reading the rivals; `hard` only.
    guesses: int = 0
    """At the rivals' tickets and cards, shared among the rivals."""
    plans_per_guess: int = 0
    worlds: int = 0
    """In which each choice is played out, with two players."""
    endgame_turns: float = 0.0
    """How near the end must be for that."""
    estimate: float = 0.0
    """How much a choice's estimated value counts beside its play-outs."""
    trust: float = 0.0
    """How much the guesses count beside a glance at the board, from 0 to 1."""
    saving: float = 0.0
    """A multiplier on what a counter is being saved for."""
    block: float = 0.0
    """A multiplier on the harm that a claim does to a rival."""


MEDIUM = Weights()
HARD = Weights(
    plans=32,
    plans_per_keep=14,
    plans_for_cards=3,
    plans_for_claims=8,
    payments=3,
    guesses=6,
    plans_per_guess=3,
    worlds=18,
    endgame_turns=6.0,
    estimate=0.68,
    trust=0.5,
    saving=1.0,
    block=0.55,
    ticket_bar=3.2,
    turn=2.45,
)
