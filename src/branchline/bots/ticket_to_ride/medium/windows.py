"""Response windows: countering what hurts, and hindering the claims that matter."""

from collections.abc import Sequence
from math import sqrt

from branchline.bots.ticket_to_ride.easy.own_claims import WAIVERS
from branchline.bots.ticket_to_ride.medium.card_values import (
    CANCELLERS,
    HELPFUL,
    HOSTILE,
    SURCHARGES,
    TUNNELLERS,
    chances_left,
    share,
    usual_worth,
    worth_keeping,
)
from branchline.bots.ticket_to_ride.medium.choice import Choice, value_of
from branchline.bots.ticket_to_ride.medium.route_losses import cut
from branchline.bots.ticket_to_ride.medium.turn import Turn
from branchline.bots.ticket_to_ride.model.indexed_board import Link, members
from branchline.bots.ticket_to_ride.model.position import COLOR_NUMBER, WILD
from branchline.rules.core.protocol import Json

HEAVY_BLOWS = ("government-white-paper", "government-meddling")
ONE_CARD = 1.4
LEAST_STAKE = 1.0


def respond(turn: Turn) -> Choice:
    model = turn.model
    plays = [play for play in turn.legal.of_type("play_event") if play["card"] in HELPFUL | HOSTILE]
    choices = [Choice(0.0, turn.legal.of_type("pass")[0], "pass")]
    # An open claim's own window comes again once the stack is empty, so cards for it can wait.
    if plays and (stack := model.view["event_cards"]["stack"]):
        choices += _counters(turn, plays, stack)
    elif plays and model.view["turn"] != model.seat:
        choices += _hindrances(turn, plays)
    elif plays and any(item["kind"] == "bridge" or item["card"] == _BRIDGE for item in _bill(turn)["items"]):
        # A tunnel may yet cost nothing, so its waiver waits until the cards are turned.
        choices += [
            Choice(1 + ONE_CARD - worth_keeping(model, p["card"]), p, "event_card")
            for p in plays
            if p["card"] in WAIVERS
        ]
    return max(choices, key=value_of)


_BRIDGE = "incompetent-contractors-bridge"
_RIVAL_CARDS = {
    "wrong-type-of-snow": ("heatwave-buckling-rails",),
    "heatwave-buckling-rails": ("wrong-type-of-snow",),
    "competent-contractors": ("incompetent-contractors-tunnel", _BRIDGE),
    "incompetent-contractors-tunnel": ("competent-contractors",),
    _BRIDGE: ("competent-contractors",),
}
"""Cards that counter only these. Played on any other, they would act on the claim instead."""


def _bill(turn: Turn) -> Json:
    bill: Json = turn.model.view["claim"]["bill"]
    return bill


def _counters(turn: Turn, plays: Sequence[Json], stack: Sequence[Json]) -> list[Choice]:
    model, top = turn.model, stack[-1]
    loss = -_stake(turn, stack)
    if loss < LEAST_STAKE:
        return []
    choices = []
    for play in plays:
        card = play["card"]
        if card in (*CANCELLERS, "pending-general-election"):
            # The cheapest that will do goes first.
            choices.append(
                Choice(loss - _reserve(turn, plays, card) - 0.01 * usual_worth(model, card), play, "counter")
            )
        elif top["card"] in _RIVAL_CARDS.get(card, ()):
            choices.append(Choice(loss - 0.5 * worth_keeping(model, card), play, "counter"))
        elif card == "public-outrage" and top["on"] == model.seat:
            choices.append(Choice(0.001, play, "outrage"))
    return choices


def _reserve(turn: Turn, plays: Sequence[Json], card: str) -> float:
    """What a counter is being saved for: most of all the last one, while the heaviest blows may yet fall."""
    model = turn.model
    if not turn.weights.saving:
        return LEAST_STAKE
    pack = model.view["event_cards"]
    gone = {event["card"] for event in model.situation.events if event["type"] == "event_played"}
    looming = sum(blow not in gone and blow not in pack["hand"] for blow in HEAVY_BLOWS)
    held = sum(pack["players"][rival]["cards"] for rival in model.rivals)
    chance = min(1.0, looming * (held + 0.15 * chances_left(model)) / max(1, held + pack["deck"]))
    others = sum(other in (*CANCELLERS, "pending-general-election") for other in pack["hand"]) - 1
    blow = HOSTILE[HEAVY_BLOWS[0]] * chance / len(model.rivals)
    return LEAST_STAKE + turn.weights.saving * (blow + 0.4 * worth_keeping(model, card)) / (1 + 3 * others)


