"""A decision in a game with event cards, at any step of a turn."""

from branchline.bots.ticket_to_ride.easy.own_claims import WAIVERS
from branchline.bots.ticket_to_ride.medium import own_turn, windows
from branchline.bots.ticket_to_ride.medium.card_values import usual_worth, worth_keeping
from branchline.bots.ticket_to_ride.medium.choice import Choice, value_of
from branchline.bots.ticket_to_ride.medium.turn import Turn


def choose(turn: Turn) -> Choice:
    model, legal = turn.model, turn.legal
    match model.view["phase"]:
        case "window":
            return windows.respond(turn)
        case "keep_event" | "hand_limit":
            discards = legal.of_type("discard_event")
            return Choice(
                0.0, min(discards, key=lambda discard: usual_worth(model, discard["card"])), "discard"
            )
        case "new_payment":
            if payments := legal.of_type("claim_route"):
                return Choice(0.0, turn.likeliest(list(payments), turn.plans[0])[0], "pay_anew")
        case "tunnel":
            for play in legal.of_type("play_event"):
                extra = model.view["tunnel"]["extra"] * windows.ONE_CARD
                if play["card"] in WAIVERS and (
                    extra > worth_keeping(model, play["card"]) or not legal.of_type("pay_extra")
                ):
                    return Choice(0.0, play, "event_card")
        case "action":
            return _action(turn)
        case _:
            return turn.choose()
    return turn.settle_tunnel()


def _action(turn: Turn) -> Choice:
    free = own_turn.free_plays(turn)
    whole = max(own_turn.whole_turns(turn), key=value_of, default=None)
    # A card that is a whole turn cannot follow another, so it is weighed first.
    if free and whole is None:
        return free[0]
    usual = turn.choose()
    if free and whole:
        is_alone = whole.action["type"] == "play_event" or "government-meddling" in whole.action.get(
            "events", ()
        )
        if not is_alone or whole.value < usual.value + free[0].value * turn.model.last_turn:
            return free[0]
    return whole if whole and whole.value > usual.value else usual
