from testkit.browser.carcassonne import lay, position, stored

GO_ON = ".turn .primary"


def first_move(visitor):
    visitor.see(".status", "Your turn")
    visitor.press_on_map("[data-square].open-square > rect")
    visitor.see("[data-trial]")
    if visitor.text(GO_ON) == "Place":
        visitor.press(GO_ON)
        visitor.see(GO_ON, "Confirm")
    visitor.press(GO_ON)
    visitor.see_no("[data-trial]")


def last_moves(server, visitor):
    table = stored(server, position(tiles="V U"))
    visitor.sit(table)
    visitor.press_on_map("[data-square='1,0'] > rect")
    rotation = visitor.until("[data-trial='1,0']", "(trial) => trial?.dataset.rotation")
    visitor.press("[data-square='1,0'] > rect")
    visitor.see(f"[data-trial]:not([data-rotation='{rotation}'])")
    visitor.press(GO_ON)
    visitor.press("[data-spot]")
    visitor.see("[data-spot][data-chosen=true]")
    visitor.look("a meeple")
    visitor.press(GO_ON)
    visitor.see("[data-meeple]")
    table.act(1, lay(-1, 0, 1))


LAST_MOVES = {"carcassonne": last_moves}
