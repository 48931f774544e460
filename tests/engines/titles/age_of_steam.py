from dataclasses import replace

from testkit.age_of_steam.positions import PASS, asking, with_a_town
from testkit.browser.age_of_steam import stored

CONFIRM = ".decision [type=submit]"


def first_move(visitor):
    visitor.see(".forecast[data-danger]")
    visitor.press(".number-choice > button:last-of-type")
    visitor.press(CONFIRM, "Issue 1 share")
    visitor.see_no("[aria-label='Shares to issue']")


def last_moves(server, visitor):
    state = asking(with_a_town(), 0, "move", links=2)
    table = stored(server, replace(state, turn=state.last_turn, round=2))
    visitor.sit(table)
    visitor.press("[data-source='0,-4']")
    visitor.see(f"{CONFIRM}:enabled")
    visitor.look("a delivery")
    visitor.press(CONFIRM)
    visitor.press("[name=city]")
    visitor.press(CONFIRM)
    visitor.see(".status", "Brunel")
    for seat in (1, 2):
        table.act(seat, PASS)


LAST_MOVES = {"age-of-steam-sun": last_moves}
