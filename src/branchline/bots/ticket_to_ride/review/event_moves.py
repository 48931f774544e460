"""Values the plays of event cards, whose effects on rivals no plan of one's own shows."""

from branchline.bots.ticket_to_ride.medium import own_turn
from branchline.bots.ticket_to_ride.medium.card_values import worth_keeping
from branchline.bots.ticket_to_ride.medium.choice import Choice
from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.rules.core.protocol import Json

UNKNOWN_EFFECT = 3.0
"""The benefit of the doubt, for a play that `hard` does not weigh."""


def uses_event_card(action: Json) -> bool:
    return action["type"] in ("play_event", "draw_event") or bool(action.get("events"))


def cost_by_the_cards(turn: Turn, played: Json, best: Choice) -> float | None:
    """The cost of a move that `hard`'s own values of event cards settle, or None if they do not."""
    phase = turn.model.view["phase"]
    if played["type"] == "discard_event":
        least = worth_keeping(turn.model, best.action["card"]) if best.why == "discard" else 0.0
        return worth_keeping(turn.model, played["card"]) - least
    if phase == "window":
        # A response is valued against letting things be. One that `hard` would not make may have its reasons.
        return best.value if played["type"] == "pass" else 0.0
    if phase == "action" and uses_event_card(played):
        weighed = own_turn.whole_turns(turn)
        if own := next((choice for choice in weighed if choice.action == played), None):
            return best.value - own.value if best in weighed or not uses_event_card(best.action) else 0.0
    return None


def is_whole_turn(turn: Turn, choice: Choice) -> bool:
    return choice in own_turn.whole_turns(turn)
