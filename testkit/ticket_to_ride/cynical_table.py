"""The printed card list, and a table at which any card can be played."""

from branchline.rules import ticket_to_ride as ttr
from branchline.rules.ticket_to_ride.title import TicketToRide
from testkit.ticket_to_ride.cynical_positions import act, claim_with, event, position
from testkit.ticket_to_ride.positions import cards, claim, refusal

TITLE = TicketToRide()

ELECTRIFICATION, TILTING = "electrification", "high-speed-tilting-train"
PRIVATISATION, MEDDLING = "government-privatisation", "government-meddling"
BRUNEL, VICTORY, MONOPOLY = "son-of-brunel", "tunnel-to-victory", "transport-monopoly"
SECRET_MANDATE, OPEN_MANDATE = "ministerial-mandate", "government-mandate"
ANGER, COMPENSATION = "shareholder-anger", "win-compensation"
WHITE_PAPER, BACK_YARD, HISTORICAL = "government-white-paper", "not-in-my-back-yard", "new-historical-railway"
INTERVENTION, PUNCTUALITY = "ministerial-intervention", "gov-punctuality-targets"
SNOW, HEATWAVE = "wrong-type-of-snow", "heatwave-buckling-rails"
BAD_TUNNEL, BAD_BRIDGE = "incompetent-contractors-tunnel", "incompetent-contractors-bridge"
COMPETENT, WORKERS = "competent-contractors", "immigrant-workers"
SOFA, LEAVES, NON_TILTING = "sofa-on-the-lines", "leaves-on-the-tracks", "non-tilting-tilting-train"
QUANGO, DIRECTIVE = "stuck-in-a-quango", "eu-directive"
MINISTER, LIED = "new-transport-minister", "transport-minister-lied"
OUTRAGE, ELECTION, BUSING = "public-outrage", "pending-general-election", "busing"
INFLUENCE, VANDALISM, GRANT = "influence-with-civil-servants", "vandalism-is-rife", "grant-from-eu"
PURCHASE, CRASH, COMPANY = "compulsory-purchase", "stock-market-crash", "new-rail-company"
SLEAZE, RESHUFFLE = "sleaze-honours-for-cash", "cabinet-reshuffle"

CANCELLERS = [QUANGO, DIRECTIVE, MINISTER, LIED]
ON_ANY_CLAIM = [
    SNOW,
    HEATWAVE,
    BAD_TUNNEL,
    BAD_BRIDGE,
    COMPETENT,
    WORKERS,
    SOFA,
    LEAVES,
    NON_TILTING,
    PUNCTUALITY,
]
EXTENSION = [INFLUENCE, VANDALISM, GRANT, PURCHASE, CRASH, COMPANY, SLEAZE, RESHUFFLE]
TIMINGS = {
    **dict.fromkeys([ELECTRIFICATION, TILTING, PRIVATISATION, BRUNEL, VICTORY, MONOPOLY], "in_turn"),
    **dict.fromkeys([SECRET_MANDATE, ANGER, COMPENSATION], "in_turn"),
    **dict.fromkeys([OPEN_MANDATE, WHITE_PAPER, BACK_YARD, MEDDLING], "as_turn"),
    INTERVENTION: "out_of_turn",
    **dict.fromkeys([*ON_ANY_CLAIM, HISTORICAL, OUTRAGE, *CANCELLERS, ELECTION], "any_time"),
    BUSING: "end_game",
    **dict.fromkeys(EXTENSION[:6], "in_turn"),
    **dict.fromkeys(EXTENSION[6:], "as_turn"),
}
GOVERNMENT = {
    PRIVATISATION,
    SECRET_MANDATE,
    OPEN_MANDATE,
    WHITE_PAPER,
    MEDDLING,
    INTERVENTION,
    PUNCTUALITY,
    MINISTER,
    LIED,
}
COUNTER_PAIRS = {
    (SNOW, HEATWAVE), (HEATWAVE, SNOW),
    (BAD_TUNNEL, COMPETENT), (BAD_BRIDGE, COMPETENT), (COMPETENT, BAD_TUNNEL), (COMPETENT, BAD_BRIDGE),
}  # fmt: skip

