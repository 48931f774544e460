"""What a server asks of the rules for one move, in CPU time: `python -m bench.engine.move`."""

from collections.abc import Callable
from time import process_time

from branchline.bots.ticket_to_ride.easy.bot import EasyBot
from testkit.ticket_to_ride.seeded_games import TITLE, Move, moves, terms_of

SEATS, GAMES, TRIES = 4, 4, 5

PARTS: dict[str, Callable[[Move], object]] = {
    "apply": lambda move: (
        TITLE.time_up(move.before) if move.seat is None else TITLE.apply(move.before, move.seat, move.action)
    ),
    "every seat's question": lambda move: [TITLE.question(move.after, seat) for seat in range(SEATS)],
    "every seat's legal actions": lambda move: [
        TITLE.legal(move.after, seat).compact() for seat in range(SEATS)
    ],
    "every seat's view": lambda move: [TITLE.view(move.after, seat) for seat in range(SEATS)],
    "save": lambda move: TITLE.save(move.after),
}


def microseconds(part: Callable[[Move], object], played: list[Move]) -> float:
    began = process_time()
    for move in played:
        part(move)
    return 1e6 * (process_time() - began) / len(played)


if __name__ == "__main__":
    for preset in TITLE.presets:
        played = [move for seed in range(GAMES) for move in moves(terms_of(preset.id, SEATS, seed), EasyBot)]
        for name, part in PARTS.items():
            print(f"{preset.id:<12}{name:<28}{min(microseconds(part, played) for _ in range(TRIES)):6.0f} µs")