def _stake(turn: Turn, stack: Sequence[Json]) -> float:
    """What the bot gains if the top card settles."""
    model, play = turn.model, stack[-1]
    card: str = play["card"]
    claim = model.view["claim"]
    rivals = len(model.rivals)
    if play["counter"]:
        return -_stake(turn, stack[:-1])
    if card in HEAVY_BLOWS:
        track = play["route"] or claim["route"]
        link = model.link(track)
        gain: float = model.indexed.premiums[link] + 3 if card == "government-meddling" else 0.0
        stake: float = gain if play["seat"] == model.seat else -gain * share(model, play["seat"])
        for seat, player in enumerate(model.players):
            if track in player["routes"]:
                return stake + cut(model, seat, link) * (-1 if seat == model.seat else share(model, seat))
    if play["seat"] == model.seat:
        return usual_worth(model, card) + 2
    if card in ("government-white-paper", "not-in-my-back-yard"):
        return -_own_need(turn, model.link(play["route"]))
    if play["on"] == model.seat:
        if card in ("gov-punctuality-targets", "ministerial-intervention"):
            return -_setback(turn) - 3 * (card == "ministerial-intervention")
        if card in SURCHARGES:
            return -ONE_CARD - 0.4 * _setback(turn)
        if card in ("government-mandate", "ministerial-mandate"):
            return -7.0 if chances_left(model) < 12 else -3.0
        return ONE_CARD if card in WAIVERS else -usual_worth(model, card) * sqrt(rivals)
    if claim and play["seat"] == play["on"]:
        return -(ONE_CARD + 0.5 * _setback(turn)) * share(model, play["seat"])
    return 0.0


def _own_need(turn: Turn, link: int) -> float:
    layout, premium = turn.plans[0].layout, turn.indexed.premiums[link]
    return premium + (7.0 if link in layout.core else 1.0) if link in (*layout.core, *layout.fill) else 0.0


def _setback(turn: Turn) -> float:
    """What the claimer loses if the open claim fails: a turn, or near the end the route itself."""
    model = turn.model
    link: Link = model.indexed.links[model.link(model.view["claim"]["route"])]
    if model.last_turn:
        return link.points + 4.0
    ends_it = model.starts_last_round(model.view["turn"], model.view["claim"]["route"])
    return turn.weights.turn + (2.0 if ends_it else 0.5) + 0.1 * link.points


def _hindrances(turn: Turn, plays: Sequence[Json]) -> list[Choice]:
    model = turn.model
    claim, claimer = model.view["claim"], model.view["turn"]
    link, part = model.link(claim["route"]), share(model, claimer)
    if claim["route"] in model.players[model.seat]["routes"]:
        own = 0.4 * cut(model, model.seat, link) + 0.6 * usual_worth(model, "government-meddling")
    else:
        own = _own_need(turn, link) * (0.7 if turn.can_pay(link) else 0.15)
    failure = part * _setback(turn) + own
    choices = []
    for play in plays:
        card = play["card"]
        if card == "gov-punctuality-targets":
            gain = failure
        elif card == "ministerial-intervention" and _is_astray(turn, play["route"]):
            # They score the wrong route, but have to pay for the right one all over again.
            length = model.indexed.lengths[link]
            gain = own + part * (2 + (0.2 if model.last_turn else 1.1) * length)
        elif card in SURCHARGES and _bites(turn, card):
            chance = 0.55 if card in TUNNELLERS else 1.0
            gain = chance * (part * ONE_CARD + _cannot_pay(turn, card) * failure)
        else:
            continue
        choices.append(Choice(gain - 0.9 * worth_keeping(model, card), play, "hinder"))
    return choices


def _bites(turn: Turn, card: str) -> bool:
    view = turn.model.view
    cards = {*view["event_cards"]["players"][view["turn"]]["displayed"], *view["claim"]["events"]}
    if card in TUNNELLERS or card == _BRIDGE:
        return cards.isdisjoint((*WAIVERS, "son-of-brunel" if card == _BRIDGE else "tunnel-to-victory"))
    return True


def _cannot_pay(turn: Turn, card: str) -> float:
    """The chance that the claimer has no card for the surcharge."""
    model = turn.model
    claim, claimer = model.view["claim"], model.view["turn"]
    left, bill = model.players[claimer]["cards"], _bill(turn)
    if card in ("sofa-on-the-lines", "leaves-on-the-tracks"):
        return float(left <= bill["cards"] + bill["any_color"] - sum(claim["cards"].values()))
    color = min((COLOR_NUMBER[name] for name in claim["cards"]), default=WILD)
    known = model.known_held(claimer)
    if any(known[n] > claim["cards"].get(name, 0) for name, n in COLOR_NUMBER.items() if n in (color, WILD)):
        return 0.1
    # Whoever pays with a locomotive has no more of the colour.
    return float((0.91 if "locomotive" in claim["cards"] else 0.87) ** left)


def _is_astray(turn: Turn, track: str) -> bool:
    """Whether a track is of no use to either: off the bot's plan, and away from the claimer's line."""
    model, indexed = turn.model, turn.indexed
    link = model.link(track)
    line = model.ground.held[model.view["turn"]] | 1 << model.link(model.view["claim"]["route"])
    return not _own_need(turn, link) and not any(
        indexed.ends[link] & indexed.ends[own] for own in members(line)
    )