# Routes of the UK board.
RED_4, BLUE_3, GREY_1 = "aberdeen:inverness", "inverness:wick", "leeds:york"
GREY_TUNNEL_4, BLUE_TUNNEL_3 = "aberystwyth:liverpool", "aberystwyth:cardiff"
GREEN_BRIDGE_3, FERRY_4 = "holyhead:liverpool", "fort-william:stornoway"
RED_DOUBLE, BLACK_DOUBLE = "carlisle:glasgow:2", "carlisle:glasgow"
RING = ["euston:liverpool-street", "liverpool-street:waterloo", "paddington:waterloo", "euston:paddington"]


def uk(hand="", *held, **rest):
    """A UK position in which each of `held` is one seat's event cards: an id, or a list of them."""
    events = {seat: [own] if isinstance(own, str) else own for seat, own in enumerate(held)}
    return position(hand, events=events, board="uk", **{"players": max(2, len(held)), **rest})


def seen(state, viewer=None):
    return ttr.view(state, viewer)


def stack_of(state):
    return [play["card"] for play in seen(state)["event_cards"]["stack"]]


def events_of(state, seat):
    return seen(state, seat)["event_cards"]["hand"]


def refused(state, seat, action):
    return refusal(state, action, seat).code


def payments(state, action_type="claim_route"):
    return [action["cards"] for action in ttr.legal(state, state.turn).of_type(action_type)]


def settled(state, seat=None, action=None):
    """Takes the action, if one is given, and lets every window run out. Returns the state and the events."""
    state, log = ttr.apply(state, seat, action) if action else (state, [])
    while TITLE.countdown(state):
        state, more = TITLE.time_up(state)
        log = [*log, *more]
    return state, log


def of_type(log, event_type):
    return [event for event in log if event["type"] == event_type]


# With these, seat 0 plays each card that needs no other play before it, at `full_table`.
OWN_PLAYS = {
    ELECTRIFICATION: claim_with(RED_DOUBLE, "3 red", ELECTRIFICATION),
    TILTING: claim_with(RED_DOUBLE, "3 red", TILTING),
    PRIVATISATION: claim_with(RED_DOUBLE, "red blue green loco", PRIVATISATION),
    COMPANY: claim_with(RED_DOUBLE, "4 blue", COMPANY),
    MEDDLING: claim_with(RED_4, "4 red", MEDDLING),
    PURCHASE: claim_with(f"{RED_4}:2", "4 blue", PURCHASE),
    **{card: event(card) for card in (BRUNEL, VICTORY, MONOPOLY, GRANT, CRASH, OUTRAGE)},
    **{card: event(card, player=1) for card in (SECRET_MANDATE, OPEN_MANDATE, INFLUENCE, VANDALISM)},
    **{card: event(card, cards=cards("4 red")) for card in (SLEAZE, RESHUFFLE)},
    ANGER: event(ANGER, route=GREY_1),
    COMPENSATION: event(COMPENSATION, take="deck"),
    WHITE_PAPER: event(WHITE_PAPER, route=RED_4),
    BACK_YARD: event(BACK_YARD, route=BLUE_3),
    HISTORICAL: event(HISTORICAL, route="brighton:dover"),
}
PLAYS = {**{card: event(card) for card in TIMINGS}, **OWN_PLAYS}
PLAYS[INTERVENTION] = event(INTERVENTION, route=GREY_TUNNEL_4)


def full_table(*held, **rest):
    """Four seats, each with a spare card so that it is always asked, and a target for every card."""
    named = [card for own in held for card in own]
    spares = [card for card in (BUSING, GRANT, BRUNEL, VICTORY, MONOPOLY, ANGER, CRASH) if card not in named]
    hands = [[*own, spare] for own, spare in zip([*held, [], [], [], []], spares[:4], strict=False)]
    hand = "8 red 4 blue 4 green 4 loco"
    routes = {0: [GREY_1], 1: [RED_4, *RING]}
    return uk(hand, *hands, routes=routes, closed=["brighton:dover"], hands={1: hand}, **rest)


def claim_for(state, card):
    """Seat 0 declares a claim on which the card can be played."""
    return act(state, 0, claim(GREY_TUNNEL_4 if card in (COMPETENT, WORKERS) else RED_DOUBLE, "4 red"))
