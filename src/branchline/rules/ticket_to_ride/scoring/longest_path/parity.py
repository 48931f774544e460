"""An upper bound on what the rest of a sweep can add to a trail."""

from collections.abc import Sequence

from branchline.rules.ticket_to_ride.scoring.longest_path.sweep import Step, members

IMPOSSIBLE = -(10**6)


class ParityBounds:
    """The most trains that the later routes can add, if a trail need not be connected.

    That leaves Euler's other condition: an even number of routes at every city but the two ends. A table has
    a lane for each set of odd cities, with bit n set if n trains can be added. It is one integer, so that a
    few operations decide a route for all the lanes at once.
    """

    def __init__(self, steps: Sequence[Step]) -> None:
        self._lane = lane = sum(step.stretch.length for step in steps) // 8 + 1
        slots = max(step.a | step.b for step in steps).bit_length()
        self.lanes = 1 << slots
        even = {
            city: int.from_bytes(
                (b"\xff" * lane * city + bytes(lane * city)) * (self.lanes // city // 2), "little"
            )
            for city in members(self.lanes - 1)
        }

        def flipped(table: int, city: int) -> int:
            return (table & even[city]) << 8 * lane * city | table >> 8 * lane * city & even[city]

        by_ends = [1, 1, 1]
        self._tables = [[table.to_bytes(lane, "little") for table in by_ends]]
        for stretch, a, b, closing, _ in reversed(steps):
            for city in members(closing):
                none, one, two = (table & even[city] for table in by_ends)
                by_ends = [none, one | none << 8 * lane * city, two | one << 8 * lane * city]
            by_ends = [table | flipped(flipped(table, a), b) << stretch.length for table in by_ends]
            self._tables.append([table.to_bytes(table.bit_length() // 8 + 1, "little") for table in by_ends])
        self._tables.reverse()

    def most(self, at: int, odd: int, ends: int) -> int:
        start = odd * self._lane
        gains = int.from_bytes(self._tables[at][ends][start : start + self._lane], "little")
        return gains.bit_length() - 1 if gains else IMPOSSIBLE
