"""The numbers behind the bots' judgement, in points unless stated. tools/tune_bots.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Effort, in plans tried.
    plans: int = 7
    plans_per_keep: int = 2
    plans_for_cards: int = 1
    plans_for_claims: int = 1
    payments: int = 2
    breadth: int = 0
    """Early in a search, the best of this many plans taken at random is varied. With 0, the best of all."""

    # What guides the search: the cost of a link, before its points.
    claim_cost: float = 1.4
    train_cost: float = 1.85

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
    exposure: float = 0.0
    """Each point of a ticket, times the chance that a rival takes a link of its way."""
    given_up: float = 0.0
    """A ticket that the plan fails, beyond its points: plans flatter what is built in its place."""
    late: float = 1.0
    """A multiplier on the tickets that the end of the game may overtake."""
    last_step: float = 0.0
    """A claim that is short enough for the last round, so that the rivals get no turn for it."""
    trail_train: float = 0.0
    """A train of the longest path, whoever wins the bonus: one line is easier to mend and extend."""
    trail_risk: float = 0.0
    """The trains that the longest path loses with a link, times the chance that a rival takes it."""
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
    patient_drawing: float = 3.0
    """Patience grows from none to all over this many turns of drawing that are still needed."""
    patient_slack: float = 5.0
    """The same, for turns to spare before the game ends."""
    impatience: float = 1.0
    """How far below none it can fall, as a share of all."""
    showing: float = 0.0
    """What an early face-up pick costs: rivals see it, and it suits only a plan that may yet change."""
    locomotive: float = 0.3
    """A share of `spare_locomotive`, for one that is drawn."""
    deck_keeps: float = 0.6
    """The share of a blind draw's advantage that putting it off would not lose."""
    urgency: float = 0.42
    """A multiplier on what losing a link would cost, times the chance of it."""
    hurry: float = 0.1
    """Each point of unfinished tickets, when no turn is left to spare."""
    ticket_bar: float = 3.8
    """What a draw of tickets must be expected to bring. Keep it above `turn`, which it stands in for."""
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
    soon: float = 0.0
    """As `urgency`, for the chance of losing the link before the next turn."""
    leeway: float = 0.0
    """How far behind the best choice a claim may seem, and still be weighed."""
    saving: float = 0.0
    """A multiplier on what a counter is being saved for."""
    block: float = 0.0
    """A multiplier on the harm that a claim does to a rival."""
    denial: float = 0.0
    """The share of that harm which counts for claiming now, and not later."""


MEDIUM = Weights()
HARD = Weights(
    plans=96,
    plans_per_keep=32,
    plans_for_cards=4,
    plans_for_claims=8,
    payments=3,
    breadth=4,
    claim_cost=5.5,
    train_cost=0.66,
    turn=3.6,
    loose_train=1.8,
    free_train=0.19,
    reach=0.059,
    risk=1.1,
    contest=0.71,
    tight=0.12,
    exposure=0.08,
    given_up=5.0,
    late=1.8,
    last_step=0.64,
    trail_train=0.18,
    trail_risk=1.8,
    express=0.77,
    trail_doubt=1.7,
    spare_card=0.21,
    spare_locomotive=0.69,
    one_color=1.2,
    ferry=3.2,
    rival_route=3.59,
    rival_cards=1.09,
    doubt=0.14,
    patience=6.0,
    patient_drawing=1.7,
    patient_slack=1.2,
    impatience=0.32,
    showing=1.5,
    locomotive=0.7,
    deck_keeps=0.54,
    urgency=0.45,
    hurry=0.069,
    ticket_bar=3.7,
    guesses=6,
    plans_per_guess=3,
    worlds=36,
    endgame_turns=7.0,
    estimate=0.7,
    soon=2.3,
    leeway=2.3,
    saving=1.0,
    block=0.54,
    denial=0.16,
)
HARD_WITHOUT_STATIONS = HARD._replace(
    claim_cost=9.4,
    train_cost=1.6,
    turn=4.8,
    loose_train=2.6,
    free_train=0.06,
    risk=2.3,
    contest=1.1,
    tight=0.4,
    exposure=0.1,
    late=3.0,
    trail_train=0.28,
    trail_risk=0.8,
    express=0.58,
    spare_card=0.31,
    spare_locomotive=0.33,
    one_color=1.1,
    ferry=1.9,
    doubt=0.17,
    patience=10.0,
    patient_drawing=2.1,
    patient_slack=2.4,
    impatience=0.4,
    showing=1.7,
    deck_keeps=0.84,
    urgency=0.33,
    soon=3.0,
    block=0.3,
    denial=0.0,
    ticket_bar=6.0,
)
"""With no station to mend a broken line, tickets are far more at risk, and a block does far more harm."""
