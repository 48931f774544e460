"""Which choices of tickets to weigh, when an offer is so large that weighing them all would be slow."""

from collections.abc import Callable, Sequence
from functools import cache

from branchline.rules.core.protocol import Json

WEIGHED_IN_FULL = 16
BEAM = 2


def ranked_keeps(
    keeps: Sequence[Json], value: Callable[[Sequence[str]], float], width: int = BEAM
) -> list[Json]:
    """The best first. Of many, only those reached by adding one ticket at a time to the best so far."""
    if len(keeps) <= WEIGHED_IN_FULL:
        return sorted(keeps, key=lambda keep: -value(keep["tickets"]))
    legal = {frozenset(keep["tickets"]): keep for keep in keeps}
    offered = sorted(frozenset().union(*legal))
    worth = cache(lambda tickets: value(sorted(tickets)))
    found: list[frozenset[str]] = []
    beam: list[frozenset[str]] = [frozenset()]
    while beam:
        grown = dict.fromkeys(held | {ticket} for held in beam for ticket in offered if ticket not in held)
        possible = (tickets for tickets in grown if any(tickets <= keep for keep in legal))
        beam = sorted(possible, key=worth, reverse=True)[:width]
        if found and beam and worth(beam[0]) < max(map(worth, found)):
            break
        found += [tickets for tickets in beam if tickets in legal]
    return [legal[tickets] for tickets in sorted(found, key=worth, reverse=True)]
