from testkit.browser.tables import Table
from testkit.ticket_to_ride import cynical_positions
from testkit.ticket_to_ride.positions import claim, draw, position

CONFIRM = ".decision [type=submit]"


def first_move(visitor):
    visitor.see(".offer .ticket-note", "more train")
    for _ in range(2):
        visitor.press(".offer input:not(:checked)")
        visitor.see(".offer .plan-summary", "Plan")  # It moves the tickets as it comes.
    visitor.press_when_allowed(".offer [type=submit]")
    visitor.see_no(".offer")


def draw_two(visitor):
    visitor.see(".status", "Your turn")
    visitor.show("cards")
    visitor.press("[data-slot='0']")
    visitor.see(".status", "second card")
    visitor.press("[data-slot=deck]")


def europe(server, visitor):
    parts = {"tickets": {0: ["paris:wien"]}, "routes": {1: ["edinburgh:london"]}, "final_turns": 3}
    table = Table(server, position("2 red 4 green", **parts))
    visitor.sit(table)
    draw_two(visitor)
    visitor.see(".status", "Brunel")
    table.act(1, draw(), draw())
    visitor.see(".status", "Your turn")
    visitor.press_on_map("[data-route='athina:sarajevo'] .car")
    visitor.see(".decision .payments")
    visitor.look("a claim")
    visitor.press(CONFIRM)
    visitor.see("[data-route='athina:sarajevo'][data-owner=red]")


def uk_cynical(server, visitor):
    parts = {"events": {0: ["sofa-on-the-lines"]}, "hands": {1: "4 red"}, "turn": 1, "final_turns": 2}
    state = cynical_positions.position(board="uk", options={"window_seconds": 60}, **parts)
    table = Table(server, state, preset="uk-cynical")
    visitor.sit(table)
    table.act(1, claim("aberdeen:inverness", "4 red"))
    visitor.see("[role=timer]")
    visitor.look("a response window")
    visitor.press(".decision-buttons button", "Pass")
    visitor.see("[data-route='aberdeen:inverness'][data-owner=blue]")
    draw_two(visitor)


LAST_MOVES = {"europe": europe, "uk-cynical": uk_cynical}
