"""Games of Carcassonne from a short notation.

`P1 U/1 (1,0) +e` is seat 0 laying kind U, turned once, at (1,0), with a meeple on the segment that then holds
edge e. `[P1>(0,0)n]` relocates a thief of seat 0 to that city. Turns are separated by semicolons.
"""

import re
from random import Random

from branchline.rules import carcassonne
from branchline.rules.carcassonne import turns

_TURN = re.compile(r"P(\d) (\w+)/(\d) \((-?\d+),(-?\d+)\)((?: \[.*?\])*)(?: \+(\w+))?")
_RELOCATION = re.compile(r"P(\d)>\((-?\d+),(-?\d+)\)(\w)")

DRAW = {"type": "draw_tile"}


def lay(x, y, rotation=0, **meeple):
    return {"type": "place_tile", "x": x, "y": y, "rotation": rotation, **meeple}


def meeple(spot):
    return {"type": "place_meeple", "meeple": spot}


def relocate(owner, city):
    return {"type": "relocate", "owner": owner, "city": city}


def written(script):
    """The turns, as `branchline score` takes them."""
    parsed = [_TURN.fullmatch(turn.strip()).groups() for turn in script.split(";") if turn.strip()]
    return [
        {
            "player": int(player) - 1,
            "tile": tile,
            "rotation": int(rotation),
            "x": int(x),
            "y": int(y),
            "meeple": spot,
            "relocations": [
                {"owner": int(owner) - 1, "city": ",".join(city)}
                for owner, *city in _RELOCATION.findall(moved)
            ],
        }
        for player, tile, rotation, x, y, moved, spot in parsed
    ]


def stacked(tiles, players=2, **options):
    """A game whose whole stack is these tiles, with seat 0 to begin."""
    options = {"roads_of_europe": "EU" in tiles, "first_player": 0, **options}
    state = carcassonne.new_game(players, 1, **options)
    return turns.begin_turn(state._replace(stack=tuple(tiles), tile=None), [])


def played(script, then="U U", players=2, **options):
    """The state after these turns, and their events. `then` is the rest of the stack."""
    script, log = written(script), []
    state = stacked([*(turn["tile"] for turn in script), *then.split()], players, **options)
    for turn in script:
        place = turn["x"], turn["y"], turn["rotation"]
        moved = [relocate(**relocation) for relocation in turn["relocations"]]
        actions = (
            [lay(*place), *moved, meeple(turn["meeple"])] if moved else [lay(*place, meeple=turn["meeple"])]
        )
        for action in [DRAW, *actions] if state.phase == "draw" else actions:
            state, events = carcassonne.apply(state, turn["player"], action)
            log += events
    return state, log


def position(script="", then="U U", players=2, **options):
    return played(script, then, players, **options)[0]


def steps(state, seed, sparing=0.6):
    """Each (before, action, after, events) of a random game. Meeples are spared, so that some last."""
    random = Random(seed)
    while state.phase != "finished":
        actions = carcassonne.legal(state, state.turn).all()
        if random.random() < sparing:
            actions = [action for action in actions if action.get("meeple") in (None, *"nesw")]
        action = random.choice(actions)
        after, events = carcassonne.apply(state, state.turn, action)
        yield state, action, after, events
        state = after
